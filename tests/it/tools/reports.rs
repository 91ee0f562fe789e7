//! What a run leaves for others to read: JUnit files, animations and the command that repeats a failure.

use std::fs;
use std::io::Cursor;
use std::process::Command;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use super::{read_with, succeeds};
use crate::command_line::{folder, run, tree};
use crate::play::assert_holds;

/// As a script writes them.
const NAMES: [&str; 5] = [
    r#"<a href=\"x\">&amp; ]]> 'it'"#,
    "--bell \u{7}\u{1b}[31m\u{ffff}",
    r"two\nlines \\ $HOME `x` *",
    "../../日本語",
    "?",
];

fn tests_named_awkwardly(body: &str) -> String {
    NAMES
        .map(|name| format!("test \"{name}\" {{ {body} }}\n"))
        .concat()
}

#[test]
fn a_junit_reader_gets_each_name_and_failure() {
    let game = folder(&tests_named_awkwardly(
        "start; expect \"]]><\u{1}\" == \"&\"",
    ));
    assert_eq!(run(&game, &["test", "--junit", "out/junit.xml"]).status, 1);
    let text = fs::read_to_string(game.path().join("out/junit.xml")).unwrap();
    assert_holds(&text, &["tests=\"7\" failures=\"5\""]);
    let script = "import junitparser
for suite in junitparser.JUnitXml.fromfile('out/junit.xml'):
    for case in suite: print(repr(case.name), [it.message for it in case.result])";
    let mut reader = Command::new("/usr/bin/python3");
    reader.args(["-X", "utf8", "-c", script]).current_dir(&game);
    let is_installed = succeeds("/usr/bin/python3", &["-c", "import junitparser"]);
    if let Some(cases) = read_with(&mut reader, is_installed) {
        let names = [
            "'walks right' []",
            r#"<a href="x">&amp; ]]>"#,
            "two lines",
            "日本語",
        ];
        assert_holds(&cases, &names);
        assert_eq!(cases.matches("this does not hold").count(), NAMES.len());
    }
}

#[test]
fn the_printed_command_repeats_each_failure() {
    let game = folder(&tests_named_awkwardly("start; expect random(1, 4) != 2"));
    let ran = run(&game, &["test", "--seeds", "40", "--seed", "3"]);
    let reports: Vec<_> = ran.out.split("\n---- ").skip(1).collect();
    assert_eq!(reports.len(), NAMES.len());
    for report in reports {
        let (told, rest) = report.split_once("repeat: ").unwrap();
        let words = shlex::split(rest.lines().next().unwrap()).unwrap();
        let again = run(
            &game,
            &words[1..].iter().map(String::as_str).collect::<Vec<_>>(),
        );
        assert_holds(&again.out, &[told, "0 passed, 1 failed"]);
    }
}

#[test]
fn an_animation_moves_and_ends_on_the_last_screen() {
    let game = folder("test \"Walks, right!\" { start; step right; snapshot \"end\" }");
    assert_eq!(run(&game, &["test", "--update", "--gif", "out"]).status, 0);
    let bytes = fs::read(game.path().join("out/walks-right_2.gif")).unwrap();
    let frames = GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames();
    let frames = frames.collect_frames().unwrap();
    let end = image::open(game.path().join("tests/snapshots/end.png"))
        .unwrap()
        .into_rgba8();
    assert!(frames.len() > 3 && *frames[0].buffer() != end);
    assert!(*frames[frames.len() - 1].buffer() == end);
}

#[test]
fn each_test_gets_its_own_animation_inside_the_folder() {
    let game = folder(&tests_named_awkwardly("start"));
    assert_eq!(run(&game, &["test", "--gif", "out"]).status, 0);
    let files = tree(&game.path().join("out"));
    assert_eq!(
        files.iter().filter(|it| image::open(it).is_ok()).count(),
        2 + NAMES.len()
    );
}

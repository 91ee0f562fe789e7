//! `check`. A `.cases` file holds sketches, each after a `=== title` line.
//!
//! A line `! FILE | SOURCE | SUBJECT | MESSAGE | SUGGESTION` is a warning that the sketch has to give,
//! by a part of each field. It may give no other fault.

use std::fs;

use serde_json::Value;
use tilewright::{Folder, Game, Source};

use super::workshop::Workshop;
use crate::play::assert_holds;
use crate::sketch;

fn is_as_expected(fault: &Value, expected: &str, source: &dyn Source) -> bool {
    let field = |name: &str| fault[name].as_str().unwrap_or_default();
    let file = String::from_utf8(source.read(field("file")).unwrap()).unwrap();
    let number = fault["line"].as_u64().unwrap() as usize;
    let line = file.lines().nth(number - 1).unwrap();
    let fields = [
        field("file"),
        line,
        field("subject"),
        field("message"),
        field("suggestion"),
    ];
    let mut pairs = fields.iter().zip(expected.split('|'));
    field("severity") == "warning" && pairs.all(|(field, part)| field.contains(part.trim()))
}

fn run_cases(name: &str) {
    let root = env!("CARGO_MANIFEST_DIR");
    let cases = fs::read_to_string(format!("{root}/tests/it/authoring/{name}.cases")).unwrap();
    let mut report = String::new();
    for case in cases.split("=== ").skip(1) {
        let (expected, lines): (Vec<_>, Vec<_>) = case.lines().partition(|it| it.starts_with('!'));
        let source = sketch::source(&lines.join("\n"));
        let faults = Game::check(&source);
        let found: Vec<Value> = serde_json::from_str(&faults.json()).unwrap();
        let mut pairs = found.iter().zip(&expected);
        if found.len() != expected.len()
            || !pairs.all(|(fault, it)| is_as_expected(fault, &it[1..], &source))
        {
            report += &format!("=== {}\n{faults}", lines[0]);
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn each_mistake_gives_its_warning() {
    run_cases("mistaken");
}

#[test]
fn a_correct_game_gives_none() {
    run_cases("correct");
}

#[test]
fn the_built_in_game_gives_none() {
    let folder = Folder::new(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(Game::check(&folder).to_string(), "");
}

const WARNED: &str = "--- map a
.#
put home player 0 0
put cat npc 1 0 behavior=wander";

#[test]
fn warnings_alone_exit_with_0() {
    let shop = Workshop::holding(sketch::files(WARNED));
    let parts = [
        "a.tmx:",
        "name=\"cat\"",
        "`cat`",
        "help:",
        "0 errors, 1 warning",
    ];
    assert_holds(&shop.succeed(&["check"]), &parts);
    assert_eq!(shop.run(&["check", "nowhere"]).0, 2);
}

#[test]
fn one_run_reports_errors_and_warnings_from_every_file() {
    let shop = Workshop::holding(sketch::files(&format!(
        "{WARNED}
put out warp 0 0 target=a.hoem
--- scripts/a.tw
script one {{ sya \"é\" }}
script two {{ say \"é\"; call oen }}
--- tests/a.tw
test \"it\" {{ start; expect 1 + true }}"
    )));
    let (status, printed) = shop.run(&["check", "--json"]);
    let faults: Vec<Value> = serde_json::from_str(&printed).unwrap();
    let severities: Vec<_> = faults.iter().map(|it| &it["severity"]).collect();
    assert_eq!(severities, ["warning", "error", "error", "error", "error"]);
    assert_eq!(status, 1);
    assert_eq!(faults[1]["subject"], "object `out`");
    let call = &faults[3];
    assert_eq!([&call["line"], &call["column"]], [2, 28]);
    assert_eq!(call["source"], "script two { say \"é\"; call oen }");
    assert_eq!(call["suggestion"], "did you mean `one`?");
    assert_holds(&shop.run(&["check"]).1, &["4 errors, 1 warning"]);
}

#[test]
fn a_sound_game_is_an_empty_list() {
    assert_eq!(Workshop::new_game().succeed(&["check", "--json"]), "[]\n");
}

//! The command: its status, its last line and its files.

use std::fs;
use std::process::Command;

use crate::command_line::{folder, run};
use crate::play::assert_holds;

/// In place of the room that `folder` has.
fn game(cellar: &str) -> tempfile::TempDir {
    folder(&format!(
        "--- map room\n....\nput home player 0 0\nput down warp 1 0 target=cellar.up\nput hatch warp 3 0 target=attic.in needs='a<b>&'\n--- map attic\n.\nput in warp 0 0\n--- map cellar\n.....\n.....\nput up warp 0 0 target=room.down\n{cellar}"
    ))
}

#[test]
fn each_verdict_has_its_status_and_is_the_last_line() {
    let cases = [
        ("put goal finish 4 0", 0, "proved"),
        (
            "put goal finish 4 0\nput imp npc 2 1 actions='remove goal'",
            1,
            "softlock",
        ),
        ("", 1, "unwinnable"),
        ("put raft platform 2 1", 3, "undecided"),
    ];
    for (cellar, status, verdict) in cases {
        let ran = run(game(cellar), &["prove"]);
        assert_eq!(
            (ran.status, ran.out.lines().last().unwrap()),
            (status, &*format!("verdict: {verdict}")),
            "{}",
            ran.out
        );
    }
}

#[test]
fn out_holds_tests_that_run_and_a_picture_and_nothing_stale() {
    let trapped = game("put goal finish 4 0\nput imp npc 2 1 actions='remove goal'");
    assert_holds(
        &run(&trapped, &["prove", "--out", "tests"]).out,
        &["trap 1: ", "softlock-1.tw"],
    );
    assert_holds(
        &run(&trapped, &["test", "--filter", "softlock"]).out,
        &["1 passed, 0 failed"],
    );
    assert_holds(
        &run(&trapped, &["test", "--filter", "walkthrough"]).out,
        &["1 passed, 0 failed"],
    );
    let picture = fs::read_to_string(trapped.path().join("tests/maps.svg")).unwrap();
    assert_holds(
        &picture,
        &[">cellar<", ">trap 1<", ">not reached<", ">a&lt;b&gt;&amp;<"],
    );
    let out = trapped.path().join("tests");
    fs::write(out.join("softlock-2.tw"), "# Mine.").unwrap();
    run(
        game("put goal finish 4 0"),
        &["prove", "--out", out.to_str().unwrap()],
    );
    assert!(!out.join("softlock-1.tw").exists() && out.join("softlock-2.tw").exists());
}

#[test]
fn a_bad_goal_or_budget_is_wrong_usage() {
    let game = game("");
    for (args, part) in [
        (["--goal", "nope"], "nope"),
        (["--goal", "1 +"], "goal"),
        (["--goal", "3"], "bool"),
        (["--budget", "soon"], "seconds"),
        (["--budget", "inf"], "seconds"),
    ] {
        let ran = run(&game, &["prove", args[0], args[1]]);
        assert_eq!(ran.status, 2);
        assert_holds(&ran.err, &[part]);
    }
    assert_holds(
        &run(&game, &["prove", "--budget", "0"]).out,
        &["the budget ran out", "verdict: undecided"],
    );
}

#[test]
fn a_package_is_proved_too() {
    let game = game("put goal finish 4 0");
    assert_eq!(run(&game, &["pack", "-o", "game.zip"]).status, 0);
    assert_holds(
        &run(&game, &["prove", "game.zip"]).out,
        &["verdict: proved"],
    );
}

#[test]
fn the_output_is_the_same_on_any_number_of_cores() {
    let game = folder(
        "--- map room\n.......\n.......\n.......\n###.###\n###.###\nput home player 0 0\nput a prop 2 1 pushable=true\nput b prop 4 1 pushable=true\nput goal finish 3 4",
    );
    let outputs = ["1", "2", "7"].map(|cores| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilewright"));
        let out = command
            .args(["prove", "--out", "out"])
            .current_dir(&game)
            .env("RAYON_NUM_THREADS", cores)
            .output()
            .unwrap()
            .stdout;
        let read = |name| fs::read_to_string(game.path().join("out").join(name)).unwrap();
        [
            String::from_utf8(out).unwrap(),
            read("walkthrough.tw"),
            read("softlock-2.tw"),
            read("maps.svg"),
        ]
    });
    assert!(outputs.iter().all(|it| *it == outputs[0]), "{outputs:#?}");
}

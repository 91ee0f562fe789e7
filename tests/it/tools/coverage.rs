//! `--coverage` and `--lcov`.

use std::fs;
use std::process::Command;

use super::{read_with, succeeds};
use crate::command_line::{folder, run};
use crate::play::assert_holds;

const GAME: &str = r#"--- map yard
.....
.....
put gate player 0 0
put elder elder 0 1
put mat trigger 1 0 actions='score 1'
put trap trigger 4 1 text=Ouch
put door warp 2 0 target=room.home
put hatch warp 4 0 target=room.home
--- scripts/main.tw
var done = false
entity elder: npc {
  page {
    on interact {
      choose "Well?" {
        "Yes" { score 2 }
        "No" {
          done = true
        }
      }
    }
  }
  page when done { text = "Pity." }
}
--- tests/b.tw
test "agrees" { start yard; talk elder; pick "Yes"; go mat; go door }
"#;

#[test]
fn coverage_names_exactly_what_was_left_out() {
    let ran = run(folder(GAME), &["test", "--coverage"]);
    let missed: Vec<_> = ran
        .out
        .lines()
        .filter(|it| it.starts_with("not reached"))
        .collect();
    let wanted = [
        ": trigger trap",
        ": warp hatch",
        "scripts/main.tw:7: choice \"No\"",
        "scripts/main.tw:8: line done = true",
        "scripts/main.tw:13: page",
    ];
    assert_eq!((ran.status, missed.len()), (0, wanted.len()), "{}", ran.out);
    assert_holds(&missed.join("\n"), &wanted);
    for kind in ["choices", "pages", "triggers", "warps"] {
        assert_holds(&ran.out, &[&format!("{kind}: 1 of 2 reached")]);
    }
}

#[test]
fn a_test_of_the_rest_leaves_nothing_out() {
    let rest = r#"test "refuses" { start yard; talk elder; pick "No"; go trap; go hatch }"#;
    let ran = run(folder(&format!("{GAME}{rest}")), &["test", "--coverage"]);
    assert!(
        ran.status == 0 && !ran.out.contains("not reached"),
        "{}",
        ran.out
    );
}

#[test]
fn lcov_reads_the_file_and_finds_the_sources() {
    let game = folder(GAME);
    assert_eq!(run(&game, &["test", "--lcov", "out/game.info"]).status, 0);
    let text = fs::read_to_string(game.path().join("out/game.info")).unwrap();
    assert_holds(&text, &["main.tw\n", "DA:6,1\n", "DA:8,0\n"]);
    let mut reader = Command::new("genhtml");
    reader
        .args(["--branch-coverage", "-o", "out/html", "out/game.info"])
        .current_dir(&game);
    if let Some(summary) = read_with(&mut reader, succeeds("genhtml", &["--version"])) {
        assert_holds(&summary, &["(4 of 8 branches)"]);
    }
}

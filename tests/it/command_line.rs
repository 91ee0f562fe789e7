//! The `tilewright` command, run as a process with no display.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::play::assert_holds;
use crate::sketch;

const GAME: &str = r#"--- map room
..
put home player 0 0
--- tests/a.tw
test "walks right" { start; step right; expect player.x == 1 }
test "stands still" { start; expect player.x == 0 }
"#;

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    fn ending(&self) -> (i32, &str) {
        (self.status, self.out.lines().last().unwrap_or_default())
    }
}

pub fn folder(more: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, contents) in sketch::files(&format!("{GAME}{more}")) {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    folder
}

pub fn run(within: impl AsRef<Path>, args: &[&str]) -> Ran {
    let output = Command::new(env!("CARGO_BIN_EXE_tilewright"))
        .args(args)
        .current_dir(&within)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn tree(path: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(path).into_iter().flatten();
    let mut paths: Vec<_> = entries.flat_map(|it| tree(&it.unwrap().path())).collect();
    paths.push(path.to_owned());
    paths.sort();
    paths
}

#[test]
fn a_passing_run_exits_with_0_ends_with_the_count_and_writes_nothing() {
    let (game, elsewhere) = (folder(""), TempDir::new().unwrap());
    let before = (tree(game.path()), tree(elsewhere.path()));
    let ran = run(&elsewhere, &["test", game.path().to_str().unwrap()]);
    assert_eq!(ran.ending(), (0, "2 passed, 0 failed"));
    assert_eq!((tree(game.path()), tree(elsewhere.path())), before);
}

#[test]
fn a_failing_run_exits_with_1_and_keeps_a_picture() {
    let game = folder("test \"flies\" { start; expect player.z == 9 }");
    let ran = run(&game, &["test"]);
    assert_eq!(ran.ending(), (1, "2 passed, 1 failed"));
    assert_holds(&ran.out, &["flies", "a.tw:3:", "player.z is 0"]);
    let picture = ran.out.lines().find_map(|it| it.strip_prefix("screen: "));
    assert!(image::open(game.path().join(picture.unwrap())).is_ok());
}

#[test]
fn filter_runs_only_the_tests_whose_names_hold_it() {
    let ran = run(folder(""), &["test", "--filter", "ks ri"]);
    assert_eq!(ran.ending(), (0, "1 passed, 0 failed"));
    assert!(!ran.out.contains("stands"));
}

#[test]
fn seeds_finds_a_failure_that_seed_0_misses() {
    let lucky = |roll| format!("test \"luck\" {{ start; expect random(0, 1) == {roll} }}\n");
    let game = folder(&(lucky(0) + &lucky(1).replace("luck", "other luck")));
    assert_eq!(run(&game, &["test"]).ending(), (1, "3 passed, 1 failed"));
    let ran = run(&game, &["test", "--seeds", "32"]);
    assert_eq!(ran.ending(), (1, "2 passed, 2 failed"));
}

#[test]
fn a_game_with_an_error_is_refused_with_1() {
    let game = folder("--- scripts/a.tw\nscript a { sya \"Hello\" }");
    for command in ["test", "play"] {
        let ran = run(&game, &[command]);
        assert_eq!(ran.ending(), (1, ""));
        assert_holds(&ran.err, &["a.tw:1:", "sya \"Hello\"", "`say`"]);
    }
}

#[test]
fn a_warning_is_shown_and_stops_nothing() {
    let ran = run(folder("--- map b\n.\nput - ncp 0 0"), &["test"]);
    assert_eq!(ran.ending(), (0, "2 passed, 0 failed"));
    assert_holds(&ran.err, &["warning", "`npc`"]);
}

#[test]
fn wrong_usage_and_a_game_that_is_not_there_exit_with_2() {
    let game = folder("");
    for args in [
        &["test", "nowhere"][..],
        &["play", "nowhere"],
        &["nowhere"],
        &["test", "maps"],
        &["test", "--fast"],
        &["test", "--seeds", "0"],
        &["test", "--seeds", "many"],
        &["test", "--filter", "no such test"],
    ] {
        let ran = run(&game, args);
        assert_eq!(ran.status, 2, "{args:?}");
        assert_holds(&ran.err, &["error"]);
    }
}

// Other systems have a display whatever the environment says.
#[cfg(target_os = "linux")]
#[test]
fn play_without_a_display_says_so_in_one_line() {
    for (within, args) in [(folder(""), &["play"][..]), (TempDir::new().unwrap(), &[])] {
        let ran = run(within, args);
        assert_eq!((ran.status, ran.err.lines().count()), (1, 1), "{}", ran.err);
        assert_holds(&ran.err, &["display"]);
    }
}

#[test]
fn play_at_an_unknown_place_suggests_the_nearest() {
    let game = folder("");
    for (place, words) in [
        ("rom", "`room`"),
        ("room.hoem", "`home`"),
        ("room 9 9", "off map"),
    ] {
        let ran = run(&game, &["play", "--at", place]);
        assert_eq!(ran.status, 1);
        assert_holds(&ran.err, &[words]);
    }
}

#[test]
fn the_reference_page_is_what_the_command_prints() {
    let page = include_str!("../../docs/reference.md").replace('\r', "");
    let printed = run(".", &["reference"]).out.replace('\r', "");
    assert!(
        page == printed,
        "run `tilewright reference > docs/reference.md`"
    );
}

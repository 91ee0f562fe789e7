//! `tilewright pack`, and what it writes.

mod contents;
mod strangers;

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use tilewright::internal::Session;
use tilewright::{Button, Folder, MemorySource};

use crate::command_line::{folder, run, tree};
use crate::play::{assert_holds, load_from};
use crate::screen::Screen;

fn pack(game: &Path) -> Vec<u8> {
    let out = TempDir::new().unwrap();
    let ran = run(
        &out,
        &["pack", game.to_str().unwrap(), "-o", "new/game.zip"],
    );
    assert_eq!(ran.status, 0, "{}", ran.err);
    fs::read(out.path().join("new/game.zip")).unwrap()
}

fn unpacked(game: &Path) -> MemorySource {
    MemorySource::from_package(&pack(game)).unwrap()
}

#[test]
fn the_same_game_gives_the_same_bytes_wherever_it_is() {
    assert_eq!(pack(folder("").path()), pack(folder("").path()));
}

#[test]
fn check_takes_a_package_and_a_package_packs_to_itself() {
    let game = folder("--- scripts/a.tw\nvar never = false\nscript s { if never { say \"x\" } }\n");
    let file = game.path().join("game.zip");
    fs::write(&file, pack(game.path())).unwrap();
    let ran = run(&game, &["check", "game.zip"]);
    assert_eq!(ran.status, 0);
    assert_holds(&ran.out, &["scripts/a.tw", "never", "0 errors"]);
    assert_eq!(pack(&file), fs::read(&file).unwrap());
}

#[test]
fn a_game_with_errors_is_refused_and_the_earlier_output_stays() {
    for (fault, words) in [
        (
            "--- scripts/a.tw\non start { qest = 1 }\n",
            "scripts/a.tw:1",
        ),
        (
            "--- tests/b.tw\nvar n = 0\n--- scripts/a.tw\non start { n = 1 }\n",
            "declared in tests/",
        ),
    ] {
        for target in ["file", "exe", "web"] {
            let game = folder(fault);
            fs::write(game.path().join("out.bin"), "earlier").unwrap();
            let before = tree(game.path());
            let ran = run(&game, &["pack", "-o", "out.bin", "--target", target]);
            assert_eq!(ran.status, 1);
            assert_holds(&ran.err, &[words]);
            assert_eq!(fs::read(game.path().join("out.bin")).unwrap(), b"earlier");
            assert_eq!(tree(game.path()), before);
        }
    }
}

#[test]
fn the_authors_own_files_are_not_written_over() {
    let game = folder("--- site/index.html\nmine\n");
    for (args, words) in [
        (
            &["pack", "-o", "maps/tiles.png"][..],
            "the game's own files",
        ),
        (&["pack", "-o", "game.ron"], "the game's own files"),
        (&["pack", "-o", "maps"], "a folder"),
        (&["pack", "-o", "site", "--target", "web"], "index.html"),
    ] {
        let ran = run(&game, args);
        assert_ne!(ran.status, 0);
        assert_holds(&ran.err, &[words]);
    }
    assert_eq!(run(&game, &["test"]).status, 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_packed_executable_goes_straight_to_its_game_and_names_no_home() {
    let game = folder("");
    assert_eq!(
        run(&game, &["pack", "-o", "out/play", "--target", "exe"]).status,
        0
    );
    let program = game.path().join("out/play");
    let said =
        || String::from_utf8(Command::new(&program).env_clear().output().unwrap().stderr).unwrap();
    assert_holds(&said(), &["no display"]);
    let mut bytes = fs::read(&program).unwrap();
    let home = concat!(env!("CARGO_HOME"), "/registry");
    assert!(memchr::memmem::find(&bytes, home.as_bytes()).is_none());
    let inside_the_package = bytes.len() - 40;
    bytes[inside_the_package - 8..inside_the_package].fill(0);
    fs::write(&program, bytes).unwrap();
    assert_holds(&said(), &["this game cannot be opened", "damaged"]);
}

#[test]
fn a_save_from_the_folder_loads_in_the_package_and_the_reverse() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let games = [load_from(&Folder::new(root)), load_from(&unpacked(root))];
    assert_eq!(games[0].id(), games[1].id());
    for (from, to) in [(0, 1), (1, 0)] {
        let mut first = Screen::new(&games[from], None);
        first.hold(Button::Down, 120);
        assert!(
            !first.session.text_on_screen().is_empty(),
            "the save is made in a cutscene"
        );
        let mut second = Screen::new(&games[to], None);
        second.session = Session::load(&games[to], &first.session.save().unwrap()).unwrap();
        for _ in 0..30 {
            for screen in [&mut first, &mut second] {
                screen.press(Button::A).wait(20);
            }
            assert_eq!(
                first.session.text_on_screen(),
                second.session.text_on_screen()
            );
            assert!(first.frame() == second.frame());
        }
    }
}

/// Never replace this file: packages like it are in players' hands.
#[test]
fn a_package_of_format_1_opens_and_plays() {
    let game = load_from(&MemorySource::from_package(include_bytes!("format-1.zip")).unwrap());
    let mut screen = Screen::new(&game, None);
    assert_eq!(game.title(), "Format One");
    screen.press(Button::A).wait(60);
    assert_eq!(screen.session.text_on_screen(), ["Still here."]);
    screen.press(Button::A).hold(Button::Right, 20).wait(60);
    assert_eq!(screen.session.world().map(), "cellar");
    assert!(screen.count([40, 120, 60, 255]) > 0);
}

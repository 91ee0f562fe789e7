//! Whole runs of the `tilewright` command.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;
use tilewright::internal::{Session, View, Watcher};
use tilewright::{Folder, Game};

use crate::{mean_nanos, open_ground, sketch};

const MAPS: usize = 200;

/// 200 maps of 40x30 with ten wanderers each, joined by warps, and 1,000 tests of ten seconds' play.
pub fn large_game() -> TempDir {
    game_of(MAPS)
}

/// The same with any number of maps.
pub fn game_of(maps: usize) -> TempDir {
    let mut sketch = String::new();
    let mut scripts = String::from("entity walker: npc { behavior = wander; text = \"Hello.\" }\n");
    let mut tests = String::new();
    for map in 0..maps {
        writeln!(
            sketch,
            "--- map m{map}\n{}put home player 1 1",
            open_ground(40, 30, ".")
        )
        .unwrap();
        writeln!(
            sketch,
            "put door warp 38 28 target=m{}.home\nput elder elder{map} 20 1",
            (map + 1) % maps
        )
        .unwrap();
        (0..10).for_each(|n| writeln!(sketch, "put - walker {} {}", 4 + n * 3, 8 + n * 2).unwrap());
        let pages = format!(
            "page {{ on interact {{ met{map} = true; say \"Welcome.\" }} }}; page when met{map} {{ text = \"Again?\" }}"
        );
        writeln!(
            scripts,
            "var met{map} = false\nentity elder{map}: npc {{ {pages} }}"
        )
        .unwrap();
        for n in 0..5 {
            let play = format!(
                "start m{map}; talk elder; expect met{map}; go {} 3; wait until game.time >= 10",
                n + 2
            );
            writeln!(tests, "test \"map {map}, walk {n}\" {{ {play} }}").unwrap();
        }
    }
    on_disk(&format!(
        "{sketch}--- scripts/main.tw\n{scripts}--- tests/main.tw\n{tests}"
    ))
}

pub fn on_disk(sketch: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, contents) in sketch::files(sketch) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    folder
}

pub fn run(command: &str, game: &Path) -> f64 {
    run_to(0, &[command], game)
}

/// In the game's folder.
pub fn run_to(status: i32, args: &[&str], game: &Path) -> f64 {
    mean_nanos(1, || {
        let mut process = Command::new(env!("CARGO_BIN_EXE_tilewright"));
        let ended = process
            .args(args)
            .current_dir(game)
            .stdout(Stdio::null())
            .status();
        assert_eq!(ended.unwrap().code(), Some(status), "{args:?}");
    })
}

/// From a map's being written to the first frame of the game that has it, as `--watch` does it.
pub fn reload() -> f64 {
    let folder = large_game();
    let ((game, _), watcher) = Watcher::start(Folder::new(folder.path()), Game::load);
    let (game, path) = (game.unwrap(), folder.path().join("maps/m0.tmx"));
    let (session, mut map) = (
        Session::start(&game, 0, None).unwrap(),
        fs::read_to_string(&path).unwrap(),
    );
    mean_nanos(1, || {
        map.push('\n');
        fs::write(&path, &map).unwrap();
        let newer = loop {
            match watcher.latest() {
                Some((Some(newer), _)) => break newer,
                // The window looks once a frame.
                _ => std::thread::sleep(std::time::Duration::from_millis(4)),
            }
        };
        std::hint::black_box(View::new(&newer).draw(&session.carry().resume(&newer)));
    })
}

/// The most memory that a command takes, in kB, if GNU `time` is there to tell.
pub fn peak_memory(args: &[&str], game: &Path) -> Option<u64> {
    let mut timed = Command::new("time");
    let output = timed
        .args(["-f", "%M", env!("CARGO_BIN_EXE_tilewright")])
        .args(args)
        .current_dir(game)
        .output()
        .ok()?;
    String::from_utf8_lossy(&output.stderr)
        .lines()
        .last()?
        .parse()
        .ok()
}

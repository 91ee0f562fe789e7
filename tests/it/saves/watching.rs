//! `--watch`: an edit reaches the running game, and a faulty one does not.

use std::sync::mpsc::channel;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;
use tilewright::Button::{A, Right, Start};
use tilewright::internal::Watcher;
use tilewright::{Faults, Folder};

use super::*;
use crate::play::assert_holds;
use crate::screen::Screen;
use crate::sketch;

const GAME: &str = r#"--- scripts/main.tw
var n = 0
on parallel { message "n is {n}" }
--- map room
.....
put home player 0 0
put plate trigger 1 0 actions='n += 1'
put cat npc 4 0 sprite=cat"#;
const RED: [u8; 4] = [255, 0, 0, 255];

struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        sketch::files(GAME)
            .iter()
            .for_each(|(path, bytes)| project.write(path, bytes));
        project.write(
            "sprites/cat.png",
            &sketch::png(16, 16, |_, _| [0, 0, 255, 255]),
        );
        project
    }

    /// In one go, so that each write is one change.
    fn write(&self, path: &str, bytes: &[u8]) {
        let (draft, path) = (self.0.path().join(".draft"), self.0.path().join(path));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&draft, bytes).unwrap();
        fs::rename(draft, path).unwrap();
    }

    fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.0.path().join(path)).unwrap()
    }

    fn edit(&self, path: &str, old: &str, new: &str) {
        let text = String::from_utf8(self.read(path)).unwrap();
        self.write(path, edited(&text, &[(old, new)]).as_bytes());
    }

    fn watch(&self) -> (Game, Watcher) {
        let (first, watcher) = Watcher::start(Folder::new(self.0.path()), Game::load);
        (first.0.unwrap(), watcher)
    }
}

/// It gives up only so that a broken watcher cannot hang the tests.
fn next(watcher: &Watcher) -> (Option<Game>, Faults) {
    let look = |_| {
        thread::sleep(Duration::from_millis(5));
        watcher.latest()
    };
    (0..12_000).find_map(look).expect("the change was not seen")
}

#[test]
fn edits_to_a_script_a_map_and_a_sprite_arrive_with_the_state_kept() {
    let project = Project::new();
    let (game, watcher) = project.watch();
    let mut session = start(&game);
    step(&mut session, Right);

    project.edit("scripts/main.tw", "n is", "n has become");
    let game = next(&watcher).0.unwrap();
    let mut session = session.carry().resume(&game);
    wait(&mut session, 1);
    assert_eq!(shown(&session), "n has become 1");

    project.edit("maps/room.tmx", "x=\"64\"", "x=\"32.0\"");
    let game = next(&watcher).0.unwrap();
    let session = session.carry().resume(&game);
    assert_eq!(
        [tile(&session, "player"), tile(&session, "cat")],
        [(1, 0), (2, 0)]
    );

    project.write("sprites/cat.png", &sketch::png(8, 8, |_, _| RED));
    let game = next(&watcher).0.unwrap();
    let mut screen = Screen::new(&game, None);
    screen.session = session.carry().resume(&game);
    assert_eq!(screen.count(RED), 64);
    assert_eq!(
        screen.session.world().fingerprint(),
        session.world().fingerprint()
    );

    project.write("scripts/new.tw", b"on parallel { n = 7 }");
    press(&mut screen.session, Start);
    let game = next(&watcher).0.unwrap();
    let mut session = screen.session.carry().resume(&game);
    assert_holds(&shown(&session), &["> Items"]);
    press(&mut session, Start);
    wait(&mut session, 2);
    assert_eq!(shown(&session), "n has become 7");
}

#[test]
fn a_half_written_file_shows_its_error_and_play_goes_on() {
    let project = Project::new();
    let (game, watcher) = project.watch();
    for path in [
        "scripts/main.tw",
        "maps/room.tmx",
        "sprites/cat.png",
        "game.ron",
    ] {
        let (mut session, whole) = (start(&game), project.read(path));
        project.write(path, &whole[..whole.len() / 2]);
        let (broken, faults) = next(&watcher);
        assert!(broken.is_none(), "{path}");
        assert_holds(&faults.to_string(), &[path]);
        let mut undisturbed = session.clone();
        session.show_faults(&faults);
        for session in [&mut session, &mut undisturbed] {
            step(session, Right);
            press(session, A);
        }
        assert_eq!(shown(&session), "n is 1");
        assert!(frame(&game, &session) != frame(&game, &undisturbed));
        project.write(path, &whole);
        let mended = next(&watcher).0.unwrap();
        assert!(frame(&mended, &session.carry().resume(&mended)) == frame(&game, &undisturbed));
    }
}

#[test]
fn a_good_edit_is_not_lost_behind_a_faulty_one() {
    let (project, (sender, loads)) = (Project::new(), channel());
    let (_, watcher) = Watcher::start(Folder::new(project.0.path()), move |source| {
        let load = Game::load(source);
        _ = sender.send(());
        load
    });
    let loaded = || loads.recv_timeout(Duration::from_secs(60)).unwrap();
    loaded();
    // The third load shows that the first two are waiting.
    for (old, new) in [("n is", "n was"), ("var", "vary"), ("vary", "varied")] {
        project.edit("scripts/main.tw", old, new);
        loaded();
    }
    assert!(next(&watcher).0.is_some());
    assert!(next(&watcher).0.is_none());
}

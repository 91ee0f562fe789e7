//! Saving and loading as a player does, through the menus.

use std::io;
use std::sync::{Arc, Mutex};

use tilewright::Button::{A, Down, Right, Start};
use tilewright::internal::{Keeper, MemoryStorage, Storage};

use super::*;
use crate::play::{assert_holds, load};

const GAME: &str = "--- map yard
....
put home player 0 0
put gate warp 2 0 target=barn.in
--- map barn
~~~~
....
put in warp 0 1
put desk trigger 1 1 actions=save
put trap trigger 2 1 actions='save; lose'";

/// A storage that the test can still reach, and whether it is full.
#[derive(Clone, Default)]
struct Disk(Arc<Mutex<(MemoryStorage, bool)>>);

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.lock().unwrap().0.read(name)
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        match &mut *self.0.lock().unwrap() {
            (_, true) => Err(io::Error::other("the disk is full")),
            (files, false) => files.write(name, contents),
        }
    }

    fn now(&self) -> u64 {
        self.0.lock().unwrap().0.now()
    }
}

impl Disk {
    fn text(&self, name: &str) -> Option<String> {
        self.read(name)
            .unwrap()
            .map(|bytes| String::from_utf8(bytes).unwrap())
    }
}

struct Player<'g> {
    keeper: Keeper,
    session: Session<'g>,
}

impl<'g> Player<'g> {
    fn at_title(game: &'g Game, disk: &Disk) -> Self {
        let mut keeper = Keeper::new(disk.clone(), 0);
        Self {
            session: keeper.title(game),
            keeper,
        }
    }

    fn in_new_game(game: &'g Game, disk: &Disk) -> Self {
        let mut player = Self::at_title(game, disk);
        player.choose(&["New game"]);
        player
    }

    fn tick(&mut self, input: Input, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.session.tick(&input);
            self.keeper.serve(&mut self.session);
        }
        self
    }

    fn press(&mut self, button: Button) -> &mut Self {
        self.tick(Input::press(button), 1)
    }

    fn step(&mut self) -> &mut Self {
        self.tick(Input::hold(Right), 10).tick(Input::default(), 60)
    }

    fn choose(&mut self, rows: &[&str]) -> &mut Self {
        for row in rows {
            let mut is_on_it = || self.press(Down).shown().contains(&format!("> {row}"));
            assert!(
                (0..20).any(|_| is_on_it()),
                "no `{row}` in:\n{}",
                self.shown()
            );
            self.press(A);
        }
        self
    }

    fn shown(&self) -> String {
        shown(&self.session)
    }
}

#[test]
fn a_slot_shows_its_picture_place_and_play_time_and_loads() {
    let (game, mut disk) = (load(GAME), Disk::default());
    let mut player = Player::in_new_game(&game, &disk);
    player.step().tick(Input::default(), 60 * 61);
    player.press(Start).choose(&["Save", "Slot 3"]);
    let list = |disk: &Disk| {
        let mut later = Player::at_title(&game, disk);
        later.choose(&["Continue"]);
        assert_holds(
            &later.shown(),
            &["> Slot 3 0:01:02", "Slot 2 Empty", "\nyard"],
        );
        let frame = frame(&game, &later.session);
        (frame, later.press(A).session.world().fingerprint())
    };
    let (with_picture, state) = list(&disk);
    assert_eq!(state, player.session.world().fingerprint());
    let spoilt = edited(
        &disk.text("slot-3.ron").unwrap(),
        &[("picture: \"", "picture: \"AAAA")],
    );
    disk.write("slot-3.ron", spoilt.as_bytes()).unwrap();
    let (without, same_state) = list(&disk);
    assert!(with_picture != without && state == same_state);
}

#[test]
fn a_refused_save_gives_its_reason_and_is_left_while_others_load() {
    let game = load(GAME);
    let good = saved(&start(&game));
    for (bad, reason) in [
        ("", "damaged"),
        (&good[..good.len() / 2], "damaged (line"),
        (
            &edited(&good, &[("clock: 0", "clock: 18446744073709551615")]),
            "clock",
        ),
        (
            &edited(&good, &[("version: 1", "version: 9")]),
            "newer version",
        ),
    ] {
        let mut disk = Disk::default();
        for (name, text) in [
            ("autosave.ron", bad),
            ("slot-1.ron", bad),
            ("slot-2.ron", &good),
        ] {
            disk.write(name, text.as_bytes()).unwrap();
        }
        let mut player = Player::at_title(&game, &disk);
        player.choose(&["Continue", "Slot 1 Unreadable"]);
        assert_holds(&player.shown(), &["cannot be loaded", reason]);
        player.choose(&["OK", "Slot 2"]).step().step();
        assert_eq!(player.session.world().map(), "barn");
        player.press(Start).choose(&["Save", "Slot 1"]);
        assert_holds(&player.shown(), &[reason]);
        assert_eq!(disk.text("autosave.ron").unwrap(), bad);
        assert_eq!(disk.text("slot-1.ron").unwrap(), bad);
        assert_holds(&disk.text("autosave-2.ron").unwrap(), &["map: \"barn\""]);
    }
}

#[test]
fn a_failed_write_tells_the_player_and_the_old_save_still_loads() {
    let (game, disk) = (load(GAME), Disk::default());
    let mut player = Player::in_new_game(&game, &disk);
    player.press(Start).choose(&["Save", "Slot 1"]).press(Start);
    disk.0.lock().unwrap().1 = true;
    let told = ["could not be saved: the disk is full"];
    assert_holds(&player.step().step().shown(), &told);
    player.press(Start).choose(&["Save", "Slot 1", "Yes"]);
    assert_holds(&player.shown(), &told);
    player
        .press(Start)
        .press(Start)
        .choose(&["Load", "Slot 1", "Yes"]);
    assert_eq!(player.session.world().map(), "yard");
}

#[test]
fn the_autosave_is_written_on_a_new_map_and_by_save_but_not_at_an_ending() {
    let (game, disk) = (load(GAME), Disk::default());
    let autosaved = || {
        let mut later = Player::at_title(&game, &disk);
        let session = &later.choose(&["Continue", "Autosave"]).session;
        (session.world().map().to_owned(), tile(session, "player"))
    };
    let mut player = Player::in_new_game(&game, &disk);
    player.step();
    assert_eq!(disk.text("autosave.ron"), None);
    player.step();
    assert_eq!(autosaved(), ("barn".into(), (0, 1)));
    assert_eq!(player.step().shown(), "Saved.");
    assert_eq!(autosaved(), ("barn".into(), (1, 1)));
    assert_eq!(tile(&player.step().session, "player"), (2, 1));
    assert_eq!(autosaved(), ("barn".into(), (1, 1)));
}

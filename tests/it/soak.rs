//! Random buttons on the built-in game and the examples, with saves, loads and reloads among them.

use strum::VariantArray;
use tilewright::internal::{Input, Keeper, MemoryStorage, Session, View};
use tilewright::{Button, Folder, Game, TestOptions};

use crate::play::load_from;
use crate::saves::Dice;

const MINUTE: u64 = 3600;
const GAMES: [&str; 4] = [
    ".",
    "examples/gallery",
    "examples/boatyard",
    "examples/fairground",
];

/// In kB, where the system tells.
fn resident() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status
        .split_once("VmRSS:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

struct Soak<'g> {
    /// Two loads of one game, for reloading.
    games: &'g [Game; 2],
    dice: Dice,
    ticks: u64,
    loads: u64,
    largest_save: usize,
}

impl<'g> Soak<'g> {
    fn gesture(&mut self) -> Vec<Input> {
        let button = match self.dice.below(40) {
            0 => Button::Start,
            1..8 => Button::A,
            8..14 => Button::VARIANTS[self.dice.below(Button::VARIANTS.len())],
            _ => Button::VARIANTS[self.dice.below(4)],
        };
        let mut tilt = || [0, 0, 0, 127, -127, 60][self.dice.below(6)];
        let (axis, aim) = ((tilt(), tilt()), (tilt(), tilt()));
        let held = Input {
            axis,
            aim,
            held: [button, [button, Button::B][self.dice.below(2)]]
                .into_iter()
                .collect(),
            ..Input::default()
        };
        [Input::press(button)]
            .into_iter()
            .chain(vec![held; self.dice.below(30)])
            .collect()
    }

    /// Until the time is up, or the player quits.
    fn bout(&mut self, mut session: Session<'g>, until: u64, name: &str) {
        let (mut keeper, mut in_control_at) = (
            Keeper::new(MemoryStorage::default(), self.ticks),
            self.ticks,
        );
        let mut views = self.games.each_ref().map(View::new);
        while self.ticks < until {
            for input in self.gesture() {
                self.ticks += 1;
                session.tick(&input);
                if !keeper.serve(&mut session) {
                    return;
                }
                assert_eq!(
                    session.script_errors().next(),
                    None,
                    "{name}, tick {}",
                    self.ticks
                );
                if session.world().has_control() {
                    in_control_at = self.ticks;
                }
            }
            assert!(
                self.ticks - in_control_at < 20 * MINUTE,
                "{name}: control has not come back\n{:?}",
                session.text_on_screen()
            );
            let which = self.dice.below(2);
            match self.dice.below(100) {
                0 => session = session.carry().resume(&self.games[which]),
                1 => {
                    let save = session.save().unwrap();
                    self.largest_save = self.largest_save.max(save.len());
                    session = Session::load(&self.games[which], &save).unwrap();
                }
                other => {
                    _ = (other < 8).then(|| views[which].draw(&session));
                    continue;
                }
            }
            self.loads += 1;
        }
    }
}

/// Half of it is played from the start, and half from where each of the game's tests ends.
fn soak(folder: &str, minutes: u64) {
    let path = format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"));
    let games = [(); 2].map(|()| load_from(&Folder::new(&path)));
    let tests: Vec<_> = games[0]
        .test(&TestOptions::default())
        .into_iter()
        .map(|it| it.name)
        .collect();
    let mut soak = Soak {
        games: &games,
        dice: Dice::new(minutes),
        ticks: 0,
        loads: 0,
        largest_save: 0,
    };
    let (whole, mut early) = (minutes * MINUTE, None);
    for (share, name) in (1..).zip(&tests) {
        let (session, _) = games[0].after_test(name).unwrap();
        session
            .into_iter()
            .for_each(|it| soak.bout(it, whole / 2 * share / tests.len() as u64, name));
    }
    while soak.ticks < whole {
        early = early.or_else(resident);
        soak.bout(
            Session::start(&games[0], soak.ticks, None).unwrap(),
            whole,
            folder,
        );
    }
    let (
        late,
        Soak {
            ticks,
            loads,
            largest_save,
            ..
        },
    ) = (resident(), soak);
    println!(
        "{folder}: {ticks} ticks, {loads} loads and reloads, saves of up to {largest_save} bytes, {early:?} kB halfway and {late:?} kB at the end"
    );
    // Other tests share the memory of a short one.
    assert!(minutes < 60 || late <= early.map(|it| it + it / 4));
}

#[test]
fn a_few_minutes_of_random_play_break_nothing() {
    GAMES.iter().for_each(|game| soak(game, 6));
}

#[test]
#[ignore = "it takes minutes"]
fn nor_do_ten_hours() {
    GAMES.iter().for_each(|game| soak(game, 600));
}

//! A play becomes a test that passes, and ends where the play did.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use tilewright::Button::{self, A, B, Down, Left, Right, Start, Up};
use tilewright::internal::{Input, Keeper, MemoryStorage, Session, TilePos};
use tilewright::{Entry, Folder, Game, Source};

use crate::play::{assert_holds, load_from};
use crate::sketch;

const BAZAAR: &str = include_str!("bazaar.sketch");
const FILE: &str = "tests/recorded.tw";
const NAME: &str = "a \"play\" {1} \\";

type State = (u64, String, Option<TilePos>);

fn state(session: &Session) -> State {
    let world = session.world();
    (
        world.progress(),
        world.map().into(),
        world.position("player"),
    )
}

/// Plays as the window does, and keeps the inputs.
struct Take<'g> {
    game: &'g Game,
    at: Option<&'static str>,
    session: Session<'g>,
    keeper: Keeper,
    inputs: Vec<Input>,
    /// A recording ends where the player could last act.
    rested: Option<State>,
    is_over: bool,
    /// Sooner or later, that quits.
    opens_menus: bool,
}

impl<'g> Take<'g> {
    fn new(game: &'g Game, at: Option<&'static str>) -> Self {
        let mut session = Session::start(game, 0, at).unwrap();
        let mut keeper = Keeper::new(MemoryStorage::default(), 0).without_autosaves();
        keeper.welcome(&mut session);
        Self {
            game,
            at,
            session,
            keeper,
            inputs: Vec::new(),
            rested: None,
            is_over: false,
            opens_menus: true,
        }
    }

    fn tick(&mut self, input: Input) {
        if self.is_over {
            return;
        }
        self.session.tick(&input);
        self.inputs.push(input);
        let goes_on = self.keeper.serve(&mut self.session);
        if goes_on && self.session.is_at_rest() {
            self.rested = Some(state(&self.session));
        }
        self.is_over = !goes_on || self.session.has_left_play();
    }

    fn hold(&mut self, buttons: &[Button], ticks: u32) -> &mut Self {
        let held = buttons.iter().copied().collect();
        self.tick(Input {
            held,
            pressed: held,
            ..Input::default()
        });
        (1..ticks).for_each(|_| {
            self.tick(Input {
                held,
                ..Input::default()
            })
        });
        self
    }

    /// Slowly enough for each step to end, and each short line to be typed.
    fn taps(&mut self, buttons: &[Button]) -> &mut Self {
        for &button in buttons {
            self.hold(&[button], 10).hold(&[], 70);
        }
        self
    }

    fn at_random(&mut self, seed: u64, ticks: usize) -> &mut Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut below = |limit: u32| random.next_u32() % limit;
        while self.inputs.len() < ticks && !self.is_over {
            let way = [Up, Down, Left, Right][below(4) as usize];
            match below(40) {
                0..14 => self.hold(&[way], 1 + below(30)),
                14..16 => self.hold(&[way, B], 1 + below(30)),
                16..30 => self.hold(&[A], 1 + below(4)),
                30..33 => self.hold(&[B], 1),
                33 if self.opens_menus => self.hold(&[Start], 1).hold(&[A], 1),
                34 => self.hold(&[way, A], 2),
                35..37 => {
                    let typed = ["7", "\"", "{a}", "\\", "[", "é"][below(6) as usize].into();
                    self.tick(Input {
                        typed,
                        ..Input::default()
                    });
                    self.hold(&[Up], 1).hold(&[Left], 1)
                }
                _ => self.hold(&[], 1 + below(40)),
            };
        }
        self
    }

    /// The test, once it has been loaded as a file of the game's and has played the same.
    #[track_caller]
    fn replayed(&self, files: &dyn Source) -> String {
        let text = self.game.write_test(NAME, self.at, &self.inputs);
        let game = load_from(&WithTest(files, &text));
        let (session, failure) = game.after_test(NAME).unwrap();
        assert!(failure.is_none(), "{failure:?}\n{text}");
        assert_eq!(Some(state(&session.unwrap())), self.rested, "{text}");
        text
    }
}

/// A game whose only test is this one.
struct WithTest<'a>(&'a dyn Source, &'a str);

impl Source for WithTest<'_> {
    fn read(&self, path: &str) -> std::io::Result<Vec<u8>> {
        if path == FILE {
            Ok(self.1.into())
        } else {
            self.0.read(path)
        }
    }

    fn list(&self, folder: &str) -> std::io::Result<Vec<Entry>> {
        let mut own = tilewright::MemorySource::default();
        own.insert(FILE.to_owned(), Vec::new());
        if folder == "tests" {
            own.list(folder)
        } else {
            self.0.list(folder)
        }
    }
}

fn bazaar() -> tilewright::MemorySource {
    sketch::source(&format!("{BAZAAR}--- {FILE}"))
}

#[test]
fn random_play_of_a_crowded_game_replays_to_the_same_state() {
    let files = bazaar();
    let game = load_from(&files);
    let places = [None, None, Some("cellar 3 2"), Some("square.stairs")];
    let text: String = (0..120)
        .map(|seed| {
            let mut take = Take::new(&game, places[seed % 4]);
            take.at_random(seed as u64, 500 + 15 * seed)
                .replayed(&files)
        })
        .collect();
    let verbs = [
        "talk `the seer`",
        "talk `if`",
        "pick \"",
        "type \"",
        "use \"",
        "go stairs",
        "input \"",
    ];
    assert_holds(&text, &verbs);
}

#[test]
fn random_play_of_the_built_in_game_replays_to_the_same_state() {
    let files = Folder::new(env!("CARGO_MANIFEST_DIR"));
    let game = load_from(&files);
    let places = [
        None,
        Some("village 15 8"),
        Some("village.landing"),
        Some("meadow.sent_back"),
    ];
    for seed in 0..12 {
        Take::new(&game, places[seed % 4])
            .at_random(seed as u64, 3000)
            .replayed(&files);
    }
}

#[test]
fn ten_minutes_of_play_replay_to_the_same_state() {
    let built_in = Folder::new(env!("CARGO_MANIFEST_DIR"));
    for files in [&bazaar() as &dyn Source, &built_in] {
        let game = load_from(files);
        let mut take = Take::new(&game, None);
        take.opens_menus = false;
        assert_eq!(take.at_random(1, 36_000).inputs.len() / 1000, 36);
        take.replayed(files);
    }
}

const HALL: &str = r#"--- map hall
.....
.....
put home player 0 1
put elder elder 2 0
put clock npc 0 0 actions='struck = game.time'
put door warp 4 1 target=yard.gate
--- map yard
...
put gate player 0 0
--- scripts/main.tw
var quest = 0
var struck = 0.0
entity elder: npc {
  on interact {
    choose "Will you go?" { "Later" cancel { }; "I will" { quest = 1; give "key"; say "Take this." } }
  }
}
--- tests/recorded.tw"#;

#[test]
fn a_deliberate_play_is_written_in_verbs() {
    let files = sketch::source(HALL);
    let game = load_from(&files);
    let mut take = Take::new(&game, None);
    take.taps(&[Right, Right, Up, A, Down, A, A, Right, Right, Right]);
    let text = take.replayed(&files);
    let wanted = [
        "start",
        "talk elder",
        "expect said(\"Will you go?\")",
        "pick \"I will\"",
        "expect said(\"Take this.\")",
        "expect quest == 1",
        "expect count(\"key\") == 1",
        "go door",
        "expect game.map == \"yard\"",
        "go 1 0",
        "expect player.x == 1 and player.y == 0",
        "}",
    ];
    assert_eq!(
        text.lines().skip(2).map(str::trim).collect::<Vec<_>>(),
        wanted
    );
}

#[test]
fn an_opening_message_and_a_press_during_a_step_need_no_raw_input() {
    let hall = HALL.replace("elder 2 0", "elder 2 1");
    let files =
        sketch::source(&hall.replace("var quest", "on start { message \"Dawn\" }\nvar quest"));
    let game = load_from(&files);
    let mut take = Take::new(&game, None);
    take.hold(&[Right], 10).hold(&[A], 1).hold(&[], 90);
    let text = take.replayed(&files);
    assert_holds(&text, &["  start\n  expect said(\"Dawn\")\n  talk elder\n"]);
    assert!(!text.contains("input"), "{text}");
}

#[test]
fn raw_input_is_kept_for_the_part_whose_timing_mattered() {
    let files = sketch::source(HALL);
    let game = load_from(&files);
    let mut take = Take::new(&game, None);
    take.taps(&[Up, A, Right, Right, Up, A, B]);
    let parts = [
        "wait until game.time >= ",
        "input \"+a\"",
        "talk elder",
        "pick \"Later\"",
    ];
    assert_holds(&take.replayed(&files), &parts);
}

#[test]
fn a_play_of_no_ticks_is_a_test_that_starts() {
    let files = bazaar();
    let text = load_from(&files).write_test("none", None, &[]);
    crate::play::assert_passes(&load_from(&WithTest(&files, &text)), 1);
}

#[test]
fn a_recording_that_leaves_play_out_says_so() {
    let game = crate::play::load(
        "--- map room\n..\nput home player 0 0\n--- scripts/a.tw\non parallel when game.time >= 1 { take \"none\" }\n",
    );
    let written = |ticks| {
        game.write_test(
            "t",
            None,
            &vec![tilewright::internal::Input::default(); ticks],
        )
    };
    assert!(written(60 * 31).contains("# The recording ends 30 s before"));
    assert!(!written(30).contains("The recording ends"));
}

//! A save can be made at any tick, and the game goes on from it as if never stopped.

use std::collections::BTreeSet;

use tilewright::internal::Session;
use tilewright::{Folder, Game};

use super::*;
use crate::play::{assert_passes, load, load_from};

/// Each situation, and how a save's state shows it once the white space is gone.
const SITUATIONS: [(&str, &str); 13] = [
    ("mid-step", "mover:Itself"),
    ("scripted step", "mover:Another"),
    ("text", "kind:Speech,options:[]"),
    ("choice", "kind:Speech,options:[("),
    ("shop", "kind:Shop("),
    ("ask", "kind:Question("),
    ("together", "branches:Some("),
    ("leaving", "passage:Leaving"),
    ("arriving", "passage:Arriving"),
    ("background", "task:Some("),
    ("failed background", "failed:Some("),
    ("idler", "wake:Some("),
    ("route", "route:["),
];

fn situations(save: &str) -> impl Iterator<Item = &'static str> {
    let text: String = save.split_whitespace().collect();
    let (state, rest) = text.split_once("before:").unwrap();
    let typed = rest
        .split_once("typed:")
        .and_then(|(_, it)| it.split_once(','));
    let is_mid_line = typed.is_some_and(|(count, _)| matches!(count.parse(), Ok(1..5)));
    let found = SITUATIONS.map(|(name, mark)| state.contains(mark).then_some(name));
    found
        .into_iter()
        .flatten()
        .chain(is_mid_line.then_some("mid-line"))
}

/// Plays the same buttons with and without loads. Returns the situations that were saved in.
fn compare(
    load: impl Fn() -> Game,
    places: &[Option<&str>],
    ticks: usize,
) -> BTreeSet<&'static str> {
    let (game, fresh, mut hit) = (load(), [load(), load()], BTreeSet::new());
    for (seed, &place) in (0..).zip(places) {
        let mut dice = Dice::new(seed);
        let mut unbroken = Session::start(&game, seed, place).unwrap();
        let (mut broken, mut loads) = (unbroken.clone(), 0);
        for (tick, input) in dice.inputs(ticks).iter().enumerate() {
            let at = format!("seed {seed}, tick {tick}");
            if tick == 0 || dice.below(25) == 0 {
                let save = saved(&broken);
                hit.extend(situations(&save));
                loads += 1;
                broken = Session::load(&fresh[loads % 2], save.as_bytes()).unwrap();
                let again = saved(&broken);
                // The state from before a cutscene is from mid-tick, so its idlers are timed afresh.
                let lines = save.lines().zip(again.lines());
                let differs = lines
                    .take_while(|(a, _)| !a.contains("before:"))
                    .find(|(a, b)| a != b);
                assert_eq!(differs, None, "{at}");
                assert!(
                    frame(&game, &unbroken) == frame(&fresh[loads % 2], &broken),
                    "{at}: {save}"
                );
            }
            unbroken.tick(input);
            broken.tick(input);
            let same = unbroken.world().fingerprint() == broken.world().fingerprint();
            assert!(
                same,
                "{at}: {}\nand loaded: {}",
                saved(&unbroken),
                saved(&broken)
            );
            assert_eq!(shown(&unbroken), shown(&broken), "{at}");
        }
        assert!(frame(&game, &unbroken) == frame(&fresh[loads % 2], &broken));
    }
    hit
}

#[test]
fn a_dense_game_goes_on_as_if_never_stopped() {
    let places = [None, None, Some("cellar 1 2")].repeat(4);
    let hit = compare(|| load(FAIR), &places, 2500);
    for name in SITUATIONS
        .map(|(name, _)| name)
        .into_iter()
        .chain(["mid-line"])
    {
        assert!(hit.contains(name), "no save was made in `{name}`: {hit:?}");
    }
}

#[test]
fn the_built_in_game_goes_on_as_if_never_stopped() {
    let built_in = || load_from(&Folder::new(env!("CARGO_MANIFEST_DIR")));
    let hit = compare(built_in, &[None; 3], 2500);
    assert!(hit.contains("mid-step") && hit.contains("idler"), "{hit:?}");
}

#[test]
fn the_deepest_script_that_can_run_can_be_saved() {
    let game = load(
        r#"--- scripts/main.tw
script dive(n = 0) { if n == 0 { say "Bottom" } else { together { call dive (n - 1) } } }
on start { call dive 98; say "Top" }
--- map room
..
put home player 0 0"#,
    );
    let mut session = Session::load(&game, &start(&game).save().unwrap()).unwrap();
    assert_eq!(shown(&session), "Bottom");
    read_on(&mut session);
    assert_eq!(shown(&session), "Top");
}

#[test]
fn the_reload_verb_keeps_a_choice_the_rolls_and_the_story() {
    let game = load(
        r#"--- scripts/main.tw
var n = 0
entity host: npc { on interact { let kept = 40; choose "Well?" { "Yes" { n = kept + random(1, 1000) } } } }
--- map room
....
put home player 0 0
put host host 3 0
--- tests/main.tw
test "reload" {
  start
  give "coin" 3
  talk host
  roll 2
  reload
  expect offered("Yes")
  pick "Yes"
  reload
  expect n == 42 and count("coin") == 3 and player.x == 2
}"#,
    );
    assert_passes(&game, 2);
}

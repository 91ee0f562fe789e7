//! What has to hold for any map, any buttons and any text. The cases are the same on every run.

use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tilewright::internal::{Input, Session, View};
use tilewright::{Button, Game};

use crate::play::load;
use crate::sketch;

const SIDE: i32 = 9;
const BEHAVIORS: [&str; 13] = [
    "still", "look", "spin", "wander", "wander_x", "wander_y", "pace_x", "pace_y", "patrol",
    "chase", "guard", "flee", "mimic",
];

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

/// A map with one object of each behaviour, named after it.
#[derive(Debug)]
struct Crowd {
    sketch: String,
    /// For each behaviour: its home and its ranges.
    boxes: Vec<[i32; 4]>,
}

fn crowds() -> impl Strategy<Value = Crowd> {
    let tiles = vec(
        select(&b"............iiiiURDL#~ov"[..]),
        (SIDE * SIDE) as usize,
    );
    let spots = Just((0..SIDE * SIDE).collect::<Vec<_>>()).prop_shuffle();
    let traits = vec((0..4, 0..4, select(&[2, 7, 25, 60][..])), BEHAVIORS.len());
    (tiles, spots, traits).prop_map(|(mut tiles, spots, traits)| {
        tiles[spots[13] as usize] = b'.';
        let mut sketch = "--- map a\n".to_owned();
        for row in tiles.chunks(SIDE as usize) {
            writeln!(sketch, "{}", str::from_utf8(row).unwrap()).unwrap();
        }
        let spot = |index: usize| (spots[index] % SIDE, spots[index] / SIDE);
        let (x, y) = spot(13);
        writeln!(
            sketch,
            "put - player {x} {y}\nput beat - 0 0 loop 0,0 8,0 8,8 0,8"
        )
        .unwrap();
        let mut boxes = Vec::new();
        for (index, (name, (wide, high, speed))) in BEHAVIORS.iter().zip(traits).enumerate() {
            let (x, y) = spot(index);
            let moves = format!("behavior={name} route=beat speed={speed} delay=0");
            writeln!(
                sketch,
                "put {name} npc {x} {y} {moves} range_x={wide} range_y={high}"
            )
            .unwrap();
            boxes.push([x, y, wide, high]);
        }
        Crowd { sketch, boxes }
    })
}

/// One input for each tick: a few buttons at a time, held for a while.
fn inputs() -> impl Strategy<Value = Vec<(Vec<Button>, usize)>> {
    use Button::*;
    vec(
        (
            vec(select(&[Up, Right, Down, Left, A, B][..]), 0..3),
            1..40_usize,
        ),
        30,
    )
}

fn ticks(inputs: &[(Vec<Button>, usize)]) -> impl Iterator<Item = Input> {
    inputs.iter().flat_map(|(buttons, length)| {
        let held = buttons.iter().copied().collect();
        (0..*length).map(move |tick| Input {
            held,
            pressed: if tick == 0 { held } else { Default::default() },
            ..Input::default()
        })
    })
}

const WORDS: &str = "var entity script on test local page when let if else while repeat break \
    return choose together call cancel until expect and or not true self player game npc trigger \
    interact auto parallel start say move walk wait warp give step go up a b x 0 1 -1 0.5 1e999 \
    9223372036854775807 \"s\" \"{a}\" \"{ \" `q` ` { { } } ( ) , . : ; = += == < + - * / % # \\ é \n \n";

fn soup() -> impl Strategy<Value = String> {
    vec(select(WORDS.split(' ').collect::<Vec<_>>()), 0..25).prop_map(|words| words.join(" "))
}

/// Loads, and plays a little if that is allowed. Only a panic fails.
fn exercise(sketch: &str) {
    let (game, faults) = Game::load(&sketch::source(sketch));
    assert_eq!(game.is_none(), faults.errors() > 0, "{faults}");
    _ = faults.to_string();
    if let Some(game) = game
        && let Ok(mut session) = Session::start(&game, 0, None)
    {
        (0..40).for_each(|_| session.tick(&Input::press(Button::Right)));
        View::new(&game).draw(&session);
    }
}

fn with_script(script: &str) -> String {
    format!("--- map a\n..\nput - player 0 0\nput b npc 1 0\n--- scripts/a.tw\n{script}")
}

/// Replaces a few words, numbers or marks, each with a hard value or another piece of the text.
fn mutated(text: &'static str) -> impl Strategy<Value = String> {
    let hard = select(
        &[
            "",
            "0",
            "-1",
            "4294967295",
            "1e30",
            "NaN",
            "é",
            "\"",
            "<",
            "{",
        ][..],
    );
    vec(
        (any::<Index>(), any::<Index>(), prop::option::of(hard)),
        1..4,
    )
    .prop_map(move |edits| {
        let runs = text.as_bytes().chunk_by(|a, b| {
            let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
            in_word(a) && in_word(b)
        });
        let mut pieces: Vec<_> = runs.map(|run| str::from_utf8(run).unwrap()).collect();
        for (at, other, hard) in edits {
            let at = at.index(pieces.len());
            pieces[at] = hard.unwrap_or(pieces[other.index(pieces.len())]);
        }
        pieces.concat()
    })
}

const SCRIPT: &str = r#"var n = 0
entity chest: prop {
  local loot = "gem"
  page { on auto { give loot 2; n += count(loot) / 2; call cheer 3 } }
  page when n > 5 and not has("key") { behavior = wander; on parallel { wait 0.1 } }
}
script cheer(times = 1) {
  repeat times { together { move player right; face b player }; teleport 0 0 }
  choose "Again {n}?" { "Yes" if n < 2 { warp a 0 0 }; "No" cancel { return } }
}
on start { let f = 1.5 * n; if f >= 0 { call cheer 2 } else { fade out f } }"#;

const MAP: &str = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" spacing="0" margin="0" columns="40">
<tileoffset x="1" y="1"/><image source="tiles.png" width="640" height="16"/>
<tile id="1"><objectgroup><object id="1" x="2" y="2" width="9" height="9"/></objectgroup>
<animation><frame tileid="2" duration="50"/></animation></tile></tileset>
<layer name="g" width="3" height="2" offsetx="1" opacity="1" parallaxx="1"><data encoding="csv">1,1,1,2,3,0</data></layer>
<objectgroup name="o"><object id="1" type="player" x="0" y="0"/>
<object id="2" name="r" x="8" y="8"><polyline points="0,0 32,16"/></object>
<object id="3" gid="2" x="16" y="32" width="16" height="16" rotation="90"/>
<object id="4" type="collision" x="0" y="16" width="9" height="9"><ellipse/></object>
<object id="5" type="npc" x="32" y="0" width="16" height="16"><properties>
<property name="behavior" value="patrol"/><property name="route" value="r"/><property name="z" value="0"/>
<property name="range_x" value="2"/><property name="sight" value="2"/><property name="delay" value="0"/>
</properties></object></objectgroup></map>"#;

fn with_map(map: &str) -> String {
    format!("--- game.ron\n(title: \"A\", start: \"a\")\n--- maps/a.tmx\n{map}")
}

#[test]
fn what_is_mutated_is_sound_to_begin_with() {
    load(&with_script(SCRIPT));
    load(&with_map(MAP));
}

#[test]
fn another_seed_gives_another_play() {
    let game = load("--- map a\n.....\n.....\nput - player 0 0\nput hen npc 2 1 behavior=wander");
    let [one, other] = [0, 1].map(|seed| {
        let mut session = Session::start(&game, seed, None).unwrap();
        let mut path = Vec::new();
        for _ in 0..1200 {
            session.tick(&Input::default());
            path.push(session.world().position("hen"));
        }
        (session.world().fingerprint(), path)
    });
    assert!(one.0 != other.0 && one.1 != other.1);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn the_same_seed_and_buttons_give_the_same_state(crowd in crowds(), seed: u64, inputs in inputs()) {
        let games = [load(&crowd.sketch), load(&crowd.sketch)];
        let [mut one, mut other] = games.each_ref().map(|game| Session::start(game, seed, None).unwrap());
        for (tick, input) in ticks(&inputs).enumerate() {
            one.tick(&input);
            other.tick(&input);
            if tick % 100 == 0 {
                // Neither copying a play nor drawing it may change it.
                other = other.clone();
                View::new(&games[1]).draw(&other);
                prop_assert_eq!(one.world().fingerprint(), other.world().fingerprint());
            }
        }
        prop_assert_eq!(one.world().fingerprint(), other.world().fingerprint());
    }

    #[test]
    fn no_idle_object_leaves_its_box(crowd in crowds(), seed: u64, inputs in inputs()) {
        let game = load(&crowd.sketch);
        let mut session = Session::start(&game, seed, None).unwrap();
        for input in ticks(&inputs) {
            session.tick(&input);
            for (name, [x, y, wide, high]) in BEHAVIORS.iter().zip(&crowd.boxes) {
                let at = session.world().position(name).unwrap();
                prop_assert!((at.x - x).abs() <= *wide && (at.y - y).abs() <= *high, "{name} at {at}");
            }
        }
    }

    #[test]
    fn no_two_solid_walkers_share_a_tile(crowd in crowds(), seed: u64, inputs in inputs()) {
        let game = load(&crowd.sketch);
        let mut session = Session::start(&game, seed, None).unwrap();
        for input in ticks(&inputs) {
            session.tick(&input);
            let tiles = BEHAVIORS.map(|name| session.world().position(name));
            for (index, tile) in tiles.iter().enumerate() {
                prop_assert!(!tiles[..index].contains(tile), "{} at {tile:?}", BEHAVIORS[index]);
            }
        }
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn random_text_never_panics(text in vec(any::<char>(), 0..60)) {
        let text = String::from_iter(text);
        exercise(&with_script(&text));
        exercise(&with_map(&text));
        exercise(&format!("--- game.ron\n{text}"));
    }

    #[test]
    fn token_soup_never_panics(soup in soup()) {
        exercise(&with_script(&soup));
        exercise(&with_script(&format!("on start {{ {soup} }}")));
        exercise(&with_script(&format!("entity e: npc {{ {soup} }}")));
    }

    #[test]
    fn a_mutated_script_never_panics(script in mutated(SCRIPT)) {
        exercise(&with_script(&script));
    }

    #[test]
    fn a_mutated_map_never_panics(map in mutated(MAP)) {
        exercise(&with_map(&map));
    }
}

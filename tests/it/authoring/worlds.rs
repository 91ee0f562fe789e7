//! Maps that a `.world` file lays side by side.

use tilewright::internal::{Input, TilePos};
use tilewright::{Button, Game};

use crate::play::{assert_passes, load, load_from};
use crate::screen::{BLACK, Screen};
use crate::sketch;

const LISTED: &str = r#"{"maps": [{"fileName": "m0_0.tmx", "x": 0, "y": 0}, {"fileName": "m1_0.tmx", "x": 480, "y": 0}]}"#;
const RED: [u8; 4] = [255, 0, 0, 255];

/// Two maps of 30 by 3 tiles. `east` is added to the second, and `test` runs beside their border.
fn sketched(world: &str, east: &str, test: &str) -> String {
    let rows = |letter: &str| (letter.repeat(30) + "\n").repeat(3);
    format!(
        r#"--- game.ron
(title: "T", start: "m0_0 29 1", party: {{ "mira": (name: "Mira") }})
--- map m0_0
{}--- map m1_0
{}{east}
--- maps/all.world
{world}
--- scripts/a.tw
var shut = true
var arrivals = 0
on arrive m1_0 {{ arrivals += 1 }}
--- tests/a.tw
test "it" {{ start; {test} }}"#,
        rows("."),
        rows("g")
    )
}

fn play(east: &str, test: &str) {
    assert_passes(&load(&sketched(LISTED, east, test)), 1);
}

const THERE_AND_BACK: &str = r#"step right
    expect game.map == "m1_0" and player.x == 0 and player.y == 1 and arrivals == 1
    step left
    expect game.map == "m0_0" and player.x == 29
    step up 2
    expect player.y == 0"#;

#[test]
fn the_player_walks_across_and_arrives() {
    play("", THERE_AND_BACK);
}

#[test]
fn a_pattern_or_a_byte_order_mark_gives_the_same_world() {
    let pattern = r#"{"patterns": [{"regexp": "m(\\d+)_(\\d+)\\.tmx", "multiplierX": 480, "multiplierY": 48, "offsetX": -960}]}"#;
    for world in [pattern, &format!("\u{feff}{LISTED}")] {
        assert_passes(&load(&sketched(world, "", THERE_AND_BACK)), 1);
    }
}

#[test]
fn a_neighbour_that_is_shifted_meets_only_where_it_lies() {
    let world = LISTED.replace("480, \"y\": 0", "480, \"y\": 32");
    let test = r#"step right; expect game.map == "m0_0"
        step down; step right; expect game.map == "m1_0" and player.y == 0"#;
    assert_passes(&load(&sketched(&world, "", test)), 1);
}

const BLOCKED: &str = r#"step right; expect game.map == "m0_0" and arrivals == 0"#;

#[test]
fn a_wall_or_an_entity_on_the_far_side_blocks() {
    play("layer walls\n \n#", BLOCKED);
    play("put guard npc 0 1", BLOCKED);
}

#[test]
fn a_conditional_layer_or_entity_blocks_only_while_it_holds() {
    for east in ["layer walls when=shut\n \n#", "put guard npc 0 1 when=shut"] {
        play(east, &format!("{BLOCKED}; shut = false; {THERE_AND_BACK}"));
    }
}

#[test]
fn a_trigger_on_the_first_tile_fires() {
    play(
        "put - trigger 0 1 actions='shut = false'",
        "step right; expect not shut",
    );
}

#[test]
fn the_party_follows() {
    let test = r#"party_add "mira"; step left 2; step right 4
        expect game.map == "m1_0" and player.x == 1 and mira.x == 0 and mira.y == 1"#;
    play("", test);
}

fn with_a_red_post() -> Game {
    let mut source = sketch::source(&sketched(
        LISTED,
        "put post prop 3 0 sprite=red when=shut",
        "",
    ));
    source.insert("sprites/red.png", sketch::png(16, 16, |_, _| RED));
    load_from(&source)
}

#[test]
fn a_neighbour_is_drawn_with_the_entities_that_are_present() {
    let game = with_a_red_post();
    let mut screen = Screen::new(&game, None);
    assert_eq!(screen.pixel(10, 90), sketch::color('.'));
    assert_eq!(screen.pixel(310, 90), sketch::color('g'));
    assert_eq!(screen.count(RED), 16 * 16);
    screen.session.run("shut = false").unwrap();
    assert_eq!(screen.wait(1).count(RED), 0);
}

#[test]
fn crossing_has_no_fade_no_pause_and_no_jump_of_the_camera() {
    let game = with_a_red_post();
    let mut screen = Screen::new(&game, Some("m0_0 27 1"));
    let mut last = screen.hold(Button::Right, 12).corner(RED).unwrap();
    for tick in 0..70 {
        screen.session.tick(&Input::hold(Button::Right));
        let now = screen.corner(RED).unwrap();
        let is_steady = (1..=2).contains(&(last.0 - now.0)) && last.1 == now.1;
        assert!(is_steady, "from {last:?} to {now:?} on tick {tick}");
        assert_ne!(screen.pixel(0, 90), BLACK);
        last = now;
    }
    let world = screen.session.world();
    assert_eq!(world.map(), "m1_0");
    assert_eq!(world.position("player"), Some(TilePos::new(2, 1)));
}

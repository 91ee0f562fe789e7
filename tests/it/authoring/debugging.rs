//! The overlay, walking through walls, and typed statements.

use tilewright::internal::TilePos;
use tilewright::{Button, Game};

use crate::play::{assert_holds, load};
use crate::screen::Screen;
use crate::sketch;

const SCRIPTS: &str = r#"--- map cave
..
put in warp 1 0
--- scripts/a.tw
var quest = 0
entity sage: npc { page { }; page when has("hat") { } }
script nap { wait 5 }"#;

fn game(room: &str) -> Game {
    load(&format!(
        "--- map room\n{room}\nput home player 0 0\n{SCRIPTS}"
    ))
}

fn overlaid(game: &Game) -> Screen<'_> {
    let mut screen = Screen::new(game, None);
    screen.session.show_overlay(true);
    screen
}

fn stands(screen: &Screen) -> TilePos {
    screen.session.world().position("player").unwrap()
}

#[test]
fn the_overlay_comes_and_goes_and_changes_nothing_in_the_game() {
    let game = game("..#");
    let (mut plain, mut shown) = (Screen::new(&game, None), overlaid(&game));
    assert!(plain.wait(9).frame().rgba() != shown.wait(9).frame().rgba());
    assert_eq!(
        plain.session.world().fingerprint(),
        shown.session.world().fingerprint()
    );
    shown.session.show_overlay(false);
    assert!(plain.frame().rgba() == shown.frame().rgba());
}

#[test]
fn it_marks_walls_terrain_and_heights_but_not_plain_ground() {
    for (letter, is_marked) in [('#', true), ('~', true), ('1', true), ('g', false)] {
        let game = game(&format!("....{letter}"));
        let bare = overlaid(&game).count(sketch::color(letter));
        assert_eq!(bare < 16 * 16, is_marked, "{letter}");
    }
}

#[test]
fn it_draws_triggers_warps_boxes_and_routes_in_their_colours() {
    let shows = |objects: &str, color| {
        overlaid(&game(&format!("{}{objects}", "........\n".repeat(5)))).count(color) > 0
    };
    for (objects, color) in [
        ("put - trigger 4 2", [0xff, 0xe0, 0x20, 255]),
        ("put - warp 4 2", [0xff, 0x40, 0xff, 255]),
        ("put - npc 4 2 behavior=wander", [0x30, 0xff, 0x70, 255]),
        (
            "put r - 2 3 line 0,0 4,0\nput - npc 2 3 behavior=patrol route=r",
            [0x30, 0xf0, 0xff, 255],
        ),
    ] {
        assert!(shows(objects, color) && !shows("", color), "{objects}");
    }
}

#[test]
fn it_shows_targets_pages_variables_and_running_scripts() {
    let game = game("........\nput old sage 3 0\nput lift warp 7 0 target=dynamic");
    // The panel is at the top of the screen, and the captions are in the middle.
    for (line, rows) in [
        ("quest = 3", 0..60),
        ("call nap", 0..60),
        ("give \"hat\"", 60..180),
        ("setdynamicwarp cave.in", 60..180),
    ] {
        let looks = |line| {
            let mut screen = overlaid(&game);
            screen.session.run(line).unwrap();
            screen.wait(2).frame().rgba()[rows.start * 320 * 4..rows.end * 320 * 4].to_vec()
        };
        assert!(looks(line) != looks("quest = 0"), "{line}");
    }
}

#[test]
fn walls_and_entities_let_the_player_through_but_the_edge_does_not() {
    let game = game(".#~..\nput - npc 3 0");
    let mut screen = Screen::new(&game, None);
    assert_eq!(stands(screen.hold(Button::Right, 120)).x, 0);
    screen.session.walk_through_walls(true);
    assert_eq!(stands(screen.hold(Button::Right, 120)).x, 4);
    screen.session.walk_through_walls(false);
    assert_eq!(stands(screen.hold(Button::Left, 120)).x, 4);
}

#[test]
fn a_typed_statement_runs_and_an_expression_gives_its_value() {
    let game = game("..");
    let mut screen = Screen::new(&game, None);
    assert_eq!(screen.session.run("quest = 3; give \"hat\" 2").unwrap(), "");
    assert_eq!(screen.session.run("quest + count(\"hat\")").unwrap(), "5");
    assert_eq!(screen.session.run("quest").unwrap(), "3");
    screen.session.run("warp cave.in").unwrap();
    assert_eq!(stands(screen.wait(60)), TilePos::new(1, 0));
    assert_eq!(screen.session.run("game.map").unwrap(), "\"cave\"");
}

#[test]
fn a_warp_to_a_map_with_no_player_entity_finds_a_tile() {
    let game = game("..");
    let mut screen = Screen::new(&game, None);
    screen.session.run("warp cave").unwrap();
    assert_eq!(screen.wait(60).session.world().map(), "cave");
}

#[test]
fn a_mistyped_statement_says_why_and_changes_nothing() {
    let game = game("..");
    let mut screen = Screen::new(&game, None);
    let before = screen.session.world().fingerprint();
    for (line, words) in [
        ("qest = 3", "`quest`"),
        ("warp cove.in", "`cave`"),
        ("quest = \"a\"", "int"),
        ("quest = 1 / quest", "zero"),
        ("step up", "test"),
        ("while true { }", "steps"),
    ] {
        assert_holds(&screen.session.run(line).unwrap_err(), &[words]);
    }
    assert_eq!(screen.session.world().fingerprint(), before);
}

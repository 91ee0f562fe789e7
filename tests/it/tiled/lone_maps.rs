//! A map with no game around it.

use tilewright::internal::TilePos;
use tilewright::{Button, Game};

use super::fixture::*;
use crate::play::assert_holds;
use crate::screen::Screen;
use crate::sketch;

fn lone(sketch: &str) -> (Game, String) {
    let (game, faults) = Game::load_map(&sketch::source(&format!("--- map a\n{sketch}")), MAP);
    assert_eq!(faults.errors(), 0, "{faults}");
    (game.unwrap(), faults.to_string())
}

fn start(sketch: &str) -> Option<TilePos> {
    Screen::new(&lone(sketch).0, None)
        .session
        .world()
        .position("player")
}

#[test]
fn it_starts_on_its_player() {
    assert_eq!(start(".....\nput - player 4 0"), Some(TilePos::new(4, 0)));
}

#[test]
fn with_no_player_it_starts_on_a_free_tile_of_the_largest_stretch() {
    for (rows, x) in [
        ("###~#..", 5),
        ("###.#...#", 5),
        ("..o..o.\nput - npc 3 0\nput - npc 4 0", 1),
        ("     ..", 5),
    ] {
        assert_eq!(start(rows), Some(TilePos::new(x, 0)), "{rows}");
    }
}

#[test]
fn what_it_says_of_a_game_only_warns_and_it_still_plays() {
    let (game, said) = lone(
        "....\nlayer b when=lit\n   g\nput - player 0 0\nput - warp 1 0 to=cave.mouth\nput - npc 3 0 sprite=fox on_interact='quest = 1'",
    );
    assert_holds(&said, &["warning", "lit", "cave", "fox", "quest"]);
    let mut screen = Screen::new(&game, None);
    screen
        .hold(Button::Right, 120)
        .press(Button::A)
        .wait(10)
        .frame();
    assert_eq!(
        screen.session.world().position("player"),
        Some(TilePos::new(2, 0))
    );
}

#[test]
fn a_map_that_cannot_be_shown_is_still_an_error() {
    let files = Files::new(map(2, 1, &tileset(""), &layer("1")));
    let (game, faults) = Game::load_map(&files.source, MAP);
    assert!(game.is_none() && faults.errors() == 1, "{faults}");
}

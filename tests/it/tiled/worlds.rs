//! Maps that lie beside each other in a `.world`.

use tilewright::Game;

use super::fixture::*;
use crate::play::assert_holds;
use crate::screen::Screen;

const LISTED: &str = r#"{"maps":[
{"fileName":"a.tmx","x":0,"y":0},
{"fileName":"east_1_0.tmj","x":32,"y":0}]}"#;

fn pair(world: &str) -> Files {
    Files::new(map(2, 1, &tileset(""), &layer("1,1")))
        .and(
            "maps/east_1_0.tmj",
            json_map(2, 1, &json_tileset(""), &json_layer("1,7")),
        )
        .and("maps/land.world", world)
}

#[test]
fn the_player_walks_across_however_the_world_is_written() {
    let pattern = r#"{"maps":[{"fileName":"a.tmx"}],"patterns":[{"regexp":"east_(\\d+)_(\\d+)\\.tmj","multiplierX":32,"multiplierY":16}]}"#;
    let windows = format!("\u{feff}{}", LISTED.replace('\n', "\r\n"));
    for world in [LISTED, pattern, &windows] {
        pair(world).passes(
            r#"start; step right; step right
expect game.map == "east_1_0" and player.x == 0
step left; expect game.map == "a" and player.x == 1"#,
        );
    }
}

#[test]
fn a_neighbour_is_drawn_beside_the_map() {
    let game = pair(LISTED).game();
    assert_eq!(Screen::new(&game, None).corner(tile(7)), Some((176, 82)));
}

#[test]
fn grids_that_do_not_line_up_get_a_warning_and_cannot_be_crossed() {
    let files = pair(&LISTED.replace("32,\"y\":0", "32,\"y\":3"));
    assert_holds(
        &Game::load(&files.source).1.to_string(),
        &["warning", "do not line up", "land.world:3:"],
    );
    let game = files.game();
    let mut screen = Screen::new(&game, None);
    assert_eq!(
        screen
            .hold(tilewright::Button::Right, 90)
            .session
            .world()
            .map(),
        "a"
    );
}

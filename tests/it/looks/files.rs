//! What loading, `check` and `sync` make of the properties.

use serde_json::Value;
use tilewright::{Game, TestOptions};

use super::ways::{SETUP, Setup, Way};
use crate::authoring::workshop::Workshop;
use crate::play::assert_holds;
use crate::sketch;

const OUT_OF_RANGE: [&str; 18] = [
    "scale = 0.0",
    "scale = 8.5",
    "rotation = 1000.0",
    "size_x = 0",
    "size_y = 257",
    "tint = \"reddish\"",
    "animate = sometimes",
    "clips.idle = \"absent\"",
    "light.radius = -1.0",
    "light.strength = -1.0",
    "light.strength = 101.0",
    "light.tint = \"dim\"",
    "wind.sway = wildly",
    "wind.anchor = \"0.5 2\"",
    "wind.anchor = \"0.5\"",
    "wind.tolerance = -1.0",
    "wind.tolerance = 11.0",
    "flat = 7",
];

#[track_caller]
fn assert_refused(setup: Setup, way: Way, place: &str) {
    let (game, faults) = Game::load(&setup.source(way));
    let what = format!("{}{} ({way:?})", setup.settings, setup.air);
    let report = match game.filter(|_| faults.errors() == 0) {
        // An assignment may be found out only as it runs.
        Some(game) if way == Way::Script => {
            let failure = game.test(&TestOptions::default()).remove(0).failure;
            failure.expect(&what).report
        }
        Some(_) => panic!("{what} is accepted"),
        None => faults.to_string(),
    };
    assert_holds(&report, &["error", place]);
}

#[test]
fn a_value_out_of_range_is_an_error_with_its_place() {
    let more = "--- tests/it.tw\ntest \"it\" { start; tick 2 }";
    for settings in OUT_OF_RANGE {
        let setup = Setup {
            settings,
            more,
            ..SETUP
        };
        assert_refused(setup, Way::Plain, "room.tmx:");
        assert_refused(setup, Way::Typed, "room.tmx:");
        assert_refused(setup, Way::Page, "thing.tw:4:");
        assert_refused(setup, Way::Script, "thing.tw:4:");
    }
    for settings in ["scale = NaN", "rotation = inf", "light.radius = inf"] {
        assert_refused(Setup { settings, ..SETUP }, Way::Typed, "room.tmx:");
    }
}

#[test]
fn so_is_one_of_the_maps_own() {
    for air in [
        "ambient = 1.5",
        "ambient = NaN",
        "ambient = gloomy",
        "wind_strength = -1",
        "wind_strength = 11",
        "wind_direction = sideways",
    ] {
        assert_refused(Setup { air, ..SETUP }, Way::Plain, "room.tmx:2:");
        assert_refused(Setup { air, ..SETUP }, Way::Typed, "room.tmx:2:");
    }
}

#[test]
fn check_lets_a_walker_start_where_it_can_go() {
    for (tile, setting, warns) in [
        ('~', "floats=true", false),
        ('#', "floats=true", true),
        ('#', "ignores_obstacles=true", false),
    ] {
        let game = format!(
            "--- map room\n..{tile}.\nput home player 0 0\nput it npc 2 0 behavior=wander {setting}"
        );
        let (_, printed) = Workshop::holding(sketch::files(&game)).run(&["check"]);
        assert_eq!(printed.contains("in a wall"), warns, "{printed}");
    }
}

#[test]
fn a_category_is_one_colour_in_tiled() {
    let shop = Workshop::holding(sketch::files(
        r#"--- map room
..
put home player 0 0
--- scripts/kinds.tw
entity baker: npc { category = "village" }
entity oven: prop { category = "village" }
entity hermit: npc { category = "woods" }
entity stranger: npc { }"#,
    ));
    shop.succeed(&["sync"]);
    let project: Value = serde_json::from_str(&shop.read("game.tiled-project")).unwrap();
    let classes = project["propertyTypes"].as_array().unwrap();
    let color = |name: &str| &classes.iter().find(|it| it["name"] == name).unwrap()["color"];
    assert_eq!(color("baker"), color("oven"));
    assert_ne!(color("baker"), color("hermit"));
    assert_ne!(color("baker"), color("npc"));
    assert_eq!(color("stranger"), color("npc"));
}

#[test]
fn a_free_tag_that_nothing_sets_is_named_as_such() {
    let setup = Setup {
        settings: "tags.food = \"figs\"",
        ..SETUP
    };
    assert_refused(setup, Way::Script, "no template or map sets this free tag");
}

#[test]
fn check_knows_that_a_script_can_make_the_player_float() {
    for (floats, is_sound) in [("", false), ("player.floats = true", true)] {
        let game = format!(
            "--- map room\n..~.\nput home player 0 0\nput it warp 1 0 target='room 2 0'\n--- scripts/a.tw\non start {{ {floats} }}"
        );
        let (_, printed) = Workshop::holding(sketch::files(&game)).run(&["check"]);
        assert_eq!(printed == "0 errors, 0 warnings\n", is_sound, "{printed}");
    }
}

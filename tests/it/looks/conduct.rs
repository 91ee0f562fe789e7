//! The properties that change how an entity turns, walks and collides.

use tilewright::TestOptions;

use super::ways::{SETUP, Setup, WAYS, Way};

/// The test has to pass with the settings, in each way and after a load, and fail without them.
fn check(template: &str, settings: &str, map: &str, test: &str) {
    let more =
        &format!("{map}\n--- tests/it.tw\ntest \"it\" {{\nstart; tick 2; reload\n{test}\n}}");
    let failure = |settings, way| {
        let game = Setup {
            template,
            settings,
            more,
            ..SETUP
        }
        .game(way);
        let failure = game.test(&TestOptions::default()).remove(0).failure;
        failure.map(|it| it.report)
    };
    for way in WAYS {
        if let Some(report) = failure(settings, way) {
            panic!("{way:?}: {report}");
        }
    }
    assert!(failure("", Way::Plain).is_some(), "it passes anyway");
}

macro_rules! cases {
    ($($name:ident: $template:expr, $settings:expr, $map:expr, $test:expr;)*) => {$(
        #[test]
        fn $name() {
            check($template, $settings, $map, $test);
        }
    )*};
}

const TALKS: &str = "text = \"Hello\"";
const PACES: &str = "behavior = pace_x; text = \"Hello\"";
const COUNTS: &str = "local met = 0; on touch { met += 1 }";
const WALL: &str = "layer top\n.\n.\n....#";
const WATER_AND_PIT: &str = "layer top\n.\n.\n....~o";
const PIT: &str = "layer top\n.\n.\n....o";
const REACHES_THE_END: &str =
    "wait 0.1; repeat 200 { tick; if it.x == 5 { it.tag = \"far\" } }\nexpect it.tag == \"far\"";

cases! {
    face_on_interaction: TALKS, "face_on_interaction = false", "",
        "go 2 2; talk it; expect it.facing == down and said(\"Hello\")";
    fix_direction: TALKS, "fix_direction = true", "",
        "go 2 2; talk it; move it right; expect it.facing == down; face it up; expect it.facing == up";
    fix_direction_stops_a_spin: "behavior = spin", "fix_direction = true", "",
        "repeat 8 { wait 0.5; expect it.facing == down }";
    turns_when_moving: TALKS, "turns_when_moving = false", "",
        "move it right; expect it.facing == down; go 3 2; talk it; expect it.facing == left";
    stops_on_interaction: "behavior = spin; text = \"Hello\"", "stops_on_interaction = false", "",
        "go 2 2; talk it until said(\"Hello\"); wait 1.5; expect game.busy and it.facing != left";
    size_blocks_and_answers_on_every_tile: TALKS, "size_x = 3; size_y = 2", "",
        "go 5 4; step up; expect player.y == 4; press a; settle; expect said(\"Hello\")";
    size_moves_with_it: "", "size_x = 2; size_y = 2", "",
        "move it right; go 3 3; step right; expect player.x == 3; go 5 4; step up; expect player.y == 4";
    size_has_to_fit: PACES, "size_y = 2", "layer top\n.\n.\n.\n....#",
        "repeat 60 { wait 0.1; expect it.x < 4 }";
    ignores_entities_lets_the_player_through: COUNTS, "ignores_entities = true", "",
        "go 2 2; step right 2; expect player.x == 4 and it.met == 0";
    ignores_entities_goes_through_others: PACES, "ignores_entities = true", "put box prop 4 2", REACHES_THE_END;
    touches_ignored: COUNTS, "ignores_entities = true; touches_ignored = true", "",
        "go 2 2; step right 2; expect player.x == 4 and it.met == 1";
    touches_ignored_as_it_walks: "behavior = pace_x; ignores_entities = true; local met = 0; on touch { met += 1 }",
        "touches_ignored = true", "", "teleport 2 2; wait 5; expect it.met > 0";
    ignores_obstacles: PACES, "ignores_obstacles = true", WALL, REACHES_THE_END;
    ignores_obstacles_in_a_walk: "", "ignores_obstacles = true", WALL, "walk it 4 2; expect it.x == 4";
    ignores_obstacles_stays_on_the_map: "behavior = pace_x; range_x = 9", "ignores_obstacles = true", WALL,
        "wait until it.x == 7; wait 1; expect it.x < 7";
    avoids_entities: "behavior = pace_x", "avoids_entities = true", "put gold coin 5 2",
        "repeat 60 { wait 0.1; expect it.x < 5 }";
    floats: PACES, "floats = true", WATER_AND_PIT, REACHES_THE_END;
    floats_and_does_not_fall: "avoids_pits = false", "floats = true", PIT, "move it right; wait 1; expect it.present";
    avoids_pits: PACES, "avoids_pits = false", PIT, "wait 8; expect not it.present; reload; expect not it.present";
    ignoring_obstacles_is_no_guard_against_pits: PACES, "avoids_pits = false; ignores_obstacles = true", PIT,
        "wait 8; expect not it.present";
    category: "", "category = \"folk\"", "", "expect it.category == \"folk\"";
    free_tags: "text = \"Likes {self.tags.food}\"; tags.food = \"\"; tags.age = \"\"", "tags.food = \"figs\"; tags.age = \"7\"", "",
        "talk it; expect said(\"Likes figs\") and it.tags.age == \"7\"";
}

#[test]
fn a_speaker_is_named_on_the_text_box() {
    let more = "put tell trigger 1 4 actions='say it \"Hello\"'";
    let frame = |settings| {
        Setup {
            settings,
            more,
            ..SETUP
        }
        .seen(|screen| {
            let screen = screen.hold(tilewright::Button::Right, 12).wait(60);
            screen
                .find(|[red, green, blue, _]| red.min(green).min(blue) > 100)
                .len()
        })
    };
    assert!(frame("speaker = \"Wilhelmina\"") > frame("speaker = \"Al\""));
}

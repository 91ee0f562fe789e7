//! Darkness and lights.

use std::collections::BTreeSet;

use tilewright::Button;

use super::ways::{SETUP, Setup, Way, on_screen};
use crate::screen::{BLACK, Rgba, Screen};
use crate::sketch;

const NIGHT: Setup = Setup {
    air: "ambient = \"#000000\"",
    template: "sprite = \"post\"",
    ..SETUP
};

/// The ground so many pixels to the right of the middle of `it`.
fn ground(screen: &mut Screen, distance: i32) -> Rgba {
    let (x, y) = on_screen(56 + distance, 40);
    screen.pixel(x, y)
}

fn lit(settings: &str, distance: i32) -> Rgba {
    Setup { settings, ..NIGHT }.seen(|it| ground(it, distance))
}

#[test]
fn ambient_is_a_colour_or_a_darkness() {
    let [red, green, blue, _] = sketch::color('.');
    for (air, expected) in [
        ("ambient = 0.0", [red, green, blue, 255]),
        ("ambient = 1.0", BLACK),
        ("ambient = \"#00ff00\"", [0, green, 0, 255]),
        ("ambient = \"#00000000\"", [red, green, blue, 255]),
    ] {
        assert_eq!(
            Setup { air, ..NIGHT }.seen(|it| ground(it, 16)),
            expected,
            "{air}"
        );
    }
}

#[test]
fn a_light_fades_in_a_few_steps_to_its_radius() {
    let setup = Setup {
        settings: "light.radius = 3.0; light.tint = \"#ffffff\"",
        ..NIGHT
    };
    let row = setup.seen(|it| (4..52).map(|at| ground(it, at)[1]).collect::<Vec<_>>());
    assert_eq!((row[0], row[44]), (sketch::color('.')[1], 0));
    assert!(row[8] > row[20] && row[20] > row[32], "{row:?}");
    assert_eq!(row.iter().collect::<BTreeSet<_>>().len(), 7, "{row:?}");
}

#[test]
fn a_light_has_a_colour_and_a_strength() {
    let red = lit("light.radius = 3.0; light.tint = \"#ff0000\"", 4);
    assert_eq!(red, [sketch::color('.')[0], 0, 0, 255]);
    assert!(
        lit("light.radius = 3.0; light.strength = 3.0", 30)[1] > lit("light.radius = 3.0", 30)[1]
    );
    assert_eq!(lit("light.radius = 3.0; light.strength = 0.0", 4), BLACK);
}

#[test]
fn the_role_shines_by_its_own_three_properties() {
    let settings = "radius = 2.0; tint = \"#00ff00\"; strength = 9.0";
    let setup = Setup {
        role: "light",
        template: "",
        settings,
        ..NIGHT
    };
    let seen = setup.seen(|it| [ground(it, 24), ground(it, 34)]);
    assert_eq!(seen, [[0, sketch::color('.')[1], 0, 255], BLACK]);
}

#[test]
fn a_light_goes_with_its_bearer() {
    let after = |actions: &str| {
        let more = &format!("put switch trigger 1 4 actions='{actions}'");
        Setup {
            settings: "light.radius = 1.5",
            more,
            ..NIGHT
        }
        .seen(|screen| {
            screen.hold(Button::Right, 10).wait(90);
            [6, 54].map(|at| ground(screen, at) != BLACK)
        })
    };
    assert_eq!(after("score 1"), [true, false]);
    assert_eq!(after("move it right 3"), [false, true]);
    assert_eq!(after("remove it"), [false, false]);
    assert_eq!(after("it.light.radius = 0.0"), [false, false]);
}

#[test]
fn lights_and_wind_change_the_picture_and_never_the_state() {
    let plain = Setup {
        template: "behavior = wander; delay = 0.0",
        ..SETUP
    };
    let dressed = Setup {
        air: "ambient = 0.8; wind_strength = 3.0",
        settings: "light.radius = 4.0; wind.sway = rotate",
        ..plain
    };
    let games = [plain, dressed].map(|it| it.game(Way::Plain));
    let [mut plain, mut dressed] = [0, 1].map(|it| Screen::new(&games[it], None));
    for _ in 0..30 {
        assert!(plain.hold(Button::Right, 7).frame() != dressed.hold(Button::Right, 7).frame());
        assert_eq!(
            plain.session.world().fingerprint(),
            dressed.session.world().fingerprint()
        );
    }
}

#[test]
fn a_neighbours_light_shines_across_the_border() {
    let more = r#"--- map east
....
....
....
put lamp light 0 2 radius=2 strength=9 tint=#ffffff
--- maps/all.world
{"maps": [{"fileName": "room.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 128, "y": 0}]}"#;
    let game = Setup { more, ..NIGHT }.game(Way::Plain);
    let lit = Screen::new(&game, None).wait(60).find(|it| it != BLACK);
    let columns: BTreeSet<_> = lit.iter().map(|it| it.0).collect();
    // The two maps are centred together, so their border is at 192.
    assert!(
        columns.contains(&180) && !columns.contains(&160),
        "{columns:?}"
    );
}

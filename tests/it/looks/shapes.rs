//! Rotation, scale, tint, size, lying flat, and sway.

use std::collections::BTreeSet;

use super::ways::{SETUP, Setup, WHITE, on_screen, reel};
use crate::screen::Screen;

/// A white post of 4x16 pixels, from (54, 32) on the map.
const POST: Setup = Setup {
    template: "sprite = \"post\"",
    ..SETUP
};

/// Left, top, width and height.
fn outline(screen: &mut Screen) -> [i32; 4] {
    let (pixels, corner) = (screen.find(|it| it == WHITE), on_screen(0, 0));
    let xs: BTreeSet<_> = pixels.iter().map(|it| it.0 - corner.0).collect();
    let ys: BTreeSet<_> = pixels.iter().map(|it| it.1 - corner.1).collect();
    [
        *xs.first().unwrap(),
        *ys.first().unwrap(),
        xs.len() as i32,
        ys.len() as i32,
    ]
}

#[test]
fn it_turns_about_its_middle_and_grows_from_its_feet() {
    for (settings, expected) in [
        ("rotation = 0.0", [54, 32, 4, 16]),
        ("rotation = 90.0", [48, 38, 16, 4]),
        ("scale = 2.0", [52, 16, 8, 32]),
        ("scale = 0.5", [55, 40, 2, 8]),
        ("size_x = 3; size_y = 2", [70, 48, 4, 16]),
    ] {
        assert_eq!(
            Setup { settings, ..POST }.seen(outline),
            expected,
            "{settings}"
        );
    }
}

#[test]
fn rotation_is_clockwise() {
    let pixels = Setup {
        settings: "rotation = 30.0",
        ..POST
    }
    .seen(|it| it.find(|it| it == WHITE));
    assert!(pixels[0].0 > pixels.last().unwrap().0);
}

#[test]
fn a_tint_multiplies_the_picture() {
    let setup = Setup {
        settings: "tint = \"#ff8000\"",
        ..POST
    };
    assert_eq!(setup.seen(|it| it.count([255, 128, 0, 255])), 64);
}

#[test]
fn what_is_flat_lies_under_one_who_stands_behind_it() {
    let hidden = |settings| {
        let template = "sprite = \"reel\"; animate = never; scale = 2.0";
        let more = "put behind prop 3 1 sprite=post";
        let setup = Setup {
            template,
            settings,
            more,
            ..SETUP
        };
        setup.seen(|it| 32 * 32 - it.count(reel(0)))
    };
    assert_eq!((hidden("flat = false"), hidden("flat = true")), (0, 64));
}

/// Where the post's top and bottom rows begin, and its top, through one gust.
fn sway(air: &str, settings: &str) -> [BTreeSet<i32>; 3] {
    Setup {
        air,
        settings,
        ..POST
    }
    .seen(|screen| {
        let mut seen = <[BTreeSet<i32>; 3]>::default();
        for _ in 0..11 {
            let (pixels, corner) = (screen.wait(12).find(|it| it == WHITE), on_screen(0, 0));
            let bottom = pixels.last().unwrap().1;
            seen[0].insert(pixels[0].0 - corner.0);
            seen[1].insert(pixels.iter().find(|it| it.1 == bottom).unwrap().0 - corner.0);
            seen[2].insert(pixels[0].1 - corner.1);
        }
        seen
    })
}

const BREEZE: &str = "wind_strength = 2.0";
const ALONG: &str = "wind.sway = along";

#[test]
fn sway_needs_wind_a_mode_and_tolerance() {
    let still = [54, 54, 32].map(|it| BTreeSet::from([it]));
    assert_eq!(sway("", ALONG), still);
    assert_eq!(sway(BREEZE, "wind.sway = none"), still);
    assert_eq!(
        sway(BREEZE, "wind.sway = along; wind.tolerance = 0.0"),
        still
    );
    let doubled = sway(
        "wind_strength = 1.0",
        "wind.sway = along; wind.tolerance = 2.0",
    );
    assert_eq!(doubled, sway(BREEZE, ALONG));
}

#[test]
fn along_leans_with_the_wind_from_its_anchor() {
    let [top, feet, _] = sway(BREEZE, ALONG);
    assert!(top.len() > 2 && top.iter().all(|&x| x >= 54), "{top:?}");
    assert_eq!(feet, [54].into());
    let [top, ..] = sway("wind_strength = 2.0; wind_direction = left", ALONG);
    assert!(top.len() > 2 && top.iter().all(|&x| x <= 54), "{top:?}");
}

#[test]
fn what_hangs_from_its_top_is_blown_the_same_way() {
    let [top, feet, _] = sway(BREEZE, "wind.sway = along; wind.anchor = \"0.5 1\"");
    assert_eq!(top, [54].into());
    assert!(feet.len() > 2 && feet.iter().all(|&x| x >= 54), "{feet:?}");
}

#[test]
fn across_wags_to_both_sides_of_the_wind() {
    let [top, ..] = sway(
        "wind_strength = 2.0; wind_direction = down",
        "wind.sway = across",
    );
    assert!(top.first() < Some(&54) && top.last() > Some(&54), "{top:?}");
    let [.., top] = sway(
        "wind_strength = 4.0",
        "wind.sway = across; wind.anchor = \"0 0\"",
    );
    assert!(top.first() < Some(&32), "{top:?}");
}

#[test]
fn rotate_swings_to_both_sides() {
    let [top, ..] = sway(BREEZE, "wind.sway = rotate");
    assert!(top.first() < Some(&53) && top.last() > Some(&55), "{top:?}");
}

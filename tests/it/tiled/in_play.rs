//! Parallax, offsets, tint, blend modes and image layers on the screen.

use super::fixture::*;
use crate::screen::Screen;
use crate::sketch::png;

/// Where the red square is on the screen. From 10 5 the camera is at 8, 0, and from 12 5 at 40, 0.
fn red_from(map: &str, x: u32) -> (i32, i32) {
    let game = Files::new(map).game();
    Screen::new(&game, Some(&format!("a {x} 5")))
        .corner(RED)
        .unwrap()
}

fn sky(attributes: &str) -> String {
    format!(
        r#"<imagelayer offsetx="100" offsety="20" {attributes}><image source="red.png"/></imagelayer>"#
    )
}

#[test]
fn an_offset_layer_scrolls_with_the_map() {
    let map = map(60, 30, "", &sky(""));
    assert_eq!([10, 12].map(|x| red_from(&map, x)), [(92, 20), (60, 20)]);
}

#[test]
fn parallax_is_measured_from_the_middle_of_the_screen_to_the_maps_origin() {
    let json =
        r#"{"type":"imagelayer","offsetx":100,"offsety":20,"parallaxx":0.5,"image":"red.png"}"#;
    let xml = map(60, 30, "", &sky(r#"parallaxx="0.5""#));
    for map in [&xml, &json_map(60, 30, "", json)] {
        assert_eq!([10, 12].map(|x| red_from(map, x)), [(176, 20), (160, 20)]);
    }
    assert_eq!(
        red_from(&with(&xml, r#"parallaxoriginx="168""#), 10),
        (92, 20)
    );
}

#[test]
fn a_groups_parallax_multiplies_its_layers() {
    let group = format!(
        r#"<group parallaxx="0.5" parallaxy="0">{}</group>"#,
        sky(r#"parallaxx="0.5""#)
    );
    let map = map(60, 30, "", &group);
    assert_eq!(
        [10, 12].map(|x| red_from(&map, x)),
        [(218, 110), (210, 110)]
    );
}

#[test]
fn tiles_and_scenery_follow_their_layers_offset_and_parallax() {
    let set = r#"<tileset firstgid="1"><tile id="0"><image source="red.png"/></tile></tileset>"#;
    let tiles = with(&layer("1"), r#"width="1" height="1""#);
    for layer in [tiles, objects(r#"<object gid="1" x="0" y="16"/>"#)] {
        let moved = with(&layer, r#"offsetx="100" offsety="20" parallaxx="0.5""#);
        assert_eq!(red_from(&map(60, 30, set, &moved), 12), (160, 28));
    }
}

#[test]
fn a_repeating_image_fills_the_screen() {
    let game = Files::new(map(60, 30, "", &sky(r#"repeatx="1" parallaxx="0.3""#))).game();
    assert_eq!(Screen::new(&game, Some("a 30 5")).count(RED), 320 * 8);
}

/// A layer of 200, 100, 50 over a background of 100, 150, 250.
fn mixed(attributes: &str) -> [u8; 3] {
    let layer = format!(r#"<imagelayer {attributes}><image source="top.png"/></imagelayer>"#);
    let game = Files::new(with(
        &map(60, 30, "", &layer),
        r##"backgroundcolor="#6496fa""##,
    ))
    .and("maps/top.png", png(1, 1, |_, _| [200, 100, 50, 255]))
    .game();
    let [red, green, blue, _] = Screen::new(&game, Some("a 5 5")).pixel(0, 0);
    [red, green, blue]
}

#[test]
fn tint_multiplies_and_opacity_mixes() {
    assert_eq!(mixed(r##"tintcolor="#ff8000""##), [200, 50, 0]);
    assert_eq!(mixed(r#"opacity="0.2""#), [120, 140, 210]);
    assert_eq!(mixed(r##"tintcolor="#33ffffff""##), [120, 140, 210]);
}

#[test]
fn each_blend_mode_follows_its_formula() {
    for (mode, wanted) in [
        ("normal", [200, 100, 50]),
        ("add", [255, 250, 255]),
        ("multiply", [78, 59, 49]),
        ("screen", [222, 191, 251]),
        ("overlay", [157, 127, 247]),
        ("darken", [100, 100, 50]),
        ("lighten", [200, 150, 250]),
        ("color-dodge", [255, 247, 255]),
        ("color-burn", [57, 0, 230]),
        ("hard-light", [188, 118, 98]),
        ("soft-light", [134, 137, 247]),
        ("difference", [100, 50, 200]),
        ("exclusion", [143, 132, 202]),
    ] {
        let found = mixed(&format!("mode=\"{mode}\""));
        assert!(
            (0..3).all(|at| found[at].abs_diff(wanted[at]) <= 1),
            "{mode}: {found:?}"
        );
    }
}

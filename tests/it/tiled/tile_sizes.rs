//! Games whose tiles are not 16 pixels.

use tilewright::Picture;

use super::fixture::*;
use crate::screen::{BLACK, Screen};

/// A map of one empty cell, which holds the player.
fn frame(tile: i32, statements: &str) -> Picture {
    let game = Files::new(map(1, 1, "", "").replace("\"16\"", &format!("\"{tile}\"")))
        .and("scripts/a.tw", format!("on start {{ {statements} }}"))
        .game();
    Screen::new(&game, None).wait(200).frame().clone()
}

fn shown(frame: &Picture) -> [i32; 4] {
    extent(frame, |pixel| pixel != BLACK)
}

/// Tile sizes, and how many times larger their frame is. 8-pixel tiles are doubled to fit text.
const SCALES: [(i32, i32); 3] = [(8, 1), (32, 2), (48, 3)];

#[test]
fn the_screen_shows_the_same_tiles_at_every_size() {
    for (tile, scale) in SCALES {
        assert_eq!(size(&frame(tile, "")), (320 * scale, 180 * scale));
    }
}

#[test]
fn a_placeholder_takes_the_same_share_of_its_tile() {
    let usual = shown(&frame(16, ""));
    for (tile, scale) in SCALES {
        let found = shown(&frame(tile, ""));
        let is_near = (0..4).all(|at| (found[at] - usual[at] * scale).abs() <= 4 * scale);
        assert!(is_near, "{tile}: {found:?} against {usual:?}");
    }
}

#[test]
fn the_text_box_is_the_same_picture_enlarged() {
    let speech = "remove player; say \"The ferry leaves at dawn, so be ready, and bring the lens with you.\"";
    let usual = frame(16, speech);
    assert!(shown(&usual)[2] > 300);
    for (tile, scale) in SCALES {
        let found = frame(tile, speech);
        let mut all = (0..180 * scale).flat_map(|y| (0..320 * scale).map(move |x| (x, y)));
        assert_eq!(
            all.find(|&(x, y)| found.pixel(x, y) != usual.pixel(x / scale, y / scale)),
            None,
            "{tile}"
        );
    }
}

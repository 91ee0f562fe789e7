//! Aseprite files from another writer: see `aseprite/draw.py`.

use tilewright::{Button, Game};

use super::fixture::*;
use crate::play::load_from;
use crate::screen::{BLACK, Rgba, Screen};
use crate::sketch;

pub const HERO: &[u8] = include_bytes!("aseprite/hero.aseprite");
pub const INDEXED: &[u8] = include_bytes!("aseprite/indexed.aseprite");
const GREEN: Rgba = [0, 255, 0, 255];
const BLUE: Rgba = [0, 0, 255, 255];

fn game(sprite: &[u8], facing: &str) -> Game {
    let mut source = sketch::source(&format!(
        "--- map a\n \nput - player 0 0 sprite=hero facing={facing}"
    ));
    source.insert("sprites/hero.aseprite", sprite);
    load_from(&source)
}

fn column(screen: &mut Screen, x: i32) -> Rgba {
    screen.pixel(152 + x, 90)
}

/// The number of the frame in each tenth of a second.
fn played(facing: &str, tenths: usize) -> Vec<u8> {
    let game = game(HERO, facing);
    let mut screen = Screen::new(&game, None);
    let sample = |_| {
        let number = column(screen.wait(3), 0)[0];
        screen.wait(3);
        number
    };
    (0..tenths).map(sample).collect()
}

#[test]
fn a_tag_plays_each_frame_for_its_time_in_its_direction() {
    assert_eq!(played("down", 8), [0, 1, 1, 2, 2, 2, 0, 1]);
    assert_eq!(played("left", 8), [5, 5, 5, 4, 4, 3, 5, 5]);
    assert_eq!(played("right", 10), [6, 7, 7, 8, 8, 8, 7, 7, 6, 7]);
    assert_eq!(played("up", 6), [11, 10, 9, 10, 11, 10]);
}

#[test]
fn walking_plays_the_walk_tag() {
    let mut source = sketch::source("--- map a\n....\nput - player 0 0 sprite=hero facing=right");
    source.insert("sprites/hero.ase", HERO);
    let game = load_from(&source);
    assert_eq!(
        Screen::new(&game, None)
            .hold(Button::Right, 8)
            .count([10, 77, 77, 255]),
        16
    );
}

#[test]
fn hidden_layers_and_all_in_a_hidden_group_are_left_out() {
    let game = game(HERO, "down");
    let mut screen = Screen::new(&game, None);
    assert_eq!(
        [1, 2, 3].map(|x| column(&mut screen, x)),
        [BLUE, BLUE, GREEN]
    );
}

#[test]
fn a_layers_opacity_and_its_cels_multiply() {
    let game = game(HERO, "down");
    let mut screen = Screen::new(&game, None);
    // On the second frame as on the first.
    for ticks in [0, 9] {
        screen.wait(ticks);
        assert_eq!(
            [4, 5, 6].map(|x| column(&mut screen, x)),
            [[102, 0, 153, 255], [51, 0, 204, 255], [51, 0, 204, 255]]
        );
    }
}

#[test]
fn a_linked_cel_shows_only_on_its_frames_and_a_cel_may_sink_below_others() {
    let game = game(HERO, "down");
    let mut screen = Screen::new(&game, None);
    assert_eq!(
        [3, 9, 12].map(|ticks| column(screen.wait(ticks), 7)),
        [[255; 4], [255; 4], BLUE]
    );
    assert_eq!(column(&mut screen, 8), BLUE);
}

#[test]
fn an_indexed_file_without_tags_loops_all_its_frames() {
    let game = game(INDEXED, "down");
    let mut screen = Screen::new(&game, None);
    assert_eq!(
        [3, 6, 6].map(|ticks| column(screen.wait(ticks), 0)),
        [RED, GREEN, RED]
    );
    assert_eq!(column(&mut screen, 8), BLACK);
}

#[test]
fn a_tilesets_image_may_be_an_aseprite_file() {
    let set = tileset("").replace("sheet.png", "set.aseprite");
    let picture = Files::new(map(1, 1, &set, &layer("1")))
        .and("maps/set.aseprite", INDEXED)
        .picture();
    assert_eq!(
        (picture.pixel(0, 0), painted(&picture)),
        (RED, [0, 0, 8, 16])
    );
}

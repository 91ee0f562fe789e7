//! Free movement. Each sketch here is a game whose own tests are named after the rules.

mod both_ways;
mod crowds;
mod mistakes;
mod seen_and_heard;
mod shaken;
mod shapes;

use std::fs;

use crate::play::{assert_passes, faults, load};

/// The same game, with every map free.
pub fn freed(sketch: &str) -> String {
    match sketch.split_once("--- game.ron\n(") {
        Some((before, after)) => format!("{before}--- game.ron\n(movement: \"free\", {after}"),
        None => {
            let first = sketch
                .split("--- map ")
                .nth(1)
                .unwrap()
                .lines()
                .next()
                .unwrap();
            format!(
                "{sketch}\n--- game.ron\n(movement: \"free\", title: \"Sketch\", start: {first:?})"
            )
        }
    }
}

fn read(path: &str) -> String {
    let path = format!("{}/tests/it/{path}.sketch", env!("CARGO_MANIFEST_DIR"));
    freed(&fs::read_to_string(path).unwrap().replace('\r', ""))
}

macro_rules! topics {
    ($($topic:ident)*) => {$(
        #[test]
        fn $topic() {
            let sketch = read(concat!("free/", stringify!($topic)));
            assert_passes(&load(&sketch), 1);
            assert_eq!(faults(&sketch).0, "", "a sound game draws no warning");
        }
    )*};
}

topics! { bodies character joints navigation vehicles }

//! Free movement. Each sketch here is a game whose own tests are named after the rules.

mod both_ways;
mod crowds;
mod mistakes;
mod seen_and_heard;
mod shaken;
mod shapes;

use crate::play::{assert_sound, read_sketch};
use crate::sketch::freed;

fn read(path: &str) -> String {
    freed(&read_sketch(path))
}

macro_rules! topics {
    ($($topic:ident)*) => {$(
        #[test]
        fn $topic() {
            assert_sound(&read(concat!("free/", stringify!($topic))));
        }
    )*};
}

topics! { bodies character corners joints navigation vehicles }

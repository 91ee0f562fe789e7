//! The rules of play. Each sketch in `rules/` is a game whose own tests are named after them.

use std::fs;

use crate::play::{assert_passes, faults, load};

fn check(topic: &str, seeds: u64) {
    let path = format!(
        "{}/tests/it/rules/{topic}.sketch",
        env!("CARGO_MANIFEST_DIR")
    );
    let sketch = fs::read_to_string(path).unwrap().replace('\r', "");
    assert_passes(&load(&sketch), seeds);
    assert_eq!(faults(&sketch).0, "", "a sound game draws no warning");
}

macro_rules! topics {
    ($($topic:ident: $seeds:literal,)*) => {$(
        #[test]
        fn $topic() {
            check(stringify!($topic), $seeds);
        }
    )*};
}

// With the number of seeds that each is played with.
topics! {
    behaviors: 16,
    combinations: 4,
    entities: 1,
    heights: 1,
    language: 4,
    movement: 1,
    pages: 1,
    party: 1,
    sight: 1,
    solids: 1,
    terrain: 1,
    triggers: 1,
    verbs: 8,
    warps: 1,
}

//! The roles. Each sketch here is a game whose own tests are named after the rules.

mod any_tick;
mod limits;
mod senses;

use std::fs;

use crate::play::{assert_passes, faults, load};

fn read(topic: &str) -> String {
    let root = env!("CARGO_MANIFEST_DIR");
    let path = format!("{root}/tests/it/roles/role_{topic}.sketch");
    fs::read_to_string(path).unwrap().replace('\r', "")
}

macro_rules! topics {
    ($($topic:ident: $seeds:literal,)*) => {$(
        #[test]
        fn $topic() {
            let sketch = read(stringify!($topic));
            assert_passes(&load(&sketch), $seeds);
            assert_eq!(faults(&sketch).0, "", "a sound game draws no warning");
        }
    )*};
}

// With the number of seeds that each is played with.
topics! {
    contacts: 1,
    health: 1,
    platforms: 2,
    rules: 1,
    spawners: 4,
}

//! Combat. Each sketch here is a game whose own tests are named after the rules, on both kinds of map.

mod mistakes;
mod seen;

use crate::play::{assert_sound, read_sketch};
use crate::sketch::freed;

macro_rules! topics {
    ($($topic:ident)*) => {$(
        #[test]
        fn $topic() {
            let sketch = read_sketch(concat!("combat/", stringify!($topic)));
            assert_sound(&sketch);
            assert_sound(&freed(&sketch));
        }
    )*};
}

topics! { health melee shots thrown events mixins supplies }

//! The window's keys, by the names that bindings use.

use macroquad::input::{
    KeyCode, get_char_pressed, get_keys_down, get_keys_pressed, get_keys_released,
};

use crate::base::Key;
use crate::screens::Controls;

fn named(code: KeyCode) -> Option<Key> {
    Key::named(format!("{code:?}").trim_start_matches("Key"))
}

/// Once a frame. A tap that is shorter than a frame is pressed and released, and never down.
pub fn poll(controls: &mut Controls, is_listening: bool) {
    if is_listening {
        get_keys_pressed()
            .into_iter()
            .filter_map(named)
            .for_each(|key| {
                controls.key(key, false);
                controls.key(key, true);
            });
        std::iter::from_fn(get_char_pressed).for_each(|c| controls.character(c));
    }
    get_keys_released()
        .difference(&get_keys_down())
        .copied()
        .filter_map(named)
        .for_each(|key| controls.key(key, false));
}

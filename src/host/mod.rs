//! The disk, the clock, the window and the keyboard.

mod built_in;
mod debugging;
mod disk;
mod folder;
mod keyboard;
mod metronome;
mod window;

pub use built_in::{built_in_game, starter_game};
pub use disk::write_atomically;
pub use folder::Folder;
pub use metronome::Metronome;
pub use window::play;

//! The disk, the clock, the window and the keyboard.

mod built_in;
mod folder;
mod keyboard;
mod metronome;
mod window;

pub use built_in::built_in_game;
pub use folder::Folder;
pub use metronome::Metronome;
pub use window::play;

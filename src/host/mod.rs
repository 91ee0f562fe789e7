//! The disk, the clock, the window and the devices.

mod built_in;
mod debugging;
mod disk;
mod folder;
mod keyboard;
mod metronome;
mod pads;
mod playing;
mod save_folder;
mod speaker;
mod watcher;
mod window;

pub use built_in::{built_in_game, starter_game};
pub use disk::write_atomically;
pub use folder::Folder;
pub use metronome::Metronome;
pub use playing::Play;
pub use save_folder::SaveFolder;
pub use watcher::Watcher;

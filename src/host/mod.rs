//! The disk, the clock, the window and the devices.

mod built_in;
mod debugging;
mod disk;
mod folder;
mod keyboard;
pub mod packing;
mod pads;
mod playing;
mod save_folder;
mod showing;
mod speaker;
mod watcher;
mod window;

pub use built_in::{built_in_game, starter_game};
pub use disk::{Staged, make_parent, write_atomically};
pub use folder::Folder;

pub use playing::{Opening, Play};
pub use save_folder::SaveFolder;
pub use showing::show_tests;
pub use watcher::Watcher;

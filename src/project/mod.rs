//! Writes a game's roles and templates into its `.tiled-project`, so that Tiled shows them as forms.

mod forms;
mod merge;

pub use merge::synced;

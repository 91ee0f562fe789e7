//! Scripts while they run: who runs when, and what their commands do.

mod background;
mod commands;
mod describing;
mod fields;
mod foreground;
mod host;
mod steering;
mod tasks;
mod waits;

pub use commands::duration;
pub use tasks::{Job, Tasks};

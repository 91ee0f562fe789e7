//! Tilewright: a tile-based 2D RPG engine whose games are checked and tested before anyone plays
//! them.
//!
//! A game is a pure function: a [`Game`], a [`Session`] and one tick's [`Input`] give the next
//! state.
#![warn(missing_docs)]

mod audio;
mod base;
mod check;
mod cli;
mod content;
mod driver;
mod host;
mod keeper;
mod project;
mod save;
mod screens;
mod script;
mod view;
mod world;

pub use audio::{Jukebox, Samples};
pub use base::{Button, Buttons, Direction, Faults, Key, TilePos};
pub use cli::main;
pub use content::art::Picture;
pub use content::geometry::Size;
pub use content::{Entry, Game, MemorySource, Source};
pub use driver::{Failure, TestOptions, TestResult};
pub use host::{Folder, Metronome, SaveFolder, Watcher};
pub use keeper::{Keeper, MemoryStorage, Storage};
pub use save::SaveError;
pub use screens::{Carried, Controls, PadEvent, Session};
pub use view::View;
pub use world::{Input, World};

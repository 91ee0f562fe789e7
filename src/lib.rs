//! Tilewright: a tile-based 2D RPG engine whose games are checked and tested before anyone plays
//! them.
//!
//! A game is a pure function: a [`Game`], a [`Session`] and one tick's [`Input`] give the next
//! state.
#![warn(missing_docs)]

mod base;
mod check;
mod cli;
mod content;
mod driver;
mod host;
mod project;
mod screens;
mod script;
mod view;
mod world;

pub use base::{Direction, Faults, TilePos};
pub use cli::main;
pub use content::art::Picture;
pub use content::geometry::Size;
pub use content::{Entry, Game, MemorySource, Source};
pub use driver::{Failure, TestOptions, TestResult};
pub use host::{Folder, Metronome};
pub use screens::Session;
pub use view::View;
pub use world::{Button, Buttons, Input, World};

//! Tilewright: a tile-based 2D RPG engine whose games are checked and tested before anyone plays
//! them.
//!
//! A game is a pure function: a [`Game`], a [`Session`] and one tick's [`Input`] give the next
//! state.
#![warn(missing_docs)]
// The web player has no use for the authors' tools.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod audio;
mod base;
mod check;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod content;
mod driver;
#[cfg(not(target_family = "wasm"))]
mod host;
mod keeper;
mod package;
mod playback;
mod project;
mod save;
mod screens;
mod script;
mod view;
#[cfg(target_family = "wasm")]
mod web;
mod world;

pub use audio::{Jukebox, Samples};
pub use base::{Button, Buttons, Direction, Faults, Key, TilePos};
#[cfg(not(target_family = "wasm"))]
pub use cli::main;
pub use content::art::Picture;
pub use content::geometry::Size;
pub use content::{Entry, Game, MemorySource, Source};
pub use driver::{Failure, TestOptions, TestResult};
#[cfg(not(target_family = "wasm"))]
pub use host::{Folder, SaveFolder, Watcher};
pub use keeper::{Keeper, MemoryStorage, Storage};
pub use package::PackageError;
pub use playback::Metronome;
pub use save::SaveError;
pub use screens::{Carried, Controls, PadEvent, Session};
pub use view::View;
pub use world::{Input, World};

//! Tilewright: a tile-based 2D RPG engine whose games are checked and tested before anyone plays
//! them.
//!
//! Load a [`Game`], and drive it with the verbs that its tests use:
//!
//! ```
//! use tilewright::{Folder, Game};
//!
//! let (game, faults) = Game::load(&Folder::new("."));
//! let game = game.ok_or_else(|| faults.to_string())?;
//!
//! let mut play = game.play(0);
//! play.start()?.go_to(5, 10)?;
//! assert!(play.said().any(|line| line.contains("has gone dark")));
//! play.go("house_door")?.talk("keepers_chest")?.expect("lens_broken")?;
//! assert_eq!(play.value("game.map")?, r#""house""#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Or run the tests that it has:
//!
//! ```
//! use std::sync::Arc;
//! use tilewright::{Folder, Game, Snapshots, TestOptions};
//!
//! let folder = Folder::new(".");
//! let game = Game::load(&folder).0.ok_or("the game has errors")?;
//! let options = TestOptions { snapshots: Snapshots::Compare(Arc::new(folder)), ..TestOptions::default() };
//! for result in game.test(&options) {
//!     assert!(result.failure.is_none(), "{} failed", result.name);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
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
#[cfg(not(target_family = "wasm"))]
mod prove;
mod save;
mod screens;
mod script;
mod view;
#[cfg(target_family = "wasm")]
mod web;
mod world;

pub use base::{Button, Direction, Faults};
pub use content::art::Picture;
pub use content::geometry::Size;
pub use content::{Entry, Game, MemorySource, Source};
pub use driver::{Failure, Playthrough, Snapshots, TestOptions, TestResult};
#[cfg(not(target_family = "wasm"))]
pub use host::Folder;
pub use package::PackageError;
#[cfg(not(target_family = "wasm"))]
pub use prove::{Proof, ProofOptions, Trap, Verdict};

/// For the `tilewright` program, and the engine's own tests and benchmarks. It changes freely.
#[doc(hidden)]
pub mod internal {
    pub use crate::audio::{Jukebox, Samples};
    pub use crate::base::{Buttons, Key, TilePos};
    #[cfg(not(target_family = "wasm"))]
    pub use crate::cli::main;
    #[cfg(not(target_family = "wasm"))]
    pub use crate::host::{SaveFolder, Watcher};
    pub use crate::keeper::{Keeper, MemoryStorage, Storage};
    pub use crate::playback::{Metronome, Playback};
    pub use crate::save::SaveError;
    pub use crate::screens::{Carried, Controls, PadEvent, Session};
    pub use crate::view::View;
    pub use crate::world::{Input, World};
}

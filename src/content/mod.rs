//! Files to an immutable [`Game`]: links names and collects faults.

pub mod art;
mod atmosphere;
pub mod bodies;
pub mod entities;
mod files;
mod game;
pub mod geometry;
pub mod ground;
mod inventory;
pub mod lang;
mod load;
mod manifest;
mod map;
mod modes;
mod neighbours;
mod scenery;
mod scripts;
pub mod sounds;
mod source;
pub mod tiled;
mod watches;

pub use atmosphere::Atmosphere;
pub use files::{Files, Reference};
pub use game::{Game, Rules, Test};
pub use load::Loaded;
pub use manifest::Noise;
pub use map::Map;
pub use modes::{Contest, Meaning, Stake};
pub use neighbours::Neighbour;
pub use source::{Entry, MemorySource, Source, split_name};
pub use watches::Signal;

pub const LARGEST_FILE: u64 = 256 << 20;

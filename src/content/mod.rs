//! Files to an immutable [`Game`]: links names and collects faults.

pub mod art;
pub mod entities;
mod files;
mod game;
pub mod geometry;
pub mod ground;
mod load;
mod manifest;
mod map;
mod scenery;
mod source;
pub mod tiled;
mod watches;

pub use game::{Game, Test};
pub use map::Map;
pub use source::{Entry, MemorySource, Source};
pub use watches::Signal;

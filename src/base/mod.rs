//! The words that every other module uses: places on the grid, time, ids, text and faults.

mod fault;
mod faults;
mod grid;
mod ids;
mod sources;
mod text;
mod time;

pub use fault::{Fault, Problem, Severity};
pub use faults::Faults;
pub use grid::{Area, Direction, Height, Stance, TilePos};
pub use ids::*;
pub use sources::{SourceFile, Sources, Span};
pub use text::Text;
pub use time::{TICKS_PER_SECOND, Ticks};

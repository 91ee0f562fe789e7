//! The words that every other module uses: places on the grid, time, ids, text and faults.

mod buttons;
mod colour;
mod fault;
mod faults;
mod grid;
mod ids;
mod marks;
mod sources;
mod text;
mod time;

pub use buttons::{Bindings, Button, Buttons, Key, rebind, usual_bindings};
pub use colour::Rgb;
pub use fault::{Fault, Problem, Severity};
pub use faults::Faults;
pub use grid::{Area, Direction, Height, Stance, TilePos};
pub use ids::*;
pub use marks::{Manner, Marked, Pace};
pub use sources::{SourceFile, Sources, Span};
pub use text::{Text, worded};
pub use time::{TICKS_PER_SECOND, Ticks};

/// For state with floats in it, which have no `Hash` of their own. `Debug` spells each in full.
macro_rules! hashed_as_spelt {
    ($($name:ty),*) => {$(
        impl std::hash::Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                format!("{self:?}").hash(state);
            }
        }
    )*};
}
pub(crate) use hashed_as_spelt;

//! What the tiles of a map mean to a walker.

mod cell;
mod grid;
mod shaped;
mod strata;

pub use cell::{
    Cell, Surface, TILE_CLASS, TILE_PROPERTIES, Terrain, WarpStyle, checked_height, misspelt,
};
pub use grid::{Ground, Survey};
pub use strata::{LayerRules, Strata, is_collision};

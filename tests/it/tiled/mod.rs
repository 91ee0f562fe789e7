//! Whatever Tiled opens loads, and means what Tiled shows.

mod aseprite;
mod damage;
mod faults;
pub mod fixture;
mod formats;
mod in_play;
mod inheritance;
mod layers;
mod lone_maps;
mod tile_objects;
mod tile_sizes;
mod tilesets;
mod worlds;

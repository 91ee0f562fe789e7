//! Tiled's files to a [`Layout`]: a map as Tiled shows it, with no rule of the game in it yet.
//!
//! Every file is first read into [`Element`]s, which know their lines. Those are checked, mended
//! and written out as plain TMX for the `tiled` crate, which accepts far less than Tiled does.

mod element;
mod images;
mod json;
mod layer_data;
mod layers;
mod layout;
mod objects;
pub mod project;
mod reader;
mod tileset;
mod tmx;
pub mod worlds;
mod xml;

pub use element::{Attribute, Property, PropertyValue};
pub use layout::{Blend, Content, Head, Layer, Layout, Look, Object, Stamp, Tile, TileGrid};
pub use project::Project;
pub use reader::{MAP_EXTENSIONS, Reader, is_map};

//! Pictures, animations and sprites.

mod animation;
mod aseprite;
mod picture;
mod placeholders;
mod sprites;

pub use animation::{Animation, Cover, Cutout};
pub use picture::{Color, Picture};
pub use placeholders::Placeholders;
pub use sprites::{Sprite, Sprites};

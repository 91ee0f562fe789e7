//! Pictures, animations and sprites.

mod animation;
mod aseprite;
mod emblems;
mod font;
mod picture;
mod pixel_font;
mod placeholders;
mod skin;
mod sprites;

pub use animation::{Animation, Cover, Cutout};
pub use font::Font;
pub use picture::{Color, Picture};
pub use pixel_font::Bitmap;
pub use placeholders::Placeholders;
pub use skin::Skin;
pub use sprites::{Sprite, Sprites};

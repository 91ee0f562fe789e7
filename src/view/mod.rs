//! A game and its state to pixels, on the CPU. The window, tests and pictures all draw here.

mod actors;
mod blending;
mod bodies;
mod boxes;
mod camera;
mod canvas;
mod caption;
mod card;
mod combat;
mod effects;
mod frame;
mod hud;
mod icon;
mod layers;
mod lights;
mod lists;
mod menus;
mod overlay;
mod particles;
mod pen;
mod poses;
mod prompts;
mod scoreboard;
mod status;
mod transitions;
mod weather;
mod whole;

pub use caption::caption;
pub use frame::View;
pub use icon::icon;

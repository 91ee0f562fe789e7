//! A game and its state to pixels, on the CPU. The window, tests and pictures all draw here.

mod actors;
mod blending;
mod boxes;
mod camera;
mod canvas;
mod frame;
mod layers;
mod overlay;
mod pen;
mod transitions;
mod whole;

pub use frame::View;

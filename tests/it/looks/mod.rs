//! Page properties, lights and wind.

mod animation;
mod conduct;
mod files;
mod gallery;
mod lights;
mod shapes;
mod ways;

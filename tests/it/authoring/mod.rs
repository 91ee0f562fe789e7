//! The tools that an author works with.

mod check;
mod debugging;
mod new;
mod saved_files;
mod sync;
mod tutorial;
pub mod workshop;
mod worlds;

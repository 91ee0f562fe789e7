//! Sound, heard by pulling the mixer's samples with no device.

mod actions;
mod damage;
pub mod ear;
mod formats;
mod music;

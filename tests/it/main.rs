//! The engine's tests. Each goes through what its users have: files, the command and the library.

mod built_in;
mod play;
mod sketch;

//! The engine's tests. Each goes through what its users have: files, the command and the library.

mod authoring;
mod bad_files;
mod bad_scripts;
mod built_in;
mod command_line;
mod corners;
mod failing_tests;
mod languages;
mod looks;
mod menus;
mod packages;
mod pictures;
mod play;
mod properties;
mod roles;
mod rules;
mod saves;
mod screen;
mod script_errors;
mod sketch;
mod sound;
mod stage;
mod text_box;
mod tiled;
mod timing;
mod tools;

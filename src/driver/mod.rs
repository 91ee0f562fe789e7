//! Plays a game through its buttons, as a test's verbs tell it to.

mod console;
mod host;
mod menus;
mod planning;
mod play;
mod report;
mod suite;
mod verbs;
mod walking;

pub use report::Failure;
pub use suite::{TestOptions, TestResult};

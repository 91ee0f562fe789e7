//! Plays a game through its buttons, as a test's verbs tell it to.

mod console;
mod coverage;
mod film;
mod host;
mod menus;
mod planning;
mod play;
mod playthrough;
mod raw;
mod recording;
mod report;
mod snapshots;
mod suite;
mod verbs;
mod walking;

pub use coverage::Coverage;
pub use playthrough::Playthrough;
pub use recording::{CUT_SHORT, HEADING};
pub use report::Failure;
pub use snapshots::Snapshots;
pub use suite::{TestOptions, TestResult};

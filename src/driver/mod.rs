//! Plays a game through its buttons, as a test's verbs tell it to.

mod console;
mod coverage;
mod fighting;
mod film;
mod host;
mod menus;
mod planning;
mod play;
mod playthrough;
mod raw;
mod recording;
mod rehearsal;
mod report;
mod snapshots;
mod striding;
mod suite;
mod verbs;
mod walking;

pub use coverage::Coverage;
pub use play::VERB_LIMIT;
pub use playthrough::Playthrough;
pub use recording::{CUT_SHORT, HEADING, expectations, facts};
pub use rehearsal::{Line, Mishap, Rehearsal};
pub use report::Failure;
pub use snapshots::Snapshots;
pub use suite::{TestOptions, TestResult};

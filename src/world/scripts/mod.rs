//! Scripts while they run: who runs when, and what their commands do.

mod background;
mod commands;
mod describing;
mod fields;
mod foreground;
mod host;
mod particles;
mod reactions;
mod shop;
mod staging;
mod steering;
mod tasks;
mod waits;

pub use commands::duration;
pub use fields::misfit;
pub use tasks::{Job, Tasks};

pub mod state {
    pub use super::reactions::MOST_REACTIONS;
    pub use super::shop::Shop;
    pub use super::steering::{Course, Plan};
    pub use super::tasks::{Hold, Holds, Job, Owner, Parallel, Progress, Task};
    pub use super::waits::{Countdown, Wait};
}

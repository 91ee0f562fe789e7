//! Game time.

use serde::{Deserialize, Serialize};

/// The world advances this many times a second, on every display.
pub const TICKS_PER_SECOND: u64 = 60;

/// A number of ticks: a duration, or a time since the game began.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Ticks(pub u64);

impl Ticks {
    pub const SECOND: Self = Self(TICKS_PER_SECOND);

    /// The nearest whole tick; any positive time lasts at least one.
    pub fn from_seconds(seconds: f64) -> Self {
        let ticks = (seconds * TICKS_PER_SECOND as f64).round() as u32;
        Self(u64::from(ticks).max(u64::from(seconds > 0.0)))
    }

    pub fn seconds(self) -> f64 {
        self.0 as f64 / TICKS_PER_SECOND as f64
    }

    pub fn millis(self) -> u64 {
        self.0 * 1000 / TICKS_PER_SECOND
    }
}

impl std::ops::Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl std::ops::Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

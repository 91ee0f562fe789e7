//! Turns a display's frames into the world's ticks.

use crate::base::TICKS_PER_SECOND;

/// After a stall, the game skips ahead by at most this many ticks.
const MOST_TICKS_A_FRAME: f64 = 15.0;

/// Keeps a game at sixty ticks a second, whatever the refresh rate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Metronome {
    owed: f64,
}

impl Metronome {
    /// How many ticks to run for a frame that took this long.
    pub fn ticks(&mut self, seconds: f64) -> u32 {
        let frame = (seconds * TICKS_PER_SECOND as f64).clamp(0.0, MOST_TICKS_A_FRAME);
        self.owed += frame;
        // On a display near 60 Hz, jitter must not turn one tick a frame into none and then two.
        let steady = frame.round();
        let ticks = if steady >= 1.0 && (self.owed - steady).abs() < 0.75 {
            steady
        } else {
            self.owed.floor().max(0.0)
        };
        self.owed -= ticks;
        ticks as u32
    }
}

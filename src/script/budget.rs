//! Ends a script that never waits.

use crate::base::Problem;

const MOST_STEPS: i64 = 10_000_000;

/// The work that scripts may still do before they have to wait.
#[derive(Debug)]
pub struct Budget {
    pub(super) steps: i64,
    pub(super) branches: u32,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            steps: MOST_STEPS,
            branches: 0,
        }
    }
}

impl Budget {
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Problem> {
        self.steps -= steps as i64;
        if self.steps < 0 {
            Err(Self::exhausted())
        } else {
            Ok(())
        }
    }

    #[cold]
    fn exhausted() -> Problem {
        Problem::new("the script ran 10 million steps without a wait")
            .help("a loop that watches for something needs a `wait` in it")
    }
}

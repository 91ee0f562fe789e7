//! Randomness. Scripts have a stream of their own, which wanderers do not disturb and tests can steer.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::base::Problem;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chance {
    behaviors: Pcg32,
    scripts: Pcg32,
    /// What the next calls of `random` give.
    pub rolls: VecDeque<i64>,
    /// Each call of `random`, while a search is listening.
    #[serde(skip)]
    pub draws: Option<Vec<Draw>>,
}

/// One call of `random`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub low: i64,
    pub high: i64,
    pub result: i64,
}

impl Chance {
    pub fn new(seed: u64) -> Self {
        let mut seeds = Pcg32::seed_from_u64(seed);
        Self {
            behaviors: Pcg32::from_rng(&mut seeds),
            scripts: Pcg32::from_rng(&mut seeds),
            rolls: VecDeque::new(),
            draws: None,
        }
    }

    /// For behaviours: from 0 to `count - 1`.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.behaviors.next_u32()) * u64::from(count)) >> 32) as u32
    }

    /// For scripts: both ends are included.
    pub fn between(&mut self, low: i64, high: i64) -> Result<i64, Problem> {
        if low > high {
            return Err(Problem::new(format!(
                "random({low}, {high}) has nothing to pick from"
            )));
        }
        let result = match self.rolls.pop_front() {
            Some(roll) if (low..=high).contains(&roll) => roll,
            Some(roll) => {
                return Err(Problem::new(format!(
                    "the test rolled {roll}, which random({low}, {high}) cannot give"
                )));
            }
            None => {
                let count = u128::from(high.abs_diff(low)) + 1;
                low.wrapping_add(((u128::from(self.scripts.next_u64()) * count) >> 64) as i64)
            }
        };
        if let Some(draws) = &mut self.draws {
            draws.push(Draw { low, high, result });
        }
        Ok(result)
    }
}

impl Hash for Chance {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // A generator keeps its state private, but shows it in what it gives next.
        [&self.behaviors, &self.scripts]
            .map(|stream| stream.clone().next_u64())
            .hash(state);
        self.rolls.hash(state);
    }
}

//! Runs a game's tests, side by side.

use std::ops::Range;

use rayon::prelude::*;

use super::play::{Driver, Halt};
use super::report::Failure;
use crate::base::Fault;
use crate::content::{Game, Test};
use crate::script::{Budget, Fiber};

/// Which tests to run, and how.
#[derive(Clone, Debug)]
pub struct TestOptions {
    /// Only the tests whose names hold this.
    pub filter: String,
    /// Each test has to pass with every one of these.
    pub seeds: Range<u64>,
}

impl Default for TestOptions {
    fn default() -> Self {
        Self {
            filter: String::new(),
            seeds: 0..1,
        }
    }
}

/// How one test went.
#[derive(Debug)]
pub struct TestResult {
    /// As it is written after `test`.
    pub name: String,
    /// `file:line`
    pub place: String,
    /// `None` if it passed.
    pub failure: Option<Failure>,
}

impl Game {
    /// Runs the tests on all cores. The results are in order of file and line.
    pub fn test(&self, options: &TestOptions) -> Vec<TestResult> {
        let chosen = self
            .tests
            .par_iter()
            .filter(|test| test.name.contains(&options.filter));
        let result = |test: &Test| TestResult {
            name: test.name.clone(),
            place: self.sources.place(self.program[test.chunk].span),
            failure: options
                .seeds
                .clone()
                .into_par_iter()
                .find_map_first(|seed| self.run(test, seed)),
        };
        chosen.map(result).collect()
    }

    fn run(&self, test: &Test, seed: u64) -> Option<Failure> {
        let span = self.program[test.chunk].span;
        let (mut driver, mut fiber) = (Driver::new(self, seed, span), Fiber::new(None));
        fiber.call(&self.program, test.chunk, &[]);
        let ran = fiber.resume(&self.program, &mut driver, &mut Budget::default(), span);
        let fault = match (ran, driver.read_news()) {
            (Err(fault), _) => fault,
            (_, Err(Halt::ScriptError(fault))) => *fault,
            _ if !driver.started => {
                Fault::error(span, "this test never starts the game").help("write `start` in it")
            }
            _ => return None,
        };
        Some(driver.failure(&fault, seed))
    }
}

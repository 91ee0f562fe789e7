//! Runs a game's tests, side by side.

use std::ops::Range;

use rayon::prelude::*;

use super::coverage::add_visits;
use super::play::{Driver, Halt, Onlooker};
use super::report::Failure;
use super::snapshots::{Shot, Snapshots};
use crate::base::Fault;
use crate::content::{Game, Test};
use crate::screens::{Session, Settings};
use crate::script::{Budget, Fiber};
use crate::world::Visits;

/// Which tests to run, and how.
#[derive(Clone)]
pub struct TestOptions {
    /// Only the tests whose names hold this.
    pub filter: String,
    /// Each test has to pass with every one of these.
    pub seeds: Range<u64>,
    /// What `snapshot` does. Other seeds than 0 give other pictures, so they pass over it.
    pub snapshots: Snapshots,
    /// The code of a translation to show. Snapshots are then `NAME.CODE.png`.
    pub language: Option<String>,
}

impl Default for TestOptions {
    fn default() -> Self {
        Self {
            filter: String::new(),
            seeds: 0..1,
            snapshots: Snapshots::default(),
            language: None,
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
    pub(crate) shots: Vec<Shot>,
    pub(crate) visits: Visits,
}

impl Game {
    /// Runs the tests on all cores. The results are in order of file and line.
    pub fn test(&self, options: &TestOptions) -> Vec<TestResult> {
        self.chosen(options)
            .par_iter()
            .map(|test| self.result_of(test, options))
            .collect()
    }

    pub(crate) fn chosen(&self, options: &TestOptions) -> Vec<&Test> {
        self.tests
            .iter()
            .filter(|test| test.name.contains(&options.filter))
            .collect()
    }

    pub(crate) fn result_of(&self, test: &Test, options: &TestOptions) -> TestResult {
        let mut result = TestResult {
            name: test.name.clone(),
            place: self.sources.place(test.span),
            failure: None,
            shots: Vec::new(),
            visits: Visits::default(),
        };
        // In batches, so that a failure ends the run and the result does not hang on the cores.

        for first in options.seeds.clone().step_by(64) {
            let run = |seed| {
                let (driver, failure) = self.run_test(test, seed, options, None);
                (driver.shots, driver.visits, failure)
            };
            let batch: Vec<_> = (first..options.seeds.end.min(first.saturating_add(64)))
                .into_par_iter()
                .map(run)
                .collect();
            for (shots, visits, failure) in batch {
                result.shots.extend(shots);
                add_visits(&mut result.visits, &visits);
                if failure.is_some() {
                    return TestResult { failure, ..result };
                }
            }
        }
        result
    }

    /// Where a test leaves the game, if it started it, and why if it stopped early.
    #[doc(hidden)]
    pub fn after_test(&self, name: &str) -> Option<(Option<Session<'_>>, Option<Failure>)> {
        let options = TestOptions {
            filter: name.to_owned(),
            snapshots: Snapshots::Skip,
            ..TestOptions::default()
        };
        let chosen = self.chosen(&options);
        let test = chosen
            .iter()
            .find(|test| test.name == name)
            .or(chosen.first().filter(|_| chosen.len() == 1))?;
        let (driver, failure) = self.run_test(test, 0, &options, None);
        Some((driver.started.then_some(driver.session), failure))
    }

    pub(super) fn run_test<'g>(
        &'g self,
        test: &Test,
        seed: u64,
        options: &TestOptions,
        onlooker: Option<Onlooker<'g>>,
    ) -> (Driver<'g>, Option<Failure>) {
        let span = self.program[test.chunk].span;
        let (mut driver, mut fiber) = (Driver::new(self, seed, span), Fiber::new(None));
        (driver.onlooker, driver.snapshots) = (
            onlooker,
            if seed == 0 {
                options.snapshots.clone()
            } else {
                Snapshots::Skip
            },
        );
        if let Some(code) = &options.language {
            driver.has_language = true;
            driver.session.apply_settings(Settings {
                language: Some(code.as_str().into()),
                ..Settings::default()
            });
        }
        fiber.call(&self.program, test.chunk, &[]);
        let ran = fiber.resume(&self.program, &mut driver, &mut Budget::default(), span);
        let fault = match (ran, driver.read_news()) {
            (Err(fault), _) => Some(fault),
            (_, Err(Halt::ScriptError(fault))) => Some(*fault),
            _ if !driver.started => Some(
                Fault::error(span, "this test never starts the game").help("write `start` in it"),
            ),
            _ => None,
        };
        driver.show();
        let failure = fault.map(|fault| driver.failure(&fault, seed));
        (driver, failure)
    }
}

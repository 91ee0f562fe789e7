//! Loading sketches and running the tests in them.

use tilewright::{Game, Source, TestOptions};

use crate::sketch;

pub fn load_from(source: &dyn Source) -> Game {
    let (game, faults) = Game::load(source);
    game.unwrap_or_else(|| panic!("{faults}"))
}

pub fn load(sketch: &str) -> Game {
    load_from(&sketch::source(sketch))
}

/// What loading says, with the number of errors.
pub fn faults(sketch: &str) -> (String, usize) {
    let (_, faults) = Game::load(&sketch::source(sketch));
    (faults.to_string(), faults.errors())
}

/// Every test of the game has to pass, with each of the seeds below `seeds`.
pub fn assert_passes(game: &Game, seeds: u64) {
    let results = game.test(&TestOptions {
        seeds: 0..seeds,
        ..TestOptions::default()
    });
    assert!(!results.is_empty(), "this game has no test");
    let failures = results.iter().filter_map(|result| {
        let failure = result.failure.as_ref()?;
        Some(format!(
            "{}, with seed {}\n{}\n",
            result.name, failure.seed, failure.report
        ))
    });
    let report: String = failures.collect();
    assert!(report.is_empty(), "{report}");
}

/// Its tests pass, and it draws no warning.
pub fn assert_sound(sketch: &str) {
    assert_passes(&load(sketch), 1);
    assert_eq!(faults(sketch).0, "");
}

/// From the tests' own folder.
pub fn read_sketch(name: &str) -> String {
    let path = format!("{}/tests/it/{name}.sketch", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().replace('\r', "")
}

/// The report of a sketch's one test, which has to fail.
pub fn failure(sketch: &str) -> String {
    let mut results = load(sketch).test(&TestOptions::default());
    assert_eq!(results.len(), 1);
    results
        .remove(0)
        .failure
        .expect("the test should fail")
        .report
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    parts
        .iter()
        .for_each(|part| assert!(text.contains(part), "`{part}` is not in:\n{text}"));
}

//! `cargo fuzz run --fuzz-dir .fuzz TARGET`. The targets are the tests' own, so an input that has
//! failed becomes a test by being put in `tests/it/fuzzed/TARGET`.
//!
//! The folder is hidden so that `cargo install --git` finds only one package.

#[allow(dead_code)]
#[path = "../tests/it/sketch.rs"]
mod sketch;
#[path = "../tests/it/fuzzed/targets.rs"]
pub mod targets;

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/it");

pub fn sow(name: &str) {
    let corpus = format!("{}/corpus/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in targets::seeds(name).into_iter().enumerate() {
        std::fs::write(format!("{corpus}/seed-{number}"), seed).unwrap();
    }
}

#[macro_export]
macro_rules! target {
    ($name:literal) => {
        libfuzzer_sys::fuzz_target!(init: $crate::sow($name), |input: &[u8]| $crate::targets::run($name, input));
    };
}

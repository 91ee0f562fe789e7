//! The fuzzer's targets, on their seeds and on each input that has ever broken one.

mod targets;

use std::fs;

use crate::sketch;

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it");

#[test]
fn no_input_of_the_fuzzers_panics() {
    for target in ["scripts", "maps", "saves", "packages"] {
        let kept = fs::read_dir(format!("{TESTS}/fuzzed/{target}"))
            .into_iter()
            .flatten();
        let seeds = targets::seeds(target);
        assert!(!seeds.is_empty(), "{target}");
        for input in kept
            .map(|it| fs::read(it.unwrap().path()).unwrap())
            .chain(seeds)
        {
            targets::run(target, &input);
        }
    }
}

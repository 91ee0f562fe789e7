//! The game at the root of the repository.

use tilewright::{Folder, Game, ProofOptions, Verdict};

use crate::play::{assert_passes, load_from};

#[test]
fn the_built_in_game_has_no_fault_and_passes_its_tests() {
    let (game, faults) = Game::load(&Folder::new(env!("CARGO_MANIFEST_DIR")));
    assert_eq!(faults.to_string(), "");
    assert_passes(&game.unwrap(), 5);
}

#[test]
fn the_built_in_game_is_proved_with_no_assumption() {
    let mut game = load_from(&Folder::new(env!("CARGO_MANIFEST_DIR")));
    let proof = game.prove(&ProofOptions::default()).unwrap();
    assert_eq!(
        (proof.verdict, proof.assumptions.len()),
        (Verdict::Proved, 0),
        "{proof:#?}"
    );
}

#[test]
fn the_readmes_example_is_from_the_built_in_game() {
    let source = [
        include_str!("../../scripts/harbor.tw"),
        include_str!("../../tests/cutscenes.tw"),
    ]
    .concat();
    let example = include_str!("../../README.md")
        .split_once("look like this:")
        .unwrap()
        .1
        .split("```")
        .nth(1)
        .unwrap();
    let mut lines = source.lines().map(str::trim);
    for line in example
        .lines()
        .map(str::trim)
        .filter(|it| !matches!(*it, "" | "# ..."))
    {
        assert!(lines.any(|it| it == line), "{line}");
    }
}

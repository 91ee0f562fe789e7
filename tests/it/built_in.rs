//! The game at the root of the repository.

use tilewright::{Folder, Game};

use crate::play::assert_passes;

#[test]
fn the_built_in_game_has_no_fault_and_passes_its_tests() {
    let (game, faults) = Game::load(&Folder::new(env!("CARGO_MANIFEST_DIR")));
    assert_eq!(faults.to_string(), "");
    assert_passes(&game.unwrap(), 5);
}

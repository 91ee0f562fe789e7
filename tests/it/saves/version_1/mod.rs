//! Every later build has to open this save, which was made in the middle of a cutscene.
//!
//! If this fails, the format or the digest of code has changed. Write a migration, and leave the
//! save as it is.

use tilewright::Button::{A, B};

use super::*;
use crate::play::load;

const GAME: &str = include_str!("game.sketch");
const SAVE: &[u8] = include_bytes!("save.ron");

#[test]
fn it_opens_in_its_cutscene_and_plays_on() {
    let game = load(GAME);
    let mut session = Session::load(&game, SAVE).unwrap();
    assert_eq!(shown(&session), "Tea, Zoë -7?\nNo\n> Yes");
    let mut heard = Vec::new();
    for button in [A, B, A, A, A] {
        press(&mut session, button);
        wait(&mut session, 240);
        heard.push(
            session
                .text_on_screen()
                .first()
                .cloned()
                .unwrap_or_default(),
        );
    }
    assert_eq!(
        heard,
        [
            "What would you like?",
            "Sugar?",
            "8 126 1 0.1 Zoë -7 left 1 5 true 1",
            "Hear ye",
            ""
        ]
    );
    assert_eq!(
        (session.world().map(), tile(&session, "player")),
        ("hall", (2, 0))
    );
}

#[test]
fn it_opens_before_its_cutscene_once_that_is_edited() {
    let game = load(&edited(GAME, &[("Tea, {word}?", "Coffee, {calls}?")]));
    let mut session = Session::load(&game, SAVE).unwrap();
    wait(&mut session, 60);
    assert_eq!(shown(&session), "Coffee, 1?\n> No\nYes");
}

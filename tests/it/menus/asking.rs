//! `ask`, on the grid of letters and on the keyboard.

use tilewright::Button::{A, B, Down, Left, Right, Up};

use super::MARKET;
use super::player::Player;
use crate::play::load;

#[test]
fn a_pad_spells_erases_and_ends_a_name() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.use_item("Pen").presses(&[Right, A, Down, A, A]);
    player.sees(&["> BOO"]).presses(&[B, Left, Left, A]);
    player.sees(&["> BOZ"]).presses(&[Up, Up, Left, A]);
    player.sees(&["> BO"]).presses(&[Right, A]).read();
    player.sees(&["Hello, BO."]);
}

#[test]
fn a_pad_gives_a_number() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.use_item("Dice").presses(&[Left, A, A, Down, A]);
    // A sign alone is no number.
    player.sees(&["> -"]).presses(&[Up, A, Down, A]);
    player.read().sees(&["Twice is -18."]);
}

#[test]
fn an_empty_answer_keeps_the_value() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.use_item("Pen").presses(&[Up, Right, A]).read();
    player.sees(&["Hello, Ash."]);
}

#[test]
fn keys_that_are_buttons_type_their_letters() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.use_item("Pen").write("Zax Wesé!").key("Backspace");
    player.key("Enter").read().sees(&["Hello, Zax Wesé."]);
    player
        .key("Z")
        .use_item("Dice")
        .write("2x-1")
        .key("KpEnter");
    player.read().sees(&["Twice is 42."]);
}

#[test]
fn enter_and_backspace_work_whatever_they_are_bound_to() {
    let keys = r#"keys: { "start": ["Enter"], "a": ["Backspace"] }, start:"#;
    let game = load(&MARKET.replace("start:", keys));
    let mut player = Player::in_game(&game);
    player.use_item("Pen").write("Bob").key("Backspace");
    player.key("Enter").read().sees(&["Hello, Bo."]);
}

#[test]
fn an_answer_has_a_longest_length() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.use_item("Pen").write(&"я".repeat(50));
    player.sees(&[&"я".repeat(32)]).key("Enter").read().press(A);
    player.use_item("Dice").write(&"1".repeat(50)).key("Enter");
    player.read().sees(&["Twice is 222222222222222222."]);
}

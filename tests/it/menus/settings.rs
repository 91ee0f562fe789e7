//! Settings and key bindings, and that they are kept.

use tilewright::Button::{A, B, Left, Right, Start};
use tilewright::internal::Storage;

use super::MARKET;
use super::player::Player;
use crate::play::load;

#[test]
fn every_setting_holds_after_a_restart() {
    let game = load(&format!(
        "{MARKET}--- lang/de.po\nmsgid \"Music\"\nmsgstr \"Musik\""
    ));
    let mut player = Player::at_title(&game);
    player.pick("Settings").presses(&[Right; 5]);
    player.point("Sounds").presses(&[Left; 3]);
    player.point("Text speed").presses(&[Right, Right]);
    player.point("Window scale").press(Left);
    player.pick("Full screen").pick("Language");
    player.restart().pick("Settings").sees(&[
        "Musik 10",
        "Sounds 5",
        "Text speed Instant",
        "Window scale 8x",
        "Full screen On",
        "Language Deutsch",
    ]);
    player.press(B).pick("New game").press(Start).pick("Items");
    player.pick("Pen").wait(2).sees(&["Your name?", "> "]);
}

#[test]
fn a_changed_key_holds_after_a_restart_until_it_is_reset() {
    let game = load(MARKET);
    let mut player = Player::at_title(&game);
    player.pick("Settings").pick("Keys").pick("Menu");
    player.sees(&["Press a key for Menu."]).key("M");
    player.sees(&["> Menu M"]).restart().key("Enter");
    player
        .key("Escape")
        .sees_nothing()
        .key("M")
        .pick("Settings");
    player.pick("Keys").pick("Reset").restart().key("Enter");
    player
        .key("M")
        .sees_nothing()
        .key("Escape")
        .sees(&["Items"]);
}

#[test]
fn taking_the_last_key_of_a_button_swaps_the_two() {
    let keys = r#"keys: { "a": ["J"], "b": ["K"] }, start:"#;
    let game = load(&MARKET.replace("start:", keys));
    let mut player = Player::at_title(&game);
    player.pick("Settings").pick("Keys").pick("Run").key("J");
    player.sees(&["Talk K", "> Run, back J"]);
    player.restart().pick("Settings").pick("Keys");
    player.sees(&["Talk K", "Run, back J"]).pick("Reset");
    player.sees(&["Talk J", "Run, back K"]);
}

#[test]
fn a_pad_gets_out_of_waiting_for_a_key() {
    let game = load(MARKET);
    let mut player = Player::at_title(&game);
    player.pick("Settings").pick("Keys").press(A).press(B);
    player.sees(&["> Up Up, W"]).press(A).wait(400);
    player.sees(&["> Up Up, W"]);
}

#[test]
fn damaged_settings_give_way_to_the_defaults() {
    let game = load(MARKET);
    let mut player = Player::at_title(&game);
    for text in ["(music: ", r#"(language: Some("xx"), keys: Some({a: []}))"#] {
        player.disk.write("settings.ron", text.as_bytes()).unwrap();
        player.restart().point("Settings").key("Enter");
        player.sees(&["> Music 8"]);
    }
}

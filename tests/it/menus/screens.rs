//! Every menu, on pad events alone.

use tilewright::Button::{A, B, Right, Start, Up};
use tilewright::internal::PadEvent;

use super::MARKET;
use super::player::Player;
use crate::play::load;

#[test]
fn the_title_cannot_be_left_and_continues_only_with_a_save() {
    let game = load(MARKET);
    let mut player = Player::at_title(&game);
    player.presses(&[B, Start]).sees(&["Market", "> New game"]);
    player.pick("Continue").sees(&["Market", "> Continue"]);
    player.pick("Settings").sees(&["> Music 8"]).press(B);
    assert!(!player.has_quit);
    assert!(player.pick("Quit").has_quit);
}

#[test]
fn the_pause_menu_stops_the_world_and_start_closes_it_from_any_depth() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    let before = player.press(Start).session.world().fingerprint();
    player.press(Up).sees(&["> Quit"]);
    player.pick("Party").sees(&["> Mira", "Knows the tides."]);
    player.press(B).pick("Settings").pick("Keys").wait(100);
    assert_eq!(player.session.world().fingerprint(), before);
    player.press(Start).sees_nothing();
}

#[test]
fn a_game_is_saved_replaced_and_continued() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.pad(PadEvent::Button(Right, true)).wait(70);
    let x = player.pad(PadEvent::Button(Right, false)).wait(20).x();
    assert!(x > 1);
    player.press(Start).pick("Save").pick("Slot 2 Empty");
    player.sees(&["> Slot 2 0:00:01", "square"]).press(Start);
    player.wait(60).press(Start).pick("Save").press(A);
    player.sees(&["Replace this save?", "> No"]).press(A);
    player.sees(&["> Slot 2 0:00:01"]).press(A).pick("Yes");
    player.sees(&["> Slot 2 0:00:02"]);
    player.restart().sees(&["> Continue"]).press(A);
    player.sees(&["> Slot 2 0:00:02"]).press(A).sees_nothing();
    assert_eq!(player.x(), x);
}

#[test]
fn leaving_a_game_asks_first() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.press(Start).pick("Quit").sees(&["> No"]).press(A);
    player.pick("Title screen").pick("Yes").sees(&["Market"]);
    assert!(!player.has_quit);
    player.pick("New game").press(Start).pick("Quit");
    assert!(player.pick("Yes").has_quit);
}

#[test]
fn an_item_is_described_used_and_gone() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.use_item("Bell").pick("Potion").press(B).read();
    // The shopkeeper is still talking.
    player.press(Start).pick("Items").point("Potion");
    player.sees(&["> Potion x1", "Tastes of mint."]).press(A);
    player.sees(&["That cannot be used now."]).press(Start);
    player.press(A).use_item("Potion").sees(&["Much better."]);
    player.press(A).press(Start).pick("Items");
    assert!(!player.lines().concat().contains("Potion"));
    player.pick("coin").sees(&["That cannot be used now."]);
}

#[test]
fn both_endings_lead_to_the_title_and_a_fresh_game() {
    let game = load(MARKET);
    for item in ["Crown", "Poison"] {
        let mut player = Player::in_game(&game);
        player.use_item("Bell").pick("Potion").press(B).read();
        player.press(A).use_item(item).presses(&[B, Start]);
        player.sees(&["> Title screen"]).press(A).sees(&["Market"]);
        player.pick("New game").wait(2).press(Start).pick("Items");
        player.sees(&["coin x12"]);
    }
}

#[test]
fn a_lost_game_offers_its_saves() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.press(Start).pick("Save").press(A).press(Start);
    player.use_item("Poison").sees(&["> Load"]).presses(&[A, A]);
    player.read().sees_nothing().press(Start).sees(&["> Items"]);
}

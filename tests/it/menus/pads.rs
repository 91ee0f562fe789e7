//! Pads that come and go, sticks, and buttons that are held.

use tilewright::Button::{A, Down, Right, Start};
use tilewright::internal::PadEvent::{Across, Along, Button, Unplugged};

use super::MARKET;
use super::player::Player;
use crate::play::load;

#[test]
fn a_pad_joins_in_mid_game_and_lets_go_when_it_is_unplugged() {
    let game = load(MARKET);
    for push in [Button(Right, true), Across(1.0)] {
        let mut player = Player::at_title(&game);
        player.key("Enter").wait(30).pad(push).wait(40);
        let x = player.pad(Unplugged).wait(20).x();
        assert!(x > 1);
        assert_eq!(player.wait(100).x(), x);
        player.controls.pad(1, push);
        assert!(player.wait(40).x() > x);
    }
}

#[test]
fn unplugging_one_pad_leaves_what_another_holds() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.controls.pad(1, Button(Right, true));
    player.pad(Button(Right, true)).wait(20);
    let x = player.pad(Unplugged).wait(20).x();
    assert!(player.wait(40).x() > x);
}

#[test]
fn a_stick_that_trembles_moves_the_cursor_once() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.press(Start).pad(Along(0.3)).wait(60);
    player.sees(&["> Items"]);
    for tilt in [0.6, 0.5, 0.6, 0.4, 0.9] {
        player.pad(Along(tilt)).wait(1);
    }
    // Near a diagonal too.
    for tilt in [0.92, 0.88, 0.92, 0.88] {
        player.pad(Across(tilt)).wait(1);
    }
    player.sees(&["> Party"]);
}

#[test]
fn a_held_direction_repeats_and_a_held_a_does_not() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.press(Start).pad(Button(Down, true)).wait(15);
    player.sees(&["> Party"]).wait(12).sees(&["> Load"]);
    player.pad(Unplugged).wait(60).sees(&["> Load"]);
    player.point("Settings").pad(Button(A, true)).wait(100);
    player.sees(&["> Music 8"]);
}

#[test]
fn a_tap_between_two_ticks_counts() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.pad(Button(Start, true)).pad(Button(Start, false));
    player.wait(1).sees(&["> Items"]);
}

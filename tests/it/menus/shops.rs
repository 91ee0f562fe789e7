//! Buying and selling.

use tilewright::Button::{A, B, Start};

use super::MARKET;
use super::player::Player;
use crate::play::load;

#[track_caller]
fn assert_owns(player: &mut Player, rows: &[&str]) {
    player.press(Start).pick("Items").sees(rows).press(Start);
}

#[test]
fn buying_stops_when_the_coins_run_out() {
    let game = load(MARKET);
    let mut player = Player::in_game(&game);
    player.use_item("Bell").sees(&["> Potion 5", "Ruby 100"]);
    player.press(A).sees(&["One Potion. Anything else?"]);
    player.presses(&[A, A]);
    player.sees(&["You do not have enough for that."]);
    player.pick("Twig").press(A).sees(&["> Twig 1"]);
    assert_owns(&mut player, &["Potion x2", "Twig x2"]);
    player.press(A).sees(&["You do not have enough for that."]);
    player.pick("Leave").read().sees(&["Come again."]);
}

#[test]
fn a_shop_pays_half_or_the_sell_price_and_never_nothing() {
    let gifts = r#"give "ruby" 2; give "potion"; give "twig"; party_add"#;
    let game = load(&MARKET.replace("party_add", gifts));
    let mut player = Player::in_game(&game);
    player.use_item("Bell").pick("Sell");
    let offer = ["What will you sell?", "> Potion 2", "Ruby 70", "Back"];
    assert_eq!(player.lines(), offer);
    player.pick("Ruby").sees(&["I will take the Ruby."]);
    player.pick("Potion");
    assert_owns(&mut player, &["coin x84", "Ruby x1", "Twig x1"]);
    player.pick("Ruby").sees(&["> Back"]).press(B).pick("Sell");
    player.sees(&["You have nothing that I would buy.", "> Sell"]);
    player.press(B).read().sees(&["Come again."]);
}

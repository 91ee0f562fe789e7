//! Random buttons and keys never crash a menu, or leave the player stuck in one.

use proptest::prelude::*;
use proptest::sample::select;
use tilewright::Button::{self, A, B, Down, Left, Right, Start, Up};

use super::MARKET;
use super::player::Player;
use crate::play::load;

#[derive(Clone, Debug)]
enum Act {
    Press(Button),
    Key(&'static str),
    Wait,
}

fn act() -> impl Strategy<Value = Act> {
    let buttons = vec![A, A, A, Down, Down, Down, Up, Left, Right, B, Start];
    let keys = vec!["Enter", "Escape", "Backspace", "Up", "Z", "X", "F5"];
    prop_oneof![
        12 => select(buttons).prop_map(Act::Press),
        2 => select(keys).prop_map(Act::Key),
        1 => Just(Act::Wait),
    ]
}

/// The title can be reached from every screen.
fn reaches_the_title(player: &mut Player) -> bool {
    for _ in 0..8 {
        let shows = |row: &str| player.lines().iter().any(|line| line.ends_with(row));
        if shows("New game") {
            return true;
        }
        match (shows("Title screen"), shows("Items")) {
            (true, true) => player.pick("Title screen").pick("Yes"),
            (true, false) => player.pick("Title screen"),
            _ => player.wait(100).presses(&[B, Start]),
        };
    }
    false
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_player_is_never_trapped(
        screen in select(vec![(320, 180), (64, 64), (100, 400), (640, 130)]),
        item in select(vec!["Bell", "Pen", "Dice", "Poison", "coin"]),
        acts in prop::collection::vec(act(), 0..200),
    ) {
        let game = load(&MARKET.replace("start:", &format!("screen: {screen:?}, start:")));
        let mut player = Player::in_game(&game);
        player.use_item(item);
        for act in acts {
            match act {
                Act::Press(button) => player.press(button),
                Act::Key(name) => player.key(name),
                Act::Wait => player.wait(100),
            }
            .frame();
        }
        prop_assert!(reaches_the_title(&mut player), "{:?}", player.lines());
    }
}

//! What the menus look like.

use tilewright::Button::Start;
use tilewright::Game;

use super::MARKET;
use super::player::Player;
use crate::play::{load, load_from};
use crate::sketch;

#[test]
fn the_end_of_a_long_description_comes_into_view() {
    let ending_in = |word: &str| {
        let text = format!("{}{word}", "Tastes of mint. ".repeat(30));
        let sketch = MARKET.replace("Tastes of mint.", &text);
        load(&sketch.replace("party_add", "give \"potion\"; party_add"))
    };
    let frames = |game: &Game, in_shop: bool| -> Vec<_> {
        let mut player = Player::in_game(game);
        player.press(Start).pick("Items");
        if in_shop {
            player.pick("Bell").wait(60);
        }
        player.point("Potion");
        (0..40).map(|_| player.wait(60).frame().rgba()).collect()
    };
    for in_shop in [false, true] {
        let [one, other] = ["Good.", "Bad."].map(|word| frames(&ending_in(word), in_shop));
        assert!(one[0] == other[0] && one != other);
    }
}

#[test]
fn the_end_of_a_long_answer_stays_in_view() {
    let game = load(MARKET);
    let [one, other] = ["あ", "ん"].map(|last| {
        let mut player = Player::in_game(&game);
        player.use_item("Pen").write(&"の".repeat(30)).write(last);
        player.frame().rgba()
    });
    assert!(one != other);
}

#[test]
fn a_skin_gives_a_box_its_nine_parts_and_the_title_its_picture() {
    let skin = r#"skin: (picture: "box.png"), title_picture: "title.png", start:"#;
    let mut source = sketch::source(&MARKET.replace("start:", skin));
    let part = |x: u32, y: u32| [x as u8 * 100, y as u8 * 100, 7, 255];
    source.insert("box.png", sketch::png(12, 12, |x, y| part(x / 4, y / 4)));
    source.insert("title.png", sketch::png(320, 180, |_, _| [1, 2, 3, 255]));
    let game = load_from(&source);
    let mut player = Player::at_title(&game);
    assert_eq!(player.frame().pixel(0, 0), [1, 2, 3, 255]);
    let frame = player.pick("New game").use_item("Pen").frame();
    for (row, y) in (0..).zip([130, 165, 175]) {
        for (column, x) in (0..).zip([4, 30, 315]) {
            assert_eq!(frame.pixel(x, y), part(column, row), "at {x}, {y}");
        }
    }
}

//! The cost of a frame.

use std::fmt::Write;
use std::hint::black_box;

use tilewright::Source;
use tilewright::internal::{Input, Session, View};

use crate::{load, mean_nanos, open_ground, sketch};

/// 320x180, with four full layers and 300 sprites of 16x24 on the screen. The lights have
/// their usual radius of 8 tiles.
pub fn frame(lights: usize) -> f64 {
    let dotted = format!("layer dots\n{}", open_ground(64, 64, ":")).repeat(3);
    let mut map = format!(
        "--- map field\n{}{dotted}put home player 32 32\n",
        open_ground(64, 64, ".")
    );
    for n in 0..300 {
        writeln!(
            map,
            "put - npc {} {} sprite=walker",
            23 + n % 19,
            27 + n / 19 % 11
        )
        .unwrap();
    }
    (0..lights).for_each(|n| {
        writeln!(
            map,
            "put - light {} {} strength=0.1",
            23 + n * 7 % 19,
            27 + n % 11
        )
        .unwrap()
    });
    let mut source = sketch::source(&map);
    if lights > 0 {
        let tmx = String::from_utf8(source.read("maps/field.tmx").unwrap()).unwrap();
        let dark = r#"<properties><property name="ambient" value="0.8"/></properties><tileset"#;
        source.insert("maps/field.tmx", tmx.replacen("<tileset", dark, 1));
    }
    let round =
        |x: u32, y: u32| (x % 16).abs_diff(8).pow(2) * 2 + (y % 24).abs_diff(12).pow(2) < 130;
    source.insert(
        "sprites/walker.3x4.png",
        sketch::png(48, 96, |x, y| {
            if round(x, y) {
                [200, 80, 60, 255]
            } else {
                [0; 4]
            }
        }),
    );
    let game = load(&source);
    let (mut session, mut view) = (Session::start(&game, 0, None).unwrap(), View::new(&game));
    session.tick(&Input::default());
    mean_nanos(1000, || _ = black_box(view.draw(&session)))
}

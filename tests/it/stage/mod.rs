//! Cutscenes: the stage commands, marks in text, fast-forward and the Rust interface.

mod commands;
mod hud;
mod hurry;
mod mistakes;
mod playthrough;
mod saving;
mod text;

use tilewright::{Game, MemorySource};

use crate::play::load_from;
use crate::screen::{Rgba, Screen};
use crate::sketch::{self, png};
use crate::sound::ear::{TICK, wav};

/// Bob at rest, and the two frames of his clip `wave`.
const BOB: [Rgba; 3] = [[250, 0, 250, 255], [250, 0, 150, 255], [250, 0, 50, 255]];
/// Where he is on the screen while the camera is on the player.
const BOB_AT: (i32, i32) = (184, 82);
/// Sprites of 20x10 and 24x24 pixels.
const CARD: Rgba = [0, 250, 250, 255];
const FACE: Rgba = [0, 50, 250, 255];
const WHITE: Rgba = [255; 4];
const RED: Rgba = [0xf0, 0x5a, 0x50, 255];

/// A field larger than the screen. The script starts with the game, on line 4, and has `'` for `"`.
fn source(script: &str, more_objects: &str, more_items: &str) -> MemorySource {
    let field = format!("{}\n", ".".repeat(50)).repeat(30);
    let items = format!("on start {{\n{script}\n}}\n{more_items}").replace('\'', "\"");
    let mut source = sketch::source(&format!(
        "--- map field\n{field}{more_objects}
put home player 20 12
put bob npc 22 12 sprite=bob
put ann npc 18 12 speaker=Ann portrait=face
--- map cellar\n{field}put cat npc 22 12 sprite=bob
--- sprites/bob.ron
(frame: (16, 16), clips: {{ \"idle\": (frames: [0]), \"wave\": (frames: [1, 2], seconds: 0.25) }})
--- scripts/main.tw
var n = 0
var word = \"mauve\"
{items}"
    ));
    source.insert("sprites/bob.png", png(48, 16, |x, _| BOB[x as usize / 16]));
    source.insert("sprites/card.png", png(20, 10, |_, _| CARD));
    source.insert("sprites/face.png", png(24, 24, |_, _| FACE));
    source.insert("audio/tune.wav", wav(vec![[0.5, 0.0]; 100]));
    source.insert("audio/beep.wav", wav(vec![[0.0, 0.25]; TICK * 10]));
    source
}

fn staged(script: &str) -> Game {
    load_from(&source(script, "", ""))
}

fn after<'g>(game: &'g Game, ticks: u32) -> Screen<'g> {
    let mut screen = Screen::new(game, None);
    screen.wait(ticks);
    screen
}

/// The pixels of the screen, so many ticks into a script.
fn seen(script: &str, ticks: u32) -> Vec<u8> {
    after(&staged(script), ticks).frame().rgba()
}

fn value(screen: &mut Screen, expression: &str) -> String {
    screen.session.run(&expression.replace('\'', "\"")).unwrap()
}

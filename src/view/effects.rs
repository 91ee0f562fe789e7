//! Draws what the stage commands lay over the map: weather, tint, emotes, pictures and the flash.

use super::actors::outline;
use super::canvas::{Paint, round};
use super::weather;
use crate::base::Rgb;
use crate::content::art::{Color, Picture};
use crate::content::geometry::{Point, Rect};
use crate::world::World;
use crate::world::effects::{Cue, Emote};

const BUBBLE: [&str; 13] = [
    " ######### ",
    "#.........#",
    "#.........#",
    "#.........#",
    "#.........#",
    "#.........#",
    "#.........#",
    "#.........#",
    "#.........#",
    "#.........#",
    " ###...### ",
    "    #.#    ",
    "     #     ",
];

/// Seven rows of seven bits, the highest on the left.
fn symbol(emote: Emote) -> ([u8; 7], u32) {
    match emote {
        Emote::Surprise => ([0x1c, 0x1c, 0x1c, 0x08, 0x00, 0x1c, 0x1c], 0xd83838),
        Emote::Question => ([0x1c, 0x36, 0x06, 0x0c, 0x08, 0x00, 0x08], 0x3868d0),
        Emote::Silence => ([0x00, 0x00, 0x00, 0x2a, 0x00, 0x00, 0x00], 0x303048),
        Emote::Heart => ([0x36, 0x7f, 0x7f, 0x7f, 0x3e, 0x1c, 0x08], 0xe84878),
        Emote::Song => ([0x0c, 0x0e, 0x0b, 0x08, 0x38, 0x78, 0x30], 0x289050),
        Emote::Anger => ([0x14, 0x14, 0x77, 0x00, 0x77, 0x14, 0x14], 0xd83838),
        Emote::Sweat => ([0x08, 0x08, 0x1c, 0x3e, 0x3e, 0x3e, 0x1c], 0x48a0e8),
        Emote::Sleep => ([0x3e, 0x02, 0x04, 0x08, 0x10, 0x20, 0x3e], 0x6858b8),
    }
}

/// `origin` is the camera's.
pub fn draw(canvas: &mut Picture, world: &World, origin: Point) {
    let (effects, now) = (&world.stage.effects, world.scene.now);
    weather::draw(canvas, world, origin);
    let tint = Color::from(Rgb(effects.tint.map(|taken| !taken.level(now))));
    if tint != Color::WHITE {
        canvas
            .pixels
            .iter_mut()
            .for_each(|pixel| *pixel = pixel.tinted(tint));
    }
    for (id, cue) in &world.stage.cues {
        if let Cue::Emote(emote, spell) = cue
            && !spell.is_over(now)
            && world.scene.actors[*id].present
        {
            let (head, scale) = (
                outline(world, *id),
                (world.scene.map.layout.tile_size.height / 16).max(1),
            );
            let rise = 4 - (now - spell.began).0.min(4) as i32;
            let corner = (
                head.x + head.width / 2 - 5 * scale - round(origin.x),
                head.y + (rise - 13) * scale - round(origin.y),
            );
            bubble(canvas, *emote, corner, scale);
        }
    }
}

fn bubble(canvas: &mut Picture, emote: Emote, (left, top): (i32, i32), scale: i32) {
    let (rows, ink) = symbol(emote);
    for (y, line) in (0_i32..).zip(BUBBLE) {
        for (x, dot) in (0_i32..).zip(line.bytes()).filter(|(_, dot)| *dot != b' ') {
            let is_ink = (2..9).contains(&x)
                && (2..9).contains(&y)
                && rows[y as usize - 2] >> (8 - x) & 1 == 1;
            let colour = if dot == b'#' {
                0x20203a
            } else if is_ink {
                ink
            } else {
                0xffffff
            };
            canvas.fill(
                Rect::new(left + x * scale, top + y * scale, scale, scale),
                Color::rgb(colour),
            );
        }
    }
}

/// These show over a fade, so that a picture can stand on black.
pub fn draw_in_front(canvas: &mut Picture, world: &World) {
    let (effects, now, sprites) = (&world.stage.effects, world.scene.now, &world.game.sprites);
    for slide in &effects.pictures {
        let (Some(sprite), opacity @ 1..) = (sprites.named(&slide.name), slide.opacity.level(now))
        else {
            continue;
        };
        let centred = (
            (canvas.size.width - sprite.size.width) / 2,
            (canvas.size.height - sprite.size.height) / 2,
        );
        let (x, y) = slide.at.map_or(centred, |(x, y)| (x.into(), y.into()));
        let paint = Paint {
            tint: Color::WHITE.faded(opacity),
            ..Paint::PLAIN
        };
        canvas.blit(
            sprite.pose(Default::default(), false).at(now.millis()),
            x,
            y,
            paint,
        );
    }
    let (colour, spell) = effects.flash;
    if !spell.is_over(now) {
        canvas.fill(
            Rect::of(canvas.size),
            Color::from(colour).faded((255.0 * (1.0 - spell.progress(now))) as u8),
        );
    }
}

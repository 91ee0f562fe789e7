//! Draws the words of a `caption`.

use super::pen::Pen;
use crate::base::{Marked, Ticks};
use crate::content::art::Color;
use crate::content::geometry::{Rect, Size};
use crate::screens::Session;

/// It fades in and out within its own time.
const FADE: Ticks = Ticks(24);
const MARGIN: i32 = 4;

pub fn draw(pen: &mut Pen, session: &Session) {
    let now = session.world.scene.now;
    let Some(card) = session
        .world
        .stage
        .effects
        .caption
        .as_ref()
        .filter(|it| !it.spell.is_over(now))
    else {
        return;
    };
    let passed = now - card.spell.began;
    let opacity = (passed.min(card.spell.length - passed).min(FADE).0 * 255 / FADE.0) as u8;
    let marked = Marked::parse(&session.translate_with_marks(&card.text));
    let lines = pen.passage(
        &marked.plain,
        Size::new(session.metrics.text_width(), pen.page.height),
    );
    let top = (pen.page.height - lines.len() as i32 * pen.line) / 2;
    // A band behind the words keeps them readable over any picture.
    let band = Rect::new(
        0,
        top - MARGIN,
        pen.page.width,
        lines.len() as i32 * pen.line + 2 * MARGIN,
    );
    pen.fill(band, Color::BLACK.faded(opacity / 4 * 3));
    for (row, line) in (0..).zip(lines) {
        let mut x = (pen.page.width - pen.width(line)) / 2;
        for (c, manner) in line.chars().zip(marked.manners_of(line)) {
            let ink = manner
                .colour
                .map_or(pen.skin.ink, Color::from)
                .faded(opacity);
            x = pen.text_within(
                c.encode_utf8(&mut [0; 4]),
                x,
                top + row * pen.line,
                pen.page.width - x,
                ink,
            );
        }
    }
}

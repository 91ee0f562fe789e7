//! Draws boxes and text in the game's skin, at the scale that text has on this screen.

use super::canvas::Paint;
use crate::content::art::{Bitmap, Color, Cutout, Picture, Skin};
use crate::content::geometry::{Point, Rect, Size, Transform};
use crate::screens::{Metrics, Session};

pub const MORE: [u16; 3] = [31, 14, 4];
/// Text that does not fit stands for so many ticks at each end, and takes so many for a step.
const LINE_PACE: (u64, u64) = (150, 60);
const LETTER_PACE: (u64, u64) = (60, 8);

pub struct Pen<'a> {
    pub canvas: &'a mut Picture,
    pub skin: &'a Skin,
    /// The canvas, in the pixels of text.
    pub page: Size,
    pub line: i32,
    scale: i32,
    rested: u64,
}

impl<'a> Pen<'a> {
    pub fn new(canvas: &'a mut Picture, session: &'a Session) -> Self {
        let (skin, metrics) = (&session.world.game.skin, &session.metrics);
        Self {
            canvas,
            skin,
            page: metrics.page(),
            line: skin.font.line_height,
            scale: metrics.text_scale,
            rested: session.menus.rested.0,
        }
    }

    /// The same pen, drawing so many times as large.
    pub fn enlarged(&mut self, by: i32) -> Pen<'_> {
        let page = Size::new(self.page.width / by, self.page.height / by);
        Pen {
            canvas: self.canvas,
            skin: self.skin,
            page,
            line: self.line,
            scale: self.scale * by,
            rested: self.rested,
        }
    }

    pub fn fill(
        &mut self,
        Rect {
            x,
            y,
            width,
            height,
        }: Rect,
        color: Color,
    ) {
        let by = self.scale;
        self.canvas.fill(
            Rect::new(
                x.saturating_mul(by),
                y.saturating_mul(by),
                width.saturating_mul(by),
                height * by,
            ),
            color,
        );
    }

    pub fn dim(&mut self, amount: u8) {
        self.canvas
            .fill(Rect::of(self.canvas.size), Color::BLACK.faded(amount));
    }

    /// Stretched to fill a rectangle.
    pub fn picture(&mut self, cutout: &Cutout, rect: Rect) {
        let ratio = |to: i32, from: i32| f64::from(to * self.scale) / f64::from(from.max(1));
        let stretch = Transform::scale(
            ratio(rect.width, cutout.rect.width),
            ratio(rect.height, cutout.rect.height),
        );
        if !rect.is_empty() {
            self.canvas.draw(
                cutout,
                stretch.shifted(Point::new(rect.x * self.scale, rect.y * self.scale)),
                Paint::PLAIN,
            );
        }
    }

    fn rounded(&mut self, rect: Rect, color: Color) {
        self.fill(
            Rect {
                y: rect.y + 1,
                height: rect.height - 2,
                ..rect
            },
            color,
        );
        for y in [rect.y, rect.bottom() - 1] {
            self.fill(Rect::new(rect.x + 1, y, rect.width - 2, 1), color);
        }
    }

    pub fn panel(&mut self, rect: Rect) {
        let Some(picture) = &self.skin.picture else {
            let layers = [self.skin.shadow, self.skin.ink, self.skin.paper];
            return (0..)
                .zip(layers)
                .for_each(|(inset, color)| self.rounded(rect.inset(inset), color));
        };
        let part = Size::new(picture.size.width / 3, picture.size.height / 3);
        let thirds = |start: i32, length: i32, corner: i32| {
            let corner = corner.min(length / 2);
            [
                (start, corner),
                (start + corner, length - 2 * corner),
                (start + length - corner, corner),
            ]
        };
        for (row, (y, height)) in (0..).zip(thirds(rect.y, rect.height, part.height)) {
            for (column, (x, width)) in (0..).zip(thirds(rect.x, rect.width, part.width)) {
                let cutout = Cutout::new(
                    picture,
                    Rect::new(
                        column * part.width,
                        row * part.height,
                        part.width,
                        part.height,
                    ),
                );
                self.picture(&cutout, Rect::new(x, y, width, height));
            }
        }
    }

    /// Rows of bits, the lowest on the left.
    pub fn bitmap(&mut self, rows: &[u16], x: i32, y: i32, color: Color) {
        for (y, &row) in (y..).zip(rows) {
            (0..16)
                .filter(|bit| row >> bit & 1 == 1)
                .for_each(|bit| self.fill(Rect::new(x + bit, y, 1, 1), color));
        }
    }

    /// In the debug overlay's font, on a dark strip.
    pub fn small_text(&mut self, text: &str, x: i32, y: i32, color: Color) {
        let (advance, height) = Bitmap::SMALL;
        self.fill(
            Rect::new(
                x - 1,
                y - 1,
                text.chars().count() as i32 * advance + 1,
                height,
            ),
            Color::BLACK.faded(170),
        );
        (0..200)
            .zip(text.chars())
            .for_each(|(at, c)| self.bitmap(&Bitmap::small(c).rows, x + at * advance, y, color));
    }

    pub fn width(&self, text: &str) -> i32 {
        self.skin.font.width(text)
    }

    /// One line, with its top left corner at a point. What does not fit in `room` is cut off.
    /// Returns where it ends.
    pub fn text_within(&mut self, text: &str, mut x: i32, y: i32, room: i32, color: Color) -> i32 {
        let (skin, end) = (self.skin, x.saturating_add(room));
        for glyph in text.chars().map(|c| skin.font.glyph(c)) {
            if x + glyph.advance > end {
                break;
            }
            for (offset, color) in [(1, skin.shadow.faded(color.alpha())), (0, color)] {
                for stroke in &glyph.strokes {
                    self.fill(
                        Rect::new(
                            x + stroke.x + offset,
                            y + stroke.y + offset,
                            stroke.length,
                            1,
                        ),
                        color.faded(stroke.alpha),
                    );
                }
            }
            x += glyph.advance;
        }
        x
    }

    pub fn text(&mut self, text: &str, x: i32, y: i32, color: Color) {
        self.text_within(text, x, y, self.page.width - x, color);
    }

    pub fn centred(&mut self, lines: &[&str], middle: i32, top: i32, color: Color) {
        for (row, line) in (0..).zip(lines) {
            self.text(
                line,
                middle - self.width(line) / 2,
                top + row * self.line,
                color,
            );
        }
    }

    /// How many of its steps a text has scrolled by. It then starts again.
    fn scrolled(&self, steps: usize, (pause, step): (u64, u64)) -> usize {
        let time = self.rested % (2 * pause + steps as u64 * step);
        steps.min(time.saturating_sub(pause).div_ceil(step) as usize)
    }

    /// One line. If it is too long it ends in dots, and it scrolls while the cursor is on it.
    pub fn shortened(&mut self, text: &str, place: Rect, color: Color, is_pointed: bool) {
        let hidden = text.len() - self.skin.font.tail(text, place.width).len();
        let steps = text[..hidden].chars().count();
        let gone = self.scrolled(if is_pointed { steps } else { 0 }, LETTER_PACE);
        let rest: String = text.chars().skip(gone).collect();
        let dots = if gone < steps { self.width("…") } else { 0 };
        let end = self.text_within(&rest, place.x, place.y, place.width - dots, color);
        self.text_within("…", end, place.y, dots, color);
    }

    /// The lines that show of a text that scrolls when it is too long for its place.
    pub fn passage<'t>(&self, text: &'t str, room: Size) -> Vec<&'t str> {
        let mut lines = self.skin.font.wrap(text, room.width);
        let shown = lines.len().min((room.height / self.line).max(0) as usize);
        lines.drain(..self.scrolled(lines.len() - shown, LINE_PACE));
        lines.truncate(shown);
        lines
    }

    pub fn paragraph(&mut self, text: &str, rect: Rect, color: Color) {
        for (row, line) in (0..).zip(self.passage(text, rect.size())) {
            self.text(line, rect.x, rect.y + row * self.line, color);
        }
    }

    /// A panel that fits its lines, in the middle of the top `height` pixels of the page.
    pub fn plaque(&mut self, heading: &[&str], lines: &[&str], height: i32) {
        let widths = heading.iter().chain(lines).map(|line| self.width(line));
        let gap = if lines.is_empty() { 0 } else { 4 };
        let below = heading.len() as i32 * self.line + gap;
        let size = Size::new(
            widths.max().unwrap_or(0) + 2 * Metrics::PADDING.width,
            below + lines.len() as i32 * self.line + 2 * Metrics::PADDING.height,
        );
        let (middle, y) = (self.page.width / 2, (height - size.height).max(0) / 2);
        let rect = Rect::new(middle - size.width / 2, y, size.width, size.height);
        self.panel(rect);
        let top = Self::inside(rect).y;
        self.centred(heading, middle, top, self.skin.accent);
        self.centred(lines, middle, top + below, self.skin.ink);
    }

    /// Where the text of a panel goes.
    pub fn inside(rect: Rect) -> Rect {
        let Size { width, height } = Metrics::PADDING;
        Rect::new(
            rect.x + width,
            rect.y + height - 1,
            rect.width - 2 * width,
            rect.height - 2 * height,
        )
    }
}

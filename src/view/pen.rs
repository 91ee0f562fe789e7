//! Draws boxes and text in the game's skin, at the scale that text has on this screen.

use super::canvas::Paint;
use crate::content::art::{Bitmap, Color, Cutout, Picture, Skin};
use crate::content::geometry::{Point, Rect, Size, Transform};
use crate::screens::{Metrics, Session};

pub const CURSOR: [u16; 7] = [1, 3, 7, 15, 7, 3, 1];
pub const MORE: [u16; 3] = [31, 14, 4];
const EARLIER: [u16; 3] = [4, 14, 31];
pub const CURSOR_WIDTH: i32 = 8;

/// One line of a list.
pub struct Line<'t> {
    pub label: &'t str,
    pub value: &'t str,
    pub color: Color,
}

pub struct Pen<'a> {
    pub canvas: &'a mut Picture,
    pub skin: &'a Skin,
    /// The canvas, in the pixels of text.
    pub page: Size,
    pub line: i32,
    scale: i32,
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
    pub fn text_within(&mut self, text: &str, mut x: i32, y: i32, room: i32, color: Color) {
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

    /// Wrapped, and cut off at the bottom.
    pub fn paragraph(&mut self, text: &str, rect: Rect, color: Color) {
        for (row, line) in (0..rect.height / self.line).zip(self.skin.font.wrap(text, rect.width)) {
            self.text(line, rect.x, rect.y + row * self.line, color);
        }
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

    /// The size of a panel that holds these lines, as far as `room` lets it.
    pub fn fit(&self, lines: &[Line], room: Size) -> Size {
        let gap = |line: &Line| if line.value.is_empty() { 0 } else { 12 };
        let widest = lines
            .iter()
            .map(|line| self.width(line.label) + gap(line) + self.width(line.value))
            .max()
            .unwrap_or(0);
        let shown = (lines.len() as i32)
            .min((room.height - 2 * Metrics::PADDING.height) / self.line)
            .max(1);
        let width = widest + CURSOR_WIDTH + 2 * Metrics::PADDING.width + 4;
        Size::new(
            width.min(room.width),
            shown * self.line + 2 * Metrics::PADDING.height,
        )
    }

    /// A panel with a list in it. One that is too long scrolls with the cursor.
    pub fn list(&mut self, rect: Rect, lines: &[Line], cursor: usize) {
        self.panel(rect);
        let (inside, accent) = (Self::inside(rect), self.skin.accent);
        let shown = lines.len().min((inside.height / self.line).max(1) as usize);
        let first = cursor.saturating_sub(shown / 2).min(lines.len() - shown);
        for (row, (at, line)) in (0..).zip(lines.iter().enumerate().skip(first).take(shown)) {
            let (x, y) = (inside.x + CURSOR_WIDTH, inside.y + row * self.line);
            let room = inside.right() - 4 - x;
            let value = self
                .width(line.value)
                .min((room - self.width(line.label) - 6).max(room / 2));
            self.text_within(line.label, x, y, room - value, line.color);
            self.text_within(line.value, x + room - value, y, value, line.color);
            if at == cursor {
                self.bitmap(&CURSOR, inside.x, y + (self.line - 6) / 2, accent);
            }
        }
        for (more, mark, y) in [
            (first > 0, EARLIER, rect.y + 4),
            (first + shown < lines.len(), MORE, rect.bottom() - 7),
        ] {
            self.bitmap(if more { &mark } else { &[] }, rect.right() - 10, y, accent);
        }
    }
}

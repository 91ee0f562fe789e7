//! Draws boxes and text, at the scale that text has on this screen.

use crate::content::art::{Color, Picture};
use crate::content::geometry::Rect;
use crate::screens::font::{Glyph, SMALL_HEIGHT, small_width};

pub const INK: Color = Color::rgb(0xf4f1e8);
pub const ACCENT: Color = Color::rgb(0xf8d060);
const PAPER: Color = Color::rgb(0x1f2547);
const SHADOW: Color = Color::rgb(0x0d0f1e);

pub struct Pen<'a> {
    pub canvas: &'a mut Picture,
    pub scale: i32,
}

impl Pen<'_> {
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
        self.canvas
            .fill(Rect::new(x * by, y * by, width * by, height * by), color);
    }

    fn rounded(&mut self, rect: Rect, color: Color) {
        self.fill(
            Rect {
                x: rect.x + 1,
                width: rect.width - 2,
                ..rect
            },
            color,
        );
        self.fill(
            Rect {
                y: rect.y + 1,
                height: rect.height - 2,
                ..rect
            },
            color,
        );
    }

    pub fn panel(&mut self, rect: Rect) {
        self.rounded(rect, SHADOW);
        self.rounded(rect.inset(1), INK);
        self.rounded(rect.inset(2), PAPER);
    }

    /// Rows of bits, the lowest on the left.
    pub fn bitmap(&mut self, rows: &[u16], x: i32, y: i32, color: Color) {
        for (y, &row) in (y..).zip(rows) {
            let mut rest = u32::from(row);
            while rest != 0 {
                let start = rest.trailing_zeros();
                let length = (rest >> start).trailing_ones();
                self.fill(Rect::new(x + start as i32, y, length as i32, 1), color);
                rest &= u32::MAX << (start + length);
            }
        }
    }

    /// In the debug overlay's font, on a dark strip.
    pub fn small_text(&mut self, text: &str, mut x: i32, y: i32, color: Color) {
        self.fill(
            Rect::new(x - 1, y - 1, small_width(text) + 1, SMALL_HEIGHT),
            SHADOW.faded(170),
        );
        for glyph in text.chars().take(200).map(Glyph::small) {
            self.bitmap(&glyph.rows, x, y, color);
            x += glyph.advance;
        }
    }

    /// One line, with its top left corner at a point.
    pub fn text(&mut self, text: impl IntoIterator<Item = char>, mut x: i32, y: i32, color: Color) {
        for glyph in text.into_iter().map(Glyph::of) {
            self.bitmap(&glyph.rows, x + 1, y + 1, SHADOW);
            self.bitmap(&glyph.rows, x, y, color);
            x += glyph.advance;
        }
    }
}

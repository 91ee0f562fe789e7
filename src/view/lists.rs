//! Draws a list with a cursor.

use super::pen::{MORE, Pen};
use crate::content::art::Color;
use crate::content::geometry::{Rect, Size};
use crate::screens::Metrics;

const CURSOR: [u16; 7] = [1, 3, 7, 15, 7, 3, 1];
const EARLIER: [u16; 3] = [4, 14, 31];
const CURSOR_WIDTH: i32 = 8;
/// How much wider a list's panel is than its text.
pub const TRIM: i32 = CURSOR_WIDTH + 2 * Metrics::PADDING.width + 4;

/// One line of a list.
pub struct Line<'t> {
    pub label: &'t str,
    pub value: &'t str,
    pub color: Color,
}

impl Pen<'_> {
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
        let width = widest + TRIM;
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
            let gap = if value > 0 { 4 } else { 0 };
            for (text, x, width) in [
                (line.label, x, room - value - gap),
                (line.value, x + room - value, value),
            ] {
                self.shortened(
                    text,
                    Rect::new(x, y, width, self.line),
                    line.color,
                    at == cursor,
                );
            }
            if at == cursor {
                self.bitmap(&CURSOR, inside.x, y + (self.line - 6) / 2, accent);
            }
        }
        self.scroll_marks(rect, first > 0, first + shown < lines.len());
    }

    /// At a panel's right edge: whether there is more above, and below.
    pub fn scroll_marks(&mut self, rect: Rect, above: bool, below: bool) {
        for (more, mark, y) in [
            (above, EARLIER, rect.y + 4),
            (below, MORE, rect.bottom() - 7),
        ] {
            self.bitmap(
                if more { &mark } else { &[] },
                rect.right() - 10,
                y,
                self.skin.accent,
            );
        }
    }
}

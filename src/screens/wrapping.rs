//! Breaks text into lines.

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::font::{self, Glyph};

/// Lines no wider than `width`, broken where Unicode allows. A word that is too long is cut.
pub fn wrap(text: &str, width: i32) -> Vec<&str> {
    let mut lines = Vec::new();
    let (mut start, mut end, mut used) = (0, 0, 0);
    for (next, opportunity) in linebreaks(text) {
        let word = &text[end..next];
        if used > 0 && used + font::width(word.trim_end()) > width {
            lines.push(text[start..end].trim_end());
            (start, used) = (end, 0);
        }
        for (at, c) in word.char_indices() {
            let advance = Glyph::of(c).advance;
            if used > 0 && used + advance > width && !c.is_whitespace() {
                lines.push(&text[start..end + at]);
                (start, used) = (end + at, 0);
            }
            used += advance;
        }
        end = next;
        if opportunity == BreakOpportunity::Mandatory {
            lines.push(text[start..end].trim_end());
            (start, used) = (end, 0);
        }
    }
    lines
}

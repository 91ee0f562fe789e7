//! The game's font: its own, if it brings one, and the built-in one for whatever that lacks.

use std::sync::OnceLock;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::pixel_font::{BASELINE, Bitmap, LINE_HEIGHT};
use crate::base::Problem;

const PAGE: usize = 256;

/// Pixels in a row that are equally dark.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub x: i32,
    /// From the top of the line.
    pub y: i32,
    pub length: i32,
    pub alpha: u8,
}

#[derive(Debug)]
pub struct Glyph {
    pub strokes: Vec<Stroke>,
    pub advance: i32,
    pub is_missing: bool,
}

#[derive(Debug)]
pub struct Font {
    own: Option<(fontdue::Font, f32)>,
    pub line_height: i32,
    baseline: i32,
    /// Each glyph is drawn when it is first asked for.
    pages: Vec<OnceLock<Vec<OnceLock<Glyph>>>>,
}

impl Default for Font {
    fn default() -> Self {
        let pages = (0..=char::MAX as usize / PAGE)
            .map(|_| OnceLock::new())
            .collect();
        Self {
            own: None,
            line_height: LINE_HEIGHT,
            baseline: BASELINE,
            pages,
        }
    }
}

fn strokes(alphas: &[u8], width: usize, left: i32, top: i32) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    for (y, row) in (top..).zip(alphas.chunks(width.max(1))) {
        let mut x = left;
        for run in row.chunk_by(u8::eq) {
            strokes.extend((run[0] > 0).then_some(Stroke {
                x,
                y,
                length: run.len() as i32,
                alpha: run[0],
            }));
            x += run.len() as i32;
        }
    }
    strokes
}

impl Font {
    pub fn decode(bytes: &[u8], size: u8) -> Result<Self, Problem> {
        let size = f32::from(size);
        let font = fontdue::Font::from_bytes(
            bytes,
            fontdue::FontSettings {
                scale: size,
                ..Default::default()
            },
        )
        .map_err(|reason| {
            Problem::new(format!("this font cannot be read: {reason}"))
                .help("it has to be a TTF or OTF file")
        })?;
        let (ascent, height) = font
            .horizontal_line_metrics(size)
            .map_or((size, size), |it| (it.ascent, it.new_line_size));
        let within = |pixels: f32| (pixels.round() as i32).clamp(4, 2 * size as i32 + 4);
        Ok(Self {
            own: Some((font, size)),
            line_height: within(height),
            baseline: within(ascent),
            ..Self::default()
        })
    }

    pub fn glyph(&self, c: char) -> &Glyph {
        let page = self.pages[c as usize / PAGE]
            .get_or_init(|| (0..PAGE).map(|_| OnceLock::new()).collect());
        page[c as usize % PAGE]
            .get_or_init(|| self.own_glyph(c).unwrap_or_else(|| self.built_in_glyph(c)))
    }

    fn own_glyph(&self, c: char) -> Option<Glyph> {
        let (font, size) = self
            .own
            .as_ref()
            .filter(|(font, _)| font.has_glyph(c) && !c.is_control())?;
        let metrics = Some(font.metrics(c, *size)).filter(|it| it.width.max(it.height) <= 256)?;
        let top = self.baseline - metrics.ymin - metrics.height as i32;
        let strokes = strokes(
            &font.rasterize(c, *size).1,
            metrics.width,
            metrics.xmin,
            top,
        );
        Some(Glyph {
            strokes,
            advance: (metrics.advance_width.round() as i32).clamp(0, 256),
            is_missing: false,
        })
    }

    fn built_in_glyph(&self, c: char) -> Glyph {
        let found = Bitmap::find(c);
        let Bitmap { rows, advance } = found.unwrap_or(Bitmap::MISSING);
        let alphas: Vec<_> = rows
            .iter()
            .flat_map(|row| (0..16).map(move |x| (row >> x & 1) as u8 * 255))
            .collect();
        Glyph {
            strokes: strokes(&alphas, 16, 0, self.baseline - BASELINE),
            advance,
            is_missing: found.is_none(),
        }
    }

    pub fn width(&self, text: &str) -> i32 {
        text.chars().map(|c| self.glyph(c).advance).sum()
    }

    /// As much of its end as fits.
    pub fn tail<'t>(&self, text: &'t str, mut width: i32) -> &'t str {
        let cut = text.char_indices().rfind(|&(_, c)| {
            width -= self.glyph(c).advance;
            width < 0
        });
        &text[cut.map_or(0, |(at, c)| at + c.len_utf8())..]
    }

    /// Lines no wider than `width`, broken where Unicode allows. A word that is too long is cut.
    pub fn wrap<'t>(&self, text: &'t str, width: i32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        let (mut start, mut end, mut used) = (0, 0, 0);
        for (next, opportunity) in linebreaks(text) {
            let word = &text[end..next];
            if used > 0 && used + self.width(word.trim_end()) > width {
                lines.push(text[start..end].trim_end());
                (start, used) = (end, 0);
            }
            for (at, c) in word.char_indices() {
                let advance = self.glyph(c).advance;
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
}

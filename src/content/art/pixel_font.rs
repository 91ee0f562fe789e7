//! The built-in pixel faces.

use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

pub const LINE_HEIGHT: i32 = 12;
pub const BASELINE: i32 = 10;
const SPACE: i32 = 4;

/// The first that has a character draws it.
const FACES: [FontRenderer; 4] = [
    FontRenderer::new::<fonts::u8g2_font_6x12_te>(),
    FontRenderer::new::<fonts::u8g2_font_6x12_t_cyrillic>(),
    FontRenderer::new::<fonts::u8g2_font_6x12_t_symbols>(),
    FontRenderer::new::<fonts::u8g2_font_b12_t_japanese3>(),
];

/// For the debug overlay.
const SMALL_FACE: FontRenderer = FontRenderer::new::<fonts::u8g2_font_4x6_tf>();

#[derive(Clone, Copy, Debug, Default)]
pub struct Bitmap {
    /// From the top. The lowest bit is the leftmost pixel.
    pub rows: [u16; LINE_HEIGHT as usize + 1],
    pub advance: i32,
}

impl Bitmap {
    /// Stands for a character that no face has.
    pub const MISSING: Self = Self {
        rows: [0, 0, 0, 31, 17, 17, 17, 17, 17, 31, 0, 0, 0],
        advance: 6,
    };
    pub const SMALL: (i32, i32) = (4, 7);

    fn drawn(face: &FontRenderer, c: char, baseline: i32) -> Option<Self> {
        let (mut bitmap, ink) = (Self::default(), FontColor::Transparent(BinaryColor::On));
        let drawn = face.render(
            c,
            Point::new(0, baseline),
            VerticalPosition::Baseline,
            ink,
            &mut bitmap,
        );
        Some(Self {
            advance: drawn.ok()?.advance.x,
            ..bitmap
        })
    }

    pub fn small(c: char) -> Self {
        Self::drawn(&SMALL_FACE, c, 5)
            .or_else(|| Self::drawn(&SMALL_FACE, '?', 5))
            .unwrap_or_default()
    }

    pub fn find(c: char) -> Option<Self> {
        let c = match c {
            '‘' | '’' | '‚' => '\'',
            '“' | '”' | '„' => '"',
            '–' | '—' | '‑' | '−' => '-',
            '‹' => '<',
            '›' => '>',
            '\t' | '\u{a0}' | '\u{202f}' => ' ',
            '…' => {
                return Some(Self {
                    rows: [0, 0, 0, 0, 0, 0, 0, 0, 0, 21, 0, 0, 0],
                    advance: 6,
                });
            }
            '•' => {
                return Some(Self {
                    rows: [0, 0, 0, 0, 0, 7, 7, 7, 0, 0, 0, 0, 0],
                    advance: 4,
                });
            }
            '№' => {
                return Some(Self {
                    rows: [0, 0, 0, 73, 171, 171, 77, 13, 233, 9, 0, 0, 0],
                    advance: 9,
                });
            }
            '\u{3000}' => {
                return Some(Self {
                    advance: 12,
                    ..Self::default()
                });
            }
            _ if c.is_control() || c == '\u{200b}' => return Some(Self::default()),
            _ => c,
        };
        // Full-width letters and signs that the Japanese face lacks are drawn as their narrow twins.
        let narrow = ('\u{ff01}'..='\u{ff5e}')
            .contains(&c)
            .then(|| char::from((c as u32 - 0xfee0) as u8));
        let drawn = |c| {
            FACES
                .iter()
                .find_map(|face| Self::drawn(face, c, BASELINE))
                .map(|it| it.trimmed(c))
        };
        drawn(c).or_else(|| drawn(narrow?))
    }

    /// The faces are fixed-width, and letters read better at their own widths. Digits stay in columns.
    fn trimmed(self, c: char) -> Self {
        let ink = self.rows.iter().fold(0, |all, row| all | row);
        match ink {
            _ if self.advance > 6 || c.is_ascii_digit() => self,
            0 => Self {
                advance: SPACE,
                ..self
            },
            _ => Self {
                rows: self.rows.map(|row| row >> ink.trailing_zeros()),
                advance: (17 - ink.leading_zeros() - ink.trailing_zeros()) as i32,
            },
        }
    }
}

impl OriginDimensions for Bitmap {
    fn size(&self) -> Size {
        Size::new(u16::BITS, self.rows.len() as u32)
    }
}

impl DrawTarget for Bitmap {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, _) in pixels {
            if let Some(row) = self.rows.get_mut(y as usize) {
                *row |= 1_u16.checked_shl(x as u32).unwrap_or(0);
            }
        }
        Ok(())
    }
}

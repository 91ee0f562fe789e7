//! The built-in pixel font.

use std::convert::Infallible;
use std::sync::OnceLock;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

pub const LINE_HEIGHT: i32 = 12;
pub const SMALL_HEIGHT: i32 = 7;
const SMALL_ADVANCE: i32 = 4;
const BASELINE: i32 = 10;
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
pub struct Glyph {
    /// From the top. The lowest bit is the leftmost pixel.
    pub rows: [u16; LINE_HEIGHT as usize + 1],
    pub advance: i32,
}

impl Glyph {
    /// Stands for a character that no face has.
    const MISSING: Self = Self {
        rows: [0, 0, 0, 31, 17, 17, 17, 17, 17, 31, 0, 0, 0],
        advance: 6,
    };

    pub fn of(c: char) -> Self {
        /// Latin, Greek and Cyrillic.
        static COMMON: [OnceLock<Glyph>; 0x500] = [const { OnceLock::new() }; 0x500];
        let find = || Self::find(c).unwrap_or(Self::MISSING);
        COMMON
            .get(c as usize)
            .map_or_else(find, |cached| *cached.get_or_init(find))
    }

    pub fn small(c: char) -> Self {
        let (mut glyph, ink) = (Self::default(), FontColor::Transparent(BinaryColor::On));
        let drawn = SMALL_FACE.render(
            c,
            Point::new(0, 5),
            VerticalPosition::Baseline,
            ink,
            &mut glyph,
        );
        if drawn.is_ok() {
            Self {
                advance: SMALL_ADVANCE,
                ..glyph
            }
        } else {
            Self::small('?')
        }
    }

    fn find(c: char) -> Option<Self> {
        let c = match c {
            '‘' | '’' | '‚' => '\'',
            '“' | '”' | '„' => '"',
            '–' | '—' | '‑' | '−' => '-',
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
            '‹' => '<',
            '›' => '>',
            _ if c.is_control() || c == '\u{200b}' => return Some(Self::default()),
            _ => c,
        };
        FACES.iter().find_map(|face| {
            let (mut glyph, ink) = (Self::default(), FontColor::Transparent(BinaryColor::On));
            let drawn = face.render(
                c,
                Point::new(0, BASELINE),
                VerticalPosition::Baseline,
                ink,
                &mut glyph,
            );
            Some(
                Self {
                    advance: drawn.ok()?.advance.x,
                    ..glyph
                }
                .trimmed(c),
            )
        })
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

pub fn width(text: &str) -> i32 {
    text.chars().map(|c| Glyph::of(c).advance).sum()
}

pub fn small_width(text: &str) -> i32 {
    text.chars().count() as i32 * SMALL_ADVANCE
}

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        Size::new(u16::BITS, self.rows.len() as u32)
    }
}

impl DrawTarget for Glyph {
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

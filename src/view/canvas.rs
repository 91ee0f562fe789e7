//! Copying and filling pixels.

use super::blending::mix;
use crate::content::art::{Color, Cover, Cutout, Picture};
use crate::content::geometry::{Point, Rect, Size, Transform};
use crate::content::tiled::Blend;

/// What is done to a picture's pixels on their way to the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub tint: Color,
    pub blend: Blend,
}

impl Paint {
    pub const PLAIN: Self = Self {
        tint: Color::WHITE,
        blend: Blend::Normal,
    };

    #[inline]
    fn apply(self, pixel: Color, below: Color) -> Color {
        let pixel = if self.tint == Color::WHITE {
            pixel
        } else {
            pixel.tinted(self.tint)
        };
        if self.blend == Blend::Normal {
            pixel.over(below)
        } else {
            mix(self.blend, pixel, below)
        }
    }
}

impl Picture {
    pub(super) fn fill(&mut self, rect: Rect, color: Color) {
        let rect = rect.intersection(Rect::of(self.size));
        for y in (rect.y..rect.bottom()).filter(|_| !rect.is_empty()) {
            let row = &mut self.row_mut(y)[rect.x as usize..rect.right() as usize];
            match color.alpha() {
                255 => row.fill(color),
                _ => row.iter_mut().for_each(|below| *below = color.over(*below)),
            }
        }
    }

    /// With its top left corner at a pixel.
    #[inline]
    pub(super) fn blit(&mut self, cutout: &Cutout, x: i32, y: i32, paint: Paint) {
        let shown = Rect {
            x,
            y,
            ..cutout.rect
        }
        .intersection(Rect::of(self.size));
        if shown.is_empty() {
            return;
        }
        let (left, top) = (shown.x - x, shown.y - y);
        match cutout.cover() {
            _ if paint != Paint::PLAIN => self.copy(cutout, (left, top), shown, |pixel, below| {
                paint.apply(pixel, below)
            }),
            Cover::Opaque => self.copy(cutout, (left, top), shown, |pixel, _| pixel),
            Cover::Masked => self.copy(cutout, (left, top), shown, |pixel, below| {
                if pixel == Color::CLEAR { below } else { pixel }
            }),
            Cover::Translucent => self.copy(cutout, (left, top), shown, Color::over),
        }
    }

    #[inline(always)]
    fn copy(
        &mut self,
        cutout: &Cutout,
        (left, top): (i32, i32),
        shown: Rect,
        combine: impl Fn(Color, Color) -> Color,
    ) {
        let width = shown.width as usize;
        for row in 0..shown.height {
            let from = &cutout.row(top + row)[left as usize..][..width];
            let to = &mut self.row_mut(shown.y + row)[shown.x as usize..][..width];
            // Fixed runs compile to straight vector code, which matters for rows as short as a tile's.
            let ((from_runs, from_rest), (to_runs, to_rest)) =
                (from.as_chunks::<8>(), to.as_chunks_mut::<8>());
            for (from, to) in from_runs.iter().zip(to_runs) {
                *to = std::array::from_fn(|at| combine(from[at], to[at]));
            }
            from_rest
                .iter()
                .zip(to_rest)
                .for_each(|(pixel, below)| *below = combine(*pixel, *below));
        }
    }

    /// Moved, flipped, scaled or rotated. Each pixel takes the one nearest its centre.
    #[inline]
    pub(super) fn draw(&mut self, cutout: &Cutout, transform: Transform, paint: Paint) {
        match transform.only_shifts() {
            true => self.blit(
                cutout,
                round(transform.shift.x),
                round(transform.shift.y),
                paint,
            ),
            false => self.resample(cutout, transform, paint),
        }
    }

    fn resample(&mut self, cutout: &Cutout, transform: Transform, paint: Paint) {
        let Some(inverse) = transform.inverse() else {
            return;
        };
        let (width, height) = (f64::from(cutout.rect.width), f64::from(cutout.rect.height));
        let (min, max) = transform.bounds(width, height);
        let span = |min: f64, max: f64, side: i32| {
            (min.floor() as i32).max(0)..(max.ceil() as i32).min(side)
        };
        let columns = span(min.x, max.x, self.size.width);
        for y in span(min.y, max.y, self.size.height) {
            let row = self.row_mut(y);
            for x in columns.clone() {
                // A centre that falls on the line between two pixels takes the earlier one.
                let at = inverse.apply(Point::new(f64::from(x) + 0.4999, f64::from(y) + 0.4999));
                if (0.0..width).contains(&at.x) && (0.0..height).contains(&at.y) {
                    row[x as usize] =
                        paint.apply(cutout.row(at.y as i32)[at.x as usize], row[x as usize]);
                }
            }
        }
    }

    /// Becomes another picture, enlarged by a whole number.
    pub(super) fn enlarge(&mut self, small: &Self, zoom: i32) {
        let Size { width, height } = self.size;
        for y in 0..height {
            let (from, to) = (small.row(y / zoom), &mut self.row_mut(y)[..width as usize]);
            to.chunks_mut(zoom as usize)
                .zip(from)
                .for_each(|(run, pixel)| run.fill(*pixel));
        }
    }
}

/// To the nearest pixel, and near enough to the origin that sums cannot overflow.
#[inline]
pub fn round(at: f64) -> i32 {
    const FAR: f64 = (1 << 29) as f64;
    // Casting cuts towards zero, so the number is made positive first.
    (at.clamp(-FAR, FAR) + FAR + 0.5) as i32 - FAR as i32
}

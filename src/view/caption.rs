//! A line in the small font, along the top of a picture.

use crate::content::art::{Bitmap, Color, Picture};
use crate::content::geometry::Rect;

pub fn caption(picture: &mut Picture, text: &str) {
    let ((advance, height), scale) = (Bitmap::SMALL, (picture.size.width / 320).max(1));
    picture.fill(
        Rect::new(0, 0, picture.size.width, (height + 1) * scale),
        Color::BLACK.faded(200),
    );
    for (left, c) in (1..picture.size.width / scale)
        .step_by(advance as usize)
        .zip(text.chars())
    {
        for (y, row) in (1..).zip(Bitmap::small(c).rows) {
            for x in (0..advance).filter(|x| row >> x & 1 == 1) {
                picture.fill(
                    Rect::new((left + x) * scale, y * scale, scale, scale),
                    Color::WHITE,
                );
            }
        }
    }
}

//! The size of the frame, and of the text box in it.

use crate::content::Game;
use crate::content::geometry::{Rect, Size};

#[derive(Clone, Copy, Debug)]
pub struct Metrics {
    /// How many of the frame's pixels a pixel of the map takes. It is over 1 only where the screen
    /// would be too small for text, as with 8-pixel tiles.
    pub zoom: i32,
    /// The same for a pixel of text and boxes.
    pub text_scale: i32,
    pub frame: Size,
    line_height: i32,
}

impl Metrics {
    pub const LINES_A_PAGE: usize = 3;
    /// From a box's edge to its text.
    pub const PADDING: Size = Size::new(8, 5);
    pub const MARGIN: i32 = 4;

    pub fn of(game: &Game) -> Self {
        let Size { width, height } = game.screen;
        let zoom = if height < 128 {
            (180 + height - 1) / height
        } else {
            1
        };
        let frame = Size::new(width * zoom, height * zoom);
        Self {
            zoom,
            text_scale: (frame.width / 320).min(frame.height / 180).max(1),
            frame,
            line_height: game.skin.font.line_height,
        }
    }

    /// The frame, in the pixels of text.
    pub fn page(&self) -> Size {
        Size::new(
            self.frame.width / self.text_scale,
            self.frame.height / self.text_scale,
        )
    }

    /// A size in the map's pixels, in those of text.
    pub fn on_page(&self, size: Size) -> Size {
        let scaled = |side: i32| (side * self.zoom / self.text_scale).max(1);
        Size::new(scaled(size.width), scaled(size.height))
    }

    pub fn text_box(&self) -> Rect {
        let (page, height) = (
            self.page(),
            Self::LINES_A_PAGE as i32 * self.line_height + 2 * Self::PADDING.height,
        );
        Rect::new(
            Self::MARGIN,
            page.height - Self::MARGIN - height,
            page.width - 2 * Self::MARGIN,
            height,
        )
    }

    /// The last few pixels are the place of the mark that says there is more.
    pub fn text_width(&self) -> i32 {
        self.text_box().width - 2 * Self::PADDING.width - 6
    }
}

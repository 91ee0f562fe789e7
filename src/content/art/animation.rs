//! Parts of pictures, and sequences of them.

use std::sync::{Arc, OnceLock};

use super::Picture;
use crate::content::geometry::Rect;

/// How much a cutout hides of what is under it, which decides how it is copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Opaque,
    /// Each pixel is opaque or clear.
    Masked,
    Translucent,
}

/// A rectangle of a picture. It always lies inside it.
#[derive(Clone, Debug)]
pub struct Cutout {
    pub picture: Arc<Picture>,
    pub rect: Rect,
    cover: OnceLock<Cover>,
}

impl Cutout {
    pub fn new(picture: &Arc<Picture>, rect: Rect) -> Self {
        let inside = Some(rect.intersection(Rect::of(picture.size))).filter(|it| !it.is_empty());
        Self {
            picture: Arc::clone(picture),
            rect: inside.unwrap_or_default(),
            cover: OnceLock::new(),
        }
    }

    pub fn whole(picture: &Arc<Picture>) -> Self {
        Self::new(picture, Rect::of(picture.size))
    }

    pub fn to_picture(&self) -> Picture {
        Picture {
            size: self.rect.size(),
            pixels: (0..self.rect.height)
                .flat_map(|y| self.row(y))
                .copied()
                .collect(),
        }
    }

    #[inline]
    pub fn row(&self, y: i32) -> &[super::Color] {
        &self.picture.row(self.rect.y + y)[self.rect.x as usize..][..self.rect.width as usize]
    }

    #[inline]
    pub fn cover(&self) -> Cover {
        *self.cover.get_or_init(|| {
            let mut alphas = (0..self.rect.height)
                .flat_map(|y| self.row(y))
                .map(|it| it.alpha());
            match () {
                _ if alphas.clone().all(|alpha| alpha == 255) => Cover::Opaque,
                _ if alphas.all(|alpha| alpha == 255 || alpha == 0) => Cover::Masked,
                _ => Cover::Translucent,
            }
        })
    }
}

/// At least one frame, on a loop.
#[derive(Clone, Debug)]
pub struct Animation {
    /// Each with the millisecond at which it ends.
    frames: Vec<(Cutout, u64)>,
}

impl Animation {
    pub fn still(cutout: Cutout) -> Self {
        Self {
            frames: vec![(cutout, 0)],
        }
    }

    /// From frames and their lengths in milliseconds. `None` if there is no frame.
    pub fn new(frames: impl IntoIterator<Item = (Cutout, u32)>) -> Option<Self> {
        let mut end = 0;
        let timed = frames.into_iter().map(|(cutout, length)| {
            end += u64::from(length);
            (cutout, end)
        });
        Some(Self {
            frames: timed.collect(),
        })
        .filter(|animation| !animation.frames.is_empty())
    }

    pub fn millis(&self) -> u64 {
        self.frames.last().map_or(0, |&(_, end)| end)
    }

    pub fn first(&self) -> &Cutout {
        &self.frames[0].0
    }

    #[inline]
    pub fn at(&self, millis: u64) -> &Cutout {
        &self.frames[self.index_at(millis)].0
    }

    #[inline]
    pub fn index_at(&self, millis: u64) -> usize {
        match self.frames[..] {
            [_, .., (_, length @ 1..)] => self
                .frames
                .partition_point(|&(_, end)| end <= millis % length),
            _ => 0,
        }
    }
}

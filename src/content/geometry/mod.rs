//! Points, rectangles, transforms and shapes, in pixels.

mod shape;
mod transform;

pub use shape::{Outline, Shape};
pub use transform::{Flips, Transform};

use crate::base::{Area, TilePos};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: impl Into<f64>, y: impl Into<f64>) -> Self {
        Self {
            x: x.into(),
            y: y.into(),
        }
    }
}

impl std::ops::Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

/// A width and a height in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// Left to right.
    pub width: i32,
    /// Top to bottom.
    pub height: i32,
}

impl Size {
    /// Width first.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// As a tile size: the top left corner of a tile.
    pub(crate) fn corner(self, pos: TilePos) -> Point {
        Point::new(
            f64::from(pos.x) * f64::from(self.width),
            f64::from(pos.y) * f64::from(self.height),
        )
    }

    pub(crate) fn centre(self, pos: TilePos) -> Point {
        self.corner(pos) + Point::new(f64::from(self.width) / 2.0, f64::from(self.height) / 2.0)
    }

    /// As a tile size: the tile that holds a point.
    pub(crate) fn tile_at(self, point: Point) -> TilePos {
        let tile = |at: f64, size: i32| (at / f64::from(size)).floor() as i64;
        TilePos::clamped(tile(point.x, self.width), tile(point.y, self.height))
    }

    /// As a tile size: every tile that the box between two corners touches.
    pub(crate) fn tiles_under(self, (min, max): (Point, Point)) -> Area {
        Area {
            min: self.tile_at(min),
            max: self.tile_at(max),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub const fn of(size: Size) -> Self {
        Self::new(0, 0, size.width, size.height)
    }

    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    pub fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    pub fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn inset(self, by: i32) -> Self {
        Self::new(
            self.x + by,
            self.y + by,
            self.width - 2 * by,
            self.height - 2 * by,
        )
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        );
        Self::new(
            x,
            y,
            right.saturating_sub(x).max(0),
            bottom.saturating_sub(y).max(0),
        )
    }
}

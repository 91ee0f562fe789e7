//! What free movement needs of a map: its laws, its walls, and the shapes of its entities.

mod hulls;
mod laws;
mod walls;

pub use hulls::{Hull, Silhouette, faults_of};
pub use laws::{Laws, Layers};
pub use walls::{Rim, Walls};

use glam::Vec2;

use super::geometry::{Point, Shape, Size, Transform};
use crate::base::{Area, Direction};

/// Half the width that a polyline is given, in tiles.
const WIRE: f64 = 0.03;

pub fn vector(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}

/// From pixels.
pub fn in_tiles(shape: &Shape, tile: Size) -> Shape {
    shape.then(Transform::scale(
        1.0 / f64::from(tile.width),
        1.0 / f64::from(tile.height),
    ))
}

impl Area {
    #[inline]
    pub(crate) fn centre(self) -> Vec2 {
        Vec2::new(
            (self.min.x + self.max.x + 1) as f32,
            (self.min.y + self.max.y + 1) as f32,
        ) / 2.0
    }

    #[inline]
    pub(crate) fn size(self) -> Vec2 {
        Vec2::new(self.width() as f32, self.height() as f32)
    }
}

impl Direction {
    #[inline]
    pub(crate) fn vector(self) -> Vec2 {
        let (x, y) = self.offset();
        Vec2::new(x as f32, y as f32)
    }

    pub(crate) fn along(way: Vec2) -> Option<Self> {
        Self::nearest((way.x * 1000.0) as i32, (way.y * 1000.0) as i32)
    }
}

//! Positions, directions and rectangles, in tiles.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

/// One of the four ways to face or step.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Direction {
    /// Towards a smaller y.
    Up,
    /// Towards a larger x.
    Right,
    /// Towards a larger y.
    #[default]
    Down,
    /// Towards a smaller x.
    Left,
}

impl Direction {
    /// Clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub(crate) fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub(crate) fn opposite(self) -> Self {
        self.turned(2)
    }

    #[inline]
    pub(crate) fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// The direction nearest to an offset. A diagonal counts as vertical.
    pub fn nearest(x: i32, y: i32) -> Option<Self> {
        match (x, y) {
            (0, 0) => None,
            _ if x.abs() > y.abs() => Some(if x > 0 { Self::Right } else { Self::Left }),
            _ => Some(if y > 0 { Self::Down } else { Self::Up }),
        }
    }
}

/// A tile, as Tiled's status bar names it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TilePos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl TilePos {
    /// Far outside every map, and small enough that sums of coordinates cannot overflow.
    pub const LIMIT: i32 = 1 << 20;

    /// Column first.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// From numbers that an author chose.
    pub fn clamped(x: i64, y: i64) -> Self {
        let clamp = |n: i64| n.clamp(-Self::LIMIT as i64, Self::LIMIT as i64) as i32;
        Self::new(clamp(x), clamp(y))
    }

    #[inline]
    pub(crate) fn next(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self::new(self.x + x, self.y + y)
    }

    /// The same tile, on a map whose origin is at `origin` on this one.
    pub(crate) fn seen_from(self, origin: Self) -> Self {
        Self::new(self.x - origin.x, self.y - origin.y)
    }

    pub(crate) fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    pub(crate) fn distance_squared(self, other: Self) -> i64 {
        i64::from(self.x - other.x).pow(2) + i64::from(self.y - other.y).pow(2)
    }

    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::nearest(other.x - self.x, other.y - self.y)
    }
}

impl std::fmt::Display for TilePos {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

pub type Height = i16;

/// Where something stands. The height tells the deck of a bridge from the ground beneath it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stance {
    pub pos: TilePos,
    pub z: Height,
}

/// A rectangle of tiles, both corners included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub min: TilePos,
    pub max: TilePos,
}

impl Area {
    pub fn tile(pos: TilePos) -> Self {
        Self { min: pos, max: pos }
    }

    pub fn sized(min: TilePos, width: i32, height: i32) -> Self {
        let max = TilePos::new(min.x + width - 1, min.y + height - 1);
        Self { min, max }
    }

    #[inline]
    pub fn width(self) -> i32 {
        (self.max.x - self.min.x + 1).max(0)
    }

    #[inline]
    pub fn height(self) -> i32 {
        (self.max.y - self.min.y + 1).max(0)
    }

    pub fn count(self) -> u64 {
        self.width() as u64 * self.height() as u64
    }

    #[inline]
    pub fn contains(self, pos: TilePos) -> bool {
        (self.min.x <= pos.x)
            & (pos.x <= self.max.x)
            & (self.min.y <= pos.y)
            & (pos.y <= self.max.y)
    }

    /// The tile's place in a row-by-row list of this area.
    #[inline]
    pub fn index(self, pos: TilePos) -> Option<usize> {
        self.contains(pos).then(|| {
            let width = (self.max.x - self.min.x + 1) as usize;
            (pos.y - self.min.y) as usize * width + (pos.x - self.min.x) as usize
        })
    }

    pub fn grown(self, x: i32, y: i32) -> Self {
        Self {
            min: TilePos::new(self.min.x - x, self.min.y - y),
            max: TilePos::new(self.max.x + x, self.max.y + y),
        }
    }

    /// Empty where the two do not meet.
    pub fn intersection(self, other: Self) -> Self {
        Self {
            min: TilePos::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y)),
            max: TilePos::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y)),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: TilePos::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: TilePos::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    #[inline]
    pub fn nearest_to(self, pos: TilePos) -> TilePos {
        TilePos::new(
            pos.x.max(self.min.x).min(self.max.x),
            pos.y.max(self.min.y).min(self.max.y),
        )
    }

    #[inline]
    pub fn steps_from(self, pos: TilePos) -> u32 {
        pos.steps_to(self.nearest_to(pos))
    }

    pub fn tiles(self) -> impl Iterator<Item = TilePos> + Clone {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| TilePos::new(x, y)))
    }
}

//! The shapes of Tiled's objects.

use super::transform::bounds;
use super::{Point, Size, Transform};
use crate::base::{Area, TilePos};

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Point,
    Rect(Point),
    Ellipse(Point),
    Capsule(Point),
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
}

impl Outline {
    pub fn bounds(&self) -> (Point, Point) {
        match self {
            Self::Point => Default::default(),
            Self::Rect(size) | Self::Ellipse(size) | Self::Capsule(size) => {
                bounds([Point::default(), *size])
            }
            Self::Polygon(points) | Self::Polyline(points) => bounds(points.iter().copied()),
        }
    }
}

/// An outline, put in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub outline: Outline,
    pub transform: Transform,
}

impl Shape {
    pub fn then(&self, next: Transform) -> Self {
        Self {
            outline: self.outline.clone(),
            transform: self.transform.then(next),
        }
    }

    pub fn bounds(&self) -> (Point, Point) {
        match &self.outline {
            Outline::Point => self.transform.bounds(0.0, 0.0),
            Outline::Rect(size) | Outline::Ellipse(size) | Outline::Capsule(size) => {
                self.transform.bounds(size.x, size.y)
            }
            Outline::Polygon(points) | Outline::Polyline(points) => {
                bounds(points.iter().map(|&point| self.transform.apply(point)))
            }
        }
    }

    /// Of its box, before that was turned.
    pub fn centre(&self) -> Point {
        let (min, max) = self.outline.bounds();
        self.transform
            .apply(Point::new(min.x.midpoint(max.x), min.y.midpoint(max.y)))
    }

    /// Curves become short straight lines.
    pub fn corners(&self) -> Vec<Point> {
        let rounded = |size: Point, x: f64, y: f64| {
            let quarter = move |(quarter, (across, down)): (i32, (f64, f64))| {
                (0..=6).map(move |step| {
                    let (sin, cos) = libm::sincos(f64::from(90 * quarter + 15 * step).to_radians());
                    Point::new(
                        x + across * (size.x - 2.0 * x) + x * cos,
                        y + down * (size.y - 2.0 * y) + y * sin,
                    )
                })
            };
            (0..)
                .zip([(1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (1.0, 0.0)])
                .flat_map(quarter)
                .collect()
        };
        let points = match self.outline {
            Outline::Point => Vec::new(),
            Outline::Rect(size) => vec![
                Point::default(),
                Point::new(size.x, 0),
                size,
                Point::new(0, size.y),
            ],
            Outline::Ellipse(size) => rounded(size, size.x / 2.0, size.y / 2.0),
            Outline::Capsule(size) => {
                rounded(size, size.x.min(size.y) / 2.0, size.x.min(size.y) / 2.0)
            }
            Outline::Polygon(ref points) | Outline::Polyline(ref points) => points.clone(),
        };
        points
            .into_iter()
            .map(|it| self.transform.apply(it))
            .collect()
    }

    /// A point on an edge counts as lying just below and to the right of it, so a shape on the
    /// half-grid holds as many tile centres as it has tiles of area.
    pub fn contains(&self, point: Point) -> bool {
        self.holds(point + Point::new(1e-6, 2e-6))
    }

    /// Edges count, whichever way the shape is flipped.
    pub fn touches(&self, point: Point) -> bool {
        [(1e-6, 2e-6), (-2e-6, 1e-6), (-1e-6, -2e-6), (2e-6, -1e-6)]
            .into_iter()
            .any(|(x, y)| self.holds(point + Point::new(x, y)))
    }

    fn holds(&self, point: Point) -> bool {
        let Some(inverse) = self.transform.inverse() else {
            return false;
        };
        let Point { x, y } = inverse.apply(point);
        match &self.outline {
            Outline::Point | Outline::Polyline(_) => false,
            Outline::Rect(size) => (0.0..size.x).contains(&x) && (0.0..size.y).contains(&y),
            Outline::Ellipse(size) => {
                libm::hypot(2.0 * x / size.x - 1.0, 2.0 * y / size.y - 1.0) < 1.0
            }
            Outline::Capsule(size) => {
                let radius = size.x.min(size.y) / 2.0;
                let beyond =
                    |at: f64, length: f64| (radius - at).max(at + radius - length).max(0.0);
                libm::hypot(beyond(x, size.x), beyond(y, size.y)) < radius
            }
            Outline::Polygon(points) => {
                let edges = points.iter().zip(points.iter().cycle().skip(1));
                let crosses = |(a, b): &(&Point, &Point)| {
                    (a.y > y) != (b.y > y) && x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)
                };
                edges.filter(crosses).count() % 2 == 1
            }
        }
    }

    /// The tiles nearest the edges of its box, at least one.
    pub fn footprint(&self, tile: Size) -> Area {
        let (min, max) = self.bounds();
        let axis = |min: f64, max: f64, size: i32| {
            let (from, to) = (min / f64::from(size), max / f64::from(size));
            let (first, end) = ((from + 0.5).floor() as i64, (to + 0.5).floor() as i64);
            let middle = ((from + to) / 2.0).floor() as i64;
            if end > first {
                (first, end - 1)
            } else {
                (middle, middle)
            }
        };
        let (x, y) = (
            axis(min.x, max.x, tile.width),
            axis(min.y, max.y, tile.height),
        );
        Area {
            min: TilePos::clamped(x.0, y.0),
            max: TilePos::clamped(x.1, y.1),
        }
    }
}

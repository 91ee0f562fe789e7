//! Points, rectangles, transforms and shapes, in pixels.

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

/// Tiled's eight ways to turn a tile. The diagonal flip comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flips {
    pub diagonal: bool,
    pub horizontal: bool,
    pub vertical: bool,
}

impl Flips {
    pub fn transform(self) -> Transform {
        let sign = |flipped| if flipped { -1.0 } else { 1.0 };
        let swap = Transform {
            xx: 0.0,
            xy: 1.0,
            yx: 1.0,
            yy: 0.0,
            shift: Point::default(),
        };
        let mirror = Transform::scale(sign(self.horizontal), sign(self.vertical));
        if self.diagonal {
            swap.then(mirror)
        } else {
            mirror
        }
    }
}

/// An affine transform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub xx: f64,
    pub xy: f64,
    pub yx: f64,
    pub yy: f64,
    pub shift: Point,
}

impl Transform {
    pub fn scale(x: f64, y: f64) -> Self {
        Self {
            xx: x,
            xy: 0.0,
            yx: 0.0,
            yy: y,
            shift: Point::default(),
        }
    }

    pub fn shift(by: Point) -> Self {
        Self::scale(1.0, 1.0).shifted(by)
    }

    /// Clockwise on the screen.
    pub fn rotation(degrees: f64) -> Self {
        // Quarter turns have to come out exact, or edges land on the wrong side of a pixel.
        let exact = |n: f64| {
            if (n - n.round()).abs() < 1e-12 {
                n.round()
            } else {
                n
            }
        };
        let (sin, cos) = libm::sincos(degrees.to_radians());
        let (sin, cos) = (exact(sin), exact(cos));
        Self {
            xx: cos,
            xy: -sin,
            yx: sin,
            yy: cos,
            shift: Point::default(),
        }
    }

    pub fn shifted(self, by: Point) -> Self {
        Self {
            shift: self.shift + by,
            ..self
        }
    }

    pub fn then(self, next: Self) -> Self {
        Self {
            xx: next.xx * self.xx + next.xy * self.yx,
            xy: next.xx * self.xy + next.xy * self.yy,
            yx: next.yx * self.xx + next.yy * self.yx,
            yy: next.yx * self.xy + next.yy * self.yy,
            shift: next.apply(self.shift),
        }
    }

    #[inline]
    pub fn apply(&self, Point { x, y }: Point) -> Point {
        Point::new(self.xx * x + self.xy * y, self.yx * x + self.yy * y) + self.shift
    }

    /// `None` if it flattens everything onto a line.
    pub fn inverse(&self) -> Option<Self> {
        let det = self.xx * self.yy - self.xy * self.yx;
        let (xx, xy, yx, yy) = (self.yy / det, -self.xy / det, -self.yx / det, self.xx / det);
        let linear = Self {
            xx,
            xy,
            yx,
            yy,
            shift: Point::default(),
        };
        let back = linear.apply(Point::new(-self.shift.x, -self.shift.y));
        det.is_normal().then_some(linear.shifted(back))
    }

    pub fn only_shifts(&self) -> bool {
        (self.xx, self.xy, self.yx, self.yy) == (1.0, 0.0, 0.0, 1.0)
    }

    /// The corners of the upright box around a rectangle that starts at the origin.
    pub fn bounds(&self, width: f64, height: f64) -> (Point, Point) {
        let corners = [(0.0, 0.0), (width, 0.0), (0.0, height), (width, height)];
        bounds(corners.map(|(x, y)| self.apply(Point::new(x, y))))
    }
}

fn bounds(points: impl IntoIterator<Item = Point>) -> (Point, Point) {
    let mut points = points.into_iter();
    let first = points.next().unwrap_or_default();
    points.fold((first, first), |(min, max), Point { x, y }| {
        (
            Point::new(min.x.min(x), min.y.min(y)),
            Point::new(max.x.max(x), max.y.max(y)),
        )
    })
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Point,
    Rect(Point),
    Ellipse(Point),
    Capsule(Point),
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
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
        let (min, max) = match &self.outline {
            Outline::Point => Default::default(),
            Outline::Rect(size) | Outline::Ellipse(size) | Outline::Capsule(size) => {
                (Point::default(), *size)
            }
            Outline::Polygon(points) | Outline::Polyline(points) => bounds(points.iter().copied()),
        };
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

//! Flips, turns and shifts.

use super::Point;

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

pub(super) fn bounds(points: impl IntoIterator<Item = Point>) -> (Point, Point) {
    let mut points = points.into_iter();
    let first = points.next().unwrap_or_default();
    points.fold((first, first), |(min, max), Point { x, y }| {
        (
            Point::new(min.x.min(x), min.y.min(y)),
            Point::new(max.x.max(x), max.y.max(y)),
        )
    })
}

//! The ground of a free map as outlines.

use glam::Vec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;

use super::WIRE;
use crate::base::{Direction, TilePos};
use crate::content::geometry::{Outline, Shape};
use crate::content::ground::{Cell, Ground, Surface, Terrain};

/// A straight run of tiles' edges that stops some and not others: a shore, a cliff or a fence.
#[derive(Clone, Copy, Debug)]
pub struct Rim {
    /// The first of the tiles that it is the right or lower edge of.
    pub first: TilePos,
    pub side: Direction,
    pub length: i32,
}

impl Rim {
    pub fn ends(&self) -> [Vec2; 2] {
        let across = self.side.vector();
        let start = Vec2::new(self.first.x as f32, self.first.y as f32) + across;
        [
            start,
            start + Vec2::new(across.y, across.x) * self.length as f32,
        ]
    }

    /// The tile beside it that is nearest to a point, and the way across from there.
    pub fn crossing(&self, from: Vec2) -> (TilePos, Direction) {
        let ([start, _], across) = (self.ends(), self.side.vector());
        let along =
            ((from - start).dot(Vec2::new(across.y, across.x)) as i32).clamp(0, self.length - 1);
        let (x, y) = self.side.offset();
        let near = TilePos::new(self.first.x + y * along, self.first.y + x * along);
        match (from - start).dot(across) < 0.0 {
            true => (near, self.side),
            false => (near.next(self.side), self.side.opposite()),
        }
    }
}

#[derive(Debug)]
pub struct Walls {
    /// With no tile made solid by a shape.
    pub ground: Ground,
    /// Of all walls joined into one, so that there is no seam to catch on.
    pub outlines: Vec<Vec<Vec2>>,
    pub rims: Vec<Rim>,
}

fn is_block(cell: &Cell) -> bool {
    cell.barred || (cell.deck.is_none() && cell.floor.solid)
}

/// All that decides who can be on a cell.
fn passage(cell: &Cell) -> impl PartialEq + use<> {
    let of = |it: &Surface| {
        let terrain = if matches!(it.terrain, Terrain::Ice | Terrain::Conveyor(_)) {
            Terrain::Plain
        } else {
            it.terrain
        };
        (terrain, it.solid, it.height, it.ramp)
    };
    (of(&cell.floor), cell.deck.as_ref().map(of))
}

/// Wound so that their areas add.
fn paths(shape: &Shape) -> Vec<Vec<[f64; 2]>> {
    let points: Vec<_> = shape.corners().iter().map(|it| [it.x, it.y]).collect();
    let wire = |ends: &[[f64; 2]]| {
        let [[x, y], [to_x, to_y]] = [ends[0], ends[1]];
        let scale = WIRE / libm::hypot(to_x - x, to_y - y).max(WIRE);
        let (dx, dy) = ((to_x - x) * scale, (to_y - y) * scale);
        vec![
            [x - dx + dy, y - dy - dx],
            [to_x + dx + dy, to_y + dy - dx],
            [to_x + dx - dy, to_y + dy + dx],
            [x - dx - dy, y - dy + dx],
        ]
    };
    match shape.outline {
        Outline::Polyline(_) => points.windows(2).map(wire).collect(),
        _ if points.len() < 3 => Vec::new(),
        _ => points
            .simplify_shape(FillRule::NonZero)
            .into_iter()
            .flatten()
            .collect(),
    }
}

impl Walls {
    pub fn hold(&self, point: Vec2) -> bool {
        self.outlines
            .iter()
            .filter(|it| rapier2d::parry::utils::point_in_poly2d(point, it))
            .count()
            % 2
            == 1
    }

    /// `shapes` are in tiles.
    pub fn new(ground: Ground, shapes: &[Shape]) -> Self {
        let near = ground.area.grown(64, 64);
        let clamped = |[x, y]: [f64; 2]| {
            [
                x.clamp(near.min.x.into(), near.max.x.into()),
                y.clamp(near.min.y.into(), near.max.y.into()),
            ]
        };
        let mut all: Vec<Vec<_>> = shapes
            .iter()
            .flat_map(paths)
            .map(|it| it.into_iter().map(clamped).collect())
            .collect();
        for run in runs(&ground, Direction::Down, |pos| {
            ground.cell(pos).is_some_and(is_block).then_some(())
        }) {
            let (x, y, end) = (
                f64::from(run.first.x),
                f64::from(run.first.y),
                f64::from(run.first.x + run.length),
            );
            all.push(vec![[x, y], [end, y], [end, y + 1.0], [x, y + 1.0]]);
        }
        let outlines = all.simplify_shape(FillRule::NonZero).into_iter().flatten();
        let rims = [Direction::Right, Direction::Down]
            .into_iter()
            .flat_map(|side| {
                runs(&ground, side, |pos| {
                    let (near, far) = (ground.cell(pos)?, ground.cell(pos.next(side))?);
                    let fences = |cell: &Cell, side| {
                        [cell.floor.blocks.has(side), cell.top().blocks.has(side)]
                    };
                    let (fences, sides) = (
                        [fences(near, side), fences(far, side.opposite())],
                        [passage(near), passage(far)],
                    );
                    let matters = sides[0] != sides[1] || fences != [[false; 2]; 2];
                    (matters && !is_block(near) && !is_block(far)).then_some((sides, fences))
                })
            });
        Self {
            outlines: outlines
                .map(|it| {
                    it.into_iter()
                        .map(|[x, y]| Vec2::new(x as f32, y as f32))
                        .collect()
                })
                .collect(),
            rims: rims.collect(),
            ground,
        }
    }
}

/// The longest runs of tiles that are alike, in lines across `side`.
fn runs<K: PartialEq>(
    ground: &Ground,
    side: Direction,
    kind: impl Fn(TilePos) -> Option<K>,
) -> Vec<Rim> {
    let (area, (x, y), mut runs) = (ground.area, side.offset(), Vec::<Rim>::new());
    let (lines, length) = if x == 0 {
        (area.height(), area.width())
    } else {
        (area.width(), area.height())
    };
    for line in 0..lines {
        let mut last = None;
        for along in 0..length {
            let first = TilePos::new(
                area.min.x + x * line + y * along,
                area.min.y + y * line + x * along,
            );
            let now = kind(first);
            match runs.last_mut() {
                _ if now.is_none() => {}
                Some(run) if now == last => run.length += 1,
                _ => runs.push(Rim {
                    first,
                    side,
                    length: 1,
                }),
            }
            last = now;
        }
    }
    runs
}

//! The shape that an entity collides with.

use glam::Vec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;
use rapier2d::parry::shape::{Compound, SharedShape, TriMesh};
use rapier2d::prelude::Pose;

use super::{in_tiles, vector};
use crate::base::{Fault, Problem};
use crate::content::art::Sprites;
use crate::content::entities::{
    Contour, JointKind, Motion, Placement, Properties, PropertyRow, physical,
};
use crate::content::geometry::{Outline, Shape, Size, Transform};
use crate::content::tiled::{Layout, Stamp};

/// In tiles. Anything thinner has no area to speak of.
const THINNEST: f32 = 0.01;

/// An entity's object as Tiled shows it, in tiles.
#[derive(Debug)]
pub struct Silhouette {
    pub centre: Vec2,
    /// In radians, clockwise.
    pub angle: f32,
    /// Of its box before it was turned. A point has none.
    pub size: Option<Vec2>,
    shapes: Vec<Shape>,
}

impl Silhouette {
    pub fn of(shape: &Shape, stamp: Option<Stamp>, layout: &Layout) -> Self {
        let (tile, Transform { xx, yx, .. }) = (layout.tile_size, shape.transform);
        let (min, max) = shape.outline.bounds();
        let size = (vector(max) - vector(min)) / Vec2::new(tile.width as f32, tile.height as f32);
        let of_tile = stamp.into_iter().flat_map(|stamp| {
            layout.tiles[stamp.tile]
                .shapes
                .iter()
                .map(move |it| it.then(stamp.transform))
        });
        let mut shapes: Vec<_> = of_tile.filter(|it| it.outline != Outline::Point).collect();
        if shapes.is_empty() && size != Vec2::ZERO {
            shapes.push(shape.clone());
        }
        Self {
            centre: vector(in_tiles(shape, tile).centre()),
            angle: libm::atan2(yx, xx) as f32,
            size: (size != Vec2::ZERO).then_some(size),
            shapes: shapes.iter().map(|it| in_tiles(it, tile)).collect(),
        }
    }
}

/// In tiles. Boxes that fill their tiles would catch on each other's corners, and jam in a corridor.
const CLEARANCE: f32 = 0.02;

/// Convex pieces, round the entity's centre.
#[derive(Clone, Default)]
pub struct Hull(pub Vec<(Pose, SharedShape)>);

fn flat() -> Problem {
    Problem::new("this shape has no area").help(
        "give the object a width and a height, or set `collider.size_x` and `collider.size_y`",
    )
}

impl Hull {
    pub fn circle(radius: f32) -> Self {
        Self(vec![(Pose::IDENTITY, SharedShape::ball(radius))])
    }

    pub fn of(
        placement: &Placement,
        it: &Properties,
        sprites: &Sprites,
        tile: Size,
    ) -> Result<Self, Problem> {
        let (own, drawn) = (it.physics(), placement.silhouette.as_deref());
        let sprite = it
            .sprite
            .as_ref()
            .and_then(|link| sprites.get(link.to))
            .filter(|_| own.body_motion().is_some());
        let of_sprite = sprite.map(|it| {
            Vec2::new(
                it.size.width as f32 / tile.width as f32,
                it.size.height as f32 / tile.height as f32,
            )
        });
        let fitted = (of_sprite.filter(|_| own.is_vehicle()))
            .or(drawn.and_then(|it| it.size))
            .or(of_sprite)
            .unwrap_or(placement.area.size());
        let in_tiles = [it.size_x, it.size_y].map(|side| side.map(|it| it.0 as f32));
        let sides = [
            own.collider_size_x.map(|it| it.real()).or(in_tiles[0]),
            own.collider_size_y.map(|it| it.real()).or(in_tiles[1]),
        ];
        let half = Vec2::new(sides[0].unwrap_or(fitted.x), sides[1].unwrap_or(fitted.y)) / 2.0;
        let (shapes, frame) = drawn.map_or((&[][..], Pose::IDENTITY), |it| {
            (&it.shapes[..], Pose::new(it.centre, it.angle).inverse())
        });
        let contour = match own.contour {
            Contour::Auto if own.collider_radius.is_some() => Contour::Circle,
            // A box would stop dead on a wall that it grazes.
            Contour::Auto if own.is_vehicle() && of_sprite.is_some() && sides == [None, None] => {
                Contour::Capsule
            }
            Contour::Auto if shapes.is_empty() || sides != [None, None] => Contour::Box,
            contour => contour,
        };
        let (radius, mut hull) = (
            own.collider_radius
                .map_or(half.min_element(), |it| it.real()),
            Self::default(),
        );
        match contour {
            Contour::Box if half.min_element() < THINNEST / 2.0 => return Err(flat()),
            Contour::Circle | Contour::Capsule if radius < THINNEST / 2.0 => return Err(flat()),
            Contour::Box => hull
                .0
                .push((Pose::IDENTITY, SharedShape::cuboid(half.x, half.y))),
            Contour::Circle => hull = Self::circle(radius),
            Contour::Capsule => {
                let end = (half - half.min_element()).max(Vec2::ZERO);
                hull.0
                    .push((Pose::IDENTITY, SharedShape::capsule(-end, end, radius)));
            }
            _ if shapes.is_empty() => return Err(flat()),
            Contour::Convex => {
                let corners: Vec<_> = shapes.iter().flat_map(|it| corners(it, frame)).collect();
                hull.add_polygon(&rapier2d::parry::transformation::convex_hull(has_area(
                    &corners,
                )?))?;
            }
            Contour::Auto | Contour::Outline => {
                shapes.iter().try_for_each(|it| hull.add(it, frame))?
            }
        }
        let is_fitted =
            own.contour == Contour::Auto && own.collider_size_x.or(own.collider_size_y).is_none();
        if let [(_, shape)] = &mut hull.0[..]
            && is_fitted
            && own.body_motion() == Some(Motion::Dynamic)
            && let Some(half) = shape.as_cuboid().map(|it| it.half_extents)
        {
            let half = (half - CLEARANCE).max(half * 0.9);
            *shape = SharedShape::cuboid(half.x, half.y);
        }
        own.parts
            .iter()
            .flat_map(|it| it.to.iter())
            .try_for_each(|it| hull.add(it, frame))?;
        let shift = Pose::new(
            Vec2::new(own.collider_offset_x.real(), own.collider_offset_y.real()),
            own.collider_rotation.real().to_radians(),
        );
        hull.0
            .iter_mut()
            .for_each(|piece| piece.0 = shift * piece.0);
        Ok(hull)
    }

    fn add(&mut self, shape: &Shape, frame: Pose) -> Result<(), Problem> {
        let points = corners(shape, frame);
        let (min, max) = points
            .iter()
            .fold((Vec2::MAX, Vec2::MIN), |(min, max), &it| {
                (min.min(it), max.max(it))
            });
        let (middle, half) = ((min + max) / 2.0, (max - min) / 2.0);
        let is_all = |test: &dyn Fn(Vec2) -> f32| {
            half.min_element() >= THINNEST / 2.0
                && points
                    .iter()
                    .all(|&it| test(it - middle).abs() < THINNEST / 2.0)
        };
        let plain = match shape.outline {
            Outline::Polyline(_) => {
                let wires = points
                    .windows(2)
                    .filter(|it| it[0].distance(it[1]) >= THINNEST);
                let before = self.0.len();
                self.0.extend(wires.map(|it| {
                    (
                        Pose::IDENTITY,
                        SharedShape::capsule(it[0], it[1], super::WIRE as f32),
                    )
                }));
                return (self.0.len() > before).then_some(()).ok_or_else(flat);
            }
            Outline::Ellipse(_) if is_all(&|it| it.length() - half.x) => SharedShape::ball(half.x),
            Outline::Rect(_) if is_all(&|it| it.abs().distance(half)) => {
                SharedShape::cuboid(half.x, half.y)
            }
            _ => return self.add_polygon(has_area(&points)?),
        };
        self.0.push((Pose::from_translation(middle), plain));
        Ok(())
    }

    /// It may be concave, be wound either way, or cross itself.
    fn add_polygon(&mut self, points: &[Vec2]) -> Result<(), Problem> {
        let path: Vec<_> = points.iter().map(|it| it.to_array()).collect();
        let before = self.0.len();
        for outer in path
            .simplify_shape(FillRule::NonZero)
            .iter()
            .filter_map(|it| it.first())
        {
            let pieces = TriMesh::from_polygon(outer.iter().copied().map(Vec2::from).collect())
                .and_then(|it| Compound::decompose_trimesh(&it));
            self.0
                .extend(pieces.iter().flat_map(|it| it.shapes()).cloned());
        }
        (self.0.len() > before).then_some(()).ok_or_else(flat)
    }
}

fn corners(shape: &Shape, frame: Pose) -> Vec<Vec2> {
    shape
        .corners()
        .into_iter()
        .map(|it| frame * vector(it))
        .collect()
}

fn has_area(points: &[Vec2]) -> Result<&[Vec2], Problem> {
    let first = *points.first().ok_or_else(flat)?;
    let along = points
        .iter()
        .map(|&it| it - first)
        .max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
        .unwrap_or_default();
    let is_wide = points
        .iter()
        .any(|&it| along.normalize_or_zero().perp_dot(it - first).abs() >= THINNEST);
    is_wide.then_some(points).ok_or_else(flat)
}

/// What is wrong with an entity of a free map.
pub fn faults_of(
    placement: &Placement,
    own: crate::base::PlacementId,
    sprites: &Sprites,
    tile: Size,
) -> Option<Fault> {
    placement.live_pages().iter().find_map(|page| {
        let (it, at) = (page.properties.physics(), |id| {
            page.span_of(id).unwrap_or(placement.span_of(id))
        });
        let has_far_end = it.joint_target.is_some()
            || it.is_given(physical::connected_anchor_x)
            || it.is_given(physical::connected_anchor_y);
        if matches!(it.joint_kind, Some(JointKind::Distance | JointKind::Spring)) && !has_far_end {
            let problem = Problem::new("this joint leads to nothing")
                .help("give it a `joint.target`, or a `joint.connected_anchor_x` and `_y`");
            return Some(problem.at(at(physical::joint_kind)));
        }
        if it
            .joint_target
            .as_ref()
            .is_some_and(|it| it.to.entity == Some(own))
        {
            return Some(Fault::error(
                at(physical::joint_target),
                "an entity cannot be joined to itself",
            ));
        }
        let wrong = [
            (
                matches!(it.joint_kind, Some(JointKind::Hinge | JointKind::Ball))
                    && it.limit_max.0 - it.limit_min.0 >= 360.0,
                physical::limit_max,
                "a hinge's limits have to be less than 360 degrees apart",
            ),
            (
                it.limit_min.0 > it.limit_max.0,
                physical::limit_min,
                "`joint.limit_min` is above `joint.limit_max`",
            ),
            (
                it.joint_kind == Some(JointKind::Distance) && it.limit_min.0 < 0.0,
                physical::limit_min,
                "a length cannot be below 0",
            ),
            (
                it.is_vehicle() && it.body_motion() != Some(Motion::Dynamic),
                physical::motion,
                "a vehicle has to be a `dynamic` body",
            ),
            (
                it.destination.is_some()
                    && it.body_motion().is_some_and(|it| it != Motion::Character),
                physical::destination,
                "to navigate, one with `body.*` needs `body.motion = character`",
            ),
        ];
        if let Some((_, id, message)) = wrong.into_iter().find(|it| it.0) {
            return Some(Fault::error(at(id), message));
        }
        let collides = page.properties.solid || it.body_motion().is_some() || it.has_collider();
        let flaw = collides
            .then(|| Hull::of(placement, &page.properties, sprites, tile).err())
            .flatten();
        let stray = || {
            it.stray().map(|(id, lacking)| {
                Problem::new(format!(
                    "`{}` does nothing without {lacking}",
                    PropertyRow::of(id).name
                ))
                .warn_at(at(id))
            })
        };
        flaw.map(|it| it.at(at(physical::contour))).or_else(stray)
    })
}

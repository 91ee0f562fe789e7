//! What an actor has on a free map beyond its tile.

use std::collections::VecDeque;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::driving::Engine;
use super::navigation::Route;
use crate::base::{ActorId, Area, Stance, Ticks, TilePos};
use crate::content::entities::{Motion, Physics, Placement, Role};
use crate::world::{Actor, Scene};

/// Tiles a second.
const FASTEST: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hop {
    pub height: f32,
    pub rise: f32,
    pub from: Stance,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Body {
    /// Of its centre from that of its tiles. A step takes this away as it goes.
    pub offset: Vec2,
    /// Its own right, as a unit vector.
    pub turn: Vec2,
    pub velocity: Vec2,
    /// Radians a second, clockwise.
    pub spin: f32,
    /// The velocity that a character is trying for.
    pub wish: Vec2,
    /// It has been knocked back or told to navigate, and is a character until its next step.
    pub is_loose: bool,
    pub is_asleep: bool,
    pub is_unjointed: bool,
    pub hop: Option<Hop>,
    pub engine: Option<Box<Engine>>,
    pub route: Option<Box<Route>>,
    /// The player's: what the chase camera looks at, and where the party is to walk.
    pub gaze: Option<Vec2>,
    pub trail: VecDeque<(Stance, Vec2)>,
    /// Saves hold these three by name. A sensor has no list until it has first looked.
    #[serde(skip)]
    pub visitors: Option<Vec<ActorId>>,
    #[serde(skip)]
    pub rides: Option<ActorId>,
    #[serde(skip)]
    pub seeks: Option<ActorId>,
}

crate::base::hashed_as_spelt!(Body);

static STILL: std::sync::LazyLock<Body> = std::sync::LazyLock::new(|| Body {
    turn: Vec2::X,
    ..Body::default()
});

impl Body {
    pub fn placed(placement: &Placement) -> Box<Self> {
        let drawn = placement
            .silhouette
            .as_deref()
            .filter(|_| placement.role != Role::Player);
        Box::new(Self {
            offset: drawn.map_or(Vec2::ZERO, |it| it.centre - placement.area.centre()),
            turn: drawn.map_or(Vec2::X, |it| Vec2::from_angle(it.angle)),
            is_asleep: !placement.pages[0].properties.physics().start_awake,
            ..Self::default()
        })
    }

    /// `None` for one that play could not have made.
    pub fn checked(mut self: Box<Self>) -> Option<Box<Self>> {
        let within = |it: Vec2, most: f32| it.abs().cmple(Vec2::splat(most)).all();
        let is_sound = within(self.offset, 1e4)
            && self.turn.is_normalized()
            && [self.velocity, self.wish]
                .iter()
                .all(|&it| within(it, 2.0 * FASTEST))
            && self.spin.abs() < 1e4
            && self.gaze.is_none_or(|it| within(it, 1e5))
            && self.trail.iter().all(|it| {
                within(it.1, 1.0)
                    && it.0.pos == TilePos::clamped(it.0.pos.x.into(), it.0.pos.y.into())
            })
            && self
                .hop
                .is_none_or(|it| within(Vec2::new(it.height, it.rise), 1e6))
            && self.engine.as_ref().is_none_or(|it| it.is_sound());
        self.route.iter_mut().for_each(|it| it.forget_way());
        is_sound.then_some(self)
    }

    /// It is found at rest.
    pub fn left_behind(&self) -> Box<Self> {
        Box::new(Self {
            offset: self.offset,
            turn: self.turn,
            is_unjointed: self.is_unjointed,
            ..Self::default()
        })
    }

    pub fn angle(&self) -> f32 {
        self.turn.to_angle()
    }

    /// At an angle of 0 it points up the map.
    pub fn forward(&self) -> Vec2 {
        -self.turn.perp()
    }
}

impl Actor<'_> {
    #[inline]
    pub fn body(&self) -> &Body {
        self.body.as_deref().unwrap_or_else(|| &STILL)
    }

    /// For an actor of a free map, which has one.
    #[inline]
    pub(in crate::world) fn body_mut(&mut self) -> &mut Body {
        self.body.get_or_insert_with(|| STILL.clone().into())
    }

    #[inline]
    pub fn physics(&self) -> &Physics {
        self.properties().physics()
    }

    /// `None` on a grid map, and for one that only takes steps.
    #[inline]
    pub fn motion(&self) -> Option<Motion> {
        let walks = self.body.as_ref()?.is_loose || self.role() == Role::Player;
        self.physics()
            .motion
            .or(walks.then_some(Motion::Character))
            .or_else(|| self.physics().body_motion())
    }

    /// Whatever runs into it can move it.
    #[inline]
    pub fn gives_way(&self) -> bool {
        matches!(self.motion(), Some(Motion::Dynamic | Motion::Character))
    }

    #[inline]
    pub fn is_navigating(&self) -> bool {
        self.body.as_ref().is_some_and(|it| it.route.is_some())
    }

    #[inline]
    pub fn is_airborne(&self) -> bool {
        self.body.as_ref().is_some_and(|it| it.hop.is_some())
    }

    #[inline]
    pub fn vehicle(&self) -> Option<ActorId> {
        self.body.as_ref()?.rides
    }

    pub fn is_moving(&self) -> bool {
        self.step.is_some() || self.body().velocity.length_squared() > 0.01
    }

    /// Of a character.
    pub fn radius(&self) -> f32 {
        self.physics()
            .character_radius
            .map_or(self.area().size().min_element() / 2.0 - 0.15, |it| {
                it.real()
            })
    }

    pub fn mass(&self) -> f32 {
        let usual = if self.motion() == Some(Motion::Character) {
            70.0
        } else {
            20.0
        };
        self.physics().mass.map_or(usual, |it| it.0 as f32)
    }

    /// In tiles.
    pub fn centre(&self, now: Ticks) -> Vec2 {
        let here = self.area().centre() + self.body().offset;
        self.step.map_or(here, |step| {
            here.lerp(
                self.area_at(step.to.pos).centre(),
                step.progress(now) as f32,
            )
        })
    }

    /// Tiles a second, whether it is stepping or not.
    pub fn velocity(&self) -> Vec2 {
        self.step.map_or(self.body().velocity, |step| {
            let seconds = (step.ends.0 - step.began.0).max(1) as f32
                / crate::world::scene::Instant::A_TICK as f32
                * super::TICK;
            (self.area_at(step.to.pos).centre() - self.area().centre() - self.body().offset)
                / seconds
        })
    }
}

impl TilePos {
    pub(crate) fn under(point: Vec2) -> Self {
        Self::clamped(point.x.floor() as i64, point.y.floor() as i64)
    }

    pub(crate) fn centre(self) -> Vec2 {
        Area::tile(self).centre()
    }
}

impl Scene<'_> {
    #[inline]
    pub fn is_free_map(&self) -> bool {
        self.map.atmosphere.laws.is_some()
    }

    /// The solid entities that stand off the grid, and reach over a tile's middle from beside it.
    #[cold]
    pub fn overhanging(&self, pos: TilePos) -> impl Iterator<Item = ActorId> {
        self.index
            .occupancy
            .near(Area::tile(pos).grown(1, 1))
            .filter(move |&id| {
                let (actor, body) = (&self.actors[id], self.actors[id].body());
                let is_turned = body.turn != Vec2::X;
                let is_askew =
                    is_turned || (body.offset != Vec2::ZERO && actor.placement.mask.is_none());
                // A way of the grid's could slip between the tiles of a thinner slanting one.
                let thinnest = if is_turned { 0.5 } else { 0.0 };
                let size = || {
                    actor
                        .placement
                        .silhouette
                        .as_ref()
                        .and_then(|it| it.size)
                        .unwrap_or(actor.area().size())
                };
                let within = || {
                    Vec2::new(body.turn.x, -body.turn.y)
                        .rotate(pos.centre() - actor.centre(self.now))
                        .abs()
                };
                is_askew
                    && actor.blocks()
                    && !actor.gives_way()
                    && actor.step.is_none()
                    && within()
                        .cmplt((size() / 2.0 + 0.2).max(Vec2::splat(thinnest)))
                        .all()
            })
    }

    /// From a save or a memory. The map may have been a grid then, or be one now.
    pub fn restore_body(&mut self, id: ActorId, body: Option<Box<Body>>) {
        if body.is_some() && self.actors[id].body.is_some() {
            self.actors[id].body = body;
            self.unsettle(id);
        }
    }

    /// The solver has to look at it again.
    #[cold]
    pub fn unsettle(&mut self, id: ActorId) {
        self.solver
            .iter_mut()
            .for_each(|solver| solver.stale.push(id));
    }

    /// It has been put on a tile, or a step has taken it there.
    #[cold]
    pub fn centre_body(&mut self, id: ActorId) {
        let body = self.actors[id].body_mut();
        (body.offset, body.velocity, body.spin, body.hop) = (Vec2::ZERO, Vec2::ZERO, 0.0, None);
        self.unsettle(id);
    }

    #[cold]
    pub fn hand_body_to_step(&mut self, id: ActorId) {
        let body = self.actors[id].body_mut();
        (body.velocity, body.wish, body.hop, body.rides) = (Vec2::ZERO, Vec2::ZERO, None, None);
        (body.is_loose, body.route, body.seeks) = (false, None, None);
        body.trail.clear();
        self.unsettle(id);
    }

    /// Puts its centre at a point, and returns the tile that it has left, if it has.
    #[inline]
    pub(in crate::world) fn shift(&mut self, id: ActorId, centre: Vec2) -> Option<Stance> {
        let actor = &mut self.actors[id];
        let (from, area) = (actor.stance, actor.area());
        let offset = centre - area.centre();
        let tiles = (offset + 0.5).floor();
        actor.body_mut().offset = offset - tiles;
        (tiles != Vec2::ZERO).then_some(())?;
        let to = self.stance_beyond(
            id,
            TilePos::clamped(
                i64::from(from.pos.x) + tiles.x as i64,
                i64::from(from.pos.y) + tiles.y as i64,
            ),
        );
        self.move_to_tile(id, to);
        Some(from)
    }

    /// A bridge is crossed on top or below, by the way that it was come to.
    fn stance_beyond(&self, id: ActorId, pos: TilePos) -> Stance {
        use crate::world::{Legs, stride};
        let mut at = self.actors[id].stance;
        if !self.ground.has_bridges() || at.pos.steps_to(pos) > 16 {
            return self.stance_for(id, pos);
        }
        while let Some(way) = at.pos.direction_to(pos) {
            let level = self.ground.level(Stance {
                pos: at.pos.next(way),
                ..at
            });
            at = stride(&self.ground, at, way, Legs::SWIMMER).map_or(level, |it| it.to);
        }
        at
    }

    /// Ends its step just where it has got to.
    pub(super) fn halt(&mut self, id: ActorId) {
        let (centre, stance) = (self.actors[id].centre(self.now), self.actors[id].stance);
        if self.actors[id].step.is_some() {
            self.put(id, stance);
            self.shift(id, centre);
        }
    }
}

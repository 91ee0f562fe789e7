//! A character is a circle that tries for a velocity. The solver slides it along what it meets.

use glam::Vec2;
use rapier2d::parry::query::ShapeCastOptions;
use rapier2d::prelude::*;
use smallvec::SmallVec;

use super::body::Hop;
use super::parts::Part;
use super::solver::Solver;
use super::{Happening, TICK};
use crate::base::ActorId;
use crate::content::ground::Terrain;
use crate::world::{PLAYER, Scene};

/// Tiles a second.
pub const BELT_SPEED: f32 = 4.0;
/// Two things that are this near, in tiles, are touching.
const NEAR: f32 = 0.04;

/// The share of its grip that something has on a floor.
pub fn traction(terrain: Terrain) -> f32 {
    if terrain == Terrain::Ice { 0.1 } else { 1.0 }
}

impl Solver {
    /// The actors that one is touching, each with the way to it.
    pub(super) fn contacts(&self, id: ActorId) -> SmallVec<[(ActorId, Vec2); 6]> {
        let physics = &self.physics.0;
        let own = self
            .slot(id)
            .into_iter()
            .flat_map(|it| physics.bodies[it.handle].colliders());
        let pairs =
            own.flat_map(|&own| physics.contact_pairs_with(own).map(move |pair| (own, pair)));
        let touch = |(own, pair): (ColliderHandle, &ContactPair)| {
            let (other, sign) = if pair.collider1 == own {
                (pair.collider2, 1.0)
            } else {
                (pair.collider1, -1.0)
            };
            let other = Part::of(physics.colliders.get(other)?.user_data).actor()?;
            let (manifold, _) = pair.find_deepest_contact().filter(|it| it.1.dist < NEAR)?;
            Some((other, manifold.data.normal * sign))
        };
        pairs.filter_map(touch).collect()
    }

    pub(super) fn walk(&mut self, scene: &mut Scene, id: ActorId) {
        self.fly(scene, id);
        let (actor, it) = (&scene.actors[id], scene.actors[id].physics());
        // The player meets ice and conveyors as on the grid.
        let floor = if id == PLAYER {
            Terrain::Plain
        } else {
            scene.floor_under(id)
        };
        let belt = if let Terrain::Conveyor(way) = floor {
            way.vector() * BELT_SPEED
        } else {
            Vec2::ZERO
        };
        let (wish, velocity) = (actor.body().wish + belt, actor.body().velocity);
        if wish == Vec2::ZERO && velocity == Vec2::ZERO {
            return;
        }
        let control = if actor.is_airborne() {
            it.air_control.real()
        } else {
            traction(floor)
        };
        let mut change =
            (wish - velocity).clamp_length_max(it.acceleration.real() * control * TICK);
        let most = it.push_strength.real() / actor.mass() * TICK;
        for (_, way) in self
            .contacts(id)
            .into_iter()
            .filter(|it| scene.actors[it.0].gives_way())
        {
            change -= way * (change.dot(way) - most).max(0.0);
        }
        if let Some(rigid) = self.rigid(id) {
            rigid.set_linvel(velocity + change, wish != Vec2::ZERO);
        }
    }

    fn fly(&mut self, scene: &mut Scene, id: ActorId) {
        let fall = scene.actors[id].physics().fall_rate.real() * TICK;
        let body = scene.actors[id].body_mut();
        if let Some(hop) = &mut body.hop {
            (hop.height, hop.rise) = (hop.height + (hop.rise - fall / 2.0) * TICK, hop.rise - fall);
        }
        if let Some(Hop { from, .. }) = body.hop.take_if(|it| it.height <= 0.0) {
            self.happenings.push(Happening::Landed(id, from));
        }
    }

    /// The first thing that would stop an actor, as a circle, going by `way`; and the way back out of that thing.
    pub(super) fn cast(
        &self,
        scene: &Scene,
        id: ActorId,
        radius: f32,
        way: Vec2,
        counts: impl Fn(Part) -> bool,
    ) -> Option<(Part, Vec2)> {
        let (from, sieve) = (scene.actors[id].centre(scene.now), self.sieve(scene));
        let stops = |_, collider: &Collider| {
            let part = Part::of(collider.user_data);
            counts(part) && sieve.stops(id, from, part)
        };
        let filter = QueryFilter::new()
            .exclude_sensors()
            .groups(self.slot(id)?.build.groups)
            .predicate(&stops);
        let options = ShapeCastOptions {
            stop_at_penetration: false,
            ..ShapeCastOptions::with_max_time_of_impact(1.0)
        };
        let (collider, hit) = self.physics.0.cast_shape(
            &Pose::from_translation(from),
            way,
            &Ball::new(radius),
            options,
            filter,
        )?;
        Some((
            Part::of(self.physics.0.colliders.get(collider)?.user_data),
            hit.normal1,
        ))
    }

    /// Whether a wall's own shape lies between two points.
    pub fn is_walled(&self, from: Vec2, to: Vec2) -> bool {
        let is_wall = |_, collider: &Collider| Part::of(collider.user_data) == Part::Wall;
        self.physics
            .0
            .cast_ray(
                &Ray::new(from, to - from),
                1.0,
                true,
                QueryFilter::new().predicate(&is_wall),
            )
            .is_some()
    }

    /// What comes at the player by itself is a contact, and so is what their vehicle hits.
    pub(super) fn feel_player(&mut self, scene: &Scene) {
        let vehicle = scene.player().vehicle();
        let (now, wish) = (
            self.contacts(vehicle.unwrap_or(PLAYER)),
            scene.player().body().wish,
        );
        for &(id, way) in &now {
            let actor = &scene.actors[id];
            let comes = actor.step.is_none() && actor.motion().is_some() && wish.dot(way) <= 0.0;
            let bites = actor.role() == crate::content::entities::Role::Enemy
                && !scene.player().is_safe(scene.now);
            if bites || ((comes || vehicle.is_some()) && !self.touching.contains(&id)) {
                self.happenings.push(Happening::Struck(id));
            }
        }
        self.touching.clear();
        self.touching.extend(now.iter().map(|it| it.0));
    }

    /// For the overlay: each collider as a closed line, with whether it is a sensor.
    pub fn outlines(&self, min: Vec2, max: Vec2) -> impl Iterator<Item = (Vec<Vec2>, bool)> {
        let seen = self
            .physics
            .0
            .intersect_aabb_conservative(Aabb::new(min, max), QueryFilter::new());
        seen.filter_map(|(_, collider)| {
            let points = match collider.shape().as_typed_shape() {
                TypedShape::Ball(it) => it.to_polyline(16),
                TypedShape::Cuboid(it) => it.to_polyline(),
                TypedShape::Capsule(it) => it.to_polyline(6),
                TypedShape::Segment(it) => vec![it.a, it.b],
                TypedShape::Triangle(it) => it.vertices().into(),
                TypedShape::ConvexPolygon(it) => it.points().into(),
                _ => return None,
            };
            Some((
                points
                    .into_iter()
                    .map(|it| *collider.position() * it)
                    .collect(),
                collider.is_sensor(),
            ))
        })
    }
}

impl Scene<'_> {
    pub(in crate::world) fn hop(&mut self, id: ActorId) -> bool {
        self.halt(id);
        let actor = &mut self.actors[id];
        let (hop, was_grounded) = (
            Hop {
                height: 0.0,
                rise: actor.physics().jump_speed.real(),
                from: actor.stance,
            },
            !actor.is_airborne(),
        );
        actor.body_mut().hop.get_or_insert(hop);
        was_grounded
    }
}

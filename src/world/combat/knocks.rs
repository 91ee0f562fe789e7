//! Being knocked back.

use glam::Vec2;

use crate::base::{ActorId, Direction, Ticks};
use crate::content::entities::{Motion, Role};
use crate::world::scene::Mover;
use crate::world::{Actor, Gait, World};

/// Tiles a second, on a grid.
const KNOCK_SPEED: f64 = 10.0;

impl Actor<'_> {
    /// It has been knocked, and does not keep out of pits.
    #[inline]
    pub fn is_reeling(&self, now: Ticks) -> bool {
        self.vitals.is_some()
            && now <= self.arms().reels_until
            && self.arms().reels_until > Ticks(0)
    }
}

impl World<'_> {
    /// One that a script is moving stays as it is.
    pub(in crate::world) fn knock(&mut self, id: ActorId, way: Vec2, tiles: f64) {
        let id = self.scene.actors[id].vehicle().unwrap_or(id);
        let (now, actor) = (self.scene.now, &self.scene.actors[id]);
        let tiles = (tiles * actor.combat().knockback_scale.0).min(16.0) as f32;
        let is_taken = actor.enlisted
            || actor
                .step
                .is_some_and(|it| it.mover == Mover::Another || it.gait == Gait::Hop);
        if tiles == 0.0
            || !actor.present
            || is_taken
            || matches!(actor.motion(), Some(Motion::Static | Motion::Kinematic))
            || actor.role() == Role::Projectile
        {
            return;
        }
        let until = if self.scene.moves_freely() {
            self.scene.loosen(id);
            let actor = &mut self.scene.actors[id];
            let (braking, drag) = (
                actor.physics().acceleration.real(),
                actor.physics().linear_damping.real(),
            );
            let speed = if actor.motion() == Some(Motion::Dynamic) {
                tiles * drag.max(1.0)
            } else {
                (2.0 * braking * tiles).sqrt()
            };
            let body = actor.body_mut();
            (body.velocity, body.is_asleep) = (way * speed.min(100.0), false);
            let until = now + Ticks::from_seconds((2.0 * tiles / speed.max(0.1)).into()) + Ticks(1);
            if actor.wake.is_some() {
                self.scene.wake_at(id, until + Ticks(1));
            }
            until
        } else {
            let way = Direction::along(way).unwrap_or(actor.facing.opposite());
            let Some(&to) = self.scene.course(id, way.vector() * tiles, false).last() else {
                return;
            };
            self.hurl(id, to, KNOCK_SPEED, false);
            self.scene.actors[id].step.map_or(now, |it| it.ends.tick())
        };
        self.scene.actors[id].arms_mut().reels_until = until;
    }
}

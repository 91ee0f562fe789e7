//! A weapon that has been thrown: riding it, and getting it back.

use glam::Vec2;

use super::projectiles::Stage;
use super::targets::Intent;
use crate::base::{ActorId, TemplateId};
use crate::content::entities::Role;
use crate::script::syntax::Event;
use crate::world::free::TICK;
use crate::world::{PLAYER, Scene, World};

/// In tiles.
const WITHIN_GRASP: f32 = 0.8;

impl Scene<'_> {
    /// A weapon that has gone with its map, or has been removed, is back in its holder's hand.
    pub fn thrown_by(&self, id: ActorId) -> Option<ActorId> {
        self.spawned_with(self.actors[id].arms().thrown?)
            .filter(|&it| self.actors[it].present && self.actors[it].role() == Role::Projectile)
    }
}

impl World<'_> {
    pub(super) fn throw(&mut self, id: ActorId, template: TemplateId, way: Vec2, intent: Intent) {
        if let Some(thrown) = self.launch_projectile(id, template, way, intent) {
            self.scene.actors[thrown].flight_mut().stage = Stage::Thrown;
            self.scene.actors[id].arms_mut().thrown = self.scene.origin(thrown).map(|it| it.serial);
        }
    }

    /// It lies only where the player can fetch it.
    pub(super) fn land_weapon(&mut self, id: ActorId) {
        let (scene, actor) = (&self.scene, &self.scene.actors[id]);
        if actor.combat().returns
            || scene.owner_of(id) != Some(PLAYER)
            || !scene.is_free(actor.stance)
        {
            return self.recall(id);
        }
        let actor = &mut self.scene.actors[id];
        actor.flight_mut().stage = Stage::Lying;
        actor.head(Vec2::ZERO);
    }

    pub(super) fn recall(&mut self, id: ActorId) {
        let flight = self.scene.actors[id].flight_mut();
        if flight.stage != Stage::Ridden {
            flight.stage = Stage::Returning;
        }
    }

    /// To the last tile of its flight that can be stood on. False if there is none, or it has landed.
    pub(super) fn ride(&mut self, rider: ActorId, id: ActorId) -> bool {
        let (scene, actor) = (&self.scene, &self.scene.actors[id]);
        let Some(flight) = actor
            .flight()
            .filter(|it| it.stage == Stage::Thrown && scene.actors[rider].vehicle().is_none())
        else {
            return false;
        };
        let end = scene.centre(id) + actor.velocity().normalize_or_zero() * flight.range_left;
        let course = scene.course(rider, end - scene.actors[rider].area().centre(), true);
        let Some(&to) = course.iter().rfind(|&&it| scene.is_free(it)) else {
            return false;
        };
        let speed = actor.combat().projectile_speed.0;
        self.scene.actors[id].flight_mut().stage = Stage::Ridden;
        self.hurl(rider, to, speed, true);
        true
    }

    pub(super) fn follow_thrower(&mut self, id: ActorId, stage: Stage) {
        let scene = &self.scene;
        let Some(owner) = scene.owner_of(id).filter(|&it| scene.actors[it].present) else {
            return self.destroy(id);
        };
        let (from, to) = (scene.centre(id), scene.centre(owner));
        // It has to catch up with one who runs.
        let speed = scene.actors[id].combat().projectile_speed.0 as f32
            + scene.actors[owner].velocity().length();
        let (at, is_back) = match stage {
            Stage::Ridden => (to, !scene.actors[owner].is_aloft()),
            Stage::Returning => (
                from.move_towards(to, speed * TICK),
                from.distance(to) < WITHIN_GRASP,
            ),
            _ => (from, from.distance(to) < WITHIN_GRASP),
        };
        if is_back {
            self.react(owner, Event::Recover, Some(id));
            self.react(id, Event::Recover, Some(owner));
            return self.set_shown(id, false);
        }
        if at != from {
            self.scene.actors[id].head((at - from) / TICK);
            self.scene.shift(id, at);
            self.hit_with(id, at);
        }
    }
}

//! What a fighter does unbidden: noticing a foe, attacking it, and its animation's events.

use crate::base::{ActorId, Ticks};
use crate::content::entities::{Order, Role};
use crate::script::syntax::Event;
use crate::world::{PLAYER, World};

/// Each looks round once in so many ticks, and not all on the same one.
const GLANCE: u64 = 6;
/// One that is alert keeps its foe in view this much further, so that it does not flicker.
const PERSISTENCE: f32 = 1.25;
/// From seeing a foe to its first attack.
const REFLEX: Ticks = Ticks(18);

impl World<'_> {
    pub(super) fn keep_watch(&mut self, id: ActorId) {
        let (scene, actor) = (&self.scene, &self.scene.actors[id]);
        let (now, was_alert) = (scene.now, actor.arms().is_alert);
        let is_due = (now.0 + u64::from(id.0)).is_multiple_of(GLANCE)
            || (was_alert && now == actor.arms().ready_at);
        if id == PLAYER || !is_due || actor.locks > 0 {
            return;
        }
        let radius = actor.properties().radius.0 as f32 * if was_alert { PERSISTENCE } else { 1.0 };
        let foe = scene.nearest_foe(id, radius, |foe, _| scene.has_line_to(id, foe));
        if foe.is_some() != was_alert {
            let arms = self.scene.actors[id].arms_mut();
            (arms.is_alert, arms.wary_until) = (!was_alert, now + REFLEX);
            self.react(
                id,
                if was_alert { Event::Lost } else { Event::Alert },
                foe.or(Some(PLAYER)),
            );
        }
        let (scene, actor) = (&self.scene, &self.scene.actors[id]);
        let attacks = actor.combat().auto_attack
            && actor.role() != Role::Turret
            && !actor.is_reeling(now)
            && now >= actor.arms().ready_at.max(actor.arms().wary_until);
        let Some((foe, weapon)) = foe
            .filter(|_| attacks && !self.tasks.is_running() && scene.thrown_by(id).is_none())
            .and_then(|foe| Some((foe, self.weapon_of(id)?)))
        else {
            return;
        };
        let order = match () {
            _ if weapon.swings
                && scene.gap(scene.centre(id), foe).length() <= weapon.reach.real() =>
            {
                Order::Swing
            }
            _ if weapon.projectile.is_some() && actor.ammo(&weapon, now) != Some(0) => Order::Shoot,
            _ => Order::Throw,
        };
        self.attack(id, order, Some(scene.way_between(id, foe)));
    }

    pub(super) fn follow_frames(&mut self, id: ActorId) {
        let actor = &self.scene.actors[id];
        let Some(sprite) = actor
            .handlers(Event::Frame)
            .next()
            .and_then(|_| self.sprite_of(id))
        else {
            return;
        };
        let pose = self.pose(id, sprite, self.scene.now.millis());
        let frame = pose.animation.index_at(pose.millis) as u32;
        if actor
            .arms()
            .frame
            .as_ref()
            .is_none_or(|it| (&*it.0, it.1) != (pose.clip, frame))
        {
            let key = (pose.clip.into(), frame);
            self.react_to(id, Event::Frame, Some(&key), None);
            self.scene.actors[id].arms_mut().frame = Some(key);
        }
    }
}

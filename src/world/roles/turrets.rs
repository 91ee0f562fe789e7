//! Turrets.

use crate::base::{ActorId, PropertyId, Ticks};
use crate::content::entities::{Mode, Order, property};
use crate::world::World;

/// Tiles a second, of what one with no weapon fires.
const BOLT_SPEED: f32 = 18.75;
/// How often a turret with nothing to shoot looks again.
const GLANCE: Ticks = Ticks(4);

impl World<'_> {
    pub(super) fn run_turret(&mut self, id: ActorId) {
        let (scene, turret) = (&self.scene, &self.scene.actors[id]);
        let is_set = |property: PropertyId| {
            turret.placement.sets(property)
                || turret.assignments().iter().any(|it| it.0 == property)
        };
        let unless_defending = |property, own, usual| {
            if scene.mode() == Mode::Defense && !is_set(property) {
                usual
            } else {
                own
            }
        };
        let range = unless_defending(property::range, turret.properties().range.0, 6.0) as f32;
        let rate = unless_defending(property::fire_rate, turret.properties().fire_rate.0, 1.6);
        let (foe, now, is_armed) = (
            scene.nearest_foe(id, range, |_, _| true),
            scene.now,
            turret.combat().is_armed(),
        );
        let pause = foe.map_or(GLANCE, |_| Ticks::from_seconds(1.0 / rate));
        self.scene.actors[id].vitals_mut().ready_at = Some(now + pause);
        let (Some(foe), scene) = (foe, &self.scene) else {
            return;
        };
        if is_armed {
            return self.attack(id, Order::Fire, Some(scene.way_between(id, foe)));
        }
        let (from, to) = (scene.centre(id), scene.centre(foe));
        let ahead = to
            + (scene.actors[foe].velocity() * from.distance(to) / BOLT_SPEED).clamp_length_max(0.6);
        let way = (ahead - from).normalize_or(scene.way_between(id, foe));
        self.launch_bolt(id, from, way * BOLT_SPEED, range + 1.25);
        self.show_attack(id, way);
    }
}

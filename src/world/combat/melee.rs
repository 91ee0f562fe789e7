//! Swings, and the shots that they send back.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::targets::{Blow, Intent, Mark};
use crate::base::{ActorId, Ticks};
use crate::content::entities::{Combat, Role};
use crate::world::effects::Spell;
use crate::world::{World, distinct};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swing {
    pub way: Vec2,
    /// While it hits. Before that is the wind-up.
    pub spell: Spell,
    /// Each is hit once.
    struck: Vec<Mark>,
}

impl World<'_> {
    pub(super) fn begin_swing(&mut self, id: ActorId, weapon: &Combat, way: Vec2) {
        let spell = Spell {
            began: self.scene.now + Ticks::from_seconds(weapon.windup.0),
            length: Ticks::from_seconds(weapon.duration.0).max(Ticks(2)),
        };
        let arms = self.scene.actors[id].arms_mut();
        (arms.swing, arms.ready_at) = (
            Some(Swing {
                way,
                spell,
                struck: Vec::new(),
            }),
            arms.ready_at.max(spell.began + spell.length),
        );
    }

    pub(super) fn carry_swing_on(&mut self, id: ActorId) {
        let (scene, actor) = (&self.scene, &self.scene.actors[id]);
        let Some(swing) = actor
            .arms()
            .swing
            .as_ref()
            .filter(|it| it.spell.began <= scene.now)
        else {
            return;
        };
        let Some(weapon) = self
            .weapon_of(id)
            .filter(|_| !swing.spell.is_over(scene.now))
        else {
            return self.scene.actors[id].arms_mut().swing = None;
        };
        let (from, reach, way) = (scene.centre(id), weapon.reach.real(), swing.way);
        let (intent, widest) = (
            Intent {
                side: actor.side(),
                layers: weapon.layers,
            },
            (weapon.arc.0 as f32 / 2.0).to_radians(),
        );
        let is_in_arc = |gap: Vec2| gap.length() < 0.2 || way.angle_to(gap).abs() <= widest;
        let is_swept = |&other: &ActorId| {
            let is_wanted = match scene.actors[other].role() {
                Role::Projectile => weapon.deflects && scene.is_deflectable(other, intent.side),
                _ => {
                    weapon.can_hit
                        && scene.is_target(intent, other, actor.stance.z)
                        && !self.is_spared(other)
                }
            };
            let is_near = || {
                scene.gap(from, other).length() <= reach
                    && is_in_arc(scene.centre(other) - from) | is_in_arc(scene.gap(from, other))
            };
            other != id
                && is_wanted
                && !swing.struck.contains(&scene.mark(other))
                && is_near()
                && scene.has_line_to(id, other)
        };
        for other in distinct::<8>(scene.around(from, reach).filter(is_swept)) {
            let mark = self.scene.mark(other);
            self.scene.actors[id]
                .arms_mut()
                .swing
                .iter_mut()
                .for_each(|it| it.struck.push(mark));
            match self.scene.actors[other].role() {
                Role::Projectile => {
                    self.deflect(id, other, intent, (way, weapon.deflect_speed.0 as f32))
                }
                _ => self.strike(
                    other,
                    Blow {
                        by: id,
                        damage: weapon.melee_damage.0,
                        way: self.scene.way_between(id, other),
                        knockback: weapon.melee_knockback.0,
                    },
                ),
            }
        }
    }
}

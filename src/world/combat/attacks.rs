//! Orders to a weapon, and where it is aimed.

use glam::Vec2;

use super::supplies::Weapon;
use super::targets::Intent;
use crate::base::{ActorId, Direction, Ticks};
use crate::content::Noise;
use crate::content::entities::Order;
use crate::script::syntax::Event;
use crate::world::{Actor, PLAYER, World};

/// The player's order is kept if the weapon is ready within this.
const EARLY: Ticks = Ticks(8);

impl Actor<'_> {
    /// A unit vector. An old aim lapses once it has turned away from it.
    pub fn aim(&self, now: Ticks) -> Vec2 {
        let ahead = self.vehicle().map_or(self.facing.vector(), |_| {
            self.velocity().normalize_or(self.facing.vector())
        });
        let holds = |&(aim, at): &(Vec2, Ticks)| now - at <= Ticks(1) || aim.dot(ahead) > 0.5;
        self.arms()
            .aim
            .filter(holds)
            .map_or(ahead, |it| it.0.normalize_or(ahead))
    }
}

impl World<'_> {
    /// `send`, and a named action that no script hears.
    pub(in crate::world) fn order(&mut self, id: ActorId, order: Order) {
        let radius = self.scene.actors[id].properties().radius.0 as f32;
        let foe = (id != PLAYER)
            .then(|| self.scene.nearest_foe(id, radius, |_, _| true))
            .flatten();
        self.attack(id, order, foe.map(|foe| self.scene.way_between(id, foe)));
    }

    /// With no `way`, it goes by its aim.
    pub(in crate::world) fn attack(&mut self, id: ActorId, order: Order, way: Option<Vec2>) {
        let (now, actor) = (self.scene.now, &self.scene.actors[id]);
        let Some(weapon) = self
            .weapon_of(id)
            .filter(|_| actor.can_fight() && !self.scene.is_stilled())
        else {
            return;
        };
        let order = match (order, self.scene.thrown_by(id)) {
            (Order::Reload, _) => return self.reload(id),
            (Order::Ride | Order::Throw, Some(thrown))
                if weapon.rideable && self.ride(id, thrown) =>
            {
                return;
            }
            (Order::Recall | Order::Throw, Some(thrown)) => return self.recall(thrown),
            (_, Some(_)) => return,
            (Order::Fire, _) if weapon.swings => Order::Swing,
            (Order::Fire, _) if weapon.projectile.is_some() => Order::Shoot,
            (Order::Fire, _) => Order::Throw,
            (order, _) => order,
        };
        let actor = &self.scene.actors[id];
        let is_able = match order {
            Order::Swing => weapon.swings,
            Order::Shoot => weapon.projectile.is_some() && actor.ammo(&weapon, now) != Some(0),
            Order::Throw => weapon.thrown.is_some(),
            _ => false,
        };
        if is_able && id == PLAYER && (Ticks(1)..=EARLY).contains(&(actor.arms().ready_at - now)) {
            return self.scene.actors[id].arms_mut().pending = Some(order);
        }
        if !is_able || now < actor.arms().ready_at || !actor.has_stamina(weapon.stamina_cost.0, now)
        {
            return;
        }
        let intent = Intent {
            side: actor.side(),
            layers: weapon.layers,
        };
        let way = way.unwrap_or_else(|| self.assisted_aim(id, &weapon));
        let actor = &mut self.scene.actors[id];
        actor.tire(weapon.stamina_cost.0, now);
        actor.arms_mut().ready_at = now + Ticks::from_seconds(weapon.cooldown.0).max(Ticks(1));
        match (order, &weapon.projectile, &weapon.thrown) {
            (Order::Shoot, Some(link), _) => {
                actor.spend_ammo(&weapon, now);
                let (count, spread) = (weapon.count.0, weapon.spread.0 as f32);
                // A full circle begins at the aim, and its last must not fly with its first.
                let (gaps, middle) = if spread >= 360.0 {
                    (count, 0.0)
                } else {
                    ((count - 1).max(1), (count - 1) as f32 / 2.0)
                };
                for index in 0..count {
                    let turn = (index as f32 - middle) * spread / gaps as f32;
                    self.launch_projectile(
                        id,
                        link.to.0,
                        Vec2::from_angle(turn.to_radians()).rotate(way),
                        intent,
                    );
                }
            }
            (Order::Throw, _, Some(link)) => self.throw(id, link.to.0, way, intent),
            _ => self.begin_swing(id, &weapon, way),
        }
        self.make(if order == Order::Shoot {
            Noise::Shoot
        } else {
            Noise::Swing
        });
        self.show_attack(id, way);
    }

    pub(in crate::world) fn show_attack(&mut self, id: ActorId, way: Vec2) {
        let (now, actor) = (self.scene.now, &mut self.scene.actors[id]);
        actor.vitals_mut().fired_at = Some(now);
        if id != PLAYER && actor.step.is_none() {
            actor.turn(Direction::along(way).unwrap_or(actor.facing));
        }
        self.react(id, Event::Fire, None);
    }

    /// The holder's own `aim_assist.*` come before the weapon's.
    fn assisted_aim(&mut self, id: ActorId, weapon: &Weapon) -> Vec2 {
        let (scene, actor) = (&self.scene, &self.scene.actors[id]);
        let it = if actor.combat().assist_radius.0 > 0.0 {
            actor.combat()
        } else {
            weapon
        };
        let (aim, radius, widest) = (
            actor.aim(scene.now),
            it.assist_radius.0 as f32,
            (it.assist_angle.0 as f32).to_radians(),
        );
        let is_recent = actor
            .vitals()
            .fired_at
            .is_some_and(|at| (scene.now - at).seconds() <= it.assist_timeout.0);
        // The right stick overrules a quarry.
        let is_steered = actor
            .arms()
            .aim
            .is_some_and(|it| Some(it.1) > actor.vitals().fired_at)
            && self.player.is_aiming;
        let kept = actor
            .arms()
            .quarry
            .filter(|_| is_recent && !is_steered)
            .and_then(|it| scene.marked(it));
        let quarry = (scene.nearest_foe(id, radius, |foe, _| {
            Some(foe) == kept && scene.has_line_to(id, foe)
        }))
        .or_else(|| {
            scene.nearest_foe(id, radius, |foe, way| {
                aim.angle_to(way).abs() <= widest && scene.has_line_to(id, foe)
            })
        });
        let turn = quarry.map_or(0.0, |foe| {
            aim.angle_to(scene.way_between(id, foe)) * it.assist_strength.real()
        });
        self.scene.actors[id].arms_mut().quarry = quarry.map(|it| self.scene.mark(it));
        Vec2::from_angle(turn).rotate(aim)
    }
}

//! What an actor holds, and its ammunition and stamina.

use std::sync::{Arc, LazyLock};

use crate::base::{ActorId, Problem, PropertyId, TemplateId, Ticks};
use crate::content::entities::{Combat, combative};
use crate::script::Value;
use crate::script::syntax::Event;
use crate::world::{Actor, PLAYER, World};

pub struct Weapon {
    combat: Arc<Combat>,
    /// The only ones that it hits.
    pub layers: Option<u32>,
    /// `None` for one that is part of its holder.
    pub template: Option<TemplateId>,
}

impl std::ops::Deref for Weapon {
    type Target = Combat;

    fn deref(&self) -> &Combat {
        &self.combat
    }
}

impl Actor<'_> {
    pub fn stamina(&self, now: Ticks) -> f64 {
        let it = self.combat();
        let (left, used_at) = self
            .arms()
            .stamina
            .unwrap_or((it.stamina.map_or(it.max_stamina.0, |it| it.0), now));
        let rested = ((now - used_at).seconds() - it.recovery_delay.0).max(0.0);
        (left + rested * it.recovery.0)
            .min(it.max_stamina.0)
            .max(0.0)
    }

    /// It stops at 0.
    pub(super) fn tire(&mut self, by: f64, now: Ticks) {
        if by > 0.0 && self.combat().max_stamina.0 > 0.0 {
            self.arms_mut().stamina = Some(((self.stamina(now) - by).max(0.0), now));
        }
    }

    pub(super) fn has_stamina(&self, wanted: f64, now: Ticks) -> bool {
        self.combat().max_stamina.0 == 0.0 || self.stamina(now) >= wanted
    }

    pub fn can_run(&self, now: Ticks) -> bool {
        self.properties().combat.is_none()
            || self.has_stamina(self.combat().run_cost.0 * Ticks(1).seconds(), now)
    }

    /// With when the next shot began to come back. `None` for a weapon that never runs out.
    fn magazine(&self, weapon: &Combat, now: Ticks) -> Option<(i32, Ticks)> {
        let most = Some(weapon.max_ammo.0).filter(|&it| it > 0)?;
        let (left, since) = self
            .arms()
            .ammo
            .unwrap_or((self.combat().ammo.map_or(most, |it| it.0), now));
        let each = Ticks::from_seconds(weapon.reload_time.0).0;
        let regained = (now - since)
            .0
            .checked_div(each)
            .unwrap_or(0)
            .min(most as u64);
        let left = left.saturating_add(regained as i32).clamp(0, most);
        Some((
            left,
            if left == most {
                now
            } else {
                since + Ticks(regained * each)
            },
        ))
    }

    pub fn ammo(&self, weapon: &Combat, now: Ticks) -> Option<i32> {
        self.magazine(weapon, now).map(|it| it.0)
    }

    pub(super) fn spend_ammo(&mut self, weapon: &Combat, now: Ticks) {
        self.arms_mut().ammo = self
            .magazine(weapon, now)
            .map(|(left, since)| (left - 1, since));
    }
}

impl World<'_> {
    pub(crate) fn weapon_of(&self, id: ActorId) -> Option<Weapon> {
        static PEA_SHOOTER: LazyLock<Arc<Combat>> = LazyLock::new(Combat::pea_shooter);
        let own = self.scene.actors[id].properties().combat.as_ref();
        if let Some(template) = own.and_then(|it| it.weapon.as_ref()).map(|link| link.to.0) {
            let it = &self.game.prototype(template).pages[0].properties;
            let layers = it.physics().mask();
            return Some(Weapon {
                combat: it.combat.clone().unwrap_or_default(),
                layers,
                template: Some(template),
            });
        }
        let lent = || (id == PLAYER && self.scene.mode().shoots()).then(|| &*PEA_SHOOTER);
        let combat = own.filter(|it| it.is_arms()).or_else(lent)?.clone();
        Some(Weapon {
            combat,
            layers: None,
            template: None,
        })
    }

    pub(in crate::world) fn equip(
        &mut self,
        id: ActorId,
        name: &crate::base::Text,
    ) -> Result<(), Problem> {
        self.scene.actors[id].assign(
            combative::weapon,
            Value::Text(name.clone()),
            self.game.0.links(self.scene.id),
        )?;
        if let Some(thrown) = self.scene.thrown_by(id) {
            self.set_shown(thrown, false);
        }
        self.scene.actors[id].arms_mut().swing = None;
        self.reload(id);
        self.scene.reconsider(id);
        self.react(id, Event::Equip, None);
        Ok(())
    }

    pub(super) fn reload(&mut self, id: ActorId) {
        self.scene.actors[id].arms_mut().ammo = Some((i32::MAX, self.scene.now));
    }

    /// `None` for a property that is only what it was set to.
    pub(in crate::world) fn supply(&self, id: ActorId, property: PropertyId) -> Option<Value> {
        let (actor, now) = (&self.scene.actors[id], self.scene.now);
        Some(match property {
            combative::ammo => Value::Int(
                self.weapon_of(id)
                    .and_then(|it| actor.ammo(&it, now))
                    .unwrap_or(0)
                    .into(),
            ),
            combative::stamina => Value::Float(actor.stamina(now)),
            combative::max_hp => Value::Int(actor.full_hp().into()),
            combative::safe_time => Value::Float(actor.safe_time().seconds()),
            _ => return None,
        })
    }

    /// False for any other property. What is out of range is taken as empty or full.
    pub(in crate::world) fn set_supply(
        &mut self,
        id: ActorId,
        property: PropertyId,
        value: &Value,
    ) -> Result<bool, Problem> {
        let now = self.scene.now;
        match (property, value) {
            (combative::ammo, &Value::Int(left)) => {
                self.scene.actors[id].arms_mut().ammo =
                    Some((left.clamp(0, i32::MAX.into()) as i32, now))
            }
            (combative::stamina, _) => {
                self.scene.actors[id].arms_mut().stamina =
                    value.number().map(|it| (it.clamp(0.0, 1e9), now))
            }
            (combative::max_hp, _) => {
                let actor = &mut self.scene.actors[id];
                let hp = actor.hp();
                actor.assign(property, value.clone(), self.game.0.links(self.scene.id))?;
                self.scene.actors[id].set_hp(hp.into());
                self.scene.reconsider(id);
            }
            (combative::weapon, Value::Text(name)) => self.equip(id, name)?,
            _ => return Ok(false),
        }
        self.note_moment();
        Ok(true)
    }
}

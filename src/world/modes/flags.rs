//! Capture the flag. The player and the bots go by the same rules.

use crate::base::{ActorId, Ticks};
use crate::content::Noise;
use crate::content::entities::{Mode, Role};
use crate::world::effects::Particles;
use crate::world::{Outcome, PLAYER, Scene, World};

pub const BOT_RETURNS: Ticks = Ticks(240);

impl Scene<'_> {
    /// Whether a flag or a base is of someone's team. Every bot is against the player.
    fn belongs_to(&self, thing: ActorId, id: ActorId) -> bool {
        (self.actors[thing].properties().team == self.player().properties().team) == (id == PLAYER)
    }

    pub fn flag_for(&self, id: ActorId) -> Option<ActorId> {
        self.cast(Role::Flag)
            .find(|&flag| !self.belongs_to(flag, id))
    }

    pub fn base_of(&self, id: ActorId) -> Option<ActorId> {
        self.cast(Role::Base)
            .find(|&base| self.belongs_to(base, id))
    }
}

impl World<'_> {
    pub(super) fn enlist_bots(&mut self) {
        if self.scene.mode() == Mode::Ctf {
            self.scene
                .cast(Role::Enemy)
                .for_each(|id| _ = self.rouse_enemy(id));
        }
    }

    pub(super) fn revive_bots(&mut self) {
        for id in self.scene.cast(Role::Enemy) {
            let bot = &self.scene.actors[id];
            if !bot.present && bot.vitals().bears_flag {
                self.lose_flag(id);
            } else if !bot.present && bot.vitals().ready_at.is_some_and(|at| at <= self.scene.now) {
                self.put_back(id);
                self.burst(Particles::Smoke, id, 6);
            }
        }
    }

    pub(in crate::world) fn take_flag(&mut self, id: ActorId, flag: ActorId) {
        if self.scene.flag_for(id) == Some(flag) && self.scene.actors[flag].present {
            self.scene.actors[id].vitals_mut().bears_flag = true;
            self.set_shown(flag, false);
            self.make(Noise::Key);
        }
    }

    /// It goes straight home. False if this one did not have it.
    pub(in crate::world) fn lose_flag(&mut self, id: ActorId) -> bool {
        let has_it = self.scene.actors[id].vitals().bears_flag;
        if has_it {
            self.scene.actors[id].vitals_mut().bears_flag = false;
            self.scene
                .flag_for(id)
                .into_iter()
                .for_each(|flag| self.put_back(flag));
        }
        has_it
    }

    pub(in crate::world) fn reach_base(&mut self, id: ActorId, base: ActorId) {
        if !self.scene.belongs_to(base, id) || !self.lose_flag(id) {
            return;
        }
        self.burst(Particles::Stars, base, 12);
        self.make(if id == PLAYER {
            Noise::Coin
        } else {
            Noise::Locked
        });
        let (wanted, challenge) = (
            self.scene.contest().captures_to_win,
            self.scene.challenge_mut(),
        );
        let (count, outcome) = if id == PLAYER {
            (&mut challenge.captures, Outcome::Won)
        } else {
            (&mut challenge.conceded, Outcome::Lost)
        };
        *count = count.saturating_add(1);
        if *count >= wanted {
            self.conclude(outcome);
        }
    }
}

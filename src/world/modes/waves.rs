//! The waves of `arena` and `defense`, and the turrets that the player builds against them.

use crate::base::{ActorId, TemplateId, Ticks};
use crate::content::Noise;
use crate::content::entities::{Behavior, Mode, Role, property};
use crate::content::lang::Phrase;
use crate::script::Value;
use crate::world::effects::Particles;
use crate::world::roles::Model;
use crate::world::{Outcome, PLAYER, World};

const BEFORE_A_WAVE: Ticks = Ticks(90);
const BETWEEN_ENEMIES: Ticks = Ticks(40);
/// In tiles: an arena's enemy with no behaviour of its own comes for the player from this far.
const HUNTING_RADIUS: f64 = 64.0;

impl<'g> World<'g> {
    /// The enemies that waves are copied from.
    fn models(&self) -> impl Iterator<Item = ActorId> {
        self.scene.cast(Role::Enemy).filter(|&id| {
            self.scene.mode().has_waves() && self.scene.actors[id].combat().cost.0 > 0
        })
    }

    pub(super) fn withdraw_models(&mut self) {
        for id in self.models().collect::<Vec<_>>() {
            self.set_shown(id, false);
        }
    }

    /// One that would stand still is set going. True if it was such a one.
    pub(super) fn rouse_enemy(&mut self, id: ActorId) -> bool {
        let is_idle = !self.scene.actors[id].properties().behavior.walks();
        if is_idle {
            self.impose(
                id,
                property::behavior,
                Value::Text(Behavior::Chase.to_string().into()),
            );
        }
        is_idle
    }

    pub(super) fn run_waves(&mut self) {
        let (contest, is_clear, has_models) = (
            self.scene.contest(),
            self.scene.index.enemies.is_empty(),
            self.models().next().is_some(),
        );
        let challenge = self.scene.challenge_mut();
        challenge.lull = challenge.lull - Ticks(1);
        match () {
            _ if challenge.lull > Ticks(0) => {}
            _ if challenge.budget > 0 => self.send_enemy(),
            _ if challenge.wave > 0 && !is_clear => {}
            _ if challenge.wave >= if has_models { contest.waves } else { 1 } => {
                self.conclude(Outcome::Won)
            }
            _ => {
                challenge.wave += 1;
                (challenge.budget, challenge.lull) = (
                    contest.wave_budget.saturating_mul(challenge.wave),
                    BEFORE_A_WAVE,
                );
                let wave = challenge.wave.to_string();
                self.post_message(Phrase::Wave.with(wave));
            }
        }
    }

    /// A wave that can afford none at all still has the cheapest.
    fn send_enemy(&mut self) {
        let (contest, challenge) = (self.scene.contest(), self.scene.challenge_mut().clone());
        let (scene, is_first) = (
            &self.scene,
            challenge.budget == contest.wave_budget.saturating_mul(challenge.wave),
        );
        let cost = |id: ActorId| scene.actors[id].combat().cost.0;
        let offered = || {
            self.models().filter(|&id| {
                scene.truth[scene.actors[id].placement.presence_watches.clone()]
                    .iter()
                    .all(|&holds| holds)
            })
        };
        let most = challenge
            .budget
            .max(offered().map(cost).min().filter(|_| is_first).unwrap_or(0));
        let models: Vec<_> = offered()
            .filter(|&id| cost(id) <= most)
            .map(|id| (id, cost(id)))
            .collect();
        let points: Vec<_> = scene
            .cast(Role::Spawn)
            .filter(|&id| scene.actors[id].present)
            .collect();
        if models.is_empty() || points.is_empty() {
            return self.scene.challenge_mut().budget = 0;
        }
        let (model, cost) = models[self.chance.below(models.len() as u32) as usize];
        let point = points[self.chance.below(points.len() as u32) as usize];
        let at = self.scene.actors[point].stance;
        let at = self
            .scene
            .room_near(at.pos, 2.0)
            .first()
            .copied()
            .unwrap_or(at);
        self.scene.challenge_mut().lull = BETWEEN_ENEMIES;
        let Some(id) = self.bring_in(Model::Copy(model), at, point, None) else {
            return;
        };
        self.scene.challenge_mut().budget -= cost;
        self.burst(Particles::Smoke, id, 6);
        if self.rouse_enemy(id) && contest.mode == Mode::Arena {
            self.impose(id, property::radius, Value::Float(HUNTING_RADIUS));
        }
    }

    pub(in crate::world) fn count_kill(&mut self, id: ActorId) {
        let (now, actor) = (self.scene.now, &self.scene.actors[id]);
        match (self.scene.mode(), actor.role()) {
            (Mode::Defense, Role::Enemy) => {
                let (bounty, challenge) = (actor.combat().cost.0, self.scene.challenge_mut());
                challenge.coins = challenge.coins.saturating_add(bounty);
            }
            (Mode::Ctf, Role::Enemy) => {
                self.scene.actors[id].vitals_mut().ready_at = Some(now + super::flags::BOT_RETURNS)
            }
            _ => {}
        }
    }

    /// An enemy has come to the base.
    pub(in crate::world) fn breach(&mut self, id: ActorId, base: ActorId) {
        self.set_shown(id, false);
        self.burst(Particles::Sparks, base, 10);
        self.make(Noise::Hurt);
        self.add_lives((-self.scene.actors[id].combat().damage.0).into());
    }

    /// On the tile ahead, as a copy of the map's first turret.
    pub(in crate::world) fn build_turret(&mut self) {
        let (scene, player, cost) = (
            &self.scene,
            self.scene.player(),
            self.scene.contest().turret_cost,
        );
        let at = scene
            .ground
            .stance(player.destination().pos.next(player.facing));
        let is_taken = scene.holders(at.pos).any(|id| {
            scene.actors[id].present
                && !matches!(scene.actors[id].role(), Role::Player | Role::Projectile)
        });
        let model = scene.cast(Role::Turret).next().map_or(
            Model::Template(TemplateId(Role::Turret as u32)),
            Model::Copy,
        );
        if !scene.is_free(at) || is_taken {
            return self.make(Noise::Locked);
        }
        if self.scene.challenge_mut().coins < cost {
            self.make(Noise::Locked);
            return self.post_message(Phrase::NeedsCoins.with(cost.to_string()));
        }
        if let Some(id) = self.bring_in(model, at, PLAYER, None) {
            self.scene.challenge_mut().coins -= cost;
            self.burst(Particles::Dust, id, 8);
            self.make(Noise::Open);
        }
    }
}

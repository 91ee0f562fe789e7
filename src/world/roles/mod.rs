//! What the roles do. A rule is written against a contact, however the two came to meet.

mod health;
mod platforms;
mod shots;
mod spawning;

pub use shots::Shot;
pub use spawning::MOST_SPAWNED;

use serde::{Deserialize, Serialize};

use super::scene::{Blockers, Gait, Manner, Move, Mover, PLAYER, Step, Stride};
use super::scripts::Job;
use super::story::Ending;
use super::{MONEY, Outcome, Scene, World};
use crate::base::{ActorId, Direction, Problem, Text, Ticks, TilePos};
use crate::content::entities::Role;
use crate::content::ground::Terrain;
use crate::content::lang::Phrase;
use crate::content::{Noise, Signal};

/// Tiles a second.
const LAUNCH_SPEED: f64 = 12.0;

/// The state that few actors have, kept apart so that a crowd stays small.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Vitals {
    pub damage: i32,
    pub hurt_at: Option<Ticks>,
    /// When a turret next fires, or a spawner next makes one.
    pub ready_at: Option<Ticks>,
    pub fired_at: Option<Ticks>,
    /// When its `once` animation began.
    pub shown_at: Option<Ticks>,
    /// How many a spawner has made.
    pub made: i32,
}

impl World<'_> {
    /// The role's own rule for its event. True if the entity has been picked up.
    pub(super) fn meet(&mut self, id: ActorId) -> Result<bool, Problem> {
        let (actor, here) = (&self.scene.actors[id], self.scene.player().stance);
        let (role, it) = (actor.role(), actor.properties());
        match role {
            _ if actor.is_boardable() => return self.board(id).map(|()| false),
            Role::Coin => self.collect(id, &MONEY.into(), it.value.0.into())?,
            Role::Key => self.collect(id, &actor.placement.key_item(it, &self.game.symbols), 1)?,
            Role::Door => self.set_shown(id, false),
            Role::Checkpoint => self.story.checkpoint = Some(self.place_of(here)),
            Role::Finish if self.story.count(MONEY) < self.scene.map.atmosphere.coins_to_win => {
                // Or `once` would leave a game that cannot be won.
                self.scene.actors[id].spent = false;
                self.post_message(
                    Phrase::NeedsCoins.with(self.scene.map.atmosphere.coins_to_win.to_string()),
                );
            }
            // These two wait for the entity's own script.
            Role::Finish => self.tasks.queue.push_front(Job::Win),
            Role::Hazard => self.tasks.queue.push_front(Job::Fall(here)),
            Role::Enemy if !self.scene.player().was_just_hurt(self.scene.now) => {
                self.hurt(PLAYER, 1)
            }
            Role::Boost => self.launch_player((2.0 * it.strength.0).round() as i32),
            _ => {}
        }
        match role {
            Role::Coin => self.make(Noise::Coin),
            Role::Key => self.make(Noise::Key),
            Role::Door => self.make(Noise::Open),
            _ => {}
        }
        Ok(matches!(role, Role::Coin | Role::Key))
    }

    fn collect(&mut self, id: ActorId, item: &Text, count: i64) -> Result<(), Problem> {
        self.story.give(item, count)?;
        self.signal(Signal::Items);
        self.set_shown(id, false);
        Ok(())
    }

    pub(super) fn set_shown(&mut self, id: ActorId, shown: bool) {
        let actor = &mut self.scene.actors[id];
        actor.shown = Some(shown);
        // What has died comes back whole.
        if shown && actor.hp() == 0 {
            actor.vitals_mut().damage = 0;
        }
        self.restack(id);
    }

    pub(super) fn end_game(&mut self, outcome: Outcome, text: Text) {
        self.story.ending.get_or_insert(Ending { outcome, text });
        self.prompt = None;
    }

    fn launch_player(&mut self, tiles: i32) {
        if let Some(vehicle) = self.scene.player().vehicle() {
            return self.scene.kick(vehicle, 3.0 * tiles as f32);
        }
        let (scene, player) = (&self.scene, self.scene.player());
        let direction = self.player.sliding.unwrap_or(player.facing);
        let ((x, y), from) = (direction.offset(), player.stance.pos);
        let to = scene
            .ground
            .stance(TilePos::new(from.x + x * tiles, from.y + y * tiles));
        if tiles == 0 || player.step.is_some() || !scene.is_free(to) {
            return;
        }
        self.player.sliding = None;
        let manner = Manner {
            speed: 2.0 * LAUNCH_SPEED / f64::from(tiles.max(4)),
            slides: false,
            mover: Mover::Itself,
        };
        let step = self
            .scene
            .begin_step(PLAYER, Stride { to, hops: true }, direction, manner);
        for id in self.story.party.iter().copied().map(Scene::member) {
            self.scene.put(id, self.scene.actors[id].destination());
            self.scene.take_step(
                id,
                Step {
                    mover: Mover::Another,
                    gait: Gait::Hop,
                    ..step
                },
            );
        }
    }

    /// The player has walked into it. True if it slides, and they wait for it.
    pub(super) fn shove(&mut self, id: ActorId, direction: Direction) -> bool {
        let actor = &self.scene.actors[id];
        let it = actor.properties();
        if it.pushable
            && actor.step.is_none()
            && let Move::Go(stride) =
                self.scene
                    .try_move(id, actor.stance, direction, Blockers::All)
            && (self.scene.terrain(stride.to) != Terrain::Pit || it.crosses_pits())
        {
            let manner = Manner {
                speed: it.scripted_speed(),
                slides: true,
                mover: Mover::Another,
            };
            self.player.waits_until = self
                .scene
                .begin_step(id, stride, direction, manner)
                .ends
                .tick();
            return true;
        }
        false
    }

    /// The step of one that does not avoid pits has ended.
    pub(super) fn drop_into_pit(&mut self, id: ActorId) {
        let actor = &self.scene.actors[id];
        if self.scene.terrain(actor.stance) == Terrain::Pit
            && !actor.properties().floats
            && self.scene.placement_of(id).is_some()
        {
            self.set_shown(id, false);
        }
    }

    /// Turrets, spawners and shots.
    #[inline]
    pub(super) fn run_roles(&mut self) {
        let mut next = 0;
        while let Some(&id) = self.scene.index.machines.get(next) {
            next += 1;
            let actor = &self.scene.actors[id];
            match actor.role() {
                _ if actor.locks > 0 || actor.vitals().ready_at > Some(self.scene.now) => {}
                Role::Turret => self.run_turret(id),
                _ => self.run_spawner(id),
            }
        }
        if !self.scene.shots.is_empty() {
            self.move_shots();
        }
        self.restack_spawned();
    }
}

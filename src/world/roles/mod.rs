//! What the roles do. A rule is written against a contact, however the two came to meet.

mod health;
mod platforms;
mod spawning;
mod turrets;

pub use spawning::{MOST_SPAWNED, Model};

use serde::{Deserialize, Serialize};

use super::combat::{Arms, Blow, Flight};
use super::scene::{Blockers, Manner, Move, Mover, PLAYER};
use super::scripts::Job;
use super::{MONEY, World};
use crate::base::{ActorId, Direction, Problem, Text, Ticks, TilePos};
use crate::content::entities::{Mode, Role};
use crate::content::ground::Terrain;
use crate::content::lang::Phrase;
use crate::content::{Meaning, Noise, Signal};
use crate::script::syntax::Event;

/// Tiles a second.
const LAUNCH_SPEED: f64 = 12.0;
/// In tiles.
const SHOVE: f64 = 2.0;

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
    /// A sign that has scored.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_counted: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub bears_flag: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arms: Option<Box<Arms>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flight: Option<Box<Flight>>,
}

impl World<'_> {
    /// The role's own rule for its event. True if the entity has been picked up.
    pub(super) fn meet(&mut self, id: ActorId, event: Event) -> Result<bool, Problem> {
        let (actor, here, mode) = (
            &self.scene.actors[id],
            self.scene.player().stance,
            self.scene.mode(),
        );
        let (meaning, it, wanted) = (
            *actor.meaning,
            actor.properties(),
            self.scene.map.atmosphere.coins_to_win,
        );
        let coins = self
            .scene
            .challenge
            .as_ref()
            .filter(|_| mode != Mode::Story)
            .map_or(self.story.count(MONEY), |it| it.coins.into());
        match meaning {
            _ if actor.is_boardable() => return self.board(id).map(|()| false),
            _ if event == Event::Stomp && meaning.is_danger() => self.trample(id),
            Meaning::Money => self.collect(id, &MONEY.into(), it.value.0.into())?,
            Meaning::Key => {
                self.collect(id, &actor.placement.key_item(it, &self.game.symbols), 1)?
            }
            Meaning::Door => self.set_shown(id, false),
            Meaning::Equip => {
                let name = actor
                    .placement
                    .class
                    .map(|it| self.game.symbols.templates[it].clone());
                self.set_shown(id, false);
                self.equip(PLAYER, &name.unwrap_or_default())?
            }
            Meaning::Checkpoint => self.story.checkpoint = Some(self.place_of(here)),
            Meaning::Win if self.scene.is_waiting() => {}
            Meaning::Win if coins < wanted => {
                // Or `once` would leave a game that cannot be won.
                self.scene.actors[id].spent = false;
                self.post_message(Phrase::NeedsCoins.with(wanted.to_string()));
            }
            // These two wait for the entity's own script.
            Meaning::Win => self.tasks.queue.push_front(Job::Win),
            Meaning::SendBack => self.tasks.queue.push_front(Job::Fall(here)),
            Meaning::Hurt | Meaning::Shove => self.bite(id, meaning),
            Meaning::Launch => self.launch_player((2.0 * it.strength.0).round() as i32),
            _ => return Ok(self.meet_in_mode(id, meaning)),
        }
        match meaning {
            Meaning::Money => self.make(Noise::Coin),
            Meaning::Key | Meaning::Equip => self.make(Noise::Key),
            Meaning::Door => self.make(Noise::Open),
            _ => {}
        }
        Ok(matches!(
            meaning,
            Meaning::Money | Meaning::Key | Meaning::Equip
        ))
    }

    fn bite(&mut self, id: ActorId, meaning: Meaning) {
        let (scene, actor) = (&self.scene, &self.scene.actors[id]);
        if self.is_spared(PLAYER) || !actor.can_fight() {
            return;
        }
        let is_underfoot = scene.centre(id).distance(scene.centre(PLAYER)) < 0.1;
        let way = if is_underfoot && actor.rested <= scene.player().rested {
            -scene.player().facing.vector()
        } else {
            scene.way_between(id, PLAYER)
        };
        let mut blow = Blow {
            by: id,
            damage: actor.combat().damage.0,
            way,
            knockback: actor.combat().knockback.0,
        };
        // A runner breaks through it.
        let breaks = actor.role() == Role::Obstacle;
        if meaning == Meaning::Shove {
            blow.knockback = if blow.knockback > 0.0 {
                blow.knockback
            } else {
                SHOVE
            };
            self.player.spared_until = scene.now + Ticks(20);
        }
        self.strike(PLAYER, blow);
        if breaks {
            self.burst(super::effects::Particles::Dust, id, 10);
            self.set_shown(id, false);
        }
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
        let tiles = f64::from(tiles);
        self.hurl(
            PLAYER,
            to,
            LAUNCH_SPEED * tiles.max(2.0) / tiles.max(4.0),
            true,
        );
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

    /// Turrets and spawners.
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
        self.restack_spawned();
    }
}

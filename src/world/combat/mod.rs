//! Combat. No rule here is the player's alone: only `buttons.rs` knows who is at the controls.

mod attacks;
mod buttons;
mod knocks;
mod melee;
mod projectiles;
mod supplies;
mod targets;
mod thrown;
mod vigilance;

pub use projectiles::Flight;
pub use targets::{Blow, Side};

use std::sync::LazyLock;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::scripts::misfit;
use super::{Actor, World};
use crate::base::{ActorId, Problem, Text, Ticks};
use crate::content::entities::{Combat, Order};
use crate::script::{Command, Value};

const LONGEST_HITSTOP: Ticks = Ticks(120);

/// What a fight leaves on an actor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Arms {
    /// With when it was last given.
    aim: Option<(Vec2, Ticks)>,
    /// Each with when it was last drawn on. They come back by the clock, and cost nothing meanwhile.
    ammo: Option<(i32, Ticks)>,
    stamina: Option<(f64, Ticks)>,
    ready_at: Ticks,
    pub swing: Option<melee::Swing>,
    /// The serial number of what its weapon flies as.
    thrown: Option<u32>,
    /// Whom aim assist keeps to.
    quarry: Option<targets::Mark>,
    reels_until: Ticks,
    is_alert: bool,
    /// It does not attack of itself before this.
    wary_until: Ticks,
    /// The player gave it just before the weapon was ready.
    pending: Option<Order>,
    /// The clip and the frame that it showed a tick ago.
    frame: Option<(Text, u32)>,
}

crate::base::hashed_as_spelt!(Arms, Flight);

impl<'g> Actor<'g> {
    #[inline]
    pub fn combat(&self) -> &Combat {
        self.properties().combat()
    }

    pub fn arms(&self) -> &Arms {
        static NONE: LazyLock<Arms> = LazyLock::new(Arms::default);
        self.vitals().arms.as_deref().unwrap_or_else(|| &NONE)
    }

    fn arms_mut(&mut self) -> &mut Arms {
        self.vitals_mut().arms.get_or_insert_default()
    }
}

impl World<'_> {
    #[inline]
    pub(super) fn run_combat(&mut self) {
        if !self.scene.index.fighters.is_empty() {
            // A fighter can die, and leave the list, in the middle of this.
            for id in self.scene.index.fighters.clone() {
                self.run_fighter(id);
            }
        }
        if !self.scene.index.projectiles.is_empty() {
            self.move_projectiles();
        }
    }

    fn run_fighter(&mut self, id: ActorId) {
        self.follow_frames(id);
        if self.scene.actors[id].can_fight() {
            let arms = self.scene.actors[id].arms();
            if let Some(order) = arms.pending.filter(|_| arms.ready_at <= self.scene.now) {
                self.scene.actors[id].arms_mut().pending = None;
                self.order(id, order);
            }
            self.keep_watch(id);
            self.carry_swing_on(id);
        }
    }

    pub(super) fn fight(&mut self, command: Command, args: &[Value]) -> Result<(), Problem> {
        use Value::{Float, Who};
        match (command, args) {
            (Command::Send, &[Who(who), Value::Text(ref signal), Who(sender)]) => {
                self.game.symbols.signal(signal)?;
                self.send(self.actor(who)?, signal, self.actor(sender).ok())
            }
            (Command::Equip, &[Who(who), Value::Text(ref name)]) => {
                self.equip(self.actor(who)?, name)?
            }
            (Command::Knock, &[Who(who), Who(from), Float(tiles @ 0.0..=16.0)]) => {
                let (id, from) = (self.actor(who)?, self.actor(from)?);
                self.knock(id, self.scene.way_between(from, id), tiles)
            }
            (Command::Knock, [.., tiles]) => {
                return Err(Problem::new(format!(
                    "a knock is from 0 to 16 tiles, and cannot be {tiles}"
                )));
            }
            (Command::Hitstop, _) => {
                let length = super::duration(args.first().and_then(Value::number).unwrap_or(0.1))?;
                if !self.scene.is_stilled() {
                    self.stage.frozen = self.stage.frozen.max(length.min(LONGEST_HITSTOP));
                }
            }
            _ => return Err(misfit()),
        }
        Ok(())
    }
}

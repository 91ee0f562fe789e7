//! A map's challenge. `content/modes.rs` says what the roles mean in each mode; this has the goals.

mod flags;
mod laps;
mod steering;
mod waves;

use serde::{Deserialize, Serialize};

use super::scripts::Job;
use super::story::Ending;
use super::{Outcome, PLAYER, Scene, World};
use crate::base::{ActorId, Direction, Stance, Text, Ticks};
use crate::content::entities::{Mode, Role};
use crate::content::{Contest, Meaning};
use crate::script::{Function, Place, Value};

const MOST_LIVES: i64 = 999;

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub enum Phase {
    /// Until the player's first button.
    #[default]
    Ready,
    On,
    /// `on_win` or `on_lose` is running.
    Closing,
    Over,
}

#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Challenge {
    pub phase: Phase,
    pub elapsed: Ticks,
    pub lives: i32,
    pub coins: i32,
    pub start: Stance,
    pub respawn: Stance,
    pub lap: i32,
    /// The `order` of the last checkpoint of this lap.
    gate: Option<i32>,
    pub wave: i32,
    /// What is left of the wave, and the time to its next enemy.
    budget: i32,
    lull: Ticks,
    pub captures: i32,
    pub conceded: i32,
    /// The boosts that a runner has met.
    boosts: u8,
    /// Buttons that were pressed in mid-step.
    dodge: Option<Direction>,
    wants_to_hop: bool,
    has_dodged: bool,
}

impl<'g> Scene<'g> {
    pub fn contest(&self) -> &'g Contest {
        &self.map.0.atmosphere.contest
    }

    fn is_contested(&self) -> bool {
        self.challenge
            .as_ref()
            .is_some_and(|it| matches!(it.phase, Phase::Ready | Phase::On))
    }

    pub fn is_under_way(&self) -> bool {
        self.challenge
            .as_ref()
            .is_some_and(|it| it.phase == Phase::On)
    }

    /// Nothing harms the player, and nothing is won.
    pub fn is_waiting(&self) -> bool {
        self.mode() != Mode::Story && !self.is_under_way()
    }

    /// The map's, until its challenge is over.
    #[inline]
    pub fn mode(&self) -> Mode {
        if self.is_contested() {
            self.contest().mode
        } else {
            Mode::Story
        }
    }

    /// A warp within the map begins it again.
    pub fn is_played_out(&self) -> bool {
        self.challenge.is_some() && !self.is_contested() && self.contest().mode != Mode::Story
    }

    pub(super) fn meaning_of(&self, role: Role) -> Meaning {
        let meaning = self.contest().mode.meaning(role);
        if self.is_played_out() && !matches!(meaning, Meaning::Key | Meaning::Door | Meaning::Equip)
        {
            Meaning::Nothing
        } else {
            meaning
        }
    }

    pub fn set_challenge(&mut self, challenge: Challenge) {
        self.challenge = Some(challenge.into());
        self.actors
            .ids()
            .for_each(|id| *self.actors[id].meaning = self.meaning_of(self.actors[id].role()));
        self.reconsider(PLAYER);
    }

    /// For the rules of a mode, which run only while there is one.
    fn challenge_mut(&mut self) -> &mut Challenge {
        self.challenge.get_or_insert_default()
    }

    /// The map's own entities of a role, by `order`.
    pub fn cast(&self, role: Role) -> impl Iterator<Item = ActorId> + Clone + use<'g> {
        let first = self.placed(crate::base::PlacementId(0));
        self.contest()
            .all(role)
            .map(move |it| ActorId(first.0 + it.0))
    }

    pub fn coins_left(&self) -> usize {
        self.cast(Role::Coin)
            .map(|id| &self.actors[id])
            .filter(|it| it.present || (it.shown.is_none() && it.properties().hidden))
            .count()
    }

    pub fn time_left(&self) -> Option<Ticks> {
        Some(
            self.contest()
                .time()
                .filter(|_| self.contest().mode != Mode::Story)?
                - self.challenge.as_ref()?.elapsed,
        )
    }
}

impl World<'_> {
    /// On entering the map. Whatever the challenge uses up is back.
    pub(crate) fn open_challenge(&mut self) {
        let (contest, here) = (self.scene.contest(), self.scene.player().stance);
        self.scene.actors[PLAYER]
            .vitals
            .iter_mut()
            .for_each(|it| it.bears_flag = false);
        if !contest.is_held() {
            return;
        }
        let coins = if contest.mode == Mode::Defense {
            contest.starting_coins
        } else {
            0
        };
        self.scene.set_challenge(Challenge {
            lives: contest.lives,
            coins,
            start: here,
            respawn: here,
            ..Challenge::default()
        });
        for role in Contest::RENEWED {
            self.scene.cast(role).for_each(|id| self.put_back(id));
        }
        for id in self
            .scene
            .cast(Role::Obstacle)
            .filter(|_| contest.mode == Mode::Runner)
        {
            self.impose(
                id,
                crate::content::entities::property::solid,
                Value::Bool(false),
            );
        }
        if contest.mode == Mode::Race {
            self.face_the_course();
        }
        self.withdraw_models();
        self.enlist_bots();
    }

    /// As it was placed.
    fn put_back(&mut self, id: ActorId) {
        let actor = &mut self.scene.actors[id];
        (actor.shown, actor.vitals, actor.spent) = (None, None, false);
        self.scene.go_home(id);
        self.restack(id);
    }

    /// It stands still while a script has the player.
    #[inline]
    pub(super) fn run_challenge(&mut self) {
        let is_busy = self.tasks.is_running();
        let (contest, Some(challenge)) = (self.scene.contest(), &mut self.scene.challenge) else {
            return;
        };
        match challenge.phase {
            Phase::Closing if !is_busy && self.tasks.queue.is_empty() => {
                challenge.phase = if contest.mode == Mode::Story {
                    Phase::On
                } else {
                    Phase::Over
                }
            }
            Phase::On if !is_busy => {
                challenge.elapsed = challenge.elapsed + Ticks(1);
                self.pursue_goal(contest.mode);
            }
            _ => {}
        }
    }

    fn pursue_goal(&mut self, mode: Mode) {
        let scene = &self.scene;
        match mode {
            _ if scene.time_left() == Some(Ticks(0)) => {
                let is_ahead = scene
                    .challenge
                    .as_ref()
                    .is_some_and(|it| it.captures > it.conceded);
                self.conclude(if is_ahead {
                    Outcome::Won
                } else {
                    Outcome::Lost
                })
            }
            Mode::Explore | Mode::Platformer
                if scene.cast(Role::Finish).next().is_none() && scene.coins_left() == 0 =>
            {
                self.conclude(Outcome::Won)
            }
            Mode::Arena | Mode::Defense => self.run_waves(),
            Mode::Ctf => self.revive_bots(),
            _ => {}
        }
    }

    fn conclude(&mut self, outcome: Outcome) {
        self.end_game(outcome, Text::default());
    }

    /// Or else the challenge alone, if the map has a script for that outcome.
    pub(super) fn end_game(&mut self, outcome: Outcome, text: Text) {
        let contest = self.scene.contest();
        let script = if outcome == Outcome::Won {
            contest.on_win
        } else {
            contest.on_lose
        };
        // A second `win` in the tick of the first is of the challenge too.
        let is_closing = |job: &Job| matches!(*job, Job::Rule(it) if [contest.on_win, contest.on_lose].contains(&Some(it)));
        if self.tasks.queue.iter().any(is_closing) {
            return;
        }
        let Some(script) =
            script.filter(|_| self.scene.is_contested() && self.story.ending.is_none())
        else {
            self.story.ending.get_or_insert(Ending { outcome, text });
            return self.prompt = None;
        };
        let challenge = Challenge {
            phase: Phase::Closing,
            ..self.scene.challenge_mut().clone()
        };
        self.scene.set_challenge(challenge);
        if !text.is_empty() {
            self.post_message(text);
        }
        if self.scene.player().hp() == 0 {
            self.scene.actors[PLAYER].set_hp(i64::MAX);
        }
        if contest.mode != Mode::Story {
            self.clear_the_field();
        }
        self.tasks.forget_the_spot();
        self.tasks.queue.push_back(Job::Rule(script));
        self.note_moment();
    }

    fn clear_the_field(&mut self) {
        self.lose_flag(PLAYER);
        self.player.haste = Default::default();
        let index = &self.scene.index;
        for id in [&index.enemies[..], &index.projectiles].concat() {
            self.set_shown(id, false);
        }
    }

    /// True if the player is being sent away.
    pub(super) fn add_lives(&mut self, count: i64) -> bool {
        let (mode, challenge) = (self.scene.mode(), self.scene.challenge_mut());
        challenge.lives = count
            .saturating_add(challenge.lives.into())
            .clamp(0, MOST_LIVES) as i32;
        match (challenge.lives, self.respawn_place()) {
            (0, _) => self.conclude(Outcome::Lost),
            (_, Some(place)) if count < 0 && mode == Mode::Platformer => self.send_back_to(place),
            _ => return false,
        }
        true
    }

    pub(super) fn respawn_place(&self) -> Option<Place> {
        Some(self.place_of(self.scene.challenge.as_ref()?.respawn))
    }

    /// The meanings that only a mode gives. True if the entity has been picked up.
    pub(super) fn meet_in_mode(&mut self, id: ActorId, meaning: Meaning) -> bool {
        let (value, here) = (
            self.scene.actors[id].properties().value.0,
            self.scene.player().stance,
        );
        let mut points = 0;
        match meaning {
            Meaning::Collect(each) => points = each.into(),
            Meaning::Heal => self.heal(PLAYER, value.into()),
            Meaning::Nitro => self.speed_up(0.6),
            Meaning::SpeedPad => self.speed_up(1.4),
            Meaning::Quicken => self.quicken(),
            Meaning::SpinOut => self.spin_out(),
            Meaning::Respawn => self.scene.challenge_mut().respawn = here,
            Meaning::Gate => self.pass_gate(id),
            Meaning::Lap => self.end_lap(),
            Meaning::Read
                if !std::mem::replace(&mut self.scene.actors[id].vitals_mut().is_counted, true) =>
            {
                points = 50
            }
            Meaning::Flag => self.take_flag(PLAYER, id),
            Meaning::Base => self.reach_base(PLAYER, id),
            _ => {}
        }
        self.story.score = self.story.score.saturating_add(points);
        let is_picked_up = matches!(
            meaning,
            Meaning::Collect(_) | Meaning::Heal | Meaning::Nitro
        );
        if is_picked_up {
            let challenge = self.scene.challenge_mut();
            challenge.coins = challenge.coins.saturating_add(value);
            self.set_shown(id, false);
            self.make(crate::content::Noise::Coin);
        }
        is_picked_up
    }

    /// `game.lives` and its like.
    pub(super) fn tally(&self, function: Function) -> Option<Value> {
        let (scene, none) = (&self.scene, Challenge::default());
        let it = scene.challenge.as_deref().unwrap_or(&none);
        let count = match function {
            Function::Mode => return Some(Value::Text(scene.mode().to_string().into())),
            Function::TimeLeft => {
                return Some(Value::Float(
                    scene.time_left().unwrap_or_default().seconds(),
                ));
            }
            Function::Enemies => scene
                .index
                .enemies
                .iter()
                .filter(|&&id| scene.actors[id].can_fight())
                .count() as i32,
            Function::Lives => it.lives,
            Function::Lap => it.lap,
            Function::Wave => it.wave,
            Function::Coins => it.coins,
            Function::Captures => it.captures,
            Function::Conceded => it.conceded,
            _ => return None,
        };
        Some(Value::Int(count.into()))
    }
}

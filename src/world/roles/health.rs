//! Hit points, dying, falling and checkpoints.

use super::{Model, Vitals};
use crate::base::{ActorId, Stance, Text, Ticks};
use crate::content::entities::{Mode, Role};
use crate::content::ground::{Terrain, WarpStyle};
use crate::content::{Noise, Stake};
use crate::script::Place;
use crate::script::syntax::Event;
use crate::world::scripts::Job;
use crate::world::state::{Journey, Task, Wait};
use crate::world::{Actor, Outcome, PLAYER, World};

static WHOLE: Vitals = Vitals {
    damage: 0,
    hurt_at: None,
    ready_at: None,
    fired_at: None,
    shown_at: None,
    made: 0,
    is_counted: false,
    bears_flag: false,
    arms: None,
    flight: None,
};

impl Actor<'_> {
    #[inline]
    pub fn vitals(&self) -> &Vitals {
        self.vitals.as_deref().unwrap_or(&WHOLE)
    }

    pub fn vitals_mut(&mut self) -> &mut Vitals {
        self.vitals.get_or_insert_default()
    }

    fn first_hp(&self) -> i32 {
        let usual = if self.role() == Role::Player { 3 } else { 1 };
        self.properties()
            .hp
            .or_else(|| self.combat().max_hp)
            .map_or(usual, |hp| hp.0)
    }

    pub fn full_hp(&self) -> i32 {
        self.first_hp()
            .max(self.combat().max_hp.map_or(0, |it| it.0))
    }

    pub fn hp(&self) -> i32 {
        self.first_hp()
            .saturating_sub(self.vitals().damage)
            .clamp(0, self.full_hp())
    }

    /// It fires nothing.
    pub fn set_hp(&mut self, hp: i64) {
        self.vitals_mut().damage = self.first_hp() - hp.clamp(0, self.full_hp().into()) as i32;
    }

    pub fn safe_time(&self) -> Ticks {
        let usual = if self.role() == Role::Player {
            Ticks::SECOND
        } else {
            Ticks(0)
        };
        self.combat()
            .safe_time
            .map_or(usual, |it| Ticks::from_seconds(it.0))
    }

    pub fn is_safe(&self, now: Ticks) -> bool {
        self.vitals()
            .hurt_at
            .is_some_and(|at| now - at < self.safe_time())
    }

    /// It shows that it has been.
    pub fn was_just_hurt(&self, now: Ticks) -> bool {
        let length = || {
            self.combat()
                .safe_time
                .map_or(Ticks::SECOND, |_| self.safe_time().max(Ticks(12)))
        };
        self.vitals().hurt_at.is_some_and(|at| now - at < length())
    }
}

impl World<'_> {
    fn stake_of(&self, id: ActorId) -> Stake {
        if id == PLAYER {
            self.scene.mode().stake()
        } else {
            Stake::HitPoints
        }
    }

    pub(in crate::world) fn heal(&mut self, id: ActorId, points: i64) {
        let (stake, actor) = (self.stake_of(id), &mut self.scene.actors[id]);
        match stake {
            Stake::HitPoints => {
                actor.set_hp(points.saturating_add(actor.hp().into()));
                self.scene.rouse(id);
            }
            Stake::Lives => _ = self.add_lives(points),
            Stake::Nothing => {}
        }
        self.note_moment();
    }

    /// All damage comes through here. True if it has gone, or is being sent away.
    pub(in crate::world) fn hurt(&mut self, id: ActorId, points: i64, by: Option<ActorId>) -> bool {
        let (now, stake, actor) = (
            self.scene.now,
            self.stake_of(id),
            &mut self.scene.actors[id],
        );
        if points == 0 || !actor.can_fight() || stake == Stake::Nothing {
            return false;
        }
        actor.vitals_mut().hurt_at = Some(now);
        self.note_moment();
        self.react(id, Event::Harmed, by);
        self.lose_flag(id);
        if id == PLAYER {
            self.make(Noise::Hurt);
        }
        if stake == Stake::Lives {
            return self.add_lives(-points);
        }
        let (mode, actor) = (self.scene.mode(), &mut self.scene.actors[id]);
        actor.set_hp(i64::from(actor.hp()) - points);
        if actor.hp() > 0 {
            return false;
        }
        let is_custom = actor.combat().custom_death && (id != PLAYER || mode == Mode::Story);
        self.react(id, Event::Death, by);
        match id {
            _ if is_custom => {}
            PLAYER => self.knock_out(),
            _ => self.bury(id),
        }
        !is_custom
    }

    /// It leaves its drops, and `kill` fires.
    pub(in crate::world) fn bury(&mut self, id: ActorId) {
        self.set_shown(id, false);
        self.tasks.queue.push_back(Job::Event(id, Event::Kill));
        self.count_kill(id);
        let (here, drops) = (
            self.scene.actors[id].stance,
            self.scene.actors[id].combat().drops.clone(),
        );
        let Some(drops) = drops else { return };
        let mut room = self
            .scene
            .room_near(here.pos, 2.0)
            .into_iter()
            .filter(|it| it.z == here.z && self.scene.is_near_by_foot(id, *it))
            .collect::<Vec<_>>()
            .into_iter()
            .cycle();
        for loot in drops.to.iter() {
            for _ in
                0..u32::from(loot.least) + self.chance.below(u32::from(loot.most - loot.least) + 1)
            {
                self.bring_in(
                    Model::Template(loot.template),
                    room.next().unwrap_or(here),
                    id,
                    None,
                );
            }
        }
    }

    fn knock_out(&mut self) {
        let place = match self.scene.mode() {
            Mode::Story => self
                .story
                .checkpoint
                .filter(|_| self.scene.map.atmosphere.contest.on_lose.is_none()),
            Mode::Ctf => self.respawn_place(),
            _ => None,
        };
        let Some(place) = place else {
            return self.end_game(Outcome::Lost, Text::default());
        };
        self.scene.actors[PLAYER].set_hp(i64::MAX);
        self.send_back_to(place);
    }

    pub(in crate::world) fn send_back_to(&mut self, place: Place) {
        let mut task = Box::new(Task::new(None, self.scene.map.layout.span));
        task.fiber
            .wait_for(Wait::Journey(Journey::to(place, WarpStyle::Pad)));
        self.tasks.forget_the_spot();
        self.tasks.queue.push_back(Job::Resume(task));
    }

    /// A hazard sends the player back in the same way, and is no fall. True if it has cost so much
    /// that they go elsewhere.
    pub(in crate::world) fn fall(&mut self, at: Stance) -> bool {
        if self.scene.terrain(at) != Terrain::Pit && !self.scene.is_too_deep(at) {
            return false;
        }
        self.react(PLAYER, Event::Fall, None);
        let points = if self.stake_of(PLAYER) == Stake::Lives {
            1
        } else {
            self.scene.player().combat().fall_damage.0
        };
        self.hurt(PLAYER, points.into(), None) || self.restart_lap()
    }

    /// The step of one that does not avoid pits has ended.
    pub(in crate::world) fn drop_into_pit(&mut self, id: ActorId) {
        let actor = &self.scene.actors[id];
        if self.scene.terrain(actor.stance) != Terrain::Pit
            || actor.properties().floats
            || !actor.present
            || self.scene.placement_of(id).is_none()
        {
            return;
        }
        let is_slain = actor.is_reeling(self.scene.now) && self.scene.is_hurtable(id);
        self.react(id, Event::Fall, None);
        if is_slain {
            self.scene.actors[id].set_hp(0);
            self.react(id, Event::Death, None);
            self.lose_flag(id);
            self.count_kill(id);
            self.tasks.queue.push_back(Job::Event(id, Event::Kill));
        }
        self.set_shown(id, false);
    }
}

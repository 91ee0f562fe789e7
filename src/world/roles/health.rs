//! Hit points, dying and checkpoints.

use super::Vitals;
use crate::base::{ActorId, Text, Ticks};
use crate::content::Noise;
use crate::content::entities::Role;
use crate::content::ground::WarpStyle;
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
};

impl Actor<'_> {
    pub fn vitals(&self) -> &Vitals {
        self.vitals.as_deref().unwrap_or(&WHOLE)
    }

    pub fn vitals_mut(&mut self) -> &mut Vitals {
        self.vitals.get_or_insert_default()
    }

    pub fn full_hp(&self) -> i32 {
        self.properties()
            .hp
            .map_or(if self.role() == Role::Player { 3 } else { 1 }, |hp| hp.0)
    }

    pub fn hp(&self) -> i32 {
        self.full_hp()
            .saturating_sub(self.vitals().damage.max(0))
            .max(0)
    }

    /// For the player, this is the safe second.
    pub fn was_just_hurt(&self, now: Ticks) -> bool {
        self.vitals()
            .hurt_at
            .is_some_and(|at| now - at < Ticks::SECOND)
    }
}

impl World<'_> {
    pub(in crate::world) fn heal(&mut self, id: ActorId, points: i64) {
        let vitals = self.scene.actors[id].vitals_mut();
        vitals.damage = i64::from(vitals.damage).saturating_sub(points).max(0) as i32;
        self.note_moment();
    }

    /// All damage comes through here.
    pub(in crate::world) fn hurt(&mut self, id: ActorId, points: i64) {
        let (now, actor) = (self.scene.now, &mut self.scene.actors[id]);
        if points == 0 || !actor.present {
            return;
        }
        let damage = actor.full_hp() - (i64::from(actor.hp()) - points).max(0) as i32;
        (actor.vitals_mut().damage, actor.vitals_mut().hurt_at) = (damage, Some(now));
        let left = actor.hp();
        if id == PLAYER {
            self.make(Noise::Hurt);
        }
        match left {
            1.. => {}
            _ if id == PLAYER => self.knock_out(),
            _ => {
                self.set_shown(id, false);
                self.tasks.queue.push_back(Job::Event(id, Event::Kill));
            }
        }
        self.note_moment();
    }

    fn knock_out(&mut self) {
        let Some(place) = self.story.checkpoint else {
            return self.end_game(Outcome::Lost, Text::default());
        };
        self.scene.actors[PLAYER].vitals_mut().damage = 0;
        let mut task = Box::new(Task::new(None, self.scene.map.layout.span));
        task.fiber
            .wait_for(Wait::Journey(Journey::to(place, WarpStyle::Pad)));
        // What was to come of the place that they fell on no longer does.
        self.tasks.queue.retain(|job| {
            !matches!(
                job,
                Job::Win | Job::Fall(_) | Job::Warp(..) | Job::Depart(..)
            )
        });
        self.tasks.queue.push_back(Job::Resume(task));
    }
}

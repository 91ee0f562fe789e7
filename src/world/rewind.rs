//! The state from before a cutscene. A save that is made in one holds that too, and play resumes
//! there if the cutscene has since been edited.

use std::sync::Arc;

use super::scripts::Job;
use super::{Derived, World};
use crate::script::Place;
use crate::script::syntax::Event;

#[derive(Clone)]
pub enum Before<'g> {
    NewGame(Place),
    /// It has no indices, so it can be saved and not played.
    State(Arc<World<'g>>),
}

impl<'g> World<'g> {
    /// A copy that leaves out all that can be worked out again.
    pub(crate) fn bare_copy(&self) -> Self {
        Self {
            game: self.game,
            story: self.story.clone(),
            scene: self.scene.bare_copy(),
            stage: self.stage.clone(),
            news: Derived::default(),
            chance: self.chance.clone(),
            player: self.player.clone(),
            tasks: self.tasks.clone(),
            prompt: self.prompt.clone(),
            stale: Derived::default(),
            visits: Derived::default(),
            before: Derived(None),
        }
    }

    /// Called as a job is about to leave the queue. Most end within the tick, and need no copy.
    pub(super) fn remember_before(&mut self) {
        let (program, Some(job)) = (&self.game.0.program, self.tasks.queue.front()) else {
            return;
        };
        let waits = |chunk| program[chunk].may_wait(program);
        let may_wait = match *job {
            _ if self.before.is_some() || *self.scene.is_searched => false,
            Job::Event(id, event) => {
                let (scene, actor) = (&self.scene, &self.scene.actors[id]);
                let later = [Event::Pickup, Event::Kill].into_iter().filter(|&it| {
                    it == event || (it == Event::Pickup && actor.has_rule_for(event))
                });
                let mut code = later
                    .flat_map(|it| actor.handlers(it).chain(scene.rules_for(id, it)))
                    .chain(scene.rules_for(id, event));
                actor.may_hold_player(event, waits) || code.any(waits)
            }
            Job::Win => false,
            Job::Warp(id, _) => self.scene.actors[id].may_hold_player(Event::Touch, waits),
            Job::Auto(id, _) => self.scene.actors[id].handlers(Event::Auto).any(waits),
            Job::Rule(chunk) => waits(chunk),
            Job::Depart(..) | Job::Fall(_) | Job::Resume(_) => true,
        };
        if may_wait {
            let mut before = self.bare_copy();
            // The player can simply talk again. Anything else would never come back by itself.
            before
                .tasks
                .queue
                .retain(|job| !matches!(job, Job::Event(_, Event::Interact)));
            *self.before = Some(Before::State(Arc::new(before)));
        }
    }

    /// A cutscene lasts until what it has left waiting, such as an `on arrive`, has run too.
    #[inline]
    pub(super) fn forget_before(&mut self) {
        if self.before.is_some()
            && !self.tasks.is_running()
            && !self
                .tasks
                .queue
                .iter()
                .any(|job| matches!(job, Job::Resume(_)))
        {
            *self.before = None;
        }
    }
}

//! `on parallel`: scripts that run beside play.

use super::host::{Mode, Ran};
use super::tasks::{Job, Owner, Progress, Task};
use crate::base::ChunkId;
use crate::script::syntax::Event;
use crate::script::{Budget, Who};
use crate::world::World;

impl World<'_> {
    #[inline]
    pub(in crate::world) fn run_background(&mut self) {
        if self.prompt.is_some() {
            return;
        }
        for index in 0..self.tasks.parallels.len() {
            if self.story.ending.is_none() {
                self.run_parallel(index);
            }
        }
    }

    /// The script that it should be running now, and its `self`.
    fn wanted(&mut self, owner: Owner) -> Option<(ChunkId, Option<Who>)> {
        self.refresh();
        match owner {
            Owner::Rule(rule) => {
                let (condition, chunk) = self.game.rules.parallel[rule as usize];
                condition
                    .is_none_or(|it| self.holds(it, None))
                    .then_some((chunk, None))
            }
            Owner::Actor(id, place) => {
                let actor = Some(&self.scene.actors[id]).filter(|actor| actor.active)?;
                Some((
                    actor.own_handlers(Event::Parallel).nth(place.into())?,
                    self.who(id),
                ))
            }
        }
    }

    fn run_parallel(&mut self, index: usize) {
        let owner = self.tasks.parallels[index].owner;
        let wanted = self.wanted(owner);
        let parallel = &mut self.tasks.parallels[index];
        if matches!(parallel.progress, Progress::InForeground) {
            return;
        }
        let mut progress = std::mem::take(&mut parallel.progress);
        if std::mem::take(&mut parallel.outdated) || wanted.is_none() {
            if let Progress::Waiting(task) = &mut progress {
                task.holds.release_all(&mut self.scene);
            }
            progress = Progress::Ready;
        }
        let budget = &mut Budget::default();
        // A script that ends within the tick never leaves the stack.
        let (ran, task) = match (progress, wanted) {
            (Progress::Ready, Some((chunk, me))) => {
                let mut task = Task::of(&self.game, chunk, me);
                let ran = self.run(&mut task, Mode::Background, budget);
                (
                    ran,
                    matches!(ran, Ran::Waits | Ran::NeedsForeground).then(|| Box::new(task)),
                )
            }
            (Progress::Waiting(mut task), _) => {
                (self.run(&mut task, Mode::Background, budget), Some(task))
            }
            (resting, _) => return self.tasks.parallels[index].progress = resting,
        };
        self.tasks.parallels[index].progress = match (ran, task) {
            (Ran::Waits, Some(task)) => Progress::Waiting(task),
            (Ran::NeedsForeground, Some(mut task)) => {
                task.parallel = Some(owner);
                self.tasks.queue.push_back(Job::Resume(task));
                Progress::InForeground
            }
            (Ran::Failed, _) => Progress::Failed,
            _ => Progress::Ready,
        };
    }
}

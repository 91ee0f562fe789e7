//! Waiting scripts to their saved form, and back. Going back gives `None` where the code, or an
//! entity that it needs, is no longer there.

use super::format::*;
use super::links::{Links, tamed_stance};
use crate::base::{ActorId, Ticks};
use crate::script::syntax::Event;
use crate::script::{Fiber, Frame, State as FiberState, Who};
use crate::world::state::*;
use crate::world::{Derived, Prompt, Scene};

impl Links<'_> {
    pub fn saved_prompt(&self, scene: &Scene, prompt: &Prompt) -> SavedPrompt {
        let Prompt {
            speaker,
            speaker_name,
            text,
            kind,
            options,
            cancel,
        } = prompt.clone();
        let speaker = speaker
            .filter(|id| (id.0 as usize) < scene.actors.len())
            .map(|id| self.actor_name(scene, id));
        SavedPrompt {
            speaker,
            speaker_name,
            text,
            kind,
            options,
            cancel,
        }
    }

    pub fn prompt(&self, scene: &Scene, saved: &SavedPrompt) -> Prompt {
        let SavedPrompt {
            speaker,
            speaker_name,
            text,
            kind,
            options,
            cancel,
        } = saved.clone();
        Prompt {
            speaker: speaker.and_then(|name| self.actor(scene, &name)),
            speaker_name,
            text,
            kind,
            options,
            cancel,
        }
    }

    pub fn saved_holds(&self, scene: &Scene, holds: &Holds) -> SavedHolds {
        SavedHolds {
            held: holds
                .iter()
                .map(|(id, hold)| (self.actor_name(scene, id), hold))
                .collect(),
            everyone: holds.everyone,
        }
    }

    pub fn holds(&self, scene: &mut Scene, saved: &SavedHolds) -> Holds {
        let mut holds = Holds::default();
        holds.everyone = saved.everyone;
        for (name, hold) in &saved.held {
            self.actor(scene, name)
                .into_iter()
                .for_each(|id| holds.take(scene, id, *hold));
        }
        holds
    }

    fn owner_name(&self, scene: &Scene, owner: Owner) -> OwnerName {
        match owner {
            Owner::Rule(rule) => {
                OwnerName::Rule(self.code.name(self.game.rules.parallel[rule as usize].1))
            }
            Owner::Actor(id, 0) => OwnerName::Actor(self.actor_name(scene, id)),
            Owner::Actor(id, place) => OwnerName::Further(self.actor_name(scene, id), place),
        }
    }

    pub fn owner(&self, scene: &Scene, name: &OwnerName) -> Option<Owner> {
        match name {
            OwnerName::Actor(name) => Some(Owner::Actor(self.actor(scene, name)?, 0)),
            OwnerName::Further(name, place) => Some(Owner::Actor(self.actor(scene, name)?, *place)),
            OwnerName::Rule(code) => {
                let chunk = self.code.find(*code)?;
                self.game
                    .rules
                    .parallel
                    .iter()
                    .position(|rule| rule.1 == chunk)
                    .map(|rule| Owner::Rule(rule as u32))
            }
        }
    }

    /// `None` for one that has nothing to remember.
    pub fn saved_parallel(&self, scene: &Scene, parallel: &Parallel) -> Option<SavedParallel> {
        let task = if let Progress::Waiting(task) = &parallel.progress {
            Some(self.saved_task(scene, task))
        } else {
            None
        };
        let (failed, outdated) = (
            matches!(parallel.progress, Progress::Failed).then(|| self.code.whole()),
            parallel.outdated,
        );
        (task.is_some() || failed.is_some() || outdated).then(|| SavedParallel {
            owner: self.owner_name(scene, parallel.owner),
            task,
            failed,
            outdated,
        })
    }

    /// An entity's old code may live on in another's handler, and is still not its own.
    pub fn progress(&self, scene: &mut Scene, owner: Owner, saved: &SavedParallel) -> Progress {
        let is_own = |task: &&SavedTask| match owner {
            Owner::Actor(id, place) if !saved.outdated => {
                let handler = scene.actors[id]
                    .own_handlers(Event::Parallel)
                    .nth(place.into());
                handler.map(|it| self.code.name(it).0) == task.fiber.calls.first().map(|it| it.0.0)
            }
            _ => true,
        };
        match saved.task.as_ref().filter(is_own) {
            Some(task) => self
                .task(scene, task)
                .map_or(Progress::Ready, Progress::Waiting),
            None if saved.failed.is_some_and(|it| it == self.code.whole()) => Progress::Failed,
            None => Progress::Ready,
        }
    }

    pub fn saved_task(&self, scene: &Scene, task: &Task) -> SavedTask {
        SavedTask {
            me: task.fiber.me.map(|who| self.who_name(who)),
            fiber: self.saved_fiber(scene, &task.fiber),
            holds: self.saved_holds(scene, &task.holds),
            parallel: task.parallel.map(|owner| self.owner_name(scene, owner)),
        }
    }

    pub fn task(&self, scene: &mut Scene, saved: &SavedTask) -> Option<Box<Task>> {
        let me = saved
            .me
            .as_ref()
            .map_or(Some(None), |name| self.who(name).map(Some))?;
        let fiber = self
            .fiber(scene, &saved.fiber, me)
            .filter(|fiber| fiber.is_sound(&self.game.program))?;
        let origin = fiber.frames.first().map_or(scene.map.layout.span, |frame| {
            self.game.program[frame.chunk].span
        });
        let parallel = saved
            .parallel
            .as_ref()
            .and_then(|name| self.owner(scene, name));
        Some(Box::new(Task {
            fiber,
            holds: self.holds(scene, &saved.holds),
            origin: Derived(origin),
            parallel,
        }))
    }

    fn saved_fiber(&self, scene: &Scene, fiber: &Fiber<Wait>) -> SavedFiber {
        let (waits, branches) = match &fiber.state {
            FiberState::Ready => (None, None),
            FiberState::Waiting(wait) => (Some(self.saved_wait(scene, wait)), None),
            FiberState::Joining(branches) => (
                None,
                Some(
                    branches
                        .iter()
                        .map(|it| self.saved_fiber(scene, it))
                        .collect(),
                ),
            ),
        };
        let calls = fiber
            .frames
            .iter()
            .map(|frame| (self.code.name(frame.chunk), frame.pc))
            .collect();
        SavedFiber {
            calls,
            lets: fiber.lets.iter().map(|value| self.datum(value)).collect(),
            waits,
            branches,
        }
    }

    fn fiber(&self, scene: &Scene, saved: &SavedFiber, me: Option<Who>) -> Option<Fiber<Wait>> {
        let (mut fiber, mut base) = (Fiber::new(me), 0_u32);
        for &(code, pc) in &saved.calls {
            let chunk = self.code.find(code)?;
            fiber.frames.push(Frame { chunk, pc, base });
            base = base.checked_add(self.game.program[chunk].let_count)?;
        }
        fiber.lets = saved
            .lets
            .iter()
            .map(|datum| self.value(datum))
            .collect::<Option<_>>()?;
        fiber.state = match (&saved.waits, &saved.branches) {
            (Some(wait), _) => FiberState::Waiting(self.wait(scene, wait)?),
            (_, Some(branches)) => FiberState::Joining(
                branches
                    .iter()
                    .map(|it| self.fiber(scene, it, me))
                    .collect::<Option<_>>()?,
            ),
            (None, None) => FiberState::Ready,
        };
        Some(fiber)
    }

    fn saved_wait(&self, scene: &Scene, wait: &Wait) -> SavedWait {
        let name = |id: ActorId| self.actor_name(scene, id);
        match wait.clone() {
            Wait::Time(countdown) => SavedWait::Time(countdown),
            Wait::Prompt(prompt) => SavedWait::Prompt(self.saved_prompt(scene, &prompt)),
            Wait::Answer => SavedWait::Answer,
            Wait::Shop(shop) => SavedWait::Shop(shop),
            // A walk on a map that has been left is over.
            Wait::Course(course) if course.map != scene.id => {
                SavedWait::Time(Countdown::new(Ticks(0)))
            }
            Wait::Course(Course {
                walker,
                target,
                plan,
                blocked,
                ..
            }) => SavedWait::Course {
                walker: name(walker),
                target: target.map(name),
                plan,
                blocked,
            },
            Wait::Journey(Journey {
                to,
                style,
                offset,
                leg,
            }) => SavedWait::Journey {
                to: to.map(|it| self.place_name(it)),
                style,
                offset,
                leg,
            },
            Wait::Fade { to, length } => SavedWait::Fade { to, length },
        }
    }

    fn wait(&self, scene: &Scene, saved: &SavedWait) -> Option<Wait> {
        Some(match saved.clone() {
            SavedWait::Time(countdown) => Wait::Time(countdown),
            SavedWait::Prompt(prompt) => Wait::Prompt(self.prompt(scene, &prompt)),
            SavedWait::Answer => Wait::Answer,
            SavedWait::Shop(shop) => Wait::Shop(shop),
            SavedWait::Course {
                walker,
                target,
                plan,
                blocked,
            } => {
                let target =
                    target.map_or(Some(None), |name| self.actor(scene, &name).map(Some))?;
                Wait::Course(Course {
                    map: scene.id,
                    walker: self.actor(scene, &walker)?,
                    target,
                    plan: plan.checked()?,
                    blocked,
                })
            }
            SavedWait::Journey {
                to,
                style,
                offset,
                leg,
            } => Wait::Journey(Journey {
                to: to.map(|it| self.place(&it)),
                style,
                offset: (offset.0 & 0xffff, offset.1 & 0xffff),
                leg,
            }),
            SavedWait::Fade { to, length } => Wait::Fade { to, length },
        })
    }

    pub fn saved_job(&self, scene: &Scene, job: &Job) -> SavedJob {
        let name = |id: ActorId| self.actor_name(scene, id);
        match *job {
            Job::Event(id, event) => SavedJob::Event(name(id), event),
            Job::Auto(id, page) => SavedJob::Auto(
                name(id),
                self.code
                    .page_name(&scene.actors[id].placement, page as usize),
            ),
            Job::Rule(chunk) => SavedJob::Rule(self.code.name(chunk)),
            Job::Warp(id, at) => SavedJob::Warp(name(id), at),
            Job::Depart(id, at) => SavedJob::Depart(name(id), at),
            Job::Fall(at) => SavedJob::Fall(at),
            Job::Win => SavedJob::Win,
            Job::Resume(ref task) => SavedJob::Resume(Box::new(self.saved_task(scene, task))),
        }
    }

    pub fn job(&self, scene: &mut Scene, saved: &SavedJob) -> Option<Job> {
        let actor = |name| self.actor(scene, name);
        Some(match saved {
            SavedJob::Event(name, event) => Job::Event(actor(name)?, *event),
            SavedJob::Auto(name, page) => {
                let id = actor(name)?;
                Job::Auto(
                    id,
                    self.code.find_page(&scene.actors[id].placement, *page)? as u32,
                )
            }
            SavedJob::Rule(code) => Job::Rule(self.code.find(*code)?),
            SavedJob::Warp(name, at) => Job::Warp(actor(name)?, tamed_stance(*at)),
            SavedJob::Depart(name, at) => Job::Depart(actor(name)?, tamed_stance(*at)),
            SavedJob::Win => Job::Win,
            SavedJob::Fall(at) => Job::Fall(tamed_stance(*at)),
            SavedJob::Resume(task) => Job::Resume(self.task(scene, task)?),
        })
    }
}

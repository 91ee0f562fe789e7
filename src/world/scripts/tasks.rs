//! The scripts that run, and those that wait their turn.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::waits::Wait;
use crate::base::{ActorId, ChunkId, Span, Stance};
use crate::content::Game;

use crate::script::syntax::Event;
use crate::script::{Fiber, Who};
use crate::world::{Derived, PLAYER, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Hold {
    /// By `lock`, or by being talked to.
    Locked,
    /// While the script moves it, or walks up to it.
    Steered,
}

/// The actors that one script keeps from idling. They are let go when it ends.
#[derive(Clone, Debug, Default, Hash)]
pub struct Holds {
    held: BTreeSet<(ActorId, Hold)>,
    /// By `lock all`, which goes on across warps.
    pub everyone: bool,
}

impl Holds {
    pub fn iter(&self) -> impl Iterator<Item = (ActorId, Hold)> {
        self.held.iter().copied()
    }

    pub fn take(&mut self, scene: &mut Scene, id: ActorId, hold: Hold) {
        let locks = &mut scene.actors[id].locks;
        *locks = locks.saturating_add(self.held.insert((id, hold)).into());
    }

    pub fn release(&mut self, scene: &mut Scene, id: ActorId, hold: Hold) {
        if self.held.remove(&(id, hold)) {
            Self::unlock(scene, id);
        }
    }

    #[inline]
    pub fn release_all(&mut self, scene: &mut Scene) {
        while let Some((id, _)) = self.held.pop_first() {
            Self::unlock(scene, id);
        }
    }

    /// The actors have gone with their map.
    pub fn change_map(&mut self, scene: &mut Scene) {
        self.held.clear();
        if self.everyone {
            scene
                .actors
                .ids()
                .skip(1)
                .for_each(|id| self.take(scene, id, Hold::Locked));
        }
    }

    fn unlock(scene: &mut Scene, id: ActorId) {
        scene.actors[id].locks = scene.actors[id].locks.saturating_sub(1);
        scene.rouse(id);
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Task {
    pub fiber: Fiber<Wait>,
    pub holds: Holds,
    /// Where a fault is put that comes before its first statement.
    pub origin: Derived<Span>,
    /// The `on parallel` that it came from, which restarts when it ends.
    pub parallel: Option<Owner>,
}

impl Task {
    pub fn new(me: Option<Who>, origin: Span) -> Self {
        Self {
            fiber: Fiber::new(me),
            holds: Holds::default(),
            origin: Derived(origin),
            parallel: None,
        }
    }

    pub fn of(game: &Game, chunk: ChunkId, me: Option<Who>) -> Self {
        let mut task = Self::new(me, game.program[chunk].span);
        task.fiber.call(&game.program, chunk, &[]);
        task
    }
}

/// Something that waits for the foreground. Whether it still applies is tested at its turn.
#[derive(Clone, Debug, Hash)]
pub enum Job {
    Event(ActorId, Event),
    /// With the page that has become active.
    Auto(ActorId, u32),
    Rule(ChunkId),
    /// A warp's own event, if the player still stands there. The next two have that condition too.
    Warp(ActorId, Stance),
    /// Its journey, once its script has run.
    Depart(ActorId, Stance),
    Fall(Stance),
    /// The finish, once its script has run.
    Win,
    /// A script that began elsewhere, and has reached something that only the foreground can do.
    Resume(Box<Task>),
}

#[derive(Clone, Debug, Default, Hash)]
pub enum Foreground {
    #[default]
    Idle,
    /// It is being run right now, with this `self`.
    Running(Option<Who>),
    Waiting(Box<Task>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    /// An index into the game's top-level `on parallel`s.
    Rule(u32),
    /// With which of its `on parallel`s, counting its mixins'.
    Actor(ActorId, u8),
}

#[derive(Clone, Debug, Default, Hash)]
pub enum Progress {
    #[default]
    Ready,
    Waiting(Box<Task>),
    InForeground,
    /// After a script error it would fail on every tick, so it rests until it next becomes active.
    Failed,
}

/// An `on parallel`.
#[derive(Clone, Debug, Hash)]
pub struct Parallel {
    pub owner: Owner,
    pub progress: Progress,
    /// Its page has changed.
    pub outdated: bool,
}

#[derive(Clone, Debug, Hash)]
pub struct Tasks {
    pub foreground: Foreground,
    pub queue: VecDeque<Job>,
    /// In order of owner.
    pub parallels: Vec<Parallel>,
    /// Handlers that have been set off, and those that wait for a later tick.
    pub reactions: VecDeque<Box<Task>>,
    pub dormant: VecDeque<Box<Task>>,
    /// The locks that a test has taken, which last until it releases them.
    pub tests_holds: Holds,
}

impl Parallel {
    fn new(owner: Owner) -> Self {
        Self {
            owner,
            progress: Progress::Ready,
            outdated: false,
        }
    }
}

impl Tasks {
    pub fn new(game: &Game) -> Self {
        Self {
            foreground: Foreground::Idle,
            queue: VecDeque::new(),
            reactions: VecDeque::new(),
            dormant: VecDeque::new(),
            parallels: (0..game.rules.parallel.len() as u32)
                .map(Owner::Rule)
                .map(Parallel::new)
                .collect(),
            tests_holds: Holds::default(),
        }
    }

    #[inline]
    pub fn is_running(&self) -> bool {
        !matches!(self.foreground, Foreground::Idle)
    }

    pub fn foreground_task(&self) -> Option<&Task> {
        if let Foreground::Waiting(task) = &self.foreground {
            Some(task)
        } else {
            None
        }
    }

    pub fn mentions(&self, id: ActorId, who: Option<Who>) -> bool {
        let names = |task: &Task| {
            task.fiber.me == who
                || task
                    .fiber
                    .lets
                    .iter()
                    .any(|it| matches!(*it, crate::script::Value::Who(it) if Some(it) == who))
        };
        let is_for = |job: &Job| match job {
            Job::Event(it, _) | Job::Auto(it, _) | Job::Warp(it, _) | Job::Depart(it, _) => {
                *it == id
            }
            Job::Resume(task) => names(task),
            _ => false,
        };
        self.queue.iter().any(is_for)
            || self
                .reactions
                .iter()
                .chain(&self.dormant)
                .any(|it| names(it))
    }

    /// For an actor that has been made in play. Each gets places at the end for as many
    /// `on parallel`s as any template has, so that a script that spawns moves no other's.
    pub fn admit(&mut self, id: ActorId, game: &Game) {
        if self.parallel_mut(Owner::Actor(id, 0)).is_none() {
            self.parallels.extend(
                (0..game.most_parallels()).map(|place| Parallel::new(Owner::Actor(id, place))),
            );
        }
    }

    /// The player is being sent elsewhere, so what was to come of where they stand no longer does.
    pub fn forget_the_spot(&mut self) {
        self.queue.retain(|job| {
            !matches!(
                job,
                Job::Win | Job::Fall(_) | Job::Warp(..) | Job::Depart(..)
            )
        });
    }

    pub fn enqueue_once(&mut self, id: ActorId, event: Event) {
        if !self
            .queue
            .iter()
            .any(|job| matches!(job, Job::Event(a, e) if (*a, *e) == (id, event)))
        {
            self.queue.push_back(Job::Event(id, event));
        }
    }

    /// Every script that waits, in the foreground or not.
    pub fn waiting_mut(&mut self) -> impl Iterator<Item = &mut Task> {
        let foreground = if let Foreground::Waiting(task) = &mut self.foreground {
            Some(task)
        } else {
            None
        };
        let queued = self.queue.iter_mut().filter_map(|job| {
            if let Job::Resume(task) = job {
                Some(task)
            } else {
                None
            }
        });
        let background =
            self.parallels
                .iter_mut()
                .filter_map(|parallel| match &mut parallel.progress {
                    Progress::Waiting(task) => Some(task),
                    _ => None,
                });
        foreground
            .into_iter()
            .chain(queued)
            .chain(background)
            .chain(&mut self.reactions)
            .chain(&mut self.dormant)
            .map(|task| &mut **task)
    }

    /// Whether a script that outlives warps has this `self`.
    pub fn has_self(&self, who: Who) -> bool {
        let queued = |job: &Job| matches!(job, Job::Resume(task) if task.fiber.me == Some(who));
        matches!(self.foreground, Foreground::Running(Some(me)) if me == who)
            || self.queue.iter().any(queued)
    }

    #[inline]
    pub fn parallel_mut(&mut self, owner: Owner) -> Option<&mut Parallel> {
        let index = self
            .parallels
            .binary_search_by_key(&owner, |parallel| parallel.owner)
            .ok()?;
        Some(&mut self.parallels[index])
    }

    #[inline]
    pub fn restart_parallel(&mut self, id: ActorId) {
        let first = self
            .parallels
            .partition_point(|it| it.owner < Owner::Actor(id, 0));
        let own = self.parallels[first..]
            .iter_mut()
            .take_while(|it| it.owner <= Owner::Actor(id, u8::MAX));
        own.for_each(|parallel| parallel.outdated = true);
    }

    /// Drops all that belonged to the old map.
    pub fn change_map(&mut self, scene: &mut Scene, game: &Game) {
        self.queue.retain(|job| matches!(job, Job::Resume(_)));
        self.parallels
            .retain(|parallel| matches!(parallel.owner, Owner::Rule(_)));
        self.reactions
            .retain(|task| task.fiber.me == Some(Who::Player));
        self.dormant
            .retain(|task| task.fiber.me == Some(Who::Player));
        self.waiting_mut().for_each(|task| task.leave_map(scene));
        self.tests_holds.change_map(scene);
        for id in std::iter::once(PLAYER).chain(scene.entities()) {
            // The avatar has taken those of the template that it is made from.
            let placement = scene.actors[id].placement.0;
            let count = if id != PLAYER && placement.class == game.avatar.class {
                0
            } else {
                placement.parallels()
            };
            self.parallels
                .extend((0..count).map(|place| Parallel::new(Owner::Actor(id, place))));
        }
    }
}

impl Task {
    pub fn leave_map(&mut self, scene: &mut Scene) {
        self.holds.change_map(scene);
        self.parallel
            .take_if(|owner| matches!(owner, Owner::Actor(..)));
    }
}

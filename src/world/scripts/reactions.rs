//! The handlers of a fight. They run in the background, as many at once as are set off.

use super::host::{Mode, Ran};
use super::tasks::{Job, Task};
use crate::base::{ActorId, ChunkId, Problem, Text};
use crate::content::entities::Role;
use crate::script::syntax::Event;
use crate::script::{Budget, Value, Who};
use crate::world::{News, PLAYER, World};

/// That wait at once.
pub const MOST_REACTIONS: usize = 10_000;
/// What starting one counts for, so that handlers that set each other off come to an error.
const STEPS_A_START: usize = 100;

impl World<'_> {
    /// Without an `other`, that is itself.
    pub(in crate::world) fn react(&mut self, id: ActorId, event: Event, other: Option<ActorId>) {
        self.react_to(id, event, None, other);
    }

    /// The page that is active now hears it, and then its weapon's template. False if neither does.
    pub(in crate::world) fn react_to(
        &mut self,
        id: ActorId,
        event: Event,
        key: Option<&(Text, u32)>,
        other: Option<ActorId>,
    ) -> bool {
        let (game, actor) = (self.game.0, &self.scene.actors[id]);
        let is_mark =
            (actor.role() == Role::Player && id != PLAYER) || actor.role() == Role::Weapon;
        if !actor.present || is_mark || self.scene.is_stilled() {
            return false;
        }
        let held = actor
            .combat()
            .weapon
            .as_ref()
            .map(|link| &game.prototype(link.to.0).pages[0]);
        let pages =
            std::iter::once(&actor.placement.0.pages[actor.page_number as usize]).chain(held);
        let (before, me, other) = (
            self.tasks.reactions.len(),
            self.who(id),
            self.who(other.unwrap_or(id)),
        );
        for handler in pages
            .flat_map(|page| page.handlers_of(event))
            .filter(|it| key.is_none_or(|key| it.key == *key))
        {
            self.begin_reaction(handler.chunk, me, other);
        }
        self.tasks.reactions.len() > before
    }

    fn begin_reaction(&mut self, chunk: ChunkId, me: Option<Who>, other: Option<Who>) {
        let mut task = Box::new(Task::new(me, self.game.program[chunk].span));
        task.fiber
            .call(&self.game.program, chunk, other.map(Value::Who).as_slice());
        self.tasks.reactions.push_back(task);
    }

    pub(in crate::world) fn send(&mut self, id: ActorId, signal: &Text, sender: Option<ActorId>) {
        if !self.react_to(id, Event::Signal, Some(&(signal.clone(), 0)), sender)
            && let Ok(order) = signal.parse()
        {
            self.order(id, order);
        }
    }

    /// A named action. One that is named as an order, and that the player has no handler for, goes to their weapon.
    pub(in crate::world) fn act(&mut self, name: &Text) {
        let key = (name.clone(), 0);
        if !self.react_to(PLAYER, Event::Action, Some(&key), None)
            && let Ok(order) = name.parse()
        {
            self.order(PLAYER, order);
        }
        for id in self.scene.entities() {
            self.react_to(id, Event::Action, Some(&key), Some(PLAYER));
        }
        for &(_, chunk) in self.game.0.rules.actions.iter().filter(|it| it.0 == *name) {
            self.begin_reaction(chunk, Some(Who::Player), None);
        }
    }

    /// Those that wait go on, once a tick.
    #[inline]
    pub(in crate::world) fn wake_reactions(&mut self) {
        while let Some(task) = self.tasks.dormant.pop_back() {
            self.tasks.reactions.push_front(task);
        }
        self.run_reactions();
    }

    #[inline]
    pub(in crate::world) fn run_reactions(&mut self) {
        if !self.tasks.reactions.is_empty() {
            self.drain_reactions();
        }
    }

    fn drain_reactions(&mut self) {
        let mut budget = Budget::default();
        while let Some(mut task) = self
            .tasks
            .reactions
            .pop_front()
            .filter(|_| self.story.ending.is_none())
        {
            let problem = match () {
                _ if budget.spend(STEPS_A_START).is_err() => {
                    "handlers have set each other off for 10 million steps without a wait"
                        .to_owned()
                }
                _ if self.tasks.dormant.len() >= MOST_REACTIONS => {
                    format!("handlers have set each other off until {MOST_REACTIONS} wait at once")
                }
                _ => {
                    match self.run(&mut task, Mode::Background, &mut budget) {
                        Ran::Waits => self.tasks.dormant.push_back(task),
                        Ran::NeedsForeground if self.tasks.queue.len() < MOST_REACTIONS => {
                            self.tasks.queue.push_back(Job::Resume(task))
                        }
                        _ => task.holds.release_all(&mut self.scene),
                    }
                    continue;
                }
            };
            self.news
                .push(News::ScriptError(Problem::new(problem).at(*task.origin)));
            let all = self
                .tasks
                .reactions
                .drain(..)
                .chain(self.tasks.dormant.drain(..))
                .chain([task]);
            all.for_each(|mut it| it.holds.release_all(&mut self.scene));
        }
        self.note_moment();
    }
}

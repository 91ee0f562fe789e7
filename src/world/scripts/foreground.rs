//! Scripts that run one at a time, while the player has no control.

use smallvec::SmallVec;

use super::host::{Mode, Ran};
use super::tasks::{Foreground, Hold, Job, Progress, Task};
use super::waits::Wait;
use crate::base::{ActorId, ChunkId, Problem};
use crate::content::entities::{Role, property};
use crate::content::lang::Phrase;
use crate::content::{Noise, Signal};
use crate::script::syntax::Event;
use crate::script::{Budget, Spot, Value, Who};
use crate::world::travel::Journey;
use crate::world::{News, World};

/// What starting a script counts for, so that pages that set each other off come to an error.
const STEPS_A_START: usize = 100;

impl World<'_> {
    /// A foreground script runs, or is about to.
    #[inline]
    pub(crate) fn is_busy(&self) -> bool {
        self.tasks.is_running() || !self.tasks.queue.is_empty()
    }

    #[inline]
    pub(in crate::world) fn run_foreground(&mut self) {
        if self.tasks.is_running()
            && let Foreground::Waiting(task) = std::mem::take(&mut self.tasks.foreground)
        {
            self.drive(task, &mut Budget::default());
        }
        self.start_foreground();
    }

    /// Runs what is queued, until a script has to wait.
    #[inline]
    pub(in crate::world) fn start_foreground(&mut self) {
        self.refresh();
        let mut budget = Budget::default();
        while !self.tasks.is_running() && self.story.ending.is_none() {
            self.forget_before();
            self.remember_before();
            let Some(job) = self.tasks.queue.pop_front() else {
                break;
            };
            if let Some(task) = self.task_for(job) {
                match budget.spend(STEPS_A_START) {
                    Ok(()) => self.drive(task, &mut budget),
                    Err(_) => self.abandon_queue(task),
                }
            }
            self.note_moment();
            self.refresh();
        }
    }

    /// From a save.
    pub(crate) fn resume_foreground(&mut self, task: Box<Task>) {
        self.scene.pinned = task.fiber.me.and_then(|me| self.actor(me).ok());
        self.tasks.foreground = Foreground::Waiting(task);
    }

    /// Whether the menu can use an item now.
    pub(crate) fn can_use(&self, item: &str) -> bool {
        self.use_script(item).is_some() && self.story.count(item) > 0 && !self.holds_player()
    }

    fn use_script(&self, item: &str) -> Option<ChunkId> {
        self.game
            .symbols
            .script(self.game.manifest.items.get(item)?.on_use.as_ref()?)
            .ok()
    }

    /// Its script decides whether it is used up.
    pub(crate) fn use_item(&mut self, item: &str) {
        self.tasks
            .queue
            .extend(self.use_script(item).map(Job::Rule));
    }

    fn abandon_queue(&mut self, mut task: Box<Task>) {
        let problem =
            Problem::new("scripts have set each other off for 10 million steps without a wait");
        self.news.push(News::ScriptError(problem.at(*task.origin)));
        task.holds.release_all(&mut self.scene);
        self.tasks.queue.retain(|job| matches!(job, Job::Resume(_)));
    }

    fn drive(&mut self, mut task: Box<Task>, budget: &mut Budget) {
        let me = task.fiber.me;
        self.tasks.foreground = Foreground::Running(me);
        self.scene.pinned = me.and_then(|me| self.actor(me).ok());
        self.note_moment();
        let ran = self.run(&mut task, Mode::Foreground, budget);
        if ran == Ran::Waits {
            self.tasks.foreground = Foreground::Waiting(task);
            return;
        }
        (self.tasks.foreground, self.prompt) = (Foreground::Idle, None);
        if ran == Ran::Failed {
            self.stage.clear(self.scene.now);
        }
        if let Some(parallel) = task
            .parallel
            .and_then(|owner| self.tasks.parallel_mut(owner))
        {
            parallel.progress = if ran == Ran::Failed {
                Progress::Failed
            } else {
                Progress::Ready
            };
        }
        self.refresh();
        self.scene
            .pinned
            .take()
            .into_iter()
            .for_each(|id| self.restack(id));
        self.note_moment();
    }

    fn task_for(&mut self, job: Job) -> Option<Box<Task>> {
        let (game, here) = (self.game.0, self.scene.player().stance);
        let task = match job {
            Job::Resume(task) => return Some(task),
            Job::Warp(_, at) | Job::Depart(_, at) | Job::Fall(at) if at != here => return None,
            Job::Win => {
                self.end_game(crate::world::Outcome::Won, Default::default());
                return None;
            }
            Job::Event(id, event) => self.event_task(id, event)?,
            Job::Warp(id, _) => self.event_task(id, Event::Touch)?,
            Job::Rule(chunk) => Task::of(game, chunk, None),
            Job::Auto(id, page) => {
                let actor = Some(&self.scene.actors[id])
                    .filter(|actor| actor.active && actor.page_number == page)?;
                let mut chunks = actor.own_handlers(Event::Auto).rev();
                let mut task = Task::of(game, chunks.next()?, self.who(id));
                chunks.for_each(|chunk| task.fiber.call(&game.program, chunk, &[]));
                task
            }
            Job::Depart(warp, _) => {
                let span = self.scene.actors[warp].placement.span_of(property::target);
                let journey = self
                    .journey_through(warp)
                    .map_err(|it| self.news.push(News::ScriptError(it.at(span))));
                let mut task = Task::new(None, span);
                let journey = journey.ok()??;
                self.make(if journey.style.fires_on_step() {
                    Noise::Warp
                } else {
                    Noise::Door
                });
                task.fiber.wait_for(Wait::Journey(journey));
                self.visit(Spot::Warp, self.scene.actors[warp].placement.span);
                task
            }
            Job::Fall(at) => {
                self.make(Noise::Fall);
                (!self.fall(at)).then_some(())?;
                let mut task = Task::new(None, self.scene.map.layout.span);
                task.fiber.wait_for(Wait::Journey(Journey::fall()));
                task
            }
        };
        Some(Box::new(task))
    }

    /// Its role's rule, then its text, its handler, its `script` and its `actions`, then the game's
    /// rules, then its warp.
    fn event_task(&mut self, id: ActorId, event: Event) -> Option<Task> {
        let (program, player) = (&self.game.0.program, self.scene.player().stance);
        let actor = &mut self.scene.actors[id];
        let talked_to = event == Event::Interact && actor.present && actor.role().has_body();
        if talked_to
            && actor.properties().face_on_interaction
            && let Some(way) = actor
                .area_at(actor.destination().pos)
                .nearest_to(player.pos)
                .direction_to(player.pos)
        {
            actor.turn(way);
        }
        let answers = actor.answers(event) || event == Event::Kill;
        let (own, is_ruled, span) = (
            answers && actor.trips_on(event),
            actor.present && actor.has_rule_for(event),
            actor.placement.span,
        );
        let is_danger = actor.meaning.is_danger();
        let mut rules: SmallVec<[ChunkId; 4]> = self.scene.rules_for(id, event).collect();
        let is_paid = !own || self.pay_toll(id);
        if is_ruled && (is_danger || (answers && is_paid)) {
            let heard = self.scene.actors[id]
                .own_handlers(Event::Pickup)
                .chain(self.scene.rules_for(id, Event::Pickup));
            let heard: SmallVec<[ChunkId; 4]> = heard.collect();
            match self.meet(id, event) {
                Ok(is_picked_up) => rules.extend(heard.into_iter().filter(|_| is_picked_up)),
                Err(problem) => self.news.push(News::ScriptError(problem.at(span))),
            }
        }
        if !is_paid || (!answers && rules.is_empty()) || self.story.ending.is_some() {
            return None;
        }
        let mut task = Task::new(self.who(id), span);
        if answers && self.scene.actors[id].role() == Role::Trigger {
            self.visit(Spot::Trigger, span);
        }
        if talked_to && self.scene.actors[id].properties().stops_on_interaction {
            task.holds.take(&mut self.scene, id, Hold::Locked);
        }
        rules
            .iter()
            .rev()
            .for_each(|&rule| task.fiber.call(program, rule, &[]));
        if !answers {
            return Some(task);
        }
        let actor = &self.scene.actors[id];
        let it = actor.properties();
        let attached = [
            it.script.as_ref().map(|link| link.to),
            it.actions.map(|code| code.0),
        ];
        let chunks = actor
            .handlers(event)
            .chain(attached.into_iter().flatten().filter(|_| own));
        chunks
            .rev()
            .for_each(|chunk| task.fiber.call(program, chunk, &[]));
        if own && it.target.is_some() {
            self.tasks.queue.push_front(Job::Depart(id, player));
        }
        if let Some(line) = it.text.clone().filter(|_| actor.shows_text_on(event))
            && let Some(text) = self.fill(&line, id)
        {
            task.fiber
                .wait_for(Wait::Prompt(self.speech(Some(id), text)));
        }
        Some(task)
    }

    /// Applies `needs` and `once`. False if the event does not fire.
    fn pay_toll(&mut self, id: ActorId) -> bool {
        let actor = &mut self.scene.actors[id];
        if let Some(item) = actor
            .properties()
            .needs
            .clone()
            .filter(|item| self.story.count(item) == 0)
        {
            self.post_message(Phrase::Needs.with(self.game.display_name(&item)));
            self.make(Noise::Locked);
            return false;
        }
        actor.spent |= actor.properties().once;
        if let Some(item) = actor
            .properties()
            .needs
            .clone()
            .filter(|_| actor.properties().uses_up)
        {
            self.story.hold(&item, self.story.count(&item) - 1);
            self.signal(Signal::Items);
        }
        true
    }

    pub(in crate::world) fn run_rules(&mut self, rules: &[ChunkId]) {
        // What has to wait goes before the map's own `on auto`s, and after earlier scripts.
        let mut at = self
            .tasks
            .queue
            .iter()
            .take_while(|job| matches!(job, Job::Resume(_)))
            .count();
        for &rule in rules {
            let mut task = Box::new(Task::of(&self.game, rule, None));
            if self.run(&mut task, Mode::AtOnce, &mut Budget::default()) == Ran::Waits {
                self.tasks
                    .queue
                    .insert(at.min(self.tasks.queue.len()), Job::Resume(task));
                at += 1;
            }
        }
    }

    /// A test calls a script. It runs at once as far as it can. True if the rest has been queued.
    pub(crate) fn launch(&mut self, script: ChunkId, args: &[Value]) -> bool {
        let mut task = Box::new(Task::new(None, self.game.program[script].span));
        task.fiber.call(&self.game.program, script, args);
        let waits = self.run(&mut task, Mode::AtOnce, &mut Budget::default()) == Ran::Waits;
        self.tasks.queue.extend(waits.then_some(Job::Resume(task)));
        self.run_reactions();
        waits
    }

    pub(in crate::world) fn who(&self, id: ActorId) -> Option<Who> {
        let spawned = self
            .scene
            .origin(id)
            .map(|origin| Who::Spawned(origin.serial));
        let traveller = || {
            self.scene.actors[id]
                .placement
                .id
                .filter(|_| id != crate::world::PLAYER)
                .map_or(Who::Player, Who::Named)
        };
        spawned.or_else(|| {
            Some(
                self.scene
                    .placement_of(id)
                    .map_or_else(traveller, |it| Who::Placed(self.scene.id, it)),
            )
        })
    }
}

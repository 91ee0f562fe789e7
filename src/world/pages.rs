//! Keeps pages, presence and conditional layers up to date, by looking again only at the
//! conditions that read what has changed.

use std::sync::Arc;

use super::scripts::Job;
use super::{News, World};
use crate::base::{ActorId, Id, Problem, VarId};
use crate::content::entities::Animate;
use crate::content::{Game, Signal};
use crate::script::syntax::Event;
use crate::script::{Value, Who};

/// What has changed since the conditions were last looked at.
#[derive(Clone, Default)]
pub struct Stale {
    signals: Vec<Signal>,
    /// For each global: it is among the signals.
    listed: Vec<bool>,
    /// Conditions see the state as it is, and do not start another refresh.
    refreshing: bool,
    /// Kept between refreshes for their memory.
    working: Vec<Signal>,
    changed: Vec<ActorId>,
}

impl Stale {
    pub fn new(game: &Game) -> Self {
        Self {
            listed: vec![false; game.symbols.initial_values.len()],
            ..Self::default()
        }
    }
}

impl World<'_> {
    #[inline]
    pub(crate) fn set_global(&mut self, var: VarId, value: Value) {
        let (stale, slot) = (&mut *self.stale, &mut self.story.globals[var]);
        if !stale.listed[var.index()] && *slot != value {
            stale.listed[var.index()] = true;
            stale.signals.push(Signal::Global(var));
        }
        *slot = value;
    }

    pub(super) fn signal(&mut self, signal: Signal) {
        if !self.scene.map.watches.readers(signal).is_empty()
            && !self.stale.signals.contains(&signal)
        {
            self.stale.signals.push(signal);
        }
    }

    #[inline]
    pub(super) fn note_moment(&mut self) {
        if self.scene.map.watches.read_the_moment {
            self.signal(Signal::Moment);
        }
    }

    #[inline]
    pub(crate) fn refresh(&mut self) {
        if !self.stale.signals.is_empty() && !self.stale.refreshing {
            self.settle_conditions();
        }
    }

    /// On a new map.
    pub(crate) fn evaluate_all(&mut self) {
        self.stale.refreshing = true;
        (0..self.scene.truth.len()).for_each(|watch| self.evaluate(watch));
        self.stale.changed.clear();
        self.scene.actors.ids().for_each(|id| self.restack(id));
        self.scene
            .actors
            .ids()
            .for_each(|id| self.scene.reconsider(id));
        self.settle_conditions();
    }

    /// A change of presence can change another condition, so this goes round until none does.
    fn settle_conditions(&mut self) {
        self.stale.refreshing = true;
        let watches = &self.scene.map.0.watches;
        let mut rounds_left = watches.readers(Signal::Moment).len() + 2;
        while !self.stale.signals.is_empty() {
            let stale = &mut *self.stale;
            std::mem::swap(&mut stale.signals, &mut stale.working);
            while let Some(signal) = self.stale.working.pop() {
                if let Signal::Global(var) = signal {
                    self.stale.listed[var.index()] = false;
                }
                // Before the game starts there is no map, and nothing to look at.
                if !self.scene.truth.is_empty() {
                    watches
                        .readers(signal)
                        .iter()
                        .for_each(|&watch| self.evaluate(watch));
                }
            }
            self.stale.changed.sort_unstable();
            self.stale.changed.dedup();
            for index in 0..self.stale.changed.len() {
                self.restack(self.stale.changed[index]);
            }
            rounds_left -= 1;
            if let (0, Some(&id)) = (rounds_left, self.stale.changed.first()) {
                let problem = Problem::new(
                    "this entity's conditions never settle: each change of page causes another",
                );
                self.news.push(News::ScriptError(
                    problem.at(self.scene.actors[id].placement.span),
                ));
            }
            self.stale.changed.clear();
            if rounds_left == 0 {
                self.stale.signals.clear();
            }
        }
        self.stale.refreshing = false;
    }

    #[inline]
    fn evaluate(&mut self, index: usize) {
        let watch = self.scene.map.watches.list[index];
        let holds = self.holds(
            watch.chunk,
            watch.entity.map(|it| Who::Placed(self.scene.id, it)),
        );
        if std::mem::replace(&mut self.scene.truth[index], holds) != holds {
            match watch.entity {
                Some(entity) => self.stale.changed.push(self.scene.placed(entity)),
                None => self.switch_layers(index),
            }
        }
    }

    fn switch_layers(&mut self, watch: usize) {
        let (map, scene) = (self.scene.map.0, &mut self.scene);
        let switched = map
            .switched
            .iter()
            .filter(|(layer, _)| map.strata.layers[*layer].conditions.contains(&watch));
        for &(_, area) in switched {
            let before: Vec<_> = scene.index.occupancy.near(area).collect();
            map.strata.paint(
                Arc::make_mut(&mut scene.ground),
                &map.layout,
                area,
                &scene.truth,
            );
            scene.index.scent.forget();
            // Whoever stands where the floor has moved goes with it.
            for id in before {
                let actor = &mut scene.actors[id];
                let floor = |at| scene.ground.level(at).z;
                if actor.properties().z.is_none() {
                    actor.stance.z = floor(actor.stance);
                    actor
                        .step
                        .iter_mut()
                        .for_each(|step| step.to.z = floor(step.to));
                }
            }
        }
        self.note_moment();
    }

    /// The last page whose condition holds, and whether its `when`s do.
    #[inline]
    fn conditions_of(&mut self, id: ActorId) -> (Option<usize>, bool) {
        let (placement, truth) = (self.scene.actors[id].placement.0, &*self.scene.truth);
        if self.scene.origin(id).is_none() && id != super::PLAYER {
            let page = placement
                .pages
                .iter()
                .rposition(|page| page.watch.is_none_or(|watch| truth[watch]));
            return (
                page,
                truth[placement.presence_watches.clone()]
                    .iter()
                    .all(|&holds| holds),
            );
        }
        let me = self.who(id);
        let page = placement
            .pages
            .iter()
            .rposition(|page| page.condition.is_none_or(|it| self.holds(it, me)));
        (
            page,
            placement.pages[0]
                .properties
                .when
                .is_none_or(|it| self.holds(it.0, me)),
        )
    }

    /// Works out an actor's page and presence again.
    pub(super) fn restack(&mut self, id: ActorId) {
        let (page, holds) = self.conditions_of(id);
        let (links, scene) = (self.game.0.links(self.scene.id), &mut self.scene);
        let is_member = id != super::PLAYER && scene.placement_of(id).is_none();
        let actor = &mut scene.actors[id];
        let page = page
            .filter(|&page| page > 0 || actor.placement.pages.len() == 1 || id == super::PLAYER);
        let holds = holds && (actor.enlisted || !is_member);
        let lingers = scene.pinned == Some(id) && actor.present;
        let (was_active, was_present, old_page) =
            (actor.active, actor.present, actor.page_number as usize);
        let (old_facing, old_z) = (actor.properties().facing, actor.properties().z);
        let new_page = page.unwrap_or(if lingers { old_page } else { 0 });
        if new_page != old_page {
            actor.turn_to_page(new_page, links);
            actor.errand.abandon_route();
            if actor.body.is_some() {
                let [old, new] =
                    [old_page, new_page].map(|it| actor.placement.0.pages[it].properties.physics());
                scene.apply_live(id, old, new);
            }
        }
        let actor = &mut scene.actors[id];
        let visible = actor.shown.unwrap_or(!actor.properties().hidden);
        actor.active = page.is_some() && holds && visible;
        actor.present = actor.active || (lingers && visible);
        if new_page == old_page && actor.active == was_active && actor.present == was_present {
            return;
        }
        if actor.properties().animate == Animate::Once {
            actor.vitals_mut().shown_at = Some(scene.now);
        }
        if actor.properties().facing != old_facing {
            actor.facing = actor.properties().facing;
        }
        if actor.active
            && (!was_active || new_page != old_page)
            && id != super::PLAYER
            && actor.own_handlers(Event::Auto).next().is_some()
        {
            self.tasks
                .queue
                .retain(|job| !matches!(job, Job::Auto(other, _) if *other == id));
            self.tasks.queue.push_back(Job::Auto(id, new_page as u32));
        }
        self.tasks.restart_parallel(id);
        if actor.properties().z != old_z {
            scene.put(id, scene.stance_for(id, scene.actors[id].stance.pos));
        }
        if let Some(body) = scene.actors[id].body.as_mut().filter(|_| !was_present) {
            body.visitors = None;
        }
        scene.reconsider(id);
        self.note_moment();
    }
}

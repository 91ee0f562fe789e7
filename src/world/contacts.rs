//! What meeting the player fires: steps that end, bumps, A and being seen.

use smallvec::SmallVec;

use super::World;
use super::scene::{Actor, Blockers, Mover, PLAYER, Scene};
use super::scripts::Job;
use crate::base::{ActorId, Direction, Stance};
use crate::content::Meaning;
use crate::content::entities::Role;
use crate::content::ground::Terrain;
use crate::script::syntax::Event;
use crate::world::distinct;

/// How the player has come to a tile. A hop on a free map clears all but triggers.
#[derive(Clone, Copy, PartialEq)]
pub enum Footfall {
    Step,
    Flight,
    Landing,
}

impl<'g> Actor<'g> {
    /// Whether this is the event that its `on` names. On a trigger, `touch` and `enter` are one.
    pub fn trips_on(&self, event: Event) -> bool {
        self.properties().on.event() == event
    }

    /// The handlers that an event runs, in order.
    pub fn handlers(
        &self,
        event: Event,
    ) -> impl DoubleEndedIterator<Item = crate::base::ChunkId> + use<'g> {
        let merged = self.role() == Role::Trigger && event == Event::Touch;
        self.own_handlers(event)
            .chain(self.own_handlers(Event::Enter).filter(move |_| merged))
    }

    pub fn shows_text_on(&self, event: Event) -> bool {
        let reads = if self.role() == Role::Trigger {
            self.trips_on(event)
        } else {
            event == Event::Interact
        };
        reads && self.properties().text.is_some() && self.handlers(event).next().is_none()
    }

    /// Whether the event could keep the player waiting, given which code can.
    pub fn may_hold_player(
        &self,
        event: Event,
        waits: impl Fn(crate::base::ChunkId) -> bool,
    ) -> bool {
        let it = self.properties();
        let attached = [
            it.script.as_ref().map(|link| link.to),
            it.actions.map(|code| code.0),
        ];
        self.answers(event)
            && (self.shows_text_on(event)
                || self
                    .handlers(event)
                    .chain(attached.into_iter().flatten())
                    .any(waits))
    }

    /// Whether the event would do anything.
    pub fn answers(&self, event: Event) -> bool {
        let (it, own) = (self.properties(), self.trips_on(event));
        let acts = it.script.is_some()
            || it.actions.is_some()
            || it.needs.is_some()
            || it.target.is_some();
        let does = self.handlers(event).next().is_some()
            || self.shows_text_on(event)
            || (own && acts)
            || self.has_rule_for(event);
        self.present && does && !(own && self.spent)
    }

    /// Whether its role has something to do on this event. Danger does not wait for A.
    pub fn has_rule_for(&self, event: Event) -> bool {
        match *self.meaning {
            _ if self.is_boardable() => event == Event::Interact,
            Meaning::Nothing => false,
            meaning if meaning.is_danger() => {
                event == Event::Touch || (event == Event::Stomp && self.role() == Role::Enemy)
            }
            _ => self.trips_on(event),
        }
    }

    fn is_felt(&self) -> bool {
        !self.properties().ignores_entities || self.properties().touches_ignored
    }

    /// A sensor goes by its shape, and a solid body by being bumped.
    fn is_felt_underfoot(&self) -> bool {
        self.is_felt()
            && !(self.body.is_some()
                && (self.physics().is_sensor || (self.blocks() && self.motion().is_some())))
    }
}

impl Scene<'_> {
    /// The game's rules that hear an entity's event, in order.
    pub fn rules_for(
        &self,
        id: ActorId,
        event: Event,
    ) -> impl DoubleEndedIterator<Item = crate::base::ChunkId> {
        let actor = &self.actors[id];
        let (tag, merged) = (
            actor.properties().tag.as_deref(),
            actor.role() == Role::Trigger && event == Event::Touch,
        );
        let is_heard = actor.role() != Role::Player && (actor.present || event == Event::Kill);
        let fits = move |wanted: &crate::base::Text| {
            tag.is_some_and(|tag| matches!(&**wanted, "*") || **wanted == *tag)
        };
        let rules = self.rules.entity.iter().filter(move |(on, wanted, _)| {
            is_heard
                && (*on == event || (merged && *on == Event::Enter))
                && wanted.as_ref().is_none_or(fits)
        });
        rules.map(|rule| rule.2)
    }

    /// Whether the event would do anything, by the entity itself or by a rule.
    pub fn reacts(&self, id: ActorId, event: Event) -> bool {
        self.actors[id].answers(event) || self.rules_for(id, event).next().is_some()
    }

    /// Those whom A reaches from here: on the tile ahead, or else across a counter.
    pub fn within_reach(&self, from: Stance, facing: Direction) -> SmallVec<[ActorId; 4]> {
        let mut pos = from.pos;
        let mut nearest = (self.solver.is_some() && from == self.player().stance)
            .then(|| self.body_in_reach(facing))
            .flatten();
        loop {
            pos = pos.next(facing);
            let mut met = self.met_at(pos, from);
            if let Some(id) = nearest.take().filter(|it| !met.contains(it)) {
                met = [id].into_iter().collect();
            }
            met.retain(|&mut id| {
                let actor = &self.actors[id];
                let faced = actor
                    .properties()
                    .player_facing
                    .is_none_or(|way| way == facing);
                let listens =
                    self.reacts(id, Event::Interact) || (actor.present && actor.role().is_object());
                self.placement_of(id).is_some() && faced && listens
            });
            let answered = met.iter().any(|&id| self.reacts(id, Event::Interact));
            if answered || self.terrain(Stance { pos, ..from }) != Terrain::Counter {
                return met;
            }
        }
    }

    fn has_view_of_player(&self, id: ActorId) -> bool {
        let (actor, player) = (&self.actors[id], self.player());
        let eye = actor.area().nearest_to(player.stance.pos);
        let (steps, (x, y)) = (
            eye.steps_to(player.stance.pos) as i32,
            actor.facing.offset(),
        );
        let along = |count: i32| Stance {
            pos: crate::base::TilePos::new(eye.x + x * count, eye.y + y * count),
            ..actor.stance
        };
        let is_clear = |at: Stance| {
            let open = self
                .ground
                .cell(at.pos)
                .is_some_and(|cell| !cell.is_wall(at.z));
            open && self
                .blocker(id, at.pos, at, Blockers::All)
                .is_none_or(|other| other == PLAYER)
        };
        (1..=actor.properties().sight.0).contains(&steps)
            && along(steps).pos == player.stance.pos
            && player.present
            && self.meets(id, eye, player.stance)
            && (1..steps).map(along).all(is_clear)
    }
}

impl World<'_> {
    pub(super) fn finish_steps(&mut self) {
        let Scene {
            index, actors, now, ..
        } = &mut self.scene;
        index.agenda.turn(*now, |id| actors[id].wake);
        let mut players = None;
        for due in 0..self.scene.index.agenda.due.len() {
            let id = self.scene.index.agenda.due[due];
            let ended = self.scene.end_step(id);
            let actor = &self.scene.actors[id];
            if ended.is_some()
                && (!actor.properties().avoids_pits || actor.is_reeling(self.scene.now))
            {
                self.drop_into_pit(id);
            }
            match ended {
                None => {}
                Some((step, _)) if step.mover == Mover::Another => self.scene.rouse(id),
                Some(ended) if id == PLAYER => players = Some(ended),
                Some(_) if self.scene.actors[id].enlisted => {
                    self.scene.actors[id].wake = Some(self.scene.now)
                }
                Some((step, _)) => self.end_idle_step(id, step),
            }
        }
        self.note_moment();
        if let Some((step, from)) = players {
            if step.gait == super::Gait::Hop {
                self.stomp();
            }
            self.end_own_step(from, Some(step.direction), Footfall::Step);
        }
    }

    /// An object has walked into the player, or onto them. A script that runs is not interrupted.
    pub(super) fn contact(&mut self, id: ActorId) {
        if !self.tasks.is_running()
            && !self.scene.player().is_aloft()
            && self.scene.actors[id].is_felt()
            && self.scene.reacts(id, Event::Touch)
        {
            self.tasks.enqueue_once(id, Event::Touch);
        }
    }

    /// A chasing enemy has no step to take towards a player who stands on it.
    #[inline]
    pub(super) fn bite_underfoot(&mut self, id: ActorId) {
        let (scene, player) = (&self.scene, self.scene.player());
        if scene.actors[id].covers(player.stance.pos)
            && scene.actors[id].role() == Role::Enemy
            && scene.meets(id, player.stance.pos, player.stance)
            && !player.is_safe(scene.now)
        {
            self.contact(id);
        }
    }

    /// Absent entities are queued too: each one's `when` is tested at its turn.
    pub(super) fn fire_underfoot(&mut self, from: Stance, to: Stance, footfall: Footfall) {
        let (scene, tasks) = (&self.scene, &mut self.tasks);
        let (before, after) = (scene.met_at(from.pos, from), scene.met_at(to.pos, to));
        let mut involved = distinct::<8>(before.iter().chain(&after).copied());
        involved.retain(|id| {
            scene.placement_of(*id).is_some()
                && scene.actors[*id].is_felt_underfoot()
                && (scene.actors[*id].present || scene.actors[*id].role() != Role::Projectile)
        });
        involved.retain(|id| {
            footfall == Footfall::Step
                || (scene.actors[*id].role() == Role::Trigger) == (footfall == Footfall::Flight)
        });
        let mut warps: SmallVec<[ActorId; 2]> = SmallVec::new();
        for id in involved {
            let (role, was_in, is_in) = (
                scene.actors[id].role(),
                before.contains(&id),
                after.contains(&id),
            );
            if role == Role::Warp && is_in && scene.warp_style(id, to.pos).fires_on_step() {
                warps.push(id);
            }
            let events: &[Event] = match (was_in, is_in, role) {
                (true, true, _) => &[],
                (true, false, _) => &[Event::Leave],
                (false, _, Role::Trigger) => &[Event::Touch],
                (false, _, Role::Warp) => &[Event::Enter],
                (false, ..) => &[Event::Touch, Event::Enter],
            };
            events
                .iter()
                .for_each(|&event| tasks.enqueue_once(id, event));
        }
        let tag = scene
            .ground
            .cell(to.pos)
            .and_then(|cell| cell.surface(to.z).tag);
        let rules = tag
            .filter(|_| footfall != Footfall::Flight)
            .and_then(|tag| self.game.rules.step.get(&tag))
            .into_iter()
            .flatten();
        tasks.queue.extend(rules.map(|&rule| Job::Rule(rule)));
        tasks
            .queue
            .extend(warps.into_iter().map(|warp| Job::Warp(warp, to)));
    }

    /// True if anyone was there.
    pub(super) fn interact(&mut self) -> bool {
        let player = self.scene.player();
        let reached = self.scene.within_reach(player.stance, player.facing);
        self.tasks
            .queue
            .extend(reached.iter().map(|&id| Job::Event(id, Event::Interact)));
        !reached.is_empty()
    }

    /// A view that is gained during a script counts when the script is over.
    pub(super) fn look_for_player(&mut self) {
        let busy = self.is_busy();
        for index in 0..self.scene.index.lookouts.len() {
            let id = self.scene.index.lookouts[index];
            let view = self.scene.has_view_of_player(id);
            // What its own script does with it is no new sighting.
            if self.scene.pinned == Some(id) {
                continue;
            }
            let sees = &mut self.scene.actors[id].sees;
            if view && !*sees && !busy {
                self.tasks.queue.push_back(Job::Event(id, Event::Sight));
            }
            *sees = view && (*sees || !busy);
        }
    }
}

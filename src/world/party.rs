//! Party members trail the player.

use super::World;
use super::scene::{Gait, Goal, Manner, Move, Mover, PLAYER, Scene, Search, Step};
use crate::base::{ActorId, MemberId, Stance, Ticks};
use crate::content::Signal;
use crate::content::ground::Terrain;

/// Tiles a second: faster than the player runs.
const CATCH_UP_SPEED: f64 = 12.0;

impl World<'_> {
    pub(super) fn join_party(&mut self, member: MemberId) {
        if self.story.party.contains(&member) {
            return;
        }
        // One who was standing here under the same id sets out from that spot.
        let id = Scene::member(member);
        let double = self.scene.actors[id]
            .placement
            .id
            .and_then(|name| self.scene.named(&self.game, name));
        let from = &self.scene.actors[double
            .filter(|&it| self.scene.actors[it].present)
            .unwrap_or(PLAYER)];
        let (stance, facing) = (from.stance, from.facing);
        self.story.party.push(member);
        let actor = &mut self.scene.actors[id];
        (actor.enlisted, actor.shown, actor.facing) = (true, None, facing);
        self.scene.put(id, stance);
        self.restack(id);
        self.signal(Signal::Party);
    }

    pub(super) fn leave_party(&mut self, member: MemberId) {
        self.story.party.retain(|&other| other != member);
        self.scene.actors[Scene::member(member)].enlisted = false;
        self.restack(Scene::member(member));
        self.signal(Signal::Party);
    }

    /// Puts the player and the whole party on one tile.
    pub(crate) fn put_party(&mut self, stance: Stance) {
        if let Some(body) = &mut self.scene.actors[PLAYER].body {
            (body.gaze, body.trail, body.route) = Default::default();
            self.bring_vehicle(stance);
        }
        self.scene.put(PLAYER, stance);
        (self.player.safe, self.player.sliding) = (stance, None);
        self.player.is_afloat =
            self.scene.is_too_deep(stance) && self.scene.platform_at(stance).is_some();
        self.player.spared = Some(stance).filter(|&it| self.scene.terrain(it) == Terrain::Pit);
        for &member in &self.story.party {
            self.scene.put(Scene::member(member), stance);
            self.scene.actors[Scene::member(member)].facing = self.scene.player().facing;
        }
        self.note_moment();
    }

    /// Each member steps to where the one before has just left.
    pub(super) fn lead_party(&mut self, players: Step) {
        let scene = &mut self.scene;
        let mut vacated = scene.player().stance;
        for id in self.story.party.iter().copied().map(Scene::member) {
            let actor = &scene.actors[id];
            if actor.locks > 0 || actor.step.is_some() {
                continue;
            }
            let from = actor.stance;
            let Some(direction) = from.pos.direction_to(vacated.pos) else {
                break;
            };
            let between = scene.ground.stance(from.pos.next(direction));
            let over_ledge = between.pos.next(direction) == vacated.pos
                && scene.terrain(between) == Terrain::Ledge(direction);
            if between.pos != vacated.pos && !over_ledge {
                scene.wake_at(id, scene.now + Ticks(1));
                continue;
            }
            let gait = if over_ledge { Gait::Hop } else { Gait::Walk };
            scene.actors[id].facing = direction;
            scene.take_step(
                id,
                Step {
                    to: vacated,
                    direction,
                    gait,
                    mover: Mover::Another,
                    ..players
                },
            );
            vacated = from;
        }
    }

    /// A member that a script left behind runs after the one that it follows.
    pub(super) fn rejoin_party(&mut self, id: ActorId) {
        let (scene, line) = (
            &self.scene,
            self.story.party.iter().copied().map(Scene::member),
        );
        let leader = &scene.actors[line
            .take_while(|&other| other != id)
            .last()
            .unwrap_or(PLAYER)];
        let (from, to) = (scene.actors[id].stance, leader.stance);
        if scene.actors[id].locks > 0
            || from.pos.steps_to(to.pos) <= u32::from(leader.step.is_none())
        {
            return;
        }
        let search = Search::over_ground(scene, id);
        let next = search
            .way(from, Goal::stance(to))
            .and_then(|mut way| way.steps.pop());
        match next.map(|direction| (direction, search.step(from, direction))) {
            Some((direction, Move::Go(stride))) => {
                let manner = Manner {
                    speed: CATCH_UP_SPEED,
                    slides: false,
                    mover: Mover::Itself,
                };
                self.scene.actors[id].facing = direction;
                self.scene.begin_step(id, stride, direction, manner);
            }
            _ => self.scene.put(id, to),
        }
    }
}

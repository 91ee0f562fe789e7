//! Going several tiles in one step: a boost, a hop, a knock or a ride.

use glam::Vec2;
use smallvec::SmallVec;

use super::scene::{Manner, Mover, Step, Stride};
use super::{Blockers, Gait, Legs, Move, PLAYER, Scene, World, stride};
use crate::base::{ActorId, Direction, Stance};
use crate::content::entities::Role;
use crate::content::ground::Terrain;

impl Scene<'_> {
    /// The tiles along a line, up to the first that has a rule of its own, so that none is skipped.
    /// One that `flies` passes over pits, water and hazards.
    pub fn course(&self, id: ActorId, by: Vec2, flies: bool) -> SmallVec<[Stance; 16]> {
        let (mut at, mut course) = (self.actors[id].stance, SmallVec::new());
        let (whole, mut gone) = (by.round().clamp_length_max(256.0), Vec2::ZERO);
        for _ in 0..whole.abs().element_sum() as u32 {
            let shares = (gone.abs() + 0.5) / whole.abs();
            let axis = if shares.x <= shares.y {
                Vec2::X
            } else {
                Vec2::Y
            };
            let Some(way) = Direction::along(axis * whole) else {
                break;
            };
            let to = match flies {
                true => stride(&self.ground, at, way, Legs::SWIMMER)
                    .map(|it| it.to)
                    .filter(|&to| self.blocker(id, to.pos, to, Blockers::Standing).is_none()),
                false => match self.try_move(id, at, way, Blockers::All) {
                    Move::Go(Stride { to, hops: false }) if id == PLAYER || !self.has_warp(to) => {
                        Some(to)
                    }
                    _ => None,
                },
            };
            let Some(to) = to else { break };
            course.push(to);
            (at, gone) = (to, gone + way.vector());
            let is_passed = |role| {
                matches!(role, Role::Projectile | Role::Enemy | Role::Player)
                    || (flies && role == Role::Hazard)
            };
            let is_ruled = self.holders(to.pos).any(|it| {
                self.actors[it].present
                    && !is_passed(self.actors[it].role())
                    && !self.actors[it].enlisted
            }) || self
                .ground
                .cell(to.pos)
                .and_then(|cell| cell.surface(to.z).tag)
                .is_some_and(|tag| self.rules.step.contains_key(&tag));
            if (id == PLAYER && is_ruled)
                || (!flies
                    && self.terrain(to) == Terrain::Pit
                    && !self.actors[id].properties().floats)
            {
                break;
            }
        }
        course
    }
}

impl World<'_> {
    /// One step to a tile, however far, at so many tiles a second. Only its end fires anything.
    pub(in crate::world) fn hurl(&mut self, id: ActorId, to: Stance, speed: f64, hops: bool) {
        let (from, scene) = (self.scene.actors[id].stance, &mut self.scene);
        if scene.actors[id].step.is_some() {
            scene.put(id, from);
        }
        let direction = from
            .pos
            .direction_to(to.pos)
            .unwrap_or(scene.actors[id].facing);
        let tiles = f64::from(from.pos.centre().distance(to.pos.centre()));
        let speed = if hops {
            2.0 * speed / tiles.max(2.0)
        } else {
            speed / tiles.max(1.0)
        };
        let step = scene.begin_step(
            id,
            Stride { to, hops },
            direction,
            Manner {
                speed,
                slides: true,
                mover: Mover::Itself,
            },
        );
        scene.actors[id].errand.abandon_route();
        if id != PLAYER {
            return;
        }
        self.player.sliding = None;
        for id in self
            .story
            .party
            .iter()
            .copied()
            .map(Scene::member)
            .filter(|_| hops)
        {
            self.scene.put(id, self.scene.actors[id].destination());
            self.scene.take_step(
                id,
                Step {
                    mover: Mover::Another,
                    gait: Gait::Hop,
                    ..step
                },
            );
        }
    }
}

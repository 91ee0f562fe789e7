//! Agents in a crowd keep to the right, and make way for whoever has less far to go. One who makes
//! way passes that right on to those behind, so a doorway always clears.

use glam::Vec2;

use super::navigation::Course;
use super::solver::Solver;
use crate::base::{ActorId, Id};
use crate::content::entities::{Avoidance, Behavior, Motion};
use crate::world::{PLAYER, Scene, distinct};

/// In tiles: the gap at which one gives way, or queues.
const CLOSE: f32 = 0.25;
/// What a right of way loses each time that it is passed on, so that it dies out.
const HANDING_ON: f32 = 0.3;

/// What an agent showed the others on the last tick.
#[derive(Clone, Copy)]
pub struct Claim {
    way: Vec2,
    /// The lower goes first.
    rank: f32,
}

impl Claim {
    pub const NONE: Self = Self {
        way: Vec2::ZERO,
        rank: f32::MAX,
    };
}

impl Solver {
    pub(super) fn steer_agents(&mut self, scene: &mut Scene) {
        let is_anyone_bound = self
            .driven
            .iter()
            .any(|&id| scene.actors[id].is_navigating());
        if !is_anyone_bound && self.claims.is_empty() {
            return;
        }
        self.claims.resize(scene.actors.len(), Claim::NONE);
        for index in 0..self.driven.len() {
            let id = self.driven[index];
            let actor = &scene.actors[id];
            if actor.motion() != Some(Motion::Character)
                || actor.step.is_some()
                || (!actor.is_navigating()
                    && (id == PLAYER || actor.properties().behavior == Behavior::Mimic))
            {
                self.claims[id.index()] = Claim::NONE;
                continue;
            }
            let course = self.course(scene, id);
            let (wish, claim) = self.avoid(scene, id, course);
            (scene.actors[id].body_mut().wish, self.claims[id.index()]) = (wish, claim);
        }
        if !is_anyone_bound {
            self.driven
                .iter()
                .filter(|&&id| id != PLAYER)
                .for_each(|&id| scene.actors[id].body_mut().wish = Vec2::ZERO);
            self.claims.clear();
        }
    }

    fn avoid(&self, scene: &Scene, id: ActorId, course: Option<Course>) -> (Vec2, Claim) {
        let actor = &scene.actors[id];
        let (wanted, centre) = (course.unwrap_or_default().velocity, actor.centre(scene.now));
        let (way, speed) = wanted.normalize_and_length();
        let way = if speed > 0.0 { way } else { Vec2::ZERO };
        let own = Claim {
            way,
            rank: course
                .filter(|_| speed > 0.0)
                .map_or(f32::MAX, |it| it.left + id.0 as f32 * 1e-4),
        };
        let range = match actor.physics().avoidance {
            _ if actor.locks > 0 || !actor.blocks() => return (wanted, own),
            Avoidance::None => return (wanted, own),
            Avoidance::Low => 0.5,
            Avoidance::Medium => 1.0,
            Avoidance::High => 2.0,
        };
        let (mut swerve, mut pace, mut escape, mut rank) =
            (Vec2::ZERO, 1.0_f32, Vec2::ZERO, own.rank);
        let reach = range as i32 + 1;
        let near = distinct::<32>(scene.index.occupancy.near(actor.area().grown(reach, reach)));
        for other in near
            .into_iter()
            .filter(|&it| it != id && actor.body().seeks != Some(it))
        {
            let (them, claim) = (&scene.actors[other], self.claims[other.index()]);
            let (to, distance) = (them.centre(scene.now) - centre).normalize_and_length();
            let gap = distance - actor.radius() - them.radius();
            if gap > range
                || !them.blocks()
                || !(them.gives_way() || them.properties().behavior.walks())
                || !scene.meets(other, them.stance.pos, actor.stance)
            {
                continue;
            }
            let (ahead, is_with) = (way.dot(to), way.dot(claim.way) > 0.5);
            if gap < CLOSE
                && claim.way.dot(to) < -0.5
                && claim.rank + HANDING_ON < own.rank
                && !is_with
            {
                let side = claim.way.perp()
                    * if claim.way.perp().dot(to) > -0.1 {
                        -1.0
                    } else {
                        1.0
                    };
                (escape, rank) = (escape + side - to, rank.min(claim.rank + HANDING_ON));
            } else if ahead > 0.3 && is_with {
                pace = pace.min(if claim.rank < own.rank && ahead > 0.7 {
                    (gap / CLOSE).max(0.0)
                } else {
                    1.0
                });
            } else if ahead > 0.3 && gap < own.rank {
                // Right, unless they are well to that side already.
                let side = if way.perp().dot(to) > 0.35 { -1.0 } else { 1.0 };
                swerve += way.perp() * side * ahead * (1.0 - gap / range).min(1.0);
            }
        }
        match escape.try_normalize() {
            Some(way) => (
                way * actor.properties().scripted_speed() as f32,
                Claim { way, rank },
            ),
            None => (
                (way * pace + swerve.clamp_length_max(1.0)).clamp_length_max(1.0) * speed,
                own,
            ),
        }
    }
}

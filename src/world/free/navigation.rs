//! `navigate`: a way over the tiles, which a character follows by the straightest lines that are clear.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::parts::Part;
use super::solver::Solver;
use super::{Happening, TICK};
use crate::base::{ActorId, Area, Direction, Stance, TilePos};
use crate::script::syntax::Event;
use crate::world::{Blockers, Goal, Move, Scene, Search};

/// In tiles.
const FORESIGHT: f32 = 8.0;
/// No agent plans more often than once in so many ticks.
const REPLAN_TICKS: u64 = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Route {
    /// Unless it seeks an actor.
    pub goal: TilePos,
    /// The next tile last.
    #[serde(skip)]
    pub way: Option<Vec<Stance>>,
    /// Where the goal was, and the solver's revision, when the way was found.
    #[serde(skip)]
    planned: Option<(TilePos, u32)>,
}

impl Route {
    pub fn to(goal: TilePos) -> Box<Self> {
        Box::new(Self {
            goal,
            ..Self::default()
        })
    }

    pub fn forget_way(&mut self) {
        *self = *Self::to(TilePos::clamped(self.goal.x.into(), self.goal.y.into()));
    }
}

/// Where an agent would go if nobody were about.
#[derive(Clone, Copy, Default)]
pub struct Course {
    pub velocity: Vec2,
    /// In tiles.
    pub left: f32,
}

impl Scene<'_> {
    /// Of the ground and of all that stands, for the tiles that the agent covers.
    fn plan(&self, id: ActorId, goal: Goal) -> Option<Vec<Stance>> {
        let (search, mut at) = (
            Search::over_ground(self, id).avoiding(Blockers::Standing),
            self.actors[id].stance,
        );
        let steps = search.way(at, goal)?.steps;
        let mut way = vec![at];
        for direction in steps.into_iter().rev() {
            let Move::Go(stride) = search.step(at, direction) else {
                return None;
            };
            at = stride.to;
            way.push(at);
        }
        way.reverse();
        Some(way)
    }

    /// The goal's tiles, its very point, and how near is near enough.
    fn goal_of(&self, id: ActorId, route: &Route) -> (Goal, Vec2, f32) {
        let (actor, near) = (
            &self.actors[id],
            self.actors[id].physics().stopping_distance.real(),
        );
        let (own, centre) = (actor.area(), actor.centre(self.now));
        let covering = |Area { min, max }| {
            Goal::area(Area {
                min: TilePos::new(min.x - own.width() + 1, min.y - own.height() + 1),
                max,
            })
        };
        match actor.body().seeks.map(|it| &self.actors[it]) {
            Some(other) if other.blocks() => {
                let half = if other.gives_way() {
                    Vec2::ZERO
                } else {
                    other.area().size() / 2.0
                };
                let (middle, gap) = (
                    other.centre(self.now),
                    actor.radius()
                        + if other.gives_way() {
                            other.radius()
                        } else {
                            0.0
                        },
                );
                (
                    Goal {
                        beside: true,
                        ..covering(other.area())
                    },
                    centre.clamp(middle - half, middle + half),
                    near + gap,
                )
            }
            Some(other) => (
                covering(other.area()),
                other.centre(self.now),
                near + own.size().max_element() / 2.0 - 0.5,
            ),
            None => (
                covering(Area::tile(route.goal)),
                route.goal.centre(),
                near + (own.size() - 1.0).length() / 2.0,
            ),
        }
    }

    pub fn stop_navigating(&mut self, id: ActorId) {
        let body = self.actors[id].body_mut();
        (body.route, body.seeks, body.wish) = (None, None, Vec2::ZERO);
        self.rouse(id);
    }
}

impl Solver {
    fn is_clear(&self, scene: &Scene, id: ActorId, to: Vec2) -> bool {
        let actor = &scene.actors[id];
        let stands = |part: Part| {
            part.actor().is_none_or(|it| {
                !scene.actors[it].gives_way()
                    && !scene.actors[it].properties().behavior.walks()
                    && actor.body().seeks != Some(it)
            })
        };
        self.cast(
            scene,
            id,
            actor.radius() * 0.9,
            to - actor.centre(scene.now),
            stands,
        )
        .is_none()
    }

    /// `None` once it has arrived, or given up.
    pub(super) fn course(&mut self, scene: &mut Scene, id: ActorId) -> Option<Course> {
        let mut route = scene.actors[id].body_mut().route.take()?;
        let (actor, (goal, point, near)) = (&scene.actors[id], scene.goal_of(id, &route));
        let (centre, is_lost) = (
            actor.centre(scene.now),
            actor
                .body()
                .seeks
                .is_some_and(|it| !scene.actors[it].present),
        );
        let has_arrived = centre.distance(point) <= near && !self.is_walled(centre, point);
        let of = |at: &Stance| actor.area_at(at.pos).centre();
        let (now, is_turn) = (
            Some((goal.area.min, self.revision)),
            (scene.now.0 + u64::from(id.0)).is_multiple_of(REPLAN_TICKS),
        );
        let is_astray = || {
            route
                .way
                .as_ref()
                .and_then(|it| it.last())
                .is_some_and(|next| {
                    next.pos.steps_to(actor.stance.pos) > 1 && !self.is_clear(scene, id, of(next))
                })
        };
        let is_outdated = is_turn && !has_arrived && (route.planned != now || is_astray());
        let is_cut_off = is_outdated
            && route.planned.is_some()
            && !actor.physics().auto_repath
            && (is_astray() || route.way.is_none());
        if route.planned.is_none() || (is_outdated && actor.physics().auto_repath) {
            (route.way, route.planned) = (scene.plan(id, goal), now);
        }
        if has_arrived
            || is_lost
            || is_cut_off
            || (route.way.is_none() && !actor.physics().auto_repath)
        {
            self.happenings
                .extend((has_arrived && !is_lost).then_some(Happening::Fired(id, Event::Arrived)));
            scene.stop_navigating(id);
            return None;
        }
        let course =
            route
                .way
                .as_mut()
                .filter(|_| actor.locks == 0)
                .map_or(Course::default(), |way| {
                    while let [.., after, next] = way[..] {
                        let is_level = after.z == actor.stance.z && next.z == after.z;
                        let is_passed = next == actor.stance && of(&next).distance(centre) < 0.2;
                        if !(is_passed
                            || ((is_level || next == actor.stance)
                                && of(&after).distance(centre) < FORESIGHT
                                && self.is_clear(scene, id, of(&after))))
                        {
                            break;
                        }
                        way.pop();
                    }
                    let next = way.last().map_or(point, of);
                    let is_last = way.len() <= 1
                        && (next.distance(centre) < 0.2
                            || self.is_clear(
                                scene,
                                id,
                                point + (centre - point).clamp_length_max(near * 0.9),
                            ));
                    let to = if is_last { point } else { next } - centre;
                    let left = to.length() + way.len().saturating_sub(1) as f32;
                    let braking = (2.0 * actor.physics().acceleration.real() * left)
                        .sqrt()
                        .min(left / TICK);
                    Course {
                        velocity: to.normalize_or_zero()
                            * (actor.properties().scripted_speed() as f32).min(braking),
                        left,
                    }
                });
        let actor = &mut scene.actors[id];
        if actor.facing.vector().dot(course.velocity) < 0.6 * course.velocity.length() {
            Direction::along(course.velocity)
                .into_iter()
                .for_each(|way| actor.turn_to_step(way));
        }
        actor.body_mut().route = Some(route);
        Some(course)
    }

    /// Whether a circle here would overlap anything.
    pub(super) fn is_taken(&self, at: Vec2, radius: f32) -> bool {
        use rapier2d::prelude::*;
        let is_solid = |_, collider: &Collider| {
            Part::of(collider.user_data).actor().is_some() && !collider.is_sensor()
        };
        self.physics
            .0
            .intersect_shape(
                Pose::from_translation(at),
                &Ball::new(radius),
                QueryFilter::new().predicate(&is_solid),
            )
            .next()
            .is_some()
    }
}

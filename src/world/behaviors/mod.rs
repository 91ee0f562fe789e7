//! What objects do while nothing else moves them. No behaviour leaves the object's box.

mod duties;
mod pursuit;
mod rounds;

pub use pursuit::Scent;

use serde::{Deserialize, Serialize};

use super::World;
use super::scene::{Blockers, Goal, Manner, Move, Mover, PLAYER, Search, Step};
use crate::base::{ActorId, Direction, TICKS_PER_SECOND, Ticks};
use crate::content::entities::{Behavior, Role};
use crate::content::ground::Terrain;

/// How often an object that has nothing to do looks again.
const GLANCE: Ticks = Ticks(8);
/// A rider has no control while a platform moves, so it always rests this long.
const BOARDING: Ticks = Ticks(2);

/// What a behaviour remembers between moves.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Errand {
    /// The way that it is following, with the next step last.
    route: Vec<Direction>,
    /// The stop of its patrol that it is heading for.
    leg: u32,
    /// A pacer or a patrol is on its way back.
    returning: bool,
    /// Someone stood in its way, so its next route goes round everyone.
    obstructed: bool,
    /// It is on ice, heading this way.
    sliding: Option<Direction>,
}

impl Errand {
    pub fn abandon_route(&mut self) {
        self.route.clear();
        self.sliding = None;
    }
}

/// What a behaviour has decided.
#[derive(Clone, Copy)]
enum Intent {
    Step(Direction),
    /// A step whose outcome has been looked at already.
    Found(Direction, Move),
    Face(Direction),
    Rest(Ticks),
    /// Until something changes.
    Sleep,
}

impl World<'_> {
    pub(super) fn run_behaviors(&mut self) {
        self.refresh();
        let mut next = 0;
        while let Some(&id) = self.scene.index.agenda.due.get(next) {
            next += 1;
            let actor = &mut self.scene.actors[id];
            if actor.wake != Some(self.scene.now) || actor.step.is_some() {
                continue;
            }
            actor.wake = None;
            if actor.enlisted {
                self.rejoin_party(id);
            } else if actor.present
                && actor.locks == 0
                && !actor.is_navigating()
                && (actor.vitals.is_none() || actor.hp() > 0)
                && !self.is_carried(id)
            {
                let intent = self.decide(id);
                self.carry_out(id, intent);
            }
        }
        self.note_moment();
    }

    /// The end of a step that its behaviour took.
    #[inline]
    pub(super) fn end_idle_step(&mut self, id: ActorId, step: Step) {
        let scene = &mut self.scene;
        let sliding = scene.drift(step.to, step.direction);
        let actor = &mut scene.actors[id];
        actor.errand.sliding = sliding;
        match if sliding.is_some() {
            Ticks(0)
        } else {
            actor.properties().pause()
        } {
            // With no ends to rest at, a platform gives its rider a turn after each step.
            Ticks(0)
                if actor.role() == Role::Platform
                    && !matches!(
                        actor.properties().behavior,
                        Behavior::Patrol | Behavior::PaceX | Behavior::PaceY
                    ) =>
            {
                scene.wake_at(id, scene.now + BOARDING)
            }
            Ticks(0) => actor.wake = Some(scene.now),
            pause => scene.wake_at(id, scene.now + pause),
        }
        if !scene.actors[id].properties().behavior.walks() {
            scene.index.scent.forget();
        }
        let player = scene.player().stance;
        if scene.actors[id].area().contains(player.pos)
            && scene.meets(id, player.pos, player)
            && !scene.has_carried_player(id, step)
        {
            self.contact(id);
        }
    }

    #[inline]
    fn search(&self, id: ActorId) -> Search<'_, '_> {
        let actor = &self.scene.actors[id];
        let within = if actor.pen.contains(actor.stance.pos) {
            *actor.pen
        } else {
            self.scene.ground.area
        };
        Search::idle(&self.scene, id, within)
    }

    #[inline]
    fn idle_move(&self, id: ActorId, direction: Direction) -> Move {
        self.search(id)
            .avoiding(Blockers::All)
            .step(self.scene.actors[id].stance, direction)
    }

    #[inline]
    fn is_carried(&mut self, id: ActorId) -> bool {
        let actor = &mut self.scene.actors[id];
        let (sliding, stance, speed) = (
            actor.errand.sliding.take(),
            actor.stance,
            actor.properties().idle_speed(),
        );
        let direction = match (self.scene.terrain(stance), sliding) {
            (Terrain::Conveyor(way), _) | (Terrain::Ice, Some(way)) => way,
            _ => return false,
        };
        let Move::Go(stride) = self.idle_move(id, direction) else {
            return false;
        };
        let route = &mut self.scene.actors[id].errand.route;
        if route.pop() != Some(direction) {
            route.clear();
        }
        self.scene.begin_step(
            id,
            stride,
            direction,
            Manner {
                speed,
                slides: true,
                mover: Mover::Itself,
            },
        );
        true
    }

    #[inline]
    fn decide(&mut self, id: ActorId) -> Intent {
        if self.scene.challenge.is_some()
            && let Some(intent) = self.duty(id)
        {
            return intent;
        }
        let actor = &self.scene.actors[id];
        if actor.role() == Role::Platform && self.scene.is_being_boarded(id) {
            return Intent::Rest(Ticks(1));
        }
        if !actor.pen.contains(actor.stance.pos) {
            return self
                .head_for(id, Goal::area(*actor.pen))
                .unwrap_or(Intent::Rest(Ticks::SECOND));
        }
        match actor.properties().behavior {
            Behavior::Still | Behavior::Mimic => Intent::Sleep,
            Behavior::Look => Intent::Face(Direction::ALL[self.chance.below(4) as usize]),
            Behavior::Spin => Intent::Face(actor.facing.turned(1)),
            Behavior::Wander => self.wander(id, &Direction::ALL),
            Behavior::WanderX => self.wander(id, &[Direction::Left, Direction::Right]),
            Behavior::WanderY => self.wander(id, &[Direction::Up, Direction::Down]),
            Behavior::PaceX => self.pace(id, Direction::Right),
            Behavior::PaceY => self.pace(id, Direction::Down),
            Behavior::Patrol => self.patrol(id),
            Behavior::Chase => self.chase(id).unwrap_or(Intent::Rest(GLANCE)),
            Behavior::Guard => self.chase(id).unwrap_or_else(|| self.return_to_post(id)),
            Behavior::Flee => self.flee(id).unwrap_or(Intent::Rest(GLANCE)),
        }
    }

    #[inline]
    fn carry_out(&mut self, id: ActorId, intent: Intent) {
        let properties = self.scene.actors[id].properties();
        let (speed, now) = (properties.idle_speed(), self.scene.now);
        let rest = match intent {
            Intent::Sleep => return,
            Intent::Rest(ticks) => ticks,
            Intent::Face(direction) => {
                self.scene.actors[id].turn(direction);
                self.scene.actors[id].properties().pause()
            }
            Intent::Step(direction) | Intent::Found(direction, _) => {
                self.scene.actors[id].turn_to_step(direction);
                let found = match intent {
                    Intent::Found(_, found) => found,
                    _ => self.idle_move(id, direction),
                };
                match found {
                    Move::Go(stride) => {
                        let manner = Manner {
                            speed,
                            slides: false,
                            mover: Mover::Itself,
                        };
                        self.scene.begin_step(id, stride, direction, manner);
                        return;
                    }
                    Move::Bump(PLAYER) => self.contact(id),
                    Move::Bump(_) | Move::Wall => {}
                }
                // A bump takes as long as the step would have.
                self.scene.actors[id].properties().pause()
                    + Ticks((TICKS_PER_SECOND as f64 / speed) as u64)
            }
        };
        self.scene.wake_at(id, now + rest.max(Ticks(1)));
    }

    /// Tries the ways in turn, from a random one.
    #[inline]
    fn wander(&mut self, id: ActorId, ways: &[Direction]) -> Intent {
        let first = self.chance.below(ways.len() as u32) as usize;
        let in_turn = ways[first..].iter().chain(&ways[..first]);
        let open = in_turn
            .map(|&way| (way, self.idle_move(id, way)))
            .find(|(_, found)| matches!(found, Move::Go(_) | Move::Bump(PLAYER)));
        open.map_or(Intent::Step(ways[first]), |(way, found)| {
            Intent::Found(way, found)
        })
    }

    /// Each mimic takes the step that the player has just begun.
    pub(super) fn mimic(&mut self, players: Step) {
        for index in 0..self.scene.index.mimics.len() {
            let id = self.scene.index.mimics[index];
            let actor = &mut self.scene.actors[id];
            if actor.locks > 0 || actor.step.is_some() || !actor.pen.contains(actor.stance.pos) {
                continue;
            }
            actor.turn_to_step(players.direction);
            match (
                actor.properties().speed,
                self.idle_move(id, players.direction),
            ) {
                (None, Move::Go(stride)) => {
                    self.scene.take_step(
                        id,
                        Step {
                            to: stride.to,
                            gait: super::Gait::Walk,
                            ..players
                        },
                    );
                }
                _ => self.carry_out(id, Intent::Step(players.direction)),
            }
        }
    }

    /// Objects that start together should not move in time with each other.
    pub(super) fn stagger_behaviors(&mut self) {
        for id in self.scene.entities() {
            let actor = &self.scene.actors[id];
            let properties = actor.properties();
            if actor.wake.is_some() && properties.behavior.is_random() {
                let period = properties.pause().0
                    + (TICKS_PER_SECOND as f64 / properties.idle_speed()) as u64;
                let first = Ticks(1 + u64::from(self.chance.below(period as u32)));
                self.scene.wake_at(id, self.scene.now + first);
            }
        }
    }
}

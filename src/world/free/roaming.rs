//! The player's control on a free map.

use glam::Vec2;

use super::parts::Part;
use crate::base::{ActorId, Button, Direction};
use crate::content::Noise;
use crate::world::player::{Pace, RUN_FACTOR};
use crate::world::{Blockers, Input, Move, PLAYER, Push, Scene, World};

/// In tiles: how far ahead of their own edge the player feels a thing, and reaches one with A.
const FEEL: f32 = 0.03;
const REACH: f32 = 0.45;

/// What the player is up against.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    /// A door, an exit, a ledge, a platform or the map's edge, which a step of the grid's takes.
    Threshold,
    Entity(ActorId),
    Wall,
}

impl Scene<'_> {
    fn pressed(&self, way: Direction) -> Option<Press> {
        let (player, solver) = (self.player(), self.solver.as_ref()?);
        let (here, ahead) = (player.stance, way.vector());
        let met = solver
            .cast(
                self,
                PLAYER,
                player.radius() - FEEL,
                ahead * 2.0 * FEEL,
                |_| true,
            )
            .filter(|it| it.1.dot(ahead) < -0.7)
            .map(|it| it.0);
        let is_at_edge = player.body().offset.dot(ahead) + player.radius() >= 0.5 - FEEL
            || met.is_some_and(|it| it.actor().is_none());
        let is_threshold = is_at_edge
            && !player.is_airborne()
            && match self.try_push(here, way, Blockers::All) {
                Push::Take(_) => true,
                Push::Move(Move::Go(stride)) => {
                    stride.hops || (self.is_too_deep(stride.to) && !self.is_too_deep(here))
                }
                Push::Move(_) => {
                    !self.ground.area.contains(here.pos.next(way))
                        && !self.map.surroundings.neighbours.is_empty()
                }
            };
        match met {
            _ if is_threshold => Some(Press::Threshold),
            Some(Part::Actor(id)) => Some(Press::Entity(id)),
            // One who stands in a wall has the same face as it.
            Some(_)
                if let Push::Move(Move::Bump(id)) =
                    self.try_push(here, way, Blockers::Standing) =>
            {
                Some(Press::Entity(id))
            }
            met => met.map(|_| Press::Wall),
        }
    }

    /// One who has been put in a wall leaves it by a step of the grid's.
    pub fn is_walled_in(&self) -> bool {
        let (player, walls) = (self.player(), super::solver::walls(self));
        !*self.is_haunted
            && !self.bears(PLAYER, player.stance)
            && !player.properties().ignores_obstacles
            && walls.hold(player.centre(self.now))
    }

    /// The player is up against a body that gives way.
    pub fn is_shoving(&self, way: Direction) -> bool {
        matches!(self.pressed(way), Some(Press::Entity(id)) if self.actors[id].gives_way())
    }

    /// The body just ahead of the player, on whichever tile.
    pub fn body_in_reach(&self, facing: Direction) -> Option<ActorId> {
        self.solver
            .as_ref()?
            .cast(
                self,
                PLAYER,
                self.player().radius() / 2.0,
                facing.vector() * (self.player().radius() / 2.0 + REACH),
                |part| !matches!(part, Part::Rim(_)),
            )?
            .0
            .actor()
    }
}

impl World<'_> {
    /// Before the buttons are looked at. True if they have gone to a vehicle.
    pub(in crate::world) fn begin_roaming(&mut self, input: &Input) -> bool {
        if let Some(mut solver) = self.scene.solver.take() {
            solver.catch_up(&self.scene, &self.game, self.scene.now);
            *self.scene.solver = Some(solver);
        }
        let player = &mut self.scene.actors[PLAYER];
        if !player.is_navigating() {
            player.body_mut().wish = Vec2::ZERO;
        }
        let vehicle = player.vehicle();
        let is_held = self.holds_player();
        vehicle
            .map(|it| self.steer_vehicle(it, Some(input).filter(|_| !is_held)))
            .is_some()
    }

    pub(in crate::world) fn roam(&mut self, input: &Input) {
        let hops = self.scene.player().physics().hops;
        if hops && input.pressed.has(Button::B) && self.scene.hop(PLAYER) {
            self.make(Noise::Hop);
        }
        let (tilt, player) = (input.tilt().clamp_length_max(1.0), self.scene.player());
        // On a diagonal the player goes on facing as they were, if that is one of its two ways.
        let leans = |way: &Direction| way.vector().dot(tilt) > 0.6 * tilt.length();
        let Some(facing) = Some(player.facing).filter(leans).or(Direction::along(tilt)) else {
            return self.player.pace = Pace::Resting;
        };
        let haste = if input.held.has(Button::B) && !hops && player.can_run(self.scene.now) {
            RUN_FACTOR
        } else {
            1.0
        };
        let mut wish = tilt * self.player_speed(haste) as f32;
        let aside = [1, 3].map(|by| facing.turned(by)).into_iter().find(leans);
        let beside = aside.and_then(|way| {
            Some((
                way,
                self.scene
                    .pressed(way)
                    .filter(|&it| it == Press::Threshold)?,
            ))
        });
        let ahead = self
            .scene
            .pressed(facing)
            .filter(|&it| it != Press::Wall || aside.is_none());
        let is_edge = |way: Direction| {
            !self
                .scene
                .ground
                .area
                .contains(self.scene.player().stance.pos.next(way))
        };
        let pressed = beside
            .filter(|_| is_edge(facing))
            .or(ahead.map(|it| (facing, it)))
            .or(beside);
        if let Some((way, Press::Threshold)) = pressed {
            wish = wish.reject_from_normalized(way.vector());
        }
        let body = self.scene.actors[PLAYER].body_mut();
        (body.wish, body.route) = (wish, None);
        match pressed {
            Some((way, Press::Threshold)) => self.walk(way, |world| world.push(way, haste, false)),
            Some((way, Press::Entity(id))) => self.walk(way, |world| world.bump(Some(id), way)),
            Some((way, Press::Wall)) => self.walk(way, |world| world.bump(None, way)),
            None => self.turn_freely(facing),
        }
    }
}

//! The player on a vehicle.

use glam::Vec2;

use super::Happening;
use super::driving::Inputs;
use super::solver::Solver;
use crate::base::{ActorId, Button, Direction, Problem, Stance};
use crate::content::entities::{Control, Medium, Motion};
use crate::content::ground::Terrain;
use crate::world::{Actor, Input, PLAYER, Scene, World};

impl Actor<'_> {
    /// A boards it.
    #[inline]
    pub fn is_boardable(&self) -> bool {
        self.body.is_some()
            && self.present
            && self.physics().is_vehicle()
            && self.physics().control == Control::Player
    }
}

impl Solver {
    pub(super) fn carry_driver(&mut self, scene: &mut Scene) {
        let Some(vehicle) = scene.player().vehicle().map(|it| &scene.actors[it]) else {
            return;
        };
        let (centre, velocity, facing) = (
            vehicle.centre(scene.now),
            vehicle.velocity(),
            Direction::along(vehicle.body().forward()),
        );
        let player = &mut scene.actors[PLAYER];
        (player.body_mut().velocity, player.facing) = (velocity, facing.unwrap_or(player.facing));
        self.happenings.extend(
            scene
                .shift(PLAYER, centre)
                .map(|from| Happening::Crossed(PLAYER, from)),
        );
    }
}

impl Scene<'_> {
    /// Adds so many tiles a second to a vehicle's speed.
    pub fn kick(&mut self, vehicle: ActorId, speed: f32) {
        let body = self.actors[vehicle].body_mut();
        (body.velocity, body.is_asleep) = (
            (body.velocity + body.forward() * speed).clamp_length_max(100.0),
            false,
        );
        self.unsettle(vehicle);
    }

    fn suits(&self, vehicle: ActorId, at: Stance) -> bool {
        match self.actors[vehicle].physics().medium {
            Medium::Water => self.terrain(at) == Terrain::Water,
            Medium::Land => self.bears(vehicle, at),
        }
    }

    /// The nearest tile beside the vehicle that the player could step down onto.
    fn landing(&self, vehicle: ActorId) -> Option<Stance> {
        let (actor, solver) = (&self.actors[vehicle], self.solver.as_deref());
        let (centre, reach) = (
            actor.centre(self.now),
            actor.area().size().max_element() / 2.0 + 1.25,
        );
        let is_open = |at: &Stance| {
            let to = at.pos.centre();
            let is_level =
                at.z == actor.stance.z || self.on_ramp(*at) || self.on_ramp(actor.stance);
            is_level
                && centre.distance(to) <= reach
                && self.is_free(*at)
                && solver.is_none_or(|it| {
                    !it.is_walled(centre, to) && !it.is_taken(to, self.player().radius())
                })
        };
        let near = actor
            .area()
            .grown(2, 2)
            .tiles()
            .map(|pos| {
                self.ground.level(Stance {
                    pos,
                    ..actor.stance
                })
            })
            .filter(is_open);
        near.min_by(|a, b| {
            centre
                .distance(a.pos.centre())
                .total_cmp(&centre.distance(b.pos.centre()))
        })
    }
}

impl World<'_> {
    pub(in crate::world) fn board(&mut self, vehicle: ActorId) -> Result<(), Problem> {
        let actor = &self.scene.actors[vehicle];
        if !(actor.present
            && actor.physics().is_vehicle()
            && actor.motion() == Some(Motion::Dynamic))
        {
            return Err(Problem::new(format!(
                "{} is not a vehicle that is here",
                self.name_of(vehicle)
            ))
            .help("give it a `vehicle.preset`"));
        }
        let (centre, z) = (actor.centre(self.scene.now), actor.stance.z);
        self.let_go_of_vehicle();
        self.scene.halt(PLAYER);
        self.scene.shift(PLAYER, centre);
        let player = &mut self.scene.actors[PLAYER];
        player.stance.z = z;
        let body = player.body_mut();
        (body.rides, body.wish, body.hop, body.route) = (Some(vehicle), Vec2::ZERO, None, None);
        (self.player.sliding, self.player.is_afloat) = (None, false);
        self.scene.unsettle(PLAYER);
        Ok(())
    }

    fn let_go_of_vehicle(&mut self) -> Option<ActorId> {
        let vehicle = self.scene.player().vehicle()?;
        self.scene.actors[PLAYER].body_mut().rides = None;
        self.scene.unsettle(PLAYER);
        Some(vehicle)
    }

    /// False if there is nowhere to stand.
    fn step_down(&mut self, vehicle: ActorId) -> bool {
        let (from, gaze) = (self.scene.player().stance, self.scene.player().body().gaze);
        let Some(landing) = self.scene.landing(vehicle) else {
            return false;
        };
        self.let_go_of_vehicle();
        self.put_party(landing);
        self.scene.actors[PLAYER].body_mut().gaze = gaze;
        self.fire_underfoot(from, landing, crate::world::contacts::Footfall::Step);
        true
    }

    /// With nowhere beside the vehicle to stand, the player is back on the last safe tile.
    pub(in crate::world) fn disembark(&mut self) {
        if self
            .scene
            .player()
            .vehicle()
            .is_some_and(|it| !self.step_down(it))
        {
            self.let_go_of_vehicle();
            self.put_party(self.refuge());
        }
    }

    /// The player is being put on a tile of this map. The vehicle comes too, if it can be there.
    pub(in crate::world) fn bring_vehicle(&mut self, to: Stance) {
        match self.scene.player().vehicle() {
            Some(vehicle) if self.scene.suits(vehicle, to) => self.scene.put(vehicle, to),
            _ => _ = self.let_go_of_vehicle(),
        }
    }

    /// `input` is `None` while a script has the player.
    pub(super) fn steer_vehicle(&mut self, vehicle: ActorId, input: Option<&Input>) {
        let actor = &mut self.scene.actors[vehicle];
        if !actor.present || !actor.physics().is_vehicle() {
            return self.disembark();
        }
        let Some(input) = input.filter(|_| actor.physics().control == Control::Player) else {
            return;
        };
        let (way, engine) = (
            input.tilt(),
            actor.body_mut().engine.get_or_insert_default(),
        );
        engine.inputs = Inputs {
            throttle: (-way.y).max(0.0),
            brake: way.y.max(0.0),
            steer: way.x,
            handbrake: f32::from(input.held.has(Button::B)),
        };
        engine.is_manned = true;
        if input.pressed.has(Button::A) {
            self.step_down(vehicle);
        }
    }
}

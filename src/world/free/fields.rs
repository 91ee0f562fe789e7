//! The commands of free movement, and the properties that play itself changes.

use glam::Vec2;

use super::navigation::Route;
use crate::base::{ActorId, Problem, PropertyId, TilePos};
use crate::content::Noise;
use crate::content::entities::physical::*;
use crate::content::entities::{Landmark, Motion, Physics, Role};
use crate::script::{Command, Value};
use crate::world::{PLAYER, Scene, World};

/// An object or a page gives these their first values.
const LIVE: [PropertyId; 13] = [
    body_x,
    body_y,
    angle,
    velocity_x,
    velocity_y,
    angular_velocity,
    joint_enabled,
    throttle,
    brake,
    steer,
    handbrake,
    gear,
    destination,
];

impl Scene<'_> {
    /// `None` for a property that is only what it was set to.
    pub fn live_field(&self, id: ActorId, property: PropertyId) -> Option<Value> {
        let (actor, solver) = (&self.actors[id], self.solver.as_deref());
        let (body, number) = (actor.body(), |it: f32| {
            Value::Float((f64::from(it) * 1e4).round() / 1e4 + 0.0)
        });
        let engine = || body.engine.as_deref().cloned().unwrap_or_default();
        #[allow(non_upper_case_globals)]
        Some(match property {
            body_x => number(actor.centre(self.now).x),
            body_y => number(actor.centre(self.now).y),
            angle => number(body.angle().to_degrees()),
            velocity_x => number(actor.velocity().x),
            velocity_y => number(actor.velocity().y),
            angular_velocity => number(body.spin.to_degrees()),
            mass => number(actor.mass()),
            character_radius => number(actor.radius()),
            motion => Value::Text(
                actor
                    .motion()
                    .map(|it| it.to_string())
                    .unwrap_or_default()
                    .into(),
            ),
            is_asleep => Value::Bool(body.is_asleep),
            joint_enabled => Value::Bool(!body.is_unjointed),
            joint_force => number(solver.and_then(|it| it.joint_force(id)).unwrap_or(0.0)),
            throttle => number(engine().inputs.throttle),
            brake => number(engine().inputs.brake),
            steer => number(engine().inputs.steer),
            handbrake => number(engine().inputs.handbrake),
            gear => Value::Int(engine().gear.into()),
            vehicle_speed => number(actor.velocity().dot(body.forward())),
            rpm => number(engine().rpm),
            skid => number(engine().skid),
            is_boarded => Value::Bool(self.player().vehicle() == Some(id)),
            visitors => Value::Int(actor.visitors().len() as i64),
            is_grounded => Value::Bool(body.hop.is_none()),
            is_navigating => Value::Bool(body.route.is_some()),
            has_way => Value::Bool(body.route.as_ref().is_some_and(|it| it.way.is_some())),
            _ => return None,
        })
    }

    /// Gives an actor the live values that `new` has and `old` has not.
    #[cold]
    pub fn apply_live(&mut self, id: ActorId, old: &Physics, new: &Physics) {
        let is_new = |&it: &PropertyId| {
            new.is_given(it) && !(old.is_given(it) && old.value(it) == new.value(it))
        };
        LIVE.into_iter()
            .filter(is_new)
            .for_each(|property| self.set_live(id, property, new));
    }

    /// The actor that it is, if it is one. A `player` entity stands for the player.
    pub(super) fn landmark(&self, it: Landmark) -> Option<ActorId> {
        let placed = it
            .entity
            .filter(|id| (id.0 as usize) < self.map.placements.len())
            .map(|id| self.placed(id));
        (it.is_player || placed.is_some_and(|id| self.actors[id].role() == Role::Player))
            .then_some(PLAYER)
            .or(placed)
    }

    pub fn loosen(&mut self, id: ActorId) {
        self.halt(id);
        let actor = &mut self.actors[id];
        actor.body_mut().is_loose |= actor.motion().is_none() && actor.role() != Role::Projectile;
        self.unsettle(id);
    }

    #[allow(non_upper_case_globals)]
    fn set_live(&mut self, id: ActorId, property: PropertyId, to: &Physics) {
        let (centre, area) = (self.actors[id].centre(self.now), self.ground.area);
        match property {
            body_x | body_y => {
                let wanted = Vec2::new(
                    to.body_x
                        .filter(|_| property == body_x)
                        .map_or(centre.x, |it| it.real()),
                    to.body_y
                        .filter(|_| property == body_y)
                        .map_or(centre.y, |it| it.real()),
                );
                self.halt(id);
                self.shift(
                    id,
                    wanted.clamp(area.min.centre() - 0.49, area.max.centre() + 0.49),
                );
            }
            velocity_x | velocity_y => self.loosen(id),
            destination => match to.destination.as_ref().map(|it| it.to) {
                Some(it) => self.set_out(id, TilePos::under(it.at), self.landmark(it)),
                None => self.stop_navigating(id),
            },
            _ => {}
        }
        let body = self.actors[id].body_mut();
        match property {
            angle => {
                body.turn = Vec2::from_angle(to.angle.map_or(0.0, |it| it.real()).to_radians())
            }
            velocity_x => body.velocity.x = to.velocity_x.real(),
            velocity_y => body.velocity.y = to.velocity_y.real(),
            angular_velocity => body.spin = to.angular_velocity.real().to_radians(),
            joint_enabled => body.is_unjointed = !to.joint_enabled,
            throttle => {
                return body.engine.get_or_insert_default().inputs.throttle = to.throttle.real();
            }
            brake => return body.engine.get_or_insert_default().inputs.brake = to.brake.real(),
            steer => return body.engine.get_or_insert_default().inputs.steer = to.steer.real(),
            handbrake => {
                return body.engine.get_or_insert_default().inputs.handbrake = to.handbrake.real();
            }
            gear => {
                return body
                    .engine
                    .get_or_insert_default()
                    .shift(to.gear.0.min(to.gear_ratios.0.len() as i32));
            }
            _ => {}
        }
        body.is_asleep &= self.solver.is_none();
        self.unsettle(id);
    }

    fn set_out(&mut self, id: ActorId, goal: TilePos, seeks: Option<ActorId>) {
        self.halt(id);
        let body = self.actors[id].body_mut();
        (body.route, body.seeks, body.is_loose) =
            (Some(Route::to(goal)), seeks.filter(|&it| it != id), true);
        self.unsettle(id);
    }
}

impl World<'_> {
    fn require_free_map(&self, what: &str) -> Result<(), Problem> {
        let problem = || {
            Problem::new(format!(
                "`{what}` needs a free map, and `{}` is a grid map",
                self.map()
            ))
            .help("set the map's `movement` to `free`")
        };
        self.scene.is_free_map().then_some(()).ok_or_else(problem)
    }

    /// False for a property that is not live.
    pub(in crate::world) fn assign_live(
        &mut self,
        id: ActorId,
        property: PropertyId,
        value: &Value,
    ) -> Result<bool, Problem> {
        if !LIVE.contains(&property) {
            return Ok(false);
        }
        let name = &self.game.symbols.properties[property].name;
        self.require_free_map(name)?;
        let (actor, mut checked) = (
            &self.scene.actors[id],
            self.scene.actors[id].physics().clone(),
        );
        checked.set(property, value, self.game.links(self.scene.id))?;
        match property {
            _ if property == destination => self.require_walker(id)?,
            _ if (throttle..=gear).contains(&property) && !actor.physics().is_vehicle() => {
                return Err(Problem::new(format!(
                    "{} has no `{name}`: it is not a vehicle",
                    self.name_of(id)
                ))
                .help("give it a `vehicle.preset`"));
            }
            _ if (velocity_x..=angular_velocity).contains(&property)
                && actor.motion() == Some(Motion::Static) =>
            {
                return Err(Problem::new(format!(
                    "{} is a static body, and cannot move",
                    self.name_of(id)
                )));
            }
            _ => {}
        }
        let moved = actor
            .vehicle()
            .filter(|_| (body_x..=angular_velocity).contains(&property));
        self.scene.set_live(moved.unwrap_or(id), property, &checked);
        self.note_moment();
        Ok(true)
    }

    fn require_walker(&self, id: ActorId) -> Result<(), Problem> {
        let actor = &self.scene.actors[id];
        let why = match () {
            _ if actor.enlisted => "is in the party",
            _ if actor.vehicle().is_some() => "is on a vehicle",
            _ if actor.physics().is_vehicle() => "is a vehicle",
            _ if actor.motion().is_some_and(|it| it != Motion::Character) => {
                "is a body that does not walk"
            }
            _ => return Ok(()),
        };
        Err(Problem::new(format!("{} {why}", self.name_of(id)))
            .help("to navigate or hop, one with `body.*` needs `body.motion = character`"))
    }

    pub(in crate::world) fn move_freely(
        &mut self,
        command: Command,
        args: &[Value],
    ) -> Result<(), Problem> {
        self.require_free_map(
            crate::script::COMMANDS
                .iter()
                .find(|row| row.action == crate::script::Action::Command(command))
                .map_or("", |row| row.name),
        )?;
        let id = if let [Value::Who(who), ..] = *args {
            self.actor(who)?
        } else {
            PLAYER
        };
        if matches!(command, Command::Navigate | Command::Hop) {
            self.require_walker(id)?;
        }
        match (command, args) {
            (Command::Navigate, &[_, Value::Int(x), Value::Int(y)]) => {
                self.scene.set_out(id, self.tile(x, y)?, None)
            }
            (Command::Navigate, &[_, Value::Who(other)]) => {
                let other = self.actor(other)?;
                self.scene
                    .set_out(id, self.scene.actors[other].stance.pos, Some(other))
            }
            (Command::StopNavigation, _) => self.scene.stop_navigating(id),
            (Command::Board, _) => self.board(id)?,
            (Command::Disembark, _) => self.disembark(),
            _ => {
                self.scene.loosen(id);
                if self.scene.hop(id) && id == PLAYER {
                    self.make(Noise::Hop);
                }
            }
        }
        Ok(())
    }
}

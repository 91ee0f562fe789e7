//! A vehicle as two axles. Each tyre stops its own sliding, as far as its grip goes.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::TICK;
use super::character::traction;
use super::solver::Solver;
use crate::base::ActorId;
use crate::content::entities::{Control, Drive, Physics, Steering, Transmission};
use crate::world::Scene;

/// Tiles a second, each second.
const G: f32 = 9.81;
/// Tiles a second.
const STANDSTILL: f32 = 0.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inputs {
    pub throttle: f32,
    pub brake: f32,
    pub steer: f32,
    pub handbrake: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Engine {
    pub inputs: Inputs,
    /// The buttons have reached it on this tick.
    pub is_manned: bool,
    /// It can be heard.
    pub is_running: bool,
    pub gear: i32,
    /// Seconds since the last change of gear began.
    pub in_gear: f32,
    /// Where the steering has got to, from -1 to 1.
    pub wheel: f32,
    pub rpm: f32,
    /// How hard it is working, from 0 to 1.
    pub load: f32,
    pub skid: f32,
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            inputs: Inputs::default(),
            is_manned: false,
            is_running: false,
            gear: 1,
            in_gear: 60.0,
            wheel: 0.0,
            rpm: 0.0,
            load: 0.0,
            skid: 0.0,
        }
    }
}

impl Engine {
    pub fn is_sound(&self) -> bool {
        let Inputs {
            throttle,
            brake,
            steer,
            handbrake,
        } = self.inputs;
        [
            throttle, brake, steer, handbrake, self.wheel, self.load, self.skid,
        ]
        .iter()
        .all(|it| it.abs() <= 1.0)
            && self.in_gear.is_finite()
            && self.rpm.is_finite()
    }

    pub fn shift(&mut self, gear: i32) {
        if std::mem::replace(&mut self.gear, gear) != gear {
            self.in_gear = 0.0;
        }
    }

    /// Radians of the engine for each tile, and below 0 in reverse.
    fn gearing(it: &Physics, gear: i32) -> f32 {
        let ratio = match gear {
            0 => 0.0,
            ..0 => -it.reverse_ratio.real(),
            _ => it.gear_ratios.0[(gear as usize - 1).min(it.gear_ratios.0.len() - 1)],
        };
        ratio * it.differential_ratio.real() / it.wheel_radius.real()
    }

    fn choose_gear(&mut self, it: &Physics, inputs: Inputs, speed: f32) {
        let rpm_in = |gear| Self::gearing(it, gear) * speed * 60.0 / TAU;
        let is_auto = it.transmission == Transmission::Auto;
        self.shift(match self.gear {
            gear if gear >= 0
                && it.auto_reverse
                && inputs.brake > 0.0
                && inputs.throttle == 0.0
                && speed < STANDSTILL
                && (is_auto || gear == 1) =>
            {
                -1
            }
            ..0 if it.auto_reverse
                && inputs.throttle > 0.0
                && speed > -STANDSTILL
                && (is_auto || inputs.brake == 0.0) =>
            {
                1
            }
            gear if !is_auto || gear < 0 || self.in_gear < it.shift_time.real() => gear,
            0 => i32::from(inputs.throttle > 0.0),
            gear if (gear as usize) < it.gear_ratios.0.len()
                && rpm_in(gear) > it.shift_up_rpm.real() =>
            {
                gear + 1
            }
            gear if gear > 1
                && rpm_in(gear) < it.shift_down_rpm.real()
                && rpm_in(gear - 1) < it.shift_up_rpm.real() =>
            {
                gear - 1
            }
            gear => gear,
        });
    }

    /// The force that drives it forward, and the force with which the engine holds it back.
    fn run(&mut self, it: &Physics, throttle: f32, speed: f32, mass: f32) -> (f32, f32) {
        self.in_gear = (self.in_gear + TICK).min(60.0);
        let clutch =
            ((self.in_gear - it.shift_time.real()) * it.clutch_strength.real()).clamp(0.0, 1.0);
        let (gearing, idle, most) = (
            Self::gearing(it, self.gear),
            it.min_rpm.real(),
            it.max_rpm.real(),
        );
        let geared = (gearing * speed * 60.0 / TAU).max(0.0);
        let free = idle + (most - idle) * throttle;
        (self.rpm, self.load) = (
            if self.gear == 0 {
                self.rpm + (free - self.rpm) * 0.1
            } else {
                geared.max(idle)
            }
            .min(most),
            throttle * clutch,
        );
        let torque = it.max_torque.real() * it.torque_curve.at(self.rpm / most) * self.load;
        let share = mass / (mass + it.engine_inertia.real() * gearing * gearing);
        // No more than takes it to the red line.
        let headroom = ((most - geared) * TAU / 60.0 / gearing.abs().max(1e-3) * mass / TICK
            + it.drag.real() * speed * speed)
            .max(0.0);
        let drag = it.engine_damping.real() * geared * TAU / 60.0 * (1.0 - throttle) * clutch;
        (
            (torque * gearing * share).clamp(-headroom, headroom),
            drag * gearing.abs() * share,
        )
    }
}

struct Axle {
    /// From the centre of mass.
    arm: Vec2,
    rolls: Vec2,
    /// The most impulse that it can give: along its wheels, and across them.
    most: [f32; 2],
    given: [f32; 2],
}

impl Solver {
    pub(super) fn drive(&mut self, scene: &mut Scene, id: ActorId) {
        let Some(handle) = self.slot(id).map(|it| it.handle) else {
            return;
        };
        let is_boarded = scene.player().vehicle() == Some(id);
        let (grip, actor, rigid) = (
            traction(scene.floor_under(id)),
            &mut scene.actors[id],
            &self.physics.0.bodies[handle],
        );
        let mut engine = actor.body_mut().engine.take().unwrap_or_default();
        let (it, mass, forward) = (actor.physics(), actor.mass(), actor.body().forward());
        let is_parked = it.control == Control::Player && !std::mem::take(&mut engine.is_manned);
        let inputs = if is_parked || it.control == Control::None {
            Inputs::default()
        } else {
            engine.inputs
        };
        engine.is_running = is_boarded || it.control == Control::Script;
        let (mut velocity, mut spin) = (rigid.linvel(), rigid.angvel());
        let speed = velocity.dot(forward);
        engine.choose_gear(it, inputs, speed);
        let is_swapped = engine.gear < 0 && it.auto_reverse;
        let (throttle, brake) = if is_swapped {
            (inputs.brake, inputs.throttle)
        } else {
            (inputs.throttle, inputs.brake)
        };
        let (push, held_back) = engine.run(it, throttle, speed, mass);
        let turn = if it.steer_speed.0 == 0.0 {
            2.0
        } else {
            it.steer_speed.real() * TICK
        };
        engine.wheel += (inputs.steer - engine.wheel).clamp(-turn, turn);
        let lock = engine.wheel
            * it.max_steer_angle.real().to_radians()
            * (1.0 - it.speed_sensitive_steering.real() * speed.abs() / (speed.abs() + 5.0));
        let (weight, ahead, assist) = (
            mass * G + it.downforce.real() * speed * speed,
            it.center_of_mass.real(),
            it.drift_assist.real(),
        );
        let front_share = match it.drive {
            Drive::Fwd => 1.0,
            Drive::Rwd => 0.0,
            Drive::Awd => it.front_torque_split.real(),
        };
        let steers = |kind| f32::from(it.steering == kind || it.steering == Steering::All);
        let turnability = rigid.mass_properties().effective_world_inv_inertia;
        let at = |velocity: Vec2, spin: f32, arm: Vec2| velocity + arm.perp() * spin;
        let (start, start_spin) = (velocity, spin);
        velocity -= velocity * (it.drag.real() * velocity.length() * TICK / mass).min(1.0);
        engine.skid = 0.0;
        let mut axles = [
            (1.0, steers(Steering::Front), front_share, 0.0),
            (-1.0, -steers(Steering::Rear), 1.0 - front_share, 1.0),
        ]
        .map(|(end, steered, driven, rear): (f32, f32, f32, f32)| {
            let (arm, rolls) = (
                forward * (end / 2.0 - ahead) * it.wheelbase.real(),
                Vec2::from_angle(lock * steered).rotate(forward),
            );
            let (load, moving) = (
                weight * (0.5 + end * ahead) * grip * TICK,
                at(start, start_spin, arm),
            );
            let (traction, sliding) = (
                load * it.longitudinal_grip.real(),
                moving.perp_dot(rolls).abs(),
            );
            let slip = libm::atan2f(sliding, moving.dot(rolls).abs() + STANDSTILL).to_degrees();
            let torque = 2.0
                * (it.brake_torque.real() * brake.max(f32::from(is_parked))
                    + it.handbrake_torque.real() * inputs.handbrake * rear);
            let looseness = 1.0
                - rear
                    * (0.6 * inputs.handbrake).max(0.15 * assist * inputs.steer.abs() * throttle);
            let impulse = rolls * (push * driven * TICK).clamp(-traction, traction);
            (velocity, spin) = (
                velocity + impulse / mass,
                spin + arm.perp_dot(impulse) * turnability,
            );
            engine.skid = engine.skid.max((sliding / 4.0 - 0.15).clamp(0.0, 1.0));
            let braking =
                ((torque / it.wheel_radius.real() + held_back * driven) * TICK).min(traction);
            Axle {
                arm,
                rolls,
                most: [
                    braking,
                    load * it.lateral_grip.real() * it.lateral_curve.at(slip) * looseness,
                ],
                given: [0.0; 2],
            }
        });
        for _ in 0..8 {
            for axle in &mut axles {
                for (index, way) in [axle.rolls, axle.rolls.perp()].into_iter().enumerate() {
                    let lever = axle.arm.perp_dot(way);
                    let wanted = axle.given[index]
                        - at(velocity, spin, axle.arm).dot(way)
                            / (1.0 / mass + lever * lever * turnability);
                    let wanted = wanted.clamp(-axle.most[index], axle.most[index]);
                    let more = wanted - std::mem::replace(&mut axle.given[index], wanted);
                    (velocity, spin) = (
                        velocity + way * more / mass,
                        spin + lever * more * turnability,
                    );
                }
            }
        }
        // In a slide, the nose is kept from turning any further from the way that it is going.
        let astray = velocity.normalize_or_zero().perp_dot(forward);
        if astray * spin > 0.0 && speed > 1.0 {
            spin *= 1.0 - (assist * astray * astray * 120.0 * TICK).min(0.9);
        }
        let is_active = throttle > 0.0 || !rigid.is_sleeping();
        actor.body_mut().engine = Some(engine);
        if is_active {
            let rigid = &mut self.physics.0.bodies[handle];
            rigid.set_linvel(velocity, throttle > 0.0);
            rigid.set_angvel(spin, false);
        }
    }
}

//! The table of the properties that act on free maps. Few entities have any, so they are kept apart.

use std::sync::{Arc, LazyLock};

use super::measures::*;
use super::presets;
use super::settings::{Link, Links, Number, Setting, SoundName, Whole};
use super::table::{PropertyRow, table};
use crate::base::{Problem, PropertyId};
use crate::content::art::Color;
use crate::content::bodies::Layers;
use crate::content::geometry::Shape;
use crate::script::Value;

const FIRST: usize = super::properties::COMMON_ROWS.len();

table! {
    /// How an entity moves and collides on a free map.
    struct Physics {
        /// A bit for each row that has been given a value.
        given: u128,
    }
    mod physical from super::FIRST; const PHYSICAL_ROWS;

    motion as "body.motion": Option<Motion> = None, "Forces move a `dynamic` body, and only its velocity a `kinematic` one. A `character` walks. Unset, it is `dynamic` if it has any other `body.*` or a `vehicle.*` or `joint.*`."
    mass as "body.mass": Option<Mass> = None, "In kilograms. Unset, 70 for a character and else 20."
    friction as "body.friction": Number<0, 1000> = Number(0.5), "Along what it touches. Of two, the lesser counts. A character has none."
    restitution as "body.restitution": Share = Number(0.0), "How well it bounces, from 0 to 1. Of two, the greater counts."
    linear_damping as "body.linear_damping": Number<0, 10_000> = Number(4.0), "The drag of the floor. It slides its speed divided by this."
    angular_damping as "body.angular_damping": Number<0, 10_000> = Number(4.0), "The same for turning."
    gravity_scale as "body.gravity_scale": Number<-10_000, 10_000> = Number(1.0), "What the map's gravity is multiplied by for it."
    lock_position as "body.lock_position": Locks = Locks::None, "The axes that it cannot move along."
    lock_rotation as "body.lock_rotation": bool = false, "It cannot turn."
    ccd as "body.ccd": bool = false, "However fast it is, it hits moving bodies too. Every body hits walls."
    start_awake as "body.start_awake": bool = true, "Without this, it stays put until it is touched."
    never_sleeps as "body.never_sleeps": bool = false, "It is simulated even at rest."
    body_x as "body.x": Option<Offset> = None, "Its centre, in tiles. The middle of column 3 is 3.5."
    body_y as "body.y": Option<Offset> = None, "The same, down."
    angle as "body.angle": Option<Degrees> = None, "Degrees clockwise. It starts as the object's rotation."
    velocity_x as "body.velocity_x": Velocity = Number(0.0), "Tiles a second, up to 400. Assigning it knocks a walker back."
    velocity_y as "body.velocity_y": Velocity = Number(0.0), "The same, down."
    angular_velocity as "body.angular_velocity": Degrees = Number(0.0), "Degrees a second."
    is_asleep as "body.asleep": Told<bool> = Told::default(), "It is at rest, and costs nothing."

    joint_kind as "joint.kind": Option<JointKind> = None, "How it is joined. `ball` is `hinge`."
    joint_target as "joint.target": Option<Link<Landmark>> = None, "The entity or object that it is joined to. Unset, the ground."
    anchor_x as "joint.anchor_x": Offset = Number(0.0), "Where the joint is, in tiles from its own centre."
    anchor_y as "joint.anchor_y": Offset = Number(0.0), "The same, down."
    connected_anchor_x as "joint.connected_anchor_x": Offset = Number(0.0), "The other end of a `distance` or a `spring`: from the target's centre, or else from the map's corner."
    connected_anchor_y as "joint.connected_anchor_y": Offset = Number(0.0), "The same, down."
    axis as "joint.axis": Degrees = Number(0.0), "The way that a `slider` goes, in degrees clockwise from its right."
    limit_min as "joint.limit_min": Degrees = Number(0.0), "Degrees for a `hinge` and tiles for a `slider`, from how it was placed; the shortest length of a `distance`. It counts if it is below the next."
    limit_max as "joint.limit_max": Degrees = Number(0.0), "The other limit. With none, a `distance` is a rod."
    length as "joint.length": Option<Number<0, 25_600>> = None, "Of a rod, or of a `spring` at rest. Unset, as it was placed."
    motor_speed as "joint.motor_speed": Degrees = Number(0.0), "Degrees a second for a `hinge`, and tiles a second for a `slider`."
    motor_force as "joint.motor_force": Force = Number(0.0), "The most that its motor gives. 0 is no motor."
    stiffness as "joint.stiffness": Option<Number<0, 100_000>> = None, "Swings a second. Unset, 2 for a `spring`. On a `hinge` or a `slider`, it springs back to how it was placed."
    damping as "joint.damping": Number<0, 10_000> = Number(0.5), "At 0 a spring swings on, and at 1 it settles without a swing."
    break_force as "joint.break_force": Force = Number(0.0), "Newtons. Above this it breaks, and `on joint_broken` fires. 0 is never."
    collide_connected as "joint.collide_connected": bool = false, "The two can hit each other."
    joint_color as "joint.color": Color = Color::rgb(0xc8a060), "Of the line that is drawn for a `distance` or a `spring`."
    joint_enabled as "joint.enabled": bool = true, "False once it has broken."
    joint_force as "joint.force": Told<f64> = Told::default(), "The force on it, in newtons."

    preset as "vehicle.preset": Option<Preset> = None, "Makes it a vehicle, and gives the values that it does not set itself."
    medium as "vehicle.medium": Medium = Medium::Land, "On `water`, it keeps off land."
    control as "vehicle.control": Control = Control::Player, "With `player`, A boards it and the buttons drive it. With `script`, its inputs do. With `none`, it coasts."
    shows_driver as "vehicle.shows_driver": bool = true, "The player is drawn on it."
    wheelbase as "vehicle.wheelbase": Length = Number(1.0), "Tiles from one axle to the other."
    center_of_mass as "vehicle.center_of_mass": Number<-45, 45> = Number(0.0), "How far it is ahead of the middle, as a share of the wheelbase."
    wheel_radius as "vehicle.wheel_radius": Number<1, 1000> = Number(0.25), "In tiles."
    steering as "vehicle.steering": Steering = Steering::Front, "Which axles steer."
    max_steer_angle as "vehicle.max_steer_angle": Number<0, 8900> = Number(32.0), "In degrees."
    steer_speed as "vehicle.steer_speed": Number<0, 10_000> = Number(6.0), "Full locks a second. 0 is at once."
    speed_sensitive_steering as "vehicle.speed_sensitive_steering": Share = Number(0.7), "How much of the lock is lost at speed. Half of that has gone at 5 tiles a second."
    brake_torque as "vehicle.brake_torque": Force = Number(1500.0), "For each of four wheels, in newton tiles."
    handbrake_torque as "vehicle.handbrake_torque": Force = Number(800.0), "For each rear wheel. The handbrake loosens their grip, too."
    longitudinal_grip as "vehicle.longitudinal_grip": Number<0, 1000> = Number(3.0), "The most that it can speed up or brake, in g."
    lateral_grip as "vehicle.lateral_grip": Number<0, 1000> = Number(3.0), "The most that it can corner, in g."
    lateral_curve as "vehicle.lateral_curve": Curve = Curve([[15.0, 1.0], [90.0, 0.7]].into()), "Pairs: the degrees by which a tyre slides, and the share of its grip that is left."
    drive as "vehicle.drive": Drive = Drive::Rwd, "Which axles are driven."
    front_torque_split as "vehicle.front_torque_split": Share = Number(0.5), "With `awd`, the front axle's share."
    differential_ratio as "vehicle.differential_ratio": Number<10, 5000> = Number(13.0), "The final drive."
    max_torque as "vehicle.max_torque": Force = Number(200.0), "The engine's, in newton tiles."
    min_rpm as "vehicle.min_rpm": Rpm = Number(900.0), "At idle."
    max_rpm as "vehicle.max_rpm": Number<10_000, 3_000_000> = Number(6000.0), "It gives no torque above this."
    engine_inertia as "vehicle.engine_inertia": Number<0, 10_000> = Number(0.02), "More of it makes low gears sluggish."
    engine_damping as "vehicle.engine_damping": Number<0, 1000> = Number(0.1), "How hard the engine brakes off the throttle."
    torque_curve as "vehicle.torque_curve": Curve = Curve([[0.0, 0.8], [0.65, 1.0], [1.0, 0.8]].into()), "Pairs: a share of `max_rpm`, and the share of `max_torque` there."
    transmission as "vehicle.transmission": Transmission = Transmission::Auto, "With `manual`, scripts assign `vehicle.gear`."
    gear_ratios as "vehicle.gear_ratios": Ratios = Ratios([2.66, 1.78, 1.3, 1.0, 0.74].into()), "First gear first."
    reverse_ratio as "vehicle.reverse_ratio": Number<10, 5000> = Number(2.9), "The reverse gear's."
    shift_up_rpm as "vehicle.shift_up_rpm": Rpm = Number(5400.0), "`auto` changes up above this."
    shift_down_rpm as "vehicle.shift_down_rpm": Rpm = Number(2400.0), "And down below this."
    shift_time as "vehicle.shift_time": Number<0, 500> = Number(0.1), "Seconds without drive, in a change."
    clutch_strength as "vehicle.clutch_strength": Number<10, 100_000> = Number(20.0), "After a change, the drive comes back in one second divided by this."
    downforce as "vehicle.downforce": Number<0, 100_000> = Number(0.0), "Newtons of load, times its speed squared."
    drag as "vehicle.drag": Number<0, 100_000> = Number(8.0), "Newtons against it, times its speed squared."
    drift_assist as "vehicle.drift_assist": Share = Number(0.0), "Slides come sooner, and hold their angle."
    auto_reverse as "vehicle.auto_reverse": bool = true, "At a standstill, the brake reverses."
    engine_audio as "vehicle.engine_audio": Option<SoundName> = None, "A looping sound. Its pitch follows the rpm, and its volume the throttle."
    throttle as "vehicle.throttle": Share = Number(0.0), "An input, from 0 to 1."
    brake as "vehicle.brake": Share = Number(0.0), "An input, from 0 to 1."
    steer as "vehicle.steer": Number<-100, 100> = Number(0.0), "An input, from -1 for left to 1 for right."
    handbrake as "vehicle.handbrake": Share = Number(0.0), "An input, from 0 to 1."
    gear as "vehicle.gear": Whole<-1, 64> = Whole(1), "-1 is reverse, and 0 is neutral."
    vehicle_speed as "vehicle.speed": Told<f64> = Told::default(), "Tiles a second along its heading, and below 0 in reverse."
    rpm as "vehicle.rpm": Told<f64> = Told::default(), "The engine's."
    skid as "vehicle.skid": Told<f64> = Told::default(), "How badly its tyres slide, from 0 to 1."
    is_boarded as "vehicle.boarded": Told<bool> = Told::default(), "The player is on it."

    contour as "collider.shape": Contour = Contour::Auto, "`auto` is its tile's collision shapes, or else its object's, or else fits its sprite. `outline` insists on a drawn shape, and `convex` wraps it."
    collider_size_x as "collider.size_x": Option<Length> = None, "The width of a `box` or a `capsule`, in tiles."
    collider_size_y as "collider.size_y": Option<Length> = None, "Its height."
    collider_radius as "collider.radius": Option<Length> = None, "Of a `circle`."
    collider_offset_x as "collider.offset_x": Offset = Number(0.0), "Moves the shape from the entity's centre, in tiles."
    collider_offset_y as "collider.offset_y": Offset = Number(0.0), "The same, down."
    collider_rotation as "collider.rotation": Degrees = Number(0.0), "Turns the shape, in degrees."
    parts as "collider.parts": Option<Link<Arc<[Shape]>>> = None, "Names of more objects, with commas between, whose shapes are part of it."
    is_sensor as "collider.sensor": bool = false, "It stops nothing. When any body comes in or goes out, `enter` or `leave` fires on both."
    collider_friction as "collider.friction": Option<Number<0, 1000>> = None, "In place of `body.friction`, for what has no body."
    collider_restitution as "collider.restitution": Option<Share> = None, "In place of `body.restitution`."
    visitors as "collider.count": Told<i64> = Told::default(), "How many bodies are in a sensor."
    layer: Option<Link<Layer>> = None, "Its collision layer. Unset, `player`, `enemy`, `trigger` for a sensor, `static` for a static body, or `default`."
    collides_with: Option<Link<Layers>> = None, "The only layers that it meets, with commas between. The ground is `static`. On a weapon or a projectile, those that it hits."

    character_radius as "character.radius": Option<Number<5, 1000>> = None, "A character is a circle. Unset, 0.15 less than half its width."
    acceleration as "character.acceleration": Number<1, 100_000> = Number(80.0), "Tiles a second, each second. It stops a knock-back, too."
    push_strength as "character.push_strength": Force = Number(500.0), "The most that it pushes with, in newtons."
    jump_speed as "character.jump_speed": Number<0, 10_000> = Number(7.0), "Upwards, at the start of a hop."
    fall_rate as "character.gravity": Number<10, 20_000> = Number(28.0), "What brings a hop down."
    air_control as "character.air_control": Share = Number(0.5), "The share of its acceleration that it has in a hop."
    hops as "character.hops": bool = false, "For the player: B hops, and does not run."
    is_grounded as "character.grounded": Told<bool> = Told::default(), "It is not in a hop."

    destination as "nav_agent.destination": Option<Link<Landmark>> = None, "An entity or object that it sets out for, as with `navigate`."
    stopping_distance as "nav_agent.stopping_distance": Number<5, 10_000> = Number(0.25), "It has arrived when it is this near."
    auto_repath as "nav_agent.auto_repath": bool = true, "It finds another way when it has to, and waits for one. Without this it gives up."
    avoidance as "nav_agent.avoidance": Avoidance = Avoidance::Medium, "How far ahead it looks for others. With `none` it only shoves."
    is_navigating as "nav_agent.navigating": Told<bool> = Told::default(), "It is on its way."
    has_way as "nav_agent.has_way": Told<bool> = Told::default(), "It is, and a way leads there."

    camera_target as "chase_camera.target": Option<Link<Landmark>> = None, "Whom the camera chases in this one's place."
    camera_stiffness as "chase_camera.stiffness": Option<Number<10, 10_000>> = None, "How tightly the camera follows it, a second. Unset, exactly."
    look_ahead as "chase_camera.look_ahead": Number<0, 500> = Number(0.0), "The camera aims where it will be in so many seconds."
}

const _: () = assert!(PHYSICAL_ROWS.len() <= u128::BITS as usize);

/// The bits of the rows from one to another.
const fn bits(first: PropertyId, last: PropertyId) -> u128 {
    ((1 << (last.0 - first.0 + 1)) - 1) << (first.0 - FIRST as u32)
}

impl Physics {
    pub fn usual() -> &'static Self {
        static USUAL: LazyLock<Physics> = LazyLock::new(Physics::default);
        &USUAL
    }

    pub fn has_row(id: PropertyId) -> bool {
        (FIRST..FIRST + PHYSICAL_ROWS.len()).contains(&(id.0 as usize))
    }

    /// The bits of `collides_with`, if that is set.
    pub fn mask(&self) -> Option<u32> {
        self.collides_with.as_ref().map(|link| link.to.0)
    }

    /// Attacks go by layers and sizes on either kind of map.
    pub fn acts_on_grid(id: PropertyId) -> bool {
        use physical::*;
        [
            layer,
            collides_with,
            collider_size_x,
            collider_size_y,
            collider_radius,
        ]
        .contains(&id)
    }

    pub fn is_given(&self, id: PropertyId) -> bool {
        self.given & bits(id, id) != 0
    }

    pub fn value(&self, id: PropertyId) -> Value {
        self.row(id).map_or(Value::Bool(false), |it| it.0)
    }

    pub fn set(&mut self, id: PropertyId, value: &Value, links: Links) -> Result<(), Problem> {
        self.store_row(id, value, links)?;
        self.given |= bits(id, id);
        if id == physical::preset {
            let usual = presets::ROWS.map(|id| (id, Self::usual().value(id)));
            for (id, value) in usual
                .into_iter()
                .filter(|it| Self::usual().row(it.0).is_some_and(|it| it.1))
                .chain(presets::values(self.preset))
            {
                if !self.is_given(id) {
                    self.store_row(id, &value, links)?;
                }
            }
        }
        Ok(())
    }

    /// `None` for one that only takes steps.
    pub fn body_motion(&self) -> Option<Motion> {
        let is_implied = self.given & bits(physical::mass, physical::is_boarded) != 0;
        self.motion.or(is_implied.then_some(Motion::Dynamic))
    }

    pub fn is_vehicle(&self) -> bool {
        self.preset.is_some()
    }

    pub fn has_collider(&self) -> bool {
        self.given & bits(physical::contour, physical::collider_restitution) != 0
    }

    /// A property that has been given, and does nothing without another that has not.
    pub fn stray(&self) -> Option<(PropertyId, &'static str)> {
        use physical::*;
        let takes = |kinds: &[JointKind]| self.joint_kind.is_some_and(|it| kinds.contains(&it));
        let (is_driven, is_line) = (
            takes(&[JointKind::Hinge, JointKind::Ball, JointKind::Slider]),
            takes(&[JointKind::Distance, JointKind::Spring]),
        );
        let groups = [
            (
                bits(joint_target, joint_enabled),
                self.joint_kind.is_some(),
                "a `joint.kind`",
            ),
            (bits(medium, gear), self.is_vehicle(), "a `vehicle.preset`"),
            (
                bits(connected_anchor_x, connected_anchor_y)
                    | bits(length, length)
                    | bits(joint_color, joint_color),
                is_line,
                "a `distance` or a `spring`",
            ),
            (
                bits(motor_speed, motor_speed),
                self.is_given(motor_force),
                "a `joint.motor_force`",
            ),
            (
                bits(collider_radius, collider_radius),
                matches!(
                    self.contour,
                    Contour::Auto | Contour::Circle | Contour::Capsule
                ),
                "a round `collider.shape`",
            ),
            (
                bits(contour, parts),
                self.motion != Some(Motion::Character),
                "a body that is no character: set `character.radius`",
            ),
            (bits(axis, axis), takes(&[JointKind::Slider]), "a `slider`"),
            (
                bits(motor_speed, motor_force),
                is_driven,
                "a `hinge` or a `slider`",
            ),
            (
                bits(limit_min, limit_max),
                !takes(&[JointKind::Fixed]),
                "a joint that can move",
            ),
            (
                bits(stiffness, damping),
                is_driven || takes(&[JointKind::Spring]),
                "a `spring`, a `hinge` or a `slider`",
            ),
        ];
        let (rows, _, lacking) = groups
            .into_iter()
            .find(|&(rows, is_met, _)| !is_met && self.given & rows != 0)?;
        Some((
            PropertyId(FIRST as u32 + (self.given & rows).trailing_zeros()),
            lacking,
        ))
    }
}

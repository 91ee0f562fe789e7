//! Joints. Their frames come from how the two ends were placed, so a save need not hold them.

use std::f32::consts::TAU;

use glam::Vec2;
use rapier2d::prelude::*;

use super::Happening;
use super::solver::Solver;
use crate::base::{ActorId, Id};
use crate::content::entities::{JointKind, Physics, physical};
use crate::script::syntax::Event;
use crate::world::{Actor, Scene};

/// Swings a second, of the spring that stands in for a `distance`'s shortest length.
const RIGID: f32 = 200.0;

fn placed(actor: &Actor) -> Pose {
    let (drawn, it) = (actor.placement.silhouette.as_deref(), actor.physics());
    let home = actor.area_at(actor.home).centre();
    let usual = drawn
        .filter(|_| actor.home == actor.placement.area.min)
        .map_or(home, |it| it.centre);
    let centre = Vec2::new(
        it.body_x.map_or(usual.x, |it| it.real()),
        it.body_y.map_or(usual.y, |it| it.real()),
    );
    Pose::new(
        centre,
        it.angle.map_or(drawn.map_or(0.0, |it| it.angle), |it| {
            it.real().to_radians()
        }),
    )
}

fn own_anchor(it: &Physics) -> Vec2 {
    Vec2::new(it.anchor_x.real(), it.anchor_y.real())
}

fn limits(it: &Physics) -> Option<[f32; 2]> {
    Some([it.limit_min.real(), it.limit_max.real()]).filter(|[least, most]| least < most)
}

impl Scene<'_> {
    /// The entity at a joint's other end, if that is not the ground.
    fn joined_to(&self, id: ActorId) -> Option<ActorId> {
        let other = self
            .landmark(self.actors[id].physics().joint_target.as_ref()?.to)
            .filter(|&it| it != id)?;
        let other = self.actors[other].vehicle().unwrap_or(other);
        let actor = &self.actors[other];
        (actor.properties().solid || actor.motion().is_some() || actor.physics().has_collider())
            .then_some(other)
    }

    /// How the other end was placed. The player was placed nowhere, and counts as a tile below.
    fn far_frame(&self, id: ActorId) -> Pose {
        let link = self.actors[id]
            .physics()
            .joint_target
            .as_ref()
            .map(|it| it.to)
            .unwrap_or_default();
        match self.joined_to(id) {
            None => Pose::IDENTITY,
            Some(_) if link.is_player => {
                Pose::from_translation(placed(&self.actors[id]).translation + Vec2::Y)
            }
            Some(_) if self.landmark(link) == Some(crate::world::PLAYER) => {
                Pose::from_translation(link.at)
            }
            Some(other) => placed(&self.actors[other]),
        }
    }

    /// From the centre of the entity at the other end, or else from the map's corner.
    fn far_anchor(&self, id: ActorId) -> Vec2 {
        let it = self.actors[id].physics();
        let base = match (&it.joint_target, self.joined_to(id)) {
            (Some(link), None) => link.to.at,
            (None, _)
                if !it.is_given(physical::connected_anchor_x)
                    && !it.is_given(physical::connected_anchor_y) =>
            {
                placed(&self.actors[id]).translation
            }
            _ => Vec2::ZERO,
        };
        base + Vec2::new(it.connected_anchor_x.real(), it.connected_anchor_y.real())
    }

    /// Where a joint that holds is now, at its own end and at the other.
    pub fn joint_ends(&self, id: ActorId) -> Option<[Vec2; 2]> {
        let (actor, other) = (
            &self.actors[id],
            self.joined_to(id).map(|it| &self.actors[it]),
        );
        let kind = actor.physics().joint_kind.filter(|_| {
            actor.present
                && actor.body.is_some()
                && !actor.body().is_unjointed
                && other.is_none_or(|it| it.present)
        })?;
        let on =
            |actor: &Actor, anchor: Vec2| actor.centre(self.now) + actor.body().turn.rotate(anchor);
        let near = on(actor, own_anchor(actor.physics()));
        let far = || other.map_or(self.far_anchor(id), |it| on(it, self.far_anchor(id)));
        Some([
            near,
            if matches!(kind, JointKind::Distance | JointKind::Spring) {
                far()
            } else {
                near
            },
        ])
    }

    fn rest_length(&self, id: ActorId) -> f32 {
        let (actor, frame) = (&self.actors[id], self.far_frame(id));
        actor.physics().length.map_or_else(
            || (placed(actor) * own_anchor(actor.physics())).distance(frame * self.far_anchor(id)),
            |it| it.real(),
        )
    }

    fn joint(&self, id: ActorId, kind: JointKind) -> GenericJoint {
        let (it, frame) = (self.actors[id].physics(), self.far_frame(id));
        let own = Pose::new(own_anchor(it), it.axis.real().to_radians());
        let (locked, axis, unit) = match kind {
            JointKind::Fixed => (JointAxesMask::LOCKED_FIXED_AXES, JointAxis::AngX, 1.0),
            JointKind::Hinge | JointKind::Ball => (
                JointAxesMask::LOCKED_REVOLUTE_AXES,
                JointAxis::AngX,
                1.0_f32.to_radians(),
            ),
            JointKind::Slider => (JointAxesMask::LOCKED_PRISMATIC_AXES, JointAxis::LinX, 1.0),
            JointKind::Distance | JointKind::Spring => {
                (JointAxesMask::empty(), JointAxis::LinX, 1.0)
            }
        };
        let mut joint = GenericJoint::new(locked);
        joint
            .set_contacts_enabled(it.collide_connected)
            .set_local_frame2(own)
            .set_local_frame1(frame.inverse() * placed(&self.actors[id]) * own);
        let mut rest = 0.0;
        if locked.is_empty() {
            (joint.coupled_axes, rest) = (JointAxesMask::LIN_AXES, self.rest_length(id));
            joint.set_local_anchor1(self.far_anchor(id));
        }
        let bounds = limits(it).or((kind == JointKind::Distance).then_some([rest, rest]));
        if let Some(bounds) = bounds.filter(|_| kind != JointKind::Fixed) {
            joint.set_limits(axis, bounds.map(|it| it * unit));
        }
        let swings = it
            .stiffness
            .map(|it| it.real())
            .or((kind == JointKind::Spring).then_some(2.0));
        match swings.map(|it| it * TAU) {
            _ if matches!(kind, JointKind::Fixed | JointKind::Distance) => {}
            _ if it.motor_force.0 > 0.0 && !locked.is_empty() => {
                _ = joint
                    .set_motor_velocity(axis, it.motor_speed.real() * unit, 1e4)
                    .set_motor_max_force(axis, it.motor_force.real())
            }
            Some(rate) if rate > 0.0 => {
                _ = joint.set_motor_position(
                    axis,
                    rest,
                    rate * rate,
                    2.0 * it.damping.real() * rate,
                )
            }
            _ => {}
        }
        joint
    }
}

impl Solver {
    /// Makes the joints that are missing, and takes away those that have broken.
    pub(super) fn join_all(&mut self, scene: &Scene) {
        for &id in &self.jointed {
            let other = scene.joined_to(id).map_or(Some(self.ground), |it| {
                Some(self.slots[it.index()].as_ref()?.handle)
            });
            let (Some(slot), physics) = (&mut self.slots[id.index()], &mut self.physics.0) else {
                continue;
            };
            let wanted = scene.actors[id]
                .physics()
                .joint_kind
                .filter(|_| !scene.actors[id].body().is_unjointed)
                .zip(other);
            slot.joint = match (
                slot.joint
                    .filter(|&it| physics.impulse_joints.get(it).is_some()),
                wanted,
            ) {
                (None, Some((kind, other))) => {
                    let mut joint = scene.joint(id, kind);
                    // Or it would pass through every wall.
                    joint.contacts_enabled |= other == self.ground;
                    Some(physics.insert_impulse_joint(other, slot.handle, joint))
                }
                (Some(joint), None) => physics.remove_impulse_joint(joint).and(None),
                (joint, _) => joint,
            };
        }
    }

    /// rapier keeps to the longest length alone, so a stiff spring is there while the shortest is reached.
    pub(super) fn hold_rods_apart(&mut self, scene: &Scene) {
        for &id in &self.jointed {
            let handle = self.slots[id.index()]
                .as_ref()
                .and_then(|it| it.joint)
                .filter(|_| scene.actors[id].physics().joint_kind == Some(JointKind::Distance));
            let (Some(handle), Some([near, far])) = (handle, scene.joint_ends(id)) else {
                continue;
            };
            let Some(data) = self.physics.0.impulse_joints.get(handle).map(|it| it.data) else {
                continue;
            };
            let JointLimits { min, max, .. } = data.limits[0];
            let relative = scene.actors[id].velocity()
                - scene
                    .joined_to(id)
                    .map_or(Vec2::ZERO, |it| scene.actors[it].velocity());
            let is_short = min == max || (near + relative * super::TICK).distance(far) < min;
            if is_short != data.motor_axes.contains(JointAxesMask::LIN_X)
                && let Some(joint) = self.physics.0.impulse_joints.get_mut(handle, true)
            {
                joint.data.set_motor_position(
                    JointAxis::LinX,
                    min,
                    (RIGID * TAU).powi(2),
                    20.0 * RIGID * TAU,
                );
                joint.data.motor_axes.set(JointAxesMask::LIN_X, is_short);
                joint.data.motors[0].impulse = 0.0;
            }
        }
    }

    /// In newtons, over the last tick.
    pub(super) fn joint_force(&self, id: ActorId) -> Option<f32> {
        self.slot(id)
            .filter(|it| it.joint.is_some())
            .map(|it| it.strain)
    }

    pub(super) fn has_breakable_joint(&self, scene: &Scene) -> bool {
        self.jointed.iter().any(|&id| {
            scene.actors[id].physics().break_force.0 > 0.0 && !scene.actors[id].body().is_unjointed
        })
    }

    /// Over the last step. rapier keeps the impulse of its last iteration alone.
    fn joint_impulse(&self, id: ActorId) -> Option<f32> {
        let (physics, parameters) = (&self.physics.0, &self.physics.0.integration_parameters);
        let ImpulseJoint { impulses, data, .. } =
            physics.impulse_joints.get(self.slot(id)?.joint?)?;
        let impulse = Vec2::new(
            impulses[0] + data.limits[0].impulse + data.motors[0].impulse,
            impulses[1],
        );
        Some(impulse.length() * parameters.num_solver_iterations as f32)
    }

    pub(super) fn break_joints(&mut self, scene: &mut Scene, is_first_step: bool) {
        for index in 0..self.jointed.len() {
            let id = self.jointed[index];
            let force = self.joint_impulse(id).unwrap_or(0.0) / super::TICK;
            self.slots[id.index()]
                .iter_mut()
                .for_each(|it| it.strain = force + if is_first_step { 0.0 } else { it.strain });
            let most = scene.actors[id].physics().break_force.real();
            if most > 0.0 && self.joint_force(id).is_some_and(|it| it > most) {
                scene.actors[id].body_mut().is_unjointed = true;
                self.happenings
                    .push(Happening::Fired(id, Event::JointBroken));
                self.join_all(scene);
            }
        }
    }
}

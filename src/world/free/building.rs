//! Brings the solver's bodies up to date with their actors.

use std::sync::Arc;

use glam::Vec2;
use rapier2d::prelude::*;

use super::parts::{Part, groups_of};
use super::solver::{Slot, Solver, laws};
use crate::base::{ActorId, Id, Ticks};
use crate::content::Game;
use crate::content::bodies::Hull;
use crate::content::entities::{Locks, Motion, Physics, Role};
use crate::world::scene::enrol;
use crate::world::{Actor, PLAYER, Scene};

/// All that a body is made from. While this stays the same, the body does.
#[derive(Clone, PartialEq)]
pub struct Build {
    physics: Option<Arc<Physics>>,
    pub motion: Option<Motion>,
    size: Vec2,
    pub groups: InteractionGroups,
}

impl Build {
    /// `None` for one that collides with nothing.
    fn of(scene: &Scene, id: ActorId) -> Option<Self> {
        let actor = &scene.actors[id];
        let is_mark = id != PLAYER
            && (matches!(actor.role(), Role::Player | Role::Projectile)
                || scene.placement_of(id).is_none());
        let collides = actor.blocks() || actor.motion().is_some() || actor.physics().has_collider();
        let is_ghost = id == PLAYER && *scene.is_haunted;
        (actor.present && collides && !is_mark && actor.vehicle().is_none()).then(|| Self {
            physics: actor.properties().physics.clone(),
            motion: actor.motion(),
            size: actor.area().size(),
            groups: if is_ghost {
                super::parts::groups(1, super::parts::EDGE_OF_MAP)
            } else {
                groups_of(actor, laws(scene))
            },
        })
    }
}

fn hull(actor: &Actor, scene: &Scene, game: &Game) -> Hull {
    match actor.motion() {
        Some(Motion::Character) => Hull::circle(actor.radius()),
        // The loader has refused each shape with no area, and no script can make one.
        _ => Hull::of(
            &actor.placement,
            actor.properties(),
            &game.sprites,
            scene.map.layout.tile_size,
        )
        .unwrap_or_default(),
    }
}

fn mass_properties(actor: &Actor, hull: &Hull) -> MassProperties {
    let mut all: MassProperties = hull
        .0
        .iter()
        .map(|(pose, shape)| shape.mass_properties(1.0).transform_by(pose))
        .sum();
    all.set_mass(actor.mass(), true);
    let it = actor.physics();
    if it.is_vehicle() {
        all.local_com = Vec2::NEG_Y * it.center_of_mass.real() * it.wheelbase.real();
    }
    all
}

impl Solver {
    /// `then` is the tick that the solver has been played up to.
    pub(super) fn catch_up(&mut self, scene: &Scene, game: &Game, then: Ticks) {
        self.follow_ground(scene);
        let mut stale = std::mem::take(&mut self.stale);
        stale.sort_unstable();
        stale.dedup();
        self.slots.resize(scene.actors.len(), None);
        let mut is_rebuilt = false;
        for &id in &stale {
            let (actor, build) = (&scene.actors[id], Build::of(scene, id));
            if build.as_ref() != self.slot(id).map(|it| &it.build) {
                self.rebuild(scene, game, id, build);
                is_rebuilt = true;
            }
            match (
                self.platforms.binary_search_by_key(&id, |it| it.0),
                actor.present && actor.role() == Role::Platform,
            ) {
                (Err(at), true) => self.platforms.insert(at, (id, actor.centre(then))),
                (Ok(at), false) => _ = self.platforms.remove(at),
                _ => {}
            }
            self.pose(scene, id, then);
        }
        if is_rebuilt
            || stale
                .iter()
                .any(|id| self.jointed.binary_search(id).is_ok())
        {
            self.join_all(scene);
        }
        stale.clear();
        self.stale = stale;
    }

    fn rebuild(&mut self, scene: &Scene, game: &Game, id: ActorId, build: Option<Build>) {
        let (actor, it) = (&scene.actors[id], scene.actors[id].physics());
        if let Some(old) = self.slots[id.index()].take() {
            self.physics.0.remove_body(old.handle);
        }
        let (is_there, motion) = (build.is_some(), actor.motion());
        enrol(
            &mut self.driven,
            id,
            is_there
                && (motion == Some(Motion::Character)
                    || (it.is_vehicle() && motion == Some(Motion::Dynamic))),
        );
        enrol(&mut self.jointed, id, is_there && it.joint_kind.is_some());
        enrol(&mut self.sensors, id, is_there && it.is_sensor);
        self.revision += u32::from(actor.properties().solid && motion != Some(Motion::Dynamic));
        let Some(build) = build else { return };
        let (hull, walks) = (hull(actor, scene, game), motion == Some(Motion::Character));
        // rapier would put a slow motor to sleep.
        let is_motored = it.motor_force.0 > 0.0 && it.motor_speed.0 != 0.0;
        let mut rigid = RigidBodyBuilder::fixed()
            .user_data(Part::Actor(id).code())
            .additional_mass_properties(mass_properties(actor, &hull))
            .enabled_translations(
                !matches!(it.lock_position, Locks::X | Locks::Xy),
                !matches!(it.lock_position, Locks::Y | Locks::Xy),
            )
            .can_sleep(laws(scene).allows_sleep && !it.never_sleeps && id != PLAYER && !is_motored)
            .ccd_enabled(it.ccd);
        rigid = match walks {
            true => rigid.gravity_scale(0.0).soft_ccd_prediction(0.5),
            false => rigid.gravity_scale(it.gravity_scale.real()),
        };
        let mut rigid = rigid.build();
        rigid.lock_rotations(walks || it.lock_rotation, false);
        let handle = self.physics.0.insert_body(rigid);
        let hooks = if scene.ground.has_bridges() || actor.properties().z.is_some() {
            ActiveHooks::FILTER_CONTACT_PAIRS | ActiveHooks::FILTER_INTERSECTION_PAIR
        } else {
            ActiveHooks::empty()
        };
        for (pose, shape) in hull.0 {
            let collider = ColliderBuilder::new(shape)
                .position(pose)
                .density(0.0)
                .user_data(Part::Actor(id).code())
                .collision_groups(build.groups)
                .active_hooks(hooks)
                .friction(if walks {
                    0.0
                } else {
                    it.collider_friction.unwrap_or(it.friction).real()
                })
                .friction_combine_rule(CoefficientCombineRule::Min)
                .restitution(it.collider_restitution.unwrap_or(it.restitution).real())
                .restitution_combine_rule(CoefficientCombineRule::Max)
                .sensor(it.is_sensor)
                .active_collision_types(if it.is_sensor {
                    ActiveCollisionTypes::all()
                } else {
                    ActiveCollisionTypes::default()
                });
            self.physics.0.insert_collider(collider, Some(handle));
        }
        self.slots[id.index()] = Some(Slot {
            handle,
            build,
            joint: None,
            strain: 0.0,
        });
    }

    /// One that steps is kinematic, and is set going so as to be where the step has it on each tick.
    fn pose(&mut self, scene: &Scene, id: ActorId, then: Ticks) {
        let (actor, body, is_enabled) = (
            &scene.actors[id],
            scene.actors[id].body(),
            laws(scene).is_enabled,
        );
        let is_standing =
            actor.blocks() && !actor.gives_way() && !actor.properties().behavior.walks();
        let Some(rigid) = self.rigid(id) else { return };
        let kind = match actor.motion() {
            _ if actor.step.is_some() => RigidBodyType::KinematicVelocityBased,
            Some(Motion::Character) => RigidBodyType::Dynamic,
            Some(Motion::Dynamic) if is_enabled => RigidBodyType::Dynamic,
            Some(Motion::Kinematic) if is_enabled => RigidBodyType::KinematicVelocityBased,
            None if actor.properties().behavior.walks() => RigidBodyType::KinematicVelocityBased,
            _ => RigidBodyType::Fixed,
        };
        let (it, centre, is_dynamic) = (
            actor.physics(),
            actor.centre(then),
            kind == RigidBodyType::Dynamic,
        );
        let is_free = |locks: [Locks; 2]| {
            kind != RigidBodyType::Fixed
                && (actor.step.is_some() || !locks.contains(&it.lock_position))
        };
        let velocity = Vec2::select(
            glam::BVec2::new(
                is_free([Locks::X, Locks::Xy]),
                is_free([Locks::Y, Locks::Xy]),
            ),
            actor.velocity(),
            Vec2::ZERO,
        );
        let spin = if kind == RigidBodyType::Fixed
            || it.lock_rotation
            || actor.motion() == Some(Motion::Character)
        {
            0.0
        } else {
            body.spin
        };
        let drag = f32::from(is_dynamic && actor.motion() == Some(Motion::Dynamic));
        rigid.set_linear_damping(it.linear_damping.real() * drag);
        rigid.set_angular_damping(it.angular_damping.real() * drag);
        let has_moved = rigid.translation() != centre;
        rigid.set_body_type(kind, true);
        rigid.set_position(
            Pose::from_parts(
                centre,
                Rotation::from_cos_sin_unchecked(body.turn.x, body.turn.y),
            ),
            true,
        );
        rigid.set_linvel(velocity, true);
        rigid.set_angvel(spin, true);
        if body.is_asleep && is_dynamic && id != PLAYER && velocity == Vec2::ZERO && spin == 0.0 {
            rigid.sleep();
        }
        self.revision += u32::from(is_standing && has_moved);
    }
}

//! rapier's world. It is worked out from the actors, and gives them back their poses on each tick.

use std::sync::Arc;

use glam::Vec2;
use rapier2d::prelude::*;

use super::avoidance::Claim;
use super::building::Build;
use super::parts::{EDGE_OF_MAP, GROUND, Part, Sieve, groups};
use super::{Happening, TICK};
use crate::base::{ActorId, Id, Ticks};
use crate::content::Game;
use crate::content::bodies::{Laws, Walls};
use crate::content::entities::{Motion, Role};
use crate::content::ground::Terrain;
use crate::world::{Scene, distinct};

/// What the solver holds for one actor.
#[derive(Clone)]
pub(super) struct Slot {
    pub handle: RigidBodyHandle,
    pub build: Build,
    pub joint: Option<ImpulseJointHandle>,
    /// The force on that.
    pub strain: f32,
}

pub struct Physics(pub PhysicsWorld);

impl Clone for Physics {
    /// The pipelines hold only working memory.
    fn clone(&self) -> Self {
        let it = &self.0;
        Self(PhysicsWorld {
            gravity: it.gravity,
            integration_parameters: it.integration_parameters,
            islands: it.islands.clone(),
            broad_phase: it.broad_phase.clone(),
            narrow_phase: it.narrow_phase.clone(),
            bodies: it.bodies.clone(),
            colliders: it.colliders.clone(),
            impulse_joints: it.impulse_joints.clone(),
            ..PhysicsWorld::default()
        })
    }
}

#[derive(Clone)]
pub struct Solver {
    pub(super) physics: Physics,
    pub(super) walls: Arc<Walls>,
    /// The body that the walls are on.
    pub(super) ground: RigidBodyHandle,
    pub(super) slots: Vec<Option<Slot>>,
    /// Actors that something else has changed.
    pub stale: Vec<ActorId>,
    /// Characters and vehicles, in order, as are the next three.
    pub(super) driven: Vec<ActorId>,
    pub(super) jointed: Vec<ActorId>,
    pub(super) sensors: Vec<ActorId>,
    /// Each with where it was a tick ago.
    pub(super) platforms: Vec<(ActorId, Vec2)>,
    /// Those who were touching the player a tick ago.
    pub(super) touching: Vec<ActorId>,
    /// Counts the changes that can open or close a way.
    pub(super) revision: u32,
    pub(super) happenings: Vec<Happening>,
    /// For each actor, while anyone navigates.
    pub(super) claims: Vec<Claim>,
    /// The map has ice or a conveyor.
    has_lively_floor: bool,
    awake: Vec<RigidBodyHandle>,
}

pub(super) fn laws<'g>(scene: &Scene<'g>) -> &'g Laws {
    static USUAL: std::sync::LazyLock<Laws> = std::sync::LazyLock::new(Laws::default);
    scene
        .map
        .0
        .atmosphere
        .laws
        .as_deref()
        .unwrap_or_else(|| &USUAL)
}

pub(super) fn walls<'s>(scene: &'s Scene) -> &'s Arc<Walls> {
    scene
        .map
        .strata
        .walls(&scene.ground, &scene.map.layout, &scene.truth)
}

impl Solver {
    pub(super) fn new(scene: &Scene) -> Self {
        let (mut physics, laws) = (PhysicsWorld::default(), laws(scene));
        physics.gravity = laws.gravity;
        let mut solver = Self {
            ground: physics.insert_body(RigidBodyBuilder::fixed()),
            physics: Physics(physics),
            walls: Arc::clone(walls(scene)),
            slots: Vec::new(),
            stale: scene.actors.ids().collect(),
            driven: Vec::new(),
            jointed: Vec::new(),
            sensors: Vec::new(),
            platforms: Vec::new(),
            touching: Vec::new(),
            revision: 0,
            happenings: Vec::new(),
            claims: Vec::new(),
            has_lively_floor: false,
            awake: Vec::new(),
        };
        solver.lay_ground();
        solver
    }

    fn lay_ground(&mut self) {
        let (physics, walls) = (&mut self.physics.0, &self.walls);
        for old in physics.bodies[self.ground].colliders().to_vec() {
            physics.remove_collider(old);
        }
        let (centre, half) = (walls.ground.area.centre(), walls.ground.area.size() / 2.0);
        let edges = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| {
            let size = half + Vec2::ONE;
            (
                ColliderBuilder::cuboid(size.x, size.y).translation(centre + way * (half + size)),
                Part::Wall,
                EDGE_OF_MAP,
            )
        });
        // One collider for a whole outline would be paired with every body inside it.
        let sides = walls
            .outlines
            .iter()
            .flat_map(|points| points.iter().zip(points.iter().cycle().skip(1)));
        let outlines =
            sides.map(|(&from, &to)| (ColliderBuilder::segment(from, to), Part::Wall, GROUND));
        let rims = (0..).zip(&walls.rims).map(|(index, rim)| {
            let [from, to] = rim.ends();
            (
                ColliderBuilder::segment(from, to).active_hooks(ActiveHooks::FILTER_CONTACT_PAIRS),
                Part::Rim(index),
                GROUND,
            )
        });
        for (collider, part, group) in edges.into_iter().chain(outlines).chain(rims) {
            physics.insert_collider(
                collider
                    .friction(10.0)
                    .user_data(part.code())
                    .collision_groups(groups(group, u32::MAX)),
                Some(self.ground),
            );
        }
        self.has_lively_floor = walls
            .ground
            .kinds()
            .flat_map(|it| [&it.floor, it.top()])
            .any(|it| matches!(it.terrain, Terrain::Ice | Terrain::Conveyor(_)));
        self.revision += 1;
    }

    pub(super) fn slot(&self, id: ActorId) -> Option<&Slot> {
        self.slots.get(id.index())?.as_ref()
    }

    pub(super) fn rigid(&mut self, id: ActorId) -> Option<&mut RigidBody> {
        let handle = self.slot(id)?.handle;
        self.physics.0.bodies.get_mut(handle)
    }

    pub(super) fn sieve<'s, 'g>(&'s self, scene: &'s Scene<'g>) -> Sieve<'s, 'g> {
        Sieve {
            scene,
            walls: &self.walls,
        }
    }

    pub(super) fn follow_ground(&mut self, scene: &Scene) {
        if !Arc::ptr_eq(&self.walls, walls(scene)) {
            self.walls = Arc::clone(walls(scene));
            self.lay_ground();
            self.physics.0.wake_up_all(true);
        }
    }

    pub(super) fn tick(&mut self, scene: &mut Scene, game: &Game) {
        self.catch_up(scene, game, scene.now - Ticks(1));
        self.carry_on_platforms(scene);
        self.steer_agents(scene);
        for index in 0..self.driven.len() {
            match self.driven[index] {
                id if scene.actors[id].step.is_some() => {}
                id if scene.actors[id].physics().is_vehicle() => self.drive(scene, id),
                id => self.walk(scene, id),
            }
        }
        self.hold_rods_apart(scene);
        let mut awake = std::mem::take(&mut self.awake);
        // A jerk is over within one iteration, so where a joint can break each is a step of its own.
        let iterations = IntegrationParameters::default().num_solver_iterations;
        let parts = if self.has_breakable_joint(scene) {
            iterations
        } else {
            1
        };
        let (steps, parameters) = (
            usize::from(laws(scene).substeps) * parts,
            &mut self.physics.0.integration_parameters,
        );
        (parameters.dt, parameters.num_solver_iterations) =
            (TICK / steps as f32, iterations / parts);
        for step in 0..steps {
            self.physics.0.step_with_events(
                &Sieve {
                    scene,
                    walls: &self.walls,
                },
                &(),
            );
            self.break_joints(scene, step == 0);
        }
        // Those that were awake a tick ago may have just fallen asleep.
        awake.retain(|&it| {
            self.physics
                .0
                .bodies
                .get(it)
                .is_some_and(RigidBody::is_sleeping)
        });
        let asleep = awake.len();
        awake.extend(self.physics.0.islands.active_bodies());
        awake
            .iter()
            .for_each(|&handle| self.read_back(scene, handle));
        awake.drain(..asleep);
        self.awake = awake;
        self.carry_driver(scene);
        self.feel_player(scene);
        self.read_sensors(scene);
    }

    #[inline]
    fn read_back(&mut self, scene: &mut Scene, handle: RigidBodyHandle) {
        let rigid = &self.physics.0.bodies[handle];
        let Some(id) = Part::of(rigid.user_data)
            .actor()
            .filter(|&id| scene.actors[id].step.is_none())
        else {
            return;
        };
        let (pose, area) = (rigid.position(), scene.ground.area);
        let (centre, turn) = (
            pose.translation,
            Vec2::new(pose.rotation.re, pose.rotation.im),
        );
        let reach = area.size() / 2.0 - 0.01;
        let inside = centre.clamp(area.centre() - reach, area.centre() + reach);
        if !(centre + turn + rigid.linvel()).is_finite() {
            return self.stale.push(id);
        }
        let body = scene.actors[id].body_mut();
        (body.turn, body.velocity, body.spin, body.is_asleep) =
            (turn, rigid.linvel(), rigid.angvel(), rigid.is_sleeping());
        let kept = if self.platforms.is_empty() {
            inside
        } else {
            scene.kept_on_deck(id, inside)
        };
        if kept != centre && area.contains(scene.actors[id].stance.pos) {
            scene.actors[id].body_mut().velocity *= Vec2::from(kept.cmpeq(centre));
            self.stale.push(id);
        }
        if let Some(from) = scene.shift(id, kept) {
            self.happenings.push(if scene.actors[id].is_airborne() {
                Happening::Flew(id, from)
            } else {
                Happening::Crossed(id, from)
            });
        }
        if self.has_lively_floor && scene.actors[id].motion() == Some(Motion::Dynamic) {
            self.feel_floor(scene, id);
        }
    }

    /// The floor's drag is towards a conveyor's own speed, and ice has next to none.
    fn feel_floor(&mut self, scene: &Scene, id: ActorId) {
        let actor = &scene.actors[id];
        let (drag, terrain) = (actor.physics().linear_damping.real(), scene.floor_under(id));
        let Some(rigid) = self.rigid(id) else { return };
        rigid.set_linear_damping(drag * super::character::traction(terrain));
        if let Terrain::Conveyor(way) = terrain {
            rigid.set_linvel(
                rigid.linvel() + way.vector() * super::character::BELT_SPEED * drag * TICK,
                true,
            );
        }
    }

    fn carry_on_platforms(&mut self, scene: &mut Scene) {
        for index in 0..self.platforms.len() {
            let (platform, before) = self.platforms[index];
            let deck = &scene.actors[platform];
            let (now, half) = (deck.centre(scene.now), deck.area().size() / 2.0);
            let has_travelled =
                deck.step.is_some() || deck.rested.tick() == scene.now || deck.is_moving();
            self.platforms[index].1 = now;
            if now == before || !has_travelled {
                continue;
            }
            let rides = |&id: &ActorId| {
                let actor = &scene.actors[id];
                let is_over = (actor.centre(scene.now) - before).abs().cmple(half).all();
                actor.gives_way()
                    && actor.step.is_none()
                    && actor.role() != Role::Platform
                    && !actor.properties().floats
                    && is_over
                    && scene.meets(platform, actor.stance.pos, actor.stance)
            };
            let near = scene.index.occupancy.near(deck.area().grown(2, 2));
            for id in distinct::<8>(near.filter(rides)) {
                if let Some(rigid) = self.rigid(id) {
                    rigid.set_translation(rigid.translation() + now - before, true);
                }
            }
        }
    }
}

impl Scene<'_> {
    /// Water has no rim round a platform, so the deck itself is the limit.
    fn kept_on_deck(&self, id: ActorId, centre: Vec2) -> Vec2 {
        let actor = &self.actors[id];
        let under = self.ground.level(crate::base::Stance {
            pos: crate::base::TilePos::under(centre),
            ..actor.stance
        });
        let sinks = self.terrain(under) == Terrain::Water
            && actor.gives_way()
            && !self.legs(id).swims
            && !actor.properties().ignores_obstacles
            && !actor.physics().is_vehicle();
        match sinks
            .then(|| {
                self.platform_at(under)
                    .or_else(|| self.platform_at(actor.stance))
            })
            .flatten()
        {
            Some(platform) => {
                let (middle, reach) = (
                    self.actors[platform].centre(self.now),
                    self.actors[platform].area().size() / 2.0 - 0.02,
                );
                centre.clamp(middle - reach, middle + reach)
            }
            None => centre,
        }
    }

    /// Nothing, for one that is in the air.
    pub(super) fn floor_under(&self, id: ActorId) -> Terrain {
        let actor = &self.actors[id];
        match actor.properties().floats || actor.is_airborne() {
            true => Terrain::Plain,
            false => self.terrain(actor.stance),
        }
    }
}

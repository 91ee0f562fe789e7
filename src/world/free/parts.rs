//! What each of the solver's colliders stands for, and which of them meet.

use glam::Vec2;
use rapier2d::prelude::*;

use crate::base::{ActorId, Stance};
use crate::content::bodies::{Laws, Layers, Rim, Walls};
use crate::content::entities::{Layer, Medium, Motion, Role};
use crate::content::ground::Terrain;
use crate::world::{Actor, Legs, PLAYER, Scene, stride};

/// Beyond the layers' own bits.
pub const GROUND: u32 = 1 << 30;
pub const EDGE_OF_MAP: u32 = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Wall,
    Rim(u32),
    Actor(ActorId),
}

impl Part {
    pub fn code(self) -> u128 {
        match self {
            Self::Wall => 0,
            Self::Rim(index) => 1 << 32 | u128::from(index),
            Self::Actor(id) => 2 << 32 | u128::from(id.0),
        }
    }

    #[inline]
    pub fn of(code: u128) -> Self {
        match code >> 32 {
            0 => Self::Wall,
            1 => Self::Rim(code as u32),
            _ => Self::Actor(ActorId(code as u32)),
        }
    }

    pub fn actor(self) -> Option<ActorId> {
        if let Self::Actor(id) = self {
            Some(id)
        } else {
            None
        }
    }
}

pub fn groups(own: u32, met: u32) -> InteractionGroups {
    InteractionGroups::new(
        Group::from_bits_retain(own),
        Group::from_bits_retain(met),
        InteractionTestMode::And,
    )
}

impl Actor<'_> {
    pub fn layer(&self) -> Layer {
        match self.role() {
            _ if let Some(link) = &self.physics().layer => link.to,
            Role::Player => Layer::PLAYER,
            _ if self.physics().is_sensor => Layer::TRIGGER,
            Role::Enemy => Layer::ENEMY,
            Role::Projectile => Layer::PROJECTILE,
            _ if self.motion() == Some(Motion::Static) => Layer::STATIC,
            _ => Layer::DEFAULT,
        }
    }

    /// The bits of the layers that it meets.
    fn met_layers(&self, laws: &Laws) -> u32 {
        self.physics().mask().unwrap_or(Layers::ALL.0) & !laws.ignored[usize::from(self.layer().0)]
    }
}

impl Scene<'_> {
    /// On a free map, whether their layers keep two from passing through each other.
    #[cold]
    pub fn layers_meet(&self, a: ActorId, b: ActorId) -> bool {
        let meets = |a: ActorId, b: ActorId| {
            self.actors[a].met_layers(super::solver::laws(self)) & self.actors[b].layer().bit() != 0
        };
        meets(a, b) && meets(b, a)
    }
}

pub fn groups_of(actor: &Actor, laws: &Laws) -> InteractionGroups {
    let (it, own, layer, layers) = (
        actor.properties(),
        actor.physics(),
        actor.layer(),
        actor.met_layers(laws),
    );
    let others = match () {
        _ if it.ignores_entities => layers & Layer::TRIGGER.bit(),
        _ if !it.solid && !own.is_sensor => layers & !Layer::PLAYER.bit(),
        _ => layers,
    };
    let is_grounded = layers & Layer::STATIC.bit() != 0 && !it.ignores_obstacles;
    groups(
        layer.bit(),
        others | EDGE_OF_MAP | if is_grounded { GROUND } else { 0 },
    )
}

/// The rules that layers cannot say: the ground's own, and heights.
#[derive(Clone, Copy)]
pub struct Sieve<'s, 'g> {
    pub scene: &'s Scene<'g>,
    pub walls: &'s Walls,
}

impl Sieve<'_, '_> {
    /// For an actor whose centre is at `centre`.
    pub fn stops(&self, id: ActorId, centre: Vec2, part: Part) -> bool {
        match part {
            Part::Wall => true,
            Part::Rim(index) => self.is_shut(id, centre, &self.walls.rims[index as usize]),
            Part::Actor(other) => {
                let stance = self.scene.actors[other].stance;
                other != id
                    && self
                        .scene
                        .meets(id, self.scene.actors[id].stance.pos, stance)
            }
        }
    }

    fn is_shut(&self, id: ActorId, centre: Vec2, rim: &Rim) -> bool {
        let (actor, ground, (pos, way)) = (
            &self.scene.actors[id],
            &self.walls.ground,
            rim.crossing(centre),
        );
        let is_boat = actor.physics().medium == Medium::Water;
        let legs = Legs {
            swims: is_boat || self.scene.legs(id).swims,
            hops: false,
        };
        let Some(stride) = stride(
            ground,
            ground.level(Stance {
                pos,
                z: actor.stance.z,
            }),
            way,
            legs,
        ) else {
            return true;
        };
        match ground
            .cell(stride.to.pos)
            .map(|cell| cell.surface(stride.to.z).terrain)
        {
            terrain if is_boat => terrain != Some(Terrain::Water),
            Some(Terrain::Pit) => {
                id != PLAYER
                    && !actor.properties().crosses_pits()
                    && !actor.is_airborne()
                    && !actor.is_reeling(self.scene.now)
            }
            _ => false,
        }
    }

    fn lets_meet(&self, pair: &PairFilterContext) -> bool {
        let [a, b] = [pair.collider1, pair.collider2].map(|it| &pair.colliders[it]);
        let (mover, other) = if matches!(Part::of(a.user_data), Part::Actor(_)) {
            (a, b)
        } else {
            (b, a)
        };
        let centre = mover
            .parent()
            .map_or(mover.translation(), |it| pair.bodies[it].translation());
        Part::of(mover.user_data)
            .actor()
            .is_some_and(|id| self.stops(id, centre, Part::of(other.user_data)))
    }
}

impl PhysicsHooks for Sieve<'_, '_> {
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        self.lets_meet(pair).then(SolverFlags::default)
    }

    fn filter_intersection_pair(&self, pair: &PairFilterContext) -> bool {
        self.lets_meet(pair)
    }
}

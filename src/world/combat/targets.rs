//! Who can hit whom, and what a hit does.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::base::{ActorId, Area, Height, Id, Stance, TilePos};
use crate::content::Noise;
use crate::content::entities::{Layer, Role};
use crate::script::syntax::Event;
use crate::world::{Actor, Gait, PLAYER, Scene, World};

/// In tiles: how far apart a line is looked at.
pub const PROBE: f32 = 0.35;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Side {
    Friend,
    Foe,
    #[default]
    Neither,
}

/// An actor, for as long as no other takes its place in the table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark(u32, Option<u32>);

/// Whom an attack hits: the layers that it names, or else any that is not of its side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Intent {
    pub side: Side,
    pub layers: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Blow {
    pub by: ActorId,
    pub damage: i32,
    pub way: Vec2,
    /// In tiles.
    pub knockback: f64,
}

impl Actor<'_> {
    pub fn side(&self) -> Side {
        match self.layer() {
            layer if layer == Layer::PLAYER => Side::Friend,
            layer if layer == Layer::ENEMY || self.role() == Role::Enemy => Side::Foe,
            _ if matches!(self.role(), Role::Player | Role::Turret) || self.combat().is_armed() => {
                Side::Friend
            }
            _ => Side::Neither,
        }
    }

    pub fn can_fight(&self) -> bool {
        self.present && self.hp() > 0
    }

    pub fn is_aloft(&self) -> bool {
        self.is_airborne() || self.step.is_some_and(|it| it.gait == Gait::Hop)
    }

    /// Of the box that attacks hit.
    fn half_size(&self) -> Vec2 {
        let (it, whole) = (self.physics(), self.area().size());
        let usual = match it.collider_radius {
            Some(radius) => Vec2::splat(2.0 * radius.real()),
            None if self.role() == Role::Projectile => Vec2::splat(0.3),
            None if self.role() == Role::Player => whole * 0.6,
            None => whole,
        };
        Vec2::new(
            it.collider_size_x.map_or(usual.x, |it| it.real()),
            it.collider_size_y.map_or(usual.y, |it| it.real()),
        ) / 2.0
    }

    pub fn girth(&self) -> f32 {
        self.half_size().min_element()
    }
}

impl Scene<'_> {
    pub(super) fn mark(&self, id: ActorId) -> Mark {
        Mark(id.0, self.origin(id).map(|it| it.serial))
    }

    pub(super) fn marked(&self, mark: Mark) -> Option<ActorId> {
        Some(ActorId(mark.0)).filter(|&id| id.index() < self.actors.len() && self.mark(id) == mark)
    }

    #[inline]
    pub fn is_hurtable(&self, id: ActorId) -> bool {
        let actor = &self.actors[id];
        match actor.role() {
            Role::Player => id == PLAYER,
            role => actor.properties().is_hurtable(role),
        }
    }

    pub fn centre(&self, id: ActorId) -> Vec2 {
        self.actors[id].centre(self.now)
    }

    /// A unit vector. Two that are on one spot part by the way that the first faces.
    pub fn way_between(&self, from: ActorId, to: ActorId) -> Vec2 {
        (self.centre(to) - self.centre(from)).normalize_or(self.actors[from].facing.vector())
    }

    /// From a point to the nearest of an actor's box.
    pub(super) fn gap(&self, from: Vec2, id: ActorId) -> Vec2 {
        let (centre, half) = (self.centre(id), self.actors[id].half_size());
        from.clamp(centre - half, centre + half) - from
    }

    /// Those who may be within `reach` of a point, some of them twice.
    pub(super) fn around(&self, point: Vec2, reach: f32) -> impl Iterator<Item = ActorId> {
        let area = Area {
            min: TilePos::under(point - reach - 0.5),
            max: TilePos::under(point + reach + 0.5),
        };
        self.index
            .occupancy
            .near(area)
            .filter(|&id| self.actors[id].present)
    }

    pub(super) fn is_target(&self, intent: Intent, id: ActorId, z: Height) -> bool {
        let actor = &self.actors[id];
        let is_meant = || match intent.layers {
            Some(layers) => layers & actor.layer().bit() != 0,
            None => intent.side == Side::Neither || actor.side() != intent.side,
        };
        // Only a bridge keeps two apart: a shot from a cliff reaches the foot of it.
        let is_level = || {
            self.ground.level(Stance { z, ..actor.stance }).z == actor.stance.z
                || self.on_ramp(actor.stance)
                || actor.properties().z.is_some()
        };
        self.is_hurtable(id) && actor.can_fight() && is_meant() && is_level()
    }

    /// Whether a shot stops at `to`. One that stands on a wall shoots from it.
    pub(super) fn stops_shot(
        &self,
        from: Vec2,
        to: Vec2,
        z: Height,
        shooter: Option<ActorId>,
    ) -> bool {
        let is_wall = |point| {
            self.ground
                .cell(TilePos::under(point))
                .is_none_or(|cell| cell.is_wall(z))
        };
        let there = || {
            self.holders(TilePos::under(to))
                .filter(|&id| self.actors[id].present)
        };
        let is_perch = |id: ActorId| Some(id) == shooter || self.actors[id].role() == Role::Turret;
        let is_cover = |id: ActorId| {
            self.actors[id].role().stops_shots() && self.actors[id].blocks() && Some(id) != shooter
        };
        (is_wall(to) && !there().any(is_perch))
            || there().any(is_cover)
            || self
                .solver
                .as_ref()
                .is_some_and(|it| !is_wall(from) && it.is_walled(from, to))
    }

    /// Nothing that stops a shot lies between the two.
    pub fn has_line_to(&self, id: ActorId, other: ActorId) -> bool {
        let (from, to, z) = (
            self.centre(id),
            self.centre(other),
            self.actors[id].stance.z,
        );
        let count = (from.distance(to) / PROBE).ceil() as u32;
        let point = |step: u32| from.lerp(to, step as f32 / count as f32);
        let is_short_of_it = |&step: &u32| self.gap(point(step), other).length_squared() > 0.01;
        (1..count)
            .take_while(is_short_of_it)
            .all(|step| !self.stops_shot(point(step - 1), point(step), z, Some(id)))
    }

    /// Those whom one of a side would attack, each with the way to it.
    pub(super) fn foes_within(
        &self,
        side: Side,
        from: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = (ActorId, Vec2)> {
        let all = if side == Side::Friend {
            &self.index.foes
        } else {
            &self.index.friends
        };
        let ways = all.iter().map(move |&id| (id, self.centre(id) - from));
        ways.filter(move |it| {
            it.1.length_squared() <= radius * radius && self.actors[it.0].can_fight()
        })
    }

    pub fn nearest_foe(
        &self,
        id: ActorId,
        radius: f32,
        suits: impl Fn(ActorId, Vec2) -> bool,
    ) -> Option<ActorId> {
        let mut near: smallvec::SmallVec<[_; 8]> = self
            .foes_within(self.actors[id].side(), self.centre(id), radius)
            .collect();
        near.sort_by(|a, b| a.1.length_squared().total_cmp(&b.1.length_squared()));
        near.into_iter()
            .find(|&(other, way)| suits(other, way))
            .map(|it| it.0)
    }
}

impl World<'_> {
    /// Nothing hits it now.
    pub(in crate::world) fn is_spared(&self, id: ActorId) -> bool {
        let (actor, now) = (&self.scene.actors[id], self.scene.now);
        actor.is_safe(now)
            || (id == PLAYER
                && (actor.is_aloft()
                    || self.tasks.is_running()
                    || self.scene.is_waiting()
                    || now < self.player.spared_until))
    }

    /// Every attack and contact that lands comes through here.
    pub(in crate::world) fn strike(&mut self, id: ActorId, blow: Blow) {
        self.react(blow.by, Event::Hit, Some(id));
        if id != PLAYER {
            self.make(Noise::Hit);
        }
        let is_away = self.hurt(id, blow.damage.into(), Some(blow.by));
        let actor = &self.scene.actors[id];
        if !is_away
            && actor.locks == 0
            && (matches!(actor.role(), Role::Player | Role::Enemy | Role::Npc)
                || actor.properties().pushable
                || actor.gives_way())
        {
            self.knock(id, blow.way, blow.knockback);
        }
    }
}

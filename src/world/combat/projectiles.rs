//! Projectiles are entities like any other, with a body that this file moves on either kind of map.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::targets::{Blow, Intent, Mark, PROBE, Side};
use crate::base::{ActorId, Stance, TemplateId, TilePos};
use crate::content::Noise;
use crate::content::entities::{Layer, Role};
use crate::script::syntax::Event;
use crate::world::free::TICK;
use crate::world::roles::Model;
use crate::world::{Actor, Scene, World};

/// Tiles a second.
const FASTEST: f32 = 200.0;
/// A projectile that turns looks for a foe within so many tiles.
const HOMING_REACH: f32 = 12.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Shot,
    /// The rest are a weapon's.
    Thrown,
    Lying,
    Returning,
    Ridden,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Flight {
    pub(super) stage: Stage,
    pub(super) owner: Option<Mark>,
    intent: Intent,
    /// In tiles.
    pub(super) range_left: f32,
    bounces: i32,
    pub(super) struck: Vec<Mark>,
}

impl Actor<'_> {
    pub(super) fn flight(&self) -> Option<&Flight> {
        self.vitals().flight.as_deref()
    }

    pub(super) fn flight_mut(&mut self) -> &mut Flight {
        self.vitals_mut().flight.get_or_insert_default()
    }

    /// Its picture's top points the way, unless it spins or does not turn.
    pub(super) fn head(&mut self, velocity: Vec2) {
        let follows = self.combat().spin.0 == 0.0 && self.properties().turns_when_moving;
        let body = self.body_mut();
        body.velocity = velocity.clamp_length_max(FASTEST);
        if follows {
            body.turn = velocity.perp().normalize_or(body.turn);
        }
    }

    fn set_flying(&mut self, way: Vec2, flight: Flight) {
        let (speed, range_left) = (
            self.combat().projectile_speed.0 as f32,
            self.combat().projectile_range.real(),
        );
        *self.flight_mut() = Flight {
            range_left,
            ..flight
        };
        self.head(way * speed);
    }
}

impl Scene<'_> {
    pub(super) fn owner_of(&self, shot: ActorId) -> Option<ActorId> {
        self.marked(self.actors[shot].flight()?.owner?)
    }

    pub(super) fn is_deflectable(&self, shot: ActorId, by: Side) -> bool {
        let actor = &self.actors[shot];
        actor.combat().deflectable
            && actor
                .flight()
                .is_some_and(|it| it.stage == Stage::Shot && it.intent.side != by)
    }
}

impl World<'_> {
    /// `None` if the map holds all the spawned entities that it can.
    pub(super) fn launch_projectile(
        &mut self,
        by: ActorId,
        template: TemplateId,
        way: Vec2,
        intent: Intent,
    ) -> Option<ActorId> {
        let (from, owner) = (self.scene.centre(by), Some(self.scene.mark(by)));
        let at = Stance {
            pos: TilePos::under(from),
            ..self.scene.actors[by].stance
        };
        let id = self.bring_in(Model::Template(template), at, by, None)?;
        self.scene.shift(id, from);
        let actor = &mut self.scene.actors[id];
        let layers = actor.physics().mask().or(intent.layers);
        actor.set_flying(
            way,
            Flight {
                owner,
                intent: Intent { layers, ..intent },
                ..Flight::default()
            },
        );
        Some(id)
    }

    /// What a turret with no weapon fires. It hits only enemies.
    pub(crate) fn launch_bolt(&mut self, by: ActorId, from: Vec2, velocity: Vec2, range: f32) {
        let intent = Intent {
            side: Side::Friend,
            layers: Some(Layer::ENEMY.bit()),
        };
        if let Some(id) =
            self.launch_projectile(by, TemplateId(Role::Projectile as u32), Vec2::X, intent)
        {
            self.scene.shift(id, from);
            self.scene.actors[id].head(velocity);
            self.scene.actors[id].flight_mut().range_left = range;
        }
    }

    /// It goes back to whoever shot it, or else the way of the swing.
    pub(super) fn deflect(
        &mut self,
        by: ActorId,
        shot: ActorId,
        intent: Intent,
        (way, factor): (Vec2, f32),
    ) {
        let scene = &mut self.scene;
        let way = scene
            .owner_of(shot)
            .filter(|&it| scene.actors[it].present)
            .map_or(way, |it| scene.way_between(shot, it));
        let (owner, actor) = (Some(scene.mark(by)), &mut scene.actors[shot]);
        let speed = actor.velocity().length() * factor;
        actor.set_flying(
            way,
            Flight {
                owner,
                intent,
                ..Flight::default()
            },
        );
        actor.head(way * speed);
        self.make(Noise::Deflect);
        self.react(by, Event::Deflect, Some(shot));
        self.react(shot, Event::Deflect, Some(by));
    }

    pub(super) fn move_projectiles(&mut self) {
        for id in self.scene.index.projectiles.clone() {
            let actor = &mut self.scene.actors[id];
            // One that has ended on this tick may have given its place to a drop.
            if !actor.present || actor.role() != Role::Projectile || actor.locks > 0 {
                continue;
            }
            if actor.flight().is_none() {
                let layers = actor.physics().mask();
                actor.set_flying(
                    actor.facing.vector(),
                    Flight {
                        intent: Intent {
                            side: Side::Neither,
                            layers,
                        },
                        ..Flight::default()
                    },
                );
            }
            let (spin, stage) = (actor.combat().spin.0 as f32, actor.flight_mut().stage);
            if spin != 0.0 && stage != Stage::Lying {
                let body = actor.body_mut();
                body.turn = Vec2::from_angle(spin.to_radians() * TICK)
                    .rotate(body.turn)
                    .normalize_or(Vec2::X);
            }
            match stage {
                Stage::Shot | Stage::Thrown => self.fly_on(id),
                _ => self.follow_thrower(id, stage),
            }
        }
    }

    fn home_in(&mut self, id: ActorId) {
        let (scene, actor) = (&self.scene, &self.scene.actors[id]);
        let (most, velocity) = (
            (actor.combat().homing.0 as f32).to_radians() * TICK,
            actor.velocity(),
        );
        let side = actor
            .flight()
            .filter(|_| most > 0.0)
            .map(|it| it.intent.side);
        let foes = side
            .into_iter()
            .flat_map(|side| scene.foes_within(side, scene.centre(id), HOMING_REACH));
        let nearest = foes
            .map(|it| it.1)
            .min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        if let Some(turn) = nearest
            .map(|way| velocity.angle_to(way))
            .filter(|it| it.is_finite())
        {
            self.scene.actors[id].head(Vec2::from_angle(turn.clamp(-most, most)).rotate(velocity));
        }
    }

    /// In parts that are too short to skip a tile.
    fn fly_on(&mut self, id: ActorId) {
        self.home_in(id);
        let (length, owner) = (
            self.scene.actors[id].velocity().length() * TICK,
            self.scene.owner_of(id),
        );
        let parts = (length / PROBE).ceil().max(1.0);
        for _ in 0..parts as u32 {
            let (scene, actor) = (&self.scene, &self.scene.actors[id]);
            let (from, z, by) = (
                scene.centre(id),
                actor.stance.z,
                actor.velocity() * TICK / parts,
            );
            let is_stopped = |by: Vec2| {
                !actor.properties().ignores_obstacles && scene.stops_shot(from, from + by, z, owner)
            };
            let walls = (is_stopped(by) || !scene.ground.area.contains(TilePos::under(from + by)))
                .then(|| [Vec2::X, Vec2::Y].map(|axis| is_stopped(by * axis)));
            let is_spent = self.hit_with(id, from + by);
            let actor = &mut self.scene.actors[id];
            let (most_bounces, flight) = (actor.combat().bounces.0, actor.flight_mut());
            flight.range_left -= length.max(0.001) / parts;
            let has_range = flight.range_left > 0.0;
            match walls {
                _ if is_spent || !has_range => return self.end_flight(id),
                Some(_) if flight.bounces >= most_bounces => return self.end_flight(id),
                Some([across, along]) => {
                    flight.bounces += 1;
                    let flips = glam::BVec2::new(across || !along, along || !across);
                    actor.head(Vec2::select(flips, -actor.velocity(), actor.velocity()));
                    self.react(id, Event::Bounce, None);
                }
                None => {
                    self.scene.shift(id, from + by);
                    self.scene.actors[id].stance.z = z;
                }
            }
        }
    }

    /// Hits the first that it meets at a point. True if it can go through no more.
    pub(super) fn hit_with(&mut self, id: ActorId, at: Vec2) -> bool {
        let (scene, actor) = (&self.scene, &self.scene.actors[id]);
        let (Some(flight), owner, girth) = (actor.flight(), scene.owner_of(id), actor.girth())
        else {
            return false;
        };
        let is_hit = |&other: &ActorId| {
            scene.is_hurtable(other)
                && Some(other) != owner
                && scene.gap(at, other).length_squared() <= girth * girth
                && scene.is_target(flight.intent, other, actor.stance.z)
                && scene.layers_meet(id, other)
                && !flight.struck.contains(&scene.mark(other))
                && !self.is_spared(other)
        };
        let Some(other) = scene.around(at, girth).filter(is_hit).min() else {
            return false;
        };
        let (it, mark) = (actor.combat(), scene.mark(other));
        let way = actor.velocity().normalize_or(scene.way_between(id, other));
        let blow = Blow {
            by: owner.unwrap_or(id),
            damage: it.projectile_damage.0,
            way,
            knockback: it.projectile_knockback.0,
        };
        let is_spent = flight.struck.len() >= it.pierces.0 as usize;
        self.scene.actors[id].flight_mut().struck.push(mark);
        if owner.is_some() {
            self.react(id, Event::Hit, Some(other));
        }
        self.strike(other, blow);
        is_spent
    }

    fn end_flight(&mut self, id: ActorId) {
        match self.scene.actors[id].flight_mut().stage {
            Stage::Shot => self.destroy(id),
            _ => self.land_weapon(id),
        }
    }

    pub(super) fn destroy(&mut self, id: ActorId) {
        self.react(id, Event::Destroy, self.scene.owner_of(id));
        self.set_shown(id, false);
        self.scene.actors[id].vitals_mut().flight = None;
    }
}

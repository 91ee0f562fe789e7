//! Turrets and what they fire.

use serde::{Deserialize, Serialize};

use crate::base::{ActorId, Direction, Height, Stance, Ticks, TilePos};
use crate::content::entities::Role;
use crate::world::{Actor, World};

/// In parts of a tile, a tick. It is under half a tile, so a shot skips none.
const SPEED: i64 = 80;
/// How often a turret with nothing to shoot looks again.
const GLANCE: Ticks = Ticks(4);

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Shot {
    /// In [`Shot::A_TILE`]ths of a tile.
    pub at: (i32, i32),
    velocity: (i16, i16),
    z: Height,
    damage: u16,
    /// In ticks.
    life: u16,
}

impl Shot {
    pub const A_TILE: i32 = 256;

    fn point(&self) -> glam::Vec2 {
        glam::Vec2::new(self.at.0 as f32, self.at.1 as f32) / Self::A_TILE as f32
    }

    fn tile(&self) -> TilePos {
        TilePos::new(
            self.at.0.div_euclid(Self::A_TILE),
            self.at.1.div_euclid(Self::A_TILE),
        )
    }
}

/// Of the tiles that it is on, or is stepping to.
fn centre(actor: &Actor) -> (i64, i64) {
    let area = actor.area_at(actor.destination().pos);
    let middle = |min: i32, max: i32| i64::from(min + max + 1) * i64::from(Shot::A_TILE) / 2;
    (
        middle(area.min.x, area.max.x),
        middle(area.min.y, area.max.y),
    )
}

impl World<'_> {
    pub(super) fn run_turret(&mut self, id: ActorId) {
        let (now, scene) = (self.scene.now, &mut self.scene);
        let (turret, from) = (&scene.actors[id], centre(&scene.actors[id]));
        let (range, rate) = (
            (turret.properties().range.0 * f64::from(Shot::A_TILE)) as i64,
            turret.properties().fire_rate.0,
        );
        let ways = scene
            .index
            .enemies
            .iter()
            .map(|&enemy| centre(&scene.actors[enemy]))
            .map(|to| (to.0 - from.0, to.1 - from.1));
        let nearest = ways
            .map(|(x, y)| (x * x + y * y, x, y))
            .min()
            .filter(|it| it.0 <= range * range);
        let (z, turret) = (turret.stance.z, &mut scene.actors[id]);
        let Some((squared, x, y)) = nearest else {
            return turret.vitals_mut().ready_at = Some(now + GLANCE);
        };
        let along = |part: i64| (part * SPEED / squared.isqrt().max(1)) as i16;
        scene.shots.push(Shot {
            at: (from.0 as i32, from.1 as i32),
            velocity: (along(x), along(y)),
            z,
            damage: 1,
            life: (range / SPEED + 4) as u16,
        });
        turret.turn(Direction::nearest(x as i32, y as i32).unwrap_or(turret.facing));
        let vitals = turret.vitals_mut();
        (vitals.fired_at, vitals.ready_at) =
            (Some(now), Some(now + Ticks::from_seconds(1.0 / rate)));
    }

    pub(super) fn move_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.scene.shots);
        shots.retain_mut(|shot| {
            let before = shot.point();
            shot.at = (
                shot.at.0.saturating_add(shot.velocity.0.into()),
                shot.at.1.saturating_add(shot.velocity.1.into()),
            );
            shot.life = shot.life.saturating_sub(1);
            let (scene, at) = (
                &self.scene,
                Stance {
                    pos: shot.tile(),
                    z: shot.z,
                },
            );
            let is_leaving_wall = || {
                scene
                    .ground
                    .cell(TilePos::new(before.x as i32, before.y as i32))
                    .is_some_and(|cell| cell.is_wall(at.z))
            };
            if scene
                .solver
                .as_ref()
                .is_some_and(|it| it.is_walled(before, shot.point()) && !is_leaving_wall())
            {
                return false;
            }
            let there = || scene.holders(at.pos).filter(|&id| scene.actors[id].present);
            if let Some(enemy) = there()
                .filter(|&id| scene.actors[id].role() == Role::Enemy)
                .min()
            {
                self.hurt(enemy, shot.damage.into());
                return false;
            }
            // A turret may stand on a wall, and shoots from it.
            let is_open = scene
                .ground
                .cell(at.pos)
                .is_some_and(|cell| !cell.is_wall(at.z))
                || there().any(|id| scene.actors[id].role() == Role::Turret);
            shot.life > 0
                && is_open
                && !there()
                    .any(|id| scene.actors[id].role().stops_shots() && scene.actors[id].blocks())
        });
        self.scene.shots = shots;
    }
}

//! The verbs that work the sticks: `aim` and `drive`.

use glam::Vec2;

use super::play::{Driver, Played};
use crate::base::{Problem, Ticks, TilePos};
use crate::script::Value;
use crate::world::{Input, PLAYER};

/// With no headway for so long, a vehicle backs off for half as long.
const PATIENCE: u32 = 60;
const MOST_RETREATS: u32 = 6;

impl Driver<'_> {
    /// With no arguments, the nearest enemy: one in plain view if there is any.
    fn point(&self, args: &[Value]) -> Result<Option<Vec2>, Problem> {
        let (world, scene) = (&self.session.world, &self.session.world.scene);
        Ok(match *args {
            [Value::Int(x), Value::Int(y)] => Some(TilePos::clamped(x, y).centre()),
            [Value::Who(who)] => Some(scene.centre(world.actor(who)?)),
            _ => (scene.nearest_foe(PLAYER, f32::INFINITY, |foe, _| {
                scene.has_line_to(PLAYER, foe)
            }))
            .or_else(|| scene.nearest_foe(PLAYER, f32::INFINITY, |_, _| true))
            .map(|foe| scene.centre(foe)),
        })
    }

    pub fn aim(&mut self, args: &[Value]) -> Played {
        // A stick that is tilted in a `hitstop` would go unseen.
        while self.session.world.stage.frozen > Ticks(0)
            && self.session.world.story.ending.is_none()
        {
            self.idle()?;
        }
        let way = self.point(args)?.map_or(Vec2::ZERO, |it| {
            it - self.session.world.scene.centre(PLAYER)
        });
        self.tick(&Input {
            aim: Input::toward(way).axis,
            ..Input::default()
        })
        .map(drop)
    }

    pub fn drive(&mut self, args: &[Value]) -> Played {
        let (map, mut stuck, mut retreats) = (self.session.world.scene.id, 0, 0);
        let mut is_on_it = false;
        loop {
            let (world, scene) = (&self.session.world, &self.session.world.scene);
            let is_waiting = scene.is_waiting();
            if world.holds_player() || scene.id != map || scene.is_played_out() || is_on_it {
                return Ok(());
            }
            let Some(vehicle) = scene.player().vehicle().map(|it| &scene.actors[it]) else {
                if !is_waiting {
                    return Err(Problem::new("the player is on no vehicle")
                        .help("`talk` to one to board it")
                        .into());
                }
                self.tick(&Input::toward(scene.player().facing.vector()))?;
                continue;
            };
            let way = self.point(args)?.unwrap_or_default() - scene.centre(PLAYER);
            let (turn, speed) = (
                vehicle.body().forward().angle_to(way),
                vehicle.velocity().length(),
            );
            stuck = if speed < 0.5 || stuck > PATIENCE {
                (stuck + 1) % (PATIENCE * 3 / 2)
            } else {
                0
            };
            retreats += u32::from(stuck == PATIENCE);
            if retreats > MOST_RETREATS {
                return Err(Problem::new(format!(
                    "the vehicle is stuck at {}",
                    vehicle.stance.pos
                ))
                .help("`drive` steers straight: give it a tile at each bend")
                .into());
            }
            // It turns most tightly when it is slow.
            let pedal = if turn.abs() > 0.5 && speed > 4.0 {
                1.0
            } else {
                -1.0
            };
            let stick = Vec2::new((turn * 3.0).clamp(-1.0, 1.0), pedal)
                * if stuck > PATIENCE { -1.0 } else { 1.0 };
            self.tick(&Input::toward(stick))?;
            let (world, scene) = (&self.session.world, &self.session.world.scene);
            is_on_it = match *args {
                [Value::Who(who)] => world.actor(who).is_ok_and(|id| {
                    scene.actors[id].area().contains(scene.player().stance.pos)
                        || scene.are_touching(id, scene.player().vehicle().unwrap_or(PLAYER))
                }),
                _ => way.length() < 1.0,
            };
        }
    }
}

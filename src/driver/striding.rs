//! One step of `step` or `go` on a free map: the stick is tilted until the player is in the middle of
//! the next tile.

use super::play::{Driver, Felt, Played};
use crate::base::{Direction, Problem, TICKS_PER_SECOND};
use crate::world::Input;

/// With no headway for so many ticks, the step is a bump.
const PATIENCE: u32 = 40;

impl Driver<'_> {
    /// It has `pushed` once the step is over, however that came about.
    pub fn stride(&mut self, way: Direction) -> Played<Felt> {
        let scene = &self.session.world.scene;
        if scene.player().vehicle().is_some() {
            return Err(Problem::new("the player is on a vehicle")
                .help("drive it with `hold` or `input`, and leave it with `press a`")
                .into());
        }
        let (from, ahead) = (scene.player().stance, way.vector());
        let (aim, mut nearest, mut stuck) = (from.pos.next(way).centre(), f32::MAX, 0);
        loop {
            let (scene, player) = (&self.session.world.scene, self.session.world.scene.player());
            let (left, speed) = (
                aim - player.centre(scene.now),
                player.velocity().dot(ahead).max(0.0),
            );
            let braking = speed * speed / (2.0 * player.physics().acceleration.real()) + 0.01;
            let along = left.dot(ahead);
            (nearest, stuck) = if along < nearest - 1e-4 {
                (along, 0)
            } else {
                (nearest, stuck + 1)
            };
            let is_there = player.stance.pos != from.pos
                && along <= braking + speed / TICKS_PER_SECOND as f32 / 4.0;
            if is_there || stuck > PATIENCE {
                return Ok(Felt {
                    pushed: true,
                    warped: false,
                });
            }
            // Too little of a lean to count as a turn.
            let lean = (left.reject_from_normalized(ahead) * 2.0).clamp_length_max(0.7);
            let felt = self.tick(&Input {
                axis: Input::toward(ahead + lean).axis,
                ..Input::hold(way.into())
            })?;
            let world = &self.session.world;
            let is_shoving = world.scene.is_shoving(way);
            if (felt.pushed && !is_shoving) || felt.warped || !world.has_control() {
                return Ok(Felt {
                    pushed: true,
                    ..felt
                });
            }
        }
    }

    /// One tick on a grid map.
    pub fn push_on(&mut self, way: Direction) -> Played<Felt> {
        let world = &self.session.world;
        match world.scene.moves_freely() {
            true if world.has_control() => self.stride(way),
            true => self.idle(),
            false => self.tick(&Input::hold(way.into())),
        }
    }
}

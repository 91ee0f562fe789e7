//! Draws the bursts of `particle`.

use glam::{IVec2, Vec2};

use super::canvas::{Paint, round};
use crate::content::art::{Color, Picture};
use crate::content::geometry::{Point, Rect};
use crate::world::World;
use crate::world::effects::{Burst, Particles};

/// No two particles that are this far apart in angle ever line up.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// `origin` is the camera's.
pub fn draw(canvas: &mut Picture, world: &World, origin: Point) {
    let (scene, dot) = (
        &world.scene,
        (world.scene.map.layout.tile_size.width / 16).max(1),
    );
    for burst in world
        .stage
        .effects
        .bursts
        .iter()
        .filter(|it| scene.now - it.began < Burst::LIFE)
    {
        let age = (scene.now - burst.began).0 as f32 / Burst::LIFE.0 as f32;
        // How far they fly and how far they sink, in tiles, and their size in dots.
        let (colors, reach, sinks, size) = match burst.kind {
            Particles::Sparks => ([0xfff8c0, 0xf08838], 1.4, 0.0, 2),
            Particles::Dust => ([0xd8c8a0, 0xa89070], 0.8, 0.1, 2),
            Particles::Smoke => ([0xe0e0e8, 0x9090a0], 0.6, -0.8, 4),
            Particles::Stars => ([0xffffff, 0xf8d040], 1.2, -0.2, 3),
            Particles::Splash => ([0xd8f8ff, 0x48a0e8], 0.9, 0.7, 2),
            Particles::Sprite(_) => ([0xffffff; 2], 1.3, 0.3, 0),
        };
        let opacity = (255.0 * (2.0 - 2.0 * age).min(1.0)) as u8;
        for index in 0..burst.count {
            let turn = f32::from(index) + (burst.began.0 % 16) as f32;
            let out = reach * age * (2.0 - age) * (0.4 + 0.6 * (turn * 0.755).fract());
            let at = scene.in_pixels(
                IVec2::from(burst.at).as_vec2() / Burst::A_TILE
                    + Vec2::from_angle(turn * GOLDEN_ANGLE) * out
                    + Vec2::Y * sinks * age * age,
            );
            let (x, y, color) = (
                round(at.x - origin.x),
                round(at.y - origin.y),
                Color::rgb(colors[usize::from(index % 2)]).faded(opacity),
            );
            match &burst.kind {
                Particles::Sprite(name) if let Some(sprite) = world.game.sprites.named(name) => {
                    let frame = sprite
                        .pose(Default::default(), false)
                        .at((scene.now - burst.began).millis());
                    canvas.blit(
                        frame,
                        x - sprite.size.width / 2,
                        y - sprite.size.height / 2,
                        Paint {
                            tint: color,
                            ..Paint::PLAIN
                        },
                    )
                }
                Particles::Stars => {
                    canvas.fill(Rect::new(x - dot, y, size * dot, dot), color);
                    canvas.fill(Rect::new(x, y - dot, dot, size * dot), color);
                }
                _ => canvas.fill(
                    Rect::new(
                        x - size * dot / 2,
                        y - size * dot / 2,
                        size * dot,
                        size * dot,
                    ),
                    color,
                ),
            }
        }
    }
}

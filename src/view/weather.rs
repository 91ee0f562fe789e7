//! Rain, snow and fog. Each particle's place follows from the clock, so there is no state.

use super::canvas::round;
use crate::content::art::{Color, Picture};
use crate::content::geometry::{Point, Rect};
use crate::world::World;
use crate::world::effects::Weather;

/// The same on every system, so that a snapshot is too.
fn noise(seed: u64) -> i64 {
    let mixed = (seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as i64
}

/// Goes from 0 up to `height` and back.
fn zigzag(time: i64, height: i64) -> i64 {
    (time.rem_euclid(2 * height) - height).abs()
}

pub fn draw(canvas: &mut Picture, world: &World, origin: Point) {
    let (effects, size) = (&world.stage.effects, canvas.size);
    let (now, strength) = (
        (world.scene.now.0 % (1 << 32)) as i64,
        effects.weather_strength.min(9),
    );
    let scale = (size.height / 180).max(1);
    let count = u64::from(strength) * (size.width / scale * size.height / scale) as u64 / 2000;
    let place = |index: u64, (x, y): (i64, i64)| {
        let along = |seed, moved: i64, camera: f64, side: i32| {
            (noise(seed) + moved * i64::from(scale) - i64::from(round(camera)))
                .rem_euclid(side.into()) as i32
        };
        (
            along(2 * index, x, origin.x, size.width),
            along(2 * index + 1, y, origin.y, size.height),
        )
    };
    match effects.weather {
        Weather::Clear => {}
        Weather::Rain | Weather::Storm => {
            let is_storm = effects.weather == Weather::Storm;
            canvas.fill(
                Rect::of(size),
                Color::rgb(0x101c38).faded(strength * if is_storm { 16 } else { 11 }),
            );
            for index in 0..count * (2 + u64::from(is_storm)) / 2 {
                let fallen = now * (4 + index as i64 % 2);
                let steep = if is_storm { 2 } else { 4 };
                let (x, y) = place(index, (-fallen / i64::from(steep), fallen));
                for dot in 0..7 {
                    canvas.fill(
                        Rect::new(x - dot / steep * scale, y + dot * scale, scale, scale),
                        Color::rgb(0xc8dcff).faded(70 + 18 * dot as u8),
                    );
                }
            }
        }
        Weather::Snow => (0..count).for_each(|index| {
            let near = 1 + i32::from(index % 2 == 0);
            let (x, y) = place(
                index,
                (
                    zigzag(now / 8 + noise(index), 6),
                    now * i64::from(near + 1) / 5,
                ),
            );
            // The shadow sets a flake off from pale ground.
            for (drop, colour) in [(scale, Color::rgb(0x506890).faded(110)), (0, Color::WHITE)] {
                canvas.fill(Rect::new(x, y + drop, near * scale, near * scale), colour);
            }
        }),
        Weather::Fog => {
            let cell = 4 * scale;
            for (y, x) in (0..size.height)
                .step_by(cell as usize)
                .flat_map(|y| (0..size.width).step_by(cell as usize).map(move |x| (y, x)))
            {
                let (across, down) = (
                    i64::from((x + round(origin.x)) / scale),
                    i64::from((y + round(origin.y)) / scale),
                );
                let bank = zigzag(down * 2 + zigzag(across + now / 4, 70) / 2, 60)
                    + zigzag(across - now / 6 + down, 110) / 3;
                canvas.fill(
                    Rect::new(x, y, cell, cell),
                    Color::rgb(0xdce2ea).faded(strength * (12 + bank as u8 / 8)),
                );
            }
        }
    }
}

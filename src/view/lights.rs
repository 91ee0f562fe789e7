//! Darkness and point lights. Light comes in a few steps, dithered between, as pixel art has it.

use super::canvas::round;
use super::layers::Lens;
use crate::content::art::{Color, Picture};
use crate::content::geometry::Point;
use crate::world::World;

/// Light is worked out for squares of this many pixels a side.
const CELL: i32 = 2;
const STEPS: f32 = 6.0;
/// Neighbouring squares round at different points, which makes a chequered rim between two steps.
const DITHER: [f32; 2] = [0.35, 0.65];

/// A light's reach on the grid of squares.
struct Lamp {
    x: f32,
    y: f32,
    radius: f32,
    power: [f32; 3],
}

/// `shift` is where this world's map lies on the player's.
fn add_lamps(lamps: &mut Vec<Lamp>, world: &World, shift: Point, first: (i32, i32)) {
    let (scene, tile) = (&world.scene, world.scene.map.layout.tile_size);
    let lamp = |actor: &crate::world::Actor| {
        let (tint, radius, strength) = actor.properties().light(actor.role())?;
        let (corner, area, [red, green, blue, alpha]) = (
            scene.corner_of(actor) + shift,
            actor.area(),
            tint.straight(),
        );
        let square = |at: f64, side: i32, first: i32| {
            ((round(at) + side / 2).div_euclid(CELL) - first) as f32
        };
        Some(Lamp {
            x: square(corner.x, area.width() * tile.width, first.0),
            y: square(corner.y, area.height() * tile.height, first.1),
            radius: radius as f32 * tile.width as f32 / CELL as f32,
            power: [red, green, blue]
                .map(|part| f32::from(part) * f32::from(alpha) / (255.0 * 255.0) * strength as f32),
        })
    };
    lamps.extend(
        scene
            .index
            .lights
            .iter()
            .filter_map(|&id| lamp(&scene.actors[id])),
    );
}

/// `origin` is the camera's, and `maps` are all those on the screen. The squares lie still on the map.
pub fn draw(canvas: &mut Picture, world: &World, origin: Point, maps: &[(&World, Lens)]) {
    let ambient = world.scene.map.atmosphere.ambient;
    if ambient == Color::WHITE {
        return;
    }
    let (left, top, size) = (round(origin.x), round(origin.y), canvas.size);
    let (first, columns) = (
        (left.div_euclid(CELL), top.div_euclid(CELL)),
        (size.width / CELL + 2) as usize,
    );
    let mut lamps = Vec::new();
    for (shown, lens) in maps {
        let shift = Point::new(origin.x - lens.origin.x, origin.y - lens.origin.y);
        add_lamps(&mut lamps, shown, shift, first);
    }
    lamps.retain(|it| it.x + it.radius > 0.0 && it.x - it.radius < columns as f32);
    let (mut light, mut tints) = (
        [(); 3].map(|()| vec![0.0_f32; columns]),
        vec![Color::WHITE; columns * CELL as usize],
    );
    for y in 0..size.height {
        let row = (top + y).div_euclid(CELL);
        if y == 0 || (top + y).rem_euclid(CELL) == 0 {
            light.iter_mut().for_each(|channel| channel.fill(0.0));
            lamps
                .iter()
                .for_each(|lamp| shine(lamp, (row - first.1) as f32, &mut light));
            for (column, square) in tints
                .as_chunks_mut::<{ CELL as usize }>()
                .0
                .iter_mut()
                .enumerate()
            {
                let rounding = DITHER[((column as i32 + first.0 + row) & 1) as usize];
                *square = [lit(
                    ambient,
                    [light[0][column], light[1][column], light[2][column]],
                    rounding,
                ); CELL as usize];
            }
        }
        let tints = &tints[left.rem_euclid(CELL) as usize..];
        canvas
            .row_mut(y)
            .iter_mut()
            .zip(tints)
            .for_each(|(pixel, &tint)| *pixel = pixel.tinted(tint));
    }
}

#[inline]
fn shine(lamp: &Lamp, row: f32, [red, green, blue]: &mut [Vec<f32>; 3]) {
    let (squared, down) = (lamp.radius * lamp.radius, (row - lamp.y).powi(2));
    if down >= squared {
        return;
    }
    let (half, scale) = ((squared - down).sqrt(), squared.recip());
    let span = ((lamp.x - half).max(0.0) as usize).min(red.len())
        ..((lamp.x + half + 1.0).max(0.0) as usize).min(red.len());
    let channels = red[span.clone()]
        .iter_mut()
        .zip(&mut green[span.clone()])
        .zip(&mut blue[span.clone()]);
    for (column, ((red, green), blue)) in (span.start as i32..span.end as i32).zip(channels) {
        let near = (1.0 - ((column as f32 - lamp.x).powi(2) + down) * scale)
            .max(0.0)
            .powi(2);
        (*red, *green, *blue) = (
            *red + near * lamp.power[0],
            *green + near * lamp.power[1],
            *blue + near * lamp.power[2],
        );
    }
}

/// The brightness is stepped and the hue is kept, so that no rings of false colour appear.
#[inline]
fn lit(ambient: Color, light: [f32; 3], rounding: f32) -> Color {
    let brightest = light[0].max(light[1]).max(light[2]);
    let stepped =
        (brightest * STEPS + rounding) as i32 as f32 * (255.0 / STEPS) / brightest.max(0.001);
    let base = ambient.0.to_le_bytes();
    let part = |at: usize| {
        (i32::from(base[at]) + (light[at] * stepped + 0.25).min(255.0) as i32).min(255) as u8
    };
    Color(u32::from_le_bytes([part(0), part(1), part(2), 255]))
}

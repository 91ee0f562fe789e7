//! Draws a whole map as Tiled shows it, with no rule of the game applied.

use rayon::prelude::*;

use super::layers::Lens;
use crate::base::{Fault, Faults, TilePos};
use crate::content::Source;
use crate::content::art::{Color, Picture};
use crate::content::geometry::{Point, Size};
use crate::content::tiled::{Content, Layout};

/// Rows are drawn side by side in bands of this height.
const BAND: i32 = 256;

impl Picture {
    /// A whole map as Tiled shows it, without shape objects or the background colour.
    pub fn of_map(source: &dyn Source, path: &str) -> (Option<Self>, Faults) {
        let (layout, mut faults) = Layout::load(source, path);
        let picture = layout.and_then(|layout| {
            draw_whole(&layout)
                .map_err(|fault| faults.list.push(fault))
                .ok()
        });
        (picture, faults)
    }
}

/// The picture grows to take in the layers' offsets.
fn draw_whole(layout: &Layout) -> Result<Picture, Fault> {
    let offsets = || layout.layers.iter().map(|layer| layer.look.offset);
    let margin = |side: fn(Point) -> f64| offsets().map(side).fold(0.0, f64::max).ceil();
    let (tile, area) = (layout.tile_size, layout.area);
    let first = tile.corner(area.min) + Point::new(-margin(|it| -it.x), -margin(|it| -it.y));
    let last = tile.corner(TilePos::new(area.max.x + 1, area.max.y + 1))
        + Point::new(margin(|it| it.x), margin(|it| it.y));
    let size = Picture::check_size((last.x - first.x) as i64, (last.y - first.y) as i64)
        .map_err(|it| it.at(layout.span))?;
    let mut picture = Picture::filled(size, Color::CLEAR);
    picture
        .pixels
        .par_chunks_mut((size.width * BAND) as usize)
        .enumerate()
        .for_each(|(index, rows)| {
            let mut band = Picture::filled(
                Size::new(size.width, rows.len() as i32 / size.width),
                Color::CLEAR,
            );
            let origin = first + Point::new(0, index as i32 * BAND);
            draw_layers(
                &mut band,
                &Lens {
                    layout,
                    origin,
                    canvas: Size::new(size.width, BAND),
                    millis: 0,
                    parallax: false,
                },
            );
            rows.copy_from_slice(&band.pixels);
        });
    Ok(picture)
}

fn draw_layers(canvas: &mut Picture, lens: &Lens) {
    for layer in lens.layout.layers.iter().filter(|layer| layer.look.visible) {
        lens.layer(canvas, layer);
        if let Content::Objects { objects, .. } = &layer.content {
            let stamps = objects
                .iter()
                .filter(|object| object.visible)
                .filter_map(|object| object.stamp.as_ref());
            stamps.for_each(|stamp| {
                lens.stamp(canvas, stamp, lens.shift(&layer.look), layer.look.paint())
            });
        }
    }
}

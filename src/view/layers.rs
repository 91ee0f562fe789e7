//! Draws a map's layers as Tiled shows them.

use tiled::RenderOrder;

use super::canvas::{Paint, round};
use crate::base::{Area, TilePos};
use crate::content::art::{Cutout, Picture};
use crate::content::geometry::{Point, Size};
use crate::content::tiled::{Content, Layer, Layout, Look, Stamp, TileGrid};

/// One map, seen from one place at one time.
#[derive(Clone, Copy)]
pub struct Lens<'a> {
    pub layout: &'a Layout,
    /// The map's pixel at the canvas's top left corner.
    pub origin: Point,
    pub canvas: Size,
    /// For animated tiles.
    pub millis: u64,
    pub parallax: bool,
}

impl Look {
    pub fn paint(&self) -> Paint {
        Paint {
            tint: self.tint,
            blend: self.blend,
        }
    }
}

impl Lens<'_> {
    /// From a layer's pixels to the canvas's.
    pub fn shift(&self, look: &Look) -> Point {
        let axis = |origin: f64, side: i32, offset: f64, factor: f64, anchor: f64| {
            let lag = if self.parallax {
                (1.0 - factor) * (origin + f64::from(side) / 2.0 - anchor)
            } else {
                0.0
            };
            round(offset + lag - origin)
        };
        let anchor = self.layout.parallax_origin;
        Point::new(
            axis(
                self.origin.x,
                self.canvas.width,
                look.offset.x,
                look.parallax.x,
                anchor.x,
            ),
            axis(
                self.origin.y,
                self.canvas.height,
                look.offset.y,
                look.parallax.y,
                anchor.y,
            ),
        )
    }

    /// The cells of a layer that fall on the canvas.
    pub fn tiles_in_view(&self, look: &Look) -> Area {
        let shift = self.shift(look);
        let corner = Point::new(-shift.x, -shift.y);
        self.layout.tile_size.tiles_under((
            corner,
            corner + Point::new(self.canvas.width - 1, self.canvas.height - 1),
        ))
    }

    /// Whether any of the map, or of what stands at its edge, falls on the canvas.
    pub fn shows_map(&self) -> bool {
        self.tiles_in_view(&Look::PLAIN)
            .grown(4, 4)
            .intersection(self.layout.area)
            .count()
            > 0
    }

    /// A layer of tiles or an image. Objects are drawn one by one, with [`Self::stamp`].
    pub fn layer(&self, canvas: &mut Picture, layer: &Layer) {
        match &layer.content {
            Content::Tiles(grid) => {
                let area = self
                    .tiles_in_view(&layer.look)
                    .grown(grid.overhang, grid.overhang);
                self.tiles(canvas, grid, &layer.look, area);
            }
            Content::Image {
                cutout: Some(cutout),
                repeat_x,
                repeat_y,
            } => {
                self.image(canvas, cutout, &layer.look, (*repeat_x, *repeat_y));
            }
            Content::Image { cutout: None, .. } | Content::Objects { .. } => {}
        }
    }

    pub fn tiles(&self, canvas: &mut Picture, grid: &TileGrid, look: &Look, area: Area) {
        let (Area { min, max }, shift, paint) =
            (area.intersection(grid.area), self.shift(look), look.paint());
        let order = self.layout.render_order;
        let upwards = matches!(order, RenderOrder::RightUp | RenderOrder::LeftUp);
        let leftwards = matches!(order, RenderOrder::LeftDown | RenderOrder::LeftUp);
        for row in min.y..=max.y {
            let y = if upwards { min.y + max.y - row } else { row };
            for column in min.x..=max.x {
                let pos = TilePos::new(
                    if leftwards {
                        min.x + max.x - column
                    } else {
                        column
                    },
                    y,
                );
                let Some(tile) = grid.get(pos).map(|index| &self.layout.tiles[index]) else {
                    continue;
                };
                let transform = tile
                    .in_cell
                    .shifted(self.layout.tile_size.corner(pos) + shift);
                let (cutout, transform) = tile.frame(self.millis, transform);
                canvas.draw(cutout, transform, paint);
            }
        }
    }

    fn image(&self, canvas: &mut Picture, cutout: &Cutout, look: &Look, repeats: (bool, bool)) {
        let copies = |start: f64, length: i32, side: i32, repeats: bool| {
            let (start, length) = (round(start), length.max(1));
            let places = if repeats {
                start.rem_euclid(length) - length..side
            } else {
                start..start + 1
            };
            places.step_by(length as usize)
        };
        let shift = self.shift(look);
        for y in copies(shift.y, cutout.rect.height, self.canvas.height, repeats.1) {
            for x in copies(shift.x, cutout.rect.width, self.canvas.width, repeats.0) {
                canvas.blit(cutout, x, y, look.paint());
            }
        }
    }

    pub fn stamp(&self, canvas: &mut Picture, stamp: &Stamp, shift: Point, paint: Paint) {
        let (cutout, transform) =
            self.layout.tiles[stamp.tile].frame(self.millis, stamp.transform.shifted(shift));
        let paint = Paint {
            tint: paint.tint.faded(stamp.opacity),
            ..paint
        };
        canvas.draw(cutout, transform, paint);
    }
}

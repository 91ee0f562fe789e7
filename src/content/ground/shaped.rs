//! On a free map, the shapes of tiles and objects are walls just as they are drawn.

use std::sync::Arc;

use super::cell::TileRules;
use super::grid::Ground;
use super::strata::Strata;
use crate::base::{Direction, TilePos};
use crate::content::bodies::{Walls, in_tiles};
use crate::content::geometry::{Outline, Point, Shape};
use crate::content::tiled::Layout;

static FENCES: [TileRules; 2] = [
    TileRules::fence(Direction::Right),
    TileRules::fence(Direction::Down),
];

impl Strata {
    pub(super) fn shaped_tiles<'a>(
        &'a self,
        layout: &'a Layout,
        layer: usize,
    ) -> impl Iterator<Item = (TilePos, usize)> {
        let grid = layout.layers[layer]
            .grid()
            .filter(|_| !self.layers[layer].collision);
        grid.into_iter()
            .flat_map(|grid| grid.within(layout.area))
            .filter(|&(_, tile)| self.shaped[tile])
    }

    /// In tiles. A plank or a bridge cancels the shapes of the tile under it.
    fn shapes(&self, layout: &Layout, truth: &[bool]) -> Vec<Shape> {
        let counted: Vec<_> = (0..self.layers.len())
            .filter(|&it| self.layers[it].counts(truth))
            .collect();
        let cancels = |layer: usize, pos| {
            let rules = layout.layers[layer]
                .grid()
                .and_then(|grid| self.tiles[grid.get(pos)?]);
            rules.is_some_and(|it| it.solid == Some(false) || it.bridge == Some(true))
        };
        let mut shapes = Vec::new();
        for (at, &layer) in counted.iter().enumerate() {
            for (pos, tile) in self
                .shaped_tiles(layout, layer)
                .filter(|it| !counted[at + 1..].iter().any(|&above| cancels(above, it.0)))
            {
                let placed = layout.tiles[tile]
                    .in_cell
                    .shifted(layout.tile_size.corner(pos));
                shapes.extend(layout.tiles[tile].shapes.iter().map(|it| it.then(placed)));
            }
            let objects = self.obstacles[layer]
                .iter()
                .filter(|_| layout.layers[layer].grid().is_none());
            shapes.extend(objects.map(|it| it.shape.clone()));
        }
        shapes
            .iter()
            .map(|it| in_tiles(it, layout.tile_size))
            .collect()
    }

    /// Those who go by the grid do not step through a shape that lies between two tiles' centres.
    pub(super) fn fence_off(&self, ground: &mut Ground, layout: &Layout, truth: &[bool]) {
        let (area, mut fences) = (ground.area, Vec::new());
        for shape in self.shapes(layout, truth) {
            let corners = shape.corners();
            let closing = corners
                .first()
                .filter(|_| !matches!(shape.outline, Outline::Polyline(_)));
            for (&a, &b) in corners.iter().zip(corners.iter().skip(1).chain(closing)) {
                let swapped = |it: Point| Point::new(it.y, it.x);
                fences.extend(
                    crossings(a, b, area.min.y, area.max.y)
                        .map(|(x, y)| (TilePos::new(x, y), &FENCES[0])),
                );
                fences.extend(
                    crossings(swapped(a), swapped(b), area.min.x, area.max.x)
                        .map(|(y, x)| (TilePos::new(x, y), &FENCES[1])),
                );
            }
        }
        let is_open = |pos| {
            ground
                .cell(pos)
                .is_some_and(|it| !it.is_wall(it.top().height))
        };
        fences.retain(|&(pos, fence)| {
            is_open(pos)
                && is_open(pos.next(if *fence == FENCES[0] {
                    Direction::Right
                } else {
                    Direction::Down
                }))
        });
        ground.lay(fences.into_iter());
    }

    /// Of `ground`, which has been painted with this truth.
    pub fn walls<'a>(&self, ground: &'a Ground, layout: &Layout, truth: &[bool]) -> &'a Arc<Walls> {
        ground.walls.get_or_init(|| {
            let unshaped = |(rules, &is_shaped): (&Option<TileRules>, &bool)| {
                rules.map(|mut it| {
                    it.solid.take_if(|_| is_shaped);
                    it
                })
            };
            let (tiles, mut bare): (Vec<_>, _) = (
                self.tiles.iter().zip(&self.shaped).map(unshaped).collect(),
                Ground::bare(layout.area),
            );
            for (layer, rules) in layout
                .layers
                .iter()
                .zip(&self.layers)
                .filter(|it| it.1.counts(truth))
            {
                let all = layer
                    .grid()
                    .into_iter()
                    .flat_map(|grid| grid.within(layout.area));
                bare.lay(all.filter_map(|(pos, tile)| {
                    Some((
                        pos,
                        if rules.collision {
                            &TileRules::BARRING
                        } else {
                            tiles[tile].as_ref()?
                        },
                    ))
                }));
            }
            Arc::new(Walls::new(bare, &self.shapes(layout, truth)))
        })
    }
}

/// For each row whose middle a line crosses: the tile whose centre is next to the left.
fn crossings(
    a: Point,
    b: Point,
    first_row: i32,
    last_row: i32,
) -> impl Iterator<Item = (i32, i32)> {
    let (top, bottom) = (a.y.min(b.y), a.y.max(b.y));
    let rows =
        ((top - 0.5).ceil() as i32).max(first_row)..=((bottom - 0.5).floor() as i32).min(last_row);
    rows.filter(move |_| top < bottom).map(move |row| {
        let x = a.x + (f64::from(row) + 0.5 - a.y) / (b.y - a.y) * (b.x - a.x);
        ((x - 0.5).floor().clamp(-1e6, 1e6) as i32, row)
    })
}

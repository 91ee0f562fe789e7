//! Draws ropes, and for the overlay what the solver sees.

use glam::Vec2;

use super::canvas::round;
use crate::base::Area;
use crate::content::art::{Color, Picture};
use crate::content::geometry::{Point, Rect};
use crate::world::Scene;

const SHAPE: Color = Color::rgb(0xff6040);
const SENSOR: Color = Color::rgb(0xffe020);
const JOINT: Color = Color::rgb(0xff80ff);
const WAY: Color = Color::rgb(0x30f0ff);
const VELOCITY: Color = Color::WHITE;

struct Plotter<'a> {
    canvas: &'a mut Picture,
    /// The canvas's pixels for a tile, and the one at its corner.
    scale: Vec2,
    origin: Vec2,
}

impl<'a> Plotter<'a> {
    fn new(canvas: &'a mut Picture, scene: &Scene, origin: Point, zoom: i32) -> Self {
        let (tile, zoom) = (scene.map.layout.tile_size, zoom as f32);
        Self {
            canvas,
            scale: Vec2::new(tile.width as f32, tile.height as f32) * zoom,
            origin: crate::content::bodies::vector(origin) * zoom,
        }
    }

    fn dot(&mut self, at: Vec2, size: i32, color: Color) {
        self.canvas.fill(
            Rect::new(
                round((at.x - 0.5).into()) - size / 2,
                round((at.y - 0.5).into()) - size / 2,
                size,
                size,
            ),
            color,
        );
    }

    /// Only the part of it that is near the canvas is gone over.
    fn line(&mut self, from: Vec2, to: Vec2, color: Color) {
        let (from, to, size) = (
            from * self.scale - self.origin,
            to * self.scale - self.origin,
            self.canvas.size,
        );
        let (steps, middle) = (
            (to - from).abs().max_element().max(1.0),
            Vec2::new(size.width as f32, size.height as f32) / 2.0,
        );
        let step = (to - from) / steps;
        let (nearest, reach) = (
            (middle - from).dot(step) / step.length_squared().max(1.0),
            middle.length(),
        );
        for count in (nearest - reach).max(0.0) as i32..=(nearest + reach).min(steps) as i32 {
            self.dot(from + step * count as f32, 1, color);
        }
    }

    fn path(&mut self, points: impl Iterator<Item = Vec2>, color: Color) {
        points.reduce(|from, to| {
            self.line(from, to, color);
            to
        });
    }
}

pub fn ropes(canvas: &mut Picture, scene: &Scene, origin: Point) {
    let mut plotter = Plotter::new(canvas, scene, origin, 1);
    for &id in &scene.index.jointed {
        if let Some([from, to]) = scene.joint_ends(id).filter(|[from, to]| from != to) {
            plotter.line(from, to, scene.actors[id].physics().joint_color);
        }
    }
}

pub fn overlay(canvas: &mut Picture, scene: &Scene, origin: Point, in_view: Area, zoom: i32) {
    let Some(solver) = scene.solver.as_ref() else {
        return;
    };
    let mut plotter = Plotter::new(canvas, scene, origin, zoom);
    for (points, is_sensor) in
        solver.outlines(in_view.min.centre() - 1.0, in_view.max.centre() + 1.0)
    {
        plotter.path(
            points.iter().chain(points.first()).copied(),
            if is_sensor { SENSOR } else { SHAPE },
        );
    }
    for ends in scene
        .index
        .jointed
        .iter()
        .filter_map(|&id| scene.joint_ends(id))
    {
        plotter.line(ends[0], ends[1], JOINT);
        ends.into_iter()
            .for_each(|end| plotter.dot(end * plotter.scale - plotter.origin, 3, JOINT));
    }
    for actor in scene
        .index
        .occupancy
        .near(in_view.grown(8, 8))
        .map(|id| &scene.actors[id])
        .filter(|it| it.present && it.motion().is_some())
    {
        let (centre, way) = (
            actor.centre(scene.now),
            actor
                .body()
                .route
                .iter()
                .flat_map(|it| it.way.iter().flatten()),
        );
        plotter.path(
            way.map(|at| actor.area_at(at.pos).centre()).chain([centre]),
            WAY,
        );
        plotter.line(centre, centre + actor.velocity() / 4.0, VELOCITY);
    }
}

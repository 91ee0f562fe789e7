//! Composes a frame.

use super::actors::{self, Figure};
use super::layers::Lens;
use super::{boxes, camera, transitions};
use crate::content::art::{Color, Picture};
use crate::content::geometry::{Point, Rect};
use crate::content::tiled::Content;
use crate::content::{Game, Map};
use crate::screens::{Metrics, Session};
use crate::world::World;

/// Draws a game's frames. It keeps its memory from one to the next.
pub struct View {
    frame: Picture,
    /// The map at its own size, where the frame enlarges it.
    small: Option<Picture>,
    figures: Vec<Figure>,
    upright: Vec<usize>,
}

impl View {
    /// For this game's screen.
    pub fn new(game: &Game) -> Self {
        let metrics = Metrics::of(game);
        Self {
            frame: Picture::filled(metrics.frame, Color::BLACK),
            small: (metrics.zoom > 1).then(|| Picture::filled(game.screen, Color::BLACK)),
            figures: Vec::new(),
            upright: Vec::new(),
        }
    }

    /// What the player sees now.
    pub fn draw(&mut self, session: &Session) -> &Picture {
        let (world, scene) = (&session.world, &session.world.scene);
        let canvas = self.small.as_mut().unwrap_or(&mut self.frame);
        let origin = camera::origin(scene, canvas.size);
        let lens = Lens {
            layout: &scene.map.layout,
            origin,
            canvas: canvas.size,
            millis: scene.now.millis(),
            parallax: true,
        };
        canvas.pixels.fill(
            lens.layout
                .background
                .map_or(Color::BLACK, |color| color.over(Color::BLACK)),
        );
        self.upright.clear();
        draw_layers(
            canvas,
            &scene.map,
            &lens,
            &scene.truth,
            Pass::Below(&mut self.upright),
        );
        actors::draw(canvas, world, &lens, &self.upright, &mut self.figures);
        draw_layers(canvas, &scene.map, &lens, &scene.truth, Pass::Above);
        veil(canvas, world, origin);
        if let Some(small) = &self.small {
            self.frame.enlarge(small, session.metrics.zoom);
        }
        boxes::draw(&mut self.frame, session, origin);
        &self.frame
    }
}

enum Pass<'a> {
    /// It collects the layers whose scenery is sorted with the actors, and leaves those undrawn.
    Below(&'a mut Vec<usize>),
    Above,
}

fn draw_layers(canvas: &mut Picture, map: &Map, lens: &Lens, truth: &[bool], mut pass: Pass) {
    let layers = || map.layout.layers.iter().zip(&map.strata.layers);
    // Scenery that a tile layer covers in Tiled is covered in play too.
    let last_flat = layers().rposition(|(layer, rules)| {
        !rules.above
            && !rules.collision
            && layer.look.visible
            && !matches!(layer.content, Content::Objects { .. })
    });
    for (index, (layer, rules)) in layers().enumerate() {
        match (&mut pass, &layer.content) {
            (pass, _)
                if rules.above != matches!(pass, Pass::Above) || !rules.shows(layer, truth) => {}
            (
                Pass::Below(upright),
                Content::Objects {
                    sorted_by_y: true, ..
                },
            ) if Some(index) > last_flat => upright.push(index),
            (_, Content::Objects { .. }) => {
                let mut stamps: Vec<_> = map.scenery[index]
                    .near(lens.tiles_in_view(&layer.look))
                    .collect();
                stamps.sort_unstable_by_key(|(order, _)| *order);
                stamps.dedup_by_key(|(order, _)| *order);
                stamps.iter().for_each(|(_, stamp)| {
                    lens.stamp(canvas, stamp, lens.shift(&layer.look), layer.look.paint())
                });
            }
            _ => lens.layer(canvas, layer),
        }
    }
}

/// The warp's transition and the script's fade. Text is drawn over both.
fn veil(canvas: &mut Picture, world: &World, origin: Point) {
    let scene = &world.scene;
    if let Some(transition) = world.stage.transition {
        let player = scene.map.layout.tile_size.centre(scene.player().stance.pos);
        transitions::cover(
            canvas,
            transition,
            scene.now,
            Point::new(player.x - origin.x, player.y - origin.y),
        );
    }
    match world.stage.fade.level(scene.now) {
        0 => {}
        level => canvas.fill(Rect::of(canvas.size), Color::BLACK.faded(level)),
    }
}

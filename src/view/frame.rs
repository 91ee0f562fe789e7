//! Composes a frame.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::actors::{self, Figure};
use super::layers::Lens;
use super::{boxes, camera, effects, menus, overlay, transitions};
use crate::base::MapId;
use crate::content::Game;
use crate::content::art::{Color, Picture};
use crate::content::geometry::{Point, Rect};
use crate::content::tiled::{Content, Layer};
use crate::screens::{Metrics, Session};
use crate::world::{Scene, World};

/// Draws a game's frames. It keeps its memory from one to the next.
pub struct View<'g> {
    frame: Picture,
    /// The map at its own size, where the frame enlarges it.
    small: Option<Picture>,
    figures: Vec<Figure>,
    /// The neighbouring maps that have been on the screen, and a digest of the story that they show.
    previews: (u64, Vec<World<'g>>),
}

impl<'g> View<'g> {
    /// For this game's screen.
    pub fn new(game: &'g Game) -> Self {
        let metrics = Metrics::of(game);
        Self {
            frame: Picture::filled(metrics.frame, Color::BLACK),
            small: (metrics.zoom > 1).then(|| Picture::filled(game.screen, Color::BLACK)),
            figures: Vec::new(),
            previews: (0, Vec::new()),
        }
    }

    /// What the player sees now.
    pub fn draw(&mut self, session: &Session<'g>) -> &Picture {
        let lens = self.draw_world(session);
        if !session.menus.is_at_title() {
            overlay::draw(&mut self.frame, session, &lens);
            boxes::draw(&mut self.frame, session, lens.origin);
        }
        menus::draw(&mut self.frame, session);
        overlay::draw_console(&mut self.frame, session);
        &self.frame
    }

    /// The map as it shows, small, for a save's slot.
    pub(crate) fn thumbnail(&mut self, session: &Session<'g>) -> Picture {
        self.draw_world(session);
        self.frame
            .shrunk((self.frame.size.width.max(self.frame.size.height) + 159) / 160)
    }

    fn draw_world(&mut self, session: &Session<'g>) -> Lens<'g> {
        let (world, scene, screen) = (
            &session.world,
            &session.world.scene,
            session.world.game.screen,
        );
        let origin = camera::origin(world, screen);
        let lens = Lens {
            layout: &scene.map.0.layout,
            origin,
            canvas: screen,
            millis: if session.menus.is_at_title() {
                session.menus.clock
            } else {
                scene.now
            }
            .millis(),
            parallax: true,
        };
        let neighbours = self.preview_neighbours(world, lens);
        let beside = |&(map, lens): &(MapId, Lens<'g>)| {
            Some((self.previews.1.iter().find(|it| it.scene.id == map)?, lens))
        };
        let mut maps: Vec<_> = std::iter::once((world, lens))
            .chain(neighbours.iter().filter_map(beside))
            .collect();

        let canvas = self.small.as_mut().unwrap_or(&mut self.frame);
        canvas.pixels.fill(
            lens.layout
                .background
                .map_or(Color::BLACK, |color| color.over(Color::BLACK)),
        );
        let draw_pass = |canvas: &mut Picture, maps: &[(&World, Lens)], above| {
            for (shown, lens) in maps {
                draw_layers(
                    canvas,
                    &shown.scene,
                    lens,
                    Pass {
                        above,
                        is_current: shown.scene.id == scene.id,
                    },
                );
            }
        };
        draw_pass(canvas, &maps, false);
        super::bodies::ropes(canvas, scene, origin);
        maps.sort_by(|(_, a), (_, b)| b.origin.y.total_cmp(&a.origin.y));
        maps.iter()
            .for_each(|(shown, lens)| actors::draw(canvas, shown, lens, &mut self.figures));
        draw_pass(canvas, &maps, true);
        super::combat::draw(canvas, world, &lens);
        super::lights::draw(canvas, world, origin, &maps);
        super::status::marks(canvas, world, origin);
        super::particles::draw(canvas, world, origin);
        effects::draw(canvas, world, origin);
        veil(canvas, world, origin);
        effects::draw_in_front(canvas, world);
        if let Some(small) = &self.small {
            self.frame.enlarge(small, session.metrics.zoom);
        }
        lens
    }

    /// Brings the previews of the neighbours on the screen up to date, and gives each one's lens.
    fn preview_neighbours(&mut self, world: &World<'g>, lens: Lens) -> Vec<(MapId, Lens<'g>)> {
        let (game, neighbours) = (world.game.0, &world.scene.map.surroundings.neighbours);
        let lenses = neighbours.iter().map(|it| {
            let origin = Point::new(lens.origin.x - it.origin.x, lens.origin.y - it.origin.y);
            (
                it.map,
                Lens {
                    layout: &game.maps[it.map].layout,
                    origin,
                    ..lens
                },
            )
        });
        let shown: Vec<_> = lenses.filter(|(_, lens)| lens.shows_map()).collect();
        if !shown.is_empty() {
            let story = &world.story;
            let digest = FxBuildHasher.hash_one((
                world.scene.id,
                &story.globals,
                &story.items,
                &story.party,
            ));
            if std::mem::replace(&mut self.previews.0, digest) != digest {
                self.previews.1.clear();
            }
        }
        self.previews
            .1
            .retain(|preview| shown.iter().any(|(map, _)| *map == preview.scene.id));
        for &(map, _) in &shown {
            if self
                .previews
                .1
                .iter()
                .all(|preview| preview.scene.id != map)
            {
                self.previews.1.push(world.preview(map));
            }
        }
        shown
    }
}

#[derive(Clone, Copy)]
struct Pass {
    above: bool,
    is_current: bool,
}

/// A neighbour's backdrop would cover the map that the player is on.
fn fills_the_screen(layer: &Layer) -> bool {
    matches!(layer.content, Content::Image { repeat_x, repeat_y, .. } if repeat_x || repeat_y)
}

fn draw_layers(canvas: &mut Picture, scene: &Scene, lens: &Lens, pass: Pass) {
    let map = &scene.map;
    for (index, (layer, rules)) in map.layout.layers.iter().zip(&map.strata.layers).enumerate() {
        let belongs = rules.above == pass.above
            && !rules.upright
            && (pass.is_current || !fills_the_screen(layer));
        if !belongs || !rules.shows(layer, &scene.truth) {
            continue;
        }
        lens.layer(canvas, layer);
        let mut stamps: Vec<_> = map.scenery[index]
            .near(lens.tiles_in_view(&layer.look))
            .collect();
        stamps.sort_unstable_by_key(|(order, _)| *order);
        stamps.dedup_by_key(|(order, _)| *order);
        stamps.iter().for_each(|(_, stamp)| {
            lens.stamp(canvas, stamp, lens.shift(&layer.look), layer.look.paint())
        });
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

//! Draws actors and upright scenery, sorted by y, over and under bridges.

use super::camera::lift;
use super::canvas::{Paint, round};
use super::layers::Lens;
use super::{poses, transitions};
use crate::base::{ActorId, Area, Direction, Stance};
use crate::content::art::Picture;
use crate::content::entities::{Motion, Role};
use crate::content::geometry::{Point, Rect, Transform};
use crate::content::tiled::{Content, Look, Stamp};

use crate::world::{Actor, PLAYER, Scene, World};

/// Puts what lies flat before all that stands.
const FLAT: i32 = 1 << 30;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    /// A layer, and an index into its scenery.
    Scenery(u32, u32),
    /// Reversed, so that the player is drawn over a party member on the same row.
    Actor(std::cmp::Reverse<ActorId>),
}

/// In the order of drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Figure {
    over_bridges: bool,
    draw_layer: i32,
    feet: i32,
    subject: Subject,
}

/// Its picture is centred on it, and turns with it.
#[inline]
fn is_rigid(actor: &Actor) -> bool {
    actor.motion().is_some_and(|it| it != Motion::Character) || actor.role() == Role::Projectile
}

/// How far a body has turned from how its picture is drawn, about its centre.
fn turning(scene: &Scene, actor: &Actor, drawn: f32) -> Option<Transform> {
    let degrees = is_rigid(actor)
        .then(|| f64::from(actor.body().angle() - drawn).to_degrees().round())
        .filter(|&it| it != 0.0)?;
    let centre = scene.in_pixels(actor.centre(scene.now));
    Some(
        Transform::shift(Point::new(-centre.x, -centre.y))
            .then(Transform::rotation(degrees))
            .shifted(centre),
    )
}

fn both(first: Option<Transform>, second: Option<Transform>) -> Option<Transform> {
    first.into_iter().chain(second).reduce(Transform::then)
}

/// Where an actor is drawn, in the map's pixels.
pub fn outline(world: &World, id: ActorId) -> Rect {
    let (scene, actor) = (&world.scene, &world.scene.actors[id]);
    let (at, tile, area) = (
        scene.corner_of(actor),
        scene.map.layout.tile_size,
        actor.area(),
    );
    let tiles = Rect::new(
        round(at.x),
        round(at.y),
        area.width() * tile.width,
        area.height() * tile.height,
    );
    world.sprite_of(id).map_or(tiles, |sprite| {
        let x = tiles.x + (tiles.width - sprite.size.width) / 2;
        let spare = tiles.height - sprite.size.height;
        Rect::new(
            x,
            tiles.y + if is_rigid(actor) { spare / 2 } else { spare },
            sprite.size.width,
            sprite.size.height,
        )
    })
}

pub fn draw(canvas: &mut Picture, world: &World, lens: &Lens, figures: &mut Vec<Figure>) {
    let scene = &world.scene;
    let (tile, largest) = (lens.layout.tile_size, world.game.sprites.largest());
    let reach = (largest.width / tile.width)
        .max(largest.height / tile.height)
        .max(scene.map.overhang)
        + 2;
    let in_view = lens.tiles_in_view(&Look::PLAIN);
    figures.clear();
    // The party can be just off the map, as it comes in from a neighbour.
    for id in scene
        .index
        .occupancy
        .near(in_view.grown(reach, reach))
        .chain(scene.travellers())
        .chain(scene.index.outsized.iter().copied())
    {
        let actor = &scene.actors[id];
        let vehicle = scene
            .player()
            .vehicle()
            .filter(|_| scene.placement_of(id).is_none())
            .map(|it| &scene.actors[it]);
        let is_inside = vehicle.is_some_and(|it| id != PLAYER || !it.physics().shows_driver);
        if actor.present
            && !is_inside
            && (actor.placement.drawn_on.is_some() || scene.placed_as(id).is_none())
        {
            let bearer = vehicle.unwrap_or(actor);
            let feet = round(scene.corner_of(bearer).y) + bearer.area().height() * tile.height;
            let feet = if actor.properties().flat {
                feet - FLAT
            } else {
                feet
            };
            let subject = Subject::Actor(std::cmp::Reverse(id));
            figures.push(Figure {
                over_bridges: !is_under_bridge(scene, actor),
                draw_layer: actor
                    .properties()
                    .combat
                    .as_ref()
                    .map_or(0, |it| it.draw_layer.0),
                feet,
                subject,
            });
        }
    }
    let layers = lens
        .layout
        .layers
        .iter()
        .zip(&scene.map.strata.layers)
        .enumerate();
    for (layer, _) in
        layers.filter(|(_, (layer, rules))| rules.upright && rules.shows(layer, &scene.truth))
    {
        let look = &lens.layout.layers[layer].look;
        figures.extend(scene.map.scenery[layer].near(lens.tiles_in_view(look)).map(
            |(index, stamp)| Figure {
                over_bridges: true,
                draw_layer: 0,
                feet: round(stamp.bounds(lens.layout).1.y + look.offset.y),
                subject: Subject::Scenery(layer as u32, index as u32),
            },
        ));
    }
    figures.sort_unstable();
    figures.dedup();
    let (under, over) = figures.split_at(figures.partition_point(|figure| !figure.over_bridges));
    under
        .iter()
        .for_each(|figure| draw_figure(canvas, world, lens, figure.subject));
    if !under.is_empty() {
        redraw_bridges(canvas, scene, lens, in_view);
    }
    over.iter()
        .for_each(|figure| draw_figure(canvas, world, lens, figure.subject));
}

/// Its head counts too, as it passes the near side of a bridge.
fn is_under_bridge(scene: &Scene, actor: &Actor) -> bool {
    let covers = |at: Stance| {
        scene
            .ground
            .cell(at.pos)
            .and_then(|cell| cell.deck)
            .is_some_and(|deck| deck.height > at.z)
    };
    let beneath = |at: Stance| {
        !scene.on_ramp(at)
            && (covers(at)
                || covers(Stance {
                    pos: at.pos.next(Direction::Up),
                    ..at
                }))
    };
    scene.ground.has_bridges() && (beneath(actor.stance) || beneath(actor.destination()))
}

fn redraw_bridges(canvas: &mut Picture, scene: &Scene, lens: &Lens, in_view: Area) {
    let (strata, layers) = (&scene.map.strata, &lens.layout.layers);
    for pos in in_view.tiles().filter(|&pos| {
        scene
            .ground
            .cell(pos)
            .is_some_and(|cell| cell.deck.is_some())
    }) {
        let first = strata
            .bridge_layer(lens.layout, pos, &scene.truth)
            .unwrap_or(layers.len());
        for (layer, rules) in layers.iter().zip(&strata.layers).skip(first) {
            if let Content::Tiles(grid) = &layer.content
                && !rules.above
                && rules.shows(layer, &scene.truth)
            {
                lens.tiles(canvas, grid, &layer.look, Area::tile(pos));
            }
        }
    }
}

fn draw_figure(canvas: &mut Picture, world: &World, lens: &Lens, subject: Subject) {
    let (scene, layers) = (&world.scene, &lens.layout.layers);
    let id = match subject {
        Subject::Actor(id) => id.0,
        Subject::Scenery(layer, index) => {
            let (look, stamp) = (
                &layers[layer as usize].look,
                &scene.map.scenery[layer as usize].stamps[index as usize],
            );
            return lens.stamp(canvas, stamp, lens.shift(look), look.paint());
        }
    };
    let actor = &scene.actors[id];
    let paint = actor
        .placement
        .drawn_on
        .map_or(Paint::PLAIN, |layer| layers[layer].look.paint());

    let paint = Paint {
        tint: paint.tint.tinted(poses::tint(world, actor)),
        ..paint
    };
    let shift = Point::new(-lens.origin.x, -lens.origin.y - lift(scene, actor));
    let distortion = poses::distortion(world, actor, || outline(world, id));
    if let Some(sprite) = world.sprite_of(id) {
        let (rect, frame) = (outline(world, id), {
            let pose = world.pose(id, sprite, lens.millis);
            pose.animation.at(pose.millis)
        });
        let (at, distortion) = (
            Point::new(rect.x, rect.y),
            both(distortion, turning(scene, actor, 0.0)),
        );
        let put = |canvas: &mut Picture, at: Point| match distortion {
            None => canvas.blit(frame, round(at.x + shift.x), round(at.y + shift.y), paint),
            Some(distortion) => canvas.draw(
                frame,
                Transform::shift(at).then(distortion).shifted(shift),
                paint,
            ),
        };
        match world
            .stage
            .transition
            .filter(|_| scene.placement_of(id).is_none())
        {
            Some(transition) => transitions::draw_traveller(
                canvas,
                sprite,
                actor.facing,
                at + shift,
                transition,
                scene.now,
            ),
            // A body's placeholder is stretched over its object.
            None if let Some(size) = actor
                .placement
                .silhouette
                .as_ref()
                .and_then(|it| it.size)
                .filter(|_| is_rigid(actor) && actor.properties().sprite.is_none()) =>
            {
                let corner = scene.in_pixels(actor.centre(scene.now) - size / 2.0);
                let stretched = Transform::scale(size.x.into(), size.y.into()).shifted(corner);
                canvas.draw(
                    frame,
                    distortion
                        .map_or(stretched, |it| stretched.then(it))
                        .shifted(shift),
                    paint,
                )
            }
            // A placeholder is one tile, so a large entity has one on each of its own.
            None if actor.is_large() && actor.properties().sprite.is_none() => {
                let (first, corner, tile) = (
                    actor.stance.pos,
                    scene.corner_of(actor),
                    lens.layout.tile_size,
                );
                let shown = actor
                    .area()
                    .intersection(lens.tiles_in_view(&Look::PLAIN).grown(2, 2));
                for pos in shown.tiles().filter(|&pos| actor.covers(pos)) {
                    put(
                        canvas,
                        corner
                            + Point::new(
                                (pos.x - first.x) * tile.width,
                                (pos.y - first.y) * tile.height,
                            ),
                    );
                }
            }
            None => put(canvas, at),
        }
    } else if let Some(stamp) = actor
        .placement
        .stamp
        .filter(|_| actor.role() != Role::Player)
    {
        let (placed, now, distortion) = match actor.placement.silhouette.as_deref() {
            Some(drawn) => (
                scene.in_pixels(drawn.centre),
                scene.in_pixels(actor.centre(scene.now)),
                both(distortion, turning(scene, actor, drawn.angle)),
            ),
            None => (
                lens.layout.tile_size.corner(actor.placement.area.min),
                scene.corner_of(actor),
                distortion,
            ),
        };
        let moved = stamp
            .transform
            .shifted(Point::new(now.x - placed.x, now.y - placed.y));
        lens.stamp(
            canvas,
            &Stamp {
                transform: distortion.map_or(moved, |it| moved.then(it)),
                ..stamp
            },
            shift,
            paint,
        );
    }
}

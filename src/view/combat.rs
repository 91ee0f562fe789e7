//! Draws what a fight adds to the actors: swings, health bars and a carried flag.

use glam::Vec2;

use super::actors::outline;
use super::canvas::{Paint, round};
use super::layers::Lens;
use crate::base::ActorId;
use crate::content::art::{Color, Picture};
use crate::content::geometry::{Point, Rect, Transform};
use crate::content::tiled::Look;
use crate::world::{World, distinct};

const TRAIL: Color = Color::rgb(0xfff8e0);
const SHADE: Color = Color::rgb(0x202030);
const WARNING: Color = Color::rgb(0xf05060);

pub fn draw(canvas: &mut Picture, world: &World, lens: &Lens) {
    let scene = &world.scene;
    let near = scene
        .index
        .occupancy
        .near(lens.tiles_in_view(&Look::PLAIN).grown(2, 2));
    let fighters = near.filter(|&id| scene.actors[id].vitals.is_some() && scene.actors[id].present);
    for id in distinct::<32>(fighters) {
        let (actor, rect) = (&scene.actors[id], outline(world, id));
        let (middle, top) = (
            rect.x + rect.width / 2 - round(lens.origin.x),
            rect.y - round(lens.origin.y),
        );
        swing(canvas, world, id, lens.origin);
        if actor.combat().health_bar && actor.hp() < actor.full_hp() {
            let width = rect.width.clamp(12, 48) - 2;
            let bar = Rect::new(middle - width / 2 - 1, top - 5, width + 2, 4);
            canvas.fill(bar, SHADE);
            canvas.fill(
                Rect {
                    width: (width * actor.hp() + actor.full_hp() - 1) / actor.full_hp(),
                    ..bar.inset(1)
                },
                WARNING,
            );
        }
        if let Some(sprite) = actor
            .vitals()
            .bears_flag
            .then(|| world.sprite_of(scene.flag_for(id)?))
            .flatten()
        {
            canvas.blit(
                sprite.pose(actor.facing, false).at(lens.millis),
                middle - sprite.size.width / 4,
                top - sprite.size.height * 2 / 3,
                Paint::PLAIN,
            );
        }
    }
}

/// The arc that it sweeps, in red during a wind-up. A weapon's sprite is drawn with its top outwards.
fn swing(canvas: &mut Picture, world: &World, id: ActorId, origin: Point) {
    let scene = &world.scene;
    let Some((swing, weapon)) = scene.actors[id]
        .arms()
        .swing
        .as_ref()
        .and_then(|it| Some((it, world.weapon_of(id)?)))
    else {
        return;
    };
    let (arc, reach, is_coming) = (
        (weapon.arc.0 as f32).to_radians(),
        weapon.reach.real(),
        scene.now < swing.spell.began,
    );
    let swept = if is_coming {
        0.0
    } else {
        (swing.spell.progress(scene.now) as f32 * 1.3 + 0.1).min(1.0)
    };
    let way = |share: f32| Vec2::from_angle(arc * (share - 0.5)).rotate(swing.way);
    let on_screen = |by: Vec2| {
        let at = scene.in_pixels(scene.centre(id) + by);
        Point::new(at.x - origin.x, at.y - origin.y)
    };
    let (dot, count) = (
        (scene.map.layout.tile_size.width / 8).max(1),
        ((arc * reach * 10.0) as i32).clamp(2, 400),
    );
    for share in (0..=count).map(|it| it as f32 / count as f32) {
        let (at, color) = (
            on_screen(way(share) * reach * 0.9),
            if is_coming {
                WARNING.faded(130)
            } else {
                TRAIL.faded((255.0 * (1.0 - swept + share).min(1.0)) as u8)
            },
        );
        if is_coming || share <= swept {
            canvas.fill(
                Rect::new(round(at.x) - dot / 2, round(at.y) + dot / 2, dot, dot),
                SHADE.faded(color.alpha() / 2),
            );
            canvas.fill(
                Rect::new(round(at.x) - dot / 2, round(at.y) - dot / 2, dot, dot),
                color,
            );
        }
    }
    let sprite = weapon.template.and_then(|it| {
        world.game.sprites.get(
            world.game.prototype(it).pages[0]
                .properties
                .sprite
                .as_ref()?
                .to,
        )
    });
    if let Some(sprite) = sprite {
        let middle = Point::new(-sprite.size.width / 2, -sprite.size.height / 2);
        let turned = Transform::shift(middle).then(Transform::rotation(
            way(swept).perp().to_angle().to_degrees().round().into(),
        ));
        canvas.draw(
            sprite.pose(Default::default(), false).first(),
            turned.shifted(on_screen(way(swept) * reach * 0.55)),
            Paint::PLAIN,
        );
    }
}

//! Draws what the roles add to the screen: the checkpoint's glow, and the player's hearts and supplies.

use super::canvas::round;
use super::pen::Pen;
use crate::content::Stake;
use crate::content::art::{Color, Picture};
use crate::content::entities::Role;
use crate::content::geometry::{Point, Rect};
use crate::screens::{Metrics, Session};
use crate::script::Place;
use crate::world::World;

const HEART: [u16; 6] = [54, 127, 127, 62, 28, 8];
/// More than these are shown as a number.
const MOST_HEARTS: i32 = 10;

/// `origin` is the camera's.
pub fn marks(canvas: &mut Picture, world: &World, origin: Point) {
    let (scene, tile) = (&world.scene, world.scene.map.layout.tile_size);
    let dot = (tile.width / 16).max(1);
    let mut spark = |at: Point, reach: i32, color: u32| {
        let (x, y) = (round(at.x - origin.x), round(at.y - origin.y));
        canvas.fill(
            Rect::new(x - reach * dot, y - dot, 2 * reach * dot, 2 * dot),
            Color::rgb(color),
        );
        canvas.fill(
            Rect::new(x - dot, y - reach * dot, 2 * dot, 2 * reach * dot),
            Color::rgb(color),
        );
    };
    let checkpoint = match world.story.checkpoint {
        Some(Place::Tile(map, pos) | Place::Level(map, pos, _)) if map == scene.id => Some(pos),
        _ => None,
    };
    let respawn = scene
        .challenge
        .as_ref()
        .filter(|it| it.respawn != it.start)
        .map(|it| it.respawn.pos);
    let next = scene.next_gate();
    let gates = scene
        .cast(Role::Checkpoint)
        .map(|id| &scene.actors[id])
        .filter(|it| Some(it.properties().order.0) == next)
        .flat_map(|it| it.area().tiles().take(64));
    for pos in gates {
        let reach = 3 + (scene.now.0 / 10 % 2) as i32;
        spark(tile.centre(pos) + Point::new(dot, dot), reach, 0x202030);
        spark(tile.centre(pos), reach, 0xf8d040);
    }
    for pos in checkpoint.into_iter().chain(respawn) {
        spark(
            tile.corner(pos) + Point::new(tile.width - 2 * dot, 0),
            1 + (scene.now.0 / 20 % 2) as i32,
            0xd8f8ff,
        );
    }
}

/// They show where hit points matter. Gives the row below them.
pub fn hearts(pen: &mut Pen, session: &Session) -> i32 {
    let (world, top) = (&session.world, Metrics::MARGIN);
    let player = world.scene.player();
    let (hp, full) = (player.hp(), player.full_hp());
    let matter = hp < full
        || player.properties().hp.or(player.combat().max_hp).is_some()
        || !world.scene.index.enemies.is_empty();
    if !matter || world.scene.mode().stake() != Stake::HitPoints || world.story.ending.is_some() {
        return top;
    }
    let (count, number) = if full > MOST_HEARTS {
        (1, format!(" {hp}/{full}"))
    } else {
        (full, String::new())
    };
    let rect = Rect::new(
        Metrics::MARGIN,
        top,
        count * 8 + pen.width(&number) + 9,
        pen.line + 5,
    );
    pen.panel(rect);
    for index in 0..count {
        let color = if index < hp {
            Color::rgb(0xf05060)
        } else {
            pen.skin.ink.faded(70)
        };
        pen.bitmap(
            &HEART,
            rect.x + 5 + index * 8,
            top + (rect.height - 6) / 2,
            color,
        );
    }
    pen.text(&number, rect.x + 4 + count * 8, top + 2, pen.skin.ink);
    rect.bottom() + 1
}

/// Ammunition and stamina, from the row `top`. Gives the row below them.
pub fn supplies(pen: &mut Pen, world: &World, mut top: i32) -> i32 {
    let (player, now) = (world.scene.player(), world.scene.now);
    let ammo = world
        .weapon_of(crate::world::PLAYER)
        .and_then(|it| Some((f64::from(player.ammo(&it, now)?), f64::from(it.max_ammo.0))));
    let stamina =
        Some((player.stamina(now), player.combat().max_stamina.0)).filter(|it| it.1 > 0.0);
    for (supply, color, is_counted) in [(ammo, 0xf8d040, true), (stamina, 0x58d078, false)] {
        let Some((left, most)) = supply.filter(|_| world.story.ending.is_none()) else {
            continue;
        };
        let cells = if is_counted && most <= 12.0 {
            most as i32
        } else {
            1
        };
        let width = if cells > 1 { 4 } else { 37 };
        pen.panel(Rect::new(Metrics::MARGIN, top, cells * width + 5, 10));
        for cell in 0..cells {
            let rect = Rect::new(Metrics::MARGIN + 3 + cell * width, top + 3, width - 1, 4);
            let share = (left / most * f64::from(cells) - f64::from(cell)).clamp(0.0, 1.0);
            pen.fill(rect, pen.skin.ink.faded(70));
            pen.fill(
                Rect {
                    width: round(share * f64::from(rect.width)),
                    ..rect
                },
                Color::rgb(color),
            );
        }
        top += 11;
    }
    top
}

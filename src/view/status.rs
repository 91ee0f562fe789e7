//! Draws what the roles add to the screen: shots, the checkpoint's glow and the player's hearts.

use super::canvas::round;
use super::pen::Pen;
use crate::content::art::{Color, Picture};
use crate::content::geometry::{Point, Rect};
use crate::screens::{Metrics, Session};
use crate::script::Place;
use crate::world::World;
use crate::world::state::Shot;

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
    for shot in &scene.shots {
        let pixels = |at: i32, side: i32| f64::from(at) * f64::from(side) / f64::from(Shot::A_TILE);
        let at = Point::new(
            pixels(shot.at.0, tile.width),
            pixels(shot.at.1, tile.height),
        );
        spark(at, 2, 0xf08838);
        spark(at, 1, 0xfff8c0);
    }
    if let Some(Place::Tile(map, pos) | Place::Level(map, pos, _)) = world.story.checkpoint
        && map == scene.id
    {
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
    let matter =
        hp < full || player.properties().hp.is_some() || !world.scene.index.enemies.is_empty();
    if !matter || world.story.ending.is_some() {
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

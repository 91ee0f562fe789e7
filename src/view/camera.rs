//! Where actors are between tiles, and the camera that follows the player.

use super::canvas::round;
use crate::content::geometry::{Point, Size};
use crate::world::{Actor, Gait, Scene};

/// The top left corner of an actor's first tile, in the map's pixels.
#[inline]
pub fn corner(scene: &Scene, actor: &Actor) -> Point {
    let size = scene.map.layout.tile_size;
    let from = size.corner(actor.stance.pos);
    let Some(step) = &actor.step else { return from };
    let (to, share) = (size.corner(step.to.pos), step.progress(scene.now));
    from + Point::new(
        round((to.x - from.x) * share),
        round((to.y - from.y) * share),
    )
}

/// How far off the ground a hop has taken it.
#[inline]
pub fn lift(scene: &Scene, actor: &Actor) -> f64 {
    let share = actor
        .step
        .filter(|step| step.gait == Gait::Hop)
        .map_or(0.0, |step| step.progress(scene.now));
    2.5 * share * (1.0 - share) * f64::from(scene.map.layout.tile_size.height)
}

/// The map's pixel at the screen's top left corner. A map smaller than the screen is centred.
pub fn origin(scene: &Scene, screen: Size) -> Point {
    let (layout, tile) = (&scene.map.layout, scene.map.layout.tile_size);
    let player = corner(scene, scene.player());
    let axis = |player: f64, tile: i32, screen: i32, first: i32, count: i32| {
        let (start, spare) = (first * tile, count * tile - screen);
        let wanted = player as i32 + (tile - screen).div_euclid(2);
        if spare <= 0 {
            start + spare.div_euclid(2)
        } else {
            wanted.clamp(start, start + spare)
        }
    };
    Point::new(
        axis(
            player.x,
            tile.width,
            screen.width,
            layout.area.min.x,
            layout.area.width(),
        ),
        axis(
            player.y,
            tile.height,
            screen.height,
            layout.area.min.y,
            layout.area.height(),
        ),
    )
}

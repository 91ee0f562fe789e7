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

/// The map's pixel at the screen's top left corner. It stays on the map, or on the world that the
/// map is in. What is smaller than the screen is centred.
pub fn origin(scene: &Scene, screen: Size) -> Point {
    let (area, tile) = (scene.map.layout.area, scene.map.layout.tile_size);
    let own = (
        tile.corner(area.min),
        tile.corner(area.max) + Point::new(tile.width, tile.height),
    );
    let ((first, last), player) = (
        scene.map.surroundings.bounds.unwrap_or(own),
        corner(scene, scene.player()),
    );
    let axis = |player: f64, tile: i32, screen: i32, first: f64, last: f64| {
        let (wanted, spare) = (
            player + f64::from((tile - screen).div_euclid(2)),
            last - first - f64::from(screen),
        );
        if spare <= 0.0 {
            first + (spare / 2.0).floor()
        } else {
            wanted.clamp(first, first + spare)
        }
    };
    Point::new(
        axis(player.x, tile.width, screen.width, first.x, last.x),
        axis(player.y, tile.height, screen.height, first.y, last.y),
    )
}

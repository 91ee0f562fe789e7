//! What part of the map is on the screen.

use super::canvas::round;
use crate::content::geometry::{Point, Size};
use crate::world::{Actor, Gait, Scene, World};

/// How far off the ground a hop has taken it.
#[inline]
pub fn lift(scene: &Scene, actor: &Actor) -> f64 {
    let share = actor
        .step
        .filter(|step| step.gait == Gait::Hop)
        .map_or(0.0, |step| step.progress(scene.now));
    let height = actor
        .body()
        .hop
        .map_or(2.5 * share * (1.0 - share), |hop| f64::from(hop.height));
    height * f64::from(scene.map.layout.tile_size.height)
}

/// The map's pixel at the screen's top left corner.
pub fn origin(world: &World, screen: Size) -> Point {
    let (from, to, share) = world.camera_path();
    let (from, to) = (
        centred_on(from, &world.scene, screen),
        centred_on(to, &world.scene, screen),
    );
    let (now, (pixels, shake)) = (world.scene.now, world.stage.effects.shake);
    let jolts = [(1, 0), (-1, 1), (0, -1), (1, 1), (-1, 0), (1, -1), (-1, -1)];
    let (x, y) = if shake.is_over(now) {
        (0, 0)
    } else {
        jolts[((now - shake.began).0 / 2 % 7) as usize]
    };
    let along = |from: f64, to: f64, jolt: i32| {
        to + f64::from(round((from - to) * (1.0 - share)) + jolt * i32::from(pixels))
    };
    Point::new(along(from.x, to.x, x), along(from.y, to.y, y))
}

/// The screen stays on the map, or on the world that the map is in. What is smaller is centred.
fn centred_on(focus: Point, scene: &Scene, screen: Size) -> Point {
    let (area, tile) = (scene.map.layout.area, scene.map.layout.tile_size);
    let own = (
        tile.corner(area.min),
        tile.corner(area.max) + Point::new(tile.width, tile.height),
    );
    let (first, last) = scene.map.surroundings.bounds.unwrap_or(own);
    let axis = |focus: f64, tile: i32, screen: i32, first: f64, last: f64| {
        let (wanted, spare) = (
            focus + f64::from((tile - screen).div_euclid(2)),
            last - first - f64::from(screen),
        );
        if spare <= 0.0 {
            first + (spare / 2.0).floor()
        } else {
            wanted.clamp(first, first + spare)
        }
    };
    Point::new(
        axis(focus.x, tile.width, screen.width, first.x, last.x),
        axis(focus.y, tile.height, screen.height, first.y, last.y),
    )
}

//! Where actors are between tiles, and what the camera looks at.

use super::{Actor, Scene, World};
use crate::content::geometry::Point;

impl Scene<'_> {
    /// To the nearest whole one, from tiles.
    pub fn in_pixels(&self, tiles: glam::Vec2) -> Point {
        let size = self.map.layout.tile_size;
        let pixel = |at: f32, side: i32| (f64::from(at) * f64::from(side) + 0.5).floor();
        Point::new(pixel(tiles.x, size.width), pixel(tiles.y, size.height))
    }

    /// The top left corner of an actor's first tile, in the map's pixels.
    #[inline]
    pub fn corner_of(&self, actor: &Actor) -> Point {
        let size = self.map.layout.tile_size;
        if actor.body.is_some() {
            return self.in_pixels(actor.centre(self.now) - actor.area().size() / 2.0);
        }
        let from = size.corner(actor.stance.pos);
        let Some(step) = &actor.step else { return from };
        let (to, share) = (size.corner(step.to.pos), step.progress(self.now));
        let part = |way: f64| (way * share + 0.5).floor();
        from + Point::new(part(to.x - from.x), part(to.y - from.y))
    }
}

impl World<'_> {
    /// The corners of the tiles that the camera moves between, and how far it has come.
    pub(crate) fn camera_path(&self) -> (Point, Point, f64) {
        let (scene, camera) = (&self.scene, self.stage.effects.camera);
        let target = &scene.actors[self.chased().1];
        let to = match (camera.tile, scene.player().body().gaze) {
            (Some(tile), _) => scene.map.layout.tile_size.corner(tile),
            (_, None) => scene.corner_of(target),
            // Rounded apart from the target, so that it does not tremble on the screen.
            (_, Some(gaze)) => {
                scene.corner_of(target)
                    + scene.in_pixels(
                        gaze - target.centre(scene.now) + (target.area().size() - 1.0) / 2.0,
                    )
            }
        };
        let share = camera.glide.progress(scene.now);
        (
            Point::new(camera.from.0, camera.from.1),
            to,
            share * share * (3.0 - 2.0 * share),
        )
    }
}

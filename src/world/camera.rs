//! Where actors are between tiles, and what the camera looks at.

use super::effects::Cue;
use super::{Actor, PLAYER, Scene, World};
use crate::content::geometry::Point;

impl Scene<'_> {
    /// The top left corner of an actor's first tile, in the map's pixels.
    #[inline]
    pub fn corner_of(&self, actor: &Actor) -> Point {
        let size = self.map.layout.tile_size;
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
        let followed = self
            .stage
            .cues
            .iter()
            .find(|(_, cue)| matches!(cue, Cue::Followed));
        let to = match camera.tile {
            Some(tile) => scene.map.layout.tile_size.corner(tile),
            None => scene.corner_of(&scene.actors[followed.map_or(PLAYER, |it| it.0)]),
        };
        let share = camera.glide.progress(scene.now);
        (
            Point::new(camera.from.0, camera.from.1),
            to,
            share * share * (3.0 - 2.0 * share),
        )
    }
}

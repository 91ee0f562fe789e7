//! The small square picture of a game, for its window and its page.

use crate::content::Game;
use crate::content::art::{Color, Picture};
use crate::content::geometry::Size;
use crate::screens::Session;
use crate::world::PLAYER;

/// The game's `icon`, or else its player, as large as fits.
pub fn icon(game: &Game, side: i32) -> Picture {
    let player = || {
        let session = Session::start_at(game, 0, None).ok()?;
        let sprite = session.world.sprite_of(PLAYER)?;
        Some(sprite.pose(Default::default(), false).first().to_picture())
    };
    let mut icon = Picture::filled(Size::new(side, side), Color(0));
    let Some(picture) = game.skin.icon.as_deref().cloned().or_else(player) else {
        return icon;
    };
    let longest = |picture: &Picture| picture.size.width.max(picture.size.height).max(1);
    let picture = picture.shrunk((longest(&picture) + side - 1) / side);
    let (Size { width, height }, scale) = (picture.size, (side / longest(&picture)).max(1));
    let (left, top) = ((side - width * scale) / 2, (side - height * scale) / 2);
    for y in 0..height * scale {
        for x in 0..width * scale {
            icon.row_mut(top + y)[(left + x) as usize] =
                picture.row(y / scale)[(x / scale) as usize];
        }
    }
    icon
}

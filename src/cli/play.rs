//! `tilewright play`

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use super::{Stop, games};
use crate::host;
use crate::screens::Session;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder [default: this folder if it is a game, else the built-in game]
    game: Option<PathBuf>,
    /// Start at a place: map.entity, "map X Y" or map
    #[arg(long, value_name = "PLACE")]
    at: Option<String>,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let game = match games::find(args.game.as_deref())? {
        Some(folder) => games::load(&folder)?,
        None => games::load(&host::built_in_game())?,
    };
    // The window's loop has to own all that it uses, and the game lasts as long as the process.
    let game = Box::leak(Box::new(game));
    let seed = RandomState::new().hash_one(());
    let session = Session::start(game, seed, args.at.as_deref()).map_err(Stop::System)?;
    host::play(session).map_err(|error| Stop::System(error.to_string()))
}

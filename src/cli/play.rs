//! `tilewright play`

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use super::Stop;
use super::games::{self, Target};
use crate::base::Problem;
use crate::content::Game;
use crate::host;
use crate::screens::Session;
use crate::script::Place;

#[derive(clap::Args)]
pub struct Args {
    /// A game's folder, or one map [default: this folder if it is a game, else the built-in game]
    game: Option<PathBuf>,
    /// Start at a place: map.entity, "map X Y", map, or the path of a map's file
    #[arg(long, value_name = "PLACE")]
    at: Option<String>,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let target = games::find(args.game.as_deref())?;
    let game = match &target {
        Target::Folder(folder) => games::load(folder)?,
        Target::Map(folder, name) => games::accept(Game::load_map(folder, name))?,
        Target::BuiltIn => games::load(&host::built_in_game())?,
    };
    // The window's loop has to own all that it uses, and the game lasts as long as the process.
    let game = Box::leak(Box::new(game));
    let seed = RandomState::new().hash_one(());
    let place = args.at.as_deref().map(|at| place(game, at)).transpose();
    let session = place
        .and_then(|place| Session::start_at(game, seed, place))
        .map_err(|it| Stop::System(it.to_string()))?;
    host::play(session, !matches!(target, Target::BuiltIn))
        .map_err(|error| Stop::System(error.to_string()))
}

/// Tiled names the map that is open by its file, and that map may have no start of its own.
fn place(game: &Game, at: &str) -> Result<Place, Problem> {
    match Path::new(at)
        .file_stem()
        .filter(|_| games::is_map(Path::new(at)))
    {
        Some(stem) => Ok(game
            .symbols
            .anywhere_on(game.symbols.map(&stem.to_string_lossy())?)),
        None => game.symbols.place(at),
    }
}

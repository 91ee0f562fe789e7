//! `tilewright check`

use std::path::PathBuf;

use super::Stop;
use super::games::{self, Target, counted};
use crate::content::Game;

#[derive(clap::Args)]
pub struct Args {
    /// A game's folder, a package or one map [default: this folder]
    game: Option<PathBuf>,
    /// Print the faults as a JSON list, for editors
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let faults = match games::find(args.game.as_deref())? {
        Target::Folder(folder) => Game::check(&folder),
        Target::Map(folder, name) => Game::load_map(&folder, &name).1,
        Target::Package(files) => Game::check(&files),
        Target::BuiltIn => return Err(games::no_game_here()),
    };
    match args.json {
        true => anstream::println!("{}", faults.json()),
        false => anstream::println!(
            "{faults}{}, {}",
            counted(faults.errors(), "error"),
            counted(faults.warnings(), "warning")
        ),
    }
    if faults.errors() == 0 {
        Ok(())
    } else {
        Err(Stop::Faulty)
    }
}

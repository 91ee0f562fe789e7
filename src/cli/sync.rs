//! `tilewright sync`

use std::path::PathBuf;

use super::{Stop, games};
use crate::content::{Loaded, Source};
use crate::host::write_atomically;
use crate::project;

pub const NEW_PROJECT: &str = "game.tiled-project";

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder [default: this folder]
    game: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let folder = games::require(args.game.as_deref())?;
    // The project is how a map gets mended, so only a fault that could lose a template stops this.
    let Loaded {
        game,
        faults,
        scripts_are_whole,
    } = Loaded::game(&folder);
    let Some(game) = game.filter(|_| scripts_are_whole) else {
        return Err(games::refuse(&faults));
    };
    let name = game.project_file.as_deref().unwrap_or(NEW_PROJECT);
    let path = folder.path().join(name);
    let bytes = game
        .project_file
        .as_ref()
        .map(|name| folder.read(name))
        .transpose()
        .map_err(Stop::writing(&path))?;
    let old = bytes.as_ref().map(|bytes| encoding_rs::UTF_8.decode(bytes));
    let synced = project::synced(&game, old.as_ref().map(|(text, ..)| &**text))
        .ok()
        .filter(|_| old.as_ref().is_none_or(|it| !it.2));
    let synced = synced.ok_or_else(|| games::refuse(&faults))?;
    if old.is_some_and(|(text, ..)| text == synced) {
        anstream::println!("{} is up to date", folder.shown(name));
        return Ok(());
    }
    write_atomically(&path, synced.as_bytes()).map_err(Stop::writing(&path))?;
    anstream::println!(
        "wrote {}; if Tiled has it open, open it again",
        folder.shown(name)
    );
    Ok(())
}

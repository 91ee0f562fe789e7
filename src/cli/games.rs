//! Finds and loads the game that a command is given.

use std::path::Path;

use anstream::eprintln;

use super::Stop;
use crate::content::{Game, Source};
use crate::host::Folder;

fn is_game(folder: &Path) -> bool {
    let entries = Folder::new(folder).list("").unwrap_or_default();
    entries
        .iter()
        .any(|entry| entry.name.eq_ignore_ascii_case("game.ron"))
}

/// The folder that was named, or else the current one if it is a game.
pub fn find(path: Option<&Path>) -> Result<Option<Folder>, Stop> {
    let Some(path) = path else {
        return Ok(is_game(Path::new(".")).then(|| Folder::new(".")));
    };
    let folder = match path.parent() {
        Some(parent) if path.is_file() && path.ends_with("game.ron") => Path::new(".").join(parent),
        _ => path.to_owned(),
    };
    match (folder.exists(), is_game(&folder)) {
        (false, _) => Err(Stop::Usage(format!("{} is not there", path.display()))),
        (true, false) => Err(Stop::Usage(format!(
            "{} is not a game: it has no game.ron",
            path.display()
        ))),
        (true, true) => Ok(Some(Folder::new(folder))),
    }
}

/// For a command that has no use for the built-in game.
pub fn require(path: Option<&Path>) -> Result<Folder, Stop> {
    find(path)?
        .ok_or_else(|| Stop::Usage("this folder is not a game: it has no game.ron".to_owned()))
}

/// Shows every fault, and refuses a game that has errors.
pub fn load(source: &dyn Source) -> Result<Game, Stop> {
    let (game, faults) = Game::load(source);
    anstream::eprint!("{}", faults.briefly());
    game.ok_or_else(|| {
        eprintln!(
            "{}, so the game cannot run",
            counted(faults.errors(), "error")
        );
        Stop::Faulty
    })
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

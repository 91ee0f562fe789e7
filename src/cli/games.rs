//! Finds and loads the game that a command is given.

use std::path::Path;

use super::Stop;
use crate::base::Faults;
use crate::content::tiled::MAP_EXTENSIONS;
use crate::content::{Game, MemorySource, Source};
use crate::host::{Folder, packing};

pub enum Target {
    Folder(Folder),
    /// A file in a folder.
    Map(Folder, String),
    Package(MemorySource),
    BuiltIn,
}

fn is_game(folder: &Path) -> bool {
    let entries = Folder::new(folder).list("").unwrap_or_default();
    entries
        .iter()
        .any(|entry| entry.name.eq_ignore_ascii_case("game.ron"))
}

pub fn is_map(path: &Path) -> bool {
    path.is_file()
        && path.extension().is_some_and(|it| {
            MAP_EXTENSIONS
                .iter()
                .any(|known| it.eq_ignore_ascii_case(known))
        })
}

fn not_there(path: &Path) -> Stop {
    Stop::Usage(format!("{} is not there", path.display()))
}

pub fn no_game_here() -> Stop {
    Stop::Usage("this folder is not a game: it has no game.ron".to_owned())
}

/// A file's folder and its name.
pub fn split_map(path: &Path) -> Result<(Folder, String), Stop> {
    let name = path
        .file_name()
        .filter(|_| path.is_file())
        .ok_or_else(|| not_there(path))?;
    Ok((
        Folder::new(Path::new(".").join(path.parent().unwrap_or(path))),
        name.to_string_lossy().into_owned(),
    ))
}

/// What was named, or else the current folder if it is a game.
pub fn find(path: Option<&Path>) -> Result<Target, Stop> {
    match path {
        None if is_game(Path::new(".")) => Ok(Target::Folder(Folder::new("."))),
        None => Ok(Target::BuiltIn),
        Some(path) if !path.exists() => Err(not_there(path)),
        Some(path) if is_map(path) => {
            split_map(path).map(|(folder, name)| Target::Map(folder, name))
        }
        Some(path) if path.ends_with("game.ron") => {
            split_map(path).map(|(folder, _)| Target::Folder(folder))
        }
        Some(path) if path.is_file() => {
            let bytes = packing::read_package(path).map_err(|error| unopened(path, error))?;
            open_package(path, &bytes)
        }
        Some(path) if is_game(path) => Ok(Target::Folder(Folder::new(path))),
        Some(path) => Err(Stop::Usage(format!(
            "{} is not a game: it has no game.ron",
            path.display()
        ))),
    }
}

fn unopened(path: &Path, reason: impl std::fmt::Display) -> Stop {
    Stop::System(format!("{} cannot be opened: {reason}", path.display()))
}

pub fn open_package(path: &Path, bytes: &[u8]) -> Result<Target, Stop> {
    MemorySource::from_package(bytes)
        .map(Target::Package)
        .map_err(|error| unopened(path, error))
}

pub fn only_a_map(name: &str) -> Stop {
    Stop::Usage(format!(
        "{name} is a map, and this command takes a game's folder"
    ))
}

/// For a command that needs a game's folder.
pub fn require(path: Option<&Path>) -> Result<Folder, Stop> {
    match find(path)? {
        Target::Folder(folder) => Ok(folder),
        Target::Map(_, name) => Err(only_a_map(&name)),
        Target::Package(_) => Err(Stop::Usage(
            "that is a package, and this command takes a game's folder".to_owned(),
        )),
        Target::BuiltIn => Err(no_game_here()),
    }
}

/// Shows every fault, and refuses a game that has errors.
pub fn load(source: &dyn Source) -> Result<Game, Stop> {
    accept(Game::load(source))
}

pub fn accept((game, faults): (Option<Game>, Faults)) -> Result<Game, Stop> {
    let game = game.ok_or_else(|| refuse(&faults))?;
    anstream::eprint!("{}", faults.briefly());
    Ok(game)
}

pub fn refuse(faults: &Faults) -> Stop {
    anstream::eprintln!(
        "{}{}, so the game cannot be loaded",
        faults.briefly(),
        counted(faults.errors(), "error")
    );
    Stop::Faulty
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

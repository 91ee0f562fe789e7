//! `tilewright play`

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Stop;
use super::games::{self, Target};
use crate::base::{Faults, Problem};
use crate::content::{Game, Source};
use crate::host::{self, Folder, Opening, Play, SaveFolder, Watcher};
use crate::keeper::{Keeper, MemoryStorage};
use crate::script::Place;

#[derive(clap::Args, Default)]
pub struct Args {
    /// A game's folder, a package or one map [default: this folder if it is a game, else the built-in game]
    game: Option<PathBuf>,
    /// Skip the title, and start at a place: map.entity, "map X Y", map, or the path of a map's file
    #[arg(long, value_name = "PLACE")]
    at: Option<String>,
    /// Update the running game whenever one of its files is saved
    #[arg(long)]
    watch: bool,
    /// Run a test at full speed, and take over where it ends
    #[arg(long, value_name = "TEST", conflicts_with = "at")]
    from: Option<String>,
    /// Write what you play as a test, when the window closes
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "watch"])]
    record: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    play(games::find(args.game.as_deref())?, args)
}

pub fn play(target: Target, args: &Args) -> Result<(), Stop> {
    let (may_cheat, is_lone_map) = (
        matches!(target, Target::Folder(_) | Target::Map(..)),
        matches!(target, Target::Map(..)),
    );
    let (game, watcher) = match (target, args.watch) {
        (Target::BuiltIn | Target::Package(_), true) => {
            return Err(Stop::Usage(
                "`--watch` takes a game's folder or a map".to_owned(),
            ));
        }
        (Target::BuiltIn, false) => (games::load(&host::built_in_game())?, None),
        (Target::Package(files), false) => (games::load(&files)?, None),
        (Target::Folder(folder), watch) => load(folder, watch, Game::load)?,
        (Target::Map(folder, name), watch) => {
            load(folder, watch, move |source| Game::load_map(source, &name))?
        }
    };
    let at = args
        .at
        .as_deref()
        .map(|at| place(&game, at))
        .transpose()
        .map_err(|it| Stop::System(it.to_string()))?;
    let start = match (&args.from, at) {
        (Some(test), _) => after_test(&game, test)?,
        (None, None) if !is_lone_map && args.record.is_none() => Opening::Title,
        (None, at) => Opening::At(at.unwrap_or(game.start)),
    };
    if let (Some(file), Opening::At(place)) = (&args.record, &start) {
        return super::record::run(game, *place, file);
    }
    let seed = RandomState::new().hash_one(());
    let mut keeper = match SaveFolder::of(game.id()).filter(|_| !is_lone_map) {
        Some(folder) => Keeper::new(folder, seed),
        None => Keeper::new(MemoryStorage::default(), seed),
    };
    keeper.locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .iter()
        .find_map(|name| std::env::var(name).ok().filter(|it| !it.is_empty()))
        .unwrap_or_default();
    // An author who jumps to a place must not lose the autosave of a real play.
    let keeper = if matches!(start, Opening::Title) {
        keeper
    } else {
        keeper.without_autosaves()
    };
    Play {
        game: Arc::new(game),
        keeper,
        seed,
        start,
        tape: None,
        interrupted: Arc::default(),
        watcher,
        may_cheat,
    }
    .run()
    .map_err(|error| Stop::System(error.to_string()))
}

/// A test that fails hands over where it failed.
fn after_test(game: &Game, name: &str) -> Result<Opening, Stop> {
    let (session, failure) = game.after_test(name).ok_or_else(|| {
        let problem = Problem::new(format!(
            "{name:?} is not the name of a test, nor a part of just one"
        ));
        Stop::Usage(
            problem
                .suggest(name, game.tests.iter().map(|test| test.name.as_str()))
                .to_string(),
        )
    })?;
    failure
        .iter()
        .for_each(|failure| anstream::eprintln!("{failure}"));
    Ok(Opening::From(Box::new(
        session.ok_or(Stop::Faulty)?.carry(),
    )))
}

fn load(
    folder: Folder,
    watch: bool,
    load: impl Fn(&dyn Source) -> (Option<Game>, Faults) + Send + 'static,
) -> Result<(Game, Option<Watcher>), Stop> {
    if !watch {
        return Ok((games::accept(load(&folder))?, None));
    }
    let (first, watcher) = Watcher::start(folder, load);
    Ok((games::accept(first)?, Some(watcher)))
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

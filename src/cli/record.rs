//! `tilewright play --record`

use std::fs;
use std::path::Path;
use std::sync::{Arc, mpsc};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::Stop;
use crate::content::Game;
use crate::driver::{CUT_SHORT, HEADING};
use crate::host::{Opening, Play, Staged, make_parent, write_atomically};
use crate::keeper::{Keeper, MemoryStorage};
use crate::screens::Session;
use crate::script::Place;

/// It plays as a test does: with seed 0, the usual settings, and saves that do not last.
pub fn run(game: Game, place: Place, file: &Path) -> Result<(), Stop> {
    if fs::read(file)
        .is_ok_and(|old| !old.is_empty() && !old.starts_with(HEADING.trim_end().as_bytes()))
    {
        return Err(Stop::Usage(format!(
            "{} is there already, and is not a recording",
            file.display()
        )));
    }
    // Better to learn now than after the play that it cannot be written.
    make_parent(file)
        .and_then(|()| Staged::new(file, &[]))
        .map_err(Stop::writing(file))?;
    let (game, (tape, inputs)) = (Arc::new(game), mpsc::channel());
    let keeper = Keeper::new(MemoryStorage::default(), 0).without_autosaves();
    let interrupted = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        flag::register(signal, Arc::clone(&interrupted))
            .map_err(|error| Stop::System(error.to_string()))?;
    }
    Play {
        game: Arc::clone(&game),
        keeper,
        seed: 0,
        start: Opening::At(place),
        tape: Some(tape),
        interrupted,
        watcher: None,
        may_cheat: false,
    }
    .run()
    .map_err(|error| Stop::System(error.to_string()))?;
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let test = game.write_test(
        &name,
        spelling(&game, place).as_deref(),
        &inputs.try_iter().collect::<Vec<_>>(),
    );
    write_atomically(file, test.as_bytes()).map_err(Stop::writing(file))?;
    anstream::println!("wrote {}", file.display());
    let notices = test
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with(CUT_SHORT));
    notices.for_each(|line| anstream::eprintln!("{}", line.trim_start_matches("# ")));
    Ok(())
}

/// `None` for the game's own start.
fn spelling(game: &Game, place: Place) -> Option<String> {
    let map = place.map().filter(|_| place != game.start)?;
    let name = &game.symbols.maps[map];
    if let Place::Entity(_, id) = place
        && let Some(entity) = game.maps[map].placements[id].id
    {
        return Some(format!("{name}.{}", game.symbols.entities[entity]));
    }
    let pos = match place {
        Place::Tile(_, pos) => pos,
        _ => Session::start_at(game, 0, Some(place))
            .ok()?
            .world
            .position("player")?,
    };
    Some(format!("{name} {} {}", pos.x, pos.y))
}

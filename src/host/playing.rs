//! The loop of a game in a window: devices in, ticks by the clock, and a frame and sound out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use anstream::eprintln;
use macroquad::time::get_time;

use super::debugging::Debugger;
use super::pads::Pads;
use super::window::{self, NoDisplay, Shape, Window};
use super::{Watcher, keyboard, speaker};
use crate::base::Problem;
use crate::content::Game;
use crate::keeper::Keeper;
use crate::playback::{Outcome, Playback};
use crate::screens::{Carried, Session};
use crate::script::Place;
use crate::view::{View, icon};
use crate::world::Input;

/// How a play begins.
pub enum Opening {
    Title,
    At(Place),
    /// Where a test has left it.
    From(Box<Carried>),
}

pub struct Play {
    pub game: Arc<Game>,
    pub keeper: Keeper,
    pub seed: u64,
    pub start: Opening,
    /// Is sent the input of each tick.
    pub tape: Option<Sender<Input>>,
    /// Once this is set, the play ends as if the player had quit.
    pub interrupted: Arc<AtomicBool>,
    pub watcher: Option<Watcher>,
    /// The game is the author's own folder or map.
    pub may_cheat: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error("{0}")]
    BadPlace(Problem),
    #[error(transparent)]
    NoDisplay(#[from] NoDisplay),
}

fn first_session<'g>(
    game: &'g Game,
    keeper: &mut Keeper,
    seed: u64,
    start: Opening,
) -> Result<Session<'g>, Problem> {
    let mut session = match start {
        Opening::Title => return Ok(keeper.title(game)),
        Opening::At(place) => Session::start_at(game, seed, Some(place))?,
        Opening::From(carried) => carried.resume(game),
    };
    keeper.welcome(&mut session);
    Ok(session)
}

impl Play {
    /// Returns when the player quits.
    pub fn run(self) -> Result<(), PlayError> {
        let Self {
            mut game,
            mut keeper,
            seed,
            start,
            tape,
            interrupted,
            watcher,
            may_cheat,
        } = self;
        // The window's loop has to own the game, so the session is made here only to be carried into it.
        let session =
            first_session(&game, &mut keeper, seed, start).map_err(PlayError::BadPlace)?;
        session
            .script_errors()
            .for_each(|error| eprintln!("{error}\n"));
        let (shape, title, mut carried) = (
            Shape::of(&session),
            game.title().to_owned(),
            session.carry(),
        );
        drop(session);
        let icons = window::ICON_SIDES.map(|side| icon(&game, side));
        let run = async move {
            let mut host = Host {
                window: Window::new(shape),
                playback: Playback::new(keeper, tape),
                pads: Pads::new(),
                debugger: Debugger::new(may_cheat),
                interrupted,
                watcher,
            };
            loop {
                let mut session = carried.resume(&game);
                let Some(newer) = host.play(&mut session).await else {
                    return;
                };
                carried = session.carry();
                drop(session);
                game = Arc::new(newer);
            }
        };
        Ok(window::open(&title, icons, shape, run)?)
    }
}

struct Host {
    window: Window,
    pads: Pads,
    playback: Playback,
    debugger: Debugger,
    interrupted: Arc<AtomicBool>,
    watcher: Option<Watcher>,
}

impl Host {
    /// Plays until the player quits, or until there is a newer version of the game.
    async fn play(&mut self, session: &mut Session<'_>) -> Option<Game> {
        let game = session.world.game.0;
        // The device is opened only for a game that has sounds.
        if !game.sounds.is_empty() {
            self.playback.jukebox.get_or_insert_with(speaker::open);
        }
        let (mut view, mut last_frame) = (View::new(game), get_time());
        self.window.set_frame(view.draw(session));
        while !self.interrupted.load(Ordering::Relaxed) {
            let (now, in_console) = (get_time(), self.debugger.poll(session));
            keyboard::poll(&mut self.playback.controls, !in_console);
            self.pads
                .events()
                .for_each(|(id, event)| self.playback.controls.pad(id, event));
            let passed = now - std::mem::replace(&mut last_frame, now);
            let outcome = if in_console {
                Outcome::Changed
            } else {
                self.playback
                    .advance(session, passed, |error| eprintln!("{error}\n"))
            };
            match outcome {
                Outcome::Same => {}
                Outcome::Changed => self.window.set_frame(view.draw(session)),
                Outcome::Quit => return None,
            }
            self.window.reshape(Shape::of(session));
            self.window.present(now).await;
            if let Some((newer, faults)) = self.watcher.as_ref().and_then(Watcher::latest) {
                anstream::eprint!("{}", faults.briefly());
                session.show_faults(&faults);
                self.playback.told.clear();
                if newer.is_some() {
                    return newer;
                }
            }
        }
        None
    }
}

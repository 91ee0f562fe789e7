//! What every host does between its devices and a session: a window and a web page alike.

mod metronome;

use std::collections::BTreeSet;

pub use metronome::Metronome;

use crate::audio::Jukebox;
use crate::keeper::Keeper;
use crate::screens::{Controls, Session};

pub struct Playback {
    pub controls: Controls,
    pub keeper: Keeper,
    /// `None` until a host has a device for it.
    pub jukebox: Option<Jukebox>,
    metronome: Metronome,
    /// Each script error is told once, and the game goes on.
    pub told: BTreeSet<String>,
}

/// What came of some time passing.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    /// No tick was due.
    Same,
    Changed,
    Quit,
}

impl Playback {
    pub fn new(keeper: Keeper) -> Self {
        Self {
            controls: Controls::default(),
            keeper,
            jukebox: None,
            metronome: Metronome::default(),
            told: BTreeSet::new(),
        }
    }

    /// Runs the ticks that are due after a frame of this length.
    pub fn advance(&mut self, session: &mut Session, seconds: f64, tell: impl Fn(&str)) -> Outcome {
        let mut outcome = Outcome::Same;
        for _ in 0..self.metronome.ticks(seconds) {
            session.tick(&self.controls.input(session));
            let was_at_title = session.menus.is_at_title();
            if !self.serve(session) {
                return Outcome::Quit;
            }
            // A new game's `on start` has run by now, outside any tick.
            if was_at_title && !session.menus.is_at_title() {
                self.serve(session);
            }
            session
                .script_errors()
                .filter(|error| self.told.insert(error.clone()))
                .for_each(|error| tell(&error));
            outcome = Outcome::Changed;
        }
        outcome
    }

    fn serve(&mut self, session: &mut Session) -> bool {
        self.jukebox
            .iter_mut()
            .for_each(|jukebox| jukebox.follow(session));
        self.keeper.serve(session)
    }
}

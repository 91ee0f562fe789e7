//! What every host does between its devices and a session: a window and a web page alike.

mod hurry;
mod metronome;

use std::collections::BTreeSet;
use std::sync::mpsc::Sender;

pub use metronome::Metronome;

use crate::audio::Jukebox;
use crate::keeper::Keeper;

use crate::screens::{Controls, Session};
use crate::world::Input;

/// Turns real time and devices into ticks.
pub struct Playback {
    /// A host feeds its devices to this.
    pub controls: Controls,
    pub(crate) keeper: Keeper,
    /// `None` until a host has a device for it.
    pub jukebox: Option<Jukebox>,
    metronome: Metronome,
    hurry: hurry::Hurry,
    tape: Option<Sender<Input>>,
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
    /// `tape` is sent the input of each tick.
    pub fn new(keeper: Keeper, tape: Option<Sender<Input>>) -> Self {
        Self {
            controls: Controls::default(),
            keeper,
            jukebox: None,
            tape,
            hurry: hurry::Hurry::default(),
            metronome: Metronome::default(),
            told: BTreeSet::new(),
        }
    }

    /// Runs the ticks that are due after a frame of this length.
    pub fn advance(&mut self, session: &mut Session, seconds: f64, tell: impl Fn(&str)) -> Outcome {
        let ticks = self.metronome.ticks(seconds);
        for _ in 0..ticks {
            let input = self.controls.input(session);
            if self.hurry.is_asked(&input, session) {
                for _ in 0..hurry::SPEED {
                    hurry::onward(session).map(|input| self.tick(session, input, &tell));
                }
            } else if !self.tick(session, input, &tell) {
                return Outcome::Quit;
            }
        }
        if ticks == 0 {
            Outcome::Same
        } else {
            Outcome::Changed
        }
    }

    /// False once the player has chosen to quit.
    fn tick(&mut self, session: &mut Session, mut input: Input, tell: impl Fn(&str)) -> bool {
        if let Some(tape) = &self.tape {
            // A test needs the stick only on a free map, and a key only to bind it.
            let binds = session.menus.awaits_key();
            input = Input {
                axis: if session.world.scene.is_free_map()
                    || session.world.scene.challenge.is_some()
                {
                    input.axis
                } else {
                    (0, 0)
                },
                key: input.key.filter(|_| binds),
                held: input.held | input.pressed,
                ..input
            };
            _ = tape.send(input.clone());
        }
        session.tick(&input);
        let was_at_title = session.menus.is_at_title();
        let goes_on = self.serve(session);
        // A new game's `on start` has run by now, outside any tick.
        if was_at_title && !session.menus.is_at_title() {
            self.serve(session);
        }
        session
            .script_errors()
            .filter(|error| self.told.insert(error.clone()))
            .for_each(|error| tell(&error));
        goes_on
    }

    fn serve(&mut self, session: &mut Session) -> bool {
        self.jukebox
            .iter_mut()
            .for_each(|jukebox| jukebox.follow(session));
        self.keeper.serve(session)
    }
}

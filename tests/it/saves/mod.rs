//! Saves, slots and live reload.

mod any_tick;
mod damage;
mod folder;
mod slots;
mod updates;
mod version_1;
mod watching;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use tilewright::internal::{Input, Session, View};
use tilewright::{Button, Game, Picture};

/// A small game with something of everything, so close together that random buttons find it.
const FAIR: &str = include_str!("fair.sketch");

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.below(among.len())]
    }

    /// Every button but Start: an open menu is no part of a save.
    pub fn inputs(&mut self, ticks: usize) -> Vec<Input> {
        use Button::*;
        let mut inputs = Vec::new();
        while inputs.len() < ticks {
            let button = self.pick(&[Up, Right, Down, Left, A, A, A, B]);
            let length = self.below(if matches!(button, A | B) { 3 } else { 24 });
            let held = Input {
                held: [button, self.pick(&[button, B])].into_iter().collect(),
                ..Input::default()
            };
            inputs.push(Input {
                typed: if self.below(12) == 0 { "é7" } else { "" }.into(),
                ..Input::press(button)
            });
            inputs.extend(std::iter::repeat_n(held, length));
        }
        inputs.truncate(ticks);
        inputs
    }
}

fn start(game: &Game) -> Session<'_> {
    Session::start(game, 0, None).unwrap()
}

fn wait(session: &mut Session, ticks: u32) {
    (0..ticks).for_each(|_| session.tick(&Input::default()));
}

fn press(session: &mut Session, button: Button) {
    session.tick(&Input::press(button));
}

/// One step, and whatever transition it leads to.
fn step(session: &mut Session, way: Button) {
    (0..10).for_each(|_| session.tick(&Input::hold(way)));
    wait(session, 60);
}

/// Closes a text box of one page.
fn read_on(session: &mut Session) {
    wait(session, 90);
    press(session, Button::A);
}

fn shown(session: &Session) -> String {
    session.text_on_screen().join("\n")
}

fn frame(game: &Game, session: &Session) -> Picture {
    View::new(game).draw(session).clone()
}

fn saved(session: &Session) -> String {
    String::from_utf8(session.save().unwrap()).unwrap()
}

fn tile(session: &Session, entity: &str) -> (i32, i32) {
    let pos = session.world().position(entity).unwrap();
    (pos.x, pos.y)
}

/// Each of the texts has to be there, so that an edit cannot miss.
#[track_caller]
fn edited(text: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(text.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "`{old}` is not in:\n{text}");
        text.replace(old, new)
    })
}

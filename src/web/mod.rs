//! The host for a web page: the functions that `web/player.js` calls.
//!
//! The page hands bytes over by asking for [`room`], filling it, and then making its call.

mod page;

use std::cell::RefCell;

use strum::VariantArray;

use crate::audio::{Jukebox, Samples};
use crate::base::{Button, Key};
use crate::content::{Game, MemorySource};
use crate::keeper::Keeper;
use crate::playback::{Outcome, Playback};
use crate::screens::{PadEvent, Session};
use crate::view::View;

struct Player {
    session: Session<'static>,
    view: View<'static>,
    playback: Playback,
    samples: Option<Samples>,
}

thread_local! {
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
    static HANDED: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

fn with_player(act: impl FnOnce(&mut Player)) {
    PLAYER.with_borrow_mut(|player| player.as_mut().map(act));
}

fn handed_text() -> String {
    String::from_utf8_lossy(&HANDED.take()).into_owned()
}

#[unsafe(no_mangle)]
extern "C" fn room(length: usize) -> *mut u8 {
    HANDED.set(vec![0; length]);
    HANDED.with_borrow_mut(Vec::as_mut_ptr)
}

fn load(package: &[u8]) -> Result<Game, String> {
    let files = MemorySource::from_package(package)
        .map_err(|error| format!("The game cannot be opened: {error}"))?;
    let (game, faults) = Game::load(&files);
    game.ok_or_else(|| faults.error_lines().join("\n"))
}

/// Takes the package.
#[unsafe(no_mangle)]
extern "C" fn start(seed: u32) {
    std::panic::set_hook(Box::new(|panic| page::stop(&panic.to_string())));
    let game = match load(&HANDED.take()) {
        Ok(game) => Box::leak(Box::new(game)),
        Err(reason) => return page::stop(&reason),
    };
    let mut keeper = Keeper::new(page::LocalStorage::of(game.id()), seed.into());
    keeper.locale = page::locale();
    let session = keeper.title(game);
    PLAYER.set(Some(Player {
        session,
        view: View::new(game),
        playback: Playback::new(keeper, None),
        samples: None,
    }));
}

#[unsafe(no_mangle)]
extern "C" fn advance(seconds: f64) {
    with_player(
        |Player {
             session,
             view,
             playback,
             ..
         }| {
            match playback.advance(session, seconds, page::warn) {
                Outcome::Same => return,
                Outcome::Changed => {}
                // A page cannot close itself.
                Outcome::Quit => *session = playback.keeper.title(session.world.game.0),
            }
            page::show(view.draw(session), &session.settings);
        },
    );
}

/// Takes the key's name. False if the game has no such key.
#[unsafe(no_mangle)]
extern "C" fn key(is_down: bool) -> bool {
    let key = Key::named(&handed_text());
    with_player(|player| {
        key.into_iter()
            .for_each(|key| player.playback.controls.key(key, is_down))
    });
    key.is_some()
}

/// Takes what was typed.
#[unsafe(no_mangle)]
extern "C" fn typed() {
    with_player(|player| {
        handed_text()
            .chars()
            .for_each(|c| player.playback.controls.character(c))
    });
}

/// A pad's whole state. `buttons` has a bit for each [`Button`], in order.
#[unsafe(no_mangle)]
extern "C" fn pad(id: usize, buttons: u32, x: f32, y: f32, aim_x: f32, aim_y: f32) {
    let buttons = Button::VARIANTS
        .iter()
        .zip(0..)
        .map(|(&button, bit)| PadEvent::Button(button, buttons >> bit & 1 == 1));
    let events = buttons.chain([
        PadEvent::Across(x),
        PadEvent::Along(y),
        PadEvent::AimAcross(aim_x),
        PadEvent::AimAlong(aim_y),
    ]);
    with_player(|player| events.for_each(|event| player.playback.controls.pad(id, event)));
}

/// Plays the next frames of sound. The mixer starts at the first call, when the page may make sound.
#[unsafe(no_mangle)]
extern "C" fn mix(frames: usize) {
    with_player(|player| {
        let samples = player.samples.get_or_insert_with(|| {
            let (jukebox, samples) = Jukebox::new();
            player.playback.jukebox = Some(jukebox);
            samples
        });
        page::play(
            &samples
                .take(frames * usize::from(Samples::CHANNELS.get()))
                .collect::<Vec<_>>(),
        );
    });
}

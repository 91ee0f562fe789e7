//! Plays tests in a window. A test's verbs run on their own thread, which waits for each frame to be taken.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use macroquad::time::get_time;

use super::speaker;
use super::window::{self, NoDisplay, Shape, Window};
use crate::audio::Jukebox;
use crate::base::Ticks;
use crate::content::art::Picture;
use crate::content::{Game, Test};
use crate::driver::TestOptions;
use crate::playback::Metronome;
use crate::screens::Session;
use crate::view::{caption, icon};

/// The last frame of a test stands this long.
const BETWEEN_TESTS: Ticks = Ticks(60);
const HURRIED: u32 = 8;

struct Shown {
    picture: Picture,
    statement: String,
    length: Ticks,
    /// The window pauses on it.
    has_failed: bool,
}

/// Returns when the last has ended, or the window is closed.
pub fn show_tests(
    game: Arc<Game>,
    tests: Vec<Test>,
    options: TestOptions,
) -> Result<(), NoDisplay> {
    let (sender, frames) = sync_channel(0);
    let (title, shape, icons) = (
        game.title().to_owned(),
        Shape::of(&Session::title(&game)),
        window::ICON_SIDES.map(|side| icon(&game, side)),
    );
    std::thread::spawn(move || {
        let mut jukebox = (!game.sounds.is_empty()).then(speaker::open);
        tests
            .iter()
            .try_for_each(|test| film(&game, test, &options, &mut jukebox, &sender))
    });
    window::open(&title, icons, shape, watch(frames, shape))
}

/// `None` once nobody watches.
fn film(
    game: &Game,
    test: &Test,
    options: &TestOptions,
    jukebox: &mut Option<Jukebox>,
    sender: &SyncSender<Shown>,
) -> Option<()> {
    let (mut last, mut is_watched) = (None, true);
    let failure = game.film(test, options, |mut still| {
        jukebox
            .iter_mut()
            .filter(|_| is_watched)
            .for_each(|jukebox| jukebox.follow(still.session));
        let place = game.sources.place_in_game(still.statement);
        let statement = format!(
            "{place} {}",
            game.sources
                .quote(still.statement)
                .lines()
                .next()
                .unwrap_or_default()
        );
        let length = still.length;
        is_watched = is_watched
            && sender
                .send(Shown {
                    picture: last.insert(still.picture().clone()).clone(),
                    statement,
                    length,
                    has_failed: false,
                })
                .is_ok();
    });
    let Some(picture) = last else { return Some(()) };
    let statement = format!(
        "{}: {}",
        if failure.is_some() { "FAILED" } else { "ok" },
        test.name
    );
    sender
        .send(Shown {
            picture,
            statement,
            length: BETWEEN_TESTS,
            has_failed: failure.is_some(),
        })
        .ok()
}

async fn watch(frames: Receiver<Shown>, shape: Shape) {
    let (mut window, mut metronome, mut last_frame) =
        (Window::new(shape), Metronome::default(), get_time());
    let Ok(mut shown) = frames.recv() else { return };
    let mut is_paused = false;
    while !is_key_pressed(KeyCode::Escape) {
        let now = get_time();
        let ticks = metronome.ticks(now - std::mem::replace(&mut last_frame, now))
            * if is_key_down(KeyCode::X) { HURRIED } else { 1 };
        let (by_tick, by_statement, statement) = (
            is_key_pressed(KeyCode::Right),
            is_key_pressed(KeyCode::Down),
            shown.statement.clone(),
        );
        is_paused = (is_paused != is_key_pressed(KeyCode::Space)) || by_tick || by_statement;
        let mut due = Ticks(if is_paused {
            u64::from(by_tick) * shown.length.0
        } else {
            ticks.into()
        });
        while due >= shown.length || (by_statement && shown.statement == statement) {
            let Ok(next) = frames.recv() else { return };
            (due, shown) = (due - shown.length, next);
            if shown.has_failed {
                (is_paused, due) = (true, Ticks(0));
            }
        }
        shown.length = shown.length - due;
        let mut picture = shown.picture.clone();
        caption(
            &mut picture,
            &format!(
                "{}{}",
                if is_paused { "paused  " } else { "" },
                shown.statement
            ),
        );
        window.set_frame(&picture);
        window.present(now).await;
    }
}

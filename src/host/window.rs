//! The window: shows the frame at a whole-number scale, and runs the game by the clock.

use std::collections::HashSet;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use macroquad::prelude::*;

use super::Metronome;
use super::debugging::Debugger;
use super::keyboard::Keyboard;
use crate::content::art::Picture;
use crate::screens::Session;
use crate::view::View;

/// The window opens at the largest scale that fits in this.
const FIRST_SIZE: (i32, i32) = (1280, 720);
/// Without vertical sync, frames would come as fast as the processor can make them.
const SHORTEST_FRAME: f64 = 0.004;

static OPENED: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("cannot open a window: no display with OpenGL was found (`tilewright test` needs none)")]
pub struct NoDisplay;

/// Returns when the window is closed.
pub fn play(session: Session<'static>, may_cheat: bool) -> Result<(), NoDisplay> {
    let frame = session.metrics.frame;
    let scale = (FIRST_SIZE.0 / frame.width)
        .min(FIRST_SIZE.1 / frame.height)
        .max(1);
    let conf = Conf {
        window_title: session.world.game.title().replace('\0', ""),
        window_width: frame.width * scale,
        window_height: frame.height * scale,
        icon: None,
        ..Conf::default()
    };
    // macroquad has no other way to say that there is no display than to panic.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPENED.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, run(session, Debugger::new(may_cheat)))
    })) {
        Ok(()) => Ok(()),
        Err(cause) if OPENED.load(Ordering::Relaxed) => panic::resume_unwind(cause),
        Err(_) => Err(NoDisplay),
    }
}

async fn run(mut session: Session<'static>, mut debugger: Debugger) {
    OPENED.store(true, Ordering::Relaxed);
    let mut view = View::new(session.world.game.0);
    let texture = texture_for(view.draw(&session));
    let (mut keyboard, mut metronome, mut log) =
        (Keyboard::default(), Metronome::default(), Log::default());
    log.report(&session);
    let mut last_frame = get_time();
    loop {
        let now = get_time();
        let is_typing = debugger.poll(&mut session);
        if !is_typing {
            keyboard.poll();
        }
        let ticks = metronome.ticks(now - std::mem::replace(&mut last_frame, now));
        for _ in (0..ticks).filter(|_| !is_typing) {
            session.tick(&keyboard.input());
            log.report(&session);
        }
        if ticks > 0 {
            let frame = view.draw(&session);
            texture.update_from_bytes(
                frame.size.width as u32,
                frame.size.height as u32,
                &frame.rgba(),
            );
        }
        show(&texture);
        next_frame().await;
        std::thread::sleep(Duration::from_secs_f64(
            (now + SHORTEST_FRAME - get_time()).max(0.0),
        ));
    }
}

fn texture_for(frame: &Picture) -> Texture2D {
    let texture = Texture2D::from_rgba8(
        frame.size.width as u16,
        frame.size.height as u16,
        &frame.rgba(),
    );
    texture.set_filter(FilterMode::Nearest);
    texture
}

/// Centred. Only a window that is smaller than the frame gets a scale that is not whole.
fn show(texture: &Texture2D) {
    let window = vec2(screen_width(), screen_height());
    let fit = (window / texture.size()).min_element();
    let size = texture.size() * if fit >= 1.0 { fit.floor() } else { fit };
    let corner = ((window - size) / 2.0).floor();
    clear_background(BLACK);
    draw_texture_ex(
        texture,
        corner.x,
        corner.y,
        WHITE,
        DrawTextureParams {
            dest_size: Some(size),
            ..Default::default()
        },
    );
}

/// Script errors go to the terminal, each once, and the game goes on.
#[derive(Default)]
struct Log(HashSet<String>);

impl Log {
    fn report(&mut self, session: &Session) {
        for error in session.script_errors() {
            if self.0.insert(error.clone()) {
                eprintln!("{error}\n");
            }
        }
    }
}

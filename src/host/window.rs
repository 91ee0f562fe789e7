//! The window: shows the frame at a whole-number scale.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::miniquad::conf::{Icon, Platform};
use macroquad::prelude::*;

use crate::content::art::Picture;
use crate::content::geometry::Size;
use crate::screens::{Session, Settings};

/// Unless the player has chosen, the window opens at the largest scale that fits in this.
const FIRST_SIZE: Size = Size::new(1280, 720);
const LONGEST_SIDE: i32 = 8192;

/// Without vertical sync, frames would come as fast as the processor can make them.
const SHORTEST_FRAME: f64 = 0.004;
const CLASS: &str = "tilewright";
pub const ICON_SIDES: [i32; 3] = [16, 32, 64];

static OPENED: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("cannot open a window: no display with OpenGL was found (`tilewright test` needs none)")]
pub struct NoDisplay;

/// What the settings say of the window.
#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    size: Size,
    full_screen: bool,
}

impl Shape {
    pub fn of(session: &Session) -> Self {
        let Size { width, height } = session.metrics.frame;
        let scale = match session.settings.window_scale.min(Settings::LARGEST_SCALE) {
            0 => (FIRST_SIZE.width / width).min(FIRST_SIZE.height / height),
            chosen => i32::from(chosen).min(LONGEST_SIDE / width.max(height)),
        };
        Self {
            size: Size::new(width * scale.max(1), height * scale.max(1)),
            full_screen: session.settings.full_screen,
        }
    }
}

/// Runs a game's loop, and returns when that ends or the window is closed.
pub fn open(
    title: &str,
    icons: [Picture; 3],
    shape: Shape,
    run: impl Future<Output = ()> + 'static,
) -> Result<(), NoDisplay> {
    let conf = Conf {
        window_title: title.replace('\0', ""),
        window_width: shape.size.width,
        window_height: shape.size.height,
        fullscreen: shape.full_screen,
        icon: Some(Icon {
            small: pixels(&icons[0]),
            medium: pixels(&icons[1]),
            big: pixels(&icons[2]),
        }),
        platform: Platform {
            linux_wm_class: CLASS,
            ..Platform::default()
        },
        ..Conf::default()
    };
    // macroquad has no other way to say that there is no display than to panic.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPENED.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let run = async move {
        OPENED.store(true, Ordering::Relaxed);
        run.await;
    };
    match panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, run)
    })) {
        Ok(()) => Ok(()),
        Err(cause) if OPENED.load(Ordering::Relaxed) => panic::resume_unwind(cause),
        Err(_) => Err(NoDisplay),
    }
}

fn pixels<const BYTES: usize>(icon: &Picture) -> [u8; BYTES] {
    icon.rgba().try_into().unwrap_or([0; BYTES])
}

pub struct Window {
    shape: Shape,
    texture: Option<Texture2D>,
}

impl Window {
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            texture: None,
        }
    }

    pub fn reshape(&mut self, shape: Shape) {
        if shape.full_screen != self.shape.full_screen {
            set_fullscreen(shape.full_screen);
        }
        if std::mem::replace(&mut self.shape, shape) != shape && !shape.full_screen {
            request_new_screen_size(shape.size.width as f32, shape.size.height as f32);
        }
    }

    pub fn set_frame(&mut self, frame: &Picture) {
        let Size { width, height } = frame.size;
        match self
            .texture
            .as_ref()
            .filter(|texture| texture.size() == vec2(width as f32, height as f32))
        {
            Some(texture) => texture.update_from_bytes(width as u32, height as u32, &frame.rgba()),
            None => self
                .texture
                .insert(Texture2D::from_rgba8(
                    width as u16,
                    height as u16,
                    &frame.rgba(),
                ))
                .set_filter(FilterMode::Nearest),
        }
    }

    /// Ends the frame that began at this time.
    pub async fn present(&self, began: f64) {
        self.show();
        next_frame().await;
        std::thread::sleep(std::time::Duration::from_secs_f64(
            (began + SHORTEST_FRAME - get_time()).max(0.0),
        ));
    }

    /// Centred. Only a window that is smaller than the frame gets a scale that is not whole.
    fn show(&self) {
        clear_background(BLACK);
        let Some(texture) = &self.texture else { return };
        let window = vec2(screen_width(), screen_height());
        let fit = (window / texture.size()).min_element();
        let size = texture.size() * if fit >= 1.0 { fit.floor() } else { fit };
        let corner = ((window - size) / 2.0).floor();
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
}

//! What `web/player.js` does for the engine.

use std::io;

use super::{HANDED, handed_text};
use crate::content::art::Picture;
use crate::keeper::Storage;
use crate::screens::Settings;

mod js {
    // SAFETY: the page only reads the ranges that it is given, and only during the call.
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        pub safe fn show(rgba: *const u8, width: i32, height: i32, scale: u32, full_screen: bool);
        pub safe fn play(samples: *const f32, length: usize);
        pub safe fn stop(text: *const u8, length: usize);
        pub safe fn warn(text: *const u8, length: usize);
        /// Hands the language's tag over.
        pub safe fn locale();
        /// Hands the value over, if there is one.
        pub safe fn read(key: *const u8, key_length: usize) -> bool;
        /// Hands the reason over, if it fails.
        pub safe fn write(
            key: *const u8,
            key_length: usize,
            text: *const u8,
            length: usize,
        ) -> bool;
        pub safe fn now() -> f64;
    }
}

pub fn show(frame: &Picture, settings: &Settings) {
    let rgba = frame.rgba();
    js::show(
        rgba.as_ptr(),
        frame.size.width,
        frame.size.height,
        settings.window_scale.into(),
        settings.full_screen,
    );
}

pub fn play(samples: &[f32]) {
    js::play(samples.as_ptr(), samples.len());
}

/// Shows why the game cannot go on.
pub fn stop(reason: &str) {
    js::stop(reason.as_ptr(), reason.len());
}

pub fn warn(text: &str) {
    js::warn(text.as_ptr(), text.len());
}

pub fn locale() -> String {
    js::locale();
    handed_text().replace('-', "_")
}

/// Games on one site share the browser's storage, so each key starts with the game's id.
pub struct LocalStorage(String);

impl LocalStorage {
    pub fn of(game_id: &str) -> Self {
        Self(format!("tilewright/{game_id}/"))
    }
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let key = self.0.clone() + name;
        Ok(js::read(key.as_ptr(), key.len()).then(|| HANDED.take()))
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        let key = self.0.clone() + name;
        match js::write(key.as_ptr(), key.len(), contents.as_ptr(), contents.len()) {
            true => Ok(()),
            false => Err(io::Error::other(handed_text())),
        }
    }

    fn now(&self) -> u64 {
        js::now() as u64
    }
}

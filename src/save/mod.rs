//! The state of a game to a versioned file that names everything, and back.
//!
//! `format.rs` is the format. A change to it, or to a type that it holds, needs a new version and
//! a migration from the old one.

mod capture;
mod code;
mod format;
mod links;
mod restore;
mod scripts;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;

pub use format::{Reading, Save};

use crate::base::Ticks;
use crate::content::art::Picture;
use format::{BeforeCutscene, State};

pub const VERSION: u32 = 1;
pub const LARGEST_SAVE: usize = 64 << 20;
/// Over five hundred years of play.
const LATEST: Ticks = Ticks(1 << 40);
/// Enough for `together` inside calls inside `together`, as deep as scripts can go.
const DEEPEST_VALUE: usize = 1500;

/// Why a save is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// It is not a whole save.
    #[error("it is damaged ({0})")]
    Damaged(String),
    /// With its format's version.
    #[error(
        "it comes from a newer version of the engine (format {0}; this one reads up to {VERSION})"
    )]
    Newer(u32),
}

fn options() -> ron::Options {
    ron::Options::default().with_recursion_limit(DEEPEST_VALUE)
}

impl Save {
    pub fn to_bytes(&self) -> Result<Vec<u8>, SaveError> {
        let layout = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
        let text = options()
            .to_string_pretty(self, layout)
            .map_err(|error| SaveError::Damaged(error.to_string()))?;
        Some(text.into_bytes())
            .filter(|bytes| bytes.len() <= LARGEST_SAVE)
            .ok_or_else(too_large)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if bytes.len() > LARGEST_SAVE {
            return Err(too_large());
        }
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let read = options().from_str::<Self>(&text);
        // A newer save may not fit this format at all, and is still no damaged one.
        let version = read
            .as_ref()
            .map(|save| save.version)
            .or_else(|_| options().from_str(&text).map(|it: Versioned| it.version));
        match (read, version) {
            (_, Ok(newer)) if newer > VERSION => Err(SaveError::Newer(newer)),
            (Ok(save), _) => save.checked(),
            (Err(error), _) => Err(SaveError::Damaged(format!(
                "line {}: {}",
                error.span.start.line, error.code
            ))),
        }
    }

    /// Here and not on loading, because the list of slots works with the clock too.
    fn checked(self) -> Result<Self, SaveError> {
        let is_sound = |it: &State| it.clock <= LATEST && (0..1 << 62).contains(&it.steps);
        let reason = match &self.before {
            _ if self.version == 0 => "there is no format 0",
            _ if !is_sound(&self.state) => "its clock is out of range",
            Some(BeforeCutscene::State(state)) if !is_sound(state) => "its clock is out of range",
            _ => return Ok(self),
        };
        Err(SaveError::Damaged(reason.to_owned()))
    }

    pub fn set_picture(&mut self, picture: &Picture) {
        self.picture = picture
            .png()
            .map(|png| STANDARD.encode(png))
            .unwrap_or_default();
    }

    pub fn decode_picture(&self) -> Option<Picture> {
        Picture::decode_up_to(&STANDARD.decode(&self.picture).ok()?, 1 << 16).ok()
    }
}

fn too_large() -> SaveError {
    SaveError::Damaged(format!("it is over {} MiB", LARGEST_SAVE >> 20))
}

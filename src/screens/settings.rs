//! What a player has chosen, and keeps from one play to the next.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Bindings, Button, Text, rebind, usual_bindings};
use crate::content::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum TextSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl TextSpeed {
    /// How many characters this tick types.
    pub fn characters(self, tick: u64) -> usize {
        match self {
            Self::Slow => usize::from(tick.is_multiple_of(3)),
            Self::Normal => 1,
            Self::Fast => 3,
            Self::Instant => usize::MAX,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to [`Self::LOUDEST`], as is `sounds`.
    pub music: u8,
    pub sounds: u8,
    pub text_speed: TextSpeed,
    /// 0 leaves it to the engine.
    pub window_scale: u8,
    pub full_screen: bool,
    /// The stem of a file in `lang/`. Any other means the game's own language.
    pub language: Option<Text>,
    /// Only once the player has changed one, so that the game's own apply until then.
    pub keys: Option<Bindings>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 8,
            sounds: 8,
            text_speed: TextSpeed::default(),
            window_scale: 0,
            full_screen: false,
            language: None,
            keys: None,
        }
    }
}

impl Settings {
    pub const LOUDEST: u8 = 10;
    pub const LARGEST_SCALE: u8 = 8;

    pub fn bindings(&self, game: &Game) -> Bindings {
        let mut bindings = usual_bindings();
        bindings.retain(|&button, _| {
            button <= Button::Start || game.manifest.actions.values().any(|it| it.0 == button)
        });
        let authors = game
            .manifest
            .keys
            .iter()
            .map(|(name, keys)| (&name.0, keys));
        for (&button, keys) in authors
            .chain(self.keys.iter().flatten())
            .filter(|(_, keys)| !keys.is_empty())
        {
            rebind(&mut bindings, button, keys);
        }
        bindings
    }
}

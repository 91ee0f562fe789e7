//! What the stage commands leave behind. It is only looked at: no rule of the game reads it.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::stage::Fade;
use crate::base::{ChunkId, Rgb, Text, Ticks, TilePos, worded};

/// A stretch of the world's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Spell {
    pub began: Ticks,
    pub length: Ticks,
}

impl Spell {
    pub fn is_over(self, now: Ticks) -> bool {
        now - self.began >= self.length
    }

    /// From 0 to 1.
    pub fn progress(self, now: Ticks) -> f64 {
        if self.is_over(now) {
            1.0
        } else {
            (now - self.began).0 as f64 / self.length.0 as f64
        }
    }
}

#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Effects {
    /// How much is taken out of red, green and blue.
    pub tint: [Fade; 3],
    pub flash: (Rgb, Spell),
    /// In pixels.
    pub shake: (u8, Spell),
    pub camera: Camera,
    /// The last is in front.
    pub pictures: Vec<Slide>,
    pub weather: Weather,
    /// From 1 to 9.
    pub weather_strength: u8,
    pub hides_hud: bool,
    #[serde(default)]
    pub caption: Option<Card>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bursts: Vec<Burst>,
}

/// Where each of its particles is follows from its age.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Burst {
    pub kind: Particles,
    /// In [`Burst::A_TILE`]ths of a tile.
    pub at: (i32, i32),
    pub count: u8,
    pub began: Ticks,
}

impl Burst {
    pub const A_TILE: f32 = 64.0;
    pub const LIFE: Ticks = Ticks(30);
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Particles {
    Sparks,
    Dust,
    Smoke,
    Stars,
    Splash,
    #[strum(disabled)]
    Sprite(Text),
}

/// Words in the middle of the screen.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Card {
    #[serde(with = "worded")]
    pub text: Text,
    pub spell: Spell,
}

/// It goes to its tile, or else to whoever is [`Cue::Followed`], or else to the player.
#[derive(Clone, Copy, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Camera {
    /// In the map's pixels.
    pub from: (i32, i32),
    pub tile: Option<TilePos>,
    pub glide: Spell,
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Slide {
    pub name: Text,
    /// Its top left corner on the screen. Without one it is centred.
    pub at: Option<(i16, i16)>,
    pub opacity: Fade,
    pub is_leaving: bool,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize, Display, EnumString,
)]
#[strum(serialize_all = "lowercase")]
pub enum Weather {
    #[default]
    Clear,
    Rain,
    Storm,
    Snow,
    Fog,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Emote {
    Surprise,
    Question,
    Silence,
    Heart,
    Song,
    Anger,
    Sweat,
    Sleep,
}

/// Something that one actor does for show. It has at most one of each kind.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub enum Cue {
    Emote(Emote, Spell),
    Clip(Text, Spell),
    Followed,
}

/// A part of the HUD that a script has put up.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Gauge<Code = ChunkId> {
    pub name: Text,
    pub form: GaugeForm,
    /// The expressions that it shows.
    pub sources: Vec<Code>,
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub enum GaugeForm {
    Text,
    Bar(Rgb),
    /// With the sprite's name.
    Icons(Text),
}

impl<Code> Gauge<Code> {
    /// The same gauge with something else for each source, if each has it.
    pub fn with<Other>(&self, other: impl FnMut(&Code) -> Option<Other>) -> Option<Gauge<Other>> {
        let sources = self.sources.iter().map(other).collect::<Option<_>>()?;
        Some(Gauge {
            name: self.name.clone(),
            form: self.form.clone(),
            sources,
        })
    }
}

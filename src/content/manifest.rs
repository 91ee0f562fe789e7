//! `game.ron`

use std::collections::BTreeMap;

use serde::Deserialize;

use super::entities::Movement;
use crate::base::{Button, Key, Problem, Text};

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, rename = "Game")]
pub struct Manifest {
    pub title: String,
    /// `map.entity`, or `map` for that map's first `player` entity.
    pub start: String,
    /// Names the folder of the game's saves. The default is the title.
    pub id: Option<String>,
    pub screen: Option<(u16, u16)>,
    #[serde(default)]
    pub items: BTreeMap<Text, Item>,
    #[serde(default)]
    pub party: BTreeMap<Text, Member>,
    /// The keys of the buttons that are named, in place of the usual ones.
    #[serde(default)]
    pub keys: BTreeMap<ButtonName, Vec<Key>>,
    /// The code of the language that the game is written in.
    pub language: Option<Text>,
    /// For the window and the web page. The default is the player's sprite.
    pub icon: Option<Text>,
    pub title_picture: Option<Text>,
    pub title_music: Option<Text>,
    /// What plays for the things that no script does.
    #[serde(default)]
    pub sounds: BTreeMap<Noise, Text>,
    /// Named actions, each with its button.
    #[serde(default)]
    pub actions: BTreeMap<Text, ButtonName>,
    /// Of the maps that do not say.
    pub movement: Option<Movement>,
    /// Collision layers of its own.
    #[serde(default)]
    pub layers: Vec<Text>,
    pub font: Option<FontFile>,
    #[serde(default)]
    pub skin: SkinFile,
}

impl Manifest {
    pub fn price(&self, item: &Text) -> Result<u32, Problem> {
        self.items.get(item).and_then(|it| it.price).ok_or_else(|| {
            let priced = self
                .items
                .iter()
                .filter(|(_, it)| it.price.is_some())
                .map(|(id, _)| &**id);
            Problem::new(format!("the item \"{item}\" has no price"))
                .help("give it one under `items` in game.ron")
                .suggest(item, priced)
        })
    }
}

/// Something that the engine does by itself, and that a game can give a sound.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(try_from = "String")]
#[strum(serialize_all = "lowercase")]
pub enum Noise {
    Bump,
    Hop,
    Slide,
    Fall,
    Push,
    Door,
    Warp,
    Coin,
    Key,
    Open,
    Locked,
    Hurt,
    Trade,
    Swing,
    Shoot,
    Hit,
    Deflect,
}

impl TryFrom<String> for Noise {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let known = <Self as strum::VariantNames>::VARIANTS.join(", ");
        name.parse()
            .map_err(|_| format!("`{name}` cannot be given a sound; these can: {known}"))
    }
}

impl<'de> Deserialize<'de> for Movement {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        name.parse().map_err(|_| {
            serde::de::Error::custom(format!(
                "`movement` is \"grid\" or \"free\", and not \"{name}\""
            ))
        })
    }
}

/// A button as a string, as the other tables have their keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct ButtonName(pub Button);

impl TryFrom<String> for ButtonName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse().map(Self).map_err(|_| {
            format!(
                "there is no button `{name}`; the buttons are up, down, left, right, a, b, start, x, y, l and r"
            )
        })
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: Option<Text>,
    pub description: Option<Text>,
    /// In coins. Shops deal only in items that have one.
    pub price: Option<u32>,
    /// What a shop pays for it. The default is half the price; at 0 no shop buys it.
    pub sell_price: Option<u32>,
    /// The script that using it from the menu runs.
    pub on_use: Option<Text>,
}

impl Item {
    pub fn resale(&self) -> Option<i64> {
        self.sell_price
            .or(self.price.map(|price| price / 2))
            .filter(|&price| price > 0)
            .map(i64::from)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub name: Option<Text>,
    pub description: Option<Text>,
    /// The default is the sprite with the member's id, if there is one.
    pub sprite: Option<Text>,
    pub portrait: Option<Text>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FontFile {
    /// A TTF or OTF file.
    pub file: Text,
    /// In pixels.
    pub size: Option<u8>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkinFile {
    /// A picture of three by three equal parts: corners, edges and middle.
    pub picture: Option<Text>,
    pub paper: Option<Text>,
    pub ink: Option<Text>,
    pub accent: Option<Text>,
    pub shadow: Option<Text>,
}

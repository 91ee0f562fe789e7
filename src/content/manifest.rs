//! `game.ron`

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::base::Text;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, rename = "Game")]
pub struct Manifest {
    pub title: String,
    /// `map.entity`, or `map` for that map's first `player` entity.
    pub start: String,
    /// What the game goes by on the player's system.
    pub id: Option<String>,
    pub screen: Option<(u16, u16)>,
    #[serde(default)]
    pub items: BTreeMap<Text, Item>,
    #[serde(default)]
    pub party: BTreeMap<Text, Member>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: Option<Text>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub name: Option<Text>,
    /// The default is the sprite with the member's id, if there is one.
    pub sprite: Option<Text>,
}

//! The one table of functions, and the fields of an entity.

use super::Type;
use super::commands::Param::{self, Member, NeededItem};
use super::commands::{ENTITY, NAME, TEXT, WHO, X, Y};
use crate::base::{LocalId, PropertyId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Function {
    Has,
    Count,
    Name,
    InParty,
    At,
    Touching,
    Distance,
    Held,
    Enemies,
    Mode,
    Lives,
    Lap,
    Wave,
    Coins,
    Captures,
    Conceded,
    TimeLeft,
    Random,
    Said,
    Offered,
    Heard,
    Reachable,
    Showing,
    Music,
    Weather,
    Map,
    MapName,
    Score,
    Time,
    Steps,
    Won,
    Lost,
    Busy,
}

#[derive(Debug)]
pub struct FunctionRow {
    /// `game.map` and its like are functions that are written without brackets.
    pub name: &'static str,
    pub function: Function,
    pub params: &'static [Param],
    pub result: Type,
    pub doc: &'static str,
}

impl FunctionRow {
    /// Such as `has(ITEM)`.
    pub fn usage(&self) -> String {
        let labels: Vec<_> = self.params.iter().map(|param| param.label()).collect();
        match labels.is_empty() {
            true => self.name.to_owned(),
            false => format!("{}({})", self.name, labels.join(", ")),
        }
    }
}

macro_rules! functions {
    ($($name:literal [$($param:expr),*] $function:ident -> $result:ident $doc:literal)*) => {
        &[$(FunctionRow {
            name: $name,
            function: Function::$function,
            params: &[$($param),*],
            result: Type::$result,
            doc: $doc,
        }),*]
    };
}

pub const FUNCTIONS: &[FunctionRow] = functions! {
    "has" [NeededItem] Has -> Bool "The player holds at least one."
    "count" [NeededItem] Count -> Int "How many the player holds."
    "name" [Param::Of(Type::Text, "ITEM")] Name -> Text "The name of an item or party member in `game.ron`, else its id."
    "in_party" [Member] InParty -> Bool "That member is in the party."
    "at" [X, Y, Param::Of(Type::Text, "TAG")] At -> Bool "A present entity with that `tag` stands there."
    "touching" [WHO, ENTITY] Touching -> Bool "Their shapes touch, or one is in the other's sensor. Without shapes, they share a tile."
    "distance" [WHO, ENTITY] Distance -> Float "Tiles from one's centre to the other's."
    "held" [Param::Action] Held -> Bool "The button of that named action is down."
    "random" [Param::Of(Type::Int, "LO"), Param::Of(Type::Int, "HI")] Random -> Int "From LO to HI, both included. Not in a `when`."
    "said" [TEXT] Said -> Bool "In a test: a text box, prompt or message has contained it since the latest `start`, `step`, `turn`, `go`, `talk`, `pick`, `type` or `use` began."
    "offered" [TEXT] Offered -> Bool "In a test: that option is on screen."
    "heard" [Param::Sound] Heard -> Bool "In a test: that sound has played, in the same span as for `said`."
    "reachable" [X, Y] Reachable -> Bool "In a test: `go` would find a way to that tile."
    "showing" [NAME] Showing -> Bool "That picture, or that part of the HUD, is on the screen."
    "game.music" [] Music -> Text "The track that plays, or an empty string."
    "game.weather" [] Weather -> Text "The weather, such as `\"rain\"`."
    "game.map" [] Map -> Text "The id of the map that the player is on."
    "game.map_name" [] MapName -> Text "Its `name`, or else its id."
    "game.enemies" [] Enemies -> Int "How many living enemies are on the map."
    "game.mode" [] Mode -> Text "The map's `mode` while its challenge is on, and else `\"story\"`."
    "game.lives" [] Lives -> Int "In a challenge: the lives that are left, or in `defense` the base's."
    "game.lap" [] Lap -> Int "The laps that have been run."
    "game.wave" [] Wave -> Int "The wave that is on, from 1."
    "game.coins" [] Coins -> Int "The challenge's own coins."
    "game.captures" [] Captures -> Int "The flags that the player has brought home."
    "game.conceded" [] Conceded -> Int "Those that the bots have."
    "game.time_left" [] TimeLeft -> Float "Seconds, or 0 with no limit."
    "game.score" [] Score -> Int "The score."
    "game.time" [] Time -> Float "Seconds since the game began."
    "game.steps" [] Steps -> Int "The steps that the player has taken. Scripted movement does not count."
    "game.won" [] Won -> Bool "The game has been won."
    "game.lost" [] Lost -> Bool "The game has been lost."
    "game.busy" [] Busy -> Bool "A foreground script runs."
};

/// What follows the dot after an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    X,
    Y,
    Present,
    Moving,
    Local(LocalId),
    Property(PropertyId),
}

impl Field {
    /// The fields that can only be read.
    pub const BUILT_IN: [(&str, Self, Type); 4] = [
        ("x", Self::X, Type::Int),
        ("y", Self::Y, Type::Int),
        ("present", Self::Present, Type::Bool),
        ("moving", Self::Moving, Type::Bool),
    ];
}

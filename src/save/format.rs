//! What a save holds. Maps, entities, variables and items go by name, and code by what it does.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::{Direction, Height, Stance, Text, Ticks, TilePos, worded};
use crate::content::ground::WarpStyle;
use crate::script::syntax::Event;
use crate::world::effects::{Cue, Gauge};
use crate::world::state::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub version: u32,
    /// Larger for a later save.
    pub written: u64,
    pub state: State,
    /// For a save that was made in a cutscene.
    pub before: Option<BeforeCutscene>,
    pub reading: Option<Reading>,
    /// A small PNG, in base64.
    pub picture: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum BeforeCutscene {
    NewGame(PlaceName),
    State(Box<State>),
}

/// How far the player has got with the text box.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Reading {
    pub first_line: usize,
    pub typed: usize,
    #[serde(default)]
    pub credit: usize,
    pub cursor: usize,
    pub entry: String,
    pub cell: (usize, usize),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub map: Text,
    /// What the map played by itself. If the author has changed that since, the new track starts.
    pub map_music: Option<Option<Text>>,
    pub clock: Ticks,
    pub variables: BTreeMap<Text, Datum>,
    pub items: BTreeMap<Text, i64>,
    pub party: Vec<Text>,
    pub score: i64,
    pub steps: i64,
    pub dynamic_warp: Option<PlaceName>,
    pub back: Option<PlaceName>,
    #[serde(default)]
    pub checkpoint: Option<PlaceName>,
    #[serde(default)]
    pub last_serial: u32,
    /// Each one's template, serial number and spawner.
    #[serde(default)]
    pub spawned: Vec<(Text, u32, Option<ActorName>)>,
    /// Those of them that are copies, each with the entity that it is a copy of.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub copies: BTreeMap<u32, Text>,
    /// Only read: they are among the spawned now.
    #[serde(default, skip_serializing)]
    pub shots: Vec<TurretShot>,
    /// With the mode that it is of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<(Text, Challenge)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reactions: Vec<SavedTask>,
    pub ending: Option<Ending>,
    /// By map, then by entity.
    pub other_maps: BTreeMap<Text, BTreeMap<Text, Kept>>,
    pub actors: Vec<SavedActor>,
    pub player: Player,
    pub random: Chance,
    pub stage: Stage,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cues: Vec<(ActorName, Cue)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gauges: Vec<Gauge<CodeName>>,
    pub prompt: Option<SavedPrompt>,
    pub foreground: Option<SavedTask>,
    pub queue: Vec<SavedJob>,
    pub background: Vec<SavedParallel>,
    pub tests_holds: SavedHolds,
}

/// In 256ths of a tile, and in ticks.
#[derive(Clone, Debug, Deserialize)]
pub struct TurretShot {
    pub at: (i32, i32),
    pub velocity: (i16, i16),
    pub life: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Datum {
    Int(i64),
    Float(f64),
    Bool(bool),
    Text(#[serde(with = "worded")] Text),
    Direction(Direction),
    Entity(WhoName),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum WhoName {
    Player,
    Named(Text),
    /// A map, and an entity on it.
    Placed(Text, Text),
    Spawned(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PlaceName {
    Entity(Text, Text),
    Tile(Text, TilePos, Option<Height>),
    Anywhere(Text),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ActorName {
    Player,
    Member(Text),
    Entity(Text),
    Spawned(u32),
}

/// A piece of code: a digest of what it does, and which of those with that digest it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CodeName(pub u64, pub u32);

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What an entity has that differs from how it was placed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Kept {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub locals: Vec<(Text, Datum)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<(Text, Datum)>,
    #[serde(skip_serializing_if = "is_default")]
    pub shown: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub spent: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub stance: Option<Stance>,
    #[serde(skip_serializing_if = "is_default")]
    pub facing: Option<Direction>,
    #[serde(skip_serializing_if = "is_default")]
    pub borrowed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub vitals: Option<Box<Vitals>>,
    #[serde(skip_serializing_if = "is_default")]
    pub body: Option<Box<Body>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedActor {
    pub name: ActorName,
    pub kept: Kept,
    /// Where Tiled had it. If the author has moved it since, it starts afresh from its new place.
    pub placed: TilePos,
    pub home: TilePos,
    /// It stood where it could. If it no longer does, the ground has changed under it.
    pub had_footing: bool,
    pub page: SavedPage,
    pub active: bool,
    pub present: bool,
    pub sees: bool,
    pub step: Option<Step>,
    pub rested: Instant,
    pub wake: Option<Ticks>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub errand: Errand,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rides: Option<ActorName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seeks: Option<ActorName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub visitors: Option<Vec<ActorName>>,
}

/// A page goes by its condition, so that pages can be added and reordered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SavedPage {
    None,
    Plain,
    When(u64),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedPrompt {
    pub speaker: Option<ActorName>,
    pub speaker_name: Option<Text>,
    #[serde(with = "worded")]
    pub text: Text,
    pub kind: PromptKind,
    pub options: Vec<Choice>,
    pub cancel: Option<usize>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SavedHolds {
    pub held: Vec<(ActorName, Hold)>,
    pub everyone: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedTask {
    pub me: Option<WhoName>,
    pub fiber: SavedFiber,
    pub holds: SavedHolds,
    pub parallel: Option<OwnerName>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedFiber {
    /// Each call's code, and the next operation in it.
    pub calls: Vec<(CodeName, u32)>,
    pub lets: Vec<Datum>,
    pub waits: Option<SavedWait>,
    pub branches: Option<Vec<SavedFiber>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SavedWait {
    Time(Countdown),
    Prompt(SavedPrompt),
    Answer,
    Shop(Shop),
    Course {
        walker: ActorName,
        target: Option<ActorName>,
        plan: Plan,
        blocked: Option<Countdown>,
    },
    Journey {
        to: Option<PlaceName>,
        style: WarpStyle,
        offset: (i32, i32),
        leg: Leg,
    },
    Fade {
        to: u8,
        length: Ticks,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SavedJob {
    Event(ActorName, Event),
    Auto(ActorName, SavedPage),
    Rule(CodeName),
    Warp(ActorName, Stance),
    Depart(ActorName, Stance),
    Fall(Stance),
    Win,
    Resume(Box<SavedTask>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum OwnerName {
    Rule(CodeName),
    Actor(ActorName),
    /// Any of its `on parallel`s but the first.
    Further(ActorName, u8),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedParallel {
    pub owner: OwnerName,
    pub task: Option<SavedTask>,
    /// After a script error: a digest of all the code, since an edit to any may have mended it.
    pub failed: Option<u64>,
    pub outdated: bool,
}

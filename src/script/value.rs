//! The values that scripts compute with, and their types.

use std::hash::{Hash, Hasher};

use crate::base::{ChunkId, Direction, EntityId, Height, MapId, PlacementId, Text, TilePos};

/// An entity, as a script refers to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    Player,
    /// Whatever has this id on the map that the player is on.
    Named(EntityId),
    /// One placement, wherever the player is. This is how `self` outlives a warp.
    Placed(MapId, PlacementId),
    /// One that was made in play, by its serial number.
    Spawned(u32),
}

/// Where a warp can lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Here,
    Back,
    Entity(MapId, PlacementId),
    Tile(MapId, TilePos),
    /// A tile and a height, so that a place under a bridge stays under it.
    Level(MapId, TilePos, Height),
    /// A free tile, for trying out a map that names no start.
    Anywhere(MapId),
}

impl Place {
    pub fn map(self) -> Option<MapId> {
        match self {
            Self::Here | Self::Back => None,
            Self::Entity(map, _)
            | Self::Tile(map, _)
            | Self::Level(map, ..)
            | Self::Anywhere(map) => Some(map),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(i64),
    /// Always finite.
    Float(f64),
    Bool(bool),
    Direction(Direction),
    Who(Who),
    Place(Place),
    /// A property that is written in the language, such as `when`.
    Code(ChunkId),
    Text(Text),
}

impl Value {
    /// Stands in for a value that could not be worked out. Its type is [`Type::Unknown`].
    pub const UNKNOWN: Self = Self::Place(Place::Here);

    #[inline]
    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Int(n) => Some(n as f64),
            Self::Float(n) => Some(n),
            _ => None,
        }
    }

    pub fn type_of(&self) -> Type {
        match self {
            Self::Int(_) => Type::Int,
            Self::Float(_) => Type::Float,
            Self::Bool(_) => Type::Bool,
            Self::Direction(_) => Type::Direction,
            Self::Who(_) => Type::Entity,
            Self::Text(_) => Type::Text,
            Self::Place(_) | Self::Code(_) => Type::Unknown,
        }
    }

    /// As it would be written in a script.
    pub fn literal(&self) -> String {
        match self {
            Self::Text(text) => super::syntax::quote(text),
            Self::Float(n) => format!("{n:?}"),
            other => other.to_string(),
        }
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
        match self {
            Self::Int(n) => n.hash(state),
            // Adding zero makes -0.0 hash like the 0.0 that it equals.
            Self::Float(n) => (n + 0.0).to_bits().hash(state),
            Self::Bool(b) => b.hash(state),
            Self::Direction(direction) => direction.hash(state),
            Self::Who(who) => who.hash(state),
            Self::Place(place) => place.hash(state),
            Self::Code(chunk) => chunk.hash(state),
            Self::Text(text) => text.hash(state),
        }
    }
}

/// As the player reads it inside a string.
impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Int(n) => n.fmt(f),
            Self::Float(n) => {
                let rounded = format!("{:.6}", n + 0.0);
                f.write_str(rounded.trim_end_matches('0').trim_end_matches('.'))
            }
            Self::Bool(b) => b.fmt(f),
            Self::Direction(direction) => direction.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Who(_) | Self::Place(_) | Self::Code(_) => self.type_of().fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Int,
    Float,
    Bool,
    Text,
    Direction,
    Entity,
    /// One of a property's own values, such as `wander`.
    Word(&'static [&'static str]),
    /// What a faulty expression has. It fits everywhere, so that one fault is reported once.
    Unknown,
}

impl Type {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Int | Self::Float | Self::Unknown)
    }
}

impl std::fmt::Display for Type {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(match self {
            Self::Int => "an int",
            Self::Float => "a float",
            Self::Bool => "a bool",
            Self::Text => "a string",
            Self::Direction => "a direction",
            Self::Entity => "an entity",
            Self::Word(words) => return write!(f, "one of {}", words.join(", ")),
            Self::Unknown => "a value",
        })
    }
}

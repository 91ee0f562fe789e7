//! Ids to names, and names back to the ids that they have in this version of the game.

use super::code::CodeIndex;
use super::format::{ActorName, Datum, Kept, PlaceName, WhoName};
use crate::base::{ActorId, MapId, MemberId, PlacementId, Stance, Text, TilePos};
use crate::content::Game;
use crate::content::entities::{Placement, PropertyRow};
use crate::script::{Place, Type, Value, Who};
use crate::world::state::Memory;
use crate::world::{PLAYER, Scene};

pub struct Links<'g> {
    pub game: &'g Game,
    pub code: CodeIndex<'g>,
}

/// A position from a file, kept where sums of positions cannot overflow.
pub fn tamed(pos: TilePos) -> TilePos {
    TilePos::clamped(pos.x.into(), pos.y.into())
}

pub fn tamed_stance(stance: Stance) -> Stance {
    Stance {
        pos: tamed(stance.pos),
        ..stance
    }
}

/// The value as a variable of this type would hold it, if it still can.
pub fn fitted(value: Value, ty: Type) -> Option<Value> {
    match (value, ty) {
        (Value::Int(n), Type::Float) => Some(Value::Float(n as f64)),
        (Value::Float(n), Type::Int) => Some(Value::Int(n as i64)),
        (value @ Value::Text(_), Type::Word(_)) => Some(value),
        (value, _) => Some(value).filter(|value| value.type_of() == ty),
    }
}

impl<'g> Links<'g> {
    pub fn new(game: &'g Game) -> Self {
        Self {
            game,
            code: CodeIndex::new(game),
        }
    }

    pub fn map_name(&self, map: MapId) -> Text {
        self.game.symbols.maps[map].clone()
    }

    pub fn id_of(&self, placement: &Placement) -> Text {
        placement
            .id
            .map(|id| self.game.symbols.entities[id].clone())
            .unwrap_or_default()
    }

    pub fn entity_name(&self, map: MapId, id: PlacementId) -> Text {
        self.id_of(&self.game.maps[map].placements[id])
    }

    pub fn entity_on(&self, map: MapId, name: &str) -> Option<PlacementId> {
        self.game.symbols.map_symbols[map]
            .entities
            .get(&self.game.symbols.entities.get(name)?)
            .copied()
    }

    fn entity(&self, map: &str, name: &str) -> Option<(MapId, PlacementId)> {
        let map = self.game.symbols.maps.get(map)?;
        Some((map, self.entity_on(map, name)?))
    }

    pub fn actor_name(&self, scene: &Scene, id: ActorId) -> ActorName {
        let name = self.id_of(&scene.actors[id].placement);
        match scene.placement_of(id) {
            _ if id == PLAYER => ActorName::Player,
            _ if let Some(origin) = scene.origin(id) => ActorName::Spawned(origin.serial),
            None => ActorName::Member(name),
            Some(_) => ActorName::Entity(name),
        }
    }

    pub fn actor(&self, scene: &Scene, name: &ActorName) -> Option<ActorId> {
        match name {
            ActorName::Player => Some(PLAYER),
            ActorName::Spawned(serial) => scene.spawned_with(*serial),
            ActorName::Member(name) => self
                .game
                .symbols
                .members
                .get(name)
                .map(|it: MemberId| Scene::member(it)),
            ActorName::Entity(name) => self.entity_on(scene.id, name).map(|it| scene.placed(it)),
        }
    }

    pub fn who_name(&self, who: Who) -> WhoName {
        match who {
            Who::Player => WhoName::Player,
            Who::Spawned(serial) => WhoName::Spawned(serial),
            Who::Named(id) => WhoName::Named(self.game.symbols.entities[id].clone()),
            Who::Placed(map, id) => WhoName::Placed(self.map_name(map), self.entity_name(map, id)),
        }
    }

    pub fn who(&self, name: &WhoName) -> Option<Who> {
        match name {
            WhoName::Player => Some(Who::Player),
            WhoName::Spawned(serial) => Some(Who::Spawned(*serial)),
            WhoName::Named(name) => self.game.symbols.entities.get(name).map(Who::Named),
            WhoName::Placed(map, name) => {
                self.entity(map, name).map(|(map, id)| Who::Placed(map, id))
            }
        }
    }

    /// `here` and `back` are never kept: they are pinned down when they are given.
    pub fn place_name(&self, place: Place) -> PlaceName {
        match place {
            Place::Entity(map, id) => {
                PlaceName::Entity(self.map_name(map), self.entity_name(map, id))
            }
            Place::Tile(map, pos) => PlaceName::Tile(self.map_name(map), pos, None),
            Place::Level(map, pos, z) => PlaceName::Tile(self.map_name(map), pos, Some(z)),
            _ => PlaceName::Anywhere(self.map_name(place.map().unwrap_or(self.game.start_map()))),
        }
    }

    /// A place that has gone gives way to the start of its map, or of the game.
    pub fn place(&self, name: &PlaceName) -> Place {
        let (PlaceName::Entity(map, _) | PlaceName::Tile(map, ..) | PlaceName::Anywhere(map)) =
            name;
        let Some(map) = self.game.symbols.maps.get(map) else {
            return self.game.start;
        };
        let found = match *name {
            PlaceName::Entity(_, ref entity) => {
                self.entity_on(map, entity).map(|id| Place::Entity(map, id))
            }
            PlaceName::Tile(_, pos, _) if !self.game.maps[map].layout.area.contains(pos) => None,
            PlaceName::Tile(_, pos, z) => {
                Some(z.map_or(Place::Tile(map, pos), |z| Place::Level(map, pos, z)))
            }
            PlaceName::Anywhere(_) => Some(Place::Anywhere(map)),
        };
        found.unwrap_or_else(|| self.game.symbols.anywhere_on(map))
    }

    pub fn datum(&self, value: &Value) -> Datum {
        match *value {
            Value::Int(n) => Datum::Int(n),
            Value::Float(n) => Datum::Float(n),
            Value::Bool(b) => Datum::Bool(b),
            Value::Text(ref text) => Datum::Text(text.clone()),
            Value::Direction(direction) => Datum::Direction(direction),
            Value::Who(who) => Datum::Entity(self.who_name(who)),
            // No variable can hold these.
            Value::Place(_) | Value::Code(_) => Datum::Bool(false),
        }
    }

    pub fn value(&self, datum: &Datum) -> Option<Value> {
        Some(match *datum {
            Datum::Int(n) => Value::Int(n),
            Datum::Float(n) => Value::Float(Some(n).filter(|n| n.is_finite())?),
            Datum::Bool(b) => Value::Bool(b),
            Datum::Text(ref text) => Value::Text(text.clone()),
            Datum::Direction(direction) => Value::Direction(direction),
            Datum::Entity(ref name) => Value::Who(self.who(name)?),
        })
    }

    pub fn kept(&self, memory: &Memory) -> Kept {
        let symbols = &self.game.symbols;
        Kept {
            locals: memory
                .locals
                .iter()
                .map(|(id, value)| (symbols.locals[*id].clone(), self.datum(value)))
                .collect(),
            properties: memory
                .assigned
                .iter()
                .map(|(id, value)| {
                    (
                        self.game.symbols.properties[*id].name.clone(),
                        self.datum(value),
                    )
                })
                .collect(),
            shown: memory.shown,
            spent: memory.spent,
            stance: memory.stance,
            facing: memory.facing,
            borrowed: memory.borrowed,
            vitals: memory.vitals.clone(),
            body: memory.body.clone(),
        }
    }

    /// Without the locals and properties that have gone, or have changed their type.
    pub fn memory(&self, kept: &Kept, placement: &Placement) -> Memory {
        let local = |(name, datum): &(Text, Datum)| {
            let id = self.game.symbols.locals.get(name)?;
            let (_, first) = placement.locals.iter().find(|(other, _)| *other == id)?;
            Some((id, fitted(self.value(datum)?, first.type_of())?))
        };
        let property = |(name, datum): &(Text, Datum)| {
            let id = self.game.symbols.property(name)?;
            Some((
                id,
                fitted(self.value(datum)?, PropertyRow::of(id).form.ty()?)?,
            ))
        };
        Memory {
            locals: kept.locals.iter().filter_map(local).collect(),
            assigned: kept.properties.iter().filter_map(property).collect(),
            shown: kept.shown,
            spent: kept.spent,
            stance: kept.stance.map(tamed_stance),
            facing: kept.facing,
            borrowed: kept.borrowed,
            vitals: kept.vitals.clone(),
            body: kept.body.clone().and_then(|it| it.checked()),
        }
    }
}

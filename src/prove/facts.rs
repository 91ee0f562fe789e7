//! The parts that a state is made of, as the search names them.

use super::doubt::Doubt;
use crate::base::*;
use crate::content::Game;
use crate::script::{Field, Value, Who};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    Player,
    Member(MemberId),
    Placed(MapId, PlacementId),
    /// All that are made from one template.
    Spawned(TemplateId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Aspect {
    Local(LocalId),
    /// Hidden, removed, collected or opened.
    Gone,
    Spent,
    Stance,
    Facing,
    Assigned(PropertyId),
    /// Its page and its presence, which follow from other facts.
    Page,
    /// It may walk about unbidden. This is no state either.
    Roams,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fact {
    Global(VarId),
    Item(Text),
    /// Written by what gives or takes an item whose name is computed.
    SomeItem,
    /// Read by what looks for one.
    EveryItem,
    InParty(MemberId),
    Score,
    DynamicWarp,
    Back,
    Checkpoint,
    Of(Subject, Aspect),
    /// What `random` gives between these bounds.
    Roll(i64, i64),
    /// The same for bounds that are computed.
    AnyRoll,
    /// A `let` that changes, or a loop's condition. The map keeps the numbers apart.
    Scratch(Option<MapId>, u32),
    Unsearched(Doubt),
}

impl Subject {
    pub fn fact(self, aspect: Aspect) -> Fact {
        Fact::Of(self, aspect)
    }
}

/// A bool counts as 0 or 1.
pub fn number(value: &Value) -> Option<i64> {
    match *value {
        Value::Int(number) => Some(number),
        Value::Bool(holds) => Some(holds.into()),
        _ => None,
    }
}

impl Fact {
    /// Whether it lasts from one action to the next.
    pub fn is_stored(&self) -> bool {
        !matches!(
            self,
            Self::Of(_, Aspect::Page | Aspect::Roams)
                | Self::Roll(..)
                | Self::AnyRoll
                | Self::Scratch(..)
                | Self::Unsearched(_)
        )
    }

    /// In a new game. `None` for a fact that is not one value.
    pub fn first_value(&self, game: &Game) -> Option<Value> {
        Some(match *self {
            Self::Global(var) => game.symbols.initial_values[var].clone(),
            Self::Item(_) | Self::Score => Value::Int(0),
            Self::InParty(_) | Self::Of(_, Aspect::Spent) => Value::Bool(false),
            Self::Of(Subject::Placed(map, id), Aspect::Gone) => {
                Value::Bool(game.maps[map].placements[id].pages[0].properties.hidden)
            }
            Self::Of(Subject::Placed(map, id), Aspect::Local(local)) => game.maps[map].placements
                [id]
                .locals
                .iter()
                .find(|it| it.0 == local)?
                .1
                .clone(),
            _ => return None,
        })
    }

    pub fn value(&self, world: &World) -> Option<Value> {
        let (story, scene) = (&world.story, &world.scene);
        let now = match *self {
            Self::Global(var) => Some(story.globals[var].clone()),
            Self::Item(ref item) => Some(Value::Int(story.count(item))),
            Self::Score => Some(Value::Int(story.score)),
            Self::InParty(member) => Some(Value::Bool(story.party.contains(&member))),
            Self::Of(Subject::Placed(map, id), aspect) if map == scene.id => {
                let actor = &scene.actors[scene.placed(id)];
                match aspect {
                    Aspect::Local(local) => actor
                        .local_slot(local)
                        .map(|slot| actor.locals[slot].clone()),
                    Aspect::Gone => actor.shown.map(|shown| Value::Bool(!shown)),
                    Aspect::Spent => Some(Value::Bool(actor.spent)),
                    _ => None,
                }
            }
            Self::Of(Subject::Placed(map, id), aspect) => story
                .memory(map, id)
                .filter(|it| !it.borrowed)
                .and_then(|memory| match aspect {
                    Aspect::Local(local) => memory
                        .locals
                        .iter()
                        .find(|it| it.0 == local)
                        .map(|it| it.1.clone()),
                    Aspect::Gone => memory.shown.map(|shown| Value::Bool(!shown)),
                    Aspect::Spent => Some(Value::Bool(memory.spent)),
                    _ => None,
                }),
            _ => None,
        };
        now.or_else(|| self.first_value(&world.game))
    }

    pub fn count(&self, world: &World) -> i64 {
        self.value(world)
            .as_ref()
            .and_then(number)
            .unwrap_or_default()
    }

    /// For a counter, between two values that no condition tells apart.
    pub fn set_count(&self, world: &mut World, count: i64) {
        match *self {
            Self::Global(var) => world.set_global(var, Value::Int(count)),
            Self::Item(ref item) => world.story.hold(item, count),
            Self::Score => world.story.score = count,
            Self::Of(Subject::Placed(map, id), Aspect::Local(local)) => {
                _ = world.set_field(Who::Placed(map, id), Field::Local(local), Value::Int(count));
            }
            _ => {}
        }
    }

    /// As an author would speak of it.
    pub fn name(&self, game: &Game) -> Option<String> {
        let symbols = &game.symbols;
        Some(match *self {
            Self::Global(var) => symbols.globals[var].to_string(),
            Self::Item(ref item) => format!("count({})", Value::Text(item.clone()).literal()),
            Self::InParty(member) => format!(
                "in_party({})",
                Value::Text(symbols.members[member].clone()).literal()
            ),
            Self::Score => "game.score".to_owned(),
            Self::Of(Subject::Placed(map, id), aspect) => {
                let entity = game.spell(crate::script::Place::Entity(map, id));
                match aspect {
                    Aspect::Local(local) => format!("{entity}.{}", symbols.locals[local]),
                    Aspect::Gone => format!("{entity}.hidden"),
                    Aspect::Spent => format!("{entity} has fired"),
                    _ => return None,
                }
            }
            _ => return None,
        })
    }
}

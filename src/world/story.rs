//! The part of the state that belongs to no one map.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::free::Body;
use super::roles::Vitals;
use super::{Actor, Derived};
use crate::base::*;
use crate::content::Game;
use crate::content::entities::Links;
use crate::script::{Place, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    #[serde(with = "worded")]
    pub text: Text,
}

/// What an entity keeps while the player is on another map.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Memory {
    /// Those that differ from their first values.
    pub locals: Vec<(LocalId, Value)>,
    pub shown: Option<bool>,
    pub spent: bool,
    pub stance: Option<Stance>,
    pub facing: Option<Direction>,
    pub assigned: Vec<(PropertyId, Value)>,
    /// With `persist = none`: kept only for the script that has this entity as its `self`.
    pub borrowed: bool,
    pub vitals: Option<Box<Vitals>>,
    pub body: Option<Box<Body>>,
}

impl Memory {
    /// All that an actor has of its own, whatever its `persist`.
    pub fn of_all(actor: &Actor) -> Self {
        let locals = actor.placement.locals.iter().zip(&actor.locals);
        Self {
            locals: locals
                .filter(|((_, first), now)| first != *now)
                .map(|((id, _), now)| (*id, now.clone()))
                .collect(),
            shown: actor.shown,
            spent: actor.spent,
            stance: Some(actor.stance),
            facing: Some(actor.facing),
            assigned: actor.assignments().to_vec(),
            borrowed: false,
            vitals: actor.vitals.clone(),
            body: actor.body.clone(),
        }
    }

    /// Gives an actor back all but its place, its facing and its body.
    pub fn recall(&self, actor: &mut Actor, links: Links) {
        (actor.shown, actor.spent, actor.vitals) = (self.shown, self.spent, self.vitals.clone());
        for (local, value) in &self.locals {
            actor
                .local_slot(*local)
                .into_iter()
                .for_each(|slot| actor.locals[slot] = value.clone());
        }
        for (property, value) in &self.assigned {
            // One that names what the game no longer has is dropped.
            _ = actor.assign(*property, value.clone(), links);
        }
        actor.facing = actor.properties().facing;
    }
}

pub type Memories = BTreeMap<PlacementId, Memory>;

#[derive(Clone, Debug, Hash)]
pub struct Story {
    pub globals: Table<VarId, Value>,
    /// Variables that a save had and this version of the game has not. Later saves keep them.
    pub forgotten: Derived<Arc<Vec<(Text, Value)>>>,
    /// Never a count of 0.
    pub items: BTreeMap<Text, i64>,
    /// In the order in which they follow.
    pub party: Vec<MemberId>,
    pub score: i64,
    pub steps: i64,
    pub dynamic_warp: Option<Place>,
    /// The warp that the player last left by.
    pub back: Option<Place>,
    pub checkpoint: Option<Place>,
    /// The serial number of the latest entity that was made in play.
    pub spawned: u32,
    pub ending: Option<Ending>,
    /// Only maps on which something has changed, shared between copies of the state.
    pub memories: BTreeMap<MapId, Arc<Memories>>,
}

impl Story {
    pub fn new(game: &Game) -> Self {
        Self {
            globals: game.symbols.initial_values.clone(),
            forgotten: Derived::default(),
            items: BTreeMap::new(),
            party: Vec::new(),
            score: 0,
            steps: 0,
            dynamic_warp: None,
            back: None,
            checkpoint: None,
            spawned: 0,
            ending: None,
            memories: BTreeMap::new(),
        }
    }

    pub fn count(&self, item: &str) -> i64 {
        self.items.get(item).copied().unwrap_or(0)
    }

    pub fn give(&mut self, item: &Text, count: i64) -> Result<(), Problem> {
        let overflow = || Problem::new(format!("the count of \"{item}\" overflows an int"));
        self.hold(
            item,
            self.count(item)
                .checked_add(amount(count)?)
                .ok_or_else(overflow)?,
        );
        Ok(())
    }

    pub fn take(&mut self, item: &Text, count: i64) -> Result<(), Problem> {
        let held = self.count(item);
        if amount(count)? > held {
            return Err(Problem::new(format!(
                "cannot take {count} of \"{item}\": the player holds {held}"
            ))
            .help(format!("test `count(\"{item}\") >= {count}` first")));
        }
        self.hold(item, held - count);
        Ok(())
    }

    pub fn hold(&mut self, item: &Text, count: i64) {
        match count {
            0 => self.items.remove(item),
            _ => self.items.insert(item.clone(), count),
        };
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.as_ref().map(|ending| ending.outcome)
    }

    pub fn memory(&self, map: MapId, placement: PlacementId) -> Option<&Memory> {
        self.memories.get(&map)?.get(&placement)
    }
}

fn amount(count: i64) -> Result<i64, Problem> {
    Some(count)
        .filter(|count| *count >= 0)
        .ok_or_else(|| Problem::new(format!("a count cannot be {count}")))
}

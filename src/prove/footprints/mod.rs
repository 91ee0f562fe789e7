//! What each piece of a game can read and change, and under which conditions.
//!
//! This decides only what the search has to tell apart. What happens is always the world's doing.

mod combat;
mod commands;
mod cycles;
mod entities;
mod events;
mod fields;
mod flow;
mod goods;
mod kinds;
mod knowledge;
mod logic;
mod movement;
mod presence;
mod reader;
mod subjects;
mod terms;

pub use logic::{Atom, Formula, Input, Test};

use rayon::prelude::*;

use super::facts::{Fact, Subject};
use crate::base::*;
use crate::content::Game;
use crate::script::syntax::Event;
use knowledge::Knowledge;
use reader::Reader;

/// What sets a routine off.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Event(PlacementId, Event),
    Step(TagId),
    Use(Text),
    /// The start, an arrival or a page: the player cannot decline it.
    Unbidden,
    /// It never runs in the search.
    Background,
    /// Conditions, and what follows from them at every moment.
    Standing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Fact(Fact),
    /// The player is moved, held or hurt, or the game ends.
    Player,
    /// Where the player can walk, by this entity or else by a layer.
    Ground(Option<PlacementId>),
    /// A statement may fail.
    Risk,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Set(i64),
    /// By at least the first, and at most the second.
    Add(i64, i64),
    Other,
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub target: Target,
    pub change: Change,
    /// It happens only if this holds.
    pub guard: Formula,
    pub inputs: Vec<Input>,
    /// In a shop: what the player has to hold, and how many.
    pub price: Option<(Text, i64)>,
    /// What a written value is made from, and whether it can come out larger than those.
    pub feeds: Vec<Fact>,
    pub swells: bool,
    pub is_in_loop: bool,
    /// It cannot come twice without a choice between.
    pub is_paced: bool,
    pub span: Span,
}

/// All that one cause can set off.
#[derive(Debug)]
pub struct Routine {
    /// `None` for one that does the same on every map.
    pub map: Option<MapId>,
    pub cause: Cause,
    pub atoms: Vec<Atom>,
    pub effects: Vec<Effect>,
    /// What decides whether, and where, the cause comes about.
    pub context: Vec<Fact>,
    /// Each with its words, unless the author wrote those.
    pub conditions: Vec<(Span, Formula, Option<String>)>,
    /// Whom it moves, and to which tile if that is known.
    pub moves: Vec<(Subject, Option<TilePos>)>,
    /// A condition that is always being looked at reads the player's tile or facing.
    pub watches_player: bool,
}

/// One way in which a routine looks at a fact.
pub enum Reading<'r> {
    Whole(&'r Fact),
    Tested(&'r Fact, &'r Test),
}

impl<'r> Reading<'r> {
    pub fn fact(&self) -> &'r Fact {
        match *self {
            Self::Whole(fact) | Self::Tested(fact, _) => fact,
        }
    }
}

impl Routine {
    /// All that an effect's guard and inputs look at.
    pub fn readings<'r>(&'r self, effect: &'r Effect) -> Vec<Reading<'r>> {
        self.readings_of(effect.guard.atoms(), &effect.inputs)
    }

    pub fn readings_of<'r>(
        &'r self,
        mut atoms: Vec<usize>,
        inputs: &'r [Input],
    ) -> Vec<Reading<'r>> {
        let (mut readings, mut inputs, mut seen) = (
            Vec::new(),
            Vec::from_iter(inputs),
            rustc_hash::FxHashSet::default(),
        );
        loop {
            match inputs.pop() {
                Some(Input::Fact(fact)) => readings.push(Reading::Whole(fact)),
                Some(&Input::Atom(atom)) => atoms.push(atom),
                None => match atoms
                    .pop()
                    .map(|atom| (seen.insert(atom), &self.atoms[atom]))
                {
                    None => return readings,
                    Some((false, _)) => {}
                    Some((true, Atom::Test { fact, test, .. })) => {
                        readings.push(Reading::Tested(fact, test))
                    }
                    Some((true, Atom::Opaque(within))) => inputs.extend(within),
                },
            }
        }
    }
}

/// `goal` is the condition that ends the search, if winning does not.
pub fn of_game(game: &Game, goal: Option<ChunkId>) -> Vec<Routine> {
    let knowledge = Knowledge::of(game);
    let mut anywhere = Reader::new(game, &knowledge, None);
    let rules = reader::Rule::all(game, goal);
    let by_map: Vec<_> = rules.iter().filter(|rule| !anywhere.rule(rule)).collect();
    let on_map = |map: MapId| {
        let mut reader = Reader::new(game, &knowledge, Some(map));
        by_map.iter().for_each(|rule| _ = reader.rule(rule));
        reader.whole_map(map);
        reader.routines
    };
    let maps: Vec<_> = game.maps.ids().collect();
    let placed: Vec<_> = maps.into_par_iter().flat_map_iter(on_map).collect();
    let mut routines: Vec<_> = anywhere.routines.into_iter().chain(placed).collect();
    cycles::note_overflows(&mut routines);
    cycles::note_restless_pages(&mut routines);
    routines
}

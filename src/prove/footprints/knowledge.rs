//! What one look at all of a game's code tells.

use rustc_hash::FxHashSet;

use crate::base::*;
use crate::content::Game;
use crate::content::entities::{Placement, Role, property};
use crate::prove::facts::{Aspect, Fact};
use crate::script::{Action, Command, Field, Op, Runner, Use, Value, Variable};

/// Adding anything smaller, a step at a time, takes centuries to overflow.
const HUGE: f64 = 1e10;

/// What holds of the whole game.
#[derive(Default)]
pub struct Knowledge {
    written: FxHashSet<Variable>,
    /// Written with something other than a constant.
    computed: FxHashSet<Variable>,
    pub assigned: FxHashSet<PropertyId>,
    pub has_huge_numbers: bool,
    pub reads_facing: bool,
    /// Then an item or a party member can go between a test for it and its use.
    pub takes_in_background: bool,
    pub has_tagged_player: bool,
    /// One that has a tag to hand on, or makes entities that have one.
    pub spawner: Option<Span>,
}

fn variable(fact: &Fact) -> Option<Variable> {
    match *fact {
        Fact::Global(var) => Some(Variable::Global(var)),
        Fact::Of(_, Aspect::Local(local)) => Some(Variable::Local(local)),
        _ => None,
    }
}

impl Knowledge {
    pub fn of(game: &Game) -> Self {
        let (mut known, symbols) = (Self::default(), &game.symbols);
        let is_huge = |value: &Value| value.number().is_some_and(|it| it.abs() > HUGE);
        let locals = game
            .maps
            .iter()
            .flat_map(|map| map.placements.iter())
            .flat_map(|it| &it.locals);
        known.has_huge_numbers = symbols
            .initial_values
            .iter()
            .chain(locals.map(|it| &it.1))
            .any(is_huge);
        // A named script of test verbs may be a `solution`.
        let is_played = |(id, chunk): &(ChunkId, &crate::script::Chunk)| {
            chunk.runner == Runner::World || id.index() < game.runners.len()
        };
        for (_, chunk) in game.program.entries().filter(is_played) {
            known.has_huge_numbers |= chunk.constants.iter().chain(&chunk.defaults).any(is_huge);
            for (what, _) in &chunk.uses {
                if let Use::Writes(variable, constant) = what {
                    known.written.insert(*variable);
                    known
                        .computed
                        .extend(constant.is_none().then_some(*variable));
                }
            }
            for op in &chunk.ops {
                match *op {
                    Op::StoreField(Field::Property(id)) => _ = known.assigned.insert(id),
                    Op::StoreField(Field::Local(local)) => known
                        .assigned
                        .extend(symbols.property(&symbols.locals[local])),
                    Op::LoadField(Field::Property(property::facing))
                    | Op::Act(Action::Command(Command::MoveForward | Command::MoveBackward), _) => {
                        known.reads_facing = true
                    }
                    _ => {}
                }
            }
        }
        let pages = game
            .maps
            .iter()
            .flat_map(|map| map.placements.iter())
            .flat_map(|it| &it.pages);
        let mut left: Vec<_> = pages
            .filter_map(|page| page.handler(crate::script::syntax::Event::Parallel))
            .chain(game.rules.parallel.iter().map(|it| it.1))
            .collect();
        for placement in game.maps.iter().flat_map(|map| map.placements.iter()) {
            let is_tagged =
                |it: &Placement| it.pages.iter().any(|page| page.properties.tag.is_some());
            let made = placement
                .pages
                .iter()
                .filter_map(|page| page.properties.spawner_entity.as_ref());
            known.has_tagged_player |= placement.role == Role::Player && is_tagged(placement);
            if made
                .into_iter()
                .any(|link| is_tagged(placement) || is_tagged(game.prototype(link.to)))
            {
                known.spawner = Some(placement.span);
            }
        }
        let mut seen = FxHashSet::default();
        while let Some(chunk) = left.pop() {
            for op in game.program[chunk]
                .ops
                .iter()
                .filter(|_| !seen.contains(&chunk))
            {
                match *op {
                    Op::Call(callee, _) => left.push(callee),
                    Op::Act(Action::Command(Command::Take | Command::PartyRemove), _) => {
                        known.takes_in_background = true
                    }
                    _ => {}
                }
            }
            seen.insert(chunk);
        }
        known
    }

    pub fn is_written(&self, fact: &Fact) -> bool {
        variable(fact).is_none_or(|it| self.written.contains(&it))
    }

    pub fn is_computed(&self, fact: &Fact) -> bool {
        matches!(fact, Fact::Scratch(..))
            || variable(fact).is_some_and(|it| self.computed.contains(&it))
    }
}

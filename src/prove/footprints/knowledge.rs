//! What one look at all of a game's code tells.

use rustc_hash::FxHashSet;

use super::combat::any;
use crate::base::*;
use crate::content::Game;
use crate::content::entities::{Combat, Placement, Role, combative, property};
use crate::prove::facts::{Aspect, Fact};
use crate::script::{Action, Command, Field, Op, Runner, Use, Value, Variable};

/// Nobody does one thing more often than this to see a number overflow.
const PATIENCE: f64 = 1e5;

/// What holds of the whole game.
#[derive(Default)]
pub struct Knowledge {
    written: FxHashSet<Variable>,
    /// The ints that `ask` fills.
    asked: FxHashSet<Variable>,
    pub assigned: FxHashSet<PropertyId>,
    /// Of the numbers that are written in it.
    pub largest: f64,
    /// How far a counter can be taken.
    pub reach: f64,
    pub has_computed_places: bool,
    pub reads_facing: bool,
    /// Then an item or a party member can go between a test for it and its use.
    pub takes_in_background: bool,
    pub has_tagged_player: bool,
    /// Where the player can come by a weapon.
    pub arming: Option<Span>,
    pub hurts: bool,
    /// These three are of any `player` entity.
    pub has_fall_damage: bool,
    pub has_custom_death: bool,
    pub starts_rideable: bool,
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
        let larger =
            |most: f64, value: &Value| value.number().map_or(most, |it| most.max(it.abs()));
        let locals = game
            .maps
            .iter()
            .flat_map(|map| map.placements.iter())
            .flat_map(|it| &it.locals);
        known.largest = symbols
            .initial_values
            .iter()
            .chain(locals.map(|it| &it.1))
            .fold(1.0, larger);
        // A named script of test verbs may be a `solution`.
        let is_played = |(id, chunk): &(ChunkId, &crate::script::Chunk)| {
            chunk.runner == Runner::World || id.index() < game.runners.len()
        };
        for (_, chunk) in game.program.entries().filter(is_played) {
            known.largest = chunk
                .constants
                .iter()
                .chain(&chunk.defaults)
                .fold(known.largest, larger);
            let asks: Vec<_> = chunk
                .ops
                .iter()
                .zip(&chunk.spans)
                .filter(|it| matches!(it.0, Op::Act(Action::Command(Command::Ask), _)))
                .map(|it| *it.1)
                .collect();
            for (what, span) in &chunk.uses {
                match *what {
                    Use::Writes(variable, _) => {
                        let is_text = matches!(variable, Variable::Global(var) if matches!(symbols.initial_values[var], Value::Text(_)));
                        known.written.insert(variable);
                        known
                            .asked
                            .extend((asks.contains(span) && !is_text).then_some(variable));
                    }
                    Use::Leads(Action::Command(_), None) => known.has_computed_places = true,
                    _ => {}
                }
            }
            for op in &chunk.ops {
                match *op {
                    Op::Act(Action::Command(Command::Equip), _) => {
                        _ = known.assigned.insert(combative::weapon)
                    }
                    Op::Act(Action::Command(Command::Hurt), _) => known.hurts = true,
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
            .chain(&game.avatar.pages)
            .flat_map(|page| page.handlers.iter())
            .filter(|it| {
                it.event == crate::script::syntax::Event::Parallel || it.event.is_reaction()
            })
            .map(|it| it.chunk)
            .chain(game.rules.actions.iter().map(|it| it.1))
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
        let arms = |it: &&Placement| {
            it.role == Role::Weapon || (it.role == Role::Player && any(it, Combat::is_armed))
        };
        let placed = || game.maps.iter().flat_map(|map| map.placements.iter());
        for marker in placed().filter(|it| it.role == Role::Player) {
            known.has_fall_damage |= any(marker, |it| it.fall_damage.0 > 0);
            known.has_custom_death |= any(marker, |it| it.custom_death);
            known.starts_rideable |= any(marker, |it| it.rideable);
        }
        let armoury = placed().find(arms).map(|it| it.span);
        known.arming = armoury.or(known
            .assigned
            .contains(&combative::weapon)
            .then_some(game.start_span));
        known.hurts |= known.assigned.contains(&property::hp);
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
        known.has_computed_places |= known.assigned.contains(&property::target);
        Self {
            reach: known.largest * PATIENCE,
            ..known
        }
    }

    pub fn is_written(&self, fact: &Fact) -> bool {
        variable(fact).is_none_or(|it| self.written.contains(&it))
    }

    pub fn is_asked(&self, fact: &Fact) -> bool {
        variable(fact).is_some_and(|it| self.asked.contains(&it))
    }
}

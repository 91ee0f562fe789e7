//! Pages that can never be active.
//!
//! The real conditions are run on every mix of the values that could matter to them. A page is
//! reported only if in none of those it holds while no later page does.

use std::cell::RefCell;
use std::convert::Infallible;

use rustc_hash::FxHashMap;

use super::facts::Facts;
use crate::base::{ChunkId, Direction, Fault, MapId, PlacementId, Problem, Span, VarId};
use crate::content::Game;
use crate::script::{
    Action, FUNCTIONS, Field, Flow, Function, Host, Type, Use, Value, Variable, Who, evaluate,
};

/// A page that would take more tries than this is given the benefit of the doubt.
const MOST_TRIES: u32 = 20_000;

/// Something that a condition reads.
#[derive(Clone, PartialEq)]
enum Atom {
    Global(VarId),
    Field(Who, Field),
    Function(Function, Vec<Value>),
}

/// A guess at the state, which is filled in as the conditions ask for more of it.
struct Guess<'a> {
    game: &'a Game,
    /// For the globals that are only ever given constants: all of those.
    ranges: &'a FxHashMap<VarId, Option<Vec<Value>>>,
    constants: Vec<&'a Value>,
    values: Vec<(Atom, Value)>,
    wanted: RefCell<Option<Atom>>,
    tries: u32,
}

pub fn never_active(facts: &Facts, found: &mut Vec<Fault>) {
    let game = facts.game;
    let mut ranges = FxHashMap::default();
    for (what, _) in facts.uses() {
        if let Use::Writes(Variable::Global(var), value) = what {
            let range: &mut Option<Vec<_>> = ranges
                .entry(*var)
                .or_insert_with(|| Some(vec![game.symbols.initial_values[*var].clone()]));
            *range = range
                .take()
                .zip(value.clone())
                .filter(|(range, _)| range.len() < 200)
                .map(|(mut range, value)| {
                    range.extend((!range.contains(&value)).then_some(value));
                    range
                });
        }
    }
    let can_hold = |condition: Option<ChunkId>, rivals: &[ChunkId]| {
        let simple = |chunk: &ChunkId| game.program[*chunk].only_compares_with_constants();
        let (condition, rivals): (_, Vec<_>) = (
            condition.filter(simple),
            rivals.iter().copied().filter(simple).collect(),
        );
        let constants = condition
            .iter()
            .chain(&rivals)
            .flat_map(|&chunk| &game.program[chunk].constants)
            .collect();
        let mut guess = Guess {
            game,
            ranges: &ranges,
            constants,
            values: Vec::new(),
            wanted: RefCell::new(None),
            tries: 0,
        };
        guess.satisfies(condition, &rivals)
    };
    for template in game.templates.iter() {
        // A page that a parent has is reported there: a child may hide it on purpose.
        for (index, page) in template
            .pages
            .iter()
            .enumerate()
            .skip(template.inherited_pages)
        {
            let later = &template.pages[index + 1..];
            let rivals: Vec<_> = later.iter().filter_map(|page| page.condition).collect();
            let (reason, help) = match () {
                _ if rivals.len() < later.len() => (
                    "a later page has no condition",
                    "put the page with no condition first",
                ),
                _ if !can_hold(page.condition, &[]) => (
                    "its condition never holds",
                    "check its values against those that scripts assign",
                ),
                _ if !can_hold(page.condition, &rivals) => (
                    "whenever it holds, a later page does too",
                    "the last page that holds wins, so move this one down",
                ),
                _ => continue,
            };
            found.push(
                Problem::new(format!("this page can never be active: {reason}"))
                    .help(help)
                    .warn_at(page.span),
            );
        }
    }
}

impl Guess<'_> {
    /// Whether the guess can be completed so that `condition` holds and none of `rivals` does.
    fn satisfies(&mut self, condition: Option<ChunkId>, rivals: &[ChunkId]) -> bool {
        self.tries += 1;
        let (program, me) = (
            &self.game.program,
            Some(Who::Placed(MapId(0), PlacementId(0))),
        );
        let demands = condition
            .map(|chunk| (chunk, true))
            .into_iter()
            .chain(rivals.iter().map(|&chunk| (chunk, false)));
        for (chunk, demanded) in demands {
            let holds = evaluate(program, chunk, me, self).is_ok_and(|value| value.is_true());
            if let Some(atom) = self.wanted.take() {
                return self.tries > MOST_TRIES
                    || self.values.len() > 64
                    || self.range(&atom).into_iter().any(|value| {
                        self.values.push((atom.clone(), value));
                        let satisfied = self.satisfies(condition, rivals);
                        self.values.pop();
                        satisfied
                    });
            }
            if holds != demanded {
                return false;
            }
        }
        true
    }

    fn range(&self, atom: &Atom) -> Vec<Value> {
        let symbols = &self.game.symbols;
        let types = match atom {
            Atom::Global(var) => match self.ranges.get(var) {
                Some(Some(range)) => return range.clone(),
                _ => vec![symbols.initial_values[*var].type_of()],
            },
            Atom::Field(_, Field::Local(wanted)) => {
                let locals = symbols.template_locals.iter().flatten();
                locals
                    .filter(|(local, _)| local == wanted)
                    .map(|(_, value)| value.type_of())
                    .collect()
            }
            Atom::Field(_, Field::Property(property)) => {
                symbols.properties[*property].ty.into_iter().collect()
            }
            Atom::Field(_, field) => Field::BUILT_IN
                .iter()
                .filter(|row| row.1 == *field)
                .map(|row| row.2)
                .collect(),
            Atom::Function(function, _) => FUNCTIONS
                .iter()
                .filter(|row| row.function == *function)
                .map(|row| row.result)
                .collect(),
        };
        let mut values: Vec<Value> = Vec::new();
        let distinct = types
            .iter()
            .enumerate()
            .filter(|(at, ty)| !types[..*at].contains(ty));
        for value in distinct.flat_map(|(_, &ty)| self.telling_values(ty)) {
            values.extend((!values.contains(&value)).then_some(value));
        }
        values
    }

    /// One value on each side of each constant, and the constant itself.
    fn telling_values(&self, ty: Type) -> Vec<Value> {
        let numbers = self
            .constants
            .iter()
            .filter_map(|value| value.number())
            .chain([0.0]);
        match ty {
            Type::Bool => vec![Value::Bool(true), Value::Bool(false)],
            Type::Direction => Direction::ALL.map(Value::Direction).into(),
            Type::Int => numbers
                .flat_map(|n| [-1, 0, 1].map(|by| Value::Int((n as i64).saturating_add(by))))
                .collect(),
            Type::Float => numbers
                .flat_map(|n| [n.next_down(), n, n.next_up()].map(Value::Float))
                .collect(),
            _ => self
                .constants
                .iter()
                .filter(|it| matches!(it, Value::Text(_)))
                .map(|&it| it.clone())
                .chain([Value::Text("\0".into())])
                .collect(),
        }
    }

    /// Anything stands in for a value that has not been guessed yet: the result is thrown away.
    fn read(&self, atom: Atom) -> &Value {
        static ANY: Value = Value::Bool(false);
        self.values
            .iter()
            .find(|(known, _)| *known == atom)
            .map_or_else(
                || {
                    self.wanted.borrow_mut().get_or_insert(atom);
                    &ANY
                },
                |(_, value)| value,
            )
    }
}

impl Host for Guess<'_> {
    type Wait = Infallible;

    fn global(&self, var: VarId) -> &Value {
        self.read(Atom::Global(var))
    }

    fn field(&mut self, who: Who, field: Field) -> Result<Value, Problem> {
        Ok(self.read(Atom::Field(who, field)).clone())
    }

    fn function(&mut self, function: Function, args: &[Value]) -> Result<Value, Problem> {
        Ok(self.read(Atom::Function(function, args.to_vec())).clone())
    }

    // A condition changes nothing and never waits.

    fn set_global(&mut self, _: VarId, _: Value) {}

    fn set_field(&mut self, _: Who, _: Field, _: Value) -> Result<(), Problem> {
        Ok(())
    }

    fn act(&mut self, _: Action, _: &[Value], _: Span) -> Result<Flow<Infallible>, Problem> {
        Ok(Flow::Done)
    }

    fn poll(&mut self, wait: &mut Infallible) -> Result<Option<Value>, Problem> {
        match *wait {}
    }
}

//! Gathers one routine's effects, each with the condition under which it happens.

use rustc_hash::FxHashMap;

use super::knowledge::Knowledge;
use super::logic::{Atom, Formula, Input, MOST_ATOMS, Test};
use super::terms::Term;
use super::{Cause, Change, Effect, Routine, Target};
use crate::base::*;
use crate::content::Game;
use crate::prove::doubt::Unsearched;
use crate::prove::facts::{Aspect, Fact, Subject};
use crate::script::Value;
use crate::world::World;

/// Of a formula, in nodes.
const LARGEST: usize = 20_000;

/// Code that belongs to no entity.
pub struct Rule {
    cause: Cause,
    condition: Option<ChunkId>,
    body: Option<ChunkId>,
}

impl Rule {
    pub fn all(game: &Game, goal: Option<ChunkId>) -> Vec<Self> {
        let (rules, run) = (&game.rules, |cause, &body: &ChunkId| Self {
            cause,
            condition: None,
            body: Some(body),
        });
        let mut steps: Vec<_> = rules
            .step
            .iter()
            .flat_map(|(&tag, rules)| rules.iter().map(move |rule| (rule, tag)))
            .collect();
        steps.sort_unstable();
        let usable = game.manifest.items.iter().filter_map(|(item, it)| {
            Some(run(
                Cause::Use(item.clone()),
                &game.symbols.script(it.on_use.as_ref()?).ok()?,
            ))
        });
        (rules
            .arrive
            .get(&None)
            .into_iter()
            .flatten()
            .map(|rule| run(Cause::Unbidden, rule)))
        .chain(
            steps
                .into_iter()
                .map(|(rule, tag)| run(Cause::Step(tag), rule)),
        )
        .chain(usable)
        .chain(rules.parallel.iter().map(|&(condition, body)| Self {
            cause: Cause::Background,
            condition,
            body: Some(body),
        }))
        .chain(goal.map(|goal| Self {
            cause: Cause::Standing,
            condition: Some(goal),
            body: None,
        }))
        .collect()
    }
}

pub struct Reader<'g> {
    pub game: &'g Game,
    pub knowledge: &'g Knowledge,
    pub routines: Vec<Routine>,
    /// The map that routines begin on.
    home: Option<MapId>,
    /// The routine that is being read.
    pub routine: Routine,
    pub guard: Formula,
    /// When this holds, the script has already stopped at a name that meant nobody.
    pub failed: Formula,
    /// Where the player is at this point, if that is known.
    pub map: Option<MapId>,
    pub me: Option<Subject>,
    pub has_asked_for_map: bool,
    pub has_warped: bool,
    /// The commands so far during which another script could have run.
    pub pauses: usize,
    /// The conditions of the loops that this point is in.
    pub loops: Vec<Fact>,
    /// Each `choose` that is in a loop, with that loop and its own guard.
    pub choices: Vec<(Fact, Formula)>,
    /// How many `together`s it is in.
    pub forks: usize,
    pub calls: Vec<ChunkId>,
    /// Operations that may still be read.
    pub patience: usize,
    /// A condition's faults are noted once, and not for each routine that hangs on it.
    pub ignores_risks: bool,
    /// Those whom this routine has put on a known tile.
    pub anchored: Vec<(Subject, Formula)>,
    pub writes: FxHashMap<Fact, usize>,
    scratches: u32,
    /// For trying out commands whose arguments are constants.
    pub trial: Option<World<'g>>,
}

impl Routine {
    fn new(map: Option<MapId>, cause: Cause) -> Self {
        Self {
            map,
            cause,
            atoms: Vec::new(),
            effects: Vec::new(),
            context: Vec::new(),
            conditions: Vec::new(),
            moves: Vec::new(),
            watches_player: false,
        }
    }
}

impl<'g> Reader<'g> {
    pub fn new(game: &'g Game, knowledge: &'g Knowledge, home: Option<MapId>) -> Self {
        Self {
            game,
            knowledge,
            routines: Vec::new(),
            home,
            routine: Routine::new(home, Cause::Standing),
            guard: Formula::constant(true),
            failed: Formula::constant(false),
            map: home,
            me: None,
            has_asked_for_map: false,
            has_warped: false,
            pauses: 0,
            loops: Vec::new(),
            choices: Vec::new(),
            forks: 0,
            calls: Vec::new(),
            patience: 0,
            ignores_risks: false,
            anchored: Vec::new(),
            writes: FxHashMap::default(),
            scratches: 0,
            trial: None,
        }
    }

    pub fn routine(&mut self, cause: Cause, me: Option<Subject>, read: impl FnOnce(&mut Self)) {
        (self.routine.cause, self.me, self.map) = (cause, me, self.home);
        (self.guard, self.patience, self.has_asked_for_map) =
            (Formula::constant(true), 1_000_000, false);
        (self.has_warped, self.pauses) = (false, 0);
        self.choices.clear();
        self.anchored.clear();
        self.writes.clear();
        read(self);
        let routine =
            std::mem::replace(&mut self.routine, Routine::new(self.home, Cause::Standing));
        // One that asks which map it is on is read again for each.
        if !routine.effects.is_empty() && (self.home.is_some() || !self.has_asked_for_map) {
            self.routines.push(routine);
        }
    }

    /// False if it has to be read for each map.
    pub fn rule(&mut self, rule: &Rule) -> bool {
        self.routine(rule.cause.clone(), None, |reader| {
            let span = reader.game.program[rule.body.or(rule.condition).unwrap_or(ChunkId(0))].span;
            reader.guard = match &rule.cause {
                Cause::Use(item) => reader.at_least(Fact::Item(item.clone()), 1),
                Cause::Background => reader.opaque(vec![doubt(Unsearched::Background, span)]),
                _ => Formula::constant(true),
            };
            let holds = rule
                .condition
                .map_or(Formula::constant(true), |it| reader.watch(it));
            reader.under(&holds, |reader| match rule.body {
                Some(body) => _ = reader.call(body, Vec::new()),
                None => reader.effect(Target::Player, Change::Other, Vec::new(), span),
            });
        });
        !self.has_asked_for_map
    }

    /// A condition that is looked at whenever what it reads changes.
    pub fn watch(&mut self, chunk: ChunkId) -> Formula {
        let (holds, span) = (
            self.call(chunk, Vec::new()).truth(),
            self.game.program[chunk].span,
        );
        let of_player = |fact: &Fact| {
            matches!(
                fact,
                Fact::Of(Subject::Player, Aspect::Stance | Aspect::Facing)
            )
        };
        self.routine.watches_player |= self
            .routine
            .readings_of(holds.atoms(), &[])
            .iter()
            .any(|it| of_player(it.fact()));
        self.routine.conditions.push((span, holds.clone(), None));
        holds
    }

    /// Reads something that happens only if a condition holds.
    pub fn under(&mut self, condition: &Formula, read: impl FnOnce(&mut Self)) {
        let (inner, map) = (&self.guard & condition, self.map);
        if !inner.is_false() {
            let outer = std::mem::replace(&mut self.guard, inner);
            read(self);
            self.guard = outer;
            self.map = map.filter(|_| self.map == map);
        }
    }

    pub fn current_map(&mut self) -> Option<MapId> {
        self.has_asked_for_map = true;
        self.map
    }

    pub fn scratch(&mut self) -> Fact {
        self.scratches += 1;
        Fact::Scratch(self.home, self.scratches)
    }

    pub fn stamp(&self, fact: &Fact) -> usize {
        let count = |fact| self.writes.get(fact).copied().unwrap_or(0);
        let is_steady = matches!(fact, Fact::InParty(_))
            && self.forks == 0
            && self.routine.cause != Cause::Background
            && !self.knowledge.takes_in_background;
        count(fact) + count(&Fact::SomeItem) + if is_steady { 0 } else { self.pauses }
    }

    /// Anything may have been written since the last read.
    pub fn forget_values(&mut self) {
        *self.writes.entry(Fact::SomeItem).or_default() += 1;
    }

    fn atom(&mut self, atom: Atom) -> Formula {
        let atoms = &mut self.routine.atoms;
        if atoms.len() + 1 == MOST_ATOMS {
            self.patience = 0;
            return Formula::atom(0);
        }
        atoms.push(atom);
        Formula::atom(atoms.len() - 1)
    }

    pub fn opaque(&mut self, inputs: Vec<Input>) -> Formula {
        self.atom(Atom::Opaque(inputs))
    }

    pub fn tested(&mut self, fact: Fact, test: Test, stamp: usize) -> Formula {
        if matches!((&fact, &test), (Fact::Item(_), Test::AtLeast(..=0))) {
            return Formula::constant(true);
        }
        let atom = Atom::Test { fact, test, stamp };
        self.routine
            .atoms
            .iter()
            .position(|it| *it == atom)
            .map_or_else(|| self.atom(atom), Formula::atom)
    }

    pub fn at_least(&mut self, fact: Fact, count: i64) -> Formula {
        let stamp = self.stamp(&fact);
        self.tested(fact, Test::AtLeast(count), stamp)
    }

    pub fn is_out_of_patience(&self) -> bool {
        self.patience == 0 || self.guard.size().max(self.failed.size()) > LARGEST
    }

    pub fn effect(&mut self, target: Target, change: Change, mut inputs: Vec<Input>, span: Span) {
        if self.guard.is_false() {
            return;
        }
        if let Target::Fact(fact) = &target {
            *self.writes.entry(fact.clone()).or_default() += 1;
        }
        inputs.extend(self.loops.iter().cloned().map(Input::Fact));
        let is_paced = self.loops.last().is_none_or(|inner| {
            self.choices
                .iter()
                .any(|(of, guard)| of == inner && self.guard.implies(guard))
        });
        self.routine.effects.push(Effect {
            is_paced,
            target,
            change,
            guard: self.guard.clone(),
            inputs,
            price: None,
            feeds: Vec::new(),
            swells: false,
            is_in_loop: !self.loops.is_empty(),
            span,
        });
    }

    pub fn write(&mut self, fact: Fact, inputs: Vec<Input>, span: Span) {
        self.effect(Target::Fact(fact), Change::Other, inputs, span);
    }

    pub fn set(&mut self, fact: Fact, holds: bool, span: Span) {
        self.store(fact, &Term::Known(Value::Bool(holds)), span);
    }

    pub fn affect_player(&mut self, inputs: Vec<Input>, span: Span) {
        self.effect(Target::Player, Change::Other, inputs, span);
    }

    pub fn risk(&mut self, inputs: Vec<Input>, span: Span) {
        if !self.ignores_risks {
            self.effect(Target::Risk, Change::Other, inputs, span);
        }
    }

    /// No verdict but `undecided` holds past this point.
    pub fn give_up(&mut self, what: Unsearched, span: Span) {
        self.affect_player(vec![doubt(what, span)], span);
    }
}

pub fn doubt(what: Unsearched, span: Span) -> Input {
    Input::Fact(Fact::Unsearched(what.at(span)))
}

pub fn facts<const N: usize>(subject: Subject, aspects: [Aspect; N]) -> Vec<Input> {
    aspects.map(|it| Input::Fact(subject.fact(it))).into()
}

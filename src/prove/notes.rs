//! What the search sees on its way, for the report and the picture. The order makes no difference.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::facts::{Fact, number};
use super::footprints::{Atom, Formula, Routine, Test};
use super::slice::{Closure, Dependencies};
use crate::base::{Id, MapId, PlacementId, Span};
use crate::content::Game;
use crate::script::Value;
use crate::world::World;

/// Code as its author typed it, on one line. In a map it stands escaped.
pub fn as_written(game: &Game, span: Span) -> String {
    let text = game.sources.quote(span);
    let text = quick_xml::escape::unescape(&text).map_or(text.clone(), String::from);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// One that something which matters waits for.
struct Condition<'r> {
    span: Span,
    words: String,
    routine: &'r Routine,
    formula: &'r Formula,
    has_held: AtomicBool,
}

impl Condition<'_> {
    fn holds(&self, world: &World) -> bool {
        let value = |atom: usize| match &self.routine.atoms[atom] {
            Atom::Test {
                fact,
                test: Test::AtLeast(least),
                ..
            } => fact
                .value(world)
                .as_ref()
                .and_then(number)
                .map(|it| (atom, it >= *least)),
            Atom::Test {
                fact,
                test: Test::Is(value),
                ..
            } => fact.value(world).map(|it| (atom, it == *value)),
            Atom::Opaque(_) => None,
        };
        !self
            .formula
            .given(self.formula.atoms().into_iter().filter_map(value))
            .is_false()
    }
}

/// Facts, by their place in the notes' list, that were raised on every occasion so far.
#[derive(Default)]
struct Always(Option<Vec<usize>>);

#[derive(Default)]
struct Sightings {
    maps: BTreeMap<MapId, Always>,
    ways: BTreeMap<(MapId, MapId), (Always, BTreeSet<PlacementId>)>,
}

pub struct Notes<'r> {
    /// For each map, and last for those of no map.
    conditions: Vec<Vec<Condition<'r>>>,
    flags: Vec<Fact>,
    sightings: Mutex<Sightings>,
}

/// A way from one map to another that the player can take.
pub struct Way {
    pub by: BTreeSet<PlacementId>,
    /// The player had these whenever they took it, and not whenever they were on that map.
    pub needs: Vec<Fact>,
}

impl<'r> Notes<'r> {
    pub fn new(all: &Dependencies<'r>, closure: &Closure) -> Self {
        let mut conditions: Vec<Vec<_>> = (0..=all.game.maps.len()).map(|_| Vec::new()).collect();
        for (routine, effects) in all.live_routines(closure) {
            for (span, formula, words) in routine
                .conditions
                .iter()
                .filter(|it| it.1.known() != Some(true))
            {
                let is_kept = routine
                    .readings_of(formula.atoms(), &[])
                    .iter()
                    .all(|it| closure.facts.contains(it.fact()));
                // What it keeps from ever happening has left no effect behind.
                let is_awaited = formula.is_false()
                    || effects.iter().any(|it| {
                        it.guard.implies(formula)
                            || (routine.cause == super::footprints::Cause::Standing
                                && it.guard.implies(&!formula))
                    });
                if is_kept && is_awaited {
                    conditions[routine.map.map_or(all.game.maps.len(), Id::index)].push(
                        Condition {
                            span: *span,
                            words: words.clone().unwrap_or_else(|| as_written(all.game, *span)),
                            routine,
                            formula,
                            has_held: false.into(),
                        },
                    );
                }
            }
        }
        let is_flag = |fact: &&Fact| {
            matches!(fact, Fact::Global(_) | Fact::Item(_) | Fact::InParty(_))
                && all.is_written(fact)
        };
        let flags: BTreeSet<_> = closure.facts.iter().filter(is_flag).cloned().collect();
        Self {
            conditions,
            flags: flags.into_iter().collect(),
            sightings: Mutex::default(),
        }
    }

    fn narrow(&self, always: &mut Always, world: &World) {
        let is_raised = |&at: &usize| {
            self.flags[at].value(world).is_some_and(|it| {
                it != Value::Bool(false) && Some(it) != self.flags[at].first_value(&world.game)
            })
        };
        always
            .0
            .get_or_insert_with(|| (0..self.flags.len()).collect())
            .retain(is_raised);
    }

    pub fn visit(&self, world: &World) {
        let conditions = self.conditions[world.scene.id.index()]
            .iter()
            .chain(&self.conditions[self.conditions.len() - 1]);
        conditions
            .filter(|it| !it.has_held.load(Relaxed) && it.holds(world))
            .for_each(|it| it.has_held.store(true, Relaxed));
        self.narrow(
            self.sightings().maps.entry(world.scene.id).or_default(),
            world,
        );
    }

    pub fn way(&self, from: &World, by: Option<PlacementId>, to: MapId) {
        let mut sightings = self.sightings();
        let (always, entities) = sightings.ways.entry((from.scene.id, to)).or_default();
        self.narrow(always, from);
        entities.extend(by);
        sightings.maps.entry(to).or_default();
    }

    fn sightings(&self) -> std::sync::MutexGuard<'_, Sightings> {
        self.sightings
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_reached(&self, map: MapId) -> bool {
        self.sightings().maps.contains_key(&map)
    }

    pub fn ways(&self) -> BTreeMap<(MapId, MapId), Way> {
        let sightings = self.sightings();
        let way = |from: MapId, (always, by): &(Always, BTreeSet<PlacementId>)| {
            let usual = sightings.maps.get(&from).and_then(|it| it.0.as_ref());
            let needs = always
                .0
                .iter()
                .flatten()
                .filter(|it| usual.is_none_or(|usual| !usual.contains(it)));
            Way {
                by: by.clone(),
                needs: needs.map(|&at| self.flags[at].clone()).collect(),
            }
        };
        sightings
            .ways
            .iter()
            .map(|(&ends, seen)| (ends, way(ends.0, seen)))
            .collect()
    }

    /// On the maps that were reached, in the order of their places. A template's counts only if it held for no placement.
    pub fn never_held(&self) -> Vec<(Span, &str)> {
        let mut held: BTreeMap<(Span, &str), bool> = BTreeMap::new();
        for condition in self
            .conditions
            .iter()
            .flatten()
            .filter(|it| it.routine.map.is_none_or(|map| self.has_reached(map)))
        {
            *held.entry((condition.span, &condition.words)).or_default() |=
                condition.has_held.load(Relaxed);
        }
        held.into_iter().filter(|it| !it.1).map(|it| it.0).collect()
    }
}

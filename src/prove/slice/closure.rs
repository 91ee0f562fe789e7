//! Follows what depends on what, back from all that moves the player or ends the game.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Precision, counters, room, windfalls};
use crate::base::{Id, MapId, PlacementId, Text};
use crate::content::Game;
use crate::content::entities::Persist;
use crate::prove::facts::{Fact, Subject};
use crate::prove::footprints::{Change, Effect, Routine, Target};
use crate::world::MONEY;

/// A routine, and one of its effects.
pub type At = (usize, usize);

/// A routine, and those of its effects that matter.
pub type Live<'r> = (&'r Routine, Vec<&'r Effect>);

pub struct Dependencies<'r> {
    pub game: &'r Game,
    pub routines: &'r [Routine],
    writers: FxHashMap<&'r Fact, Vec<At>>,
    windfalls: FxHashSet<At>,
    pub bystanders: FxHashSet<(MapId, PlacementId)>,
}

#[derive(Clone, Default)]
pub struct Closure {
    pub facts: FxHashSet<Fact>,
    effects: BTreeSet<At>,
    counts_junk: bool,
}

impl Closure {
    pub fn has(&self, effect: At) -> bool {
        self.effects.contains(&effect)
    }

    pub fn with(mut self, more: &Self) -> Self {
        self.facts.extend(more.facts.iter().cloned());
        self.effects.extend(&more.effects);
        self
    }
}

/// The item that an effect is the sale of.
fn sold(effect: &Effect) -> Option<&Text> {
    effect
        .price
        .as_ref()
        .map(|it| &it.0)
        .filter(|item| &***item != MONEY)
}

impl<'r> Dependencies<'r> {
    pub fn new(game: &'r Game, routines: &'r [Routine]) -> Self {
        let mut all = Self {
            game,
            routines,
            writers: FxHashMap::default(),
            windfalls: FxHashSet::default(),
            bystanders: room::bystanders(game, routines),
        };
        for (at, effect) in all.effects() {
            if let Target::Fact(fact) = &effect.target {
                all.writers.entry(fact).or_default().push(at);
            }
        }
        all.windfalls = windfalls::candidates(&all);
        all
    }

    pub fn effects(&self) -> impl Iterator<Item = (At, &'r Effect)> + use<'r> {
        let of = |(index, routine): (usize, &'r Routine)| {
            routine
                .effects
                .iter()
                .enumerate()
                .map(move |(at, effect)| ((index, at), effect))
        };
        self.routines.iter().enumerate().flat_map(of)
    }

    pub fn risks(&self) -> impl Iterator<Item = (At, &'r Effect)> + use<'r> {
        self.effects().filter(|it| it.1.target == Target::Risk)
    }

    pub fn writers(&self, fact: &Fact) -> impl Iterator<Item = (&'r Routine, &'r Effect)> {
        self.writers
            .get(fact)
            .into_iter()
            .flatten()
            .map(|&(routine, at)| (&self.routines[routine], &self.routines[routine].effects[at]))
    }

    pub fn is_written(&self, fact: &Fact) -> bool {
        self.writers.contains_key(fact)
            || (matches!(fact, Fact::Item(_)) && self.writers.contains_key(&Fact::SomeItem))
    }

    pub fn never_falls(&self, fact: &Fact) -> bool {
        self.commutes(fact)
            && self
                .writers(fact)
                .all(|it| matches!(it.1.change, Change::Set(_) | Change::Add(0.., _)))
    }

    /// Whether the order of the writes to it makes no difference.
    pub fn commutes(&self, fact: &Fact) -> bool {
        let all = |test: &dyn Fn(Change) -> bool| self.writers(fact).all(|it| test(it.1.change));
        let is_flag = matches!(
            fact.first_value(self.game),
            Some(crate::script::Value::Bool(_))
        );
        let is_loose = matches!(fact, Fact::Item(_)) && self.is_written(&Fact::SomeItem);
        let is_reset = matches!(*fact, Fact::Of(Subject::Placed(map, id), _) if self.game.maps[map].placements[id].pages.iter().any(|page| page.properties.persist == Persist::None));
        fact.first_value(self.game).is_some()
            && !is_loose
            && !is_reset
            && all(&|change| {
                if is_flag {
                    change == Change::Set(1)
                } else {
                    matches!(change, Change::Add(..))
                }
            })
    }

    pub fn maps_of(&self, routine: &Routine) -> std::ops::Range<usize> {
        routine
            .map
            .map_or(0..self.game.maps.len(), |map| map.index()..map.index() + 1)
    }

    pub fn live_routines(&self, closure: &Closure) -> impl Iterator<Item = Live<'r>> + use<'r> {
        let mut live: BTreeMap<usize, Live> = BTreeMap::new();
        for &(index, at) in &closure.effects {
            let routine = &self.routines[index];
            live.entry(index)
                .or_insert((routine, Vec::new()))
                .1
                .push(&routine.effects[at]);
        }
        live.into_values()
    }

    /// Items that the player can come by, and that matter only for what a shop pays for them.
    pub fn junk(&self, closure: &Closure) -> Vec<Text> {
        let is_had = |item: &Fact| {
            self.writers.contains_key(&Fact::SomeItem)
                || self
                    .writers(item)
                    .any(|it| !matches!(it.1.change, Change::Add(_, ..=0)))
        };
        let sales = closure
            .effects
            .iter()
            .filter_map(|&(routine, at)| sold(&self.routines[routine].effects[at]));
        let junk = sales
            .map(|item| (item, Fact::Item(item.clone())))
            .filter(|(_, fact)| {
                !closure.facts.contains(fact)
                    && !closure.facts.contains(&Fact::EveryItem)
                    && is_had(fact)
            });
        junk.map(|it| it.0.clone())
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    /// What the search for the goal has to keep, and what more each search for script errors has to.
    pub fn closures(&self) -> (Closure, Vec<Closure>) {
        let matters = |(at, effect): &(At, &Effect)| match (&effect.target, self.routines[at.0].map)
        {
            (&Target::Ground(Some(id)), Some(map)) => !self.bystanders.contains(&(map, id)),
            (target, _) => matches!(target, Target::Player | Target::Ground(_)),
        };
        let empty = Closure::default();
        let main = self.beyond(
            &empty,
            self.effects().filter(matters).map(|it| it.0).collect(),
        );
        let mut main = self.completed(main, &Precision::default());
        let mut groups: BTreeMap<BTreeSet<Fact>, Closure> = BTreeMap::new();
        for (at, _) in self.risks() {
            let more = self.beyond(&main, vec![at]);
            let stored: BTreeSet<_> = more
                .facts
                .iter()
                .filter(|it| it.is_stored() && self.is_written(it))
                .cloned()
                .collect();
            let group = if stored.is_empty() {
                &mut main
            } else {
                groups.entry(stored).or_default()
            };
            *group = std::mem::take(group).with(&more);
        }
        // One search serves for all whose facts it has.
        let mut by_size: Vec<_> = groups.into_iter().collect();
        by_size.sort_by_key(|it| std::cmp::Reverse(it.0.len()));
        let mut kept: Vec<(BTreeSet<Fact>, Closure)> = Vec::new();
        for (facts, closure) in by_size {
            match kept.iter_mut().find(|it| it.0.is_superset(&facts)) {
                Some(larger) => larger.1 = std::mem::take(&mut larger.1).with(&closure),
                None => kept.push((facts, closure)),
            }
        }
        (main, kept.into_iter().map(|it| it.1).collect())
    }

    /// The windfalls that a closure leaves out, of items that it keeps.
    pub fn windfalls<'c>(
        &'c self,
        closure: &'c Closure,
    ) -> impl Iterator<Item = (At, &'r Fact)> + 'c {
        let item = |at: At| {
            if let Target::Fact(item) = &self.routines[at.0].effects[at.1].target {
                Some((at, item))
            } else {
                None
            }
        };
        self.windfalls
            .iter()
            .copied()
            .filter(|&at| !closure.has(at))
            .filter_map(item)
            .filter(|it| closure.facts.contains(it.1))
    }

    /// A closure with the junk and the windfalls that have to be counted.
    pub fn completed(&self, mut closure: Closure, precision: &Precision) -> Closure {
        if precision.counts_junk {
            let empty = Closure {
                counts_junk: true,
                ..Closure::default()
            };
            closure = self.beyond(&empty, closure.effects.into_iter().collect());
        }
        loop {
            let (caps, items) = (
                counters::caps(self, &closure, 0),
                self.windfalls(&closure)
                    .map(|it| it.1)
                    .collect::<FxHashSet<_>>(),
            );
            let loose: Vec<_> = items
                .into_iter()
                .filter(|item| {
                    !precision.counts_windfalls
                        && windfalls::can_stand_for(self, &closure, &caps, item)
                })
                .collect();
            let is_run = |routine: usize| {
                closure
                    .effects
                    .range((routine, 0)..(routine + 1, 0))
                    .next()
                    .is_some()
            };
            let counted: Vec<_> = self
                .windfalls(&closure)
                .filter(|(at, item)| !loose.contains(item) || is_run(at.0))
                .map(|it| it.0)
                .collect();
            if counted.is_empty() {
                return closure;
            }
            let more = self.beyond(&closure, counted);
            closure = closure.with(&more);
        }
    }

    /// What some effects depend on that is not in `known`.
    fn beyond(&self, known: &Closure, mut left: Vec<At>) -> Closure {
        let mut more = Closure {
            counts_junk: known.counts_junk,
            ..Closure::default()
        };
        let mut begun = FxHashSet::default();
        while let Some(at) = left.pop() {
            if known.has(at) || !more.effects.insert(at) {
                continue;
            }
            let (routine, effect) = (&self.routines[at.0], &self.routines[at.0].effects[at.1]);
            let mut facts: Vec<_> = routine
                .readings(effect)
                .iter()
                .map(|it| it.fact().clone())
                .collect();
            let price = effect
                .price
                .as_ref()
                .filter(|_| known.counts_junk || sold(effect).is_none());
            facts.extend(price.map(|it| Fact::Item(it.0.clone())));
            // An error ends a script, and with it whatever else the script would have done.
            if begun.insert(at.0) {
                facts.extend(routine.context.iter().cloned());
                left.extend(
                    routine
                        .effects
                        .iter()
                        .enumerate()
                        .filter(|it| it.1.target == Target::Risk)
                        .map(|it| (at.0, it.0)),
                );
            }
            while let Some(fact) = facts.pop() {
                if known.facts.contains(&fact) || !more.facts.insert(fact.clone()) {
                    continue;
                }
                left.extend(
                    self.writers
                        .get(&fact)
                        .into_iter()
                        .flatten()
                        .filter(|it| !self.windfalls.contains(it)),
                );
                match fact {
                    Fact::Item(_) => facts.push(Fact::SomeItem),
                    Fact::EveryItem => facts.extend(
                        self.writers
                            .keys()
                            .filter(|it| matches!(it, Fact::Item(_) | Fact::SomeItem))
                            .map(|it| (*it).clone()),
                    ),
                    _ => {}
                }
            }
        }
        more
    }
}

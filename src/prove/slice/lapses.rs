//! Facts that stop mattering part of the way through, as money does once the last thing is bought.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Dependencies;
use super::closure::Live;
use crate::prove::facts::Fact;
use crate::prove::footprints::{Atom, Effect, Routine, Target, Test};

/// A fact that never falls, and a value that it can reach.
pub type Milestone = (Fact, i64);

/// Those past which an effect cannot come about.
fn bars(all: &Dependencies, routine: &Routine, effect: &Effect) -> Vec<Milestone> {
    let bar = |atom: usize| match &routine.atoms[atom] {
        Atom::Test {
            fact,
            test: Test::AtLeast(least),
            ..
        } if effect.guard.given([(atom, true)]).is_false() && all.never_falls(fact) => {
            Some((fact.clone(), *least))
        }
        _ => None,
    };
    effect.guard.atoms().into_iter().filter_map(bar).collect()
}

/// For a variable or an item: the milestones past any of which it can change nothing but itself.
pub fn of(all: &Dependencies, live: &[Live]) -> FxHashMap<Fact, Vec<Milestone>> {
    let mut common: FxHashMap<Fact, Vec<Milestone>> = FxHashMap::default();
    for (routine, effects) in live {
        routine
            .context
            .iter()
            .for_each(|fact| _ = common.insert(fact.clone(), Vec::new()));
        for effect in effects {
            let price = effect.price.iter().map(|it| Fact::Item(it.0.clone()));
            let read: FxHashSet<_> = routine
                .readings(effect)
                .iter()
                .map(|it| it.fact().clone())
                .chain(price)
                .filter(|fact| {
                    matches!(fact, Fact::Global(_) | Fact::Item(_))
                        && !matches!(&effect.target, Target::Fact(it) if it == fact)
                })
                .filter(|fact| common.get(fact).is_none_or(|it| !it.is_empty()))
                .collect();
            let own = if read.is_empty() {
                Vec::new()
            } else {
                bars(all, routine, effect)
            };
            for fact in read {
                common
                    .entry(fact)
                    .or_insert_with(|| own.clone())
                    .retain(|it| own.contains(it));
            }
        }
    }
    common.retain(|_, milestones| !milestones.is_empty());
    common
}

//! Faults that take several routines, or one run several times.

use pathfinding::directed::bfs::bfs_reach;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cause, Change, Effect, Formula, Routine, Target};
use crate::base::MapId;
use crate::prove::facts::{Aspect, Fact};

fn writes(routine: &Routine) -> impl Iterator<Item = (&Fact, &Effect)> {
    routine.effects.iter().filter_map(|effect| {
        if let Target::Fact(fact) = &effect.target {
            Some((fact, effect))
        } else {
            None
        }
    })
}

/// A number or a string that grows, and is then made from itself again, soon overflows.
pub fn note_overflows(routines: &mut [Routine]) {
    let mut sources: FxHashMap<Fact, FxHashSet<Fact>> = FxHashMap::default();
    for (fact, effect) in routines
        .iter()
        .flat_map(writes)
        .filter(|it| !it.1.feeds.is_empty())
    {
        sources
            .entry(fact.clone())
            .or_default()
            .extend(effect.feeds.iter().cloned());
    }
    let feeds_on_itself = |(fact, effect): &(&Fact, &Effect)| {
        let leads_back = |from| {
            bfs_reach(from, |&it| sources.get(it).into_iter().flatten()).any(|it| it == *fact)
        };
        effect.swells && effect.feeds.iter().any(leads_back)
    };
    for routine in routines {
        let risks: Vec<_> = writes(routine)
            .filter(feeds_on_itself)
            .map(|it| Effect {
                target: Target::Risk,
                ..it.1.clone()
            })
            .collect();
        routine.effects.extend(risks);
    }
}

/// `on auto`s can set each other off for ever only if one undoes what a page waits for.
pub fn note_restless_pages(routines: &mut [Routine]) {
    let mut changes: FxHashMap<(Option<MapId>, Fact), Option<i64>> = FxHashMap::default();
    for routine in routines.iter().filter(|it| it.cause == Cause::Unbidden) {
        for (fact, effect) in writes(routine).filter(|it| it.0.is_stored()) {
            let constant = if let Change::Set(value) = effect.change {
                Some(value)
            } else {
                None
            };
            changes
                .entry((routine.map, fact.clone()))
                .or_insert(constant)
                .take_if(|it| Some(*it) != constant);
        }
    }
    changes.retain(|_, constant| constant.is_none());
    let restless_maps: FxHashSet<_> = changes.keys().map(|it| it.0).collect();
    for routine in routines.iter_mut().filter(|it| {
        it.cause == Cause::Unbidden && !it.context.is_empty() && restless_maps.contains(&it.map)
    }) {
        // The first atom is whether the entity has been removed.
        let pages = routine
            .conditions
            .iter()
            .flat_map(|it| it.1.atoms())
            .chain([0])
            .collect();
        let is_restless = |fact: &Fact| changes.contains_key(&(routine.map, fact.clone()));
        let is_undone = |fact: &Fact| match fact {
            Fact::Of(_, Aspect::Page) | Fact::EveryItem => true,
            Fact::Item(_) => is_restless(fact) || is_restless(&Fact::SomeItem),
            _ => is_restless(fact),
        };
        if routine
            .readings_of(pages, &[])
            .iter()
            .any(|it| is_undone(it.fact()))
        {
            let holds = Effect {
                target: Target::Player,
                guard: Formula::constant(true),
                inputs: Vec::new(),
                price: None,
                ..routine.effects[0].clone()
            };
            routine.effects.push(holds);
        }
    }
}

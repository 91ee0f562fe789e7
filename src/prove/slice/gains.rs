//! Finds what can only help: pickups, chests, switches and doors that open for good.
//!
//! The search takes these at once, and stands for every player who has not by one who has. That is
//! sound if having more never changes what an action does, other than from nothing to something,
//! and if the player can always go back for them. This file sees to the first, and
//! `search/recovery.rs` to the second.

use rustc_hash::{FxHashMap, FxHashSet};

use super::closure::Live;
use super::room::{Floor, Spot};
use super::{Dependencies, Precision, Slice};
use crate::base::*;
use crate::content::entities::Role;
use crate::prove::facts::{Aspect, Fact, Subject};
use crate::prove::footprints::{
    Atom, Cause, Change, Effect, Formula, Input, Routine, Target, Test,
};
use crate::script::syntax::Event;

struct Judge<'j, 'r> {
    all: &'j Dependencies<'r>,
    floors: Vec<Floor<'r>>,
    /// How many routines that matter each entity's events have.
    events: FxHashMap<(MapId, PlacementId), usize>,
    /// The entities that are still taken for gains.
    gains: FxHashSet<(MapId, PlacementId)>,
}

fn entity(routine: &Routine) -> Option<(MapId, PlacementId)> {
    if let Cause::Event(id, _) = routine.cause {
        Some((routine.map?, id))
    } else {
        None
    }
}

fn written(effect: &Effect) -> Option<&Fact> {
    if let Target::Fact(fact) = &effect.target {
        Some(fact)
    } else {
        None
    }
}

/// The atoms of a formula that test a fact of these, and that are true of more.
fn atoms_on(routine: &Routine, formula: &Formula, facts: &FxHashSet<&Fact>) -> Vec<usize> {
    let tests = |&atom: &usize| matches!(&routine.atoms[atom], Atom::Test { fact, test: Test::AtLeast(_), .. } if facts.contains(fact));
    formula.atoms().into_iter().filter(tests).collect()
}

impl<'r> Judge<'_, 'r> {
    /// It raises some facts, once, and does nothing else.
    fn is_gain(&self, (routine, effects): &Live<'r>) -> bool {
        let (Some((map, id)), Some(first)) = (entity(routine), effects.first()) else {
            return false;
        };
        let raises = |effect: &&Effect| {
            let is_up = matches!(effect.change, Change::Set(1))
                || matches!(effect.change, Change::Add(least @ 1.., most) if least == most);
            is_up
                && effect.inputs.is_empty()
                && effect.price.is_none()
                && effect.guard == first.guard
                && written(effect).is_some_and(|fact| self.all.commutes(fact))
        };
        let is_latch = |fact: &Fact| {
            effects
                .iter()
                .any(|it| written(it) == Some(fact) && it.change == Change::Set(1))
                && self
                    .all
                    .writers(fact)
                    .all(|it| std::ptr::eq(it.0, *routine))
        };
        let mut latches = Vec::new();
        let waits_for_good =
            first
                .guard
                .atoms()
                .into_iter()
                .all(|atom| match &routine.atoms[atom] {
                    Atom::Test { fact, .. } if !self.all.is_written(fact) => true,
                    Atom::Test {
                        fact,
                        test: Test::AtLeast(1),
                        ..
                    } if is_latch(fact) => {
                        latches.push((atom, true));
                        first.guard.welcomes(atom, false)
                    }
                    Atom::Test {
                        fact,
                        test: Test::AtLeast(_),
                        ..
                    } => self.all.never_falls(fact) && first.guard.welcomes(atom, true),
                    _ => false,
                });
        let is_once = first.guard.given(latches).is_false()
            || effects.iter().all(|it| it.change == Change::Set(1));
        matches!(
            routine.cause,
            Cause::Event(_, Event::Interact | Event::Touch | Event::Enter)
        ) && effects.iter().all(raises)
            && waits_for_good
            && is_once
            && self.stays_put(map, id)
            && self.floors[map.index()].is_always_at_hand(id)
    }

    fn stays_put(&self, map: MapId, id: PlacementId) -> bool {
        self.events.get(&(map, id)).is_none_or(|&count| count == 1)
            && !self
                .all
                .is_written(&Subject::Placed(map, id).fact(Aspect::Stance))
    }

    /// What an entity is to a player who goes round another.
    fn spot(&self, map: MapId, id: PlacementId) -> Spot {
        let (floor, placement) = (
            &self.floors[map.index()],
            &self.all.game.maps[map].placements[id],
        );
        let is_idle = !self.events.contains_key(&(map, id)) && placement.role != Role::Enemy;
        let is_fixture = || {
            floor.stays(id)
                && placement.pages.len() == 1
                && placement.presence_watches.is_empty()
                && !placement.pages[0].properties.hidden
                && !self
                    .all
                    .is_written(&Subject::Placed(map, id).fact(Aspect::Gone))
        };
        match floor.is_ever_solid(id) {
            false if is_idle || self.gains.contains(&(map, id)) => Spot::Open,
            true if is_idle && is_fixture() => Spot::Wall,
            true if is_idle
                && placement
                    .pages
                    .iter()
                    .all(|page| page.properties.behavior.wanders()) =>
            {
                Spot::Open
            }
            _ => Spot::Other,
        }
    }

    /// Whether the player can do all else without setting it off.
    fn is_optional(&self, routine: &Routine) -> bool {
        let (Some((map, id)), Cause::Event(_, event)) = (entity(routine), &routine.cause) else {
            return matches!(routine.cause, Cause::Use(_));
        };
        let (placement, floor) = (
            &self.all.game.maps[map].placements[id],
            &self.floors[map.index()],
        );
        let is_bumped = placement.pages.iter().all(|page| page.properties.solid)
            || (placement.role == Role::Warp
                && self.all.game.maps[map]
                    .ground
                    .cell(placement.area.min)
                    .is_some_and(|cell| cell.is_wall(cell.top().height))
                && self.all.game.maps[map].switched.is_empty());
        match event {
            Event::Interact => {
                self.events.get(&(map, id)) == Some(&1)
                    && (floor.is_alone(id)
                        || self
                            .all
                            .is_written(&Subject::Placed(map, id).fact(Aspect::Roams)))
            }
            Event::Touch => {
                self.stays_put(map, id)
                    && floor.is_met_only_by_choice(id)
                    && (is_bumped || floor.can_be_avoided(id, |other| self.spot(map, other)))
            }
            _ => false,
        }
    }

    /// The rising facts that a routine reads in a way that more of them could spoil.
    fn spoilt(
        &self,
        (routine, effects): &Live<'r>,
        is_gain: bool,
        rising: &FxHashSet<&'r Fact>,
    ) -> Vec<&'r Fact> {
        let read = |effect: &&'r Effect| {
            routine
                .readings(effect)
                .iter()
                .map(|it| it.fact())
                .filter(|it| rising.contains(it))
                .collect::<Vec<_>>()
        };
        if is_gain {
            return Vec::new();
        }
        let is_tested_only = |effect: &&Effect| {
            let others: Vec<_> = effect
                .guard
                .atoms()
                .into_iter()
                .filter(|atom| !atoms_on(routine, &effect.guard, rising).contains(atom))
                .map(Input::Atom)
                .chain(effect.inputs.iter().cloned())
                .collect();
            routine
                .readings_of(Vec::new(), &others)
                .iter()
                .all(|it| !rising.contains(it.fact()))
        };
        let is_sound = |effect: &&'r Effect| {
            let atoms = atoms_on(routine, &effect.guard, rising);
            let with_more = effect.guard.given(atoms.iter().map(|&atom| (atom, true)));
            match (&effect.target, routine.map) {
                (Target::Ground(Some(id)), Some(map)) => {
                    let floor = &self.floors[map.index()];
                    atoms.iter().all(|&atom| effect.guard.welcomes(atom, false))
                        && read(effect).iter().all(|it| self.all.never_falls(it))
                        && floor.is_calm
                        && !floor.is_near_a_walker(*id)
                        && self.stays_put(map, *id)
                        && floor.is_met_only_by_choice(*id)
                }
                _ => {
                    self.is_optional(routine)
                        && !effect.is_in_loop
                        && effect.target != Target::Risk
                        && atoms.iter().all(|&atom| effect.guard.welcomes(atom, true))
                        && effects
                            .iter()
                            .all(|other| (&other.guard & &with_more).implies(&effect.guard))
                }
            }
        };
        effects
            .iter()
            .filter(|it| !(read(it).is_empty() || is_tested_only(it) && is_sound(it)))
            .flat_map(read)
            .collect()
    }
}

pub fn mark<'r>(
    slice: &mut Slice,
    all: &Dependencies<'r>,
    live: &[Live<'r>],
    precision: &Precision,
) {
    let has_loose_reads = slice.others.contains(&Fact::EveryItem);
    if has_loose_reads
        || all
            .game
            .maps
            .iter()
            .any(|map| map.atmosphere.solution.is_some())
    {
        return;
    }
    let mut judge = Judge {
        all,
        floors: Floor::all(all.game, all.routines),
        events: FxHashMap::default(),
        gains: FxHashSet::default(),
    };
    live.iter()
        .filter_map(|it| entity(it.0))
        .for_each(|entity| *judge.events.entry(entity).or_default() += 1);
    let mut gains: Vec<_> = live
        .iter()
        .map(|it| {
            entity(it.0).is_some_and(|it| !precision.losable.contains(&it)) && judge.is_gain(it)
        })
        .collect();
    let rising = loop {
        judge.gains = live
            .iter()
            .zip(&gains)
            .filter(|it| *it.1)
            .filter_map(|it| entity(it.0.0))
            .collect();
        let rising: FxHashSet<_> = live
            .iter()
            .zip(&gains)
            .filter(|it| *it.1)
            .flat_map(|it| &it.0.1)
            .filter_map(|it| written(it))
            .collect();
        let spoilt: FxHashSet<_> = live
            .iter()
            .zip(&gains)
            .flat_map(|(it, &is_gain)| judge.spoilt(it, is_gain, &rising))
            .collect();
        if spoilt.is_empty() {
            break rising;
        }
        for (is_gain, (_, effects)) in gains.iter_mut().zip(live) {
            *is_gain &= !effects
                .iter()
                .filter_map(|it| written(it))
                .any(|fact| spoilt.contains(fact));
        }
    };
    for ((routine, effects), is_gain) in live.iter().zip(gains) {
        for effect in effects {
            let (Some(map), Some(id)) = (
                routine.map,
                entity(routine)
                    .map(|it| it.1)
                    .or(if let Target::Ground(id) = effect.target {
                        id
                    } else {
                        None
                    }),
            ) else {
                continue;
            };
            let own = &mut slice.maps[map.index()].entities[id.index()];
            let atoms = atoms_on(routine, &effect.guard, &rising);
            let is_fixed = |atom: &usize| matches!(&routine.atoms[*atom], Atom::Test { fact, .. } if !all.is_written(fact) || (rising.contains(fact) && all.never_falls(fact)));
            let is_passage = matches!(effect.target, Target::Ground(_))
                || all.game.maps[map].placements[id].role == Role::Warp
                    && effects.iter().all(|it| {
                        it.guard == effect.guard
                            && (it.target == Target::Player || written(it) == Some(&Fact::Back))
                    });
            own.is_gain |= is_gain;
            if !is_gain
                && (!atoms.is_empty()
                    || effect
                        .price
                        .as_ref()
                        .is_some_and(|it| rising.contains(&Fact::Item(it.0.clone()))))
            {
                own.is_gate = (own.is_gate || !own.needs_gains)
                    && is_passage
                    && effect.guard.atoms().iter().all(is_fixed);
                own.needs_gains = true;
                own.is_barrier |= matches!(effect.target, Target::Ground(_));
            }
        }
    }
}

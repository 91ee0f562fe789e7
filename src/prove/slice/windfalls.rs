//! Rewards that come once, such as a side quest's pay.
//!
//! The first search leaves them out. It lets money rise at any time, and never counts on that. If a
//! game is proved so, then none of them matters, and nor does anything that leads up to one.

use rustc_hash::FxHashSet;

use super::closure::At;
use super::room::Floor;
use super::{Cap, Closure, Dependencies};
use crate::base::Id;
use crate::content::entities::Role;
use crate::prove::facts::{Fact, number};
use crate::prove::footprints::{Cause, Change, Effect, Routine, Target};
use crate::script::syntax::Event;

/// A guess: a wrong one costs a search, and changes no verdict.
fn comes_once(all: &Dependencies, routine: &Routine, effect: &Effect, depth: u32) -> bool {
    let read: Vec<_> = routine
        .readings(effect)
        .iter()
        .map(|it| it.fact())
        .collect();
    let ends_it = |other: &Effect| match (&other.target, other.change) {
        (Target::Fact(fact), Change::Set(_)) if read.contains(&fact) => {
            let first = fact.first_value(all.game).as_ref().and_then(number);
            all.writers(fact)
                .all(|it| matches!(it.1.change, Change::Set(value) if Some(value) != first))
        }
        (Target::Fact(item @ Fact::Item(_)), Change::Add(_, ..0))
            if depth > 0 && other.price.is_none() =>
        {
            let mut gifts = all
                .writers(item)
                .filter(|it| !matches!(it.1.change, Change::Add(_, ..0)));
            gifts.all(|(routine, gift)| comes_once(all, routine, gift, depth - 1))
        }
        _ => false,
    };
    effect.price.is_none()
        && routine
            .effects
            .iter()
            .any(|other| effect.guard.implies(&other.guard) && ends_it(other))
}

/// Those that the search never sets off by the way.
pub fn candidates(all: &Dependencies) -> FxHashSet<At> {
    let floors = Floor::all(all.game, all.routines);
    let is_apart = |routine: &Routine| match (routine.map, &routine.cause) {
        (Some(map), &Cause::Event(id, event)) => {
            let placement = &all.game.maps[map].placements[id];
            let walks = placement
                .pages
                .iter()
                .any(|page| page.properties.behavior.walks());
            (placement.role == Role::Coin && !floors[map.index()].is_ever_solid(id))
                || (event == Event::Interact
                    && (walks || floors[map.index()].has_its_tiles_to_itself(id)))
        }
        _ => false,
    };
    let is_windfall = |&((index, _), effect): &(At, &Effect)| {
        let routine = &all.routines[index];
        matches!(
            (&effect.target, effect.change),
            (Target::Fact(Fact::Item(_)), Change::Add(1.., _))
        ) && is_apart(routine)
            && comes_once(all, routine, effect, 2)
    };
    all.effects().filter(is_windfall).map(|it| it.0).collect()
}

/// Whether an item can be taken to rise at any time: it is money that can be earned again and again,
/// and it makes no difference where the player stands, or by how much at once.
pub fn can_stand_for(all: &Dependencies, closure: &Closure, caps: &[Cap], item: &Fact) -> bool {
    let is_earned = all.writers(item).any(|(routine, effect)| {
        matches!(effect.change, Change::Add(_, 1..))
            && routine.cause != Cause::Unbidden
            && !comes_once(all, routine, effect, 2)
            && effect.price.is_none()
    });
    let minds = |(routine, effects): (&Routine, Vec<&Effect>)| {
        effects.into_iter().any(|effect| {
            let only_opens = || {
                effect.guard.atoms().into_iter().all(|atom| {
                    effect.guard.welcomes(atom, false)
                        || routine
                            .readings_of(vec![atom], &[])
                            .iter()
                            .all(|it| it.fact() != item)
                })
            };
            let is_harmless = match routine.cause {
                Cause::Unbidden => false,
                Cause::Standing => matches!(effect.target, Target::Ground(Some(_))) && only_opens(),
                _ => true,
            };
            !is_harmless && routine.readings(effect).iter().any(|it| it.fact() == item)
        })
    };
    is_earned
        && caps
            .iter()
            .any(|cap| cap.fact == *item && cap.most < i64::MAX)
        && !all.live_routines(closure).any(minds)
}

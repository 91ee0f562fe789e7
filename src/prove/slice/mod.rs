//! What one search keeps apart: the facts that the goal, or a script error, can hang on.

mod burdens;
mod closure;
mod counters;
mod gains;
mod lapses;
mod room;
mod windfalls;

pub use closure::{Closure, Dependencies};
pub use counters::Cap;
pub use room::{Spot, box_of, can_be_walked_round};

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::doubt::Doubt;
use super::facts::{Aspect, Fact, Subject};
use super::footprints::{Cause, Reading, Target, Test};
use crate::base::*;
use crate::script::syntax::Event;
use crate::world::Draw;

/// How far the search simplifies. It goes back on whatever keeps it from a verdict.
#[derive(Clone, Debug, Default)]
pub struct Precision {
    /// Counters are kept exact over four times the range for each.
    pub widenings: u32,
    /// Items that are good for nothing but selling are counted too.
    pub counts_junk: bool,
    /// So are rewards that come once, though money can be earned without them.
    pub counts_windfalls: bool,
    /// Gains that the player can leave behind for good, and so are not taken at once.
    pub losable: BTreeSet<(MapId, PlacementId)>,
}

#[derive(Clone, Debug, Default)]
pub struct EntitySlice {
    /// Those that are kept apart.
    pub aspects: Vec<Aspect>,
    pub answers_talk: bool,
    /// A step onto it, off it or into it.
    pub answers_contact: bool,
    pub looks_out: bool,
    /// It matters where the player talks to it from.
    pub minds_the_spot: bool,
    /// It can be walked round, so whether it is there is not kept apart.
    pub is_bystander: bool,
    /// It can only help, and is taken at once.
    pub is_gain: bool,
    /// What it does hangs on gains.
    pub needs_gains: bool,
    /// Whether it is in the way hangs on gains.
    pub is_barrier: bool,
    /// Gains open it for good, and that is all that it does.
    pub is_gate: bool,
}

#[derive(Clone, Debug, Default)]
pub struct MapSlice {
    pub entities: Vec<EntitySlice>,
    /// Something on it that is not searched matters.
    pub doubt: Option<Doubt>,
    /// A condition watches the player, so each tile and facing is a state of its own.
    pub is_unfolded: bool,
    pub step_tags: Vec<TagId>,
    /// Each item that matters when it is used, and whether the tile matters.
    pub uses: Vec<(Text, bool)>,
}

#[derive(Default)]
pub struct Slice {
    pub globals: Vec<VarId>,
    pub items: Vec<Text>,
    /// Of the facts that belong to no entity, and the travellers' own.
    pub others: FxHashSet<Fact>,
    pub maps: Vec<MapSlice>,
    pub caps: Vec<Cap>,
    /// Facts that are kept apart only until a milestone.
    pub lapses: FxHashMap<Fact, Vec<lapses::Milestone>>,
    /// The player is taken to have some of each to sell, but may not count on it.
    pub junk: Vec<Text>,
    /// Items that may rise by so much at any time, and the coins that are left out for it.
    pub windfalls: BTreeSet<(Text, i64)>,
    pub lost_coins: BTreeSet<(MapId, PlacementId)>,
    /// For each range of `random` that matters: a result for each way that it can go, or else `None` for all.
    rolls: FxHashMap<(i64, i64), Option<BTreeSet<i64>>>,
    /// Statements whose errors another search looks for.
    pub foreign_risks: FxHashSet<Span>,
    /// What multiplies the states, for an author whose search has not ended.
    pub burdens: Vec<(Span, String)>,
    /// It leaves nothing out.
    pub is_whole: bool,
}

impl Slice {
    /// For the plain search, which the others are tested against.
    pub fn whole(game: &crate::content::Game) -> Self {
        let entity = |placement: &crate::content::entities::Placement| EntitySlice {
            aspects: placement
                .locals
                .iter()
                .map(|it| Aspect::Local(it.0))
                .chain([Aspect::Gone, Aspect::Spent, Aspect::Stance])
                .collect(),
            answers_talk: true,
            answers_contact: true,
            looks_out: true,
            minds_the_spot: true,
            ..EntitySlice::default()
        };
        let uses: Vec<_> = game
            .manifest
            .items
            .keys()
            .map(|item| (item.clone(), true))
            .collect();
        let map = |map: &crate::content::Map| MapSlice {
            entities: map.placements.iter().map(entity).collect(),
            is_unfolded: true,
            uses: uses.clone(),
            ..MapSlice::default()
        };
        let others = [
            Fact::EveryItem,
            Fact::AnyRoll,
            Fact::Score,
            Fact::DynamicWarp,
            Fact::Back,
        ]
        .into_iter()
        .chain(game.members.ids().map(Fact::InParty));
        Self {
            globals: game.symbols.initial_values.ids().collect(),
            others: others.collect(),
            maps: game.maps.iter().map(map).collect(),
            is_whole: true,
            ..Self::default()
        }
    }

    pub fn of(all: &Dependencies, closure: &Closure, precision: &Precision) -> Self {
        let game = all.game;
        let blank = |map: &crate::content::Map| MapSlice {
            entities: vec![EntitySlice::default(); map.placements.len()],
            ..MapSlice::default()
        };
        let mut slice = Self {
            maps: game.maps.iter().map(blank).collect(),
            caps: counters::caps(all, closure, precision.widenings),
            junk: all.junk(closure),
            ..Self::default()
        };
        for fact in closure
            .facts
            .iter()
            .filter(|fact| all.is_written(fact) || matches!(fact, Fact::EveryItem | Fact::AnyRoll))
            .collect::<BTreeSet<_>>()
        {
            match *fact {
                Fact::Global(var) => slice.globals.push(var),
                Fact::Item(ref item) => slice.items.push(item.clone()),
                Fact::Of(Subject::Placed(map, id), aspect) if fact.is_stored() => {
                    slice.maps[map.index()].entities[id.index()]
                        .aspects
                        .push(aspect)
                }
                _ => _ = slice.others.insert(fact.clone()),
            }
        }
        all.bystanders.iter().for_each(|&(map, id)| {
            slice.maps[map.index()].entities[id.index()].is_bystander = true
        });
        for ((routine, _), item) in all.windfalls(closure) {
            let (routine, stride) = (
                &all.routines[routine],
                slice
                    .caps
                    .iter()
                    .find(|it| it.fact == *item)
                    .map_or(1, |it| it.stride),
            );
            if let (Fact::Item(item), Some(map), &Cause::Event(id, event)) =
                (item, routine.map, &routine.cause)
            {
                slice.windfalls.insert((item.clone(), stride));
                slice
                    .lost_coins
                    .extend((event != Event::Interact).then_some((map, id)));
            }
        }
        let live: Vec<_> = all.live_routines(closure).collect();
        let mut shaping = vec![FxHashSet::default(); game.maps.len()];
        for (routine, effects) in &live {
            let readings: Vec<_> = effects.iter().flat_map(|it| routine.readings(it)).collect();
            slice.note_rolls(&readings);
            let read = readings.iter().map(Reading::fact).chain(&routine.context);
            let doubt = read
                .clone()
                .filter_map(|it| {
                    if let Fact::Unsearched(doubt) = it {
                        Some(*doubt)
                    } else {
                        None
                    }
                })
                .min();
            for map in all.maps_of(routine) {
                let own = &mut slice.maps[map];
                own.doubt = own.doubt.or(doubt);
                own.is_unfolded |= routine.watches_player;
                if !matches!(
                    routine.cause,
                    Cause::Event(_, Event::Interact) | Cause::Use(_)
                ) {
                    shaping[map].extend(read.clone());
                }
            }
        }
        // The player arrives facing as they left.
        let facing = Subject::Player.fact(Aspect::Facing);
        let reads_facing = |(routine, effects): &closure::Live| {
            routine.cause == Cause::Unbidden
                && effects
                    .iter()
                    .flat_map(|it| routine.readings(it))
                    .any(|it| *it.fact() == facing)
        };
        let facing_carries =
            slice.maps.iter().any(|it| it.is_unfolded) || live.iter().any(reads_facing);
        for (routine, effects) in &live {
            let carries = facing_carries && effects.iter().any(|it| it.target == Target::Player);
            let reads_player = effects
                .iter()
                .flat_map(|it| routine.readings(it))
                .any(|it| {
                    matches!(
                        it.fact(),
                        Fact::Of(Subject::Player, Aspect::Stance | Aspect::Facing)
                    )
                });
            for map in all.maps_of(routine) {
                let reshapes = |target: &Target| matches!(target, Target::Fact(fact) if shaping[map].contains(fact) || matches!(fact, Fact::SomeItem | Fact::Of(Subject::Player, _)) || (matches!(fact, Fact::Item(_)) && shaping[map].contains(&Fact::EveryItem)));
                slice.maps[map].note(
                    &routine.cause,
                    carries || reads_player || effects.iter().any(|it| reshapes(&it.target)),
                );
            }
        }
        slice.foreign_risks = all
            .risks()
            .filter(|(at, _)| !closure.has(*at))
            .map(|(_, risk)| risk.span)
            .collect();
        live.iter()
            .flat_map(|it| &it.1)
            .for_each(|effect| _ = slice.foreign_risks.remove(&effect.span));
        if !slice.others.contains(&Fact::EveryItem)
            && all
                .game
                .maps
                .iter()
                .all(|map| map.atmosphere.solution.is_none())
        {
            slice.lapses = lapses::of(all, &live);
        }
        gains::mark(&mut slice, all, &live, precision);
        slice.burdens = burdens::of(&slice, all, closure);
        slice
    }

    fn note_rolls(&mut self, readings: &[Reading]) {
        for reading in readings {
            let &Fact::Roll(low, high) = reading.fact() else {
                continue;
            };
            let results = self
                .rolls
                .entry((low, high))
                .or_insert_with(|| Some([low].into()));
            match (reading, results.as_mut()) {
                (&Reading::Tested(_, &Test::AtLeast(least)), Some(results)) => {
                    _ = results.insert(least.clamp(low, high))
                }
                _ => *results = None,
            }
        }
    }

    /// One result for each way in which a call of `random` can matter.
    pub fn results(&self, Draw { low, high, .. }: Draw) -> Box<dyn Iterator<Item = i64> + '_> {
        match self.rolls.get(&(low, high)) {
            _ if self.others.contains(&Fact::AnyRoll) => Box::new(low..=high),
            None => Box::new(std::iter::empty()),
            Some(Some(results)) => Box::new(results.iter().copied()),
            Some(None) => Box::new(low..=high),
        }
    }

    pub fn map(&self, map: MapId) -> &MapSlice {
        &self.maps[map.index()]
    }
}

impl MapSlice {
    fn note(&mut self, cause: &Cause, minds_the_spot: bool) {
        match *cause {
            Cause::Event(id, event) => {
                let entity = &mut self.entities[id.index()];
                match event {
                    Event::Interact => {
                        (entity.answers_talk, entity.minds_the_spot) = (true, minds_the_spot)
                    }
                    Event::Sight => entity.looks_out = true,
                    _ => entity.answers_contact = true,
                }
            }
            Cause::Step(tag) => self.step_tags.push(tag),
            Cause::Use(ref item) => self.uses.push((item.clone(), minds_the_spot)),
            Cause::Unbidden | Cause::Background | Cause::Standing => {}
        }
    }
}

//! Goes through every state that the player can bring about.

mod crowd;
mod graph;
mod keys;
mod moves;
mod recovery;
mod region;
mod rounds;
mod state;

pub use graph::{Edge, Graph, NEVER, NodeId, ROOT, Reversed};
pub use keys::Key;
pub use moves::Arrival;
pub use region::{Act, Deed};
pub use rounds::Stop;
pub use state::{Kind, State, Visit};

use super::ProofOptions;
use super::doubt::{Doubt, Unsearched};
use super::notes::Notes;
use super::slice::Slice;
use crate::base::{ChunkId, Direction};
use crate::content::Game;
use moves::Settled;
use region::{Atlas, Region};

/// One search, with one slice.
pub struct Search<'s, 'g> {
    pub game: &'g Game,
    pub slice: &'s Slice,
    goal: Option<ChunkId>,
    options: &'s ProofOptions<'s>,
    notes: Option<&'s Notes<'s>>,
    /// Of earlier searches.
    states_before: usize,
    atlas: Atlas,
}

/// All that follows at once from one state.
struct Expansion<'g> {
    /// Each with its action and its bundle.
    edges: Vec<(Settled<'g>, Act, u32)>,
    doubt: Option<Doubt>,
}

impl<'s, 'g> Search<'s, 'g> {
    pub fn new(
        game: &'g Game,
        slice: &'s Slice,
        goal: Option<ChunkId>,
        options: &'s ProofOptions<'s>,
        notes: Option<&'s Notes<'s>>,
        states_before: usize,
    ) -> Self {
        Self {
            game,
            slice,
            goal,
            options,
            notes,
            states_before,
            atlas: Atlas::default(),
        }
    }

    fn may_go_on(&self) -> bool {
        (self.options.watch)(self.states_before)
    }

    fn choices(&self, state: &State<'g>, region: Option<&Region>) -> Vec<Act> {
        let (world, Some(region)) = (&state.world, region) else {
            let options = state
                .world
                .prompt()
                .into_iter()
                .flat_map(|prompt| &prompt.options);
            return options
                .enumerate()
                .map(|(at, option)| Act::of(Deed::Pick(at, option.text.clone())))
                .collect();
        };
        let mut acts = Vec::from_iter(
            (!world.scene.is_stilled() && !state.visit.is_solved && !state.visit.is_aside)
                .then(|| Act::of(Deed::Solve)),
        );
        let on_lose = world.scene.contest().on_lose.filter(|_| !acts.is_empty());
        acts.extend(on_lose.map(|script| Act {
            doubt: Some(Unsearched::Defeat.at(self.game.program[script].span)),
            ..Act::of(Deed::Forfeit)
        }));
        acts.extend(region.acts.iter().cloned());
        for (item, minds_the_spot) in self
            .slice
            .map(world.scene.id)
            .uses
            .iter()
            .filter(|it| world.can_use(&it.0))
        {
            let spots = region
                .tiles
                .iter()
                .flat_map(|&at| Direction::ALL.map(|way| (at, way)));
            let used = Act::of(Deed::Use(item.clone(), None));
            match *minds_the_spot && !self.slice.map(world.scene.id).is_unfolded {
                true => acts.extend(spots.map(|(at, way)| Act {
                    from: Some(at),
                    ..Act::of(Deed::Use(item.clone(), Some(way)))
                })),
                false => acts.push(used),
            }
        }
        let doubt = Some(Unsearched::Other.at(world.scene.map.layout.span));
        let windfalls = self
            .slice
            .windfalls
            .iter()
            .filter(|_| world.scene.is_stilled());
        acts.extend(windfalls.map(|(item, count)| Act {
            doubt,
            ..Act::of(Deed::Windfall(item.clone(), *count))
        }));
        acts.extend(region.danger.map(|doubt| Act {
            doubt: Some(doubt),
            ..Act::of(Deed::Fall)
        }));
        acts
    }

    fn expand(
        &self,
        state: &State<'g>,
        key: Option<Key>,
        region: Option<&Region>,
    ) -> Expansion<'g> {
        let scene = &state.world.scene;
        let acts = if key.is_some() {
            self.choices(state, region)
        } else {
            vec![Act::of(Deed::Start)]
        };
        let solution = scene.map.atmosphere.solution.filter(|_| region.is_some());
        let doubt = solution
            .map(|it| Unsearched::Solution.at(it.1))
            .or(region.and_then(|it| it.doubt))
            .or(region.and(self.slice.map(scene.id).doubt));
        let (mut expansion, mut seen) = (
            Expansion {
                edges: Vec::new(),
                doubt,
            },
            rustc_hash::FxHashSet::default(),
        );
        self.notes
            .filter(|_| key.is_some())
            .into_iter()
            .for_each(|notes| notes.visit(&state.world));
        for (count, act) in acts.into_iter().enumerate() {
            if count % 256 == 255 && !self.may_go_on() {
                expansion.doubt = Some(Unsearched::Other.at(scene.map.layout.span));
                break;
            }
            let bundles = self.bundles(state, &act);
            if act.deed == Deed::Solve
                && bundles.is_empty()
                && expansion.doubt.is_some_and(|it| it.what.is_of_solution())
            {
                expansion.doubt = moves::solve(state.world.clone())
                    .err()
                    .map(|span| Unsearched::FailedSolution.at(span))
                    .or(expansion.doubt);
            }
            for arrivals in bundles {
                let bundle = if arrivals.len() > 1 {
                    1 + expansion.edges.len() as u32
                } else {
                    0
                };
                for settled in arrivals.into_iter().map(|it| self.settle(it)) {
                    let (arrival, there) = (&settled.arrival, settled.arrival.state.world.scene.id);
                    // Off its solution, such a map is trusted only for the way back and the way out.
                    let leaves = if state.visit.is_solved {
                        there != scene.id || arrival.kind == Kind::Goal
                    } else {
                        Some(there) == state.visit.came_from
                    };
                    let steps_aside = !state.visit.is_aside
                        && arrival.state.visit.is_aside
                        && arrival.kind == Kind::Control
                        && scene.has_warp(scene.player().stance);
                    if solution.is_some()
                        && !matches!(act.deed, Deed::Solve | Deed::Forfeit)
                        && !leaves
                        && !steps_aside
                    {
                        continue;
                    }
                    if arrival.gap.is_some()
                        && expansion.doubt.is_none_or(|it| it.what.is_of_solution())
                    {
                        expansion.doubt = arrival.gap;
                    }
                    let act = Act {
                        doubt: arrival.doubt,
                        rolls: arrival.rolls.as_slice().into(),
                        ..act.clone()
                    };
                    let is_new = bundle != 0 || seen.insert((settled.key, act.with, act.doubt));
                    if Some(settled.key) != key && is_new {
                        self.notes
                            .filter(|_| key.is_some() && there != scene.id)
                            .into_iter()
                            .for_each(|notes| notes.way(&state.world, act.with, there));
                        expansion.edges.push((settled, act, bundle));
                    }
                }
            }
        }
        expansion
    }
}

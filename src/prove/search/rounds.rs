//! The order of the search. Each round goes wherever the player can with the story as it is, and
//! only then takes the story a step on.

use std::collections::VecDeque;

use pathfinding::directed::bfs::bfs_reach;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::{Edge, Graph, Node, NodeId, ROOT};
use super::moves::Settled;
use super::{Act, Expansion, Key, Kind, Search, State, Visit};
use crate::base::{Id, MapId, Stance};
use crate::world::World;

/// States that are expanded side by side. It is fixed, so that the order is the same on any machine.
const BATCH: usize = 256;
/// From so many states on, the search ends as soon as it has a fault to show.
const PLENTY: usize = 50_000;

/// Why a search ended before it had seen everything.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Time,
    Memory,
    /// It is large, and has found a fault.
    Enough,
}

#[derive(Default)]
struct Rounds<'g> {
    graph: Graph,
    queue: VecDeque<(NodeId, Settled<'g>)>,
    /// Edges that take the story on, each with whether it is a gain, and the states that they lead to.
    deferred: Vec<(NodeId, Key, Edge, bool)>,
    waiting: FxHashMap<Key, Settled<'g>>,
    /// The regions that nodes hold, as far as their sizes tell them apart.
    kept: FxHashSet<(MapId, Stance, usize, usize)>,
    bytes: usize,
}

/// Roughly, what a copy of a world holds for itself.
fn weight(settled: &Settled) -> usize {
    let world = &settled.arrival.state.world;
    let (tiles, story) = (world.scene.ground.area.count() as usize, &world.story);
    let own_ground = if world.scene.map.switched.is_empty() {
        0
    } else {
        4
    };
    2048 + tiles * (4 + own_ground)
        + 320 * world.scene.actors.len()
        + 24 * story.globals.len()
        + 48 * (story.items.len() + story.memories.len())
        + settled.region.as_ref().map_or(0, |it| 12 * it.tiles.len())
}

impl<'g> Rounds<'g> {
    /// The node of a state that is known, or else of a new one that will be expanded.
    fn admit(&mut self, search: &Search, settled: Settled<'g>) -> NodeId {
        let next = self.graph.nodes.len() as NodeId;
        let id = *self.graph.ids.entry(settled.key).or_insert(next);
        if id != next {
            return id;
        }
        let (kind, scene) = (
            settled.arrival.kind.clone(),
            &settled.arrival.state.world.scene,
        );
        let has_gains = search
            .slice
            .map(scene.id)
            .entities
            .iter()
            .any(|it| it.is_gain);
        let (tile, region) = (
            settled
                .region
                .as_ref()
                .map_or(scene.player().stance, |it| it.first),
            settled.region.clone().filter(|_| has_gains),
        );
        self.bytes += 3 * size_of::<Node>()
            + region
                .as_ref()
                .filter(|it| {
                    self.kept
                        .insert((scene.id, it.first, it.tiles.len(), it.acts.len()))
                })
                .map_or(0, |it| {
                    12 * it.tiles.len() + size_of::<Act>() * it.acts.len()
                });
        self.graph.nodes.push(Node {
            map: scene.id,
            is_aside: settled.arrival.state.visit.is_aside,
            tile,
            region,
            edges: Vec::new(),
            doubt: None,
            unfinished: (!kind.is_last()).into(),
            kind,
        });
        if !settled.arrival.kind.is_last() {
            self.bytes += weight(&settled);
            self.queue.push_back((id, settled));
        }
        id
    }

    fn merge(&mut self, search: &Search, from: NodeId, story: u64, expansion: Expansion<'g>) {
        let map = self.graph.node(from).map;
        let results = |act: &Act| {
            expansion
                .edges
                .iter()
                .filter(|it| (it.1.with, it.1.from) == (act.with, act.from))
                .count()
        };
        let is_gain = |(settled, act, bundle): &(Settled, Act, u32)| {
            act.with
                .is_some_and(|id| search.slice.map(map).entities[id.index()].is_gain)
                && *bundle == 0
                && act.doubt.is_none()
                && settled.key.story != story
                && settled.arrival.state.world.scene.id == map
                && settled
                    .region
                    .as_ref()
                    .zip(act.from)
                    .is_some_and(|(region, at)| region.contains(at))
                && results(act) == 1
        };
        let gains: Vec<_> = expansion.edges.iter().map(is_gain).collect();
        let node = &mut self.graph.nodes[from as usize];
        (node.doubt, node.unfinished) = (expansion.doubt, 0);
        node.edges.reserve_exact(gains.len());
        self.bytes += gains.len() * (size_of::<Edge>() + 16);
        for ((settled, act, bundle), is_gain) in expansion.edges.into_iter().zip(gains) {
            self.graph.is_blurred |= settled.arrival.is_blurred;
            let (key, edge) = (
                settled.key,
                Edge {
                    to: ROOT,
                    act,
                    bundle,
                    is_eager: false,
                },
            );
            let is_known = self.graph.ids.contains_key(&key);
            if is_gain || (key.story != story && !is_known && !settled.arrival.kind.is_last()) {
                self.graph.nodes[from as usize].unfinished += 1;
                self.deferred.push((from, key, edge, is_gain));
                if let std::collections::hash_map::Entry::Vacant(free) = self.waiting.entry(key) {
                    self.bytes += weight(free.insert(settled));
                }
            } else {
                let to = self.admit(search, settled);
                self.graph.nodes[from as usize]
                    .edges
                    .push(Edge { to, ..edge });
            }
        }
    }

    /// The nodes of this round that the player can go to and come back from.
    fn zone(&self, of: NodeId, first: NodeId) -> FxHashSet<NodeId> {
        let next = |&id: &NodeId| {
            self.graph
                .node(id)
                .edges
                .iter()
                .filter(move |it| it.is_sure() && it.to >= first)
                .map(|it| it.to)
        };
        let mut back: FxHashMap<NodeId, Vec<NodeId>> = FxHashMap::default();
        bfs_reach(of, next)
            .for_each(|from| next(&from).for_each(|to| back.entry(to).or_default().push(from)));
        bfs_reach(of, |to| back.get(to).cloned().unwrap_or_default()).collect()
    }

    /// Where a gain is within reach, that is all that is done.
    fn take_story_on(&mut self, search: &Search, first: NodeId) {
        let (mut deferred, mut hushed) = (std::mem::take(&mut self.deferred), FxHashSet::default());
        for (from, _, edge, is_gain) in &mut deferred {
            if *is_gain && !hushed.contains(from) {
                edge.is_eager = true;
                hushed.extend(self.zone(*from, first));
            }
        }
        let mut waiting = std::mem::take(&mut self.waiting);
        self.bytes -= waiting.values().map(weight).sum::<usize>();
        for (from, key, edge, _) in deferred {
            self.graph.nodes[from as usize].unfinished -= 1;
            if edge.is_eager || !hushed.contains(&from) {
                let to = waiting
                    .remove(&key)
                    .map(|settled| self.admit(search, settled))
                    .unwrap_or_else(|| self.graph.ids[&key]);
                self.graph.nodes[from as usize]
                    .edges
                    .push(Edge { to, ..edge });
            }
        }
    }

    fn has_fault(&self, knows_a_way: bool) -> bool {
        let (graph, any) = (&self.graph, |test: &dyn Fn(&Kind) -> bool| {
            self.graph.nodes.iter().any(|it| test(&it.kind))
        });
        let is_trapped = || {
            graph
                .dead(&graph.reversed())
                .iter()
                .zip(&graph.nodes)
                .any(|(&is_dead, node)| is_dead && node.kind == Kind::Control)
        };
        any(&|kind| matches!(kind, Kind::Error(_) | Kind::Hang(_)))
            || ((knows_a_way || any(&|kind| *kind == Kind::Goal)) && is_trapped())
    }
}

impl<'g> Search<'_, 'g> {
    /// `knows_a_way` if an earlier search has reached the goal.
    pub fn run(&self, knows_a_way: bool) -> (Graph, Option<Stop>) {
        let (mut rounds, mut world) = (Rounds::default(), World::new(self.game, 0));
        *world.scene.is_searched = true;
        let nowhere = Stance {
            z: i16::MIN,
            ..Stance::default()
        };
        rounds.graph.nodes.push(Node {
            kind: Kind::Choice(None),
            map: self.game.start_map(),
            tile: nowhere,
            is_aside: false,
            edges: Vec::new(),
            doubt: None,
            unfinished: 1,
            region: None,
        });
        rounds.merge(
            self,
            ROOT,
            0,
            self.expand(
                &State {
                    world,
                    visit: Visit::default(),
                },
                None,
                None,
            ),
        );
        let (mut first, mut next_look) = (ROOT, PLENTY);
        while !(rounds.queue.is_empty() && rounds.deferred.is_empty()) {
            if rounds.queue.is_empty() {
                let next = rounds.graph.nodes.len() as NodeId;
                rounds.take_story_on(self, std::mem::replace(&mut first, next));
            }
            // Each of a batch holds a copy of its world for every action until all are merged.
            let heaviest = rounds
                .queue
                .iter()
                .take(BATCH)
                .map(|it| weight(&it.1) * it.1.region.as_ref().map_or(8, |it| it.acts.len() + 1))
                .max()
                .unwrap_or(1);
            let size = (self.options.memory / 4 / heaviest)
                .clamp(1, BATCH)
                .min(rounds.queue.len());
            let batch: Vec<_> = rounds.queue.drain(..size).collect();
            rounds.bytes -= batch.iter().map(|it| weight(&it.1)).sum::<usize>();
            let expand = |(id, it): (NodeId, Settled<'g>)| {
                (
                    id,
                    it.key.story,
                    self.expand(&it.arrival.state, Some(it.key), it.region.as_deref()),
                )
            };
            for (id, story, expansion) in batch.into_par_iter().map(expand).collect::<Vec<_>>() {
                rounds.merge(self, id, story, expansion);
            }
            let states = rounds.graph.nodes.len();
            let looks = states >= next_look;
            next_look *= 1 + usize::from(looks);
            let stop = match () {
                _ if !(self.options.watch)(self.states_before + states) => Stop::Time,
                _ if rounds.bytes > self.options.memory / 4 * 3 => Stop::Memory,
                _ if looks && !self.slice.is_whole && rounds.has_fault(knows_a_way) => Stop::Enough,
                _ => continue,
            };
            return (rounds.graph, Some(stop));
        }
        (rounds.graph, None)
    }
}

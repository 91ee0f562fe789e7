//! A gain may be taken at once only if a player who passes it by can always go back for it, or win
//! without it.

use std::collections::BTreeSet;

use pathfinding::directed::bfs::bfs_reach;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Search;
use super::graph::{Edge, Graph, NEVER, NodeId, ROOT, Reversed};
use super::region::Deed;
use super::state::Kind;
use crate::base::{Id, MapId, PlacementId, Stance};
use crate::content::entities::Role;

type Entity = (MapId, PlacementId);
/// A gain, the tile that it was taken from, and its own if it was stepped on.
type Taking = (Entity, Option<Stance>, Option<Stance>);
type Cell = (MapId, Stance);

fn cell(graph: &Graph, id: NodeId) -> Cell {
    (graph.node(id).map, graph.node(id).tile)
}

impl Search<'_, '_> {
    /// The gains for which that does not hold.
    pub fn losable_gains(&self, graph: &Graph, reversed: &Reversed) -> BTreeSet<Entity> {
        let mut taken: FxHashMap<Taking, Vec<(NodeId, NodeId)>> = FxHashMap::default();
        for (from, node) in graph.entries() {
            for (edge, id) in node
                .edges
                .iter()
                .filter(|it| it.is_eager)
                .filter_map(|it| Some((it, it.act.with?)))
            {
                taken
                    .entry((
                        (node.map, id),
                        edge.act.from,
                        self.underfoot(graph, node.map, edge),
                    ))
                    .or_default()
                    .push((from, edge.to));
            }
        }
        let before = if taken.is_empty() {
            FxHashMap::default()
        } else {
            self.before_gates(graph)
        };
        let is_losable =
            |&(&((map, _), spot, underfoot), edges): &(&Taking, &Vec<(NodeId, NodeId)>)| {
                // Whoever is past a gate has what it needs. So has whoever lacks nothing that came before this gain.
                let admits = |from: NodeId, edge: &Edge| {
                    edge.is_sure()
                        && !matches!(edge.act.deed, Deed::Use(..))
                        && self.needs(graph, from, edge).is_none_or(|gate| {
                            before.get(&gate).is_some_and(|cells| {
                                !cells.contains(&cell(graph, from))
                                    || edges.iter().all(|it| !cells.contains(&cell(graph, it.0)))
                            })
                        })
                };
                let is_back = |node: &super::graph::Node| {
                    node.map == map
                        && node
                            .region
                            .as_ref()
                            .zip(spot)
                            .is_some_and(|(region, spot)| {
                                region.contains(spot)
                                    && underfoot.is_none_or(|it| region.contains(it))
                            })
                };
                let distances = graph.distances(
                    reversed,
                    graph.those(|node| node.kind == Kind::Goal || is_back(node)),
                    admits,
                );
                let next = |&id: &Option<NodeId>| -> Vec<_> {
                    match id {
                        None => edges.iter().map(|it| Some(it.1)).collect(),
                        Some(id) => graph.node(id).edges.iter().map(|it| Some(it.to)).collect(),
                    }
                };
                let is_cut_off = |id: NodeId| {
                    graph.node(id).kind == Kind::Control && distances[id as usize] == NEVER
                };
                (0..graph.nodes.len() as NodeId).any(is_cut_off)
                    && bfs_reach(None, next).flatten().any(is_cut_off)
            };
        taken
            .iter()
            .collect::<Vec<_>>()
            .into_par_iter()
            .filter(is_losable)
            .map(|it| it.0.0)
            .collect()
    }

    fn underfoot(&self, graph: &Graph, map: MapId, edge: &Edge) -> Option<Stance> {
        let (Deed::Push(way), Some(from)) = (&edge.act.deed, edge.act.from) else {
            return None;
        };
        let is_solid = self.game.maps[map].placements[edge.act.with?]
            .pages
            .iter()
            .any(|page| page.properties.solid);
        let region = graph.node(edge.to).region.as_ref().filter(|_| !is_solid)?;
        region
            .tiles
            .iter()
            .copied()
            .find(|it| it.pos == from.pos.next(*way))
            .or(Some(Stance {
                pos: from.pos.next(*way),
                ..from
            }))
    }

    /// The entity for whose sake an edge may be closed to a player with fewer gains.
    fn needs(&self, graph: &Graph, from: NodeId, edge: &Edge) -> Option<Entity> {
        let (node, id) = (graph.node(from), edge.act.with?);
        let placement = &self.game.maps[node.map].placements[id];
        let steps_off = |at: Stance| matches!(edge.act.deed, Deed::Push(way) if placement.area.contains(at.pos) && !placement.area.contains(at.pos.next(way)));
        let is_leaving = edge.act.from.is_some_and(steps_off) && placement.role != Role::Warp;
        (self.slice.map(node.map).entities[id.index()].needs_gains && !edge.is_eager && !is_leaving)
            .then_some((node.map, id))
    }

    /// For each gate: where the player can be without having gone through it.
    fn before_gates(&self, graph: &Graph) -> FxHashMap<Entity, FxHashSet<Cell>> {
        let mut ways: FxHashMap<Cell, FxHashSet<(Cell, Option<Entity>)>> = FxHashMap::default();
        for (from, node) in graph.entries() {
            let each = node
                .edges
                .iter()
                .map(|edge| (cell(graph, edge.to), self.needs(graph, from, edge)));
            ways.entry(cell(graph, from)).or_default().extend(each);
        }
        let is_gate = |&(map, id): &Entity| self.slice.map(map).entities[id.index()].is_gate;
        let gates: FxHashSet<_> = ways
            .values()
            .flatten()
            .filter_map(|it| it.1)
            .filter(is_gate)
            .collect();
        let without = |gate: Entity| {
            let next = |from: &Cell| {
                ways.get(from)
                    .into_iter()
                    .flatten()
                    .filter(move |it| it.1 != Some(gate))
                    .map(|it| it.0)
            };
            (gate, bfs_reach(cell(graph, ROOT), next).collect())
        };
        gates.into_iter().map(without).collect()
    }
}

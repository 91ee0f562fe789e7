//! The states that have been found, and which of them can reach which.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::region::{Act, Region};
use super::{Key, Kind};
use crate::base::{MapId, Stance};
use crate::prove::doubt::Doubt;

pub type NodeId = u32;

/// Before the game has started.
pub const ROOT: NodeId = 0;

/// The distance of what cannot be reached.
pub const NEVER: u32 = u32::MAX;

pub struct Node {
    pub kind: Kind,
    pub map: MapId,
    /// The first tile of its region.
    pub tile: Stance,
    pub edges: Vec<Edge>,
    /// More can follow from it than the search knows.
    pub doubt: Option<Doubt>,
    /// Its actions, or where some of them lead, have yet to be gone into.
    pub unfinished: u32,
    /// It is only a way back from a map with a `solution`, which answers for it.
    pub is_aside: bool,
    /// Kept on maps with gains.
    pub region: Option<Arc<Region>>,
}

#[derive(Clone)]
pub struct Edge {
    pub to: NodeId,
    pub act: Act,
    /// Edges of one node that share one other than 0 are one action, which may lead to any of them.
    pub bundle: u32,
    /// It is a gain that was taken at once, in place of all else.
    pub is_eager: bool,
}

impl Edge {
    pub fn is_sure(&self) -> bool {
        self.act.doubt.is_none() && self.bundle == 0
    }
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub ids: FxHashMap<Key, NodeId>,
    /// A counter's cap or a sale of junk has come into it.
    pub is_blurred: bool,
}

/// Each node's incoming edges, as their node and index there.
pub struct Reversed(Vec<Vec<(NodeId, u32)>>);

impl Graph {
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    pub fn entries(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        (0..).zip(&self.nodes)
    }

    pub fn reversed(&self) -> Reversed {
        let mut incoming = vec![Vec::new(); self.nodes.len()];
        for (from, node) in self.entries() {
            (0..)
                .zip(&node.edges)
                .for_each(|(index, edge)| incoming[edge.to as usize].push((from, index)));
        }
        Reversed(incoming)
    }

    /// The fewest actions from each node to one of the targets. `admits` is asked of each edge
    /// once, when its far end has been reached.
    pub fn distances(
        &self,
        reversed: &Reversed,
        targets: impl Iterator<Item = NodeId>,
        mut admits: impl FnMut(NodeId, &Edge) -> bool,
    ) -> Vec<u32> {
        let (mut distances, mut left) =
            (vec![NEVER; self.nodes.len()], VecDeque::from_iter(targets));
        left.iter().for_each(|&id| distances[id as usize] = 0);
        while let Some(to) = left.pop_front() {
            for &(from, index) in &reversed.0[to as usize] {
                if distances[from as usize] == NEVER
                    && admits(from, &self.node(from).edges[index as usize])
                {
                    distances[from as usize] = distances[to as usize] + 1;
                    left.push_back(from);
                }
            }
        }
        distances
    }

    pub fn those(&self, test: impl Fn(&Node) -> bool) -> impl Iterator<Item = NodeId> {
        self.entries().filter(move |it| test(it.1)).map(|it| it.0)
    }

    /// To the goal, by actions that the player can count on.
    pub fn sure_distances(&self, reversed: &Reversed) -> Vec<u32> {
        let mut waiting: FxHashMap<(NodeId, u32), usize> = FxHashMap::default();
        self.distances(
            reversed,
            self.those(|it| it.kind == Kind::Goal),
            |from, edge| {
                let size = || {
                    self.node(from)
                        .edges
                        .iter()
                        .filter(|it| it.bundle == edge.bundle)
                        .count()
                };
                edge.act.doubt.is_none()
                    && (edge.bundle == 0 || {
                        let left = waiting.entry((from, edge.bundle)).or_insert_with(size);
                        *left -= 1;
                        *left == 0
                    })
            },
        )
    }

    /// For each node: nothing that follows from it is the goal, an error or unknown.
    pub fn dead(&self, reversed: &Reversed) -> Vec<bool> {
        let is_open = |node: &Node| {
            node.unfinished > 0
                || node.doubt.is_some()
                || matches!(node.kind, Kind::Goal | Kind::Error(_))
        };
        self.distances(reversed, self.those(is_open), |_, _| true)
            .into_iter()
            .map(|it| it == NEVER)
            .collect()
    }
}

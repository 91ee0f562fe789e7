//! Finds the actions after which the game cannot be won, and says what each is.

use std::collections::BTreeMap;

use pathfinding::directed::bfs::bfs_reach;

use super::replay::{self};
use super::wording::describe;
use super::{plays, test_file};
use crate::base::{MapId, Span, Text};
use crate::prove::search::{Deed, Edge, Graph, Kind, NEVER, NodeId, ROOT, Reversed, Search};
use crate::prove::slice::Dependencies;

/// What makes two traps one: the statement or entity to blame, and which of its options it is.
pub type Blame = (Span, Option<Text>);

/// A trap that has been played into.
pub struct Finding {
    pub blame: Blame,
    pub map: MapId,
    pub what: String,
    /// What the last action changed, each with the line that did it.
    pub changes: Vec<String>,
    /// The statements of a test that plays into it.
    pub body: String,
    pub fails_at: Option<String>,
}

impl Finding {
    pub fn test(&self, number: usize) -> String {
        test_file(&format!("softlock {number}"), &self.body)
    }
}

pub fn blame(search: &Search, graph: &Graph, from: NodeId, edge: &Edge) -> Blame {
    let (node, game) = (graph.node(from), search.game);
    let map = &game.maps[node.map];
    let script_of = |item: &Text| {
        Some(
            game.program[game
                .symbols
                .script(game.manifest.items.get(item)?.on_use.as_ref()?)
                .ok()?]
            .span,
        )
    };
    match (
        &graph.node(edge.to).kind,
        &edge.act.deed,
        &node.kind,
        edge.act.with,
    ) {
        (Kind::Error(fault), ..) => (fault.span, None),
        (&Kind::Hang(span), ..) => (span, None),
        (_, Deed::Pick(_, option), &Kind::Choice(span), _) => (
            span.unwrap_or(map.layout.span),
            Some(option.recipe().map_or(option, |it| &it.key).clone()),
        ),
        (_, Deed::Use(item, _), ..) => (script_of(item).unwrap_or(map.layout.span), None),
        (_, Deed::Start, ..) => (game.start_span, None),
        (.., Some(id)) => (map.placements[id].span, None),
        // Tiles have no line of their own. Those that lead to one place are one trap.
        _ => (
            map.layout.span,
            Some(format!("{:?}", (graph.node(edge.to).map, graph.node(edge.to).tile)).into()),
        ),
    }
}

/// The states in which to leave the player, for an edge into the dead part of the graph.
fn resting_places(graph: &Graph, first: NodeId) -> Vec<NodeId> {
    let is_choice = |id: NodeId| matches!(graph.node(id).kind, Kind::Choice(_));
    let after: Vec<_> = bfs_reach(first, |&id| {
        graph
            .node(id)
            .edges
            .iter()
            .filter(move |_| is_choice(id))
            .map(|it| it.to)
    })
    .collect();
    // A choice that only leads to losing is no trap, and one that never ends is.
    let is_endless = after.iter().all(|&id| is_choice(id));
    after
        .into_iter()
        .filter(|&id| is_endless || graph.node(id).kind == Kind::Control)
        .collect()
}

/// The distinct faults that `is_new`, the nearest first, and one that could not be played into.
/// Traps count only if the goal can be reached at all.
pub fn findings(
    search: &Search,
    all: &Dependencies,
    (graph, reversed): (&Graph, &Reversed),
    counts_traps: bool,
    mut is_new: impl FnMut(&Blame) -> bool,
) -> (Vec<Finding>, Option<Span>) {
    let dead = graph.dead(reversed);
    let is_fault = |id: NodeId| matches!(graph.node(id).kind, Kind::Error(_) | Kind::Hang(_));
    let mut groups: BTreeMap<Blame, (NodeId, &Edge, Vec<NodeId>)> = BTreeMap::new();
    for (from, node) in graph.entries() {
        for edge in &node.edges {
            let ends = match is_fault(edge.to) {
                true => vec![edge.to],
                false if counts_traps && !dead[from as usize] && dead[edge.to as usize] => {
                    resting_places(graph, edge.to)
                }
                false => continue,
            };
            if !ends.is_empty() {
                groups
                    .entry(blame(search, graph, from, edge))
                    .or_insert((from, edge, Vec::new()))
                    .2
                    .extend(ends);
            }
        }
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|it| it.1.0);
    let (mut found, mut missed) = (Vec::new(), None);
    for (own, (from, edge, ends)) in groups.into_iter().filter(|it| is_new(&it.0)) {
        let is_another = |from: NodeId, edge: &Edge| {
            !is_fault(ends[0])
                && !dead[from as usize]
                && dead[edge.to as usize]
                && blame(search, graph, from, edge) != own
        };
        let is_past = |from: NodeId| {
            !is_fault(ends[0]) && dead[from as usize] && graph.node(from).kind == Kind::Control
        };
        let plans: [&dyn Fn(&Edge) -> bool; 3] =
            [&Edge::is_sure, &|edge| edge.act.doubt.is_none(), &|_| true];
        let finding = plans.iter().find_map(|admits| {
            let distances = graph.distances(reversed, ends.iter().copied(), |from, edge| {
                admits(edge) && !is_another(from, edge) && !is_past(from)
            });
            let replayed = Some(&distances)
                .filter(|it| it[ROOT as usize] != NEVER)
                .and_then(|it| replay::follow(search, graph, it))?;
            Some(describe(
                search,
                all,
                own.clone(),
                (graph, from, edge),
                &replayed,
            ))
            .filter(|it| plays(search.game, &it.body, it.fails_at.as_deref()))
        });
        missed = missed.or(finding.is_none().then_some(own.0));
        found.extend(finding);
    }
    (found, missed)
}

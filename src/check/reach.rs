//! Maps that nothing leads to.

use pathfinding::directed::bfs::bfs_reach;

use super::facts::{Facts, code_of, is_made_from};
use crate::base::{ChunkId, Fault, Id, MapId, Problem};
use crate::content::entities::{Target, property};
use crate::script::{Runner, Use};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Start,
    Map(MapId),
    Code(ChunkId),
    /// A place that is worked out in play, and so may be any that a string spells.
    Computed,
}

pub fn unreached_maps(facts: &Facts, found: &mut Vec<Fault>) {
    let game = facts.game;
    if game.start.map().is_none() || game.program.iter().any(|chunk| chunk.is_faulty) {
        return;
    }
    let mut reached = vec![false; game.maps.len()];
    for node in bfs_reach(Node::Start, |&node| leads_to(facts, node)) {
        if let Node::Map(map) = node {
            reached[map.index()] = true;
        }
    }
    for (id, map) in game.maps.entries().filter(|(id, _)| !reached[id.index()]) {
        let problem = Problem::new(format!("nothing leads to map `{}`", game.symbols.maps[id]));
        found.push(
            problem
                .help("add a warp to it, or join it to another in a .world file")
                .warn_at(map.layout.span),
        );
    }
}

fn leads_to(facts: &Facts, node: Node) -> Vec<Node> {
    let (game, rules) = (facts.game, &facts.game.rules);
    let spelled = |text: &str| {
        game.symbols
            .maps
            .get(text)
            .or_else(|| game.symbols.place(text).ok()?.map())
            .map(Node::Map)
    };
    match node {
        Node::Start => {
            let anywhere = rules
                .start
                .iter()
                .chain(rules.step.values().flatten())
                .chain(rules.arrive.get(&None).into_iter().flatten());
            let code = anywhere
                .copied()
                .chain(rules.parallel.iter().map(|rule| rule.1))
                .chain(rules.actions.iter().map(|rule| rule.1))
                .chain(loose_scripts(facts));
            let retargeted = facts
                .is_assigned(property::target)
                .then_some(Node::Computed);
            code.map(Node::Code)
                .chain(retargeted)
                .chain(game.start.map().map(Node::Map))
                .collect()
        }
        Node::Map(id) => {
            let map = &game.maps[id];
            let pages = || {
                map.placements
                    .iter()
                    .flat_map(|placement| placement.live_pages())
            };
            let warps = pages().filter_map(|page| match page.properties.target.as_ref()?.to {
                Target::Place(place) => place.map(),
                Target::Dynamic => None,
            });
            let touches = |it: &&crate::content::Neighbour| {
                it.offset.is_some_and(|offset| {
                    let area = map.layout.area;
                    let own = crate::base::Area {
                        min: area.min.seen_from(offset),
                        max: area.max.seen_from(offset),
                    };
                    [own.grown(1, 0), own.grown(0, 1)]
                        .iter()
                        .any(|near| near.intersection(game.maps[it.map].layout.area).count() > 0)
                })
            };
            let edges = map
                .surroundings
                .neighbours
                .iter()
                .filter(touches)
                .map(|it| it.map);
            let code = pages()
                .flat_map(code_of)
                .chain(rules.arrive.get(&Some(id)).into_iter().flatten().copied());
            warps
                .chain(edges)
                .map(Node::Map)
                .chain(code.map(Node::Code))
                .collect()
        }
        Node::Code(chunk) => (game.program[chunk].uses.iter())
            .filter_map(|(what, _)| match what {
                Use::Calls(script) => Some(Node::Code(*script)),
                Use::Leads(_, Some(place)) => place.map().map(Node::Map),
                Use::Leads(_, None) => Some(Node::Computed),
                _ => None,
            })
            .collect(),
        Node::Computed => {
            let made_up = game
                .maps
                .ids()
                .filter(|&id| is_made_from(&game.symbols.maps[id], |it| facts.pieces.contains(it)));
            // In `"cave.{door}"` the piece holds the whole of the map's name.
            let begun = facts
                .pieces
                .iter()
                .filter_map(|it| it.rsplit_once(['.', ' ']))
                .map(|it| it.0);
            let whole = facts.strings.iter().map(|text| &**text);
            whole
                .chain(begun)
                .filter_map(spelled)
                .chain(made_up.map(Node::Map))
                .collect()
        }
    }
}

/// Scripts that nothing is seen to start. A script's assignment still might.
fn loose_scripts(facts: &Facts) -> impl Iterator<Item = ChunkId> {
    let mut loose: Vec<_> = facts
        .game
        .runners
        .iter()
        .map(|&runner| runner == Runner::World)
        .collect();
    let called = facts.uses().filter_map(|(what, _)| {
        if let Use::Calls(script) = what {
            Some(*script)
        } else {
            None
        }
    });
    let attached = facts
        .placements()
        .flat_map(|(_, it)| it.live_pages())
        .filter_map(|page| Some(page.properties.script.as_ref()?.to));
    called
        .chain(attached)
        .for_each(|script| loose[script.index()] = false);
    (0..loose.len())
        .filter(move |&index| loose[index])
        .map(ChunkId::at)
}

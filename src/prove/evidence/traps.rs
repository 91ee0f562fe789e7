//! Finds the actions after which the game cannot be won, and says what each is.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::directed::bfs::bfs_reach;

use super::replay::{self, Replayed};
use super::{plays, spelt, test_file};
use crate::base::{Id, MapId, PlacementId, Span, Text, TilePos};
use crate::content::entities::Role;
use crate::content::ground::Terrain;
use crate::driver::{Line, VERB_LIMIT, expectations, facts};
use crate::prove::facts::{Aspect, Fact, Subject, number};
use crate::prove::footprints::{Cause, Change, Routine};
use crate::prove::search::{Deed, Edge, Graph, Kind, NEVER, NodeId, ROOT, Reversed, Search};
use crate::prove::slice::Dependencies;
use crate::script::syntax::quote;
use crate::script::{Value, Verb};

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

fn blame(search: &Search, graph: &Graph, from: NodeId, edge: &Edge) -> Blame {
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

fn action(search: &Search, map: MapId, edge: &Edge, replayed: &Replayed) -> String {
    let (game, before) = (search.game, &replayed.last.1);
    let placement = edge.act.with.map(|id| &game.maps[map].placements[id]);
    let name = format!(
        "`{}`",
        placement
            .and_then(|it| it.id)
            .map_or("", |id| &game.symbols.entities[id])
    );
    let words = match (&edge.act.deed, placement) {
        (Deed::Start, _) => return "starting the game".to_owned(),
        (Deed::Pick(_, option), _) => format!("picking {}", quote(option)),
        (Deed::Use(item, _), _) => format!("using {}", quote(item)),
        (Deed::Talk(_), Some(it)) if it.role == Role::Npc => format!("talking to {name}"),
        (Deed::Talk(_), _) => format!("pressing A at {name}"),
        (Deed::Turn(way), _) => format!("turning {way}"),
        (Deed::Solve, _) => "playing the solution".to_owned(),
        (Deed::Fall, _) => "losing the last hit point".to_owned(),
        (Deed::Push(_), Some(it)) if it.role == Role::Warp => format!("taking the warp {name}"),
        (Deed::Push(_), Some(it)) if it.pages.iter().any(|page| page.properties.pushable) => {
            let to = edge
                .act
                .with
                .filter(|_| replayed.world.scene.id == map)
                .map(|id| {
                    replayed.world.scene.actors[replayed.world.scene.placed(id)]
                        .stance
                        .pos
                });
            format!(
                "pushing {name}{}",
                to.map(|pos| format!(" to {pos}")).unwrap_or_default()
            )
        }
        (Deed::Push(_), Some(it)) if it.pages.iter().any(|page| page.properties.solid) => {
            format!("walking into {name}")
        }
        (Deed::Push(_), Some(_)) => format!("stepping on {name}"),
        (&Deed::Push(way), None) => {
            let pos: TilePos = edge
                .act
                .from
                .unwrap_or(before.scene.player().stance)
                .pos
                .next(way);
            match before.scene.ground.cell(pos).map(|cell| cell.top().terrain) {
                Some(Terrain::Ledge(_)) => format!("hopping {way} over the ledge at {pos}"),
                Some(Terrain::Ice) => format!("sliding {way} onto the ice at {pos}"),
                Some(Terrain::Conveyor(_)) => format!("stepping onto the conveyor at {pos}"),
                None => format!("walking {way} off the edge at {pos}"),
                _ => format!("stepping {way} to {pos}"),
            }
        }
    };
    let rolls: Vec<_> = replayed.lines[replayed.last.0..]
        .iter()
        .filter_map(|line| {
            if let Line::Verb(Verb::Roll, roll) = line {
                roll.first().map(Value::to_string)
            } else {
                None
            }
        })
        .collect();
    let luck = if rolls.is_empty() {
        String::new()
    } else {
        format!(", when `random` gives {}", rolls.join(" and "))
    };
    format!("{words} on map `{}`{luck}", game.symbols.maps[map])
}

/// Of the facts that matter.
fn changes(
    search: &Search,
    all: &Dependencies,
    Replayed {
        last: (_, before),
        world,
        ..
    }: &Replayed,
    with: Option<PlacementId>,
    blame: Span,
) -> Vec<String> {
    let (game, slice, map) = (search.game, search.slice, before.scene.id);
    let own = game.maps[map].placements.ids().flat_map(|id| {
        slice.map(map).entities[id.index()]
            .aspects
            .iter()
            .map(move |&it| Subject::Placed(map, id).fact(it))
    });
    let facts = slice
        .globals
        .iter()
        .copied()
        .map(Fact::Global)
        .chain(slice.items.iter().cloned().map(Fact::Item))
        .chain(game.members.ids().map(Fact::InParty))
        .chain(own);
    let change = |fact: Fact| {
        let (old, new) = fact
            .value(before)
            .zip(fact.value(world))
            .filter(|it| it.0 != it.1 && !matches!(fact, Fact::Of(_, Aspect::Spent)))?;
        let shift = number(&new)
            .zip(number(&old))
            .map(|(new, old)| (new, new > old));
        let fits = |change: Change| {
            shift.is_none_or(|(new, is_up)| match change {
                Change::Set(value) => value == new,
                Change::Add(least, most) => {
                    if is_up {
                        most > 0
                    } else {
                        least < 0
                    }
                }
                Change::Other => true,
            })
        };
        let writers = all
            .writers(&fact)
            .filter(|it| it.0.map.is_none_or(|it| it == map) && fits(it.1.change));
        let is_own = |routine: &Routine, span: Span| {
            matches!(routine.cause, Cause::Event(id, _) if Some(id) == with)
                || (with.is_none() && span.file == blame.file && span >= blame)
        };
        let (own, others): (Vec<_>, Vec<_>) = writers.partition(|it| is_own(it.0, it.1.span));
        let spans: BTreeSet<_> = if own.is_empty() { others } else { own }
            .iter()
            .map(|it| it.1.span)
            .collect();
        let place = spans
            .first()
            .filter(|_| spans.len() == 1)
            .map(|&span| format!(" ({})", game.sources.place(span)))
            .unwrap_or_default();
        Some(format!(
            "{} goes from {} to {}{place}",
            fact.name(game)?,
            old.literal(),
            new.literal()
        ))
    };
    facts.filter_map(change).collect()
}

fn describe(
    search: &Search,
    all: &Dependencies,
    blame: Blame,
    (graph, from, edge): (&Graph, NodeId, &Edge),
    replayed: &Replayed,
) -> Finding {
    let (game, world, map) = (search.game, &replayed.world, graph.node(from).map);
    let (action, mut body, mut fails_at) = (
        action(search, map, edge, replayed),
        spelt(game, &replayed.lines),
        None,
    );
    let here = format!("expect game.map == {}\n", quote(world.map()));
    let what = match &replayed.kind {
        Kind::Error(fault) => {
            fails_at = Some(game.sources.place(fault.span));
            format!("{action} ends in a script error: {}", fault.problem.message)
        }
        Kind::Hang(_) => {
            // The verb would wait for ever, so it is told when to stop.
            let until = (world.scene.now.0 - VERB_LIMIT.0 / 60) / 60;
            body = format!("{} until game.time >= {until}\n{here}", body.trim_end());
            body += if world.tasks.is_running() {
                "expect game.busy\n"
            } else {
                "expect not game.won\n"
            };
            format!("after {action}, the player does not get control back in ten minutes")
        }
        Kind::Choice(_) => {
            body += &format!("{here}expect game.busy\n");
            format!("after {action}, no option of the choice gives control back")
        }
        _ => {
            let (scene, pos) = (&world.scene, world.scene.player().stance.pos);
            let at = |name: String, pos: TilePos| {
                format!("expect {name}.x == {} and {name}.y == {}\n", pos.x, pos.y)
            };
            let changed = expectations(&facts(&replayed.last.1), &facts(world), &[]);
            body += &format!(
                "{}{}{changed}",
                if changed.contains(&here) { "" } else { &here },
                at("player".to_owned(), pos)
            );
            let pushed = edge
                .act
                .with
                .filter(|_| scene.id == map)
                .map(|id| &scene.actors[scene.placed(id)])
                .filter(|it| it.properties().pushable);
            body.extend(pushed.and_then(|it| {
                Some(at(
                    format!("`{}`", game.symbols.entities[it.placement.id?]),
                    it.stance.pos,
                ))
            }));
            format!("after {action}, the goal cannot be reached")
        }
    };
    let changes = if fails_at.is_some() {
        Vec::new()
    } else {
        changes(search, all, replayed, edge.act.with, blame.0)
    };
    Finding {
        blame,
        map,
        what,
        changes,
        body,
        fails_at,
    }
}

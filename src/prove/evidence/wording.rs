//! A trap in words, and as the end of a test.

use super::replay::Replayed;
use super::spelt;
use super::traps::{Blame, Finding};
use crate::base::{Id, MapId, PlacementId, Span, TilePos};
use crate::content::entities::Role;
use crate::content::ground::Terrain;
use crate::driver::{Line, VERB_LIMIT, expectations, facts};
use crate::prove::facts::{Aspect, Fact, Subject, number};
use crate::prove::footprints::{Cause, Change, Routine};
use crate::prove::search::{Deed, Edge, Graph, Kind, NodeId, Search};
use crate::prove::slice::Dependencies;
use crate::script::syntax::quote;
use crate::script::{Value, Verb};
use std::collections::BTreeSet;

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
        (Deed::Windfall(item, _), _) => format!("being given {}", quote(item)),
        (Deed::Solve, _) => "playing the solution".to_owned(),
        (Deed::Forfeit, _) => "losing the challenge".to_owned(),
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

pub fn describe(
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

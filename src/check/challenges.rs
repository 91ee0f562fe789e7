//! Challenges that load, and cannot go as their author means.

use pathfinding::directed::bfs::bfs_reach;
use rustc_hash::FxHashSet;

use super::facts::{Facts, variants};
use crate::base::{Direction, Fault, Problem, Stance};
use crate::content::Map;
use crate::content::entities::{Mode, Placement, Role, property};
use crate::world::{Legs, stride};

pub fn check(facts: &Facts, found: &mut Vec<Fault>) {
    for map in facts.game.maps.iter() {
        match map.atmosphere.contest.mode {
            Mode::Defense => found.extend(cut_off_base(facts, map)),
            Mode::Ctf => {
                found.extend(cast(map, Role::Enemy).filter_map(|it| bot_with_team(map, it)))
            }
            _ => {}
        }
    }
}

fn cast(map: &Map, role: Role) -> impl Iterator<Item = &Placement> {
    map.atmosphere
        .contest
        .all(role)
        .map(|id| &map.placements[id])
}

/// A wave that cannot arrive ends only if turrets reach it.
fn cut_off_base(facts: &Facts, map: &Map) -> Option<Fault> {
    let goes_anywhere = cast(map, Role::Enemy)
        .flat_map(variants)
        .any(|it| it.ignores_obstacles);
    if goes_anywhere || !map.switched.is_empty() || facts.is_assigned(property::ignores_obstacles) {
        return None;
    }
    let base = cast(map, Role::Base).next()?;
    let legs = Legs {
        swims: cast(map, Role::Enemy)
            .flat_map(variants)
            .any(|it| it.swims || it.floats),
        hops: true,
    };
    let onward = |&at: &Stance| {
        Direction::ALL
            .into_iter()
            .filter_map(move |way| Some(stride(&map.ground, at, way, legs)?.to))
    };
    // A search that meets an earlier one counts as arriving, so the map is searched only once.
    let mut searched = FxHashSet::default();
    let spawn = cast(map, Role::Spawn).find(|spawn| {
        !bfs_reach(map.ground.stance(spawn.area.min), onward)
            .any(|at| !searched.insert(at) || base.area.steps_from(at.pos) <= 1)
    })?;
    let problem = Problem::new("no way leads from this `spawn` to the base");
    Some(
        problem
            .help("open a way through the walls, or move one of the two")
            .warn_at(spawn.span),
    )
}

fn bot_with_team(map: &Map, bot: &Placement) -> Option<Fault> {
    let players = cast(map, Role::Player).next()?.pages[0].properties.team;
    let given = bot
        .assignments
        .iter()
        .rfind(|it| it.property == property::team)?;
    let problem =
        Problem::new("this bot has the player's `team`, but every bot is against the player");
    (bot.pages[0].properties.team == players)
        .then(|| problem.help("remove its `team`").warn_at(given.span))
}

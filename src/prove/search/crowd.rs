//! Those who walk about unbidden stand still in the search, and are in nobody's way. This works
//! out where that is true of them, and where the player cannot count on it.

use pathfinding::directed::bfs::bfs_reach;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Search;
use crate::base::*;
use crate::content::entities::{Behavior, Role};
use crate::content::ground::Terrain;
use crate::prove::doubt::{Doubt, Unsearched};
use crate::prove::facts::Aspect;
use crate::prove::slice::{Spot, box_of, can_be_walked_round};
use crate::world::{self, Actor, Blockers, Goal, Move, PLAYER, Push, Scene};

/// What the player cannot count on at a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hindrance {
    /// A walker has no room to let the player by: a step along its beat may never come free.
    Cramped(Doubt),
    /// Not even a step onto the tile may.
    Barred(Doubt),
}

#[derive(Default)]
pub struct Crowd {
    pub hindrances: FxHashMap<TilePos, Hindrance>,
    /// Where an enemy can get at the player.
    pub dangers: FxHashMap<TilePos, Doubt>,
    /// Tiles that a lookout may see.
    pub watched: FxHashSet<TilePos>,
    /// Where each walker that is worth talking to can be met, and whether the player can count on it.
    pub meetings: Vec<(ActorId, Vec<Stance>, Option<Doubt>)>,
    /// Something here cannot be searched at all.
    pub doubt: Option<Doubt>,
}

/// The tiles that walkers of one kind can get to.
struct Haunt {
    pen: Area,
    ways: &'static [Direction],
    legs: world::Legs,
    /// Those joined to a walker's home come first. The rest lie past something that may move.
    parts: Vec<Vec<Stance>>,
    tiles: FxHashSet<TilePos>,
    solid: Vec<ActorId>,
}

fn may_have_moved(actor: &Actor) -> bool {
    let placement = &actor.placement;
    actor.properties().pushable
        || actor.shown.is_some()
        || actor.stance.pos != actor.home
        || !actor.assignments().is_empty()
        || !placement.presence_watches.is_empty()
        || placement
            .pages
            .iter()
            .any(|page| page.properties.solid != placement.pages[0].properties.solid)
        || placement
            .pages
            .get(1)
            .is_some_and(|page| page.condition.is_some())
}

impl Haunt {
    fn new(scene: &Scene, id: ActorId, pen: Area, ways: &'static [Direction]) -> Self {
        let (actor, search) = (&scene.actors[id], world::Search::idle(scene, id, pen));
        let reach = |from: Stance, passes: &dyn Fn(ActorId) -> bool| -> Vec<Stance> {
            let next = |&at: &Stance| {
                ways.iter()
                    .filter_map(move |&way| match search.step(at, way) {
                        Move::Go(stride)
                            if scene
                                .blocker(id, stride.to.pos, stride.to, Blockers::Standing)
                                .is_none_or(passes) =>
                        {
                            Some(stride.to)
                        }
                        _ => None,
                    })
            };
            bfs_reach(from, next).collect()
        };
        let mut parts = vec![
            match (actor.properties().behavior, &actor.properties().route) {
                (Behavior::Patrol, Some(route)) => {
                    beat(scene, id, &route.to.stops, route.to.closed)
                }
                _ => reach(actor.stance, &|_| false),
            },
        ];
        let mut tiles: FxHashSet<_> = parts[0].iter().map(|it| it.pos).collect();
        if actor.properties().behavior != Behavior::Patrol {
            for at in reach(actor.stance, &|other| may_have_moved(&scene.actors[other])) {
                if !tiles.contains(&at.pos)
                    && scene.blocker(id, at.pos, at, Blockers::Standing).is_none()
                {
                    parts.push(reach(at, &|_| false));
                    tiles.extend(
                        parts
                            .iter()
                            .next_back()
                            .into_iter()
                            .flatten()
                            .map(|it| it.pos),
                    );
                }
            }
        }
        Self {
            pen,
            ways,
            legs: scene.legs(id),
            parts,
            tiles,
            solid: Vec::new(),
        }
    }
}

/// A patrol's round, from its home on.
fn beat(scene: &Scene, id: ActorId, stops: &[TilePos], is_closed: bool) -> Vec<Stance> {
    let (actor, mut tiles) = (&scene.actors[id], vec![scene.actors[id].stance]);
    let search = world::Search::idle(scene, id, *actor.pen);
    let back: Vec<_> = if is_closed {
        stops.iter().take(1).collect()
    } else {
        stops.iter().rev().collect()
    };
    for &stop in stops.iter().chain(back) {
        let mut at = tiles[tiles.len() - 1];
        let way = search.way_round(
            at,
            Goal::tile(actor.pen.nearest_to(stop)),
            Blockers::Standing,
        );
        for step in way.into_iter().flat_map(|way| way.steps).rev() {
            let Move::Go(stride) = search.avoiding(Blockers::Standing).step(at, step) else {
                break;
            };
            at = stride.to;
            tiles.push(at);
        }
    }
    tiles
}

impl Search<'_, '_> {
    pub fn crowd(&self, scene: &Scene) -> Crowd {
        let (mut crowd, mut haunts) = (Crowd::default(), Vec::<Haunt>::new());
        if !scene.is_stilled() {
            return crowd;
        }
        for id in scene.entities().filter(|&id| self.matters(scene, id)) {
            let (actor, own) = (&scene.actors[id], self.entity(scene, id));
            let (it, span) = (actor.properties(), actor.placement.span);
            if own.is_some_and(|it| it.looks_out) {
                let ((x, y), sight) = (actor.facing.offset(), it.sight.0);
                let far = Area::tile(TilePos::new(
                    actor.stance.pos.x + x * sight,
                    actor.stance.pos.y + y * sight,
                ));
                crowd.watched.extend(
                    actor
                        .area()
                        .union(far)
                        .intersection(scene.ground.area)
                        .tiles(),
                );
            }
            if !*actor.has_roamed {
                crowd.dangers.extend(
                    actor
                        .area()
                        .tiles()
                        .filter(|_| actor.role() == Role::Enemy && !it.solid)
                        .map(|pos| (pos, Unsearched::Enemy.at(span))),
                );
                continue;
            }
            let ways: &[Direction] = match it.behavior {
                Behavior::WanderX | Behavior::PaceX => &[Direction::Left, Direction::Right],
                Behavior::WanderY | Behavior::PaceY => &[Direction::Up, Direction::Down],
                _ => &Direction::ALL,
            };
            // One that has stopped may be anywhere that it could once have gone.
            let pen = if it.behavior.walks() {
                *actor.pen
            } else {
                box_of(&scene.map, &actor.placement).unwrap_or(scene.ground.area)
            };
            let is_shared = |haunt: &Haunt| {
                it.behavior != Behavior::Patrol
                    && (haunt.pen, haunt.ways, haunt.legs) == (pen, ways, scene.legs(id))
                    && haunt.parts.len() == 1
                    && haunt.tiles.contains(&actor.stance.pos)
            };
            let index = haunts
                .iter()
                .rposition(is_shared)
                .filter(|&at| {
                    haunts[at]
                        .solid
                        .iter()
                        .all(|&other| scene.actors[other].properties().behavior == it.behavior)
                })
                .unwrap_or_else(|| {
                    haunts.push(Haunt::new(scene, id, pen, ways));
                    haunts.len() - 1
                });
            let (haunt, doubt) = (&mut haunts[index], Unsearched::Wanderer.at(span));
            let has_a_will = matches!(
                it.behavior,
                Behavior::Chase | Behavior::Guard | Behavior::Flee | Behavior::Mimic
            );
            if actor.role() == Role::Enemy {
                crowd.dangers.extend(
                    haunt
                        .tiles
                        .iter()
                        .flat_map(|&pos| actor.area_at(pos).tiles())
                        .map(|pos| (pos, Unsearched::Enemy.at(span))),
                );
            }
            let is_slippery = |&pos: &TilePos| {
                Area::tile(pos).grown(1, 1).tiles().any(|pos| {
                    matches!(
                        scene.terrain(scene.ground.stance(pos)),
                        Terrain::Ice | Terrain::Conveyor(_)
                    )
                })
            };
            let is_walled_in = |&pos: &TilePos| {
                scene
                    .map
                    .switched
                    .iter()
                    .any(|layer| layer.1.grown(1, 1).contains(pos))
            };
            let is_sent_for =
                haunt.parts.len() > 1 && own.is_some_and(|it| it.aspects.contains(&Aspect::Stance));
            let map = self.slice.map(scene.id);
            let may_hide_a_spot = actor.blocks()
                && !it.behavior.walks()
                && (map.is_unfolded || map.uses.iter().any(|it| it.1));
            if (actor.blocks() && (has_a_will || actor.is_large()))
                || is_sent_for
                || may_hide_a_spot
                || haunt
                    .tiles
                    .iter()
                    .any(|pos| is_slippery(pos) || is_walled_in(pos))
            {
                crowd.doubt = crowd.doubt.or(Some(if actor.role() == Role::Enemy {
                    Unsearched::Enemy.at(span)
                } else {
                    doubt
                }));
            }
            haunt.solid.extend(actor.blocks().then_some(id));
            if own.is_some_and(|it| it.answers_talk) {
                crowd.meetings.push((
                    id,
                    haunt.parts[0].clone(),
                    (has_a_will || haunt.parts.len() > 1).then_some(doubt),
                ));
            }
        }
        haunts.retain(|haunt| !haunt.solid.is_empty());
        haunts
            .iter()
            .for_each(|haunt| self.hinder(scene, haunt, &haunts, &mut crowd));
        crowd
    }

    fn hinder(&self, scene: &Scene, haunt: &Haunt, all: &[Haunt], crowd: &mut Crowd) {
        let walker = &scene.actors[haunt.solid[0]];
        let (behavior, doubt) = (
            walker.properties().behavior,
            Unsearched::Wanderer.at(walker.placement.span),
        );
        let launches = scene
            .entities()
            .any(|id| scene.actors[id].present && scene.actors[id].role() == Role::Boost);
        if launches || haunt.tiles.iter().any(|pos| crowd.watched.contains(pos)) {
            crowd.doubt = crowd.doubt.or(Some(doubt));
        }
        let meets = |other: &&Haunt| {
            other.pen.intersection(haunt.pen).count() > 0 && !other.tiles.is_disjoint(&haunt.tiles)
        };
        let company: usize = all.iter().filter(meets).map(|it| it.solid.len()).sum();
        let is_bare = |at: Stance| {
            self.is_bare(scene, at)
                && scene.holders(at.pos).all(|id| {
                    haunt.solid.contains(&id)
                        || *scene.actors[id].has_roamed
                        || self.entity(scene, id).is_none_or(|it| !it.answers_contact)
                })
        };
        let is_open = |&at: &Stance| {
            let spot = |pos: TilePos| {
                let there = Stance { pos, ..at };
                let is_sought = scene.holders(pos).any(|id| {
                    !*scene.actors[id].has_roamed
                        && self
                            .entity(scene, id)
                            .is_some_and(|it| it.answers_talk || it.answers_contact)
                });
                let is_free = scene.bears(PLAYER, there)
                    && scene
                        .blocker(PLAYER, pos, there, Blockers::Standing)
                        .is_none_or(|id| *scene.actors[id].has_roamed);
                match scene.ground.cell(pos).map(|cell| cell.surface(at.z)) {
                    _ if is_sought => Spot::Other,
                    None if scene.map.surroundings.neighbours.is_empty() => Spot::Wall,
                    Some(surface)
                        if !is_free
                            && matches!(surface.terrain, Terrain::Plain | Terrain::Water) =>
                    {
                        Spot::Wall
                    }
                    Some(surface)
                        if is_free
                            && surface.height == at.z
                            && surface.blocks == Default::default()
                            && is_bare(there) =>
                    {
                        Spot::Open
                    }
                    _ => Spot::Other,
                }
            };
            is_bare(at) && can_be_walked_round(at.pos, spot)
        };
        for part in &haunt.parts {
            let is_in_a_square = |&&at: &&Stance| {
                Direction::ALL.iter().any(|&way| {
                    let round = (0..4).try_fold(at, |at, side| {
                        match scene.try_push(at, way.turned(side), Blockers::Standing) {
                            Push::Move(Move::Go(stride))
                                if !stride.hops
                                    && haunt.tiles.contains(&stride.to.pos)
                                    && is_bare(stride.to) =>
                            {
                                Some(stride.to)
                            }
                            _ => None,
                        }
                    });
                    round == Some(at)
                })
            };
            // It can then be led to that patch, and round it as the player goes by.
            let has_room = behavior == Behavior::Wander
                && part.iter().filter(is_in_a_square).take(company + 3).count() == company + 3;
            if has_room || (company == 1 && part.iter().all(is_open)) {
                continue;
            }
            if !behavior.walks() {
                crowd.doubt = crowd.doubt.or(Some(doubt));
            }
            // One that never rests holds two tiles all the time.
            let rests = walker.properties().pause() > Ticks(0);
            let own: FxHashSet<_> = part.iter().map(|it| it.pos).collect();
            for at in part {
                let is_off = |pos: &TilePos| *pos != at.pos && own.contains(pos);
                let can_shift = company == 1
                    && own.iter().any(|pos| {
                        is_off(pos)
                            && (rests || Direction::ALL.iter().any(|&way| is_off(&pos.next(way))))
                    });
                let known = crowd
                    .hindrances
                    .entry(at.pos)
                    .or_insert(Hindrance::Cramped(doubt));
                if !can_shift {
                    *known = Hindrance::Barred(doubt);
                }
            }
        }
    }
}

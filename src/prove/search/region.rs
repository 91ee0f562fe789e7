//! The tiles that the player can roam and come back from with nothing coming of it, and all that
//! can be done from them.

use std::hash::Hash;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use pathfinding::directed::bfs::bfs_reach;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Search;
use super::crowd::{Crowd, Hindrance};
use super::keys::digest;
use crate::base::*;
use crate::content::entities::Role;
use crate::content::ground::Terrain;
use crate::prove::doubt::{Doubt, Unsearched};
use crate::prove::facts::Aspect;
use crate::script::syntax::Event;
use crate::world::{Blockers, Move, Push, Scene};

/// Past this many tiles in all, the regions that are kept for next time are dropped.
const MOST_KEPT: usize = 4_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Deed {
    Start,
    Push(Direction),
    Talk(Direction),
    Turn(Direction),
    /// With the way to face, if that matters.
    Use(Text, Option<Direction>),
    Pick(usize, Text),
    /// So much of an item comes from some reward that is not kept apart.
    Windfall(Text, i64),
    /// The map's `solution`.
    Solve,
    /// An enemy takes the last hit point.
    Fall,
    /// The map's challenge is lost, and its `on_lose` runs.
    Forfeit,
}

/// One thing that the player does.
#[derive(Clone, Debug)]
pub struct Act {
    pub deed: Deed,
    /// `None` for wherever they are.
    pub from: Option<Stance>,
    pub with: Option<PlacementId>,
    /// Where that entity has to be, if it walks about.
    pub meeting: Option<Stance>,
    /// The player cannot count on it.
    pub doubt: Option<Doubt>,
    /// What `random` gave when the search did it.
    pub rolls: Box<[i64]>,
}

impl Act {
    pub fn of(deed: Deed) -> Self {
        Self {
            deed,
            from: None,
            with: None,
            meeting: None,
            doubt: None,
            rolls: Box::default(),
        }
    }
}

pub struct Region {
    /// Stands for them all.
    pub first: Stance,
    /// In reading order.
    pub tiles: Vec<Stance>,
    pub acts: Vec<Act>,
    pub danger: Option<Doubt>,
    pub doubt: Option<Doubt>,
}

fn order(at: &Stance) -> (i32, i32, Height) {
    (at.pos.y, at.pos.x, at.z)
}

impl Region {
    pub fn contains(&self, at: Stance) -> bool {
        self.tiles.binary_search_by_key(&order(&at), order).is_ok()
    }
}

/// One arrangement of a map.
struct Layout {
    crowd: Crowd,
    regions: RwLock<Vec<Arc<Region>>>,
}

#[derive(Default)]
pub struct Atlas {
    layouts: RwLock<FxHashMap<u128, Arc<Layout>>>,
    tiles: AtomicUsize,
}

enum Stride {
    Plain(Stance),
    /// With whom it meets.
    Act(Option<ActorId>, Option<Doubt>),
    Nothing,
}

impl Search<'_, '_> {
    fn layout(&self, scene: &Scene) -> Arc<Layout> {
        let signature = digest(|hasher| {
            (scene.id, &*scene.truth, scene.player().assignments()).hash(hasher);
            for (id, own) in scene.entities().zip(&self.slice.map(scene.id).entities) {
                let actor = &scene.actors[id];
                let facing = own.looks_out.then_some(actor.facing);
                (
                    actor.stance,
                    actor.home,
                    actor.shown,
                    actor.spent,
                    *actor.has_roamed,
                    facing,
                    actor.assignments(),
                )
                    .hash(hasher);
            }
        });
        let layouts = &self.atlas.layouts;
        if let Some(known) = layouts
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&signature)
        {
            return Arc::clone(known);
        }
        let layout = Arc::new(Layout {
            crowd: self.crowd(scene),
            regions: RwLock::default(),
        });
        let mut layouts = layouts.write().unwrap_or_else(PoisonError::into_inner);
        if self.atlas.tiles.fetch_add(64, Ordering::Relaxed) > MOST_KEPT {
            self.atlas.tiles.store(0, Ordering::Relaxed);
            layouts.clear();
        }
        Arc::clone(layouts.entry(signature).or_insert(layout))
    }

    /// The one that the player is in.
    pub fn region(&self, scene: &Scene) -> Arc<Region> {
        let (layout, here) = (self.layout(scene), scene.player().stance);
        let regions = layout
            .regions
            .read()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = regions.iter().find(|it| it.contains(here)) {
            return Arc::clone(known);
        }
        drop(regions);
        let region = Arc::new(self.flood(scene, &layout.crowd, here));
        // One tile is quicker to work out again than to look for.
        if region.tiles.len() > 1 {
            self.atlas.tiles.fetch_add(
                region.tiles.len() + 4 * region.acts.len(),
                Ordering::Relaxed,
            );
            layout
                .regions
                .write()
                .unwrap_or_else(PoisonError::into_inner)
                .push(Arc::clone(&region));
        }
        region
    }

    /// The plain steps from a tile.
    pub fn neighbours(&self, scene: &Scene) -> impl Fn(Stance) -> Vec<Stance> {
        let layout = self.layout(scene);
        move |from| self.plain_steps(scene, &layout.crowd, from).collect()
    }

    fn plain_steps(
        &self,
        scene: &Scene,
        crowd: &Crowd,
        from: Stance,
    ) -> impl Iterator<Item = Stance> + use<> {
        Direction::ALL
            .map(|way| {
                if let Stride::Plain(to) = self.stride(scene, crowd, from, way) {
                    Some(to)
                } else {
                    None
                }
            })
            .into_iter()
            .flatten()
    }

    fn flood(&self, scene: &Scene, crowd: &Crowd, here: Stance) -> Region {
        let mut tiles: Vec<_> = bfs_reach(here, |&at| self.plain_steps(scene, crowd, at)).collect();
        tiles.sort_unstable_by_key(order);
        let is_steady = |at: &Stance| {
            scene
                .holders(at.pos)
                .all(|id| self.entity(scene, id).is_none_or(|it| !it.is_bystander))
        };
        let first = tiles.iter().copied().find(is_steady).unwrap_or(here);
        let mut region = Region {
            first,
            tiles,
            acts: Vec::new(),
            danger: crowd.dangers.get(&here.pos).copied(),
            doubt: crowd.doubt,
        };
        region.acts = self.acts(scene, crowd, &region);
        region
    }

    fn acts(&self, scene: &Scene, crowd: &Crowd, region: &Region) -> Vec<Act> {
        let (map, mut acts, mut heard) = (self.slice.map(scene.id), Vec::new(), Vec::new());
        let act = |deed, from, with: Option<ActorId>, doubt| Act {
            from: Some(from),
            with: with.and_then(|id| scene.placed_as(id)),
            doubt,
            ..Act::of(deed)
        };
        let minds = |id: ActorId| self.entity(scene, id).is_some_and(|it| it.minds_the_spot);
        let has_listeners = map.entities.iter().any(|it| it.answers_talk);
        for (from, way) in region
            .tiles
            .iter()
            .flat_map(|&at| Direction::ALL.map(|way| (at, way)))
        {
            if let Stride::Act(with, doubt) = self.stride(scene, crowd, from, way) {
                acts.push(act(Deed::Push(way), from, with, doubt));
            }
            let mut reached = if has_listeners {
                scene.within_reach(from, way)
            } else {
                SmallVec::new()
            };
            reached.retain(|&mut id| {
                !(*scene.actors[id].has_roamed && scene.is_stilled())
                    && self.entity(scene, id).is_some_and(|it| it.answers_talk)
            });
            if !reached.is_empty()
                && (reached.iter().copied().any(minds) || !heard.contains(&reached))
            {
                acts.push(act(Deed::Talk(way), from, Some(reached[0]), None));
                heard.push(reached);
            }
        }
        for &(id, ref haunt, doubt) in &crowd.meetings {
            let (actor, it) = (&scene.actors[id], scene.actors[id].properties());
            // One that has stopped does not come to the player.
            let is_near = |at: &Stance| {
                Direction::ALL.iter().any(|&way| {
                    region.contains(Stance {
                        pos: at.pos.next(way),
                        ..*at
                    })
                })
            };
            let is_aloof =
                !it.behavior.walks() && (it.player_facing.is_some() || !haunt.iter().all(is_near));
            let (wanted, doubt) = (
                it.player_facing,
                doubt.or(is_aloof.then(|| Unsearched::Wanderer.at(actor.placement.span))),
            );
            let beside = |(meeting, way): (Stance, Direction)| {
                let mut pos = meeting.pos.next(way.opposite());
                while scene.terrain(Stance { pos, ..meeting }) == Terrain::Counter {
                    pos = pos.next(way.opposite());
                }
                let from = Some(Stance { pos, ..meeting })
                    .filter(|&at| region.contains(at) && wanted.is_none_or(|it| it == way))?;
                Some(Act {
                    meeting: Some(meeting),
                    ..act(Deed::Talk(way), from, Some(id), doubt)
                })
            };
            let all = haunt
                .iter()
                .flat_map(|&at| Direction::ALL.map(|way| (at, way)))
                .filter_map(beside);
            acts.extend(all.take(if minds(id) { usize::MAX } else { 1 }));
        }
        acts.extend(
            Direction::ALL
                .into_iter()
                .filter(|_| map.is_unfolded)
                .map(|way| Act::of(Deed::Turn(way))),
        );
        acts
    }

    /// Nothing comes of standing here, whatever entities there are.
    pub fn is_bare(&self, scene: &Scene, at: Stance) -> bool {
        let tag = scene
            .ground
            .cell(at.pos)
            .and_then(|cell| cell.surface(at.z).tag);
        matches!(scene.terrain(at), Terrain::Plain | Terrain::Water)
            && tag.is_none_or(|tag| !self.slice.map(scene.id).step_tags.contains(&tag))
    }

    /// Those on a tile whom a step onto it or off it may set off, or who are barriers.
    fn contacts(&self, scene: &Scene, at: Stance) -> SmallVec<[ActorId; 4]> {
        let mut met = scene.met_at(at.pos, at);
        met.retain(|&mut id| {
            self.entity(scene, id).is_some_and(|own| {
                let actor = &scene.actors[id];
                let is_gone = actor.shown == Some(false) && own.aspects.contains(&Aspect::Gone);
                let is_spent = || {
                    actor.spent
                        && actor.present
                        && own.aspects.contains(&Aspect::Spent)
                        && ![Event::Touch, Event::Enter, Event::Leave]
                            .iter()
                            .any(|&it| scene.reacts(id, it))
                };
                own.is_barrier || (own.answers_contact && !is_gone && !is_spent())
            })
        });
        met
    }

    fn stride(&self, scene: &Scene, crowd: &Crowd, from: Stance, way: Direction) -> Stride {
        let stride = match scene.try_push(from, way, Blockers::Standing) {
            Push::Take(warp) => return Stride::Act(Some(warp), None),
            Push::Move(Move::Bump(id))
                if self.entity(scene, id).is_some_and(|it| it.answers_contact) =>
            {
                return Stride::Act(Some(id), None);
            }
            Push::Move(Move::Wall)
                if !scene.ground.area.contains(from.pos.next(way))
                    && !scene.map.surroundings.neighbours.is_empty() =>
            {
                return Stride::Act(None, None);
            }
            Push::Move(Move::Go(stride)) => stride,
            Push::Move(_) => return Stride::Nothing,
        };
        let (to, left, met) = (
            stride.to,
            self.contacts(scene, from),
            self.contacts(scene, stride.to),
        );
        let hindrance = |at: Stance| crowd.hindrances.get(&at.pos);
        let is_plain = |at: Stance| {
            self.is_bare(scene, at) && hindrance(at).is_none() && !crowd.watched.contains(&at.pos)
        };
        let stands_alone = |&id: &ActorId| {
            scene.actors[id].role() == Role::Warp
                || scene.actors[id].role().disturbs()
                || self.entity(scene, id).is_some_and(|it| it.is_barrier)
        };
        let leads_back = || matches!(scene.try_push(to, way.opposite(), Blockers::Standing), Push::Move(Move::Go(back)) if back.to == from);
        let is_folded = !self.slice.map(scene.id).is_unfolded
            && crowd.dangers.get(&from.pos) == crowd.dangers.get(&to.pos);
        if is_folded
            && !stride.hops
            && left == met
            && !met.iter().any(stands_alone)
            && is_plain(from)
            && is_plain(to)
            && leads_back()
        {
            return Stride::Plain(to);
        }
        let doubt = match (hindrance(from), hindrance(to)) {
            (_, Some(&Hindrance::Barred(doubt))) | (Some(_), Some(&Hindrance::Cramped(doubt))) => {
                Some(doubt)
            }
            _ => None,
        };
        Stride::Act(
            met.iter()
                .find(|it| !left.contains(it))
                .or(met.first())
                .or(left.first())
                .copied(),
            doubt,
        )
    }
}

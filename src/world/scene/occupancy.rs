//! Who stands on each tile.

use smallvec::{Array, SmallVec};

use crate::base::{ActorId, Area, TilePos};

/// An actor with more tiles than this is listed once, and not on each of them.
const MOST_LISTED_TILES: u64 = 64;

#[derive(Clone, Copy)]
struct Link {
    actor: ActorId,
    next: u32,
}

/// A linked list for each tile. Link 0 stands for the end of a list.
#[derive(Clone)]
pub struct Occupancy {
    area: Area,
    heads: Vec<u32>,
    links: Vec<Link>,
    free: u32,
    vast: Vec<ActorId>,
}

impl Default for Occupancy {
    fn default() -> Self {
        Self::new(Area::default())
    }
}

impl Occupancy {
    pub fn new(area: Area) -> Self {
        let end = Link {
            actor: ActorId(0),
            next: 0,
        };
        Self {
            area,
            heads: vec![0; area.count() as usize],
            links: vec![end],
            free: 0,
            vast: Vec::new(),
        }
    }

    #[inline]
    pub fn add(&mut self, actor: ActorId, area: Area) {
        match area.min == area.max {
            true => self.add_on(actor, area.min),
            false if area.count() > MOST_LISTED_TILES => self.vast.push(actor),
            false => area.tiles().for_each(|pos| self.add_on(actor, pos)),
        }
    }

    #[inline]
    pub fn remove(&mut self, actor: ActorId, area: Area) {
        match area.min == area.max {
            true => self.remove_from(actor, area.min),
            false if area.count() > MOST_LISTED_TILES => {
                let at = self.vast.iter().position(|&other| other == actor);
                at.map(|at| self.vast.swap_remove(at));
            }
            false => area.tiles().for_each(|pos| self.remove_from(actor, pos)),
        }
    }

    #[inline]
    fn add_on(&mut self, actor: ActorId, pos: TilePos) {
        let Some(tile) = self.area.index(pos) else {
            return;
        };
        let link = Link {
            actor,
            next: self.heads[tile],
        };
        self.heads[tile] = match self.free {
            0 => {
                self.links.push(link);
                self.links.len() as u32 - 1
            }
            free => {
                self.free = std::mem::replace(&mut self.links[free as usize], link).next;
                free
            }
        };
    }

    #[inline]
    fn remove_from(&mut self, actor: ActorId, pos: TilePos) {
        let Some(tile) = self.area.index(pos) else {
            return;
        };
        let (mut before, mut at) = (0, self.heads[tile]);
        while at != 0 && self.links[at as usize].actor != actor {
            (before, at) = (at, self.links[at as usize].next);
        }
        if at == 0 {
            return;
        }
        let next = std::mem::replace(&mut self.links[at as usize].next, self.free);
        self.free = at;
        match before {
            0 => self.heads[tile] = next,
            _ => self.links[before as usize].next = next,
        }
    }

    /// Those listed on a tile, and every vast actor wherever it is.
    #[inline]
    pub fn at(&self, pos: TilePos) -> impl Iterator<Item = ActorId> {
        self.listed_at(pos).chain(self.vast.iter().copied())
    }

    #[inline]
    fn listed_at(&self, pos: TilePos) -> impl Iterator<Item = ActorId> {
        let mut at = self.area.index(pos).map_or(0, |tile| self.heads[tile]);
        std::iter::from_fn(move || {
            let link = (at != 0).then(|| self.links[at as usize])?;
            at = link.next;
            Some(link.actor)
        })
    }

    /// Everyone who may be in an area, some of them more than once.
    pub fn near(&self, area: Area) -> impl Iterator<Item = ActorId> {
        let listed = area
            .intersection(self.area)
            .tiles()
            .flat_map(|pos| self.listed_at(pos));
        listed.chain(self.vast.iter().copied())
    }
}

/// In order, and each once. One who holds several tiles is listed on each of them.
#[inline]
pub fn distinct<const N: usize>(ids: impl Iterator<Item = ActorId>) -> SmallVec<[ActorId; N]>
where
    [ActorId; N]: Array<Item = ActorId>,
{
    let mut ids: SmallVec<_> = ids.collect();
    ids.sort_unstable();
    ids.dedup();
    ids
}

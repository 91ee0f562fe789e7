//! What is worked out once for a ground, so that each search over it is quick: which parts are
//! joined, so that "no way" needs no search, and which steps are open.

use super::steps::{Legs, stands, stride};
use crate::base::{Area, Direction, Stance, TilePos};
use crate::content::ground::{Cell, Ground, Survey, Terrain};

/// Set for a cell from which a step can do more than go one tile on the level.
const UNEVEN: u8 = 1 << 4;

#[derive(Clone, Copy)]
pub struct Surveyed<'a> {
    area: Area,
    survey: &'a Survey,
}

impl<'a> Surveyed<'a> {
    pub fn new(ground: &'a Ground, legs: Legs) -> Self {
        let survey = ground.surveys[usize::from(legs.swims)].get_or_init(|| Survey {
            regions: label(ground, legs),
            exits: ground
                .area
                .tiles()
                .map(|pos| exits(ground, pos, legs))
                .collect(),
        });
        Self {
            area: ground.area,
            survey,
        }
    }

    /// 0 for a tile that nobody can enter.
    pub fn region(&self, pos: TilePos) -> u32 {
        self.area
            .index(pos)
            .map_or(0, |index| self.survey.regions[index])
    }

    /// False only if no way can lead from the tile to the area.
    pub fn may_join(&self, from: TilePos, to: Area) -> bool {
        let region = |pos| self.region(pos);
        // One who stands in a wall can step out of it on any side.
        let starts = Direction::ALL.map(|way| {
            if region(from) == 0 {
                region(from.next(way))
            } else {
                region(from)
            }
        });
        let mut ends = to.intersection(self.area).tiles();
        to.contains(from) || ends.any(|pos| region(pos) != 0 && starts.contains(&region(pos)))
    }

    /// A bit for each direction in which a walker on the floor can step, and not into a pit.
    /// `None` where there is more to it, and each step has to be asked about.
    #[inline]
    pub fn level_exits(&self, pos: TilePos) -> Option<u8> {
        Some(self.survey.exits[self.area.index(pos)?]).filter(|exits| exits & UNEVEN == 0)
    }
}

fn exits(ground: &Ground, pos: TilePos, legs: Legs) -> u8 {
    let from = ground.stance(pos);
    let exit = |way: Direction| match stride(ground, from, way, Legs { hops: true, ..legs }) {
        Some(step) if step.hops || step.to.z != from.z => UNEVEN,
        Some(step) => {
            let falls = ground
                .cell(step.to.pos)
                .is_some_and(|cell| cell.surface(from.z).terrain == Terrain::Pit);
            u8::from(!falls) << way as u8
        }
        None => 0,
    };
    let bridged = ground.cell(pos).is_some_and(|cell| cell.deck.is_some());
    Direction::ALL
        .into_iter()
        .map(exit)
        .fold(if bridged { UNEVEN } else { 0 }, |all, exit| all | exit)
}

/// 0 for a cell that nobody can enter.
fn label(ground: &Ground, legs: Legs) -> Vec<u32> {
    let mut regions = vec![0; ground.area.count() as usize];
    let (mut count, mut frontier) = (0, Vec::new());
    for (index, seed) in ground.area.tiles().enumerate() {
        if regions[index] != 0 || !ground.cell(seed).is_some_and(|cell| is_open(cell, legs)) {
            continue;
        }
        count += 1;
        regions[index] = count;
        frontier.push(seed);
        while let Some(pos) = frontier.pop() {
            for way in Direction::ALL {
                let next = pos.next(way);
                if let Some(index) = ground.area.index(next).filter(|&index| regions[index] == 0)
                    && let Some((here, there)) = ground.cell(pos).zip(ground.cell(next))
                    && is_open(there, legs)
                    && may_cross(here, there, way)
                {
                    regions[index] = count;
                    frontier.push(next);
                }
            }
        }
    }
    regions
}

fn is_ledge(cell: &Cell) -> bool {
    [&cell.floor, cell.top()]
        .iter()
        .any(|surface| matches!(surface.terrain, Terrain::Ledge(_)))
}

fn is_open(cell: &Cell, legs: Legs) -> bool {
    let at = |z| {
        stands(
            cell,
            Stance {
                z,
                ..Stance::default()
            },
            legs,
        )
    };
    at(cell.top().height) || at(cell.top().height.wrapping_sub(1)) || is_ledge(cell)
}

/// Bridges and ledges join whatever is beside them, which errs on the side of a way.
fn may_cross(here: &Cell, there: &Cell, way: Direction) -> bool {
    let (a, b) = (&here.floor, &there.floor);
    let special = [here, there]
        .iter()
        .any(|cell| cell.deck.is_some() || is_ledge(cell));
    special
        || (!a.blocks.has(way)
            && !b.blocks.has(way.opposite())
            && (a.height == b.height || a.ramp || b.ramp))
}

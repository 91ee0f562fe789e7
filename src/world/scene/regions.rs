//! Which parts of a map are joined, so that "no way" needs no search.

use super::steps::{Legs, stands};
use crate::base::{Area, Direction, Stance, TilePos};
use crate::content::ground::{Cell, Ground, Terrain};

/// False only if no way can lead from the tile to the area.
pub fn may_join(ground: &Ground, from: TilePos, to: Area, legs: Legs) -> bool {
    let regions = ground.regions[usize::from(legs.swims)].get_or_init(|| label(ground, legs));
    let region = |pos| ground.area.index(pos).map_or(0, |index| regions[index]);
    // One who stands in a wall can step out of it on any side.
    let starts = Direction::ALL.map(|way| {
        if region(from) == 0 {
            region(from.next(way))
        } else {
            region(from)
        }
    });
    let mut ends = to.intersection(ground.area).tiles();
    to.contains(from) || ends.any(|pos| region(pos) != 0 && starts.contains(&region(pos)))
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
    at(cell.top().height) || at(cell.top().height.wrapping_add(1)) || is_ledge(cell)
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

//! The cells of a whole map, for one state of its conditional layers.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::cell::{Cell, TileRules};
use crate::base::{Area, Stance, TilePos};
use crate::content::bodies::Walls;

/// One entry for each cell, row by row.
#[derive(Clone, Debug)]
pub struct Survey {
    /// A number that all cells joined to it share.
    pub regions: Vec<u32>,
    /// The steps that are open from it.
    pub exits: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Ground {
    pub area: Area,
    /// Row by row, an index into `kinds`. A map has few distinct cells, so this stays in cache.
    cells: Vec<u32>,
    kinds: Vec<Cell>,
    bridged: bool,
    /// What laying a tile on a kind of cell has given before.
    stacked: FxHashMap<(u32, TileRules), u32>,
    /// For walkers and for swimmers. The world fills one in when it first looks for a way.
    pub surveys: [OnceLock<Survey>; 2],
    /// Of a free map, once it has been played on.
    pub(super) walls: OnceLock<Arc<Walls>>,
}

impl Ground {
    pub fn bare(area: Area) -> Self {
        Self {
            area,
            cells: vec![0; area.count() as usize],
            kinds: vec![Cell::default()],
            bridged: false,
            stacked: FxHashMap::default(),
            surveys: Default::default(),
            walls: OnceLock::new(),
        }
    }

    /// `None` off the map.
    #[inline]
    pub fn cell(&self, pos: TilePos) -> Option<&Cell> {
        Some(&self.kinds[self.cells[self.area.index(pos)?] as usize])
    }

    /// Where something that is put on this tile stands: on top.
    pub fn stance(&self, pos: TilePos) -> Stance {
        Stance {
            pos,
            z: self.cell(pos).map_or(0, |cell| cell.top().height),
        }
    }

    /// The stance, on the floor unless a bridge lets it keep its height.
    pub fn level(&self, at: Stance) -> Stance {
        let floor = self.cell(at.pos).filter(|cell| cell.deck.is_none());
        Stance {
            z: floor.map_or(at.z, |cell| cell.floor.height),
            ..at
        }
    }

    /// Each cell is one of these.
    pub fn kinds(&self) -> impl Iterator<Item = &Cell> {
        self.kinds.iter()
    }

    pub fn has_bridges(&self) -> bool {
        self.bridged
    }

    pub(super) fn clear(&mut self, area: Area) {
        (self.surveys, self.walls) = Default::default();
        for index in area.tiles().filter_map(|pos| self.area.index(pos)) {
            self.cells[index] = 0;
        }
    }

    pub(super) fn lay<'a>(&mut self, tiles: impl Iterator<Item = (TilePos, &'a TileRules)>) {
        let mut last: Option<(u32, &TileRules, u32)> = None;
        for (pos, rules) in tiles {
            let Some(index) = self.area.index(pos) else {
                continue;
            };
            let below = self.cells[index];
            let again = last.filter(|&(kind, tile, _)| kind == below && std::ptr::eq(tile, rules));
            let result = again.map(|(.., result)| result).unwrap_or_else(|| {
                *self.stacked.entry((below, *rules)).or_insert_with(|| {
                    self.bridged |= rules.bridge == Some(true);
                    self.kinds.push(self.kinds[below as usize].with(rules));
                    self.kinds.len() as u32 - 1
                })
            });
            (self.cells[index], last) = (result, Some((below, rules, result)));
        }
    }
}

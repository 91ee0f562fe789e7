//! The tile objects of one layer that are no entities.

use rustc_hash::FxHashMap;

use super::tiled::{Layout, Stamp};
use crate::base::{Area, TilePos};

/// The side of a block, in tiles.
const BLOCK: i32 = 16;
const MOST_BLOCKS: u64 = 16;

/// Filed by block, so that a frame costs the same however large the map is.
#[derive(Debug, Default)]
pub struct Scenery {
    /// In the order in which Tiled draws them.
    pub stamps: Vec<Stamp>,
    blocks: FxHashMap<TilePos, Vec<usize>>,
    vast: Vec<usize>,
}

fn blocks_of(Area { min, max }: Area) -> Area {
    let block = |pos: TilePos| TilePos::new(pos.x.div_euclid(BLOCK), pos.y.div_euclid(BLOCK));
    Area {
        min: block(min),
        max: block(max),
    }
}

impl Scenery {
    pub fn add(&mut self, stamp: Stamp, layout: &Layout) {
        let (blocks, index) = (
            blocks_of(layout.tile_size.tiles_under(stamp.bounds(layout))),
            self.stamps.len(),
        );
        self.stamps.push(stamp);
        match blocks.count() > MOST_BLOCKS {
            true => self.vast.push(index),
            false => blocks
                .tiles()
                .for_each(|block| self.blocks.entry(block).or_default().push(index)),
        }
    }

    /// Those that may show in an area, with their indices. Some come more than once.
    pub fn near(&self, area: Area) -> impl Iterator<Item = (usize, &Stamp)> {
        let filed = blocks_of(area)
            .tiles()
            .filter_map(|block| self.blocks.get(&block))
            .flatten();
        filed
            .chain(&self.vast)
            .map(|&index| (index, &self.stamps[index]))
    }
}

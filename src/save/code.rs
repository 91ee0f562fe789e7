//! Names each piece of a game's code by what it does, so that a save can tell if it has changed.

use rustc_hash::FxHashMap;

use super::format::{CodeName, SavedPage};
use crate::base::{ChunkId, Table};
use crate::content::Game;
use crate::content::entities::Placement;
use crate::script::Runner;

pub struct CodeIndex<'g> {
    digests: &'g Table<ChunkId, (u64, u32)>,
    chunks: FxHashMap<CodeName, ChunkId>,
}

impl<'g> CodeIndex<'g> {
    pub fn new(game: &'g Game) -> Self {
        let mut index = Self {
            digests: game.digests(),
            chunks: FxHashMap::default(),
        };
        let playable = game
            .program
            .entries()
            .filter(|(_, chunk)| chunk.runner == Runner::World);
        index.chunks = playable.map(|(id, _)| (index.name(id), id)).collect();
        index
    }

    pub(super) fn name(&self, chunk: ChunkId) -> CodeName {
        CodeName(self.digests[chunk].0, self.digests[chunk].1)
    }

    /// A digest of all of it, in any order.
    pub(super) fn whole(&self) -> u64 {
        self.chunks
            .keys()
            .fold(0, |sum, name| sum.wrapping_add(name.0))
    }

    /// Twins do the same, so the first serves if the one that is meant has gone.
    pub(super) fn find(&self, name: CodeName) -> Option<ChunkId> {
        self.chunks
            .get(&name)
            .or_else(|| self.chunks.get(&CodeName(name.0, 0)))
            .copied()
    }

    pub(super) fn page_name(&self, placement: &Placement, page: usize) -> SavedPage {
        match placement.pages[page].condition {
            _ if page == 0 => SavedPage::None,
            None => SavedPage::Plain,
            Some(chunk) => SavedPage::When(self.digests[chunk].0),
        }
    }

    /// Of pages with one condition, only the last can be active.
    pub(super) fn find_page(&self, placement: &Placement, name: SavedPage) -> Option<usize> {
        (0..placement.pages.len()).rfind(|&page| self.page_name(placement, page) == name)
    }
}

//! The conditions of one map, and which of them each change can affect.

use rustc_hash::FxHashMap;

use crate::base::{ChunkId, LocalId, PlacementId, VarId};
use crate::script::{Program, Use};

/// Something that conditions can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signal {
    Global(VarId),
    /// Any local of one entity, as its own conditions read it.
    OwnLocals(PlacementId),
    /// One local of any entity, as others read it.
    Local(LocalId),
    Items,
    Party,
    /// Positions, presence, the time and all else that can change on any tick.
    Moment,
}

/// A `when`.
#[derive(Clone, Copy, Debug)]
pub struct Watch {
    pub chunk: ChunkId,
    /// `None` for a layer's.
    pub entity: Option<PlacementId>,
}

#[derive(Debug, Default)]
pub struct Watches {
    pub list: Vec<Watch>,
    readers: FxHashMap<Signal, Vec<usize>>,
    pub read_the_moment: bool,
}

impl Watches {
    pub fn add(&mut self, program: &Program, chunk: ChunkId, entity: Option<PlacementId>) -> usize {
        let index = self.list.len();
        self.list.push(Watch { chunk, entity });
        for (what, _) in &program[chunk].uses {
            let signal = match (what, entity) {
                (&Use::ReadsGlobal(var), _) => Signal::Global(var),
                (Use::ReadsOwnLocal(_), Some(entity)) => Signal::OwnLocals(entity),
                (&Use::ReadsLocal(local), _) => Signal::Local(local),
                (Use::NeedsItem(_), _) => Signal::Items,
                (Use::ReadsParty, _) => Signal::Party,
                (Use::ReadsMoment, _) => Signal::Moment,
                _ => continue,
            };
            self.read_the_moment |= signal == Signal::Moment;
            let readers = self.readers.entry(signal).or_default();
            if readers.last() != Some(&index) {
                readers.push(index);
            }
        }
        index
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    #[inline]
    pub fn readers(&self, signal: Signal) -> &[usize] {
        self.readers.get(&signal).map_or(&[], Vec::as_slice)
    }
}

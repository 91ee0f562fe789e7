//! Who has something to do on which tick, so that everyone else costs nothing.

use crate::base::{ActorId, Id, Ticks};

const SLOTS: usize = 64;

/// A wheel of sets, one for each of the next ticks. A set gives its actors in order, so the order
/// in which they were added cannot matter. Entries are only hints: an actor's `wake` decides.
#[derive(Clone, Default)]
pub struct Agenda {
    bits: Vec<u64>,
    words_a_slot: usize,
    /// Those whose tick this is.
    pub due: Vec<ActorId>,
}

impl Agenda {
    pub fn new(actors: usize) -> Self {
        let words_a_slot = actors.div_ceil(64);
        Self {
            bits: vec![0; words_a_slot * SLOTS],
            words_a_slot,
            due: Vec::new(),
        }
    }

    pub fn make_room(&mut self, actors: usize) {
        if actors > self.words_a_slot * 64 && self.words_a_slot > 0 {
            let more = std::iter::repeat_n(&0, actors.div_ceil(64) - self.words_a_slot);
            self.bits = self
                .bits
                .chunks(self.words_a_slot)
                .flat_map(|slot| slot.iter().chain(more.clone()))
                .copied()
                .collect();
            self.words_a_slot = actors.div_ceil(64);
        }
    }

    #[inline]
    pub fn add(&mut self, actor: ActorId, tick: Ticks) {
        let word = tick.0 as usize % SLOTS * self.words_a_slot + actor.index() / 64;
        // Before the game starts there is no wheel, and entering the first map fills it.
        if let Some(word) = self.bits.get_mut(word) {
            *word |= 1 << (actor.index() % 64);
        }
    }

    /// Fills `due`. An actor that sleeps for longer than the wheel stays on for another turn.
    #[inline]
    pub fn turn(&mut self, now: Ticks, wake: impl Fn(ActorId) -> Option<Ticks>) {
        self.due.clear();
        let slot = now.0 as usize % SLOTS;
        let words = &mut self.bits[slot * self.words_a_slot..][..self.words_a_slot];
        for (index, word) in words.iter_mut().enumerate() {
            let mut waiting = std::mem::take(word);
            while waiting != 0 {
                let bit = waiting.trailing_zeros();
                waiting &= waiting - 1;
                let actor = ActorId::at(index * 64 + bit as usize);
                match wake(actor) {
                    Some(tick) if tick == now => self.due.push(actor),
                    Some(tick) if tick.0 as usize % SLOTS == slot => *word |= 1 << bit,
                    _ => {}
                }
            }
        }
    }
}

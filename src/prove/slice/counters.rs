//! Counters that are only added to, taken from and compared with constants need only a range.

use rustc_hash::FxHashMap;

use super::{Closure, Dependencies};
use crate::prove::facts::{Fact, number};
use crate::prove::footprints::{Cause, Change, Reading, Test};

/// `most` stands for itself and all above it, and `least` for all below. Each is so far from any
/// number that the counter is compared with that no one action can tell those apart.
#[derive(Clone, Debug)]
pub struct Cap {
    pub fact: Fact,
    pub least: i64,
    pub most: i64,
    /// The numbers that it is compared with lie within these.
    pub marks: (i64, i64),
    /// All its values are this far apart.
    pub stride: i64,
}

#[derive(Default)]
struct Usage {
    marks: Vec<i64>,
    is_needed_whole: bool,
}

/// How far one action can move a counter one way. `None` if there is no telling.
#[derive(Default)]
struct Swing {
    chosen: i128,
    unbidden: i128,
    is_endless: bool,
}

impl Swing {
    fn reach(&self) -> Option<i128> {
        (!self.is_endless).then_some(self.chosen + self.unbidden)
    }
}

fn common_divisor(a: i128, b: i128) -> i128 {
    if b == 0 {
        a.abs()
    } else {
        common_divisor(b, a % b)
    }
}

pub fn caps(all: &Dependencies, closure: &Closure, widenings: u32) -> Vec<Cap> {
    let mut usages: FxHashMap<Fact, Usage> = FxHashMap::default();
    for (routine, effects) in all.live_routines(closure) {
        for effect in effects {
            for reading in routine.readings(effect) {
                let usage = usages.entry(reading.fact().clone()).or_default();
                match reading {
                    Reading::Tested(_, &Test::AtLeast(mark)) => usage.marks.push(mark),
                    _ => usage.is_needed_whole = true,
                }
            }
            effect.price.iter().for_each(|(item, count)| {
                usages
                    .entry(Fact::Item(item.clone()))
                    .or_default()
                    .marks
                    .push(*count)
            });
        }
    }
    let has_loose_items =
        all.is_written(&Fact::SomeItem) || closure.facts.contains(&Fact::EveryItem);
    let is_bounded = |(fact, usage): &(Fact, Usage)| {
        !usage.is_needed_whole
            && closure.facts.contains(fact)
            && !(has_loose_items && matches!(fact, Fact::Item(_)))
    };
    let mut caps: Vec<_> = usages
        .into_iter()
        .filter(is_bounded)
        .filter_map(|(fact, usage)| cap(all, fact, usage.marks, widenings))
        .collect();
    caps.sort_by(|a, b| a.fact.cmp(&b.fact));
    caps
}

fn cap(all: &Dependencies, fact: Fact, marks: Vec<i64>, widenings: u32) -> Option<Cap> {
    let first = i128::from(number(&fact.first_value(all.game)?)?);
    let mut marks: Vec<_> = marks.into_iter().map(i128::from).chain([first]).collect();
    let (mut stride, mut is_counted, mut swings) = (0, false, [Swing::default(), Swing::default()]);
    let writers: Vec<_> = all.writers(&fact).collect();
    for of_routine in writers.chunk_by(|a, b| std::ptr::eq(a.0, b.0)) {
        // Down and up. Each trade in a shop is an action of its own.
        let (mut sums, mut trades) = ([0; 2], [0; 2]);
        for (_, effect) in of_routine {
            match effect.change {
                Change::Other => return None,
                Change::Set(value) => {
                    marks.push(value.into());
                    stride = common_divisor(stride, i128::from(value) - first);
                }
                Change::Add(least, most) => {
                    (stride, is_counted) = (
                        common_divisor(stride, if least == most { least.into() } else { 1 }),
                        true,
                    );
                    for (way, amount) in [-i128::from(least), most.into()]
                        .into_iter()
                        .enumerate()
                        .filter(|it| it.1 > 0)
                    {
                        if effect.price.is_some() {
                            trades[way] = amount.max(trades[way])
                        } else {
                            sums[way] += amount
                        }
                        swings[way].is_endless |= !effect.is_paced && effect.price.is_none();
                    }
                }
            }
        }
        for (way, swing) in swings.iter_mut().enumerate() {
            match of_routine[0].0.cause {
                Cause::Event(_, crate::script::syntax::Event::Interact) | Cause::Use(_) => {
                    swing.chosen = swing.chosen.max(sums[way] + trades[way])
                }
                _ => swing.unbidden += sums[way] + trades[way],
            }
        }
    }
    let (stride, slack) = (stride.max(1), 4_i128.pow(widenings));
    let (lowest, highest) = (*marks.iter().min()?, *marks.iter().max()?);
    let strides = |distance: i128| (distance + stride - 1) / stride * stride;
    let [fall, rise] = swings.map(|it| it.reach());
    let most =
        fall.and_then(|fall| i64::try_from(first + strides(highest - first + fall * slack)).ok());
    let least = rise
        .and_then(|rise| i64::try_from(first - strides(first - lowest + 1 + rise * slack)).ok());
    is_counted.then_some(Cap {
        marks: (lowest as i64, highest as i64),
        least: least.unwrap_or(i64::MIN),
        most: most.unwrap_or(i64::MAX),
        stride: stride.try_into().ok()?,
        fact,
    })
}

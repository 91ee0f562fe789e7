//! What can be learnt from bytecode without running it.

use rustc_hash::FxHashMap;

use super::bytecode::{Chunk, Op, Operand};
use super::operators::Operator;
use super::{Action, Command, Field, Function, Place, Value, Who};
use crate::base::{ChunkId, EntityId, MapId, PropertyId, Span};

/// The maps that the player can be on at some point of a script. `None` is any.
pub type Whereabouts = Option<Vec<MapId>>;

/// What [`Chunk::follow`] meets.
pub trait Follower {
    fn entity(&mut self, id: EntityId, span: Span, maps: &[MapId]);
    /// Where the player can be when the call returns.
    fn call(&mut self, script: ChunkId, maps: &Whereabouts) -> Whereabouts;
}

fn merge(a: Whereabouts, b: Whereabouts) -> Whereabouts {
    let mut both = [a?, b?].concat();
    both.sort_unstable();
    both.dedup();
    Some(both)
}

impl Chunk {
    /// Whether all that it does is compare things with constants. Then only the values at and beside
    /// those constants can make a difference to it.
    pub fn only_compares_with_constants(&self) -> bool {
        !self.is_faulty
            && self.ops.iter().all(|op| match op {
                Op::Apply(operator, operand) => {
                    operator.compares() && matches!(operand, Operand::Constant(_))
                }
                Op::ApplyToPushed(_) | Op::Join(_) => false,
                _ => true,
            })
    }

    /// Whether it is safe to evaluate as an expression.
    pub fn only_reads(&self) -> bool {
        let acts = |op: &Op| {
            matches!(
                op,
                Op::Act(..)
                    | Op::Call(..)
                    | Op::Fork(_)
                    | Op::StoreGlobal(_)
                    | Op::StoreField(_)
                    | Op::Load(Operand::Let(_))
                    | Op::Apply(_, Operand::Let(_))
            )
        };
        self.let_count == 0 && !self.ops.iter().any(acts)
    }

    pub fn asks_which_map(&self) -> bool {
        [Function::Map, Function::MapName]
            .iter()
            .any(|&it| self.ops.contains(&Op::Function(it, 0)))
    }

    /// Whether it may put a string together.
    pub fn joins(&self) -> bool {
        self.ops.iter().any(|op| {
            matches!(
                op,
                Op::Join(_) | Op::Apply(Operator::Add, _) | Op::ApplyToPushed(Operator::Add)
            )
        })
    }

    pub fn assigns(&self, property: PropertyId) -> bool {
        self.ops
            .contains(&Op::StoreField(Field::Property(property)))
    }

    fn constant_at(&self, pc: usize) -> Option<&Value> {
        let Op::Load(Operand::Constant(index)) = *self.ops.get(pc)? else {
            return None;
        };
        self.constants.get(index as usize)
    }

    /// The entities whose `.present` it reads. It is ready for those to be missing.
    pub fn looks_for(&self) -> impl Iterator<Item = EntityId> {
        (1..self.ops.len()).filter_map(|pc| match (self.constant_at(pc - 1), self.ops[pc]) {
            (Some(&Value::Who(Who::Named(id))), Op::LoadField(Field::Present)) => Some(id),
            _ => None,
        })
    }

    /// Goes through a script that starts on some maps, keeping track of its warps. Returns where
    /// it can end.
    pub fn follow(&self, start: Whereabouts, follower: &mut impl Follower) -> Whereabouts {
        let nowhere = || Some(Vec::new());
        let (mut maps, mut end, mut jumps) =
            (start, nowhere(), FxHashMap::<usize, Whereabouts>::default());
        let mut forked = 0;
        for (pc, op) in self.ops.iter().enumerate() {
            if let Some(arriving) = jumps.remove(&pc) {
                maps = merge(maps, arriving);
            }
            let mut jump = |target: u32, maps: &Whereabouts| {
                let known = jumps.remove(&(target as usize)).unwrap_or_else(nowhere);
                jumps.insert(target as usize, merge(known, maps.clone()));
            };
            match (*op, self.constant_at(pc)) {
                (_, Some(&Value::Who(Who::Named(id)))) => {
                    maps.iter()
                        .filter(|maps| !maps.is_empty())
                        .for_each(|maps| follower.entity(id, self.spans[pc], maps));
                }
                (Op::JumpIf(target) | Op::JumpUnless(target), _) => jump(target, &maps),
                (Op::Fork(branches), _) => forked = branches + 1,
                (Op::Jump(target), _) => {
                    jump(target, &maps);
                    forked = forked.saturating_sub(1);
                    maps = if forked > 0 { maps } else { nowhere() };
                }
                // After the end of a branch comes the next one, or what follows them all.
                (Op::Return, _) if self.ops.iter().any(|op| matches!(op, Op::Fork(_))) => {
                    end = merge(end, maps.clone())
                }
                (Op::Return, _) => end = merge(end, std::mem::replace(&mut maps, nowhere())),
                (Op::Call(script, _), _) => maps = follower.call(script, &maps),
                (Op::Act(Action::Command(Command::Warp), count), _) => match self
                    .constant_at(pc - 2)
                {
                    Some(Value::Place(Place::Here) | Value::Who(Who::Named(_))) if count == 1 => {}
                    Some(Value::Place(place)) => maps = place.map().map(|map| vec![map]),
                    _ => maps = None,
                },
                _ => {}
            }
        }
        end
    }
}

//! Goes through bytecode once, down every branch.

use std::collections::BTreeMap;

use super::logic::{Formula, Input};
use super::reader::Reader;
use super::terms::Term;
use super::{Cause, Change, Target};
use crate::base::{ChunkId, MapId, Span};
use crate::prove::doubt::Unsearched;
use crate::prove::facts::Fact;
use crate::script::{Action, Chunk, Command, Op, Operand, Operator, Value};

/// A `repeat` of up to so many rounds cannot run into the limit on steps.
const FEW_ROUNDS: f64 = 10_000.0;

/// One way of reaching an operation.
struct Arrival {
    guard: Formula,
    accumulator: Term,
    map: Option<MapId>,
}

enum Slot {
    /// It is stored once, so its term stays true.
    Fixed(Term),
    /// With whether it is a bool.
    Changing(Fact, bool),
}

struct Frame<'g> {
    chunk: &'g Chunk,
    accumulator: Term,
    stack: Vec<Term>,
    lets: Vec<Slot>,
    arrivals: BTreeMap<usize, Vec<Arrival>>,
    /// Where each `together` that is open ends.
    joins: Vec<usize>,
    /// The jumps that are left of those that start its branches.
    starts: u32,
    /// At the head of each open loop: the map, and whether the latest value was small.
    heads: Vec<(Option<MapId>, bool)>,
}

impl<'g> Reader<'g> {
    /// The value of an expression.
    pub fn call(&mut self, id: ChunkId, args: Vec<Term>) -> Term {
        let (chunk, guard) = (&self.game.program[id], self.guard.clone());
        if self.calls.contains(&id) {
            self.recur(&args, chunk.span);
            return Term::from(Vec::new());
        }
        let calls_itself = self.may_recur(id);
        if calls_itself {
            self.open_loop();
        }
        self.calls.push(id);
        let mut frame = self.frame(chunk, args, calls_itself);
        let (loops, forks) = (self.loops.len(), self.forks);
        let mut heads: Vec<_> = chunk
            .ops
            .iter()
            .enumerate()
            .filter_map(|(pc, op)| match *op {
                Op::Jump(top) if top as usize <= pc => Some(top as usize),
                _ => None,
            })
            .collect();
        heads.sort_unstable_by(|a, b| b.cmp(a));
        for pc in 0..chunk.ops.len() {
            if self.is_out_of_patience() {
                self.guard = guard.clone();
                self.give_up(Unsearched::Other, chunk.spans[pc]);
                break;
            }
            self.patience -= 1;
            self.arrive(&mut frame, pc);
            while heads.pop_if(|top| *top == pc).is_some() {
                self.open_loop();
                let few = match frame.accumulator {
                    Term::Read { .. } => self.knowledge.largest,
                    ref count => self.size(count),
                };
                frame.heads.push((self.map, few <= FEW_ROUNDS));
            }
            self.operation(&mut frame, pc);
        }
        self.loops.truncate(loops - usize::from(calls_itself));
        self.calls.pop();
        if self.calls.is_empty() {
            self.failed = Formula::constant(false);
        }
        // A script that ends the game ends all that follows too, so carrying on is harmless.
        let end = chunk.ops.len();
        self.guard = Formula::constant(false);
        self.arrive(&mut frame, end);
        (self.guard, self.forks) = (guard, forks);
        frame.accumulator
    }

    fn may_recur(&self, id: ChunkId) -> bool {
        let callees = |&caller: &ChunkId| {
            self.game.program[caller].ops.iter().filter_map(|op| {
                if let Op::Call(callee, _) = *op {
                    Some(callee)
                } else {
                    None
                }
            })
        };
        pathfinding::directed::bfs::bfs_loop(&id, callees).is_some()
    }

    /// A script that calls itself is a loop whose parameters change.
    fn recur(&mut self, args: &[Term], span: Span) {
        let inputs: Vec<_> = args.iter().flat_map(Term::inputs).collect();
        self.loops
            .clone()
            .into_iter()
            .for_each(|again| self.write(again, inputs.clone(), span));
        self.affect_player(inputs, span);
        self.forget_values();
    }

    fn open_loop(&mut self) {
        let again = self.scratch();
        self.loops.push(again);
        self.forget_values();
    }

    fn frame(&mut self, chunk: &'g Chunk, args: Vec<Term>, calls_itself: bool) -> Frame<'g> {
        let mut stores = vec![0; chunk.let_count as usize];
        stores[..chunk.defaults.len()].fill(1 + usize::from(calls_itself));
        chunk.ops.iter().for_each(|op| {
            if let Op::StoreLet(slot) = *op {
                stores[slot as usize] += 1
            }
        });
        let slot = |count| {
            if count > 1 {
                Slot::Changing(self.scratch(), false)
            } else {
                Slot::Fixed(Term::Known(Value::Bool(false)))
            }
        };
        let lets = stores.into_iter().map(slot).collect();
        let mut frame = Frame {
            chunk,
            accumulator: Term::from(Vec::new()),
            stack: Vec::new(),
            lets,
            arrivals: BTreeMap::new(),
            joins: Vec::new(),
            starts: 0,
            heads: Vec::new(),
        };
        let defaults = chunk
            .defaults
            .iter()
            .skip(args.len())
            .cloned()
            .map(Term::Known);
        for (slot, value) in args.into_iter().chain(defaults).enumerate() {
            self.store_let(&mut frame.lets[slot], value, chunk.span);
        }
        frame
    }

    fn store_let(&mut self, slot: &mut Slot, value: Term, span: Span) {
        match slot {
            Slot::Fixed(term) => *term = value,
            Slot::Changing(fact, is_bool) => {
                *is_bool = value.is_bool();
                self.store(fact.clone(), &value, span);
            }
        }
    }

    fn arrive(&mut self, frame: &mut Frame, pc: usize) {
        while frame.joins.pop_if(|end| *end == pc).is_some() {
            self.forks -= 1;
            self.forget_values();
        }
        let Some(mut ways) = frame.arrivals.remove(&pc) else {
            return;
        };
        ways.push(Arrival {
            guard: self.guard.clone(),
            accumulator: frame.accumulator.clone(),
            map: self.map,
        });
        ways.retain(|way| !way.guard.is_false());
        let Some(first) = ways.first() else { return };
        let any = |part: &dyn Fn(&Arrival) -> Formula| {
            ways.iter()
                .rev()
                .fold(Formula::constant(false), |all, way| &all | &part(way))
        };
        self.guard = any(&|way| way.guard.clone());
        self.map = first
            .map
            .filter(|_| ways.iter().all(|way| way.map == first.map));
        let is_dropped = matches!(
            frame.chunk.ops.get(pc),
            Some(Op::Load(_) | Op::LoadSelf | Op::Jump(_))
        );
        frame.accumulator =
            match is_dropped || ways.iter().all(|way| way.accumulator == first.accumulator) {
                true => first.accumulator.clone(),
                // Only `and`, `or` and an option's `if` leave a value behind them.
                false => Term::Truth(any(&|way| &way.guard & &way.accumulator.truth())),
            };
    }

    fn jump(&mut self, frame: &mut Frame, to: usize, guard: Formula, accumulator: Term) {
        frame.arrivals.entry(to).or_default().push(Arrival {
            guard,
            accumulator,
            map: self.map,
        });
    }

    fn operand(&mut self, frame: &Frame, operand: Operand) -> Term {
        match operand {
            Operand::Constant(index) => Term::Known(frame.chunk.constants[index as usize].clone()),
            Operand::Global(var) => {
                self.variable(Fact::Global(var), &self.game.symbols.initial_values[var])
            }
            Operand::Let(slot) => match &frame.lets[slot as usize] {
                Slot::Fixed(term) => term.clone(),
                Slot::Changing(fact, is_bool) => {
                    self.unknown(vec![Input::Fact(fact.clone())], *is_bool)
                }
            },
        }
    }

    pub fn variable(&mut self, fact: Fact, first: &Value) -> Term {
        if self.knowledge.is_written(&fact) {
            self.read(fact, first)
        } else {
            Term::Known(first.clone())
        }
    }

    fn operation(&mut self, frame: &mut Frame<'g>, pc: usize) {
        let (op, span, never) = (
            frame.chunk.ops[pc],
            frame.chunk.spans[pc],
            Formula::constant(false),
        );
        let accumulator = std::mem::replace(&mut frame.accumulator, Term::from(Vec::new()));
        let mut popped = |count: u32| {
            frame
                .stack
                .split_off(frame.stack.len().saturating_sub(count as usize))
        };
        frame.accumulator = match op {
            Op::Load(operand) => self.operand(frame, operand),
            Op::LoadSelf | Op::LoadSource => self.myself(op == Op::LoadSource, span),
            Op::LoadField(field) => self.field(&accumulator, field, span),
            Op::Apply(operator, operand) => {
                let right = self.operand(frame, operand);
                self.apply(operator, &accumulator, &right, span)
            }
            Op::ApplyToPushed(operator) => self.apply(operator, &popped(1)[0], &accumulator, span),
            Op::ToFloat => accumulator
                .known()
                .and_then(|it| it.number())
                .map_or(Term::from(accumulator.inputs()), |it| {
                    Term::Known(Value::Float(it))
                }),
            Op::Not => Term::Truth(!&accumulator.truth()),
            Op::Join(count) => {
                let pieces = popped(count);
                match pieces
                    .iter()
                    .map(|it| Some(it.known()?.to_string()))
                    .collect::<Option<String>>()
                {
                    Some(text) => Term::Known(Value::Text(text.into())),
                    None => Term::Computed {
                        inputs: pieces.iter().flat_map(Term::inputs).collect(),
                        size: Some(2.0 * self.knowledge.reach),
                        base: None,
                    },
                }
            }
            Op::Function(function, count) => self.function(function, &popped(count), span),
            Op::Act(Action::Command(command), count) => self.command(command, &popped(count), span),
            Op::Call(callee, count) => self.call(callee, popped(count)),
            _ => {
                match op {
                    Op::Push => frame.stack.push(accumulator.clone()),
                    Op::StoreLet(slot) => {
                        self.store_let(&mut frame.lets[slot as usize], accumulator.clone(), span)
                    }
                    Op::StoreGlobal(var) => self.store(Fact::Global(var), &accumulator, span),
                    Op::StoreField(field) => self.assign(&popped(1)[0], field, &accumulator, span),
                    Op::JumpIf(to) | Op::JumpUnless(to) => {
                        let (holds, jumps_on) = (accumulator.truth(), matches!(op, Op::JumpIf(_)));
                        let taken = if jumps_on { holds.clone() } else { !&holds };
                        self.jump(
                            frame,
                            to as usize,
                            &self.guard & &taken,
                            Term::Known(Value::Bool(jumps_on)),
                        );
                        self.guard = &self.guard & &!&taken;
                        self.routine.conditions.push((span, holds, None));
                    }
                    Op::Jump(to) if to as usize <= pc => self.close_loop(frame, to as usize, pc),
                    Op::Jump(to) => {
                        self.jump(frame, to as usize, self.guard.clone(), accumulator.clone());
                        frame.starts = frame.starts.saturating_sub(1);
                        if frame.starts == 0 {
                            self.guard = never;
                        }
                    }
                    Op::Fork(branches) => {
                        frame.starts = branches + 1;
                        if let Op::Jump(end) = frame.chunk.ops[pc + 1 + branches as usize] {
                            frame.joins.push(end as usize);
                            // The other branches may be on either side of a warp.
                            self.map.take_if(|_| {
                                frame.chunk.ops[pc..end as usize].iter().any(|op| {
                                    matches!(op, Op::Act(Action::Command(Command::Warp), _))
                                })
                            });
                        }
                        self.forks += 1;
                    }
                    Op::Return if !frame.joins.is_empty() => self.guard = never,
                    Op::Return => {
                        let guard = std::mem::replace(&mut self.guard, never);
                        self.jump(frame, frame.chunk.ops.len(), guard, accumulator.clone());
                    }
                    _ => {}
                }
                accumulator
            }
        };
    }

    /// Later rounds are stood for by one fact, which all that is in the loop hangs on.
    fn close_loop(&mut self, frame: &mut Frame, top: usize, pc: usize) {
        let (ops, span) = (&frame.chunk.ops[top..pc], frame.chunk.spans[pc]);
        let Some(again) = self.loops.pop() else {
            return;
        };
        self.effect(Target::Fact(again.clone()), Change::Other, Vec::new(), span);
        let (map, is_few) = frame.heads.pop().unwrap_or_default();
        if map.is_some() && map != self.map && !self.guard.is_false() {
            self.give_up(Unsearched::Other, span);
        }
        let is_skipped = |at: usize| {
            ops[..at].iter().any(|op| matches!(*op, Op::Jump(to) | Op::JumpIf(to) | Op::JumpUnless(to) if (top + at + 1..=pc).contains(&(to as usize))))
        };
        let pauses = |at: usize| match ops[at] {
            Op::Act(Action::Command(Command::NextTick), _) => true,
            Op::Act(Action::Command(Command::Wait), _) => {
                constant_before(frame.chunk, top + at, 2).is_some_and(|it| it >= 0.02)
            }
            _ => false,
        };
        let idles = self.routine.cause == Cause::Background
            && (0..ops.len()).any(|at| pauses(at) && !is_skipped(at));
        let counts_down = matches!(ops, [Op::Load(Operand::Let(a)), Op::Apply(Operator::Subtract, _), Op::StoreLet(b), ..] if a == b);
        let is_short = counts_down && is_few && self.loops.is_empty();
        if !idles && !is_short {
            self.affect_player(vec![Input::Fact(again.clone())], span);
        }
        let mut guard = std::mem::replace(&mut self.guard, Formula::constant(false));
        if ops.contains(&Op::Return) {
            guard = &guard & &self.opaque(vec![Input::Fact(again)]);
        }
        self.jump(frame, pc + 1, guard, Term::from(Vec::new()));
        self.forget_values();
    }
}

/// The number that is loaded so many operations before `pc`, not counting a conversion.
fn constant_before(chunk: &Chunk, pc: usize, back: usize) -> Option<f64> {
    match *chunk.ops[..pc]
        .iter()
        .rev()
        .filter(|op| **op != Op::ToFloat)
        .nth(back - 1)?
    {
        Op::Load(Operand::Constant(index)) => chunk.constants[index as usize].number(),
        _ => None,
    }
}

//! Runs bytecode.

use smallvec::SmallVec;

use super::bytecode::{Chunk, Op, Operand};
use super::fiber::{Fiber, State};
use super::operators::{Operator, filled};
use super::{Budget, Flow, Host, Program, Runner, Value, Who};
use crate::base::{ChunkId, Fault, Problem, Span};

const DEEPEST_CALL: usize = 200;
const MOST_BRANCHES: u32 = 1000;

/// An expression that is evaluated later, with the `let`s that it saw.
#[derive(Clone, Debug)]
pub struct Probe {
    chunk: ChunkId,
    lets: Vec<Value>,
}

impl Probe {
    pub fn holds<H: Host>(&self, program: &Program, host: &mut H) -> Result<bool, Fault> {
        let mut fiber = Fiber::at(self.chunk, 0, self.lets.clone(), None);
        Ok(fiber.value(program, host)?.is_true())
    }
}

/// Evaluates a chunk that holds one expression.
pub fn evaluate<H: Host>(
    program: &Program,
    chunk: ChunkId,
    me: Option<Who>,
    host: &mut H,
) -> Result<Value, Fault> {
    Fiber::at(chunk, 0, Vec::new(), me).value(program, host)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Finished,
    Waiting,
}

/// Why a stretch of operations ended.
enum Exit<W> {
    Return,
    Call(ChunkId),
    Fork(u32),
    Wait(W),
    Stop,
}

/// The machine's registers. They hold nothing across a wait.
struct Registers {
    accumulator: Value,
    stack: SmallVec<[Value; 4]>,
}

impl<W> Fiber<W> {
    /// Runs until the script ends or has to wait. A fault with no statement of its own to name is
    /// put at `origin`.
    pub fn resume<H: Host<Wait = W>>(
        &mut self,
        program: &Program,
        host: &mut H,
        budget: &mut Budget,
        origin: Span,
    ) -> Result<Progress, Fault> {
        budget.branches = 0;
        let mut run = Run {
            program,
            host,
            budget,
            origin,
            stopped: false,
        };
        Ok(if run.fiber(self, 0)?.is_some() {
            Progress::Finished
        } else {
            Progress::Waiting
        })
    }

    fn value<H: Host<Wait = W>>(
        &mut self,
        program: &Program,
        host: &mut H,
    ) -> Result<Value, Fault> {
        let chunk = &program[self.frames[0].chunk];
        let budget = &mut Budget::default();
        let mut run = Run {
            program,
            host,
            budget,
            origin: chunk.span,
            stopped: false,
        };
        let mut registers = Registers {
            accumulator: Value::Bool(false),
            stack: SmallVec::new(),
        };
        let mut pc = 0;
        match run.operations(chunk, &mut pc, &mut self.lets, self.me, &mut registers) {
            Ok(_) => Ok(registers.accumulator),
            Err(problem) => Err(problem.at(chunk.spans[pc - 1])),
        }
    }
}

struct Run<'a, H> {
    program: &'a Program,
    host: &'a mut H,
    budget: &'a mut Budget,
    origin: Span,
    stopped: bool,
}

impl<H: Host> Run<'_, H> {
    /// `Some` once the fiber has ended.
    fn fiber(&mut self, fiber: &mut Fiber<H::Wait>, depth: usize) -> Result<Option<()>, Fault> {
        let mut registers = Registers {
            accumulator: Value::Bool(false),
            stack: SmallVec::new(),
        };
        loop {
            match &mut fiber.state {
                State::Ready => {}
                State::Waiting(wait) => match self.host.poll(wait) {
                    Ok(Some(value)) => registers.accumulator = value,
                    Ok(None) => return Ok(None),
                    Err(problem) => return Err(self.blame(problem, fiber)),
                },
                State::Joining(branches) => {
                    let base = fiber.frames.last().map_or(0, |frame| frame.base as usize);
                    let depth = depth + fiber.frames.len() - 1;
                    self.branches(branches, &mut fiber.lets[base..], depth)?;
                    if !branches.is_empty() && !self.stopped {
                        return Ok(None);
                    }
                }
            }
            fiber.state = State::Ready;
            let ended = self.stopped || self.frame(fiber, &mut registers, depth)?;
            if ended {
                return Ok(Some(()));
            }
        }
    }

    /// Branches share the `let`s of the script that forked them, so each borrows them in turn.
    fn branches(
        &mut self,
        branches: &mut Vec<Fiber<H::Wait>>,
        lets: &mut [Value],
        depth: usize,
    ) -> Result<(), Fault> {
        let mut next = 0;
        while next < branches.len() && !self.stopped {
            let branch = &mut branches[next];
            branch.lets[..lets.len()].swap_with_slice(lets);
            let ended = self.fiber(branch, depth + 1)?.is_some();
            branch.lets[..lets.len()].swap_with_slice(lets);
            if ended {
                branches.remove(next);
                continue;
            }
            self.budget.branches += 1;
            if self.budget.branches > MOST_BRANCHES {
                let message = format!("over {MOST_BRANCHES} `together` branches run at once");
                return Err(self.blame(Problem::new(message), branch));
            }
            next += 1;
        }
        Ok(())
    }

    /// Runs the innermost call until it calls, returns or waits. True if the fiber has ended.
    fn frame(
        &mut self,
        fiber: &mut Fiber<H::Wait>,
        registers: &mut Registers,
        depth: usize,
    ) -> Result<bool, Fault> {
        let Some(frame) = fiber.frames.last_mut() else {
            return Ok(true);
        };
        let (chunk, base, mut pc) = (frame.chunk, frame.base as usize, frame.pc as usize);
        let lets = &mut fiber.lets[base..];
        let exit = self.operations(&self.program[chunk], &mut pc, lets, fiber.me, registers);
        frame.pc = pc as u32;
        match exit.map_err(|problem| self.blame(problem, fiber))? {
            Exit::Return if fiber.frames.len() == 1 => return Ok(true),
            Exit::Return => {
                fiber.frames.pop();
                fiber.lets.truncate(base);
            }
            Exit::Call(_) | Exit::Fork(_) if depth + fiber.frames.len() > DEEPEST_CALL => {
                let message = format!("calls are nested over {DEEPEST_CALL} deep");
                return Err(self.blame(Problem::new(message), fiber));
            }
            Exit::Call(callee) => {
                fiber.call(self.program, callee, &registers.stack);
                registers.stack.clear();
            }
            Exit::Fork(count) => {
                let lets = vec![Value::Bool(false); fiber.lets.len() - base];
                let first = pc as u32 - count;
                let branch = |pc| Fiber::at(chunk, pc, lets.clone(), fiber.me);
                fiber.state = State::Joining((first..pc as u32).map(branch).collect());
            }
            Exit::Wait(wait) => fiber.state = State::Waiting(wait),
            Exit::Stop => self.stopped = true,
        }
        Ok(false)
    }

    fn blame(&self, problem: Problem, fiber: &Fiber<H::Wait>) -> Fault {
        problem.at(fiber.span(self.program).unwrap_or(self.origin))
    }

    /// The inner loop: the operations that loops and conditions are made of.
    #[inline]
    fn operations(
        &mut self,
        chunk: &Chunk,
        pc: &mut usize,
        lets: &mut [Value],
        me: Option<Who>,
        registers: &mut Registers,
    ) -> Result<Exit<H::Wait>, Problem> {
        let mut stretch = *pc;
        loop {
            let op = &chunk.ops[*pc];
            *pc += 1;
            let accumulator = &mut registers.accumulator;
            match *op {
                Op::Load(operand) => *accumulator = self.operand(chunk, lets, operand).clone(),
                Op::StoreLet(slot) => lets[slot as usize] = accumulator.clone(),
                Op::StoreGlobal(var) => self.host.set_global(var, accumulator.clone()),
                Op::Apply(operator, operand) => {
                    let right = self.operand(chunk, lets, operand);
                    *accumulator = match quickly(operator, accumulator, right) {
                        Some(result) => result,
                        None => {
                            let result = operator.apply(accumulator, right)?;
                            self.pay_for(result)?
                        }
                    };
                }
                Op::Jump(target) => {
                    // Every loop comes through here, so this is the one place that counts steps.
                    self.budget.spend(pc.saturating_sub(stretch).max(1))?;
                    (*pc, stretch) = (target as usize, target as usize);
                }
                Op::JumpIf(target) if accumulator.is_true() => {
                    stretch += target as usize - *pc;
                    *pc = target as usize;
                }
                Op::JumpUnless(target) if !accumulator.is_true() => {
                    stretch += target as usize - *pc;
                    *pc = target as usize;
                }
                Op::JumpIf(_) | Op::JumpUnless(_) => {}
                Op::Not => *accumulator = Value::Bool(!accumulator.is_true()),
                Op::Return => return Ok(Exit::Return),
                _ => {
                    if let Some(exit) = self.rare_operation(chunk, pc, lets, me, registers)? {
                        self.budget.spend(*pc - stretch)?;
                        return Ok(exit);
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn rare_operation(
        &mut self,
        chunk: &Chunk,
        pc: &mut usize,
        lets: &[Value],
        me: Option<Who>,
        Registers { accumulator, stack }: &mut Registers,
    ) -> Result<Option<Exit<H::Wait>>, Problem> {
        let first_of = |count: u32| stack.len() - count as usize;
        let mut flow = Flow::Done;
        match chunk.ops[*pc - 1] {
            Op::LoadSource => *accumulator = Value::Who(me.unwrap_or(Who::Player)),
            Op::LoadSelf => *accumulator = Value::Who(me.ok_or_else(no_self)?),
            Op::LoadField(field) => *accumulator = self.host.field(entity(accumulator)?, field)?,
            Op::StoreField(field) => {
                self.host
                    .set_field(entity(&stack[first_of(1)])?, field, accumulator.clone())?;
                stack.pop();
            }
            Op::Push => stack.push(accumulator.clone()),
            Op::ApplyToPushed(operator) => {
                *accumulator = self.pay_for(operator.apply(&stack[first_of(1)], accumulator)?)?;
                stack.pop();
            }
            Op::ToFloat => *accumulator = Value::Float(accumulator.number().unwrap_or_default()),
            Op::Join(count) => {
                let first = first_of(count);
                *accumulator = self.pay_for(filled(&stack[first..], accumulator)?)?;
                stack.truncate(first);
            }
            Op::Function(function, count) => {
                let first = first_of(count);
                *accumulator = self.host.function(function, &stack[first..])?;
                stack.truncate(first);
            }
            Op::Act(action, _) => {
                flow = self.host.act(action, stack, chunk.spans[*pc - 1])?;
                stack.clear();
            }
            Op::Call(callee, _) if self.program[callee].runner == chunk.runner => {
                return Ok(Some(Exit::Call(callee)));
            }
            Op::Call(callee, _) => {
                debug_assert_eq!(chunk.runner, Runner::Test);
                flow = self.host.launch(callee, stack)?;
                stack.clear();
            }
            Op::Fork(count) => {
                *pc += count as usize;
                return Ok(Some(Exit::Fork(count)));
            }
            Op::Until(chunk) => self.host.until(Probe {
                chunk,
                lets: lets.to_vec(),
            }),
            Op::Note => self.host.note(chunk.spans[*pc - 1], accumulator),
            Op::Visit(spot) => {
                self.budget.steps += 1;
                self.host.visit(spot, chunk.spans[*pc - 1]);
            }
            other => unreachable!("{other:?} belongs to the inner loop"),
        }
        Ok(match flow {
            Flow::Done => None,
            Flow::Waited => {
                *self.budget = Budget::default();
                None
            }
            Flow::Wait(wait) => Some(Exit::Wait(wait)),
            Flow::Stop => Some(Exit::Stop),
        })
    }

    #[inline(always)]
    fn operand<'v>(&'v self, chunk: &'v Chunk, lets: &'v [Value], operand: Operand) -> &'v Value {
        match operand {
            Operand::Constant(index) => &chunk.constants[index as usize],
            Operand::Let(slot) => &lets[slot as usize],
            Operand::Global(var) => self.host.global(var),
        }
    }

    /// Copying a long string costs many steps, so that a loop of them ends as soon as any other.
    fn pay_for(&mut self, value: Value) -> Result<Value, Problem> {
        if let Value::Text(text) = &value {
            self.budget.spend(text.len() / 16)?;
        }
        Ok(value)
    }
}

#[inline(always)]
fn quickly(operator: Operator, left: &Value, right: &Value) -> Option<Value> {
    match (left, right) {
        (&Value::Int(a), &Value::Int(b)) => operator.on_ints(a, b),
        _ => None,
    }
}

fn entity(value: &Value) -> Result<Who, Problem> {
    match *value {
        Value::Who(who) => Ok(who),
        _ => Err(Problem::new(format!(
            "expected an entity, found {}",
            value.type_of()
        ))),
    }
}

fn no_self() -> Problem {
    Problem::new("there is no `self` here, because no entity started this script")
}

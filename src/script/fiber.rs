//! A script that has begun, as plain data: where it is, its `let`s and what it waits for.

use smallvec::{SmallVec, smallvec};

use super::bytecode::Op;
use super::{Program, Value, Who};
use crate::base::{ChunkId, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    pub chunk: ChunkId,
    /// The next operation.
    pub pc: u32,
    /// Where this call's `let`s begin.
    pub base: u32,
}

#[derive(Clone, Debug, Hash)]
pub enum State<W> {
    Ready,
    Waiting(W),
    /// Inside `together`, with the branches that have not ended.
    Joining(Vec<Fiber<W>>),
}

/// One line of execution.
#[derive(Clone, Debug, Hash)]
pub struct Fiber<W> {
    pub frames: SmallVec<[Frame; 2]>,
    pub lets: Vec<Value>,
    pub state: State<W>,
    pub me: Option<Who>,
}

impl<W> Fiber<W> {
    pub(super) fn at(chunk: ChunkId, pc: u32, lets: Vec<Value>, me: Option<Who>) -> Self {
        Self {
            frames: smallvec![Frame { chunk, pc, base: 0 }],
            lets,
            state: State::Ready,
            me,
        }
    }

    /// A fiber with nothing to run yet.
    pub fn new(me: Option<Who>) -> Self {
        Self {
            frames: SmallVec::new(),
            lets: Vec::new(),
            state: State::Ready,
            me,
        }
    }

    /// Runs this chunk before whatever the fiber already holds.
    pub fn call(&mut self, program: &Program, chunk: ChunkId, args: &[Value]) {
        let (code, base) = (&program[chunk], self.lets.len());
        self.frames.push(Frame {
            chunk,
            pc: 0,
            base: base as u32,
        });
        if code.let_count > 0 {
            self.lets.extend(
                args.iter()
                    .chain(code.defaults.iter().skip(args.len()))
                    .cloned(),
            );
            self.lets
                .resize(base + code.let_count as usize, Value::Bool(false));
        }
    }

    /// Waits for this before running anything.
    pub fn wait_for(&mut self, wait: W) {
        self.state = State::Waiting(wait);
    }

    /// The statement that the fiber has reached.
    pub fn span(&self, program: &Program) -> Option<Span> {
        let frame = self.frames.last().filter(|frame| frame.pc > 0)?;
        Some(program[frame.chunk].spans[frame.pc as usize - 1])
    }

    /// What it waits for, and where. Inside `together`, one for each branch.
    pub fn waits(&self, program: &Program) -> Vec<(Option<Span>, &W)> {
        match &self.state {
            State::Ready => Vec::new(),
            State::Waiting(wait) => vec![(self.span(program), wait)],
            State::Joining(branches) => branches
                .iter()
                .flat_map(|branch| branch.waits(program))
                .collect(),
        }
    }

    /// Whether the machine could have left it like this. One that comes from a file has to be.
    pub fn is_sound(&self, program: &Program) -> bool {
        let mut lets = 0;
        let frames_fit = self.frames.iter().all(|frame| {
            let (chunk, pc) = (&program[frame.chunk], frame.pc as usize);
            let forked = |(at, op): (usize, &Op)| matches!(*op, Op::Fork(count) if (at + 1..=at + 1 + count as usize).contains(&pc));
            let rests = pc == 0 || matches!(chunk.ops.get(pc - 1), Some(Op::Act(..) | Op::Call(..))) || chunk.ops.iter().enumerate().any(forked);
            lets += chunk.let_count;
            rests && frame.base + chunk.let_count == lets
        });
        let shares_lets = |branch: &Self| {
            branch.frames.first().map(|it| it.chunk) == self.frames.last().map(|it| it.chunk)
        };
        let branches_fit = match &self.state {
            State::Joining(branches) => {
                !self.frames.is_empty()
                    && branches
                        .iter()
                        .all(|it| shares_lets(it) && it.is_sound(program))
            }
            _ => true,
        };
        frames_fit && lets as usize == self.lets.len() && branches_fit
    }
}

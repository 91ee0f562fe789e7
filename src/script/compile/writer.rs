//! One chunk while it is being written.

use super::{Compiler, Runner, Scope};
use crate::base::{Fault, Problem, Span};
use crate::script::bytecode::{Chunk, Op, Operand, Use};
use crate::script::syntax::Name;
use crate::script::{Symbols, Type, Value};

/// Finding the nearest name reads every name, so past this many faults it is left out.
const MOST_SUGGESTIONS: usize = 200;

#[derive(Clone)]
pub struct Let {
    pub name: String,
    pub slot: u32,
    pub ty: Type,
}

/// What `break` and `return` would leave.
pub enum Enclosure {
    /// With the `break`s that wait for its end.
    Loop(Vec<Label>),
    Branch,
}

/// A jump whose target is not known yet.
#[derive(Clone, Copy)]
pub struct Label(usize);

/// How much had been written, so that an attempt can be taken back.
pub struct Mark {
    ops: usize,
    uses: usize,
    faults: usize,
}

pub struct Writer<'w, 'a> {
    pub compiler: &'w mut Compiler<'a>,
    pub symbols: &'a Symbols,
    pub chunk: Chunk,
    pub scope: Scope,
    pub lets: Vec<Let>,
    pub enclosures: Vec<Enclosure>,
    /// Inside `expect`, where each part's value is kept for the report.
    pub noting: bool,
    earlier_faults: usize,
}

impl<'w, 'a> Writer<'w, 'a> {
    pub fn new(compiler: &'w mut Compiler<'a>, span: Span, scope: Scope, runner: Runner) -> Self {
        Self {
            symbols: compiler.symbols,
            earlier_faults: compiler.faults.len(),
            compiler,
            chunk: Chunk::empty(span, runner),
            scope,
            lets: Vec::new(),
            enclosures: Vec::new(),
            noting: false,
        }
    }

    pub fn finish(mut self) -> Chunk {
        // Faulty code is never run, though `check` still reads what it uses.
        if self.compiler.faults.len() > self.earlier_faults {
            self.chunk.ops.clear();
            self.chunk.spans.clear();
            self.chunk.is_faulty = true;
        }
        self.emit(Op::Return, self.chunk.span);
        self.chunk
    }

    pub fn emit(&mut self, op: Op, span: Span) {
        self.chunk.ops.push(op);
        self.chunk.spans.push(span);
    }

    pub fn constant(&mut self, value: Value) -> Operand {
        self.chunk.constants.push(value);
        Operand::Constant(self.chunk.constants.len() as u32 - 1)
    }

    pub fn load(&mut self, value: Value, span: Span) {
        let constant = self.constant(value);
        self.emit(Op::Load(constant), span);
    }

    pub fn push(&mut self, value: Value, span: Span) {
        self.load(value, span);
        self.emit(Op::Push, span);
    }

    pub fn uses(&mut self, what: Use, span: Span) {
        self.chunk.uses.push((what, span));
    }

    pub fn here(&self) -> u32 {
        self.chunk.ops.len() as u32
    }

    pub fn jump_ahead(&mut self, jump: fn(u32) -> Op, span: Span) -> Label {
        self.emit(jump(0), span);
        Label(self.chunk.ops.len() - 1)
    }

    pub fn land(&mut self, Label(at): Label) {
        let here = self.here();
        if let Op::Jump(target) | Op::JumpIf(target) | Op::JumpUnless(target) =
            &mut self.chunk.ops[at]
        {
            *target = here;
        }
    }

    /// Slots are never reused, so the branches of a `together` cannot disturb each other's.
    pub fn new_slot(&mut self) -> u32 {
        self.chunk.let_count += 1;
        self.chunk.let_count - 1
    }

    pub fn declare(&mut self, name: &Name, ty: Type) -> u32 {
        if let Err(fault) = name.declarable() {
            self.fault(fault);
        }
        let slot = self.new_slot();
        self.lets.push(Let {
            name: name.text.clone(),
            slot,
            ty,
        });
        slot
    }

    pub fn fault(&mut self, fault: Fault) -> Type {
        self.compiler.faults.push(fault);
        Type::Unknown
    }

    pub fn suggesting<'n>(
        &self,
        problem: Problem,
        name: &str,
        known: impl IntoIterator<Item = &'n str>,
    ) -> Problem {
        match self.compiler.faults.len() < MOST_SUGGESTIONS {
            true => problem.suggest(name, known),
            false => problem,
        }
    }

    pub fn mark(&self) -> Mark {
        Mark {
            ops: self.chunk.ops.len(),
            uses: self.chunk.uses.len(),
            faults: self.compiler.faults.len(),
        }
    }

    pub fn faulty_since(&self, mark: &Mark) -> bool {
        self.compiler.faults.len() > mark.faults
    }

    /// Returns the faults that were found since.
    pub fn take_back(&mut self, mark: &Mark) -> Vec<Fault> {
        self.chunk.ops.truncate(mark.ops);
        self.chunk.spans.truncate(mark.ops);
        self.chunk.uses.truncate(mark.uses);
        self.compiler.faults.split_off(mark.faults)
    }
}

//! Checks names and types, and writes bytecode, in one pass over each tree.

mod calls;
mod constants;
mod expressions;
mod names;
mod records;
mod runners;
mod statements;
mod writer;

use rustc_hash::FxHashMap;

use super::bytecode::{Chunk, Op, Program};
use super::syntax::{Block, Expr, Script};
use super::{Symbols, Type};
use crate::base::{ChunkId, Fault, Span, TemplateId, Text};
use writer::Writer;

/// Who runs a chunk. A script that holds a test verb, or calls one that does, belongs to tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runner {
    World,
    Test,
}

/// What `self` and bare locals mean in a piece of code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// No entity: a rule, a layer's condition or a test.
    Global,
    /// A named script, which any entity may have started.
    AnyEntity,
    Template(TemplateId),
}

pub struct Compiler<'a> {
    pub symbols: &'a Symbols,
    pub program: Program,
    pub faults: Vec<Fault>,
    /// An author may then go to any map, whether it has a `player` entity or not.
    is_console: bool,
}

impl<'a> Compiler<'a> {
    /// Gives each script its chunk, before any is compiled, so that they can call each other.
    pub fn number_scripts(scripts: &[Script], faults: &mut Vec<Fault>) -> FxHashMap<Text, ChunkId> {
        let mut numbers = FxHashMap::default();
        for (index, Script { name, .. }) in scripts.iter().enumerate() {
            if numbers
                .insert(Text::from(&*name.text), ChunkId(index as u32))
                .is_some()
            {
                faults.push(Fault::error(
                    name.span,
                    format!("two scripts are named `{}`", name.text),
                ));
            }
        }
        numbers
    }

    /// Compiles the scripts that [`Self::number_scripts`] numbered.
    pub fn new(symbols: &'a Symbols, scripts: &[Script]) -> Self {
        let mut compiler = Self {
            is_console: false,
            symbols,
            program: Program::default(),
            faults: Vec::new(),
        };
        for (script, runner) in scripts.iter().zip(runners::assign(scripts, symbols)) {
            let mut chunk = Chunk::empty(script.name.span, runner);
            let defaults = script
                .params
                .iter()
                .map(|param| compiler.parameter(&param.value));
            chunk.defaults = defaults.collect();
            compiler.program.push(chunk);
        }
        for (id, script) in compiler.program.ids().zip(scripts) {
            let (runner, defaults) = (
                compiler.program[id].runner,
                compiler.program[id].defaults.clone(),
            );
            let scope = if runner == Runner::Test {
                Scope::Global
            } else {
                Scope::AnyEntity
            };
            let mut writer = Writer::new(&mut compiler, script.name.span, scope, runner);
            for (param, default) in script.params.iter().zip(&defaults) {
                writer.declare(&param.name, default.type_of());
            }
            writer.block(&script.body);
            compiler.program[id] = Chunk {
                defaults,
                ..writer.finish()
            };
        }
        compiler
    }

    /// For code that is compiled after the game, and that can call the game's scripts.
    pub fn beside(symbols: &'a Symbols, scripts: &Program) -> Self {
        // The world runs its own code, so only a test's is copied whole.
        let heading = |script: &Chunk| match script.runner {
            Runner::Test => script.clone(),
            Runner::World => Chunk {
                defaults: script.defaults.clone(),
                ..Chunk::empty(script.span, Runner::World)
            },
        };
        Self {
            symbols,
            program: scripts.iter().map(heading).collect(),
            faults: Vec::new(),
            is_console: true,
        }
    }

    pub fn block(&mut self, block: &Block, span: Span, scope: Scope, runner: Runner) -> ChunkId {
        let mut writer = Writer::new(self, span, scope, runner);
        writer.block(block);
        let chunk = writer.finish();
        self.program.push(chunk)
    }

    /// A handler that has an `other`.
    pub fn reaction(&mut self, block: &Block, span: Span, scope: Scope) -> ChunkId {
        let mut writer = Writer::new(self, span, scope, Runner::World);
        writer.declare(
            &super::syntax::Name {
                text: "other".into(),
                quoted: false,
                span,
            },
            Type::Entity,
        );
        writer.block(block);
        let chunk = Chunk {
            defaults: vec![super::Value::Who(super::Who::Player)],
            ..writer.finish()
        };
        self.program.push(chunk)
    }

    /// A `when`.
    pub fn condition(&mut self, expr: &Expr, scope: Scope) -> ChunkId {
        let mut writer = Writer::new(self, expr.span, scope, Runner::World);
        writer.condition(expr);
        let chunk = writer.finish();
        let id = self.program.push(chunk);
        let chunk = &self.program[id];
        let random = |op: &Op| matches!(op, Op::Function(super::Function::Random, _));
        if let Some(at) = chunk.ops.iter().position(random) {
            let fault = Fault::error(
                chunk.spans[at],
                "`random` cannot stand in a `when`, or in a goal",
            );
            self.faults
                .push(fault.help("roll into a variable, and test that"));
        }
        id
    }

    pub fn expression(&mut self, expr: &Expr, ty: Type, scope: Scope) -> ChunkId {
        let mut writer = Writer::new(self, expr.span, scope, Runner::World);
        writer.typed(expr, ty);
        let chunk = writer.finish();
        self.program.push(chunk)
    }
}

//! Tells whether a piece of code is the same in two versions of a game.
//!
//! Saves hold these digests, so they have to be the same in every build and on every platform,
//! 32-bit ones too: no `Hash`, no ids and no native byte order. The names of operations, commands
//! and functions are part of them, and `tests/it/saves/version_1` fails if one that it uses changes.

use std::fmt::Write;

use super::bytecode::{Chunk, Op, Operand};
use super::{Action, Command, Field, Place, Program, Symbols, Value, Who};
use crate::base::{ChunkId, MapId, PlacementId};

/// FNV-1a, which gives the same number in every build.
struct Digest(u64);

impl Write for Digest {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.0 = text.bytes().fold(self.0, |digest, byte| {
            (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        Ok(())
    }
}

pub fn digest(text: impl std::fmt::Display) -> u64 {
    let mut digest = Digest(0xcbf2_9ce4_8422_2325);
    _ = write!(digest, "{text}");
    digest.0
}

/// What the ids in bytecode stand for.
pub struct Naming<'a> {
    pub symbols: &'a Symbols,
    pub script: &'a dyn Fn(ChunkId) -> &'a str,
    pub entity: &'a dyn Fn(MapId, PlacementId) -> &'a str,
}

impl Naming<'_> {
    /// A digest of what a chunk does, by name. Comments, layout and the order of declarations do
    /// not change it.
    pub fn digest(&self, chunk: &Chunk) -> u64 {
        digest(std::fmt::from_fn(|f| {
            write!(f, "{};", chunk.let_count)?;
            chunk
                .ops
                .iter()
                .try_for_each(|&op| self.write(f, chunk, op).and_then(|()| f.write_char(';')))
        }))
    }

    fn write(&self, f: &mut std::fmt::Formatter, chunk: &Chunk, op: Op) -> std::fmt::Result {
        let symbols = self.symbols;
        let operand = |f: &mut std::fmt::Formatter, operand| match operand {
            Operand::Global(var) => write!(f, "global {}", symbols.globals[var]),
            Operand::Let(slot) => write!(f, "let {slot}"),
            Operand::Constant(index) => match chunk.constants[index as usize] {
                Value::Who(Who::Named(id)) => write!(f, "entity {}", symbols.entities[id]),
                Value::Place(Place::Entity(map, id)) => {
                    write!(f, "place {}.{}", symbols.maps[map], (self.entity)(map, id))
                }
                Value::Place(Place::Tile(map, pos)) => {
                    write!(f, "place {} {pos}", symbols.maps[map])
                }
                // How `{:?}` escapes text and rounds floats is up to the compiler's version.
                Value::Code(_) => f.write_str("code"),
                Value::Text(ref text) => write!(f, "text {} {text}", text.len()),
                Value::Float(n) => write!(f, "float {:x}", n.to_bits()),
                ref other => write!(f, "{other:?}"),
            },
        };
        let field = |f: &mut std::fmt::Formatter, field| match field {
            Field::Local(local) => write!(f, "local {}", symbols.locals[local]),
            Field::Property(property) => f.write_str(&symbols.properties[property].name),
            other => write!(f, "{other:?}"),
        };
        match op {
            Op::Load(it) => operand(f, it),
            Op::Apply(operator, it) => write!(f, "{operator} ").and_then(|()| operand(f, it)),
            Op::StoreGlobal(var) => write!(f, "store {}", symbols.globals[var]),
            Op::LoadField(it) => field(f, it),
            Op::StoreField(it) => f.write_str("store ").and_then(|()| field(f, it)),
            Op::Call(script, count) => write!(f, "call {} {count}", (self.script)(script)),
            Op::Until(_) => f.write_str("until"),
            other => write!(f, "{other:?}"),
        }
    }
}

impl Chunk {
    /// False only if it is certain to end in the tick that it starts.
    pub fn may_wait(&self, program: &Program) -> bool {
        let waits = |chunk: &Chunk, through_calls: &dyn Fn(ChunkId) -> bool| {
            chunk.ops.iter().any(|op| match *op {
                Op::Act(Action::Command(command), _) => Command::takes_time(command),
                Op::Call(script, _) => through_calls(script),
                _ => false,
            })
        };
        waits(self, &|script| waits(&program[script], &|_| true))
    }
}

//! Compiled scripts.
//!
//! The machine has one register, the accumulator. Most operations take it and one operand, so a
//! usual condition never touches the stack.

use super::operators::Operator;
use super::{Action, Field, Function, Place, Runner, Value};
use crate::base::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Constant(u32),
    Let(u32),
    Global(VarId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Load(Operand),
    LoadSelf,
    /// `self`, or the player where there is none.
    LoadSource,
    StoreLet(u32),
    StoreGlobal(VarId),
    /// Of the entity in the accumulator.
    LoadField(Field),
    /// Of the entity on the stack.
    StoreField(Field),
    Push,
    Apply(Operator, Operand),
    /// The left side is on the stack, the right side in the accumulator.
    ApplyToPushed(Operator),
    ToFloat,
    Not,
    /// Joins this many pushed values into a string. The accumulator has it as it is written.
    Join(u32),
    Jump(u32),
    JumpIf(u32),
    JumpUnless(u32),
    /// With this many pushed arguments, as are the next two.
    Function(Function, u32),
    Act(Action, u32),
    Call(ChunkId, u32),
    /// Starts a branch at each of the next so many operations, and goes on after them when all end.
    Fork(u32),
    Return,
    /// Hands the next verb its `until` condition.
    Until(ChunkId),
    /// Tells a test the value of one part of an `expect`.
    Note,
    /// Only in a game that is loaded to measure coverage.
    Visit(Spot),
}

/// A kind of thing that coverage counts.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Spot {
    Line,
    Choice,
    Page,
    Trigger,
    Warp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variable {
    Global(VarId),
    Local(LocalId),
}

/// Something that a chunk reads, writes or refers to. It is how a condition knows when to be
/// looked at again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Use {
    ReadsGlobal(VarId),
    ReadsOwnLocal(LocalId),
    ReadsLocal(LocalId),
    /// With the value, if that is a constant.
    Writes(Variable, Option<Value>),
    /// A condition hangs on this variable alone.
    Tests(Variable),
    /// Words for the player, as their translation is keyed.
    Shows(Text),
    Sprite(Text),
    Clip(Text),
    Spawns(Option<TemplateId>),
    /// An item that a shop sells.
    Sells(Text),
    /// A string that is kept or passed on, and so may come to name an item or a place.
    Stores(Text),
    /// An item whose name is put together in play.
    GivesMadeUpItem,
    /// `None` when the name is computed, here and in `GivesItem`.
    NeedsItem(Option<Text>),
    GivesItem(Option<Text>),
    ReadsParty,
    /// Anything that can change on any tick, such as a position or the time.
    ReadsMoment,
    /// A property that is a string, which can itself have `{}` to fill.
    ReadsLine,
    Entity(EntityId),
    /// A constant assigned to a property.
    Assigns(PropertyId, Value),
    Calls(ChunkId),
    /// `None` when the place is computed.
    Leads(Action, Option<Place>),
}

#[derive(Clone, Debug)]
pub struct Chunk {
    pub span: Span,
    pub runner: Runner,
    pub ops: Vec<Op>,
    /// Where each operation came from.
    pub spans: Vec<Span>,
    pub constants: Vec<Value>,
    /// The parameters' defaults. They fill the first `let` slots.
    pub defaults: Vec<Value>,
    pub let_count: u32,
    pub uses: Vec<(Use, Span)>,
    /// It had an error, and does nothing.
    pub is_faulty: bool,
}

impl Chunk {
    pub fn empty(span: Span, runner: Runner) -> Self {
        Self {
            span,
            runner,
            ops: Vec::new(),
            spans: Vec::new(),
            constants: Vec::new(),
            defaults: Vec::new(),
            let_count: 0,
            uses: Vec::new(),
            is_faulty: false,
        }
    }
}

impl Chunk {
    /// What coverage counts in it.
    pub fn spots(&self) -> impl Iterator<Item = (Spot, Span)> {
        self.ops.iter().zip(&self.spans).filter_map(|(op, span)| {
            if let Op::Visit(spot) = op {
                Some((*spot, *span))
            } else {
                None
            }
        })
    }
}

pub type Program = Table<ChunkId, Chunk>;

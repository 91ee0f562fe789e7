//! What a running script asks of the game.

use super::{Action, Field, Function, Probe, Spot, Value, Who};
use crate::base::{ChunkId, Problem, Span, VarId};

/// The game, as a running script sees it.
pub trait Host {
    type Wait;

    fn global(&self, var: VarId) -> &Value;
    fn set_global(&mut self, var: VarId, value: Value);
    fn field(&mut self, who: Who, field: Field) -> Result<Value, Problem>;
    fn set_field(&mut self, who: Who, field: Field, value: Value) -> Result<(), Problem>;
    fn function(&mut self, function: Function, args: &[Value]) -> Result<Value, Problem>;
    fn act(
        &mut self,
        action: Action,
        args: &[Value],
        span: Span,
    ) -> Result<Flow<Self::Wait>, Problem>;
    /// Carries a wait forward. It is called at once, then on each resumption until it has a value.
    fn poll(&mut self, wait: &mut Self::Wait) -> Result<Option<Value>, Problem>;

    /// A test calls one of the game's scripts, which runs in the world and not in the test.
    fn launch(&mut self, _: ChunkId, _: &[Value]) -> Result<Flow<Self::Wait>, Problem> {
        Err(Problem::new("only a test can do this"))
    }

    fn until(&mut self, _condition: Probe) {}

    fn note(&mut self, _part: Span, _value: &Value) {}

    fn visit(&mut self, _: Spot, _: Span) {}
}

/// How a command left the script.
pub enum Flow<W> {
    Done,
    /// Done, and game time has passed.
    Waited,
    Wait(W),
    /// The script is over, as after `win`.
    Stop,
}

//! The language: syntax, checker, bytecode and machine.
//!
//! The game reaches it as a table of [`Symbols`] and the [`Host`] trait.

mod analysis;
mod budget;
mod bytecode;
mod commands;
mod compile;
mod fiber;
mod functions;
mod host;
mod identity;
mod machine;
mod operators;
mod symbols;
pub mod syntax;
mod value;

pub use analysis::{Follower, Whereabouts};
pub use budget::Budget;
pub use bytecode::{Chunk, Op, Operand, Program, Spot, Use, Variable};
pub use commands::{Action, COMMANDS, Command, Staging, Verb};
pub use compile::{Compiler, Runner, Scope};
pub use fiber::{Fiber, Frame, State};
pub use functions::{FUNCTIONS, Field, Function};
pub use host::{Flow, Host};
pub use identity::{Naming, digest};
pub use machine::{Probe, Progress, evaluate};
pub use operators::Operator;
pub use symbols::{MapSymbols, PropertySymbol, Symbols};
pub use value::{Place, Type, Value, Who};

/// For a string that comes from outside a script.
pub fn check_length(text: &str) -> Result<(), crate::base::Problem> {
    let long = || {
        crate::base::Problem::new(format!(
            "this string is over {} bytes",
            operators::LONGEST_STRING
        ))
    };
    (text.len() <= operators::LONGEST_STRING)
        .then_some(())
        .ok_or_else(long)
}

//! Proves that a game can always be finished, or shows how it cannot.
//!
//! `footprints` reads what each script can touch, `slice` decides from that which states need be
//! told apart, `search` goes through them on the real world, and `evidence` plays what was found
//! through the real buttons. `inquiry` runs as many searches as a verdict takes.

mod doubt;
mod evidence;
mod facts;
mod footprints;
mod inquiry;
mod notes;
mod search;
mod slice;

use crate::base::{ChunkId, Fault, Span};
use crate::content::Game;
use crate::script::syntax::{Code, parse_expression};
use crate::script::{Compiler, Scope};

/// What [`Game::prove`] looks for, and what it may spend.
pub struct ProofOptions<'o> {
    /// A condition that stands in for winning.
    pub goal: Option<&'o str>,
    /// Is told the number of states now and then, and ends the search by giving false.
    pub watch: &'o (dyn Fn(usize) -> bool + Sync),
    /// In bytes, for the states of one search.
    pub memory: usize,
    /// Leaves out every reduction, and with them what is not searched. It is what they are tested against.
    #[doc(hidden)]
    pub is_plain: bool,
}

impl Default for ProofOptions<'_> {
    fn default() -> Self {
        Self {
            goal: None,
            watch: &|_| true,
            memory: 1 << 30,
            is_plain: false,
        }
    }
}

/// The answer of a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// The goal can be reached from every state with control, and no script error can.
    Proved,
    /// The player can be trapped, or can run into a script error.
    Softlock,
    /// Nothing reaches the goal.
    Unwinnable,
    /// It would be a guess.
    Undecided,
}

/// A way to get stuck, which has been played through the real buttons.
#[derive(Debug)]
#[non_exhaustive]
pub struct Trap {
    /// The `file:line` to blame.
    pub place: String,
    /// The last action, and what comes of it.
    pub what: String,
    /// What that action changes.
    pub changes: Vec<String>,
    /// A test file that plays into it.
    pub test: String,
}

/// What [`Game::prove`] has found. Each line that is about a place begins with its `file:line`.
#[derive(Debug)]
#[non_exhaustive]
pub struct Proof {
    /// The answer.
    pub verdict: Verdict,
    /// The nearest to the start first.
    pub traps: Vec<Trap>,
    /// There may be more traps than those.
    pub is_partial: bool,
    /// A test file that reaches the goal.
    pub walkthrough: Option<String>,
    /// Why it is undecided.
    pub reasons: Vec<String>,
    /// The solutions that were taken on trust.
    pub assumptions: Vec<String>,
    /// For a game that cannot be won.
    pub maps_never_reached: Vec<String>,
    /// The same.
    pub conditions_never_held: Vec<String>,
    /// The maps and the ways between them, as SVG.
    pub picture: String,
    /// Of all its searches together.
    pub states: usize,
}

impl Proof {
    /// The first line of each test file.
    pub const HEADING: &str = "# Written by `tilewright prove`.\n";
}

impl Game {
    /// Searches every way to play, on all cores. It fails if the goal is not a condition.
    pub fn prove(&mut self, options: &ProofOptions) -> Result<Proof, String> {
        let goal = options
            .goal
            .map(|text| self.compile_goal(text.trim()))
            .transpose();
        let goal = goal.map_err(|fault| fault.render(&self.sources))?;
        Ok(inquiry::conduct(self, goal, options))
    }

    fn compile_goal(&mut self, text: &str) -> Result<ChunkId, Fault> {
        let span = Span::new(self.sources.add("goal", text.to_owned()), 0..text.len());
        let mut compiler = Compiler::beside(&self.symbols, &self.program);
        let goal = compiler.condition(
            &parse_expression(Code::verbatim(text, span))?,
            Scope::Global,
        );
        let chunk = compiler.program[goal].clone();
        compiler.faults.into_iter().next().map_or(Ok(()), Err)?;
        self.digests.take();
        Ok(self.program.push(chunk))
    }
}

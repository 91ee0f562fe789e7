//! A test that is written while it is played, and that can be copied to try something out.

use super::play::Driver;
use super::snapshots::Snapshots;
use crate::base::{ChunkId, Fault, Span, Ticks};
use crate::content::Game;
use crate::screens::Session;
use crate::script::syntax::spelled;
use crate::script::{Action, Budget, COMMANDS, Fiber, Host, Value, Verb, Who};
use crate::world::World;

/// One statement of a test.
#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Verb(Verb, Vec<Value>),
    /// A script of test verbs.
    Call(ChunkId),
}

impl Line {
    pub fn spell(&self, game: &Game) -> String {
        let argument = |value: &Value| match value {
            &Value::Who(Who::Named(id)) => spelled(&game.symbols.entities[id]),
            // A minus sign would join two numbers into one.
            Value::Int(..0) => format!("({value})"),
            Value::Text(button) if matches!(self, Self::Verb(Verb::Press, _)) => button.to_string(),
            _ => value.literal(),
        };
        let words: Vec<_> = match self {
            Self::Verb(verb, args) => {
                let row = COMMANDS
                    .iter()
                    .find(|row| row.action == Action::Verb(*verb));
                row.map(|row| row.name.to_owned())
                    .into_iter()
                    .chain(args.iter().map(argument))
                    .collect()
            }
            Self::Call(script) => {
                let names = game
                    .symbols
                    .scripts
                    .iter()
                    .filter(|it| it.1 == script)
                    .map(|it| spelled(it.0));
                ["call".to_owned()].into_iter().chain(names).collect()
            }
        };
        words.join(" ")
    }
}

/// Why a line did not play.
pub enum Mishap {
    ScriptError(Fault),
    /// With the statement that failed.
    Failed(Span),
}

#[derive(Clone)]
pub struct Rehearsal<'g> {
    pub session: Session<'g>,
    started: bool,
    holding: bool,
    elapsed: Ticks,
}

impl<'g> Rehearsal<'g> {
    /// As a test has it before `start`.
    pub fn new(game: &'g Game) -> Self {
        Self {
            started: false,
            ..Self::within(World::new(game, 0))
        }
    }

    pub fn within(world: World<'g>) -> Self {
        Self {
            session: Session::around(world),
            started: true,
            holding: false,
            elapsed: Ticks(0),
        }
    }

    /// After a mishap it is left as it was at that moment.
    pub fn play(self, lines: &[Line]) -> (Self, Result<(), Mishap>) {
        let game = self.session.world.game.0;
        let mut driver = Driver::around(self.session, 0, game.start_span);
        (driver.started, driver.holding, driver.elapsed) =
            (self.started, self.holding, self.elapsed);
        driver.snapshots = Snapshots::Skip;
        let played = lines
            .iter()
            .try_for_each(|line| driver.line(line, game.start_span));
        let played = played.map_err(|fault| {
            driver
                .script_error
                .take()
                .map_or(Mishap::Failed(fault.span), Mishap::ScriptError)
        });
        (
            Self {
                session: driver.session,
                started: driver.started,
                holding: driver.holding,
                elapsed: driver.elapsed,
            },
            played,
        )
    }
}

impl Driver<'_> {
    fn line(&mut self, line: &Line, span: Span) -> Result<(), Fault> {
        match line {
            Line::Verb(verb, args) => self
                .act(Action::Verb(*verb), args, span)
                .map(drop)
                .map_err(|problem| problem.at(span)),
            &Line::Call(script) => {
                let (program, mut fiber) = (&self.game.program, Fiber::new(None));
                fiber.call(program, script, &[]);
                fiber
                    .resume(program, self, &mut Budget::default(), span)
                    .map(drop)
            }
        }
    }
}

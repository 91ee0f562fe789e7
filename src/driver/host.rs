//! A test's own script runs here. It reads and writes the world, and its verbs tick it.

use std::convert::Infallible;

use super::planning::Aim;
use super::play::{Driver, Halt, Played, TEST_LIMIT, VERB_LIMIT};
use crate::base::{ChunkId, Marked, Problem, Span, TilePos, VarId};
use crate::script::{Action, Command, Field, Flow, Function, Host, Probe, Value, Verb, Who};
use crate::world::duration;

impl Driver<'_> {
    /// Runs one statement of the test, with the time that one may take.
    fn statement(
        &mut self,
        play: impl FnOnce(&mut Self) -> Played,
    ) -> Result<Flow<Infallible>, Problem> {
        let before = self.elapsed;
        self.deadline = TEST_LIMIT.min(before + VERB_LIMIT);
        match self
            .read_news()
            .and_then(|_| play(self))
            .and_then(|()| self.read_news())
        {
            Ok(_) | Err(Halt::Reached) => {}
            Err(Halt::Failed(problem)) => return Err(problem),
            Err(Halt::ScriptError(fault)) => {
                self.script_error = Some(*fault);
                return Err(Problem::new("a script error happened during this"));
            }
        }
        self.until = None;
        self.parts.clear();
        Ok(if self.elapsed > before {
            Flow::Waited
        } else {
            Flow::Done
        })
    }

    pub fn require_start(&self) -> Result<(), Problem> {
        let early =
            || Problem::new("the game has not started yet").help("write `start` before this");
        self.started.then_some(()).ok_or_else(early)
    }

    /// What has been queued for the foreground is played to its end.
    fn play_out(&mut self, queued: bool) -> Played {
        if queued {
            self.require_start()?;
            self.read_news()?;
            self.settle()?;
        }
        Ok(())
    }

    fn command(&mut self, command: Command, args: &[Value]) -> Played {
        use Command::{Give, PartyAdd, PartyRemove, Score, SetDynamicWarp, Take};
        if !matches!(
            command,
            Give | Take | PartyAdd | PartyRemove | Score | SetDynamicWarp
        ) {
            self.require_start()?;
        }
        if let (Command::Wait, &[Value::Float(seconds)]) = (command, args) {
            return self.pass(duration(seconds)?);
        }
        let queued = self.session.world.obey(command, args, self.origin)?;
        self.play_out(queued)
    }
}

/// With its marks or without.
pub fn is_written(option: &str, text: &str) -> bool {
    option == text || Marked::parse(option).plain == text
}

impl Host for Driver<'_> {
    type Wait = Infallible;

    fn global(&self, var: VarId) -> &Value {
        &self.session.world.story.globals[var]
    }

    fn set_global(&mut self, var: VarId, value: Value) {
        self.session.world.set_global(var, value);
    }

    fn field(&mut self, who: Who, field: Field) -> Result<Value, Problem> {
        if who != Who::Player {
            self.require_start()?;
        }
        self.session.world.field(who, field)
    }

    fn set_field(&mut self, who: Who, field: Field, value: Value) -> Result<(), Problem> {
        if who != Who::Player {
            self.require_start()?;
        }
        self.session.world.set_field(who, field, value)
    }

    fn function(&mut self, function: Function, args: &[Value]) -> Result<Value, Problem> {
        match (function, args) {
            (Function::Said, [Value::Text(part)]) => Ok(Value::Bool(
                self.said.iter().any(|line| line.contains(&**part)),
            )),
            (Function::Heard, [Value::Text(name)]) => Ok(Value::Bool(self.heard.contains(name))),
            (Function::Reachable, &[Value::Int(x), Value::Int(y)]) => {
                self.require_start()?;
                self.session.world.refresh();
                Ok(Value::Bool(self.has_way(
                    self.session.world.scene.player().stance,
                    Aim::Tile(TilePos::clamped(x, y)),
                )))
            }
            (Function::Offered, [Value::Text(text)]) => Ok(Value::Bool(
                self.options().any(|option| is_written(option, text)),
            )),
            _ => self.session.world.function(function, args),
        }
    }

    fn act(
        &mut self,
        action: Action,
        args: &[Value],
        span: Span,
    ) -> Result<Flow<Infallible>, Problem> {
        self.origin = span;
        self.statement(|driver| match action {
            Action::Command(command) => driver.command(command, args),
            Action::Verb(Verb::Expect) if args.iter().all(Value::is_true) => Ok(()),
            Action::Verb(Verb::Expect) => Err(Problem::new("this does not hold").into()),
            Action::Verb(verb) => driver.verb(verb, args),
        })
    }

    fn poll(&mut self, wait: &mut Infallible) -> Result<Option<Value>, Problem> {
        match *wait {}
    }

    fn launch(&mut self, script: ChunkId, args: &[Value]) -> Result<Flow<Infallible>, Problem> {
        self.statement(|driver| {
            let queued = driver.session.world.launch(script, args);
            driver.play_out(queued)
        })
    }

    fn until(&mut self, condition: Probe) {
        self.until = Some(condition);
    }

    fn note(&mut self, part: Span, value: &Value) {
        self.parts.push((part, value.clone()));
    }
}

//! The world, as the machine sees it.

use super::tasks::{Holds, Job, Task};
use super::waits::Wait;
use crate::base::{ActorId, ChunkId, Problem, Span, Text, VarId};
use crate::content::entities::Line;
use crate::script::{self, Action, Budget, Command, Field, Flow, Function, Host, Value, Who};
use crate::world::{News, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Foreground,
    Background,
    /// Outside its turn, as `on arrive` is: it stops before anything that takes time.
    AtOnce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ran {
    Finished,
    Waits,
    NeedsForeground,
    Failed,
}

pub struct Running<'r, 'g> {
    pub world: &'r mut World<'g>,
    pub holds: &'r mut Holds,
    pub mode: Mode,
    pub needs_foreground: bool,
    pub left_map: bool,
}

impl<'r, 'g> Running<'r, 'g> {
    #[inline]
    fn new(world: &'r mut World<'g>, holds: &'r mut Holds, mode: Mode) -> Self {
        Self {
            world,
            holds,
            mode,
            needs_foreground: false,
            left_map: false,
        }
    }
}

impl Host for Running<'_, '_> {
    type Wait = Wait;

    #[inline]
    fn global(&self, var: VarId) -> &Value {
        &self.world.story.globals[var]
    }

    #[inline]
    fn set_global(&mut self, var: VarId, value: Value) {
        self.world.set_global(var, value);
    }

    fn field(&mut self, who: Who, field: Field) -> Result<Value, Problem> {
        self.world.field(who, field)
    }

    fn set_field(&mut self, who: Who, field: Field, value: Value) -> Result<(), Problem> {
        self.world.set_field(who, field, value)
    }

    fn function(&mut self, function: Function, args: &[Value]) -> Result<Value, Problem> {
        self.world.function(function, args)
    }

    fn act(&mut self, action: Action, args: &[Value], _: Span) -> Result<Flow<Wait>, Problem> {
        match action {
            Action::Command(command) => self.command(command, args),
            Action::Verb(_) => Err(Problem::new("only a test can do this")),
        }
    }

    fn poll(&mut self, wait: &mut Wait) -> Result<Option<Value>, Problem> {
        self.advance(wait)
    }

    fn visit(&mut self, spot: script::Spot, span: Span) {
        self.world.visit(spot, span);
    }
}

impl World<'_> {
    #[inline]
    pub(super) fn run(&mut self, task: &mut Task, mode: Mode, budget: &mut Budget) -> Ran {
        let program = &self.game.0.program;
        let mut running = Running::new(self, &mut task.holds, mode);
        let progress = task
            .fiber
            .resume(program, &mut running, budget, *task.origin);
        let Running {
            needs_foreground,
            left_map,
            ..
        } = running;
        task.parallel
            .take_if(|owner| left_map && matches!(owner, super::tasks::Owner::Actor(..)));
        let ran = match progress {
            Ok(script::Progress::Waiting) if needs_foreground => return Ran::NeedsForeground,
            Ok(script::Progress::Waiting) => return Ran::Waits,
            Ok(script::Progress::Finished) => Ran::Finished,
            Err(fault) => {
                self.news.push(News::ScriptError(fault));
                Ran::Failed
            }
        };
        task.holds.release_all(&mut self.scene);
        ran
    }

    /// An expression's value, or `None` after a script error.
    #[inline]
    pub(super) fn value_of(&mut self, chunk: ChunkId, me: Option<Who>) -> Option<Value> {
        let (program, mut holds) = (&self.game.0.program, Holds::default());
        let value = script::evaluate(
            program,
            chunk,
            me,
            &mut Running::new(self, &mut holds, Mode::AtOnce),
        );
        value
            .map_err(|fault| self.news.push(News::ScriptError(fault)))
            .ok()
    }

    #[inline]
    pub(crate) fn holds(&mut self, condition: ChunkId, me: Option<Who>) -> bool {
        self.value_of(condition, me)
            .is_some_and(|value| value.is_true())
    }

    pub(crate) fn fill(&mut self, line: &Line, owner: ActorId) -> Option<Text> {
        match line {
            Line::Plain(text) => Some(text.clone()),
            Line::Filled(chunk) => match self.value_of(*chunk, self.who(owner))? {
                Value::Text(text) => Some(text),
                _ => None,
            },
        }
    }

    /// A test gives a command. If it takes time, it is queued for the foreground.
    pub(crate) fn obey(
        &mut self,
        command: Command,
        args: &[Value],
        origin: Span,
    ) -> Result<bool, Problem> {
        let mut holds = std::mem::take(&mut self.tasks.tests_holds);
        let flow = Running::new(self, &mut holds, Mode::AtOnce).command(command, args);
        self.tasks.tests_holds = holds;
        self.run_reactions();
        let Flow::Wait(wait) = flow? else {
            return Ok(false);
        };
        let mut task = Box::new(Task::new(None, origin));
        task.fiber.wait_for(wait);
        self.tasks.queue.push_back(Job::Resume(task));
        Ok(true)
    }
}

//! Statements that an author types into a running game.

use std::convert::Infallible;

use crate::base::{ChunkId, Fault, Problem, Span, VarId};
use crate::screens::Session;
use crate::script::syntax::{Code, ExprKind, parse_block, parse_expression};
use crate::script::{
    Action, Budget, Compiler, Fiber, Field, Flow, Function, Host, Runner, Scope, Type, Value, Who,
    evaluate,
};
use crate::world::World;

/// Like a test, it runs outside the world, and queues whatever takes time.
struct Typist<'w, 'g>(&'w mut World<'g>);

impl Session<'_> {
    /// Runs statements such as `quest = 3` or `warp cave`, or gives the value of an expression.
    /// What takes time is queued, and plays out over the next ticks.
    pub fn run(&mut self, line: &str) -> Result<String, String> {
        run(&mut self.world, line).map_err(|fault| fault.problem.to_string())
    }
}

fn run(world: &mut World, line: &str) -> Result<String, Fault> {
    let game = world.game.0;
    let span = Span::new(game.sources.add("console", line.to_owned()), 0..line.len());
    let code = Code::verbatim(line, span);
    let mut compiler = Compiler::beside(&game.symbols, &game.program);
    let block = parse_block(code, &mut compiler.faults);
    let statements = compiler.block(&block, span, Scope::Global, Runner::Test);
    let fault = match std::mem::take(&mut compiler.faults).into_iter().next() {
        Some(fault) => fault,
        None => {
            let mut fiber = Fiber::new(None);
            fiber.call(&compiler.program, statements, &[]);
            fiber.resume(
                &compiler.program,
                &mut Typist(world),
                &mut Budget::default(),
                span,
            )?;
            return Ok(String::new());
        }
    };
    let Ok(expr) = parse_expression(code) else {
        return Err(fault);
    };
    let expression = compiler.expression(&expr, Type::Unknown, Scope::Global);
    match (compiler.faults.into_iter().next(), expr.kind) {
        (None, _) => {
            Ok(evaluate(&compiler.program, expression, None, &mut Typist(world))?.literal())
        }
        (Some(_), ExprKind::Name(name)) if fault.span != name.span => Err(fault),
        (Some(own), _) => Err(own),
    }
}

impl Host for Typist<'_, '_> {
    type Wait = Infallible;

    fn global(&self, var: VarId) -> &Value {
        &self.0.story.globals[var]
    }

    fn set_global(&mut self, var: VarId, value: Value) {
        self.0.set_global(var, value);
    }

    fn field(&mut self, who: Who, field: Field) -> Result<Value, Problem> {
        self.0.field(who, field)
    }

    fn set_field(&mut self, who: Who, field: Field, value: Value) -> Result<(), Problem> {
        self.0.set_field(who, field, value)
    }

    fn function(&mut self, function: Function, args: &[Value]) -> Result<Value, Problem> {
        self.0.function(function, args)
    }

    fn act(
        &mut self,
        action: Action,
        args: &[Value],
        span: Span,
    ) -> Result<Flow<Infallible>, Problem> {
        match action {
            Action::Command(command) => self.0.obey(command, args, span).map(|_| Flow::Done),
            Action::Verb(_) => Err(Problem::new("only a test can do this")),
        }
    }

    fn poll(&mut self, wait: &mut Infallible) -> Result<Option<Value>, Problem> {
        match *wait {}
    }

    fn launch(&mut self, script: ChunkId, args: &[Value]) -> Result<Flow<Infallible>, Problem> {
        self.0.launch(script, args);
        Ok(Flow::Done)
    }
}

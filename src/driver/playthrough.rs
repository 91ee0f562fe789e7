//! The verbs of a test, for Rust programs.

use std::fmt::Display;
use std::rc::Rc;

use super::play::Driver;
use super::report::Failure;
use crate::base::{Button, Direction, Fault, Span};
use crate::content::Game;
use crate::content::art::Picture;
use crate::script::syntax::{Code, parse_block, quote};
use crate::script::{Budget, Compiler, Fiber, Runner, Scope};
use crate::view::View;

/// One play of a game, driven through its buttons as a test drives it.
///
/// Each method is the verb of the same name, and fails as that does.
pub struct Playthrough<'g> {
    driver: Driver<'g>,
    seed: u64,
}

impl Game {
    /// A new game that has not started. The same seed gives the same play.
    pub fn play(&self, seed: u64) -> Playthrough<'_> {
        Playthrough {
            driver: Driver::new(self, seed, self.start_span),
            seed,
        }
    }
}

impl Playthrough<'_> {
    /// Any statements that a test can hold, such as `quest = 3; start cave.mouth`.
    pub fn run(&mut self, statements: &str) -> Result<&mut Self, Failure> {
        match self.driver.run_text(statements) {
            Ok(()) => Ok(self),
            Err(fault) => Err(self.driver.failure(&fault, self.seed)),
        }
    }

    fn verb(&mut self, name: &str, args: impl Display) -> Result<&mut Self, Failure> {
        self.run(&format!("{name} {args}"))
    }

    /// Enters the game at its start.
    pub fn start(&mut self) -> Result<&mut Self, Failure> {
        self.run("start")
    }

    /// Enters it at a place, such as `village.home` or `cave 3 4`.
    pub fn start_at(&mut self, place: &str) -> Result<&mut Self, Failure> {
        self.verb("start", quote(place))
    }

    /// Takes so many steps.
    pub fn step(&mut self, direction: Direction, count: u32) -> Result<&mut Self, Failure> {
        self.verb("step", format_args!("{direction} {count}"))
    }

    /// Finds a way to a tile, and walks it.
    pub fn go_to(&mut self, x: i32, y: i32) -> Result<&mut Self, Failure> {
        self.verb("go", format_args!("({x}) ({y})"))
    }

    /// Walks onto an entity, or takes it if it is a warp.
    pub fn go(&mut self, entity: &str) -> Result<&mut Self, Failure> {
        self.verb("go", format_args!("`{entity}`"))
    }

    /// Goes next to an entity, and presses A.
    pub fn talk(&mut self, entity: &str) -> Result<&mut Self, Failure> {
        self.verb("talk", format_args!("`{entity}`"))
    }

    /// Takes the option with this text.
    pub fn pick(&mut self, option: &str) -> Result<&mut Self, Failure> {
        self.verb("pick", quote(option))
    }

    /// Answers an `ask`, as `type` does.
    pub fn type_in(&mut self, answer: &str) -> Result<&mut Self, Failure> {
        self.verb("type", quote(answer))
    }

    /// Presses a button for one tick.
    pub fn press(&mut self, button: Button) -> Result<&mut Self, Failure> {
        self.verb("press", button)
    }

    /// Fails unless an expression holds.
    pub fn expect(&mut self, condition: &str) -> Result<&mut Self, Failure> {
        self.verb("expect", condition)
    }

    /// The lines that `said` looks at.
    pub fn said(&self) -> impl Iterator<Item = &str> {
        self.driver.said.iter().map(|line| &**line)
    }

    /// The value of an expression, as a script would write it, or else what is wrong with it.
    pub fn value(&mut self, expression: &str) -> Result<String, String> {
        self.driver.session.clone().run(expression)
    }

    /// What the player sees.
    pub fn screen(&self) -> Picture {
        View::new(self.driver.game)
            .draw(&self.driver.session)
            .clone()
    }
}

impl Driver<'_> {
    /// Compiles statements beside the game, and plays them.
    pub fn run_text(&mut self, text: &str) -> Result<(), Fault> {
        let game = self.game;
        let span = Span::new(
            game.sources.add("statement", text.to_owned()),
            0..text.len(),
        );
        let mut compiler = Compiler::beside(&game.symbols, &game.program);
        let block = parse_block(Code::verbatim(text, span), &mut compiler.faults);
        let chunk = compiler.block(&block, span, Scope::Global, Runner::Test);
        compiler.faults.into_iter().next().map_or(Ok(()), Err)?;
        let (program, mut fiber) = (Rc::new(compiler.program), Fiber::new(None));
        (self.beside, self.script_error, self.until) = (Some(Rc::clone(&program)), None, None);
        self.parts.clear();
        fiber.call(&program, chunk, &[]);
        fiber
            .resume(&program, self, &mut Budget::default(), span)
            .map(drop)
    }
}

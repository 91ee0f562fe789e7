//! The game under test, one tick at a time.

use std::collections::VecDeque;
use std::rc::Rc;

use super::snapshots::{Shot, Snapshots};
use crate::base::{Fault, Marked, Problem, Span, TICKS_PER_SECOND, Text, Ticks};
use crate::content::Game;
use crate::content::art::Picture;
use crate::keeper::{Keeper, MemoryStorage};
use crate::screens::Session;
use crate::script::{Probe, Program, Value};
use crate::world::{Input, News, Visits};

/// No verb waits longer for something to happen.
pub const VERB_LIMIT: Ticks = Ticks(10 * 60 * TICKS_PER_SECOND);
pub const TEST_LIMIT: Ticks = Ticks(24 * 3600 * TICKS_PER_SECOND);
const LINES_KEPT: usize = 5;

/// Why a verb stops before it has run its course.
pub enum Halt {
    /// Its `until` holds.
    Reached,
    Failed(Problem),
    ScriptError(Box<Fault>),
}

impl From<Problem> for Halt {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

pub type Played<T = ()> = Result<T, Halt>;

/// What the latest tick did to the player.
#[derive(Clone, Copy, Default)]
pub struct Felt {
    pub pushed: bool,
    pub warped: bool,
}

pub struct Driver<'g> {
    pub game: &'g Game,
    pub session: Session<'g>,
    /// Its saves last only as long as the test.
    keeper: Keeper,
    pub started: bool,
    /// Since the latest verb that plays began.
    pub said: Vec<Text>,
    pub last_lines: VecDeque<Text>,
    pub until: Option<Probe>,
    /// The parts of the expression that is being tested.
    pub parts: Vec<(Span, Value)>,
    /// Set when a script of the game's is what failed the test.
    pub script_error: Option<Fault>,
    /// A button was down on the latest tick.
    pub holding: bool,
    pub elapsed: Ticks,
    pub deadline: Ticks,
    /// The statement that is running, for faults in what it queues.
    pub origin: Span,
    /// The sounds, in the same span as `said`.
    pub heard: Vec<Text>,
    pub snapshots: Snapshots,
    /// The run has asked for a translation.
    pub has_language: bool,
    pub shots: Vec<Shot>,
    /// From a snapshot that did not match.
    pub difference: Option<Picture>,
    pub visits: Visits,
    pub onlooker: Option<Onlooker<'g>>,
    /// The program that is running, if it is not the game's own.
    pub beside: Option<Rc<Program>>,
}

/// Is shown each tick, and the statement that it is part of.
pub type Onlooker<'g> = Box<dyn FnMut(&Session<'g>, Span) + 'g>;

impl<'g> Driver<'g> {
    pub fn new(game: &'g Game, seed: u64, origin: Span) -> Self {
        Self::around(Session::before_start(game, seed), seed, origin)
    }

    pub fn around(session: Session<'g>, seed: u64, origin: Span) -> Self {
        Self {
            game: session.world.game.0,
            session,
            keeper: Keeper::new(MemoryStorage::default(), seed).without_autosaves(),
            started: false,
            said: Vec::new(),
            last_lines: VecDeque::new(),
            until: None,
            parts: Vec::new(),
            script_error: None,
            holding: false,
            elapsed: Ticks(0),
            deadline: Ticks(0),
            origin,
            heard: Vec::new(),
            snapshots: Snapshots::default(),
            has_language: false,
            shots: Vec::new(),
            difference: None,
            visits: Visits::default(),
            onlooker: None,
            beside: None,
        }
    }

    pub fn tick(&mut self, input: &Input) -> Played<Felt> {
        if self.elapsed >= self.deadline {
            return Err(self.overdue().into());
        }
        self.elapsed = self.elapsed + Ticks(1);
        self.holding = *input != Input::default();
        self.session.tick(input);
        if !self.keeper.serve(&mut self.session) {
            return Err(Problem::new("this has quit the game").into());
        }
        self.show();
        let felt = self.read_news()?;
        self.check_until()?;
        Ok(felt)
    }

    pub fn show(&mut self) {
        if let Some(onlooker) = self.onlooker.as_mut().filter(|_| self.started) {
            onlooker(&self.session, self.origin);
        }
    }

    pub fn idle(&mut self) -> Played<Felt> {
        self.tick(&Input::default())
    }

    /// Two presses need a moment between them.
    pub fn let_go(&mut self) -> Played {
        if self.holding {
            self.idle().map(drop)
        } else {
            Ok(())
        }
    }

    pub fn read_news(&mut self) -> Played<Felt> {
        let mut felt = Felt::default();
        if self.game.symbols.counts_visits {
            self.collect_visits();
        }
        for news in self.session.world.news.drain(..) {
            match news {
                News::Pushed => felt.pushed = true,
                News::Sound(name) if !self.heard.contains(&name) => self.heard.push(name),
                News::Sound(_) | News::Save => {}
                News::Warped => felt.warped = true,
                News::ScriptError(fault) => return Err(Halt::ScriptError(fault.into())),
                News::Prompted(text) | News::Message(text) => {
                    let text = if text.contains('[') {
                        Marked::parse(&text).plain.into()
                    } else {
                        text
                    };
                    if self.said.last() != Some(&text) {
                        self.said.push(text.clone());
                    }
                    self.last_lines.push_back(text);
                    self.last_lines
                        .drain(..self.last_lines.len().saturating_sub(LINES_KEPT));
                }
            }
        }
        Ok(felt)
    }

    pub fn check_until(&mut self) -> Played {
        let Some(until) = self.until.take() else {
            return Ok(());
        };
        self.parts.clear();
        let (game, beside) = (self.game, self.beside.clone());
        if until
            .holds(beside.as_deref().unwrap_or(&game.program), self)
            .map_err(|fault| Halt::ScriptError(fault.into()))?
        {
            return Err(Halt::Reached);
        }
        self.until = Some(until);
        self.read_news().map(drop)
    }

    fn overdue(&self) -> Problem {
        Problem::new(match self.until {
            _ if self.elapsed >= TEST_LIMIT => "this test has run for 24 hours of game time",
            Some(_) => "this did not come to hold in ten minutes of game time",
            None if !self.session.world.is_busy()
                && self.session.world.scene.player().locks > 0 =>
            {
                "the player stayed locked for ten minutes of game time"
            }
            None if self.session.world.has_control() => {
                "this did not end in ten minutes of game time"
            }
            None => "the player did not get control back in ten minutes of game time",
        })
    }

    /// The options that are on screen.
    pub fn options(&self) -> impl Iterator<Item = &Text> {
        let shown = self
            .session
            .dialogue()
            .filter(|(dialogue, prompt)| dialogue.shows_options(prompt));
        shown
            .into_iter()
            .flat_map(|(_, prompt)| prompt.options.iter().map(|option| &option.text))
    }
}

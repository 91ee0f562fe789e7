//! Writes a test from the inputs of a play.
//!
//! Each thing that the player did is tried as a readable verb, on a copy of the game, and the verb
//! is kept if the story comes out the same. If none does, its raw input is tried at the same game
//! time. If that fails too, the timing of all that came before mattered, and that is written raw.

mod beats;

pub use beats::{expectations, facts};

use beats::{Beat, Spot, tile};

use super::play::{Driver, TEST_LIMIT};
use super::raw;
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::content::Game;
use crate::script::syntax::quote;
use crate::world::Input;

pub const HEADING: &str = "# Recorded with `tilewright play --record`.\n";

/// Begins the comment that says that some of the play is not in the test.
pub const CUT_SHORT: &str = "# The recording ends";
/// Time enough to quit by the menu.
const LEAVING: Ticks = Ticks(10 * TICKS_PER_SECOND);

struct Writer<'a, 'g> {
    game: &'g Game,
    inputs: &'a [Input],
    /// The `start` statement.
    opening: String,
}

impl Game {
    /// A test that plays as these inputs did, with seed 0, from the game's start or from a place.
    #[doc(hidden)]
    pub fn write_test(&self, name: &str, at: Option<&str>, inputs: &[Input]) -> String {
        let opening = at.map_or("start".to_owned(), |place| {
            format!("start {}", quote(place))
        });
        let body = Writer {
            game: self,
            inputs,
            opening,
        }
        .body();
        let indented: String = body.lines().map(|line| format!("  {line}\n")).collect();
        format!("{HEADING}test {} {{\n{indented}}}\n", quote(name))
    }
}

impl<'g> Writer<'_, 'g> {
    /// It stops before the first tick, where a plain `start` would settle.
    fn exact_opening(&self) -> String {
        format!("{} until true\n", self.opening)
    }

    fn after(&self, statements: &str) -> Option<Driver<'g>> {
        let mut driver = Driver::new(self.game, 0, self.game.start_span);
        driver.run_text(statements).ok().map(|()| driver)
    }

    fn body(&self) -> String {
        let Some(first) = self.after(&self.exact_opening()) else {
            return self.opening.clone();
        };
        let (beats, (last_tick, spot)) = beats::part(first, self.inputs);
        let standing = format!(
            "expect player.x == {} and player.y == {}\n",
            spot.0.x, spot.0.y
        );
        let left_out = Ticks((self.inputs.len() - last_tick) as u64);
        let standing = match left_out > LEAVING {
            true => format!(
                "{standing}{CUT_SHORT} {:.0} s before the play did: at an ending, the title, a script error or an unfinished scene.\n",
                left_out.seconds()
            ),
            false => standing,
        };
        // The verbs were tried on copies, which have no saves.
        let replays = |text: &str| {
            self.after(&format!("{text}{standing}"))
                .is_some_and(|driver| {
                    let progress = driver.session.world.progress();
                    beats.last().is_none_or(|beat| beat.progress == progress)
                })
        };
        let mut exact = 0;
        // Doubling keeps a play in which all the timing mattered from being tried once for each beat.
        for attempt in 0_u32.. {
            match self.readable(&beats, exact, spot) {
                Ok(text) if replays(&text) => return text + &standing,
                Err(failed) if failed < beats.len() => {
                    exact = (failed + 1)
                        .max(exact + (1 << attempt.saturating_sub(4)))
                        .min(beats.len())
                }
                _ => break,
            }
        }
        let tail = beats.last().map_or(0, |beat| beat.ticks.end)..last_tick;
        self.exact(&beats) + &raw::spell(&self.inputs[tail]) + &standing
    }

    /// Beats in which nothing was said share their inputs, and only the last has its expectations.
    fn exact(&self, beats: &[Beat]) -> String {
        let mut text = self.exact_opening();
        for run in beats.split_inclusive(|beat| beat.expectations.contains("said(")) {
            let (first, last) = (&run[0], &run[run.len() - 1]);
            text +=
                &(raw::spell(&self.inputs[first.ticks.start..last.ticks.end]) + &last.expectations);
        }
        text
    }

    /// With the first `exact` beats raw. The error is the beat that no verbs would do.
    fn readable(
        &self,
        beats: &[Beat],
        exact: usize,
        Spot(pos, facing): Spot,
    ) -> Result<String, usize> {
        let mut text = if exact == 0 {
            format!("{}\n", self.opening)
        } else {
            self.exact(&beats[..exact])
        };
        let mut driver = self.after(&text).ok_or(beats.len())?;
        for (index, beat) in beats.iter().enumerate().skip(exact) {
            let is_same = |driver: &Driver| driver.session.world.progress() == beat.progress;
            // `start` has settled through the first, and a verb may have run on into the next.
            let mut tries = (is_same(&driver) && beat.verbs.iter().all(|verb| verb == "settle"))
                .then(String::new)
                .into_iter();
            let verbs = beat
                .verbs
                .iter()
                .map(|verb| format!("{verb}\n"))
                .chain([self.timed(beat)]);
            let mut tries = tries
                .by_ref()
                .chain(verbs)
                .map(|verbs| verbs + &beat.expectations);
            let (statements, next) = tries
                .find_map(|it| attempt(&driver, &it).filter(is_same).map(|next| (it, next)))
                .ok_or(index)?;
            (text, driver) = (text + &statements, next);
        }
        let progress = driver.session.world.progress();
        let (go, turn) = (format!("go {}\n", tile(pos)), format!("turn {facing}\n"));
        let arrives = |walk: &String| {
            attempt(&driver, walk).is_some_and(|it| {
                it.session.world.progress() == progress
                    && Spot::of(&it.session.world) == Spot(pos, facing)
            })
        };
        match [String::new(), turn.clone(), go.clone(), go + &turn]
            .into_iter()
            .find(arrives)
        {
            Some(walk) => Ok(text + &walk),
            None if exact < beats.len() => Err(beats.len() - 1),
            None => Err(beats.len()),
        }
    }

    /// The beat's own input, from where and when it was given.
    fn timed(&self, beat: &Beat) -> String {
        let (tick, spot, seconds) = beat.trigger;
        let walk = spot
            .map(|Spot(pos, facing)| format!("go {}\nturn {facing}\n", tile(pos)))
            .unwrap_or_default();
        let time = (seconds * 1000.0).floor() / 1000.0;
        format!(
            "{walk}wait until game.time >= {time:?}\n{}",
            raw::spell(&self.inputs[tick..beat.ticks.end])
        )
    }
}

fn attempt<'g>(driver: &Driver<'g>, statements: &str) -> Option<Driver<'g>> {
    let mut copy = Driver::new(driver.game, 0, driver.origin);
    (copy.session, copy.said, copy.started, copy.holding) = (
        driver.session.clone(),
        driver.said.clone(),
        true,
        driver.holding,
    );
    (copy.elapsed, copy.deadline) = (driver.elapsed, TEST_LIMIT);
    copy.run_text(statements).ok().map(|()| copy)
}

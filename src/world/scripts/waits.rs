//! What a script can wait for.

use serde::{Deserialize, Serialize};

use super::host::{Mode, Running};
use super::shop::Shop;
use super::steering::Course;
use crate::base::{Problem, Ticks};
use crate::script::Value;
use crate::world::Prompt;
use crate::world::travel::Journey;

/// It counts only the ticks on which it is asked, so a script that is paused loses no time.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Countdown {
    pub left: Ticks,
    asked: Option<Ticks>,
}

impl Countdown {
    pub fn new(left: Ticks) -> Self {
        Self { left, asked: None }
    }

    pub fn is_over(&mut self, now: Ticks) -> bool {
        let later = self.asked.replace(now).is_some_and(|asked| asked < now);
        self.left = self.left - Ticks(later.into());
        self.left == Ticks(0)
    }
}

/// Nothing begins until the wait is first polled, so a script can change hands before it does.
#[derive(Clone, Debug, Hash)]
pub enum Wait {
    Time(Countdown),
    /// For the text box to be free.
    Prompt(Prompt),
    Answer,
    Shop(Shop),
    Course(Course),
    Journey(Journey),
    Fade {
        to: u8,
        length: Ticks,
    },
}

impl Wait {
    pub fn ticks(ticks: Ticks) -> Self {
        Self::Time(Countdown::new(ticks))
    }
}

impl Running<'_, '_> {
    pub fn advance(&mut self, wait: &mut Wait) -> Result<Option<Value>, Problem> {
        let (now, world) = (self.world.scene.now, &mut *self.world);
        let over = match (&mut *wait, self.mode) {
            (_, Mode::AtOnce) => false,
            (Wait::Time(countdown), _) => countdown.is_over(now),
            (Wait::Prompt(_) | Wait::Shop(_) | Wait::Journey(_), Mode::Background) => {
                self.needs_foreground = true;
                false
            }
            (Wait::Prompt(prompt), _) if world.prompt.is_none() => {
                // A prompt that was queued may have outlived its speaker's map.
                let speaker = prompt
                    .speaker
                    .filter(|id| (id.0 as usize) < world.scene.actors.len());
                world.open_prompt(Prompt {
                    speaker,
                    ..std::mem::take(prompt)
                });
                *wait = Wait::Answer;
                false
            }
            (Wait::Prompt(_), _) => false,
            (Wait::Answer, _) => return Ok(world.collect_answer()),
            (Wait::Shop(shop), _) => world.serve(shop)?,
            (Wait::Course(course), _) => self.steer(course)?,
            (Wait::Journey(journey), _) => {
                let map = world.scene.id;
                let arrived = world.advance_journey(journey);
                if world.scene.id != map {
                    self.holds.change_map(&mut world.scene);
                    self.left_map = true;
                }
                arrived
            }
            (&mut Wait::Fade { to, length }, _) => {
                world.stage.fade.aim(to, now, length);
                *wait = Wait::ticks(length);
                return self.advance(wait);
            }
        };
        Ok(over.then_some(Value::Bool(true)))
    }
}

//! What is laid over the map: fades, a warp's transition, the message and the music.

use serde::{Deserialize, Serialize};

use super::effects::{Camera, Cue, Effects, Gauge};
use crate::base::{ActorId, Text, Ticks, worded};
use crate::content::ground::WarpStyle;

const MESSAGE_TIME: Ticks = Ticks(150);

/// A level that moves evenly from one value to another.
#[derive(Clone, Copy, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Fade {
    from: u8,
    to: u8,
    began: Ticks,
    length: Ticks,
}

impl Fade {
    /// 0 is clear and 255 is black.
    pub fn level(&self, now: Ticks) -> u8 {
        let passed = (now - self.began).0;
        if passed >= self.length.0 {
            return self.to;
        }
        let change = (i128::from(self.to) - i128::from(self.from)) * i128::from(passed)
            / i128::from(self.length.0);
        (i128::from(self.from) + change) as u8
    }

    pub fn aim(&mut self, to: u8, now: Ticks, length: Ticks) {
        *self = Self {
            from: self.level(now),
            to,
            began: now,
            length,
        };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Passage {
    Leaving,
    Arriving,
}

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Transition {
    pub style: WarpStyle,
    pub passage: Passage,
    pub began: Ticks,
}

impl Transition {
    /// Of each passage.
    pub fn length(&self) -> Ticks {
        Ticks(match self.style {
            WarpStyle::Hole | WarpStyle::Pad => 24,
            WarpStyle::Stairs | WarpStyle::Ladder => 18,
            _ => 12,
        })
    }

    /// From 0, with the map in full view, to 1, at the moment of the change.
    pub fn depth(&self, now: Ticks) -> f64 {
        let share = ((now - self.began).0 as f64 / self.length().0 as f64).min(1.0);
        if self.passage == Passage::Leaving {
            share
        } else {
            1.0 - share
        }
    }
}

#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Stage {
    pub fade: Fade,
    pub transition: Option<Transition>,
    message: Option<Message>,
    pub music: Music,
    #[serde(default)]
    pub effects: Effects,
    /// A save holds these two apart, by name.
    #[serde(skip)]
    pub cues: Vec<(ActorId, Cue)>,
    #[serde(skip)]
    pub gauges: Vec<Gauge>,
    /// What is left of a `hitstop`.
    #[serde(default)]
    pub frozen: Ticks,
    /// The world's own clock stops when the game ends.
    pub since_ending: Ticks,
}

impl Stage {
    pub fn post(&mut self, text: Text, now: Ticks) {
        self.message = Some(Message {
            text,
            until: now + MESSAGE_TIME,
        });
    }

    pub fn message(&self, now: Ticks) -> Option<&Text> {
        self.message
            .as_ref()
            .filter(|message| now < message.until)
            .map(|message| &message.text)
    }

    /// After a script that did not reach its end: the player has to be able to see.
    pub fn clear(&mut self, now: Ticks) {
        self.transition = None;
        self.fade.aim(0, now, Ticks(0));
        self.effects.pictures.clear();
        self.effects.caption = None;
        self.effects.tint = Default::default();
        self.leave_map();
    }

    pub fn leave_map(&mut self) {
        self.effects.camera = Camera::default();
        self.cues.clear();
        self.effects.bursts.clear();
    }

    /// Whether a picture or a gauge of this name is up.
    pub fn shows(&self, name: &Text) -> bool {
        self.effects
            .pictures
            .iter()
            .any(|it| it.name == *name && !it.is_leaving)
            || (!self.effects.hides_hud && self.gauges.iter().any(|it| it.name == *name))
    }
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
struct Message {
    #[serde(with = "worded")]
    text: Text,
    until: Ticks,
}

#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Music {
    pub track: Option<Text>,
    /// How long the change to it takes.
    pub cross_fade: Ticks,
}

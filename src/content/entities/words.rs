//! The properties' values that are words.

use strum::{Display, EnumString, VariantNames};

use crate::script::syntax::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Behavior {
    Still,
    Look,
    Spin,
    Wander,
    WanderX,
    WanderY,
    PaceX,
    PaceY,
    Patrol,
    Chase,
    Guard,
    Flee,
    Mimic,
}

impl Behavior {
    pub fn walks(self) -> bool {
        !matches!(self, Self::Still | Self::Look | Self::Spin)
    }

    pub fn is_random(self) -> bool {
        self.wanders() || self == Self::Look
    }

    pub fn wanders(self) -> bool {
        matches!(self, Self::Wander | Self::WanderX | Self::WanderY)
    }

    /// How far to each side of its home it goes when no box is given. `None` is the whole map.
    pub fn default_range(self) -> Option<i32> {
        (self.wanders() || matches!(self, Self::PaceX | Self::PaceY)).then_some(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Persist {
    Locals,
    All,
    None,
}

/// What sets off an entity's `script` and `actions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Trip {
    Touch,
    Interact,
    Stomp,
}

impl Trip {
    pub fn event(self) -> Event {
        match self {
            Self::Touch => Event::Touch,
            Self::Interact => Event::Interact,
            Self::Stomp => Event::Stomp,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Animate {
    Moving,
    Always,
    Once,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Sway {
    None,
    Along,
    Across,
    Rotate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Team {
    Red,
    Blue,
}

//! What the player does in one tick.

use strum::{EnumString, VariantArray};

use crate::base::Direction;

/// A button of the game's pad, whichever key stands for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Button {
    /// Walks up, or moves a cursor.
    Up,
    /// Walks right.
    Right,
    /// Walks down, or moves a cursor.
    Down,
    /// Walks left.
    Left,
    /// Talks, and confirms.
    A,
    /// Runs, and cancels.
    B,
    /// Pauses.
    Start,
}

impl From<Direction> for Button {
    fn from(direction: Direction) -> Self {
        Self::VARIANTS[direction as usize]
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buttons(u8);

impl Buttons {
    /// Whether it is in the set.
    #[inline]
    pub fn has(self, button: Button) -> bool {
        self.0 >> button as u8 & 1 == 1
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        Self(
            buttons
                .into_iter()
                .fold(0, |set, button| set | 1 << button as u8),
        )
    }
}

impl std::ops::BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// One tick's input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Down during this tick.
    pub held: Buttons,
    /// Gone down since the last tick.
    pub pressed: Buttons,
    /// Right and down, from -127 to 127. It steers while no direction is held.
    pub axis: (i8, i8),
}

impl Input {
    const DEAD_ZONE: i32 = 48;

    /// The first tick of a press.
    pub fn press(button: Button) -> Self {
        Self {
            pressed: [button].into_iter().collect(),
            ..Self::hold(button)
        }
    }

    /// Any later tick of it.
    pub fn hold(button: Button) -> Self {
        Self {
            held: [button].into_iter().collect(),
            ..Self::default()
        }
    }

    /// The way that the player pushes. Of several that are held, `current` is kept.
    pub(crate) fn direction(&self, current: Direction) -> Option<Direction> {
        let ways = (0..4).map(|quarters| current.turned(quarters));
        let (x, y) = (i32::from(self.axis.0), i32::from(self.axis.1));
        let tilted = || Direction::nearest(x, y).filter(|_| x.abs().max(y.abs()) > Self::DEAD_ZONE);
        ways.into_iter()
            .find(|&way| self.held.has(way.into()))
            .or_else(tilted)
    }
}

//! What the player does in one tick.

use glam::Vec2;

use crate::base::{Button, Buttons, Direction, Key};

/// One tick's input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Down during this tick.
    pub held: Buttons,
    /// Gone down since the last tick.
    pub pressed: Buttons,
    /// Right and down, from -127 to 127. On a grid map it steers while no direction is held, and on a free map it comes first.
    pub axis: (i8, i8),
    /// The right stick, in the same way. It aims a weapon.
    pub aim: (i8, i8),
    /// The characters that have been typed since the last tick.
    pub typed: String,
    /// A key that has gone down, whether or not it is bound.
    pub key: Option<Key>,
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

    /// The stick at full tilt.
    pub(crate) fn toward(way: Vec2) -> Self {
        let Vec2 { x, y } = way.normalize_or_zero() * 127.0;
        Self {
            axis: (x.round() as i8, y.round() as i8),
            ..Self::default()
        }
    }

    pub(crate) fn without(self, button: Button) -> Self {
        let others = |all: Buttons| {
            <Button as strum::VariantArray>::VARIANTS
                .iter()
                .copied()
                .filter(|&it| it != button && all.has(it))
                .collect()
        };
        Self {
            held: others(self.held),
            pressed: others(self.pressed),
            ..self
        }
    }

    pub(crate) fn aiming(&self) -> Option<Vec2> {
        Some(Vec2::new(self.aim.0.into(), self.aim.1.into()))
            .filter(|it| it.length() > Self::DEAD_ZONE as f32)
    }

    /// The stick, or else all the directions that are held. Each axis is from -1 to 1.
    pub(crate) fn tilt(&self) -> Vec2 {
        let stick = Vec2::new(self.axis.0.into(), self.axis.1.into());
        let beyond = (stick.length() - Self::DEAD_ZONE as f32) / (127 - Self::DEAD_ZONE) as f32;
        match beyond > 0.0 {
            true => (stick.normalize() * beyond).clamp(Vec2::NEG_ONE, Vec2::ONE),
            false => Direction::ALL
                .into_iter()
                .filter(|&way| self.held.has(way.into()))
                .map(Direction::vector)
                .sum(),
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

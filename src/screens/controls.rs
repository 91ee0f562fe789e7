//! Keys and pads to one tick's input.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::Session;
use crate::base::{Button, Buttons, Direction, Key};
use crate::world::Input;

/// A stick counts as a direction from this tilt, and goes on counting until it is nearer the middle.
const TILT: (f32, f32) = (0.55, 0.35);
/// A stick that is near a diagonal keeps its direction until the other is this many times as strong.
const SWERVE: f32 = 1.25;
/// A direction that is held moves a cursor again after so many ticks, and then every so many.
const REPEAT: (u32, u32) = (20, 5);

/// Something that a gamepad has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// A button has gone down, or come up.
    Button(Button, bool),
    /// The stick, from -1 (left) to 1 (right).
    Across(f32),
    /// The stick, from -1 (up) to 1 (down).
    Along(f32),
    /// The right stick, from -1 (left) to 1 (right).
    AimAcross(f32),
    /// The right stick, from -1 (up) to 1 (down).
    AimAlong(f32),
    /// Whatever it held is let go.
    Unplugged,
}

#[derive(Default)]
struct Pad {
    down: BTreeSet<Button>,
    stick: (f32, f32),
    aim: (f32, f32),
    tilted: Option<Direction>,
}

/// Gathers what the keyboard and any number of pads do between two ticks.
#[derive(Default)]
pub struct Controls {
    keys_down: BTreeSet<Key>,
    /// Since the last tick, as are the next two. A tap can be over before a tick comes.
    keys_pressed: Vec<Key>,
    pads_pressed: Buttons,
    typed: String,
    pads: BTreeMap<usize, Pad>,
    /// Those that are held, the newest last.
    directions: Vec<Button>,
    held_for: u32,
}

impl Controls {
    /// A key has gone down, or come up.
    pub fn key(&mut self, key: Key, is_down: bool) {
        if is_down && self.keys_down.insert(key) {
            self.keys_pressed.push(key);
        } else if !is_down {
            self.keys_down.remove(&key);
        }
    }

    /// `held` has only the newest direction, so two at once are given as the stick.
    fn diagonal(&self) -> (f32, f32) {
        let newest = |ways: [Button; 2]| {
            self.directions
                .iter()
                .rev()
                .find(|it| ways.contains(it))
                .map(|&it| if it == ways[0] { -1.0 } else { 1.0 })
        };
        newest([Button::Left, Button::Right])
            .zip(newest([Button::Up, Button::Down]))
            .unwrap_or_default()
    }

    /// A character has been typed.
    pub fn character(&mut self, c: char) {
        self.typed.extend((!c.is_control()).then_some(c));
    }

    /// `id` tells one pad from another.
    pub fn pad(&mut self, id: usize, event: PadEvent) {
        let pad = self.pads.entry(id).or_default();
        let mut pressed = None;
        match event {
            PadEvent::Button(button, true) => pressed = pad.down.insert(button).then_some(button),
            PadEvent::Button(button, false) => _ = pad.down.remove(&button),
            PadEvent::Across(x) => pad.stick.0 = x,
            PadEvent::Along(y) => pad.stick.1 = y,
            PadEvent::AimAcross(x) => pad.aim.0 = x,
            PadEvent::AimAlong(y) => pad.aim.1 = y,
            PadEvent::Unplugged => *pad = Pad::default(),
        }
        let ((x, y), needed) = (
            pad.stick,
            if pad.tilted.is_some() { TILT.1 } else { TILT.0 },
        );
        let (across, along) = match pad.tilted {
            Some(Direction::Left | Direction::Right) => (x * SWERVE, y),
            Some(_) => (x, y * SWERVE),
            None => (x, y),
        };
        let tilted = Direction::nearest((across * 100.0) as i32, (along * 100.0) as i32)
            .filter(|_| x.abs().max(y.abs()) > needed);
        let leaned = tilted.filter(|_| pad.tilted != tilted).map(Button::from);
        pad.tilted = tilted;
        self.pads_pressed = self.pads_pressed | pressed.into_iter().chain(leaned).collect();
    }

    /// Once a tick. Of several directions, the newest is the one that counts.
    pub fn input(&mut self, session: &Session) -> Input {
        let (is_typing, keys_pressed) =
            (session.is_typing(), std::mem::take(&mut self.keys_pressed));
        let buttons = |is_on: &dyn Fn(&Key) -> bool| -> Buttons {
            let counts = |key: &Key| is_on(key) && !(is_typing && key.takes_part_in_typing());
            session
                .bindings
                .iter()
                .filter(|(_, keys)| keys.iter().any(counts))
                .map(|(button, _)| *button)
                .collect()
        };
        let mut pressed =
            buttons(&|key| keys_pressed.contains(key)) | std::mem::take(&mut self.pads_pressed);
        let on_pads = self
            .pads
            .values()
            .flat_map(|pad| pad.down.iter().copied().chain(pad.tilted.map(Button::from)));
        let active = pressed | buttons(&|key| self.keys_down.contains(key)) | on_pads.collect();

        let (directions, others) = Button::VARIANTS.split_at(Direction::ALL.len());
        self.directions
            .retain(|&direction| active.has(direction) && !pressed.has(direction));
        let before = self.directions.len();
        self.directions.extend(
            directions
                .iter()
                .filter(|&&direction| pressed.has(direction)),
        );
        self.held_for = if self.directions.len() > before {
            0
        } else {
            self.held_for.saturating_add(1)
        };
        let direction = self.directions.last().copied();
        if self.held_for >= REPEAT.0 && self.held_for.is_multiple_of(REPEAT.1) {
            pressed = pressed | direction.into_iter().collect();
        }
        let stick = self
            .pads
            .values()
            .find(|pad| pad.tilted.is_some())
            .map_or_else(|| self.diagonal(), |pad| pad.stick);
        let aim = self
            .pads
            .values()
            .map(|pad| pad.aim)
            .find(|(x, y)| x.abs().max(y.abs()) > TILT.1)
            .unwrap_or_default();
        let typed = std::mem::take(&mut self.typed);
        Input {
            held: others
                .iter()
                .copied()
                .filter(|&button| active.has(button))
                .chain(direction)
                .collect(),
            pressed,
            axis: ((stick.0 * 127.0) as i8, (stick.1 * 127.0) as i8),
            aim: ((aim.0 * 127.0) as i8, (aim.1 * 127.0) as i8),
            typed: if is_typing { typed } else { String::new() },
            key: keys_pressed.last().copied(),
        }
    }
}

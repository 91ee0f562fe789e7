//! Keys to buttons.

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};

use crate::base::Direction;
use crate::world::{Button, Buttons, Input};

const BINDINGS: [(Button, &[KeyCode]); 7] = [
    (Button::Up, &[KeyCode::Up, KeyCode::W]),
    (Button::Right, &[KeyCode::Right, KeyCode::D]),
    (Button::Down, &[KeyCode::Down, KeyCode::S]),
    (Button::Left, &[KeyCode::Left, KeyCode::A]),
    (
        Button::A,
        &[KeyCode::Z, KeyCode::Space, KeyCode::Enter, KeyCode::E],
    ),
    (
        Button::B,
        &[
            KeyCode::X,
            KeyCode::LeftShift,
            KeyCode::RightShift,
            KeyCode::Backspace,
        ],
    ),
    (Button::Start, &[KeyCode::Escape]),
];

#[derive(Default)]
pub struct Keyboard {
    down: Buttons,
    /// Since the last tick. A frame can pass with no tick, and a tap can be over within a frame.
    pressed: Buttons,
    /// Those that are held, the newest last.
    directions: Vec<Button>,
}

impl Keyboard {
    /// Once a frame.
    pub fn poll(&mut self) {
        let buttons = |test: fn(KeyCode) -> bool| -> Buttons {
            BINDINGS
                .iter()
                .filter(|(_, keys)| keys.iter().copied().any(test))
                .map(|(button, _)| *button)
                .collect()
        };
        let pressed = buttons(is_key_pressed);
        (self.down, self.pressed) = (buttons(is_key_down), self.pressed | pressed);
        for direction in Direction::ALL
            .map(Button::from)
            .into_iter()
            .filter(|&it| pressed.has(it))
        {
            self.directions.retain(|&other| other != direction);
            self.directions.push(direction);
        }
    }

    /// Once a tick. Of several directions, the newest is the one that counts.
    pub fn input(&mut self) -> Input {
        let pressed = std::mem::take(&mut self.pressed);
        let active = self.down | pressed;
        self.directions.retain(|&direction| active.has(direction));
        let others = [Button::A, Button::B, Button::Start]
            .into_iter()
            .filter(|&button| active.has(button));
        Input {
            held: others.chain(self.directions.last().copied()).collect(),
            pressed,
            ..Input::default()
        }
    }
}

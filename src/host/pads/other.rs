//! Pads through gilrs.

use gilrs::{Axis, EventType, Gilrs};

use crate::base::Button;
use crate::screens::PadEvent;

/// `None` where the system offers no pads.
pub struct Pads(Option<Gilrs>);

impl Pads {
    pub fn new() -> Self {
        Self(Gilrs::new().ok())
    }

    pub fn events(&mut self) -> impl Iterator<Item = (usize, PadEvent)> {
        std::iter::from_fn(|| self.0.as_mut()?.next_event()).filter_map(|event| {
            let translated = match event.event {
                EventType::ButtonPressed(it, _) => PadEvent::Button(button(it)?, true),
                EventType::ButtonReleased(it, _) => PadEvent::Button(button(it)?, false),
                EventType::AxisChanged(Axis::LeftStickX, x, _) => PadEvent::Across(x),
                EventType::AxisChanged(Axis::LeftStickY, y, _) => PadEvent::Along(-y),
                EventType::AxisChanged(Axis::RightStickX, x, _) => PadEvent::AimAcross(x),
                EventType::AxisChanged(Axis::RightStickY, y, _) => PadEvent::AimAlong(-y),
                EventType::Disconnected => PadEvent::Unplugged,
                _ => return None,
            };
            Some((event.id.into(), translated))
        })
    }
}

fn button(button: gilrs::Button) -> Option<Button> {
    Some(match button {
        gilrs::Button::South => Button::A,
        gilrs::Button::East => Button::B,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::West => Button::X,
        gilrs::Button::North => Button::Y,
        gilrs::Button::LeftTrigger => Button::L,
        gilrs::Button::RightTrigger => Button::R,
        gilrs::Button::DPadUp => Button::Up,
        gilrs::Button::DPadDown => Button::Down,
        gilrs::Button::DPadLeft => Button::Left,
        gilrs::Button::DPadRight => Button::Right,
        _ => return None,
    })
}

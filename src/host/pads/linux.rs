//! Pads through the kernel's event devices.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;
use std::{fs, thread};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, KeyCode};

use crate::base::Button;
use crate::screens::PadEvent;

const LOOK_AGAIN: Duration = Duration::from_secs(1);

pub struct Pads(Receiver<(usize, PadEvent)>);

impl Pads {
    pub fn new() -> Self {
        let (sender, receiver) = channel();
        thread::spawn(move || watch(&sender));
        Self(receiver)
    }

    pub fn events(&mut self) -> impl Iterator<Item = (usize, PadEvent)> {
        self.0.try_iter()
    }
}

/// A device that cannot be opened is tried again, since its permissions come a moment after it does.
fn watch(sender: &Sender<(usize, PadEvent)>) {
    let (mut seen, mut count) = (HashMap::<PathBuf, _>::new(), 0);
    loop {
        let entries = fs::read_dir("/dev/input").into_iter().flatten().flatten();
        for entry in
            entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("event"))
        {
            let (path, made) = (
                entry.path(),
                entry.metadata().and_then(|it| it.modified()).ok(),
            );
            if seen.get(&path) == Some(&made) {
                continue;
            }
            let Ok(device) = Device::open(&path) else {
                continue;
            };
            seen.insert(path, made);
            let is_pad = |code| {
                device
                    .supported_keys()
                    .is_some_and(|keys| keys.contains(code))
            };
            if is_pad(KeyCode::BTN_SOUTH) || is_pad(KeyCode::BTN_TRIGGER) {
                count += 1;
                let sender = sender.clone();
                thread::spawn(move || read(device, |event| _ = sender.send((count, event))));
            }
        }
        thread::sleep(LOOK_AGAIN);
    }
}

fn read(mut device: Device, send: impl Fn(PadEvent)) {
    let ranges = device.get_absinfo().into_iter().flatten();
    let ranges: HashMap<_, _> = ranges
        .map(|(axis, it)| (axis.0, (it.minimum() as f32, it.maximum() as f32)))
        .collect();
    let tilt = |axis: Axis, value: i32| {
        ranges.get(&axis.0).map_or(0.0, |(low, high)| {
            2.0 * (value as f32 - low) / (high - low).max(1.0) - 1.0
        })
    };
    let hat = |value: i32, before, after| {
        [(before, value < 0), (after, value > 0)]
            .into_iter()
            .for_each(|(it, down)| send(PadEvent::Button(it, down)))
    };
    // Only Sony's and Nintendo's drivers name these two by where they are. The rest follow the Xbox's letters.
    let is_by_place = matches!(device.input_id().vendor(), 0x054c | 0x057e);
    let placed = |code| match code {
        KeyCode::BTN_NORTH if !is_by_place => KeyCode::BTN_WEST,
        KeyCode::BTN_WEST if !is_by_place => KeyCode::BTN_NORTH,
        code => code,
    };
    // Where there are both, the second two are the triggers.
    let aim = if ranges.contains_key(&Axis::ABS_RX.0) {
        [Axis::ABS_RX, Axis::ABS_RY]
    } else {
        [Axis::ABS_Z, Axis::ABS_RZ]
    };
    while let Ok(events) = device.fetch_events() {
        for event in events {
            match event.destructure() {
                EventSummary::Key(_, code, value) => button(placed(code))
                    .into_iter()
                    .for_each(|it| send(PadEvent::Button(it, value != 0))),
                EventSummary::AbsoluteAxis(_, Axis::ABS_X, value) => {
                    send(PadEvent::Across(tilt(Axis::ABS_X, value)))
                }
                EventSummary::AbsoluteAxis(_, Axis::ABS_Y, value) => {
                    send(PadEvent::Along(tilt(Axis::ABS_Y, value)))
                }
                EventSummary::AbsoluteAxis(_, axis, value) if axis == aim[0] => {
                    send(PadEvent::AimAcross(tilt(axis, value)))
                }
                EventSummary::AbsoluteAxis(_, axis, value) if axis == aim[1] => {
                    send(PadEvent::AimAlong(tilt(axis, value)))
                }
                EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0X, value) => {
                    hat(value, Button::Left, Button::Right)
                }
                EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0Y, value) => {
                    hat(value, Button::Up, Button::Down)
                }
                _ => {}
            }
        }
    }
    send(PadEvent::Unplugged);
}

/// The second code of each is what a plain USB joystick, or a pad with no hat, sends.
fn button(code: KeyCode) -> Option<Button> {
    Some(match code {
        KeyCode::BTN_SOUTH | KeyCode::BTN_THUMB => Button::A,
        KeyCode::BTN_EAST | KeyCode::BTN_THUMB2 => Button::B,
        KeyCode::BTN_START | KeyCode::BTN_BASE4 => Button::Start,
        KeyCode::BTN_WEST | KeyCode::BTN_TOP => Button::X,
        KeyCode::BTN_NORTH | KeyCode::BTN_TRIGGER => Button::Y,
        KeyCode::BTN_TL | KeyCode::BTN_TOP2 => Button::L,
        KeyCode::BTN_TR | KeyCode::BTN_PINKIE => Button::R,
        KeyCode::BTN_DPAD_UP | KeyCode::BTN_TRIGGER_HAPPY3 => Button::Up,
        KeyCode::BTN_DPAD_DOWN | KeyCode::BTN_TRIGGER_HAPPY4 => Button::Down,
        KeyCode::BTN_DPAD_LEFT | KeyCode::BTN_TRIGGER_HAPPY1 => Button::Left,
        KeyCode::BTN_DPAD_RIGHT | KeyCode::BTN_TRIGGER_HAPPY2 => Button::Right,
        _ => return None,
    })
}

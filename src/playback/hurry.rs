//! Fast-forward. It runs the same ticks, only more of them a frame, so the story ends the same.

use crate::base::Button;
use crate::screens::Session;
use crate::world::Input;

/// B has to go down during the cutscene, since it is also held to run into one.
const HOLD_TICKS: u32 = 30;
pub const SPEED: u32 = 10;

#[derive(Default)]
pub struct Hurry {
    held_for: Option<u32>,
}

impl Hurry {
    /// Once a tick of real time.
    pub fn is_asked(&mut self, input: &Input, session: &Session) -> bool {
        let began = input.pressed.has(Button::B).then_some(0);
        self.held_for = self.held_for.or(began).map(|ticks| ticks.saturating_add(1));
        // A hurried tick has input of its own, which would swallow Start.
        let stops = !input.held.has(Button::B) || input.pressed.has(Button::Start);
        self.held_for
            .take_if(|_| stops || onward(session).is_none());
        self.held_for > Some(HOLD_TICKS)
    }
}

/// What takes a cutscene on. `None` where the player has a say.
pub fn onward(session: &Session) -> Option<Input> {
    let world = &session.world;
    let plays = world.is_busy()
        && world.story.ending.is_none()
        && !session.menus.is_open()
        && !session.is_asking();
    plays.then(|| {
        session
            .dialogue()
            .map_or_else(Input::default, |_| Input::press(Button::A))
    })
}

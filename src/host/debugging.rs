//! The keys of play-testing: F2 for the console, F3 for the overlay and F4 for walls.

use macroquad::input::{KeyCode, get_char_pressed, is_key_pressed};

use crate::screens::{Console, Session};

#[derive(Default)]
pub struct Debugger {
    /// The game is the author's own folder or map. Otherwise only the overlay is offered.
    pub may_cheat: bool,
    history: Vec<String>,
    /// How far back Up has gone.
    recalled: usize,
}

impl Debugger {
    pub fn new(may_cheat: bool) -> Self {
        Self {
            may_cheat,
            ..Self::default()
        }
    }

    /// Once a frame. True while the console has the keyboard.
    pub fn poll(&mut self, session: &mut Session) -> bool {
        let was_open = session.debug.console.is_some();
        if is_key_pressed(KeyCode::F3) {
            session.show_overlay(!session.debug.overlay);
        }
        if self.may_cheat && is_key_pressed(KeyCode::F4) {
            session.walk_through_walls(!session.world.is_ghost());
        }
        session.debug.console = match session.debug.console.take() {
            None => (self.may_cheat && is_key_pressed(KeyCode::F2)).then(Console::default),
            Some(_) if is_key_pressed(KeyCode::F2) || is_key_pressed(KeyCode::Escape) => None,
            Some(console) => self.edit(console, session),
        };
        if !was_open && session.debug.console.is_some() {
            macroquad::input::clear_input_queue();
        }
        was_open || session.debug.console.is_some()
    }

    /// A statement that has run closes the console, so that its effect can be seen.
    fn edit(&mut self, mut console: Console, session: &mut Session) -> Option<Console> {
        console
            .line
            .extend(std::iter::from_fn(get_char_pressed).filter(|c| !c.is_control()));
        if is_key_pressed(KeyCode::Backspace) {
            console.line.pop();
        }
        if is_key_pressed(KeyCode::Up) && self.recalled < self.history.len() {
            self.recalled += 1;
            console
                .line
                .clone_from(&self.history[self.history.len() - self.recalled]);
        }
        if is_key_pressed(KeyCode::Enter) || is_key_pressed(KeyCode::KpEnter) {
            self.history.push(console.line.clone());
            self.recalled = 0;
            match session.run(&console.line) {
                Ok(value) if value.is_empty() => return None,
                Ok(value) => {
                    console.reply = format!("{} is {value}", std::mem::take(&mut console.line))
                }
                Err(fault) => console.reply = fault,
            }
        }
        Some(console)
    }
}

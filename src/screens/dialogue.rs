//! The text box: typing, paging and the cursor of a choice.

use super::{Metrics, wrap};
use crate::world::{Answer, Button, Buttons, Prompt};

#[derive(Clone, Debug, Hash)]
pub struct Dialogue {
    lines: Vec<String>,
    /// The first line of the page that shows.
    first: usize,
    /// How many of that page's characters show.
    pub typed: usize,
    pub cursor: usize,
}

impl Dialogue {
    pub fn new(prompt: &Prompt, metrics: &Metrics) -> Self {
        let lines = wrap(&prompt.text, metrics.text_width())
            .into_iter()
            .map(str::to_owned)
            .collect();
        Self {
            lines,
            first: 0,
            typed: 0,
            cursor: 0,
        }
    }

    pub fn page(&self) -> &[String] {
        &self.lines[self.first..self.lines.len().min(self.first + Metrics::LINES_A_PAGE)]
    }

    fn page_length(&self) -> usize {
        self.page().iter().map(|line| line.chars().count()).sum()
    }

    pub fn is_typing(&self) -> bool {
        self.typed < self.page_length()
    }

    fn is_last_page(&self) -> bool {
        self.first + Metrics::LINES_A_PAGE >= self.lines.len()
    }

    /// The options come up when all of the text has been shown.
    pub fn shows_options(&self, prompt: &Prompt) -> bool {
        !prompt.options.is_empty() && self.is_last_page() && !self.is_typing()
    }

    /// A or B finishes a page that is being typed, and turns one that is not.
    pub fn tick(&mut self, prompt: &Prompt, pressed: Buttons) -> Option<Answer> {
        let onward = pressed.has(Button::A) || pressed.has(Button::B);
        if self.shows_options(prompt) {
            return self.choose(prompt, pressed);
        }
        if self.is_typing() {
            self.typed = if onward {
                self.page_length()
            } else {
                self.typed + 1
            };
        } else if onward && self.is_last_page() {
            return Some(Answer::Read);
        } else if onward {
            (self.first, self.typed) = (self.first + Metrics::LINES_A_PAGE, 0);
        }
        None
    }

    fn choose(&mut self, prompt: &Prompt, pressed: Buttons) -> Option<Answer> {
        let count = prompt.options.len();
        let (down, up) = (
            usize::from(pressed.has(Button::Down)),
            usize::from(pressed.has(Button::Up)),
        );
        self.cursor = (self.cursor + count + down - up) % count;
        let picked = pressed.has(Button::A).then_some(self.cursor);
        picked
            .or(prompt.cancel.filter(|_| pressed.has(Button::B)))
            .map(Answer::Pick)
    }
}

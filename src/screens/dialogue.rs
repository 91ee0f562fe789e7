//! The text box: typing, paging and the cursor of a choice.

use super::{Entry, Metrics, Session};
use crate::base::{Button, Manner, Marked, Pace};
use crate::content::lang::Phrase;
use crate::save::Reading;
use crate::world::{Answer, Input, Prompt, PromptKind};

#[derive(Clone, Debug)]
pub struct Dialogue {
    lines: Vec<String>,
    /// For each character of each line.
    manners: Vec<Vec<Manner>>,
    /// What its marks give in place of the speaker's own.
    pub name: Option<String>,
    pub portrait: Option<String>,
    /// Time that has passed towards the next character.
    credit: usize,
    /// The first line of the page that shows.
    first: usize,
    /// How many of that page's characters show.
    pub typed: usize,
    pub cursor: usize,
    entry: Option<Entry>,
}

impl Dialogue {
    pub fn new(prompt: &Prompt, session: &Session) -> Self {
        let marked = Marked::parse(&session.translate_with_marks(&prompt.text));
        let lines = session
            .world
            .game
            .skin
            .font
            .wrap(&marked.plain, session.metrics.text_width());
        let mut dialogue = Self {
            manners: lines
                .iter()
                .map(|line| marked.manners_of(line).collect())
                .collect(),
            lines: lines.into_iter().map(str::to_owned).collect(),
            name: marked.name,
            portrait: marked.portrait,
            credit: 0,
            first: 0,
            typed: 0,
            cursor: 0,
            entry: None,
        };
        match prompt.kind {
            PromptKind::Speech => {}
            // A shop's list comes straight back after each purchase.
            PromptKind::Shop { cursor } => {
                (dialogue.typed, dialogue.cursor) =
                    (dialogue.page_length(), cursor % prompt.options.len().max(1))
            }
            PromptKind::Question { reply, .. } => {
                dialogue.entry = Some(Entry::new(reply, &session.phrase(Phrase::Letters)))
            }
        }
        dialogue
    }

    pub fn reading(&self) -> Reading {
        let (entry, cell) = self
            .entry
            .as_ref()
            .map_or((String::new(), (0, 0)), |it| (it.text.clone(), it.cursor));
        Reading {
            first_line: self.first,
            typed: self.typed,
            credit: self.credit,
            cursor: self.cursor,
            entry,
            cell,
        }
    }

    /// Goes as far as a save had got. In another language the text may be shorter.
    pub fn resume(&mut self, reading: &Reading, prompt: &Prompt) {
        let first = reading.first_line.min(self.lines.len().saturating_sub(1));
        self.first = first - first % Metrics::LINES_A_PAGE;
        (self.typed, self.credit) = (reading.typed.min(self.page_length()), reading.credit);
        self.cursor = reading.cursor % prompt.options.len().max(1);
        if let Some(entry) = &mut self.entry {
            reading.entry.chars().for_each(|c| entry.add(c));
            let row = reading.cell.0.min(entry.rows.len() - 1);
            entry.cursor = (row, reading.cell.1.min(entry.rows[row].len() - 1));
        }
    }

    pub fn page(&self) -> &[String] {
        &self.lines[self.first..self.lines.len().min(self.first + Metrics::LINES_A_PAGE)]
    }

    /// For each line of the page.
    pub fn manners(&self) -> &[Vec<Manner>] {
        &self.manners[self.first..][..self.page().len()]
    }

    /// The player's text speed scales paces and pauses alike.
    fn type_on(&mut self, characters: usize) {
        const NORMAL: usize = 3;
        let (mut credit, mut typed) = (
            self.credit
                .saturating_add(characters.saturating_mul(NORMAL)),
            self.typed,
        );
        for manner in self.manners().iter().flatten().skip(typed) {
            let pace = match manner.pace {
                Pace::Slow => 4 * NORMAL,
                Pace::Normal => NORMAL,
                Pace::Fast => 1,
                Pace::Instant => 0,
            };
            let Some(left) = credit.checked_sub(pace + manner.pause.0 as usize * NORMAL) else {
                break;
            };
            (credit, typed) = (left, typed + 1);
        }
        (self.typed, self.credit) = (
            typed,
            if typed < self.page_length() {
                credit
            } else {
                0
            },
        );
    }

    fn page_length(&self) -> usize {
        self.page().iter().map(|line| line.chars().count()).sum()
    }

    pub fn is_typing(&self) -> bool {
        self.typed < self.page_length()
    }

    /// All of the text has been shown.
    fn is_read(&self) -> bool {
        self.first + Metrics::LINES_A_PAGE >= self.lines.len() && !self.is_typing()
    }

    pub fn shows_options(&self, prompt: &Prompt) -> bool {
        !prompt.options.is_empty() && self.is_read()
    }

    /// The field and the letters of an `ask`, once they are up.
    pub fn entry(&self) -> Option<&Entry> {
        self.entry.as_ref().filter(|_| self.is_read())
    }

    /// A or B finishes a page that is being typed, and turns one that is not.
    pub fn tick(&mut self, prompt: &Prompt, input: &Input, characters: usize) -> Option<Answer> {
        let (pressed, is_read) = (input.pressed, self.is_read());
        let onward = pressed.has(Button::A) || pressed.has(Button::B);
        if let Some(entry) = self.entry.as_mut().filter(|_| is_read) {
            return entry.tick(input).map(Answer::Typed);
        }
        if self.shows_options(prompt) {
            return self.choose(prompt, input);
        }
        if self.is_typing() {
            let more = if onward { usize::MAX } else { characters };
            self.type_on(more);
        } else if onward && is_read {
            return Some(Answer::Read);
        } else if onward {
            (self.first, self.typed) = (self.first + Metrics::LINES_A_PAGE, 0);
        }
        None
    }

    fn choose(&mut self, prompt: &Prompt, input: &Input) -> Option<Answer> {
        self.cursor = super::menus::moved(self.cursor, prompt.options.len(), input);
        let picked = input.pressed.has(Button::A).then_some(self.cursor);
        picked
            .or(prompt.cancel.filter(|_| input.pressed.has(Button::B)))
            .map(Answer::Pick)
    }
}

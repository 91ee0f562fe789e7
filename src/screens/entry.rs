//! Answering an `ask`, with the keyboard or on a grid of letters.

use crate::base::{Button, Key};
use crate::world::{Input, Reply};

const LONGEST_ANSWER: usize = 32;
/// Any number of this many digits fits in an int.
const LONGEST_NUMBER: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Letter(char),
    Erase,
    Done,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub text: String,
    /// The letters, and then a last row with `Erase` and `Done`.
    pub rows: Vec<Vec<Cell>>,
    /// Row and column.
    pub cursor: (usize, usize),
    reply: Reply,
}

impl Entry {
    pub const COLUMNS: usize = 13;

    /// `letters` comes from the game's language.
    pub fn new(reply: Reply, letters: &str) -> Self {
        let letters = if reply == Reply::Number {
            "0123456789-"
        } else {
            letters
        };
        let cells: Vec<_> = letters.chars().map(Cell::Letter).collect();
        let rows = cells
            .chunks(Self::COLUMNS)
            .map(<[Cell]>::to_vec)
            .chain([vec![Cell::Erase, Cell::Done]])
            .collect();
        Self {
            text: String::new(),
            rows,
            cursor: (0, 0),
            reply,
        }
    }

    pub fn add(&mut self, c: char) {
        let fits = match self.reply {
            Reply::Words => self.text.chars().count() < LONGEST_ANSWER && !c.is_control(),
            Reply::Number => {
                self.text.len() < LONGEST_NUMBER
                    && (c.is_ascii_digit() || (c == '-' && self.text.is_empty()))
            }
        };
        self.text.extend(fits.then_some(c));
    }

    /// The answer, once it is given.
    pub fn tick(&mut self, input: &Input) -> Option<String> {
        let (pressed, last) = (input.pressed, self.rows.len() - 1);
        // Typing moves the cursor to `Done`, so that Enter then ends it.
        if !input.typed.is_empty() {
            input.typed.chars().for_each(|c| self.add(c));
            self.cursor = (last, 1);
        }
        let moved = |at: usize, count: usize, back, on| {
            (at.min(count - 1) + count + usize::from(pressed.has(on))
                - usize::from(pressed.has(back)))
                % count
        };
        let row = moved(self.cursor.0, self.rows.len(), Button::Up, Button::Down);
        // Each cell of the last row lies under half of the columns.
        let column = match (self.cursor.0 == last, row == last) {
            (false, true) => self.cursor.1 * 2 / Self::COLUMNS,
            (true, false) => (self.cursor.1 * 2 + 1) * Self::COLUMNS / 4,
            _ => self.cursor.1,
        };
        self.cursor = (
            row,
            moved(column, self.rows[row].len(), Button::Left, Button::Right),
        );
        // Enter and Backspace keep their usual meaning, whatever is bound.
        let cell = match () {
            _ if pressed.has(Button::A) || input.key.is_some_and(Key::enters) => {
                self.rows[row][self.cursor.1]
            }
            _ if pressed.has(Button::B) || input.key.is_some_and(Key::erases) => Cell::Erase,
            _ => return None,
        };
        match cell {
            Cell::Letter(c) => self.add(c),
            Cell::Erase => _ = self.text.pop(),
            Cell::Done if self.reply == Reply::Number && self.text == "-" => {}
            Cell::Done => return Some(self.text.clone()),
        }
        None
    }
}

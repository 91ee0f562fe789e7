//! The marks in a line of text, such as `[red]` and `[pause]`. Other brackets are only text.

use super::{Rgb, Ticks};

const LONGEST_PAUSE: f64 = 10.0;
const LONGEST_MARK: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

/// How one character is typed and drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Manner {
    pub colour: Option<Rgb>,
    pub pace: Pace,
    /// Before it.
    pub pause: Ticks,
}

#[derive(Clone, Debug, Default)]
pub struct Marked {
    pub plain: String,
    /// Each with the byte of `plain` at which it begins.
    manners: Vec<(usize, Manner)>,
    pub portrait: Option<String>,
    pub name: Option<String>,
}

impl Marked {
    /// For each character of a line, which is a slice of `plain`.
    pub fn manners_of(&self, line: &str) -> impl Iterator<Item = Manner> {
        let start = line
            .as_ptr()
            .addr()
            .saturating_sub(self.plain.as_ptr().addr());
        line.char_indices().map(move |(at, c)| {
            let manner = self.manner_at(start + at);
            Manner {
                pause: if c.is_whitespace() {
                    Ticks(0)
                } else {
                    manner.pause
                },
                ..manner
            }
        })
    }

    pub fn parse(mut text: &str) -> Self {
        let (mut marked, mut manner) = (Self::default(), Manner::default());
        while let Some(c) = text.chars().next() {
            text = &text[c.len_utf8()..];
            let end = (c == '[')
                .then(|| text.bytes().take(LONGEST_MARK).position(|it| it == b']'))
                .flatten();
            if let Some(rest) = text.strip_prefix('[').filter(|_| {
                c == '[' && end.is_some_and(|end| Self::is_mark(&text[1.min(end)..end]))
            }) {
                // `[[red]` is the text `[red]`.
                text = rest;
            } else if let Some(end) =
                end.filter(|&end| marked.obey(&text[..end], &mut manner).is_some())
            {
                text = &text[end + 1..];
                continue;
            }
            if marked.manners.last().map(|it| it.1).unwrap_or_default() != manner {
                marked.manners.push((marked.plain.len(), manner));
            }
            marked.plain.push(c);
            // A space may be lost to a line break, so a pause waits for the next letter.
            if !c.is_whitespace() {
                manner.pause = Ticks(0);
            }
        }
        marked
    }

    fn is_mark(inside: &str) -> bool {
        Self::default()
            .obey(inside, &mut Manner::default())
            .is_some()
    }

    fn obey(&mut self, mark: &str, manner: &mut Manner) -> Option<()> {
        let pause = |seconds: f64| manner.pause + Ticks::from_seconds(seconds.min(LONGEST_PAUSE));
        match mark.split_once(' ').unwrap_or((mark, "")) {
            ("/", "") => {
                *manner = Manner {
                    pause: manner.pause,
                    ..Manner::default()
                }
            }
            ("slow", "") => manner.pace = Pace::Slow,
            ("fast", "") => manner.pace = Pace::Fast,
            ("instant", "") => manner.pace = Pace::Instant,
            ("pause", "") => manner.pause = pause(0.5),
            ("pause", seconds) => {
                manner.pause = pause(seconds.parse().ok().filter(|&it| it >= 0.0)?)
            }
            ("portrait", name) if !name.is_empty() => self.portrait = Some(name.to_owned()),
            ("name", name) if !name.is_empty() => self.name = Some(name.to_owned()),
            _ => manner.colour = Some(Rgb::parse(mark).ok()?),
        }
        Some(())
    }

    /// Of the character at this byte of `plain`.
    pub fn manner_at(&self, byte: usize) -> Manner {
        let after = self.manners.partition_point(|&(start, _)| start <= byte);
        after
            .checked_sub(1)
            .map(|at| self.manners[at].1)
            .unwrap_or_default()
    }
}

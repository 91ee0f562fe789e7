//! `snapshot`: compares the screen with a stored picture.

use std::sync::Arc;

use super::play::{Driver, Played};
use crate::base::{Problem, Text};
use crate::content::Source;
use crate::content::art::{Color, Picture};
use crate::view::View;

/// What a test does with its `snapshot`s.
#[derive(Clone, Default)]
pub enum Snapshots {
    /// There are no stored pictures, so each fails.
    #[default]
    Missing,
    /// Compares them with the pictures in this game's `tests/snapshots`.
    Compare(Arc<dyn Source + Send>),
    /// The same, but one that differs is handed back to be stored.
    Update(Arc<dyn Source + Send>),
    /// Passes over them.
    Skip,
}

/// A picture that a test has taken.
#[derive(Debug)]
pub struct Shot {
    /// From the game's folder.
    pub path: String,
    pub picture: Picture,
    pub is_stored: bool,
}

impl Driver<'_> {
    pub fn snapshot(&mut self, name: &Text) -> Played {
        let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | ' ');
        if name.trim().is_empty() || name.len() > 100 || !name.chars().all(is_plain) {
            return Err(Problem::new(
                "a snapshot's name is up to 100 letters, digits, spaces, `-` and `_`",
            )
            .into());
        }
        let code = self
            .session
            .settings
            .language
            .as_ref()
            .filter(|_| self.has_language)
            .map(|it| format!(".{it}"))
            .unwrap_or_default();
        let path = format!("tests/snapshots/{name}{code}.png");
        let stored = match &self.snapshots {
            Snapshots::Skip => return Ok(()),
            Snapshots::Missing => None,
            Snapshots::Compare(game) | Snapshots::Update(game) => {
                game.read(&path).ok().map(|bytes| Picture::decode(&bytes))
            }
        };
        self.session.world.refresh();
        self.session.follow_world();
        let picture = View::new(self.game).draw(&self.session).clone();
        let message = match stored {
            Some(Ok(stored)) if stored == picture => {
                self.shots.extend(
                    matches!(self.snapshots, Snapshots::Update(_)).then_some(Shot {
                        path,
                        picture,
                        is_stored: true,
                    }),
                );
                return Ok(());
            }
            _ if matches!(self.snapshots, Snapshots::Update(_)) => {
                self.shots.push(Shot {
                    path,
                    picture,
                    is_stored: false,
                });
                return Ok(());
            }
            None => format!("there is no picture {path}"),
            Some(Err(problem)) => format!("{path}: {problem}"),
            Some(Ok(Picture { size, .. })) if size != picture.size => {
                format!(
                    "the screen is {}x{}, and {path} is {}x{}",
                    picture.size.width, picture.size.height, size.width, size.height
                )
            }
            Some(Ok(stored)) => {
                let count = stored
                    .pixels
                    .iter()
                    .zip(&picture.pixels)
                    .filter(|(a, b)| a != b)
                    .count();
                self.difference = Some(difference(&stored, picture));
                format!("the screen differs from {path} in {count} of its pixels")
            }
        };
        Err(Problem::new(message)
            .help("if the screen is right, run the test with `--update`")
            .into())
    }
}

/// Magenta where they differ, on a dim copy of the screen.
fn difference(stored: &Picture, mut actual: Picture) -> Picture {
    for (pixel, stored) in actual.pixels.iter_mut().zip(&stored.pixels) {
        *pixel = if pixel == stored {
            pixel.tinted(Color::rgb(0x505050))
        } else {
            Color::rgb(0xff00ff)
        };
    }
    actual
}

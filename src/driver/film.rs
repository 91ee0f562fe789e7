//! A test as something to watch.

use super::play::Onlooker;
use super::{Failure, TestOptions};
use crate::base::{Span, Ticks};
use crate::content::art::Picture;
use crate::content::{Game, Test};
use crate::screens::Session;
use crate::view::View;

/// What one tick of a test looks like.
pub struct Still<'a, 'g> {
    pub session: &'a Session<'g>,
    view: &'a mut View<'g>,
    /// The statement that is running.
    pub statement: Span,
    /// How long to show it. A test turns pages at once, and a person has to read them.
    pub length: Ticks,
}

impl Still<'_, '_> {
    pub fn picture(&mut self) -> &Picture {
        self.view.draw(self.session)
    }
}

impl Game {
    /// Runs a test with the first of its seeds, and shows each tick to `watch`.
    pub(crate) fn film(
        &self,
        test: &Test,
        options: &TestOptions,
        mut watch: impl FnMut(Still),
    ) -> Option<Failure> {
        let (mut view, mut read) = (View::new(self), Vec::new());
        let onlooker: Onlooker = Box::new(|session, statement| {
            let words = session.text_on_screen();
            let is_whole = session
                .dialogue()
                .is_some_and(|(dialogue, _)| !dialogue.is_typing())
                || session.menus.is_open();
            let fresh: usize = words
                .iter()
                .filter(|line| is_whole && !read.contains(*line))
                .map(|line| line.chars().count())
                .sum();
            read = if is_whole { words } else { Vec::new() };
            let length = Ticks(if fresh == 0 {
                1
            } else {
                (30 + 2 * fresh as u64).min(240)
            });
            watch(Still {
                session,
                view: &mut view,
                statement,
                length,
            });
        });
        self.run_test(test, options.seeds.start, options, Some(onlooker))
            .1
    }
}

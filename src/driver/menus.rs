//! The verbs that go through screens other than the map: `type`, `use` and `reload`.

use super::play::{Driver, Played};
use crate::base::{Button, Problem, Text};
use crate::screens::menus::{Deed, Page, Row};
use crate::screens::{Cell, Session};
use crate::script::Value;
use crate::world::Input;

impl Driver<'_> {
    pub fn answer(&mut self, text: &Text) -> Played {
        self.settle()?;
        let entry = |driver: &Self| {
            driver
                .session
                .dialogue()
                .and_then(|(dialogue, _)| dialogue.entry().cloned())
        };
        let before = entry(self).ok_or_else(|| Problem::new("no question is up"))?;
        before
            .text
            .chars()
            .try_for_each(|_| self.press(Button::B))?;
        self.tick(&Input {
            typed: text.to_string(),
            ..Input::default()
        })?;
        while let Some(entry) = entry(self) {
            if entry.text != **text {
                let (wanted, taken) = (
                    Value::Text(text.clone()).literal(),
                    Value::Text(entry.text.into()).literal(),
                );
                return Err(Problem::new(format!(
                    "{wanted} does not fit this question, which takes {taken} of it"
                ))
                .into());
            }
            match entry.rows[entry.cursor.0][entry.cursor.1] {
                Cell::Done => return self.press(Button::A),
                Cell::Erase => self.press(Button::Right)?,
                Cell::Letter(_) => self.press(Button::Up)?,
            }
        }
        Ok(())
    }

    pub fn use_item(&mut self, item: &Text) -> Played {
        self.take_control()?;
        if !self.session.world.can_use(item) {
            let reason = if self.session.world.story.count(item) == 0 {
                "the player has none"
            } else {
                "it has no `on_use` in game.ron"
            };
            return Err(Problem::new(format!("\"{item}\" cannot be used: {reason}")).into());
        }
        self.press(Button::Start)?;
        self.choose_row(|row| row.deed == Deed::Open(Page::Items))?;
        self.choose_row(|row| row.item.as_ref() == Some(item))
    }

    fn choose_row(&mut self, is_wanted: impl Fn(&Row) -> bool) -> Played {
        while self
            .session
            .listing()
            .is_some_and(|listing| !listing.rows.get(listing.cursor).is_some_and(&is_wanted))
        {
            self.press(Button::Down)?;
        }
        self.press(Button::A)
    }

    pub fn reload(&mut self) -> Played {
        let loaded = self
            .session
            .save()
            .and_then(|bytes| Session::load(self.game, &bytes));
        let settings = self.session.settings.clone();
        self.session =
            loaded.map_err(|error| Problem::new(format!("the save was refused: {error}")))?;
        self.session.apply_settings(settings);
        Ok(())
    }
}

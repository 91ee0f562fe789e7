//! The title and the menus: a stack of pages, each a list with a cursor.

mod adjusting;
mod listing;

use std::sync::Arc;

pub use listing::{Deed, Listing, Row};

use super::Session;
use crate::base::{Button, Buttons, Text, Ticks};
use crate::content::art::Picture;
use crate::content::lang::Phrase;
use crate::world::Input;

const TOAST_TIME: Ticks = Ticks(120);
/// With only a pad, there is no key to give, and any button has to be free to be bound.
const REBIND_TIME: Ticks = Ticks(300);

/// A file that a game can be saved in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotId {
    /// There is a second only if the first is unreadable, and so on.
    Auto(u8),
    Own(u8),
}

#[derive(Clone, Debug)]
pub enum Contents {
    Empty,
    /// With the reason.
    Refused(Text),
    Saved {
        place: Text,
        played: Ticks,
        written: u64,
        picture: Option<Arc<Picture>>,
    },
}

#[derive(Clone, Debug)]
pub struct Slot {
    pub id: SlotId,
    pub contents: Contents,
}

/// What a menu needs done outside the session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    ReadSlots,
    Save(SlotId),
    Load(SlotId),
    KeepSettings,
    NewGame,
    Title,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Title,
    Pause,
    Ending,
    Items,
    Party,
    SaveSlots,
    LoadSlots,
    Settings,
    Keys,
    /// With the time at which it gives up.
    Rebind(Button, Ticks),
    Confirm(Phrase, Request),
    Notice(Text),
}

impl Page {
    /// A small box over the page under it.
    pub fn is_question(&self) -> bool {
        matches!(self, Self::Rebind(..) | Self::Confirm(..) | Self::Notice(_))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Menus {
    /// Each with its cursor. The last is in front.
    pub pages: Vec<(Page, usize)>,
    pub slots: Vec<Slot>,
    pub requests: Vec<Request>,
    /// The names of the sounds that the latest tick has made.
    pub clicks: Vec<&'static str>,
    /// It runs on while the world's stands still.
    pub clock: Ticks,
    /// Since a button was last pressed, or new words came up. Text that does not fit scrolls by it.
    pub rested: Ticks,
    toast: Option<(Text, Ticks)>,
}

/// Up and down go round.
pub fn moved(cursor: usize, count: usize, input: &Input) -> usize {
    let (down, up) = (
        usize::from(input.pressed.has(Button::Down)),
        usize::from(input.pressed.has(Button::Up)),
    );
    (cursor + count.max(1) + down - up) % count.max(1)
}

impl Menus {
    pub fn is_open(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn awaits_key(&self) -> bool {
        matches!(self.pages.last(), Some((Page::Rebind(..), _)))
    }

    pub fn is_at_title(&self) -> bool {
        matches!(self.pages.first(), Some((Page::Title, _)))
    }

    pub(super) fn begin_tick(&mut self, input: &Input) {
        self.rested = if input.pressed == Buttons::default() {
            self.rested + Ticks(1)
        } else {
            Ticks(0)
        };
        self.clock = self.clock + Ticks(1);
        self.clicks.clear();
    }

    pub(super) fn click(&mut self, moved: bool, picked: bool) {
        self.clicks.extend(
            [moved.then_some("menu_move"), picked.then_some("menu_pick")]
                .into_iter()
                .flatten(),
        );
    }

    pub fn post(&mut self, text: Text) {
        self.toast = Some((text, self.clock + TOAST_TIME));
    }

    pub fn toast(&self) -> Option<&Text> {
        self.toast
            .as_ref()
            .filter(|(_, until)| self.clock < *until)
            .map(|(text, _)| text)
    }

    /// The index of the latest of the slots that pass a test.
    pub fn latest(&self, counts: impl Fn(SlotId) -> bool) -> Option<usize> {
        let listed = self.slots.iter().filter(|slot| counts(slot.id)).enumerate();
        listed
            .filter_map(|(at, slot)| {
                if let Contents::Saved { written, .. } = slot.contents {
                    Some((written, at))
                } else {
                    None
                }
            })
            .max()
            .map(|(_, at)| at)
    }
}

impl Session<'_> {
    pub(crate) fn open(&mut self, page: Page) {
        let menus = &mut self.menus;
        let cursor = match page {
            Page::LoadSlots => menus.latest(|_| true),
            Page::SaveSlots => menus.latest(|id| matches!(id, SlotId::Own(_))),
            // "No" is the safe answer.
            Page::Confirm(..) => Some(1),
            _ => None,
        };
        if !menus.is_open() {
            menus.requests.push(Request::ReadSlots);
        }
        menus.pages.push((page, cursor.unwrap_or(0)));
    }

    pub(super) fn tick_menu(&mut self, input: &Input) {
        let (Some(listing), Some((page, _))) = (self.listing(), self.menus.pages.last().cloned())
        else {
            return;
        };
        let pressed = input.pressed;
        if let Page::Rebind(button, until) = page {
            input.key.into_iter().for_each(|key| self.bind(button, key));
            if input.key.is_some() || pressed.has(Button::B) || self.menus.clock >= until {
                self.menus.pages.pop();
            }
            return;
        }
        let cursor = moved(listing.cursor, listing.rows.len(), input);
        self.menus
            .pages
            .last_mut()
            .into_iter()
            .for_each(|(_, old)| *old = cursor);
        self.menus
            .click(cursor != listing.cursor, pressed.has(Button::A));
        let sideways = i32::from(pressed.has(Button::Right)) - i32::from(pressed.has(Button::Left));
        let is_root = matches!(page, Page::Title | Page::Ending);
        match listing.rows.get(cursor).map(|row| &row.deed) {
            Some(&Deed::Adjust(dial)) if sideways != 0 => self.adjust(dial, sideways),
            Some(deed) if pressed.has(Button::A) => self.carry_out(deed.clone()),
            _ if pressed.has(Button::Start) && matches!(self.menus.pages[0].0, Page::Pause) => {
                self.menus.pages.clear()
            }
            _ if (pressed.has(Button::B) || pressed.has(Button::Start)) && !is_root => {
                self.carry_out(Deed::Back)
            }
            _ => {}
        }
    }

    fn carry_out(&mut self, deed: Deed) {
        match deed {
            Deed::Nothing => {}
            Deed::Back => {
                self.menus.pages.pop();
                self.menus.clicks.push("menu_back");
            }
            Deed::Open(page) => self.open(page),
            Deed::Rebind(button) => self.open(Page::Rebind(button, self.menus.clock + REBIND_TIME)),
            Deed::Ask(request) => {
                self.menus.pages.pop_if(|(page, _)| page.is_question());
                self.menus.requests.push(request);
            }
            Deed::Use(item) => {
                self.menus.pages.clear();
                self.world.use_item(&item);
            }
            Deed::Adjust(dial) => self.adjust(dial, 1),
            Deed::ResetKeys => self.change_settings(|settings| settings.keys = None),
        }
    }
}

//! What each page lists, and what picking each row does.

use std::sync::Arc;

use super::adjusting::Dial;
use super::{Contents, Page, Request, Slot, SlotId};
use crate::base::{Button, Text, Ticks};
use crate::content::art::Picture;
use crate::content::lang::Phrase;
use crate::screens::Session;
use crate::world::Outcome;

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    /// The row is greyed out.
    Nothing,
    Back,
    Open(Page),
    Ask(Request),
    Use(Text),
    Adjust(Dial),
    Rebind(Button),
    ResetKeys,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub label: String,
    /// At its right end.
    pub value: String,
    pub deed: Deed,
    /// The item that it is about.
    pub item: Option<Text>,
}

/// A page, in the player's language.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub heading: String,
    pub rows: Vec<Row>,
    pub cursor: usize,
    /// About the row that the cursor is on, as is the picture.
    pub detail: String,
    pub picture: Option<Arc<Picture>>,
}

/// `H:MM:SS`
fn play_time(played: Ticks) -> String {
    let seconds = played.millis() / 1000;
    format!(
        "{}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

impl Session<'_> {
    /// The page in front.
    pub(crate) fn listing(&self) -> Option<Listing> {
        self.menus
            .pages
            .last()
            .map(|(page, cursor)| self.list(page, *cursor))
    }

    pub(super) fn row(&self, label: Phrase, deed: Deed) -> Row {
        Row {
            label: self.phrase(label),
            value: String::new(),
            deed,
            item: None,
        }
    }

    pub(crate) fn list(&self, page: &Page, cursor: usize) -> Listing {
        let has_saves = self
            .menus
            .slots
            .iter()
            .any(|slot| !matches!(slot.contents, Contents::Empty));
        let load = |label| {
            self.row(
                label,
                if has_saves {
                    Deed::Open(Page::LoadSlots)
                } else {
                    Deed::Nothing
                },
            )
        };
        let open = |label, page| self.row(label, Deed::Open(page));
        let ask = |label, request| self.row(label, Deed::Ask(request));
        let confirm = |label, request| open(label, Page::Confirm(Phrase::LoseProgress, request));
        let (heading, rows) = match page {
            Page::Title => {
                let rows = [
                    ask(Phrase::NewGame, Request::NewGame),
                    load(Phrase::Continue),
                    open(Phrase::Settings, Page::Settings),
                    ask(Phrase::Quit, Request::Quit),
                ];
                (self.world.game.title().into(), rows.into())
            }
            Page::Pause => {
                let lists = [
                    open(Phrase::Items, Page::Items),
                    open(Phrase::Party, Page::Party),
                    open(Phrase::Save, Page::SaveSlots),
                    load(Phrase::Load),
                ];
                let rest = [
                    open(Phrase::Settings, Page::Settings),
                    confirm(Phrase::Title, Request::Title),
                    confirm(Phrase::Quit, Request::Quit),
                ];
                (Text::default(), lists.into_iter().chain(rest).collect())
            }
            Page::Ending => {
                let lost = (has_saves && self.world.story.outcome() == Some(Outcome::Lost))
                    .then(|| load(Phrase::Load));
                (
                    Text::default(),
                    lost.into_iter()
                        .chain([
                            ask(Phrase::Title, Request::Title),
                            ask(Phrase::Quit, Request::Quit),
                        ])
                        .collect(),
                )
            }
            Page::Items => return self.items(cursor),
            Page::Party => return self.party(cursor),
            Page::SaveSlots | Page::LoadSlots => {
                return self.slots(*page == Page::SaveSlots, cursor);
            }
            Page::Settings => (Phrase::Settings.text(), self.settings_rows()),
            Page::Keys => (Phrase::Keys.text(), self.key_rows()),
            Page::Rebind(button, _) => {
                (Phrase::PressKey.with(self.button_name(*button)), Vec::new())
            }
            Page::Confirm(question, request) => (
                question.text(),
                vec![ask(Phrase::Yes, *request), self.row(Phrase::No, Deed::Back)],
            ),
            Page::Notice(text) => (text.clone(), vec![self.row(Phrase::Ok, Deed::Back)]),
        };
        Listing {
            heading: self.translate(&heading),
            cursor: cursor.min(rows.len().saturating_sub(1)),
            rows,
            ..Listing::default()
        }
    }

    /// `about` gives the detail of a row. With no rows, `nothing` is shown in its place.
    fn catalogue(
        &self,
        (heading, nothing): (Phrase, Phrase),
        rows: Vec<Row>,
        cursor: usize,
        about: impl Fn(usize) -> Option<Text>,
    ) -> Listing {
        let cursor = cursor.min(rows.len().saturating_sub(1));
        let detail = if rows.is_empty() {
            Some(nothing.text())
        } else {
            about(cursor)
        };
        Listing {
            heading: self.phrase(heading),
            rows,
            cursor,
            detail: detail.map(|it| self.translate(&it)).unwrap_or_default(),
            picture: None,
        }
    }

    fn items(&self, cursor: usize) -> Listing {
        let (world, game) = (&self.world, &self.world.game);
        let row = |(item, count): (&Text, &i64)| Row {
            label: self.translate(&game.display_name(item)),
            value: format!("x{count}"),
            deed: if world.can_use(item) {
                Deed::Use(item.clone())
            } else {
                Deed::Open(Page::Notice(Phrase::CannotUse.text()))
            },
            item: Some(item.clone()),
        };
        let about = |at| {
            game.manifest
                .items
                .get(world.story.items.keys().nth(at)?)?
                .description
                .clone()
        };
        self.catalogue(
            (Phrase::Items, Phrase::NoItems),
            world.story.items.iter().map(row).collect(),
            cursor,
            about,
        )
    }

    fn party(&self, cursor: usize) -> Listing {
        let (party, game) = (&self.world.story.party, &self.world.game);
        let id = |at: usize| &game.symbols.members[party[at]];
        let row = |at| Row {
            label: self.translate(&game.display_name(id(at))),
            ..self.row(Phrase::Party, Deed::Back)
        };
        let rows = (0..party.len()).map(row).collect();
        let mut listing = self.catalogue((Phrase::Party, Phrase::NoParty), rows, cursor, |at| {
            game.manifest.party.get(id(at))?.description.clone()
        });
        let sprite = party
            .get(listing.cursor)
            .and_then(|&member| game.members[member].pages[0].properties.sprite.as_ref());
        listing.picture = sprite
            .and_then(|link| game.sprites.get(link.to))
            .map(|it| Arc::new(it.pose(Default::default(), false).first().to_picture()));
        listing
    }

    fn slots(&self, is_saving: bool, cursor: usize) -> Listing {
        let slots: Vec<_> = self
            .menus
            .slots
            .iter()
            .filter(|slot| !is_saving || matches!(slot.id, SlotId::Own(_)))
            .collect();
        let heading = if is_saving {
            Phrase::Save
        } else {
            Phrase::Load
        };
        let about = |at: usize| match &slots[at].contents {
            Contents::Saved { place, .. } => Some(place.clone()),
            Contents::Refused(reason) => Some(Phrase::NotLoaded.with(reason.clone())),
            Contents::Empty => None,
        };
        let mut listing = self.catalogue(
            (heading, Phrase::Empty),
            slots
                .iter()
                .map(|slot| self.slot(slot, is_saving))
                .collect(),
            cursor,
            about,
        );
        if let Some(Contents::Saved { picture, .. }) =
            slots.get(listing.cursor).map(|slot| &slot.contents)
        {
            listing.picture.clone_from(picture);
        }
        listing
    }

    fn slot(&self, Slot { id, contents }: &Slot, is_saving: bool) -> Row {
        let is_playing = !self.menus.is_at_title() && self.world.story.ending.is_none();
        let (value, deed) = match (contents, is_saving) {
            (Contents::Empty, true) => (self.phrase(Phrase::Empty), Deed::Ask(Request::Save(*id))),
            (Contents::Empty, false) => (self.phrase(Phrase::Empty), Deed::Nothing),
            // It may be mended, or open in a newer version, so nothing is written over it.
            (Contents::Refused(reason), _) => (
                self.phrase(Phrase::Unreadable),
                Deed::Open(Page::Notice(Phrase::NotLoaded.with(reason.clone()))),
            ),
            (Contents::Saved { played, .. }, _) => (
                play_time(*played),
                match is_saving {
                    true => Deed::Open(Page::Confirm(Phrase::Overwrite, Request::Save(*id))),
                    false if is_playing => {
                        Deed::Open(Page::Confirm(Phrase::LoseProgress, Request::Load(*id)))
                    }
                    false => Deed::Ask(Request::Load(*id)),
                },
            ),
        };
        let label = match id {
            SlotId::Auto(_) => Phrase::Autosave.text(),
            SlotId::Own(number) => Phrase::Slot.with(number.to_string()),
        };
        Row {
            label: self.translate(&label),
            value,
            deed,
            item: None,
        }
    }
}

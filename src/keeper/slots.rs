//! Reading and writing the slots.

use std::sync::Arc;

use super::Keeper;
use crate::base::Text;
use crate::content::lang::Phrase;
use crate::save::Save;
use crate::screens::Session;
use crate::screens::menus::{Contents, Page, Slot, SlotId};
use crate::view::View;

const OWN_SLOTS: u8 = 8;
const AUTO_SLOTS: u8 = 4;

fn file(slot: SlotId) -> String {
    match slot {
        SlotId::Auto(1) => "autosave.ron".to_owned(),
        SlotId::Auto(number) => format!("autosave-{number}.ron"),
        SlotId::Own(number) => format!("slot-{number}.ron"),
    }
}

impl Keeper {
    /// The reason, if it is refused.
    fn read(&self, slot: SlotId) -> Result<Option<Save>, String> {
        let bytes = self
            .storage
            .read(&file(slot))
            .map_err(|error| error.to_string())?;
        bytes
            .map(|bytes| Save::from_bytes(&bytes))
            .transpose()
            .map_err(|error| error.to_string())
    }

    pub(super) fn read_slots(&self, session: &mut Session) {
        let game = session.world.game.0;
        let ids = (1..=AUTO_SLOTS)
            .map(SlotId::Auto)
            .chain((1..=OWN_SLOTS).map(SlotId::Own));
        let slots = ids.filter_map(|id| {
            let contents = match self.read(id) {
                Ok(None) if matches!(id, SlotId::Auto(2..)) => return None,
                Ok(None) => Contents::Empty,
                Err(reason) => Contents::Refused(Text::verbatim(reason)),
                Ok(Some(save)) => {
                    let name = game
                        .symbols
                        .maps
                        .get(&save.state.map)
                        .and_then(|map| game.maps[map].atmosphere.name.clone());
                    let picture = save.decode_picture().map(Arc::new);
                    Contents::Saved {
                        place: name.unwrap_or(save.state.map),
                        played: save.state.clock,
                        written: save.written,
                        picture,
                    }
                }
            };
            Some(Slot { id, contents })
        });
        session.menus.slots = slots.collect();
        // A player who has a save has most likely come to go on with it.
        if session.menus.latest(|_| true).is_some()
            && let [(Page::Title, cursor)] = &mut session.menus.pages[..]
        {
            *cursor = 1;
        }
    }

    fn write(&mut self, session: &Session, slot: SlotId) -> Result<(), Text> {
        let mut save = Save {
            written: self.storage.now(),
            ..session.to_save()
        };
        save.set_picture(&View::new(session.world.game.0).thumbnail(session));
        let bytes = save.to_bytes().map_err(std::io::Error::other);
        bytes
            .and_then(|bytes| self.storage.write(&file(slot), &bytes))
            .map_err(|error| Phrase::NotSaved.with(error.to_string()))
    }

    pub(super) fn save(&mut self, session: &mut Session, slot: SlotId) {
        match self.write(session, slot) {
            Ok(()) => session.menus.post(Phrase::Saved.text()),
            Err(words) => session.open(Page::Notice(words)),
        }
        self.read_slots(session);
    }

    /// An autosave that cannot be read is left as it is, and the next file serves.
    pub(super) fn autosave(&mut self, session: &mut Session, announce: bool) {
        let free = (1..=AUTO_SLOTS)
            .map(SlotId::Auto)
            .find(|&slot| self.read(slot).is_ok());
        let written = match free {
            _ if session.world.story.ending.is_some() => return,
            Some(slot) => self.write(session, slot),
            None => {
                Err(Phrase::NotSaved.with(self.read(SlotId::Auto(1)).err().unwrap_or_default()))
            }
        };
        written
            .map(|()| announce.then(|| Phrase::Saved.text()))
            .unwrap_or_else(Some)
            .into_iter()
            .for_each(|words| session.menus.post(words));
    }

    pub(super) fn load(&mut self, session: &mut Session, slot: SlotId) {
        let loaded = self.read(slot).and_then(|save| {
            let save = save.ok_or("it is no longer there")?;
            Session::from_save(session.world.game.0, &save).map_err(|error| error.to_string())
        });
        match loaded {
            Ok(new) => self.replace(session, new),
            Err(reason) => session.open(Page::Notice(Phrase::NotLoaded.with(reason))),
        }
    }
}

//! Does what the menus ask for: starts games, and keeps saves and settings in a [`Storage`].

mod slots;
mod storage;

pub use storage::{MemoryStorage, Storage};

use crate::base::Text;
use crate::content::Game;
use crate::content::lang::Phrase;
use crate::screens::menus::{Page, Request};
use crate::screens::{Session, Settings};
use crate::world::News;

const SETTINGS: &str = "settings.ron";

/// Stands between a [`Session`] and the place where its saves are kept.
pub struct Keeper {
    storage: Box<dyn Storage + Send>,
    seed: u64,
    /// The system's language, such as `de_AT`, for a player who has not chosen one.
    pub(crate) locale: String,
    /// Whether it saves on coming to a new map.
    autosaves: bool,
    /// The map that the player last had control on.
    last_map: Option<Text>,
}

impl Keeper {
    /// `seed` is what new games start from.
    pub fn new(storage: impl Storage + Send + 'static, seed: u64) -> Self {
        Self {
            storage: Box::new(storage),
            seed,
            locale: String::new(),
            autosaves: true,
            last_map: None,
        }
    }

    /// It then saves only when the player or a script asks.
    pub fn without_autosaves(self) -> Self {
        Self {
            autosaves: false,
            ..self
        }
    }

    /// The title screen, with the settings that were kept.
    pub fn title<'g>(&mut self, game: &'g Game) -> Session<'g> {
        let mut session = Session::title(game);
        self.welcome(&mut session);
        session
    }

    /// Gives a session the settings that were kept. Damaged ones give way to the defaults.
    pub fn welcome(&mut self, session: &mut Session) {
        let kept = self
            .storage
            .read(SETTINGS)
            .ok()
            .flatten()
            .and_then(|bytes| ron::de::from_bytes(&bytes).ok());
        let mut settings: Settings = kept.unwrap_or_default();
        let codes = session
            .world
            .game
            .languages
            .iter()
            .map(|language| &language.code);
        let spoken = codes.filter(|code| {
            self.locale
                .split(['.', '@'])
                .next()
                .is_some_and(|it| it == &***code || it.starts_with(&format!("{code}_")))
        });
        settings.language = settings
            .language
            .or_else(|| spoken.max_by_key(|code| code.len()).cloned());
        session.apply_settings(settings);
        self.serve(session);
    }

    /// Call it after each tick. False once the player has chosen to quit.
    pub fn serve(&mut self, session: &mut Session) -> bool {
        let is_asked = session
            .world
            .news
            .iter()
            .any(|news| matches!(news, News::Save));
        if is_asked || (self.autosaves && self.has_arrived(session)) {
            self.autosave(session, is_asked);
        }
        while let Some(request) = session.menus.requests.pop() {
            let game = session.world.game.0;
            match request {
                Request::Quit => return false,
                Request::ReadSlots => self.read_slots(session),
                Request::Save(slot) => self.save(session, slot),
                Request::Load(slot) => self.load(session, slot),
                Request::KeepSettings => self.keep_settings(session),
                Request::Title => self.replace(session, Session::title(game)),
                Request::NewGame => {
                    self.seed = self.seed.wrapping_add(1);
                    match Session::start_at(game, self.seed, None) {
                        Ok(new) => self.replace(session, new),
                        Err(problem) => {
                            session.open(Page::Notice(Text::verbatim(problem.to_string())))
                        }
                    }
                }
            }
        }
        true
    }

    /// The first map of a play does not count: it would replace the autosave for nothing.
    fn has_arrived(&mut self, session: &Session) -> bool {
        let world = &session.world;
        if session.menus.is_open()
            || !world.has_control()
            || self.last_map.as_deref() == Some(world.map())
        {
            return false;
        }
        self.last_map.replace(world.map().into()).is_some()
    }

    fn replace<'g>(&mut self, session: &mut Session<'g>, mut new: Session<'g>) {
        new.apply_settings(session.settings.clone());
        new.debug = std::mem::take(&mut session.debug);
        (*session, self.last_map) = (new, None);
    }

    fn keep_settings(&mut self, session: &mut Session) {
        let text = ron::ser::to_string_pretty(&session.settings, Default::default())
            .map_err(std::io::Error::other);
        if let Err(error) = text.and_then(|text| self.storage.write(SETTINGS, text.as_bytes())) {
            session.menus.post(Phrase::NotKept.with(error.to_string()));
        }
    }
}

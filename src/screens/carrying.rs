//! Takes a session over to another version of its game. A reload is a save and a load.

use super::debug::Debug;
use super::menus::Menus;
use super::{Session, Settings};
use crate::base::Faults;
use crate::content::Game;
use crate::save::Save;

/// All of a session that does not depend on its game.
pub struct Carried {
    /// `None` at the title.
    save: Option<Save>,
    menus: Menus,
    debug: Debug,
    settings: Settings,
    is_ghost: bool,
}

impl Session<'_> {
    /// What [`Carried::resume`] goes on from.
    pub fn carry(&self) -> Carried {
        Carried {
            save: (!self.menus.is_at_title()).then(|| self.to_save()),
            menus: self.menus.clone(),
            debug: Debug {
                faults: Vec::new(),
                ..self.debug.clone()
            },
            settings: self.settings.clone(),
            is_ghost: self.world.is_ghost(),
        }
    }

    /// Shows the errors of a load that failed, over the game.
    pub fn show_faults(&mut self, faults: &Faults) {
        self.debug.faults = faults.error_lines();
    }
}

impl Carried {
    /// The same play, in this version of the game.
    pub fn resume(self, game: &Game) -> Session<'_> {
        let resumed = self
            .save
            .and_then(|save| Session::from_save(game, &save).ok());
        let mut session = match resumed {
            Some(session) => Session {
                menus: self.menus,
                ..session
            },
            None if self.menus.is_at_title() => Session {
                menus: self.menus,
                ..Session::title(game)
            },
            None => Session::title(game),
        };
        session.debug = self.debug;
        session.apply_settings(self.settings);
        session.walk_through_walls(self.is_ghost);
        session
    }
}

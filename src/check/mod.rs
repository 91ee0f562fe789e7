//! Warnings about a game that loads, and that would not play as its author means it to.
//!
//! A correct game has to give none, so each looks only for what is certainly amiss.

mod actors;
mod challenges;
mod facts;
mod lettering;
mod pages;
mod places;
mod reach;
mod supply;

use crate::base::Faults;
use crate::content::{Game, Loaded, Source};

impl Game {
    /// Every error and warning that can be found without playing.
    pub fn check(source: &dyn Source) -> Faults {
        Self::load_checked(source).1
    }

    /// The game is `None` if any fault is an error.
    pub(crate) fn load_checked(source: &dyn Source) -> (Option<Self>, Faults) {
        let Loaded {
            game,
            faults,
            scripts_are_whole,
        } = Loaded::game(source);
        let Some(game) = game else {
            return (None, faults);
        };
        let (facts, mut found) = (facts::Facts::gather(&game), faults.list);
        places::arrivals(&facts, &mut found);
        places::walkers(&facts, &mut found);
        challenges::check(&facts, &mut found);
        actors::missing(&facts, &mut found);
        lettering::missing_glyphs(&facts, &mut found);
        lettering::translated_marks(&facts, &mut found);
        // These say that nothing in the game does something, which a lost statement might have done.
        if scripts_are_whole {
            reach::unreached_maps(&facts, &mut found);
            pages::never_active(&facts, &mut found);
            supply::unwritten_variables(&facts, &mut found);
            supply::ungiven_items(&facts, &mut found);
            supply::unset_dynamic_warps(&facts, &mut found);
        }
        let faults = Faults::new(found, faults.sources);
        (Some(game).filter(|_| faults.errors() == 0), faults)
    }
}

//! A game as the player has it: the world, and the text box in front of it.

use super::{Dialogue, Metrics};
use crate::base::{ActorId, Problem, Text};
use crate::content::Game;
use crate::script::Place;
use crate::world::{Input, News, Prompt, World};

/// One play of a game. Feed it an [`Input`] sixty times a second.
#[derive(Clone)]
pub struct Session<'g> {
    pub(crate) world: World<'g>,
    pub(crate) metrics: Metrics,
    dialogue: Option<Dialogue>,
    pub(crate) debug: super::debug::Debug,
    /// The `label` of the entity that A would reach.
    pub(crate) label: Option<(ActorId, Text)>,
}

impl<'g> Session<'g> {
    /// A new game, at its start or at a place such as `"village.home"` or `"cave 3 4"`.
    pub fn start(game: &'g Game, seed: u64, at: Option<&str>) -> Result<Self, String> {
        let place = at.map(|spelling| game.symbols.place(spelling)).transpose();
        place
            .and_then(|place| Self::start_at(game, seed, place))
            .map_err(|problem| problem.to_string())
    }

    pub(crate) fn start_at(
        game: &'g Game,
        seed: u64,
        place: Option<Place>,
    ) -> Result<Self, Problem> {
        let mut session = Self::before_start(game, seed);
        session.world.start(place)?;
        session.follow_world();
        Ok(session)
    }

    /// Shows or hides the debug overlay.
    pub fn show_overlay(&mut self, shown: bool) {
        self.debug.overlay = shown;
    }

    /// Lets the player walk through walls and entities, or stops it.
    pub fn walk_through_walls(&mut self, allowed: bool) {
        self.world.set_ghost(allowed);
    }

    pub(crate) fn before_start(game: &'g Game, seed: u64) -> Self {
        Self {
            world: World::new(game, seed),
            metrics: Metrics::of(game),
            dialogue: None,
            debug: Default::default(),
            label: None,
        }
    }

    /// Advances by 1/60 s.
    pub fn tick(&mut self, input: &Input) {
        match (&mut self.dialogue, self.world.prompt()) {
            (Some(dialogue), Some(prompt)) => {
                let answer = dialogue.tick(prompt, input.pressed);
                self.world.tick(&Input::default(), answer);
            }
            _ => self.world.tick(input, None),
        }
        self.follow_world();
    }

    /// Opens and closes the text box as the world's prompt does.
    pub(crate) fn follow_world(&mut self) {
        let is_new = || {
            self.world
                .news
                .iter()
                .any(|news| matches!(news, News::Prompted(_)))
        };
        match self.world.prompt() {
            None => self.dialogue = None,
            Some(prompt) if is_new() => self.dialogue = Some(Dialogue::new(prompt, &self.metrics)),
            Some(_) => {}
        }
        self.label = self.find_label();
    }

    fn find_label(&mut self) -> Option<(ActorId, Text)> {
        let (scene, player) = (&self.world.scene, self.world.scene.player());
        self.world.has_control().then_some(())?;
        let labelled = |id: ActorId| Some((id, scene.actors[id].properties().label.clone()?));
        let (id, line) = scene
            .within_reach(player.stance, player.facing)
            .into_iter()
            .find_map(labelled)?;
        Some((id, self.world.fill(&line, id)?))
    }

    pub(crate) fn dialogue(&self) -> Option<(&Dialogue, &Prompt)> {
        self.dialogue.as_ref().zip(self.world.prompt())
    }

    /// The state of the game.
    pub fn world(&self) -> &World<'g> {
        &self.world
    }

    /// The script errors of the latest tick, each with its `file:line` and source line.
    pub fn script_errors(&self) -> impl Iterator<Item = String> {
        self.world.news.iter().filter_map(|news| match news {
            News::ScriptError(fault) => Some(fault.render(&self.world.game.sources)),
            _ => None,
        })
    }
}

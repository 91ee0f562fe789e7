//! A game as the player has it: the world, and the text box and menus in front of it.

use super::debug::Debug;
use super::menus::{Menus, Page};
use super::{Dialogue, Metrics, Settings};
use crate::base::{ActorId, Bindings, Button, Marked, Problem, Text, Ticks};
use crate::content::Game;
use crate::content::lang::{Language, Phrase};
use crate::save::{Save, SaveError};
use crate::script::{Place, Value};
use crate::world::effects::Gauge;
use crate::world::{Input, News, Prompt, World};

/// How long an ending stands alone before its menu comes up.
const ENDING_PAUSE: Ticks = Ticks(90);

/// One play of a game. Feed it an [`Input`] sixty times a second.
#[derive(Clone)]
pub struct Session<'g> {
    pub(crate) world: World<'g>,
    pub(crate) metrics: Metrics,
    pub(super) dialogue: Option<Dialogue>,
    pub(crate) menus: Menus,
    pub(crate) debug: Debug,
    /// The `label` of the entity that A would reach.
    pub(crate) label: Option<(ActorId, Text)>,
    pub(crate) gauges: Vec<Gauge<Value>>,
    pub(crate) settings: Settings,
    /// These two follow from the settings.
    pub(crate) bindings: Bindings,
    pub(super) language: Option<&'g Language>,
}

impl<'g> Session<'g> {
    /// A new game, past the title: at its start, or at a place such as `"village.home"` or `"cave 3 4"`.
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

    pub(crate) fn before_start(game: &'g Game, seed: u64) -> Self {
        Self::around(World::new(game, seed))
    }

    pub(crate) fn title(game: &'g Game) -> Self {
        let mut session = Self::around(World::backdrop(game));
        session.open(Page::Title);
        session
    }

    pub(crate) fn around(world: World<'g>) -> Self {
        let (metrics, settings) = (Metrics::of(&world.game), Settings::default());
        let bindings = settings.bindings(&world.game);
        Self {
            world,
            metrics,
            dialogue: None,
            menus: Menus::default(),
            debug: Debug::default(),
            label: None,
            gauges: Vec::new(),
            settings,
            bindings,
            language: None,
        }
    }

    /// The whole state, as a save file holds it. It can be taken at any tick.
    pub fn save(&self) -> Result<Vec<u8>, SaveError> {
        self.to_save().to_bytes()
    }

    /// Goes on from a save, which may have been made in another version of the game.
    pub fn load(game: &'g Game, bytes: &[u8]) -> Result<Self, SaveError> {
        Self::from_save(game, &Save::from_bytes(bytes)?)
    }

    pub(crate) fn to_save(&self) -> Save {
        Save {
            reading: self.dialogue.as_ref().map(Dialogue::reading),
            ..Save::of(&self.world)
        }
    }

    pub(crate) fn from_save(game: &'g Game, save: &Save) -> Result<Self, SaveError> {
        let (world, is_exact) = save.restore(game)?;
        let mut session = Self::around(world);
        session.reopen_dialogue(save.reading.clone().filter(|_| is_exact));
        session.read_world();
        Ok(session)
    }

    fn reopen_dialogue(&mut self, reading: Option<crate::save::Reading>) {
        self.dialogue = self.world.prompt().map(|prompt| {
            let mut dialogue = Dialogue::new(prompt, self);
            reading
                .iter()
                .for_each(|reading| dialogue.resume(reading, prompt));
            dialogue
        });
    }

    pub(crate) fn apply_settings(&mut self, settings: Settings) {
        let game = self.world.game.0;
        self.language = game
            .languages
            .iter()
            .find(|language| Some(&language.code) == settings.language.as_ref());
        (self.bindings, self.settings) = (settings.bindings(game), settings);
        self.reopen_dialogue(self.dialogue.as_ref().map(Dialogue::reading));
    }

    /// Advances by 1/60 s. While a menu is open, the world stands still.
    pub fn tick(&mut self, input: &Input) {
        self.menus.begin_tick(input);
        let has_ended = self.world.story.ending.is_some();
        if self.menus.is_open() {
            self.world.news.clear();
            return self.tick_menu(input);
        }
        if (input.pressed.has(Button::Start) && !has_ended)
            || self.world.stage.since_ending >= ENDING_PAUSE
        {
            self.world.news.clear();
            return self.open(if has_ended { Page::Ending } else { Page::Pause });
        }
        match (&mut self.dialogue, self.world.prompt()) {
            (Some(dialogue), Some(prompt)) => {
                let characters = self.settings.text_speed.characters(self.world.scene.now.0);
                let (cursor, answer) = (dialogue.cursor, dialogue.tick(prompt, input, characters));
                self.menus.click(
                    dialogue.cursor != cursor,
                    answer.is_some() && !prompt.options.is_empty(),
                );
                self.world.tick(&Input::default(), answer);
            }
            _ => self.world.tick(input, None),
        }
        self.follow_world();
        if (!has_ended && self.world.story.ending.is_some()) || self.is_newly_prompted() {
            self.menus.rested = Ticks(0);
        }
    }

    fn is_newly_prompted(&self) -> bool {
        let is_prompt = |news: &News| matches!(news, News::Prompted(_));
        self.world.news.iter().any(is_prompt)
    }

    /// Opens and closes the text box as the world's prompt does.
    pub(crate) fn follow_world(&mut self) {
        if self.world.prompt().is_none() || self.is_newly_prompted() {
            self.reopen_dialogue(None);
        }
        self.read_world();
    }

    fn read_world(&mut self) {
        self.label = self.find_label();
        if !(self.gauges.is_empty() && self.world.stage.gauges.is_empty()) {
            self.gauges = self.world.read_gauges();
        }
    }

    /// A choice or a question waits for the player.
    pub(crate) fn is_asking(&self) -> bool {
        self.dialogue().is_some_and(|(dialogue, prompt)| {
            dialogue.shows_options(prompt) || dialogue.entry().is_some()
        })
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

    /// The keyboard's letters are letters, and not buttons.
    pub(crate) fn is_typing(&self) -> bool {
        !self.menus.is_open()
            && self
                .dialogue
                .as_ref()
                .is_some_and(|dialogue| dialogue.entry().is_some())
    }

    pub(crate) fn translate(&self, text: &Text) -> String {
        Marked::parse(&self.translate_with_marks(text)).plain
    }

    pub(crate) fn translate_with_marks(&self, text: &Text) -> String {
        self.language
            .map_or_else(|| text.to_string(), |language| language.translate(text))
    }

    pub(crate) fn phrase(&self, phrase: Phrase) -> String {
        self.translate(&phrase.text())
    }

    /// The words in the menu or the text box that is in front, in the player's language. The line
    /// that the cursor is on starts with `> `.
    pub fn text_on_screen(&self) -> Vec<String> {
        let mark = |is_pointed: bool, words: String| {
            if is_pointed {
                format!("> {words}")
            } else {
                words
            }
        };
        if let Some(listing) = self.listing() {
            let rows = listing.rows.iter().enumerate().map(|(at, row)| {
                mark(
                    at == listing.cursor,
                    format!("{} {}", row.label, row.value).trim_end().to_owned(),
                )
            });
            return [listing.heading.clone()]
                .into_iter()
                .chain(rows)
                .chain([listing.detail.clone()])
                .filter(|line| !line.is_empty())
                .collect();
        }
        let Some((dialogue, prompt)) = self.dialogue() else {
            return self
                .notice()
                .map(|text| self.translate(text))
                .into_iter()
                .collect();
        };
        let options = prompt
            .options
            .iter()
            .enumerate()
            .filter(|_| dialogue.shows_options(prompt));
        let options = options.map(|(at, option)| {
            let price = option.ware.as_ref().map(|(_, price)| format!(" {price}"));
            mark(
                at == dialogue.cursor,
                self.translate(&option.text) + &price.unwrap_or_default(),
            )
        });
        dialogue
            .page()
            .iter()
            .cloned()
            .chain(options)
            .chain(dialogue.entry().map(|entry| mark(true, entry.text.clone())))
            .collect()
    }

    /// The line at the top of the screen: the engine's own, or else a script's `message`.
    pub(crate) fn notice(&self) -> Option<&Text> {
        self.menus
            .toast()
            .or_else(|| self.world.stage.message(self.world.scene.now))
    }

    /// Shows or hides the debug overlay.
    pub fn show_overlay(&mut self, shown: bool) {
        self.debug.overlay = shown;
    }

    /// Lets the player walk through walls and entities, or stops it.
    pub fn walk_through_walls(&mut self, allowed: bool) {
        self.world.set_ghost(allowed);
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

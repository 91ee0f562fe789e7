//! The state of a game and its tick. Pure: content, a state and one tick's input give the next state.

mod behaviors;
mod camera;
mod chance;
mod combat;
mod contacts;
mod crossing;
pub mod effects;
mod free;
mod input;
mod leaps;
mod modes;
mod pages;
mod party;
mod player;
mod poses;
mod prompt;
mod rewind;
mod roles;
mod scene;
mod scripts;
mod stage;
mod story;
mod travel;

use std::hash::{Hash, Hasher};

pub use chance::Draw;
pub use free::TICK;
pub use input::Input;
pub use prompt::{Answer, Prompt, PromptKind, Reply};
pub use scene::{
    Actor, Blockers, Gait, Goal, Legs, Move, PLAYER, Push, Scene, Search, distinct, stands, stride,
};
pub use scripts::duration;
pub use stage::{Passage, Transition};
pub use story::Outcome;

use crate::base::{Buttons, Direction, Fault, Span, Text, Ticks, TilePos};
use crate::content::entities::Behavior;
use crate::content::{Game, Noise};
use crate::script::Spot;

/// The insides of the state, for saves.
pub mod state {
    pub use super::behaviors::Errand;
    pub use super::chance::Chance;
    pub use super::free::Body;
    pub use super::modes::{Challenge, Phase};
    pub use super::player::Player;
    pub use super::prompt::{Choice, OpenPrompt, PromptKind};
    pub use super::rewind::Before;
    pub use super::roles::{MOST_SPAWNED, Vitals};
    pub use super::scene::{Instant, Origin, Step};
    pub use super::scripts::state::*;
    pub use super::stage::Stage;
    pub use super::story::{Ending, Memory};
    pub use super::travel::{Journey, Leg};
}

pub type Visits = rustc_hash::FxHashMap<(Spot, Span), u64>;

/// The item that is money.
pub const MONEY: &str = "coin";

/// Something that happened during a tick, for those outside the world. It is not state.
#[derive(Clone, Debug)]
pub enum News {
    /// A text box or a choice has opened.
    Prompted(Text),
    Message(Text),
    /// The player has begun a step of their own, or walked into something.
    Pushed,
    /// The player has been put somewhere else.
    Warped,
    Sound(Text),
    /// A script asks for the game to be saved.
    Save,
    ScriptError(Fault),
}

/// Content, or an index that can be worked out from the state. It stays out of the hash.
#[derive(Clone, Copy, Debug, Default)]
pub struct Derived<T>(pub T);

impl<T> Hash for Derived<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<T> std::ops::Deref for Derived<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> std::ops::DerefMut for Derived<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

/// One play of a game, at one tick.
#[derive(Clone, Hash)]
pub struct World<'g> {
    pub(crate) game: Derived<&'g Game>,
    pub(crate) story: story::Story,
    pub(crate) scene: Scene<'g>,
    pub(crate) stage: stage::Stage,
    pub(crate) news: Derived<Vec<News>>,
    pub(crate) chance: chance::Chance,
    pub(crate) before: Derived<Option<rewind::Before<'g>>>,
    pub(crate) player: player::Player,
    pub(crate) tasks: scripts::Tasks,
    pub(crate) prompt: Option<prompt::OpenPrompt>,
    /// What has been reached since a test last looked, if the game is loaded to count it.
    pub(crate) visits: Derived<Visits>,
    stale: Derived<pages::Stale>,
}

impl<'g> World<'g> {
    /// A game that has not started: its variables can be set, and it is on no map yet.
    pub(crate) fn new(game: &'g Game, seed: u64) -> Self {
        Self {
            game: Derived(game),
            story: story::Story::new(game),
            scene: Scene::before_start(game),
            stage: stage::Stage::default(),
            news: Derived::default(),
            chance: chance::Chance::new(seed),
            player: player::Player::default(),
            tasks: scripts::Tasks::new(game),
            prompt: None,
            visits: Derived::default(),
            before: Derived(None),
            stale: Derived(pages::Stale::new(game)),
        }
    }

    /// Advances by 1/60 s. `answer` goes to the open prompt.
    pub(crate) fn tick(&mut self, input: &Input, answer: Option<Answer>) {
        self.news.clear();
        if self.story.ending.is_some() {
            self.stage.since_ending = self.stage.since_ending + Ticks(1);
            return;
        }
        self.take_answer(answer);
        if self.stage.frozen > Ticks(0) || self.player.buffered != Buttons::default() {
            return self.sit_out_hitstop(input);
        }
        self.use_buttons(input);
        match self.scene.challenge {
            None => self.steer_player(input),
            Some(_) => self.steer_in_challenge(input),
        }
        self.scene.now = self.scene.now + Ticks(1);
        self.finish_steps();
        if self.scene.moves_freely() {
            self.simulate();
        }
        self.run_foreground();
        if !self.scene.is_stilled() {
            self.run_background();
            self.run_behaviors();
            self.run_roles();
            self.run_combat();
            self.wake_reactions();
            self.run_challenge();
        }
        self.look_for_player();
        self.start_foreground();
        self.run_reactions();
    }

    /// What is pressed meanwhile counts on the first tick after it.
    #[cold]
    fn sit_out_hitstop(&mut self, input: &Input) {
        let pressed = std::mem::take(&mut self.player.buffered) | input.pressed;
        match self.stage.frozen {
            Ticks(0) => self.tick(
                &Input {
                    pressed,
                    ..input.clone()
                },
                None,
            ),
            left => (self.stage.frozen, self.player.buffered) = (left - Ticks(1), pressed),
        }
    }

    fn make(&mut self, noise: Noise) {
        self.news.extend(
            self.game
                .manifest
                .sounds
                .get(&noise)
                .cloned()
                .map(News::Sound),
        );
    }

    fn visit(&mut self, spot: Spot, span: Span) {
        if self.game.symbols.counts_visits {
            *self.visits.entry((spot, span)).or_default() += 1;
        }
    }

    /// A digest of what has happened in the story. It leaves out the time, and the places of the
    /// player and of whoever moves about unbidden.
    pub fn progress(&self) -> u64 {
        let mut hasher = std::hash::DefaultHasher::new();
        let (story, scene) = (&self.story, &self.scene);
        (
            scene.id,
            &story.globals,
            &story.items,
            &story.party,
            story.score,
            &story.ending,
            &story.dynamic_warp,
            &story.checkpoint,
            scene.player().hp(),
        )
            .hash(&mut hasher);
        for (id, actor) in scene
            .actors
            .entries()
            .filter(|(id, _)| scene.placement_of(*id).is_some())
        {
            let stays_put =
                actor.properties().behavior == Behavior::Still && actor.motion().is_none();
            (
                id,
                &actor.locals,
                actor.shown,
                actor.spent,
                actor.assignments(),
                stays_put.then_some(actor.stance),
            )
                .hash(&mut hasher);
        }
        self.prompt()
            .map(|prompt| (&prompt.text, &prompt.options))
            .hash(&mut hasher);
        hasher.finish()
    }

    /// A digest of the state. Two plays that have the same one go on alike.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = std::hash::DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }

    /// The id of the map that the player is on.
    pub fn map(&self) -> &str {
        &self.game.symbols.maps[self.scene.id]
    }

    /// The last tile that an entity on this map arrived on. `"player"` is the player.
    pub fn position(&self, entity: &str) -> Option<TilePos> {
        let id = match entity {
            "player" => PLAYER,
            _ => self
                .scene
                .named(&self.game, self.game.symbols.entities.get(entity)?)?,
        };
        Some(self.scene.actors[id].stance.pos)
    }

    /// The shortest way between two tiles of this map, as scripts walk it when nobody is about.
    pub fn way(&self, from: TilePos, to: TilePos) -> Option<Vec<Direction>> {
        let search = scene::Search::over_ground(&self.scene, PLAYER);
        let way = search.way(self.scene.ground.stance(from), scene::Goal::tile(to))?;
        Some(way.steps.into_iter().rev().collect())
    }
}

//! The one table of commands. It gives the checker, the machine and the reference page their
//! names and types.

use super::Type;

/// What the world does for a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Say,
    Message,
    /// Takes `[WHO] TEXT`, then each option's text (or `false` if it is not on offer), then the
    /// index of the `cancel` option (or `false`).
    Choose,
    /// Takes the variable's value and the question, and gives the answer.
    Ask,
    Shop,
    Save,
    Music,
    StopMusic,
    MapMusic,
    Sound,
    Wait,
    /// One round of `wait until`.
    NextTick,
    Win,
    Lose,
    Move,
    MoveForward,
    MoveBackward,
    Walk,
    Place,
    Face,
    Lock,
    Release,
    Warp,
    Teleport,
    SetDynamicWarp,
    Give,
    Take,
    PartyAdd,
    PartyRemove,
    Show,
    Remove,
    Score,
    Heal,
    Hurt,
    Speed,
    /// Takes the template, the count if there is one, and the source.
    Spawn,
    ShowTag,
    RemoveTag,
    /// Takes the receiver, the signal and the sender.
    Send,
    Equip,
    Knock,
    Hitstop,
    Particle,
    SpriteParticle,
    Navigate,
    StopNavigation,
    Hop,
    Board,
    Disembark,
    FadeOut,
    FadeIn,
    Stage(Staging),
}

/// The commands that change only what is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Staging {
    Flash,
    Tint,
    Shake,
    Pan,
    Follow,
    Return,
    Emote,
    Animate,
    Loop,
    Rest,
    Picture,
    HidePicture,
    Caption,
    Weather,
    TextGauge,
    BarGauge,
    IconsGauge,
    HideGauge,
    HudOn,
    HudOff,
}

impl Command {
    /// Whether a script can have to wait for it.
    pub fn takes_time(self) -> bool {
        use Command::*;
        matches!(
            self,
            Say | Choose
                | Ask
                | Shop
                | Wait
                | NextTick
                | Move
                | MoveForward
                | MoveBackward
                | Walk
                | Warp
                | FadeOut
                | FadeIn
                | Stage(_)
        )
    }
}

/// What only a test can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verb {
    Start,
    Step,
    Turn,
    Go,
    Talk,
    Pick,
    Type,
    Use,
    Reload,
    Settle,
    Press,
    Hold,
    Tick,
    Roll,
    Input,
    Snapshot,
    Act,
    Aim,
    Drive,
    /// `wait until`, in a test.
    Idle,
    Expect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Command(Command),
    Verb(Verb),
}

impl Action {
    /// Whether it ends by settling, and so can take `until`.
    pub fn settles(self) -> bool {
        use Verb::*;
        matches!(
            self,
            Self::Verb(Start | Step | Turn | Go | Drive | Talk | Pick | Type | Use | Settle)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Param {
    /// With the label that the docs give it.
    Of(Type, &'static str),
    /// An item that is handed over.
    GivenItem,
    /// An item that is looked for or taken.
    NeededItem,
    /// Text for the player.
    Words,
    /// The rest of the arguments: items that have a price.
    Wares,
    /// A file under `audio/`.
    Sound,
    /// A file under `sprites/`.
    Sprite,
    Clip,
    Template,
    Action,
    Signal,
    Colour,
    /// An expression that is evaluated again on every tick.
    Live(Type, &'static str),
    Member,
    /// Takes the rest of the arguments.
    Place,
    /// A word that picks this form of the command, and passes nothing.
    Keyword(&'static str),
}

impl Param {
    pub fn label(self) -> &'static str {
        match self {
            Self::Sprite => "SPRITE",
            Self::Clip => "CLIP",
            Self::Template => "TEMPLATE",
            Self::Action => "ACTION",
            Self::Signal => "SIGNAL",
            Self::Colour => "COLOUR",
            Self::Of(_, label) | Self::Live(_, label) | Self::Keyword(label) => label,
            Self::GivenItem | Self::NeededItem => "ITEM",
            Self::Member | Self::Sound => "NAME",
            Self::Words => "TEXT",
            Self::Wares => "ITEM...",
            Self::Place => "PLACE",
        }
    }
}

/// One form of a command.
#[derive(Debug)]
pub struct CommandRow {
    pub name: &'static str,
    pub action: Action,
    pub required: &'static [Param],
    pub optional: &'static [Param],
    pub doc: &'static str,
}

impl CommandRow {
    /// Such as `move WHO DIR [N]`.
    pub fn usage(&self) -> String {
        let required = self
            .required
            .iter()
            .map(|param| format!(" {}", param.label()));
        let optional = self
            .optional
            .iter()
            .map(|param| format!(" [{}]", param.label()));
        std::iter::once(self.name.to_owned())
            .chain(required)
            .chain(optional)
            .collect()
    }
}

pub(super) const WHO: Param = Param::Of(Type::Entity, "WHO");
pub(super) const ENTITY: Param = Param::Of(Type::Entity, "ENTITY");
pub(super) const TEXT: Param = Param::Of(Type::Text, "TEXT");
const DIR: Param = Param::Of(Type::Direction, "DIR");
const SECONDS: Param = Param::Of(Type::Float, "SECONDS");
const BUTTON: Param = Param::Of(
    Type::Word(&["a", "b", "start", "x", "y", "l", "r"]),
    "BUTTON",
);
pub(super) const NAME: Param = Param::Of(Type::Text, "NAME");
const EMOTE: Param = Param::Of(
    Type::Word(&[
        "surprise", "question", "silence", "heart", "song", "anger", "sweat", "sleep",
    ]),
    "EMOTE",
);
const WEATHER: Param = Param::Of(
    Type::Word(&["clear", "rain", "storm", "snow", "fog"]),
    "WEATHER",
);
const DUST: Param = Param::Of(
    Type::Word(&["sparks", "dust", "smoke", "stars", "splash"]),
    "KIND",
);
const N: Param = Param::Of(Type::Int, "N");
pub(super) const X: Param = Param::Of(Type::Int, "X");
pub(super) const Y: Param = Param::Of(Type::Int, "Y");

macro_rules! rows {
    ($($name:literal [$($required:expr),*] [$($optional:expr),*] $kind:ident::$action:ident $(($staging:ident))? $doc:literal)*) => {
        &[$(CommandRow {
            name: $name,
            action: Action::$kind($kind::$action$((Staging::$staging))?),
            required: &[$($required),*],
            optional: &[$($optional),*],
            doc: $doc,
        }),*]
    };
}

use Param::{Clip, Colour, GivenItem, Keyword, Live, Member, NeededItem, Sprite, Wares, Words};

/// The first form of a name that fits its arguments is taken.
pub const COMMANDS: &[CommandRow] = rows! {
    "say" [Words] [] Command::Say "Shows a text box, wrapped and paged, and waits for A."
    "say" [WHO, Words] [] Command::Say "The same, with a mark over the speaker and their `speaker` name."
    "message" [Words] [] Command::Message "Shows a line for 2.5 seconds, and does not wait."
    "ask" [Param::Of(Type::Text, "VAR"), Words] [] Command::Ask "Asks the player to type a string or an int into a variable. An empty answer keeps its value."
    "shop" [Wares] [] Command::Shop "Sells these items for coins, and buys any item that has a price."
    "save" [] [] Command::Save "Writes the autosave at the end of this tick."
    "wait" [SECONDS] [] Command::Wait "Waits. `wait until EXPR` waits for a condition."
    "win" [] [Words] Command::Win "Ends the game as won. Every script stops."
    "lose" [] [Words] Command::Lose "Ends the game as lost. Every script stops."
    "move" [WHO, Keyword("forward")] [N] Command::MoveForward "Steps the way it faces."
    "move" [WHO, Keyword("backward")] [N] Command::MoveBackward "Steps back without turning."
    "move" [WHO, DIR] [N] Command::Move "Takes N steps, or one."
    "walk" [WHO, X, Y] [] Command::Walk "Finds a way to that tile and walks it."
    "walk" [WHO, ENTITY] [] Command::Walk "Ends beside a solid entity, and on one that is not."
    "place" [WHO, X, Y] [] Command::Place "Puts it on that tile at once."
    "place" [WHO, ENTITY] [] Command::Place "Puts it on another's tile at once."
    "face" [WHO, DIR] [] Command::Face "Turns it that way."
    "face" [WHO, ENTITY] [] Command::Face "Turns it towards an entity."
    "lock" [Keyword("all")] [] Command::Lock "Stops every idle behaviour until this script ends."
    "lock" [WHO] [] Command::Lock "Stops one. It finishes its step."
    "release" [Keyword("all")] [] Command::Release "Ends every lock."
    "release" [WHO] [] Command::Release "Ends the locks on one."
    "warp" [Param::Place] [] Command::Warp "Takes the player there, with a fade."
    "teleport" [X, Y] [] Command::Teleport "Puts the player on that tile at once."
    "setdynamicwarp" [Param::Place] [] Command::SetDynamicWarp "Sets where dynamic warps lead."
    "give" [GivenItem] [N] Command::Give "Adds N of an item, or one."
    "take" [NeededItem] [N] Command::Take "Removes N, or one. Taking more than is held is a script error."
    "unlock" [GivenItem] [] Command::Give "Gives one of a key."
    "party_add" [Member] [] Command::PartyAdd "A member joins, and follows the player."
    "party_remove" [Member] [] Command::PartyRemove "A member leaves."
    "show" [] [WHO] Command::Show "Makes a hidden or removed entity present. The default is `self`."
    "remove" [] [WHO] Command::Remove "Makes an entity absent. The default is `self`."
    "score" [N] [] Command::Score "Adds to `game.score`."
    "heal" [N] [] Command::Heal "Gives the player N hit points, up to their full count."
    "heal" [WHO, N] [] Command::Heal "The same for anyone."
    "hurt" [N] [] Command::Hurt "Takes N hit points, even in the safe second. At 0 the player returns to the last checkpoint, or loses."
    "hurt" [WHO, N] [] Command::Hurt "The same for anyone. At 0 an entity is removed, and `kill` fires."
    "speed" [Param::Of(Type::Float, "FACTOR"), SECONDS] [] Command::Speed "Multiplies the player's speed for a while, by 0.1 to 10."
    "spawn" [Param::Template] [N] Command::Spawn "Makes N of a role or template, or one, and at most 20, round `self` or else the player. They inherit the tag of `self`."
    "show_tag" [Param::Of(Type::Text, "TAG")] [] Command::ShowTag "Shows each entity on this map that has the tag."
    "remove_tag" [Param::Of(Type::Text, "TAG")] [] Command::RemoveTag "Removes each."
    "send" [WHO, Param::Signal] [] Command::Send "Runs its `on signal` in this tick. With none of that name, its weapon obeys `fire`, `swing`, `shoot`, `throw`, `ride`, `recall` and `reload`."
    "equip" [WHO, Param::Template] [] Command::Equip "Gives it a weapon, fully loaded."
    "knock" [WHO, ENTITY, Param::Of(Type::Float, "TILES")] [] Command::Knock "Knocks it back, away from an entity."
    "hitstop" [] [SECONDS] Command::Hitstop "Freezes the game, for a tenth of a second unless told and for two at most. Buttons that are pressed meanwhile count afterwards."
    "particle" [DUST, WHO] [N] Command::Particle "A burst of `sparks`, `dust`, `smoke`, `stars` or `splash`: 8 unless told, and 64 at most. It does not wait."
    "particle" [Keyword("sprite"), Sprite, WHO] [N] Command::SpriteParticle "The same, of a sprite."
    "navigate" [WHO, X, Y] [] Command::Navigate "On a free map: sets out for that tile, and does not wait. `on arrived` fires there."
    "navigate" [WHO, ENTITY] [] Command::Navigate "The same for an entity, wherever that goes."
    "stop_navigation" [WHO] [] Command::StopNavigation "It stops where it is."
    "hop" [WHO] [] Command::Hop "On a free map: it hops. Until it lands, only triggers count underfoot."
    "board" [ENTITY] [] Command::Board "Puts the player on a vehicle at once."
    "disembark" [] [] Command::Disembark "Puts the player beside their vehicle, or else on the last safe tile."
    "fade" [Keyword("out")] [SECONDS] Command::FadeOut "Fades to black, in half a second unless told. Text shows over it."
    "fade" [Keyword("in")] [SECONDS] Command::FadeIn "Fades back."
    "flash" [] [SECONDS] Command::Stage(Flash) "Flashes white, for a quarter of a second unless told."
    "flash" [Colour] [SECONDS] Command::Stage(Flash) "Flashes in a colour: a name such as `\"red\"`, or `\"#ff8800\"`."
    "tint" [Keyword("clear")] [SECONDS] Command::Stage(Tint) "Takes the tint away."
    "tint" [Colour] [SECONDS] Command::Stage(Tint) "Multiplies the map by a colour, in a second unless told. It lasts across maps."
    "shake" [] [SECONDS, Param::Of(Type::Int, "PIXELS")] Command::Stage(Shake) "Shakes the map, for half a second and by 2 pixels unless told."
    "camera" [Keyword("pan"), X, Y] [SECONDS] Command::Stage(Pan) "Glides to a tile and stays there, in a second unless told."
    "camera" [Keyword("pan"), WHO] [SECONDS] Command::Stage(Pan) "Glides to the tile that someone is on."
    "camera" [Keyword("follow"), WHO] [SECONDS] Command::Stage(Follow) "Glides to someone, and follows them."
    "camera" [Keyword("return")] [SECONDS] Command::Stage(Return) "Glides back to the player. A new map does so at once."
    "emote" [WHO, EMOTE] [SECONDS] Command::Stage(Emote) "Shows a bubble, for a second unless told: `surprise`, `question`, `silence`, `heart`, `song`, `anger`, `sweat` or `sleep`."
    "animate" [WHO, Keyword("stop")] [] Command::Stage(Rest) "Ends a clip."
    "animate" [WHO, Clip] [] Command::Stage(Animate) "Plays a clip of its sprite once."
    "animate" [WHO, Clip, Keyword("loop")] [] Command::Stage(Loop) "Plays it until it is stopped or the map is left, and does not wait."
    "picture" [Keyword("hide"), Keyword("all")] [SECONDS] Command::Stage(HidePicture) "Takes every picture away, at once unless told."
    "picture" [Keyword("hide"), Sprite] [SECONDS] Command::Stage(HidePicture) "Takes one away."
    "picture" [Sprite] [SECONDS] Command::Stage(Picture) "Shows a sprite in the middle of the screen, over fades and under text, at once unless told."
    "picture" [Sprite, X, Y] [SECONDS] Command::Stage(Picture) "The same, with its top left corner at a pixel of the screen."
    "caption" [Words] [SECONDS] Command::Stage(Caption) "Shows words in the middle of the screen with no box, over fades and pictures, for three seconds unless told."
    "weather" [WEATHER] [Param::Of(Type::Int, "STRENGTH")] Command::Stage(Weather) "`rain`, `storm`, `snow`, `fog` or `clear`, at a strength from 1 to 9, or 5. It lasts across maps."
    "hud" [Keyword("text"), NAME, Live(Type::Text, "TEXT")] [] Command::Stage(TextGauge) "Keeps a text on the screen, and up to date."
    "hud" [Keyword("bar"), NAME, Live(Type::Float, "VALUE"), Live(Type::Float, "MOST")] [Colour] Command::Stage(BarGauge) "The same for a bar."
    "hud" [Keyword("icons"), NAME, Sprite, Live(Type::Int, "N")] [] Command::Stage(IconsGauge) "The same for a row of N icons."
    "hud" [Keyword("hide"), NAME] [] Command::Stage(HideGauge) "Takes one of those down."
    "hud" [Keyword("off")] [] Command::Stage(HudOff) "Hides the whole HUD, coins and score too."
    "hud" [Keyword("on")] [] Command::Stage(HudOn) "Shows it again."
    "music" [Keyword("stop")] [SECONDS] Command::StopMusic "Fades the music out, in a second unless told."
    "music" [Keyword("map")] [SECONDS] Command::MapMusic "Goes back to the map's own music."
    "music" [Param::Sound] [SECONDS] Command::Music "Cross-fades to a track, which loops. One that is playing plays on."
    "sound" [Param::Sound] [] Command::Sound "Plays a sound once, and does not wait."

    "start" [] [Param::Place] Verb::Start "Enters the game there, or at the game's start. Every test has one."
    "step" [DIR] [N] Verb::Step "Takes N steps, or one. A blocked step is a bump, not a failure."
    "turn" [DIR] [] Verb::Turn "Faces that way."
    "go" [X, Y] [] Verb::Go "Finds a way on this map, round warps and triggers where it can, and walks it."
    "go" [ENTITY] [] Verb::Go "Walks onto the entity, or into it if it is solid; takes it if it is a warp."
    "talk" [ENTITY] [] Verb::Talk "Goes next to it, faces it and presses A."
    "pick" [TEXT] [] Verb::Pick "Takes the option with exactly that text, and fails if it is not on offer."
    "type" [TEXT] [] Verb::Type "Answers an `ask`."
    "use" [Param::Of(Type::Text, "ITEM")] [] Verb::Use "Uses an item from the menu."
    "reload" [] [] Verb::Reload "Saves to bytes, and loads them into a fresh game."
    "settle" [] [] Verb::Settle "Presses A through text until the player has control, a choice or a question is up, or the game has ended."
    "press" [BUTTON] [] Verb::Press "Presses `a`, `b`, `start`, `x`, `y`, `l` or `r` for one tick."
    "press" [DIR] [] Verb::Press "Presses a direction for one tick."
    "hold" [BUTTON, SECONDS] [] Verb::Hold "Holds a button down."
    "hold" [DIR, SECONDS] [] Verb::Hold "Holds a direction."
    "tick" [] [N] Verb::Tick "Lets N ticks pass, or one. A tick is 1/60 s."
    "input" [Param::Of(Type::Text, "BUTTONS")] [N, TEXT] Verb::Input "Holds exactly these buttons for N ticks, or one, as in `\"+right b\"`. Those with `+` go down on the first tick, on which TEXT is typed. `stick:X,Y` and `aim:X,Y` tilt the sticks, from -127 to 127."
    "act" [Param::Action] [SECONDS] Verb::Act "Presses the button of a named action, for one tick unless told."
    "aim" [] [] Verb::Aim "Points the right stick at the nearest enemy, for one tick. The aim lasts until the player moves."
    "aim" [ENTITY] [] Verb::Aim "The same, at an entity."
    "aim" [X, Y] [] Verb::Aim "The same, at a tile."
    "drive" [X, Y] [] Verb::Drive "On a vehicle: steers straight for that tile, until it is within a tile of it."
    "drive" [ENTITY] [] Verb::Drive "The same, until it is on the entity."
    "snapshot" [NAME] [] Verb::Snapshot "Compares the screen with `tests/snapshots/NAME.png`, with seed 0."
    "roll" [N] [] Verb::Roll "The next `random` in a script gives N. Several queue up."
};

//! What the search does not cover.

use crate::base::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
pub enum Unsearched {
    #[strum(to_string = "what the player types for `ask`")]
    Question,
    #[strum(to_string = "the clock, or the count of steps")]
    Clock,
    #[strum(to_string = "a background script")]
    Background,
    #[strum(to_string = "where a wanderer stands or looks")]
    Wanderer,
    #[strum(to_string = "where a party member stands")]
    Follower,
    #[strum(to_string = "a platform")]
    Platform,
    #[strum(to_string = "getting past an enemy")]
    Enemy,
    #[strum(to_string = "a turret")]
    Turret,
    #[strum(to_string = "what a spawner or `spawn` makes")]
    Spawner,
    #[strum(to_string = "a free map that has no `solution`")]
    FreeMap,
    #[strum(to_string = "a challenge that has no `solution`")]
    Mode,
    #[strum(to_string = "losing a challenge")]
    Defeat,
    #[strum(to_string = "a fight")]
    Fight,
    #[strum(to_string = "a named action")]
    Action,
    #[strum(to_string = "health")]
    Health,
    #[strum(to_string = "what is shown or heard")]
    Stage,
    #[strum(to_string = "too many results of `random` in one go")]
    Chance,
    #[strum(to_string = "where a pit that opens underfoot returns the player to")]
    Fall,
    #[strum(to_string = "a map whose `solution` does not play it from every way in")]
    Solution,
    #[strum(to_string = "a map whose `solution` fails at this line")]
    FailedSolution,
    #[strum(to_string = "this use of a command, property or role")]
    Other,
}

/// Something that is not searched, and where the game uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Doubt {
    pub span: Span,
    pub what: Unsearched,
}

impl Unsearched {
    /// It counts only where the goal cannot be reached.
    pub fn is_of_solution(self) -> bool {
        matches!(self, Self::Solution | Self::FailedSolution)
    }

    pub fn at(self, span: Span) -> Doubt {
        Doubt { span, what: self }
    }
}

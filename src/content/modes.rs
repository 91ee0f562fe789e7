//! The modes. Each is a row of what the roles mean; `world/modes` has its goal.

use super::entities::{Mode, Placement, Role, Team};
use crate::base::{ChunkId, Direction, Fault, PlacementId, Problem, Span, Table, Ticks};

/// What meeting an entity does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Meaning {
    #[default]
    Nothing,
    /// Gives the item `coin`.
    Money,
    /// Counts for the challenge, and scores so much.
    Collect(i16),
    Heal,
    /// It is collected, and speeds the player up.
    Nitro,
    Key,
    Door,
    Equip,
    Checkpoint,
    /// Where a lost life leads.
    Respawn,
    Gate,
    Win,
    Lap,
    Launch,
    SpeedPad,
    Quicken,
    Read,
    Flag,
    Base,
    Hurt,
    Shove,
    SendBack,
    SpinOut,
}

impl Meaning {
    /// It does not wait for A, and takes no toll.
    pub fn is_danger(self) -> bool {
        matches!(
            self,
            Self::Hurt | Self::Shove | Self::SendBack | Self::SpinOut
        )
    }
}

/// What the player loses when hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    HitPoints,
    Lives,
    Nothing,
}

impl Mode {
    #[rustfmt::skip]
    pub fn meaning(self, role: Role) -> Meaning {
        use Meaning::*;
        const ROLES: [Role; 10] = [Role::Coin, Role::Enemy, Role::Hazard, Role::Boost, Role::Finish, Role::Checkpoint, Role::Obstacle, Role::Text, Role::Flag, Role::Base];
        let row = match self {
            Self::Story      => [Money,        Hurt,    SendBack, Launch,   Win,     Checkpoint, Nothing, Nothing, Nothing, Nothing],
            Self::Explore    => [Collect(0),   Shove,   SendBack, Launch,   Win,     Nothing,    Nothing, Read,    Nothing, Nothing],
            Self::Platformer => [Collect(100), Hurt,    Hurt,     Launch,   Win,     Respawn,    Nothing, Nothing, Nothing, Nothing],
            Self::Arena      => [Heal,         Hurt,    Hurt,     Launch,   Nothing, Nothing,    Nothing, Nothing, Nothing, Nothing],
            Self::Runner     => [Collect(10),  Hurt,    Hurt,     Quicken,  Lap,     Nothing,    Hurt,    Nothing, Nothing, Nothing],
            Self::Race       => [Nitro,        SpinOut, SpinOut,  SpeedPad, Lap,     Gate,       Nothing, Nothing, Nothing, Nothing],
            Self::Ctf        => [Heal,         Hurt,    SendBack, Launch,   Nothing, Nothing,    Nothing, Nothing, Flag,    Base],
            Self::Defense    => [Collect(0),   Nothing, SendBack, Launch,   Nothing, Nothing,    Nothing, Nothing, Nothing, Nothing],
        };
        match role {
            Role::Key => Key,
            Role::Door => Door,
            Role::Weapon => Equip,
            _ => ROLES.iter().position(|&it| it == role).map_or(Nothing, |at| row[at]),
        }
    }

    pub fn stake(self) -> Stake {
        match self {
            Self::Story | Self::Arena | Self::Ctf => Stake::HitPoints,
            Self::Platformer | Self::Runner => Stake::Lives,
            Self::Explore | Self::Race | Self::Defense => Stake::Nothing,
        }
    }

    /// B hops.
    pub fn hops(self) -> bool {
        matches!(self, Self::Platformer | Self::Runner)
    }

    /// A shoots.
    pub fn shoots(self) -> bool {
        matches!(self, Self::Arena | Self::Ctf)
    }

    pub fn has_waves(self) -> bool {
        matches!(self, Self::Arena | Self::Defense)
    }
}

/// A map's terms for its challenge.
#[derive(Debug)]
pub struct Contest {
    pub mode: Mode,
    /// Where the mode is set.
    pub span: Option<Span>,
    pub on_win: Option<ChunkId>,
    pub on_lose: Option<ChunkId>,
    pub lives: i32,
    pub laps: i32,
    pub waves: i32,
    /// Of the first wave. Each has that much more.
    pub wave_budget: i32,
    pub time_limit: Option<Ticks>,
    pub captures_to_win: i32,
    pub turret_cost: i32,
    pub starting_coins: i32,
    pub run_direction: Direction,
    /// Every entity that a mode has a use for, by `order`.
    cast: Vec<(Role, PlacementId)>,
}

impl Default for Contest {
    fn default() -> Self {
        Self {
            mode: Mode::Story,
            span: None,
            on_win: None,
            on_lose: None,
            lives: 3,
            laps: 3,
            waves: 3,
            wave_budget: 3,
            time_limit: None,
            captures_to_win: 3,
            turret_cost: 5,
            starting_coins: 10,
            run_direction: Direction::Right,
            cast: Vec::new(),
        }
    }
}

impl Contest {
    /// The roles that are as they were placed whenever a mode begins.
    pub const RENEWED: [Role; 7] = [
        Role::Coin,
        Role::Enemy,
        Role::Obstacle,
        Role::Flag,
        Role::Text,
        Role::Finish,
        Role::Checkpoint,
    ];
    pub const TERMS: [&str; 9] = [
        "lives",
        "laps",
        "waves",
        "wave_budget",
        "time_limit",
        "captures_to_win",
        "turret_cost",
        "starting_coins",
        "run_direction",
    ];

    /// The map has a mode, or something to do in place of ending the game.
    pub fn is_held(&self) -> bool {
        self.mode != Mode::Story || self.on_win.is_some() || self.on_lose.is_some()
    }

    /// By `order`.
    pub fn all(&self, role: Role) -> impl Iterator<Item = PlacementId> + Clone {
        let first = self.cast.partition_point(|it| (it.0 as u8) < role as u8);
        self.cast[first..]
            .iter()
            .take_while(move |it| it.0 == role)
            .map(|it| it.1)
    }

    /// `None` for no limit.
    pub fn time(&self) -> Option<Ticks> {
        let usual = match self.mode {
            Mode::Race => 60 * self.laps as u64,
            Mode::Ctf => 300,
            _ => 0,
        };
        Some(self.time_limit.unwrap_or(Ticks(usual * Ticks::SECOND.0))).filter(|&it| it > Ticks(0))
    }

    /// Gives a fault if the map lacks what its mode needs.
    pub fn lay_out(&mut self, placements: &Table<PlacementId, Placement>) -> Option<Fault> {
        let span = self.span.filter(|_| self.mode != Mode::Story)?;
        let first = |id: PlacementId| &placements[id].pages[0].properties;
        self.cast = placements.entries().map(|(id, it)| (it.role, id)).collect();
        self.cast
            .sort_by_key(|&(role, id)| (role as u8, first(id).order.0));
        let has = |role| self.all(role).next().is_some();
        let has_waves = self
            .all(Role::Enemy)
            .any(|it| first(it).combat().cost.0 > 0);
        let each_team = |role| {
            [Team::Red, Team::Blue]
                .iter()
                .all(|&team| self.all(role).filter(|&it| first(it).team == team).count() == 1)
        };
        let lacking = match self.mode {
            Mode::Explore | Mode::Platformer if !has(Role::Coin) && !has(Role::Finish) => {
                "a `coin` or a `finish`"
            }
            Mode::Arena if !has(Role::Enemy) => "an `enemy`",
            Mode::Defense if !has_waves => "an `enemy` to copy",
            Mode::Arena | Mode::Defense if has_waves && !has(Role::Spawn) => "a `spawn`",
            Mode::Defense if !has(Role::Base) => "a `base`",
            Mode::Runner if !has(Role::Finish) => "a `finish`",
            Mode::Race if !has(Role::Finish) || !has(Role::Checkpoint) => {
                "a `finish` and a `checkpoint`"
            }
            Mode::Ctf if !each_team(Role::Flag) || !each_team(Role::Base) => {
                "one `flag` and one `base` for each `team`"
            }
            _ => return None,
        };
        Some(
            Problem::new(format!(
                "the mode `{}` needs {lacking} on the map",
                self.mode
            ))
            .at(span),
        )
    }
}

//! A free map's own settings, and collision layers.

use glam::Vec2;

use crate::base::{Problem, Text};
use crate::content::entities::Layer;
use crate::script::Symbols;

const BUILT_IN: [&str; 7] = [
    "default",
    "static",
    "player",
    "enemy",
    "projectile",
    "trigger",
    "debris",
];

impl Layer {
    pub const DEFAULT: Self = Self(0);
    pub const STATIC: Self = Self(1);
    pub const PLAYER: Self = Self(2);
    pub const ENEMY: Self = Self(3);
    pub const PROJECTILE: Self = Self(4);
    pub const TRIGGER: Self = Self(5);

    pub const fn bit(self) -> u32 {
        1 << self.0
    }
}

/// A bit for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layers(pub u32);

impl Layers {
    pub const MOST: usize = 24;
    pub const ALL: Self = Self((1 << Self::MOST) - 1);

    /// The built-in ones, and then a game's own.
    pub fn names(own: &[Text]) -> Result<Vec<Text>, Problem> {
        let names: Vec<_> = BUILT_IN
            .map(Text::from)
            .into_iter()
            .chain(own.iter().cloned())
            .collect();
        match own
            .iter()
            .find(|it| it.is_empty() || it.contains([',', '-', ' ']))
        {
            Some(name) => Err(Problem::new(format!("`{name}` cannot name a layer"))
                .help("write one word, with no hyphen")),
            None if names.len() > Self::MOST => Err(Problem::new(format!(
                "a game can have {} layers of its own",
                Self::MOST - BUILT_IN.len()
            ))),
            None => Ok(names),
        }
    }

    pub fn find(name: &str, symbols: &Symbols) -> Result<Layer, Problem> {
        let (name, known) = (name.trim(), || symbols.layers.iter().map(|it| &**it));
        let number = known().position(|it| it.eq_ignore_ascii_case(name));
        number
            .map(|it| Layer(it as u8))
            .ok_or_else(|| Problem::unknown("layer", name, known()))
    }

    pub fn list(names: &str, symbols: &Symbols) -> Result<Self, Problem> {
        let mut names = names
            .split([',', ' '])
            .filter(|it| !matches!(*it, "" | "none"));
        names.try_fold(Self(0), |all, name| {
            Ok(Self(all.0 | Self::find(name, symbols)?.bit()))
        })
    }
}

#[derive(Debug)]
pub struct Laws {
    pub gravity: Vec2,
    pub substeps: u8,
    /// For each layer, the bits of those that it does not meet.
    pub ignored: [u32; Layers::MOST],
    pub allows_sleep: bool,
    pub is_enabled: bool,
}

impl Default for Laws {
    fn default() -> Self {
        Self {
            gravity: Vec2::ZERO,
            substeps: 1,
            ignored: [0; Layers::MOST],
            allows_sleep: true,
            is_enabled: true,
        }
    }
}

impl Laws {
    /// As in `debris-player, projectile-projectile`.
    pub fn ignore(&mut self, pairs: &str, symbols: &Symbols) -> Result<(), Problem> {
        for pair in pairs.split(',').map(str::trim).filter(|it| !it.is_empty()) {
            let (a, b) = pair.split_once('-').ok_or_else(|| {
                Problem::new(format!("`{pair}` is not a pair of layers"))
                    .help("write two with a hyphen between, as in `debris-player`")
            })?;
            let (a, b) = (Layers::find(a, symbols)?, Layers::find(b, symbols)?);
            self.ignored[usize::from(a.0)] |= b.bit();
            self.ignored[usize::from(b.0)] |= a.bit();
        }
        Ok(())
    }
}

//! What several checks need to know of a game. What only its tests do is not part of it.

use rustc_hash::FxHashSet;

use crate::base::{ChunkId, MapId, PropertyId, Span, Text};
use crate::content::Game;
use crate::content::entities::{Line, Page, Placement, Properties};
use crate::script::{Runner, Use, Value};

pub struct Facts<'g> {
    pub game: &'g Game,
    /// Every string that a variable, a local or an argument could pass on as an item or a place.
    pub strings: FxHashSet<Text>,
    /// The strings that a longer one could be put together from, as `floor_` is in `"floor_{n}"`.
    pub pieces: FxHashSet<&'g str>,
}

impl<'g> Facts<'g> {
    pub fn gather(game: &'g Game) -> Self {
        let mut facts = Self {
            game,
            strings: FxHashSet::default(),
            pieces: pieces(game),
        };
        let locals = facts
            .placements()
            .flat_map(|(_, placement)| &placement.locals)
            .map(|(_, value)| value);
        let defaults = game.program.iter().flat_map(|chunk| &chunk.defaults);
        let stored = facts.uses().filter_map(|(what, _)| {
            if let Use::Stores(text) = what {
                Some(text.clone())
            } else {
                None
            }
        });
        let values = locals
            .chain(defaults)
            .chain(game.symbols.initial_values.iter());
        let texts = values.filter_map(|value| {
            if let Value::Text(text) = value {
                Some(text.clone())
            } else {
                None
            }
        });
        facts.strings = texts.chain(stored).collect();
        facts
    }

    pub fn uses(&self) -> impl Iterator<Item = &'g (Use, Span)> + use<'g> {
        self.game
            .program
            .iter()
            .filter(|chunk| chunk.runner == Runner::World)
            .flat_map(|chunk| &chunk.uses)
    }

    pub fn placements(&self) -> impl Iterator<Item = (MapId, &'g Placement)> + use<'g> {
        self.game
            .maps
            .entries()
            .flat_map(|(id, map)| map.placements.iter().map(move |placement| (id, placement)))
    }

    /// Whether any script assigns to a property, be it a constant or not.
    pub fn is_assigned(&self, property: PropertyId) -> bool {
        let mut chunks = self.game.program.iter();
        chunks.any(|chunk| chunk.runner == Runner::World && chunk.assigns(property))
    }

    /// The constants that scripts assign to a property.
    pub fn assigned(
        &self,
        wanted: PropertyId,
    ) -> impl Iterator<Item = (&'g Value, Span)> + use<'g> {
        self.uses().filter_map(move |(what, span)| match what {
            Use::Assigns(property, value) if *property == wanted => Some((value, *span)),
            _ => None,
        })
    }
}

fn pieces(game: &Game) -> FxHashSet<&str> {
    let mut pieces = FxHashSet::default();
    for chunk in game
        .program
        .iter()
        .filter(|chunk| chunk.runner == Runner::World && chunk.joins())
    {
        let items: FxHashSet<_> = (chunk.uses.iter())
            .filter_map(|(what, _)| match what {
                Use::GivesItem(item) | Use::NeedsItem(item) => item.as_ref(),
                _ => None,
            })
            .collect();
        pieces.extend(chunk.constants.iter().filter_map(|value| match value {
            Value::Text(text) if !items.contains(text) => Some(&**text),
            _ => None,
        }));
    }
    pieces
}

/// Whether a name starts or ends with a piece.
pub fn is_made_from(name: &str, is_piece: impl Fn(&str) -> bool) -> bool {
    let mut halves = name.char_indices().skip(1).map(|(at, _)| name.split_at(at));
    halves.any(|(start, end)| is_piece(start) || is_piece(end))
}

/// The properties that an entity can have, one set for each page.
pub fn variants(placement: &Placement) -> impl Iterator<Item = &Properties> {
    placement.live_pages().iter().map(|page| &*page.properties)
}

/// All the code that a page can run.
pub fn code_of(page: &Page) -> impl Iterator<Item = ChunkId> {
    let it = &page.properties;
    let filled = [&it.text, &it.label].map(|line| {
        if let Some(Line::Filled(chunk)) = line {
            Some(*chunk)
        } else {
            None
        }
    });
    let attached = [
        it.script.as_ref().map(|link| link.to),
        it.actions.map(|code| code.0),
    ];
    page.handlers
        .iter()
        .map(|it| it.chunk)
        .chain(filled.into_iter().chain(attached).flatten())
}

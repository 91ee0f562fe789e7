//! A whole game, compiled and linked. It never changes.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::art::{Placeholders, Skin, Sprites};
use super::entities::{Classes, Links, Placement, Templates};
use super::files::{Contents, Document};
use super::geometry::Size;
use super::lang::Language;
use super::manifest::Manifest;
use super::map::Map;
use super::sounds::Sounds;
use crate::base::*;
use crate::script::syntax::Event;
use crate::script::{Naming, Place, Program, Runner, Symbols};

/// The handlers at the top level of scripts, each kind in the order in which it was written.
#[derive(Debug, Default)]
pub struct Rules {
    pub start: Vec<ChunkId>,
    /// Each with the tag that it listens for, which may be `*`.
    pub entity: Vec<(Event, Option<Text>, ChunkId)>,
    /// Under `None`, those for every map.
    pub arrive: FxHashMap<Option<MapId>, Vec<ChunkId>>,
    pub step: FxHashMap<TagId, Vec<ChunkId>>,
    pub actions: Vec<(Text, ChunkId)>,
    /// Each with its `when`.
    pub parallel: Vec<(Option<ChunkId>, ChunkId)>,
}

#[derive(Clone, Debug)]
pub struct Test {
    pub name: String,
    pub chunk: ChunkId,
    /// All of it.
    pub span: Span,
}

/// A game's content, compiled and linked. Any number of plays can share one.
#[derive(Debug)]
pub struct Game {
    pub(crate) manifest: Manifest,
    pub(crate) manifest_file: Document,
    pub(crate) contents: Contents,
    pub(crate) sounds: Sounds,
    pub(crate) skin: Skin,
    pub(crate) languages: Vec<Language>,
    pub(crate) digests: OnceLock<Table<ChunkId, (u64, u32)>>,
    pub(crate) start: Place,
    pub(crate) start_span: Span,
    pub(crate) project_file: Option<String>,
    /// In the map's pixels.
    pub(crate) screen: Size,
    pub(crate) sources: Arc<Sources>,
    pub(crate) symbols: Symbols,
    pub(crate) program: Program,
    /// Of each named script.
    pub(crate) runners: Vec<Runner>,
    pub(crate) rules: Rules,
    pub(crate) tests: Vec<Test>,
    pub(crate) maps: Table<MapId, Map>,
    pub(crate) sprites: Sprites,
    pub(crate) classes: Classes,
    pub(crate) templates: Templates,
    pub(crate) avatar: Placement,
    pub(crate) members: Table<MemberId, Placement>,
    pub(crate) placeholders: OnceLock<Placeholders>,
    pub(crate) prototypes: OnceLock<Table<TemplateId, Placement>>,
    pub(crate) most_parallels: OnceLock<u8>,
}

impl Game {
    /// As `game.ron` gives it.
    pub fn title(&self) -> &str {
        &self.manifest.title
    }

    /// The name of the folder of its saves. The default is the title.
    pub fn id(&self) -> &str {
        self.manifest.id.as_deref().unwrap_or(self.title())
    }

    pub(crate) fn start_map(&self) -> MapId {
        self.start.map().unwrap_or(MapId(0))
    }

    pub(crate) fn placeholders(&self) -> &Placeholders {
        self.placeholders
            .get_or_init(|| Placeholders::new(self.maps[self.start_map()].layout.tile_size))
    }

    /// Of any one template. Every spawn and every shot asks.
    pub(crate) fn most_parallels(&self) -> u8 {
        *self.most_parallels.get_or_init(|| {
            let all = self.symbols.templates.ids().map(|it| self.prototype(it));
            all.map(Placement::parallels).max().unwrap_or(0)
        })
    }

    pub(crate) fn prototype(&self, template: TemplateId) -> &Placement {
        let links = Links {
            shapes: None,
            ..self.links(self.start_map())
        };
        let make = |(id, class): (_, &super::entities::Class)| {
            Placement::of_template(
                id,
                class.role,
                &self.templates,
                links,
                class.span.unwrap_or(self.avatar.span),
            )
        };
        &self
            .prototypes
            .get_or_init(|| self.classes.list.entries().map(make).collect())[template]
    }

    pub(crate) fn links(&self, map: MapId) -> Links<'_> {
        Links {
            symbols: &self.symbols,
            runners: &self.runners,
            sprites: &self.sprites,
            shapes: Some(&self.maps[map].shapes),
        }
    }

    /// For each chunk: a digest of what it does, and how many chunks before it have the same one.
    pub(crate) fn digests(&self) -> &Table<ChunkId, (u64, u32)> {
        self.digests.get_or_init(|| {
            let names: FxHashMap<_, _> = self
                .symbols
                .scripts
                .iter()
                .map(|(name, &id)| (id, &**name))
                .collect();
            let naming = Naming {
                symbols: &self.symbols,
                script: &|id| names.get(&id).copied().unwrap_or_default(),
                entity: &|map, id| {
                    self.maps[map].placements[id]
                        .id
                        .map_or("", |id| &self.symbols.entities[id])
                },
            };
            let mut twins = FxHashMap::default();
            let name = |chunk: &crate::script::Chunk| {
                // Tests are not part of a game that is handed out, so they do not count.
                let digest = if chunk.runner == Runner::World {
                    naming.digest(chunk)
                } else {
                    0
                };
                (
                    digest,
                    *twins
                        .entry(digest)
                        .and_modify(|count| *count += 1)
                        .or_insert(0),
                )
            };
            self.program.iter().map(name).collect()
        })
    }

    pub(crate) fn price(&self, item: &Text) -> Result<u32, Problem> {
        self.manifest.price(item)
    }

    /// A place, as a script would write it.
    pub(crate) fn spell(&self, place: Place) -> String {
        let symbols = &self.symbols;
        match place {
            Place::Here => "here".to_owned(),
            Place::Back => "back".to_owned(),
            Place::Anywhere(map) => symbols.maps[map].to_string(),
            Place::Tile(map, pos) | Place::Level(map, pos, _) => {
                format!("{} {} {}", symbols.maps[map], pos.x, pos.y)
            }
            Place::Entity(map, id) => {
                let name = self.maps[map].placements[id]
                    .id
                    .map_or("", |id| &symbols.entities[id]);
                format!("{}.{name}", symbols.maps[map])
            }
        }
    }

    /// What the player reads for an item or a party member.
    pub(crate) fn display_name(&self, id: &Text) -> Text {
        let item = self
            .manifest
            .items
            .get(id)
            .and_then(|item| item.name.as_ref());
        let member = || {
            self.manifest
                .party
                .get(id)
                .and_then(|member| member.name.as_ref())
        };
        item.or_else(member).unwrap_or(id).clone()
    }
}

//! Which files make up a game, and what its manifest says.

use rayon::prelude::*;

use super::entities::{Links, Placement, Properties, Role, property};
use super::files::{Depth, Document, Files};
use super::geometry::Size;
use super::manifest::Manifest;
use super::source::split_name;
use super::tiled::{self, MAP_EXTENSIONS, Project};
use crate::base::{Fault, Id, MapId, MemberId, Names, Problem, Table, Text};
use crate::script::{Place, Program, Symbols, Use, Value};

pub struct Inventory {
    /// `game.ron`
    pub document: Document,
    pub manifest: Manifest,
    /// It could be read. Otherwise the manifest is an empty one.
    pub has_manifest: bool,
    /// In the order of their ids.
    pub maps: Vec<String>,
    pub map_names: Names<MapId>,
    pub worlds: Vec<String>,
    pub project: Option<String>,
    pub scripts: Vec<String>,
    pub sprites: Vec<String>,
    pub sounds: Vec<String>,
    pub languages: Vec<String>,
    pub counts_visits: bool,
    is_lone_map: bool,
}

impl Inventory {
    pub fn of_game(files: &Files) -> Option<Self> {
        let document =
            files.ok(files.text(&files.child("", "game.ron").unwrap_or("game.ron".into())))?;
        let manifest: Option<Manifest> = files.ok(document.ron());
        let candidates = files.find("maps", &MAP_EXTENSIONS, Depth::Subfolders);
        let (maps, others): (Vec<_>, Vec<_>) = candidates
            .into_par_iter()
            .partition(|path| tiled::is_map(files, path));
        others.iter().for_each(|path| files.disown(path));
        let (maps, map_names) = name_maps(files, maps);
        let mut scripts = files.find("scripts", &["tw"], Depth::Subfolders);
        scripts.extend(files.find("tests", &["tw"], Depth::TopOnly));
        let mut worlds = files.in_folder("", &["world"]);
        worlds.extend(files.find("maps", &["world"], Depth::Subfolders));
        Some(Self {
            document,
            has_manifest: manifest.is_some(),
            manifest: manifest.unwrap_or_default(),
            maps,
            map_names,
            worlds,
            project: Project::find(files, &["", "maps"]),
            scripts,
            sprites: files.find("sprites", &["png", "aseprite", "ase"], Depth::Subfolders),
            sounds: files.find("audio", &super::sounds::EXTENSIONS, Depth::Subfolders),
            languages: files.find("lang", &["po"], Depth::TopOnly),
            counts_visits: false,
            is_lone_map: false,
        })
    }

    pub fn of_map(files: &Files, path: &str) -> Self {
        let (maps, map_names) = name_maps(files, vec![path.to_owned()]);
        let span = files.whole(path);
        Self {
            document: Document {
                span,
                file: files.sources.file(span.file),
            },
            manifest: Manifest {
                title: split_name(path).0.to_owned(),
                ..Manifest::default()
            },
            has_manifest: true,
            maps,
            map_names,
            worlds: Vec::new(),
            project: Project::find(files, &["", "..", "../.."]),
            scripts: Vec::new(),
            sprites: Vec::new(),
            sounds: Vec::new(),
            languages: Vec::new(),
            counts_visits: false,
            is_lone_map: true,
        }
    }

    pub fn party(&self, files: &Files, links: Links) -> Table<MemberId, Placement> {
        let members = self.manifest.party.iter().map(|(id, member)| {
            let speaker = Some(member.name.clone().unwrap_or_else(|| id.clone()));
            let mut properties = Properties {
                speaker,
                ..Properties::default()
            };
            let sprite = Value::Text(member.sprite.as_ref().unwrap_or(id).clone());
            if let (Err(problem), Some(name)) = (
                properties.set(Role::Npc, property::sprite, &sprite, links),
                &member.sprite,
            ) {
                files.report(problem.at(self.document.find_quoted(name)));
            }
            if let Some(name) = &member.portrait {
                let set = properties.set(
                    Role::Npc,
                    property::portrait,
                    &Value::Text(name.clone()),
                    links,
                );
                files.ok(set.map_err(|problem| problem.at(self.document.find_quoted(name))));
            }
            let placement =
                Placement::unplaced(Role::Npc, properties, self.document.find_quoted(id));
            Placement {
                id: links.symbols.entities.get(id),
                ..placement
            }
        });
        members.collect()
    }

    /// The faults in what the manifest says of scripts and sounds, and in what shops say of items.
    pub fn check_names(&self, program: &Program, links: Links) -> Vec<Fault> {
        let at = |name: &Text, problem: Problem| problem.at(self.document.find_quoted(name));
        let uses = self
            .manifest
            .items
            .values()
            .filter_map(|item| item.on_use.as_ref())
            .filter_map(|name| {
                let script = Properties::default().set(
                    Role::Npc,
                    property::script,
                    &Value::Text(name.clone()),
                    links,
                );
                Some(at(name, script.err()?))
            });
        let music = self
            .manifest
            .title_music
            .iter()
            .chain(self.manifest.sounds.values())
            .filter_map(|name| Some(at(name, links.symbols.sound(name).err()?)));
        let unbound = self
            .manifest
            .keys
            .iter()
            .filter(|(_, keys)| keys.is_empty());
        let unbound = unbound.map(|(button, _)| {
            Fault::error(
                self.document.find("keys"),
                format!("the button {} has no key", button.0),
            )
        });
        let wares = program
            .iter()
            .flat_map(|chunk| &chunk.uses)
            .filter(|_| self.has_manifest)
            .filter_map(|(what, span)| match what {
                Use::Sells(item) => Some(self.manifest.price(item).err()?.at(*span)),
                _ => None,
            });
        uses.chain(music).chain(unbound).chain(wares).collect()
    }

    /// [`Place::Here`] if it is faulty.
    pub fn start(&self, files: &Files, symbols: &Symbols) -> Place {
        let problem = match symbols.place(&self.manifest.start) {
            _ if self.is_lone_map => return symbols.anywhere_on(MapId(0)),
            Ok(place) if place.map().is_some() => return place,
            _ if symbols.incomplete => return Place::Here,
            Ok(_) => Problem::new("the game has to start on a map"),
            Err(problem) => problem,
        };
        files.report(problem.at(self.document.find_quoted(&self.manifest.start)));
        Place::Here
    }

    /// 320x180 for 16-pixel tiles, and in proportion for others.
    pub fn screen(&self, tile: Size) -> Result<Size, Fault> {
        const SIDES: std::ops::RangeInclusive<u16> = 64..=4096;
        match self.manifest.screen {
            None => {
                let side = tile.width.max(tile.height).clamp(8, 192);
                Ok(Size::new(side * 20, side * 45 / 4))
            }
            Some((width, height)) if SIDES.contains(&width) && SIDES.contains(&height) => {
                Ok(Size::new(width.into(), height.into()))
            }
            Some(_) => Err(Fault::error(
                self.document.find("screen"),
                "each side of the screen is from 64 to 4096 pixels",
            )),
        }
    }
}

/// A map's id is its file's stem.
fn name_maps(files: &Files, found: Vec<String>) -> (Vec<String>, Names<MapId>) {
    let (mut paths, mut names): (Vec<String>, Names<MapId>) = Default::default();
    for path in found {
        let name = split_name(&path).0;
        match paths.get(names.intern(name).index()) {
            Some(other) => files.report(
                Fault::error(files.whole(&path), format!("two maps have the id `{name}`"))
                    .help(format!("the other is {other}")),
            ),
            None => paths.push(path),
        }
    }
    (paths, names)
}

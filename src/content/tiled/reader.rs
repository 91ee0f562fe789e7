//! Reads a map and all that it names. Tilesets, templates and images are read once for all maps.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;
use tiled::{DefaultResourceCache, Loader};

use super::element::{Attribute, Element, OnClass};
use super::layer_data::{self, HEX_ROTATION, Tally};
use super::layers::{self, LAYERS};
use super::layout::Layout;
use super::objects::{instantiate, object_of};
use super::tileset::Tileset;
use super::tmx::{self, OneDocument};
use super::{Project, json, xml};
use crate::base::Fault;
use crate::content::art::Picture;
use crate::content::files::{Cache, Document, Files};
use crate::content::source::split_name;

pub const MAP_EXTENSIONS: [&str; 3] = ["tmx", "tmj", "json"];

const FLIP_BITS: u32 = 0xe000_0000;
/// A tileset that only a template names is numbered from here, far above the map's own.
const BORROWED_GIDS: u32 = 0x0800_0000;
const GIDS_A_TILESET: u32 = 1 << 18;

/// An object template of Tiled's: a `.tx` file.
struct Template {
    object: Element,
    /// With the `firstgid` that the template's own `gid` counts from.
    tileset: Option<(u32, Arc<Tileset>)>,
}

pub struct Reader<'a> {
    pub files: &'a Files<'a>,
    pub project: &'a Project,
    tilesets: Cache<String, Option<Arc<Tileset>>>,
    template_files: Cache<String, Option<Arc<Element>>>,
    templates: Cache<String, Option<Arc<Template>>>,
    pub(super) pictures: Cache<String, Option<Arc<Picture>>>,
}

/// A map while its elements are being mended.
struct Mending<'a> {
    path: &'a str,
    infinite: bool,
    size: [Attribute; 2],
    tilesets: Vec<(u32, Arc<Tileset>)>,
    tally: Tally,
    whole: bool,
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a Files<'a>, project: &'a Project) -> Self {
        Self {
            files,
            project,
            tilesets: Cache::default(),
            template_files: Cache::default(),
            templates: Cache::default(),
            pictures: Cache::default(),
        }
    }

    /// `None`, with the faults reported, if the map cannot be shown.
    pub fn map(&self, path: &str, on_class: OnClass) -> Option<Layout> {
        let files = self.files;
        let mut root = self.watched_document(path, "map", on_class)?;
        let mut subjects = Vec::new();
        name_subjects(&root, &mut subjects);
        files.sources.file(root.span.file).name_subjects(subjects);
        let mut mending = files.ok(Mending::of(path, &mut root))?;
        let references: Vec<_> = root
            .children
            .extract_if(.., |child| child.name == "tileset")
            .collect();
        let tilesets: Vec<_> = references
            .into_par_iter()
            .map(|it| self.numbered_tileset(path, it))
            .collect();
        mending.whole = tilesets.iter().all(Option::is_some);
        mending.tilesets = tilesets.into_iter().flatten().collect();
        if !mending.infinite {
            files.ok(Tally::default().add_all(&root))?;
        }
        self.mend_layers(&mut root, &mut mending);
        mending.tilesets.sort_by_key(|(first_gid, _)| *first_gid);

        let mut cache = DefaultResourceCache::new();
        let references =
            mending
                .tilesets
                .iter()
                .enumerate()
                .map(|(index, (first_gid, tileset))| {
                    cache
                        .tilesets
                        .insert(PathBuf::from(index.to_string()), Arc::clone(&tileset.data));
                    let mut reference = Element::new("tileset", root.span);
                    reference.set("firstgid", first_gid);
                    reference.set("source", index);
                    reference
                });
        root.children.splice(..0, references.collect::<Vec<_>>());
        let text = tmx::write(&root)
            .map_err(|faults| files.report_all(faults))
            .ok()
            .filter(|_| mending.whole)?;
        let map = Loader::with_cache_and_reader(cache, OneDocument(Some(text))).load_tmx_map("map");
        let map = files.ok(map.map_err(|error| Fault::error(root.span, error.to_string())))?;
        let tilesets: Vec<_> = mending
            .tilesets
            .into_iter()
            .map(|(_, tileset)| tileset)
            .collect();
        files.ok(layers::build(self, path, &map, &mut root, &tilesets))
    }

    fn document(&self, path: &str, kind: &str) -> Option<Element> {
        self.watched_document(path, kind, &mut |_| Ok(()))
    }

    fn watched_document(&self, path: &str, kind: &str, on_class: OnClass) -> Option<Element> {
        let mut root = self.files.ok(self
            .files
            .text(path)
            .and_then(|document| parse(&document, on_class)))?;
        if root.name != kind {
            let message = format!("this file should hold a {kind}, and holds a {}", root.name);
            return self.files.ok(Err(Fault::error(root.span, message)));
        }
        root.lift_properties(path);
        Some(root)
    }

    pub(super) fn locate(&self, from: &str, reference: &Attribute) -> Option<String> {
        self.files
            .ok(self.files.locate(from, &reference.value, reference.span))
    }

    fn numbered_tileset(&self, from: &str, element: Element) -> Option<(u32, Arc<Tileset>)> {
        let first_gid = self.files.ok(element.number("firstgid"))?.unwrap_or(1);
        // Tiled's own tileset for automapping rules is no file, and has nothing to show.
        let is_file = |it: &&Attribute| !it.value.trim_start_matches("qrc").starts_with(":/");
        let Some(source) = element.attribute("source").filter(is_file) else {
            return Some((first_gid, Arc::new(Tileset::read(self, from, element)?)));
        };
        let path = self.locate(from, source)?;
        let read = || Tileset::read(self, &path, self.document(&path, "tileset")?).map(Arc::new);
        Some((first_gid, self.tilesets.get(path.clone(), read)?))
    }

    fn mend_layers(&self, group: &mut Element, map: &mut Mending) {
        for layer in &mut group.children {
            match layer.name.as_str() {
                "group" => self.mend_layers(layer, map),
                "layer" => {
                    map.size
                        .iter()
                        .for_each(|side| layer.default_to(&side.name, &side.value));
                    let mended = layer_data::mend(layer, map.infinite, &mut map.tally);
                    map.whole &= self.files.ok(mended).is_some();
                }
                "objectgroup" => {
                    for object in layer.all_mut("object") {
                        map.whole &= self.mend_object(object, map).is_some();
                    }
                }
                // Before Tiled 0.15, an image layer's offset was its position.
                "imagelayer"
                    if layer
                        .attribute("offsetx")
                        .or(layer.attribute("offsety"))
                        .is_none() =>
                {
                    for old in layer
                        .attributes
                        .iter_mut()
                        .filter(|it| it.name == "x" || it.name == "y")
                    {
                        old.name.insert_str(0, "offset");
                    }
                }
                _ => {}
            }
        }
    }

    fn mend_object(&self, object: &mut Element, map: &mut Mending) -> Option<()> {
        let mut gid: Option<u32> = self.files.ok(object.number("gid"))?;
        if let Some(reference) = object.attribute("template") {
            let template = self.template(&self.locate(map.path, reference)?)?;
            instantiate(object, &template.object);
            let borrowed: Option<u32> = self.files.ok(template.object.number("gid"))?;
            if let (None, Some(borrowed), Some((first_gid, tileset))) =
                (gid, borrowed, &template.tileset)
            {
                let id = (borrowed & !FLIP_BITS & !HEX_ROTATION).saturating_sub(*first_gid);
                gid = Some(borrowed & FLIP_BITS | map.first_gid_of(tileset).saturating_add(id));
            }
        }
        gid.into_iter()
            .for_each(|gid| object.set("gid", gid & !HEX_ROTATION));
        Some(())
    }

    fn template_file(&self, path: &str) -> Option<Arc<Element>> {
        self.template_files.get(path.to_owned(), || {
            self.document(path, "template").map(Arc::new)
        })
    }

    fn template(&self, path: &str) -> Option<Arc<Template>> {
        self.templates.get(path.to_owned(), || {
            let root = self.template_file(path)?;
            let tileset = match root.child("tileset") {
                Some(tileset) => Some(self.numbered_tileset(path, tileset.clone())?),
                None => None,
            };
            let object = self.files.ok(object_of(&root))?.clone();
            Some(Arc::new(Template { object, tileset }))
        })
    }

    /// For a tile's collision shape. Its template's tileset is left unread, as it may be the one in hand.
    pub(super) fn mend_tile_shape(&self, from: &str, shape: &mut Element) -> Option<()> {
        let reference = shape.attribute("template")?;
        let found = self.files.locate(from, &reference.value, reference.span);
        let path = self
            .files
            .ok(found.map_err(|it| it.problem.warn_at(reference.span)))?;
        let root = self.template_file(&path)?;
        instantiate(shape, self.files.ok(object_of(&root))?);
        Some(())
    }
}

impl<'a> Mending<'a> {
    fn of(path: &'a str, root: &mut Element) -> Result<Self, Fault> {
        root.set("version", "1.10");
        root.default_to("orientation", "orthogonal");
        let orientation = root.require("orientation")?;
        if orientation.value != "orthogonal" {
            let message = format!(
                "only orthogonal maps are supported, and this one is {}",
                orientation.value
            );
            return Err(Fault::error(orientation.span, message));
        }
        let infinite = matches!(root.get("infinite"), Some("1" | "true"));
        for name in ["tilewidth", "tileheight", "width", "height"] {
            let side = root.require(name)?;
            if side.whole_number::<u32>()? == 0 && (name.starts_with("tile") || !infinite) {
                return Err(side.is_not("at least 1"));
            }
        }
        let size = [
            root.require("width")?.clone(),
            root.require("height")?.clone(),
        ];
        Ok(Self {
            path,
            infinite,
            size,
            tilesets: Vec::new(),
            tally: Tally::default(),
            whole: true,
        })
    }

    fn first_gid_of(&mut self, tileset: &Arc<Tileset>) -> u32 {
        let known = self
            .tilesets
            .iter()
            .find(|(_, other)| Arc::ptr_eq(other, tileset));
        known.map(|(first_gid, _)| *first_gid).unwrap_or_else(|| {
            let first_gid = BORROWED_GIDS + self.tilesets.len() as u32 % 512 * GIDS_A_TILESET;
            self.tilesets.push((first_gid, Arc::clone(tileset)));
            first_gid
        })
    }
}

fn parse(document: &Document, on_class: OnClass) -> Result<Element, Fault> {
    if document.file.text.trim_start().starts_with('{') {
        json::parse(document, on_class)
    } else {
        xml::parse(document, on_class)
    }
}

/// A `.json` file can as well be a tileset, a template or none of Tiled's. A damaged one is reported.
pub fn is_map(files: &Files, path: &str) -> bool {
    let kind = |document: Document| {
        let is_object = document.file.text.trim_start().starts_with('{');
        let root = json::Node::root(&document)?;
        Ok(is_object && json::kind(&root.members()?) == "map")
    };
    split_name(path).1 != "json" || files.ok(files.text(path).and_then(kind)) == Some(true)
}

/// So that any fault in a map can name its object or layer.
fn name_subjects(parent: &Element, subjects: &mut Vec<(Range<usize>, String)>) {
    for child in &parent.children {
        let name = child.get("name").filter(|name| !name.is_empty());
        let subject = match (child.name.as_str(), name) {
            ("object", Some(name)) => format!("object `{name}`"),
            ("object", None) => format!("object {}", child.get("id").unwrap_or("with no id")),
            (kind, _) if LAYERS.contains(&kind) => format!("layer `{}`", name.unwrap_or_default()),
            _ => continue,
        };
        subjects.push((child.span.range(), subject));
        name_subjects(child, subjects);
    }
}

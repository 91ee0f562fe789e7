//! A tileset, with its images measured and cut.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use tiled::{FillMode, Loader, TileRenderSize};

use super::element::{Attribute, Element, Property, PropertyValue};
use super::layout::Tile;
use super::objects::shape_of;
use super::reader::Reader;
use super::tmx::{self, OneDocument};
use crate::base::Fault;
use crate::content::art::{Animation, Cutout, Picture};
use crate::content::geometry::{Flips, Point, Rect, Size, Transform};

/// What the author has set on one tile.
#[derive(Debug, Default)]
pub struct TileNotes {
    pub class: Option<Attribute>,
    pub properties: Vec<Property>,
}

#[derive(Debug)]
pub struct Tileset {
    pub name: String,
    pub data: Arc<tiled::Tileset>,
    /// An `<image>`'s `source` is rewritten as an index into these.
    pictures: Vec<Arc<Picture>>,
    notes: FxHashMap<u32, Arc<TileNotes>>,
}

impl Tileset {
    /// `path` is the file that holds the element: a tileset's own, or a map.
    pub fn read(reader: &Reader, path: &str, mut element: Element) -> Option<Self> {
        let files = reader.files;
        let mut pictures = Vec::new();
        let mut complete = true;
        let mut adopt = |image: &mut Element| match reader.picture(path, image) {
            Some(picture) => {
                image.attributes.clear();
                image.set("source", pictures.len());
                image.set("width", picture.size.width);
                image.set("height", picture.size.height);
                pictures.push(picture);
            }
            None => complete = false,
        };
        element
            .children
            .retain(|child| child.name != "image" || has_pixels(child));
        element.all_mut("image").for_each(&mut adopt);
        let mut notes = FxHashMap::default();
        for tile in element.all_mut("tile") {
            tile.children
                .retain(|child| child.name != "image" || has_pixels(child));
            tile.all_mut("image").for_each(&mut adopt);
            let (class, mut properties) =
                (tile.class().cloned(), std::mem::take(&mut tile.properties));
            for shapes in tile.all_mut("objectgroup") {
                // Before Tiled 1.1, they could be set on the tile's collision shapes as a whole.
                Property::inherit(&mut properties, &shapes.properties);
                for shape in shapes.all_mut("object") {
                    reader.mend_tile_shape(path, shape);
                }
            }
            if tile.child("animation").is_none() {
                tile.children.extend(old_animation(tile, &properties));
            }
            reader.project.complete(class.as_ref(), &mut properties);
            if let Ok(Some(id)) = tile.number("id") {
                notes.insert(id, Arc::new(TileNotes { class, properties }));
            }
        }
        if element.child("image").is_some() {
            for side in ["tilewidth", "tileheight"] {
                let attribute = files.ok(element.require(side))?;
                if attribute.whole_number() == Ok(0_u32) {
                    return files.ok(Err(attribute.is_not("at least 1")));
                }
            }
        }
        element.unset("source");
        // The counts in the file are often stale or missing, so the image is measured instead.
        ["tilecount", "columns"]
            .into_iter()
            .for_each(|name| element.set(name, 0));
        ["tilewidth", "tileheight"]
            .into_iter()
            .for_each(|name| element.default_to(name, 1));
        for offset in element.all_mut("tileoffset") {
            ["x", "y"]
                .into_iter()
                .for_each(|name| offset.default_to(name, 0));
        }
        if !complete {
            return None;
        }
        let text = tmx::write(&element)
            .map_err(|faults| files.report_all(faults))
            .ok()?;
        let data = Loader::with_reader(OneDocument(Some(text))).load_tsx_tileset("tileset");
        let data = files.ok(data.map_err(|error| Fault::error(element.span, error.to_string())))?;
        let name = element.get("name").unwrap_or_default().to_owned();
        Some(Self {
            name,
            data: Arc::new(data),
            pictures,
            notes,
        })
    }

    fn picture(&self, image: &tiled::Image) -> Option<&Arc<Picture>> {
        self.pictures
            .get(image.source.to_str()?.parse::<usize>().ok()?)
    }

    fn cutout(&self, id: u32) -> Option<Cutout> {
        let data = &self.data;
        if let Some(tile) = data.get_tile(id)
            && let (Some(image), Some(part)) = (&tile.image, tile.image_rect)
        {
            let rect = Rect::new(part.x, part.y, part.width, part.height);
            return Some(Cutout::new(self.picture(image)?, rect));
        }
        let sheet = self.picture(data.image.as_ref()?)?;
        let [width, height, margin, spacing] =
            [data.tile_width, data.tile_height, data.margin, data.spacing].map(|n| n as i32);
        let fitting =
            |length: i32, tile: i32| (length - margin + spacing).max(0) / (tile + spacing);
        let (columns, rows) = (
            fitting(sheet.size.width, width),
            fitting(sheet.size.height, height),
        );
        let id = i32::try_from(id).ok().filter(|&id| id < columns * rows)?;
        let (x, y) = (
            id % columns * (width + spacing),
            id / columns * (height + spacing),
        );
        Some(Cutout::new(
            sheet,
            Rect::new(margin + x, margin + y, width, height),
        ))
    }

    /// `None` if the tileset has no such tile. `grid` is the map's tile size.
    pub fn tile(&self, id: u32, flips: Flips, grid: Size) -> Option<Tile> {
        let (cutout, data) = (self.cutout(id)?, self.data.get_tile(id));
        let size = cutout.rect.size();
        let frames = data.iter().flat_map(|data| data.animation.iter().flatten());
        let frames = frames.filter_map(|frame| Some((self.cutout(frame.tile_id)?, frame.duration)));
        let collision = data.iter().flat_map(|data| &data.collision);
        let drawn = if self.data.tile_render_size == TileRenderSize::Grid {
            grid
        } else {
            size
        };
        let mut tile = Tile {
            animation: Animation::new(frames).unwrap_or_else(|| Animation::still(cutout)),
            size,
            flips,
            offset: Point::new(self.data.offset_x, self.data.offset_y),
            keeps_aspect: self.data.fill_mode == FillMode::PreserveAspectFit,
            in_cell: Transform::scale(1.0, 1.0),
            overhang: 0,
            shapes: collision
                .flat_map(|layer| layer.object_data())
                .map(shape_of)
                .collect(),
            notes: self.notes.get(&id).cloned().unwrap_or_default(),
        };
        let bottom_left = Point::new(0, grid.height - drawn.height);
        tile.in_cell = tile
            .fitted(Point::new(drawn.width, drawn.height))
            .shifted(bottom_left);
        let (min, max) = tile.in_cell.bounds(size.width.into(), size.height.into());
        let cells = |before: f64, end: f64, side: i32| {
            (-before).max(end - f64::from(side)) / f64::from(side)
        };
        let reach = cells(min.x, max.x, grid.width).max(cells(min.y, max.y, grid.height));
        tile.overhang = reach.ceil().clamp(0.0, 65_536.0) as i32;
        Some(tile)
    }
}

/// Tiled still plays frames that are given as properties, with delays in hundredths of a second.
fn old_animation(tile: &Element, properties: &[Property]) -> Option<Element> {
    let number = |name: String| match &properties.iter().find(|it| it.name == name)?.value {
        PropertyValue::Text(text) => text.trim().parse::<u32>().ok(),
        _ => None,
    };
    let frame = |index: usize| {
        let id = number(format!("animation-frame{index}"))?;
        let delay = number(format!("animation-delay{index}"))?;
        let mut frame = Element::new("frame", tile.span);
        frame.set("tileid", id);
        frame.set("duration", delay.saturating_mul(10));
        Some(frame)
    };
    let children: Vec<_> = (0..).map_while(frame).collect();
    (!children.is_empty()).then(|| Element {
        children,
        ..Element::new("animation", tile.span)
    })
}

/// Tiled writes an empty `<image>` for an image that has not been chosen yet.
pub fn has_pixels(image: &Element) -> bool {
    image.get("source").is_some_and(|source| !source.is_empty()) || image.child("data").is_some()
}

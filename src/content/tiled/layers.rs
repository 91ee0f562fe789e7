//! Builds a [`Layout`] from what the `tiled` crate has read, beside the elements that it came from.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use strum::VariantNames;
use tiled::{ChunkData, LayerTileData, LayerType, TileLayer};

use super::element::Element;
use super::layer_data::{MOST_TILES_A_LAYER, Tally};
use super::layout::{Blend, Content, Head, Layer, Layout, Look, Tile, TileGrid};
use super::reader::Reader;
use super::tileset::{Tileset, has_pixels};
use crate::base::{Area, Fault, Problem, Span, TilePos};
use crate::content::art::{Color, Cutout};
use crate::content::geometry::{Flips, Point, Size};

pub const LAYERS: [&str; 4] = ["layer", "objectgroup", "imagelayer", "group"];

pub struct Builder<'a> {
    pub reader: &'a Reader<'a>,
    pub tilesets: &'a [Arc<Tileset>],
    pub tiles: Vec<Tile>,
    path: &'a str,
    tile_size: Size,
    /// `None` for a tile that its tileset does not have.
    known: FxHashMap<(usize, u32, Flips), Option<usize>>,
    layers: Vec<Layer>,
    tally: Tally,
}

pub fn build(
    reader: &Reader,
    path: &str,
    map: &tiled::Map,
    root: &mut Element,
    tilesets: &[Arc<Tileset>],
) -> Result<Layout, Fault> {
    let tile_size = Size::new(map.tile_width as i32, map.tile_height as i32);
    let mut builder = Builder {
        reader,
        tilesets,
        tiles: Vec::new(),
        path,
        tile_size,
        known: FxHashMap::default(),
        layers: Vec::new(),
        tally: Tally::default(),
    };
    builder.group(map.layers(), root, &[], Look::PLAIN)?;
    let painted = builder
        .layers
        .iter()
        .filter_map(|layer| match &layer.content {
            Content::Tiles(grid) if grid.area.count() > 0 => Some(grid.area),
            _ => None,
        });
    let area = match map.infinite() {
        true => painted.reduce(Area::union).unwrap_or_default(),
        false => Area::sized(TilePos::default(), map.width as i32, map.height as i32),
    };
    let pixels = |tiles: i32, size: i32| (i64::from(tiles).abs() + 1) * i64::from(size);
    let corners = [area.min, area.max];
    let reach = corners.map(|it| pixels(it.x, tile_size.width).max(pixels(it.y, tile_size.height)));
    if area.count() > MOST_TILES_A_LAYER || reach[0].max(reach[1]) > 1 << 27 {
        let message = format!(
            "a map of {}x{} tiles is too large",
            area.width(),
            area.height()
        );
        return Err(Fault::error(root.span, message)
            .help(format!("the limit is {MOST_TILES_A_LAYER} tiles")));
    }
    let mut properties = std::mem::take(&mut root.properties);
    reader.project.complete(root.class(), &mut properties);
    Ok(Layout {
        properties,
        span: root.span,
        area,
        tile_size,
        render_order: map.render_order,
        background: map.background_color.map(color),
        parallax_origin: Point::new(map.parallax_origin_x, map.parallax_origin_y),
        layers: builder.layers,
        tiles: builder.tiles,
    })
}

pub fn color(
    tiled::Color {
        red,
        green,
        blue,
        alpha,
    }: tiled::Color,
) -> Color {
    Color::from_straight([red, green, blue, alpha])
}

fn look(layer: &tiled::Layer, element: &Element, group: Look) -> Result<Look, Fault> {
    let tint = layer
        .tint_color
        .map_or(Color::WHITE, color)
        .faded((layer.opacity * 255.0).round() as u8);
    let modes = || format!("one of {}", Blend::VARIANTS.join(", "));
    let blend = element
        .attribute("mode")
        .map(|mode| mode.value.parse().map_err(|_| mode.is_not(&modes())));
    Ok(Look {
        visible: group.visible && layer.visible,
        offset: group.offset + Point::new(layer.offset_x, layer.offset_y),
        parallax: Point::new(
            group.parallax.x * f64::from(layer.parallax_x),
            group.parallax.y * f64::from(layer.parallax_y),
        ),
        tint: group.tint.tinted(tint),
        blend: blend.transpose()?.unwrap_or_default(),
    })
}

impl Builder<'_> {
    fn group<'m>(
        &mut self,
        layers: impl Iterator<Item = tiled::Layer<'m>>,
        parent: &mut Element,
        outer_heads: &[Arc<Head>],
        outer_look: Look,
    ) -> Result<(), Fault> {
        let elements = parent
            .children
            .iter_mut()
            .filter(|child| LAYERS.contains(&child.name.as_str()));
        for (layer, element) in layers.zip(elements) {
            let mut head = Head {
                name: element.get("name").unwrap_or_default().to_owned(),
                class: element.class().cloned(),
                properties: std::mem::take(&mut element.properties),
            };
            self.reader
                .project
                .complete(head.class.as_ref(), &mut head.properties);
            let heads = [outer_heads, &[Arc::new(head)]].concat();
            let look = look(&layer, element, outer_look)?;
            let content = match layer.layer_type() {
                LayerType::Group(group) => {
                    self.group(group.layers(), element, &heads, look)?;
                    continue;
                }
                LayerType::Tiles(tiles) => Content::Tiles(self.grid(&tiles, element)?),
                LayerType::Objects(group) => self.objects(group, element),
                LayerType::Image(data) => {
                    let image = element.child("image").filter(|image| has_pixels(image));
                    let picture = image.and_then(|image| self.reader.picture(self.path, image));
                    let cutout = picture.as_ref().map(Cutout::whole);
                    Content::Image {
                        cutout,
                        repeat_x: data.repeat_x,
                        repeat_y: data.repeat_y,
                    }
                }
            };
            self.layers.push(Layer {
                heads,
                look,
                content,
            });
        }
        Ok(())
    }

    fn objects(&mut self, group: tiled::ObjectLayer, element: &mut Element) -> Content {
        let pairs = group.objects().zip(element.all_mut("object"));
        let mut objects: Vec<_> = pairs
            .map(|(data, element)| (data.y, self.object(data, element)))
            .collect();
        let sorted_by_y = group.draw_order == tiled::DrawOrder::TopDown;
        if sorted_by_y {
            objects.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        }
        Content::Objects {
            objects: objects.into_iter().map(|(_, object)| object).collect(),
            sorted_by_y,
        }
    }

    fn grid(&mut self, layer: &TileLayer, element: &Element) -> Result<TileGrid, Fault> {
        // Old versions of Tiled move a layer by whole tiles.
        let (x, y) = (element.number("x")?, element.number("y")?);
        let moved = |pos: TilePos| TilePos::new(pos.x + x.unwrap_or(0), pos.y + y.unwrap_or(0));
        let span = element.headline;
        let nothing = Area::sized(TilePos::default(), 0, 0);
        let area = match layer {
            TileLayer::Finite(tiles) => Area::sized(
                TilePos::default(),
                tiles.width() as i32,
                tiles.height() as i32,
            ),
            TileLayer::Infinite(tiles) => {
                let side = ChunkData::WIDTH as i32;
                let block = Area::sized(TilePos::default(), side, side);
                let painted = tiles.chunk_data().filter(|(_, chunk)| {
                    block
                        .tiles()
                        .any(|pos| chunk.get_tile_data(pos.x, pos.y).is_some())
                });
                let areas = painted
                    .map(|((x, y), _)| Area::sized(TilePos::new(x * side, y * side), side, side));
                areas.reduce(Area::union).unwrap_or(nothing)
            }
        };
        let mut cells = Vec::with_capacity(self.tally.add(
            area.width() as u32,
            area.height() as u32,
            span,
        )?);
        let (mut overhang, mut last): (i32, Option<(&LayerTileData, u32)>) = (0, None);
        for pos in area.tiles() {
            let placed = match layer {
                TileLayer::Finite(tiles) => tiles.get_tile_data(pos.x, pos.y),
                TileLayer::Infinite(tiles) => tiles.get_tile_data(pos.x, pos.y),
            };
            cells.push(match (placed, last) {
                (None, _) => 0,
                (Some(placed), Some((before, cell))) if placed == before => cell,
                (Some(placed), _) => {
                    let flips = Flips {
                        diagonal: placed.flip_d,
                        horizontal: placed.flip_h,
                        vertical: placed.flip_v,
                    };
                    let index = self.tile(
                        placed.tileset_index(),
                        placed.id(),
                        flips,
                        span,
                        Some(moved(pos)),
                    );
                    overhang = overhang.max(index.map_or(0, |index| self.tiles[index].overhang));
                    last.insert((placed, index.map_or(0, |index| index as u32 + 1)))
                        .1
                }
            });
        }
        Ok(TileGrid {
            area: Area::sized(moved(area.min), area.width(), area.height()),
            cells,
            overhang,
        })
    }

    /// The index of a tile in the layout, which is added on its first use.
    pub fn tile(
        &mut self,
        tileset: usize,
        id: u32,
        flips: Flips,
        span: Span,
        pos: Option<TilePos>,
    ) -> Option<usize> {
        *self.known.entry((tileset, id, flips)).or_insert_with(|| {
            let tileset = &self.tilesets[tileset];
            let Some(tile) = tileset.tile(id, flips, self.tile_size) else {
                let place = pos.map_or("this object's tile".to_owned(), |pos| {
                    format!("the tile at {pos}")
                });
                let message = format!(
                    "{place} is number {id}, which tileset `{}` does not have",
                    tileset.name
                );
                self.reader
                    .files
                    .report(Problem::new(message).help("it is left empty").warn_at(span));
                return None;
            };
            self.tiles.push(tile);
            Some(self.tiles.len() - 1)
        })
    }
}

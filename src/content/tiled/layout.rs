//! A map as Tiled shows it.

use std::sync::Arc;

use strum::{EnumString, VariantNames};

use super::element::{Attribute, Property};
use super::tileset::TileNotes;
use crate::base::{Area, Span, TilePos};
use crate::content::art::{Animation, Color, Cutout};
use crate::content::geometry::{Flips, Point, Shape, Size, Transform};

#[derive(Debug)]
pub struct Layout {
    pub span: Span,
    pub properties: Vec<Property>,
    /// An infinite map keeps Tiled's coordinates, so this can start below zero.
    pub area: Area,
    pub tile_size: Size,
    pub render_order: tiled::RenderOrder,
    pub background: Option<Color>,
    pub parallax_origin: Point,
    /// From the bottom up, with the groups taken apart.
    pub layers: Vec<Layer>,
    /// Each tile that the map uses, once for each way that it is flipped.
    pub tiles: Vec<Tile>,
}

#[derive(Debug)]
pub struct Tile {
    pub animation: Animation,
    /// Of its image.
    pub size: Size,
    pub flips: Flips,
    pub(super) offset: Point,
    pub(super) keeps_aspect: bool,
    /// From its image to the top left corner of the cell that holds it.
    pub in_cell: Transform,
    /// How many cells it reaches beyond that one.
    pub overhang: i32,
    /// From Tiled's collision editor, on its image.
    pub shapes: Vec<Shape>,
    pub notes: Arc<TileNotes>,
}

impl Tile {
    /// The frame that shows at a time, and where it goes if `transform` places the tile's image.
    #[inline]
    pub fn frame(&self, millis: u64, transform: Transform) -> (&Cutout, Transform) {
        let cutout = self.animation.at(millis);
        let frame = cutout.rect.size();
        if frame == self.size {
            return (cutout, transform);
        }
        // In a collection of images, a frame of another size is fitted to the tile's.
        let frame = Point::new(frame.width.max(1), frame.height.max(1));
        let own = Point::new(self.size.width, self.size.height);
        let (x, y) = self.scales(frame, own);
        let spare = Point::new((own.x - frame.x * x) / 2.0, (own.y - frame.y * y) / 2.0);
        (
            cutout,
            Transform::scale(x, y).shifted(spare).then(transform),
        )
    }

    fn scales(&self, from: Point, to: Point) -> (f64, f64) {
        let (x, y) = (to.x / from.x, to.y / from.y);
        if self.keeps_aspect {
            (x.min(y), x.min(y))
        } else {
            (x, y)
        }
    }

    /// From its image to a box of this size at the origin, as Tiled draws it.
    pub fn fitted(&self, size: Point) -> Transform {
        let image = Point::new(self.size.width.max(1), self.size.height.max(1));
        let (x, y) = self.scales(image, size);
        // A diagonal flip swaps the sides, and the bottom left corner stays where it was.
        let swapped = if self.flips.diagonal {
            (size.y - size.x) / 2.0
        } else {
            0.0
        };
        Transform::shift(Point::new(-image.x / 2.0, -image.y / 2.0))
            .then(Transform::scale(x, y))
            .then(self.flips.transform())
            .shifted(Point::new(size.x / 2.0 + swapped, size.y / 2.0 + swapped))
            .shifted(Point::new(self.offset.x * x, self.offset.y * y))
    }
}

/// What a layer or a group is called, and what the author has set on it.
#[derive(Debug)]
pub struct Head {
    pub name: String,
    pub class: Option<Attribute>,
    pub properties: Vec<Property>,
}

#[derive(Debug)]
pub struct Layer {
    /// The groups around it from the outside in, and then its own.
    pub heads: Vec<Arc<Head>>,
    pub look: Look,
    pub content: Content,
}

impl Layer {
    pub fn grid(&self) -> Option<&TileGrid> {
        if let Content::Tiles(grid) = &self.content {
            Some(grid)
        } else {
            None
        }
    }
}

/// How a layer mixes with what is under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Blend {
    #[default]
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
}

/// How a layer is drawn, with what its groups pass down.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub visible: bool,
    pub offset: Point,
    pub parallax: Point,
    /// The tint, faded by the opacity.
    pub tint: Color,
    pub blend: Blend,
}

impl Look {
    pub const PLAIN: Self = Self {
        visible: true,
        offset: Point { x: 0.0, y: 0.0 },
        parallax: Point { x: 1.0, y: 1.0 },
        tint: Color::WHITE,
        blend: Blend::Normal,
    };
}

#[derive(Debug)]
pub enum Content {
    Tiles(TileGrid),
    /// In the order in which they are drawn.
    Objects {
        objects: Vec<Object>,
        sorted_by_y: bool,
    },
    Image {
        cutout: Option<Cutout>,
        repeat_x: bool,
        repeat_y: bool,
    },
}

#[derive(Debug, Default)]
pub struct TileGrid {
    pub area: Area,
    /// Row by row: 0 for none, or one more than an index into [`Layout::tiles`].
    pub(super) cells: Vec<u32>,
    /// How many cells its tiles can reach beyond their own.
    pub overhang: i32,
}

impl TileGrid {
    #[inline]
    pub fn get(&self, pos: TilePos) -> Option<usize> {
        (*self.cells.get(self.area.index(pos)?)? as usize).checked_sub(1)
    }

    /// The tiles inside an area, row by row.
    pub fn within(&self, area: Area) -> impl Iterator<Item = (TilePos, usize)> {
        self.area
            .intersection(area)
            .tiles()
            .filter_map(|pos| Some((pos, self.get(pos)?)))
    }
}

/// A tile object's picture.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// An index into [`Layout::tiles`].
    pub tile: usize,
    /// From the tile's image to the map.
    pub transform: Transform,
    pub opacity: u8,
}

impl Stamp {
    /// The corners of the upright box around it.
    pub fn bounds(&self, layout: &Layout) -> (Point, Point) {
        let Size { width, height } = layout.tiles[self.tile].size;
        self.transform.bounds(width.into(), height.into())
    }
}

#[derive(Debug)]
pub struct Object {
    pub id: u32,
    pub name: String,
    /// Its own, its Tiled template's or its tile's.
    pub class: Option<Attribute>,
    pub span: Span,
    pub visible: bool,
    pub shape: Shape,
    pub stamp: Option<Stamp>,
    /// Class defaults < tile < Tiled template < object.
    pub properties: Vec<Property>,
}

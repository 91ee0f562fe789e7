//! What each layer of a map adds to its ground.

use super::cell::{TileRules, misspelt};
use super::grid::Ground;
use crate::base::{Area, Fault, Names, TagId, TilePos};
use crate::content::entities::typed_value;
use crate::content::geometry::{Shape, Size};
use crate::content::tiled::{Content, Head, Layer, Layout, Object, Property, Tile};
use crate::script::Type;

/// What a layer's name and properties mean in play. A group passes them down.
#[derive(Debug, Default)]
pub struct LayerRules {
    pub collision: bool,
    pub above: bool,
    /// Its scenery is sorted by y among the actors.
    pub upright: bool,
    /// The watches that all have to hold for the layer to count.
    pub conditions: Vec<usize>,
}

pub fn is_collision(name: &str) -> bool {
    ["collision", "collisions"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(name.trim()))
}

impl LayerRules {
    /// `watch` compiles a `when`, and gives the index of its watch.
    pub fn read(
        layer: &Layer,
        mut watch: impl FnMut(&Property) -> Option<usize>,
        faults: &mut Vec<Fault>,
    ) -> Self {
        let mut rules = Self::default();
        for Head {
            name,
            class,
            properties,
        } in layer.heads.iter().map(|head| &**head)
        {
            rules.collision |=
                is_collision(name) || class.as_ref().is_some_and(|it| is_collision(&it.value));
            for property in properties.iter().filter(|property| !property.is_blank()) {
                match property.key().as_str() {
                    "when" => rules.conditions.extend(watch(property)),
                    "above" => match typed_value(&property.value, Type::Bool) {
                        Ok(above) => rules.above = above.is_true(),
                        Err(problem) => faults.push(problem.at(property.value_span)),
                    },
                    _ => faults.extend(misspelt(property, ["when", "above"])),
                }
            }
        }
        rules
    }

    pub fn counts(&self, truth: &[bool]) -> bool {
        self.conditions.iter().all(|&watch| truth[watch])
    }

    pub fn shows(&self, layer: &Layer, truth: &[bool]) -> bool {
        layer.look.visible && !self.collision && self.counts(truth)
    }

    /// Whether this object is there to make tiles solid.
    pub fn bars(&self, object: &Object) -> bool {
        object
            .class
            .as_ref()
            .map_or(self.collision, |class| is_collision(&class.value))
    }
}

/// A shape that makes the tiles whose centres lie in it solid.
#[derive(Debug)]
pub(super) struct Obstacle {
    pub shape: Shape,
    /// A collision object, as opposed to a tile's own shape.
    pub bars: bool,
}

#[derive(Debug)]
pub struct Strata {
    /// One for each of the layout's layers, as are the obstacles.
    pub layers: Vec<LayerRules>,
    pub(super) obstacles: Vec<Vec<Obstacle>>,
    /// One for each of the layout's tiles; `None` if it sets nothing.
    pub(super) tiles: Vec<Option<TileRules>>,
    /// For each tile: only its shapes say where it is solid.
    pub(super) shaped: Vec<bool>,
    /// Shapes count as they are drawn, and not only at the tiles' centres.
    pub is_free: bool,
}

impl Strata {
    pub fn new(
        layout: &Layout,
        mut layers: Vec<LayerRules>,
        is_entity: &dyn Fn(&Object) -> bool,
        is_free: bool,
        tags: &mut Names<TagId>,
        faults: &mut Vec<Fault>,
    ) -> Self {
        let mut shaped = Vec::new();
        // Scenery that a layer of tiles covers in Tiled is covered in play too.
        for (layer, rules) in layout
            .layers
            .iter()
            .zip(&mut layers)
            .rev()
            .filter(|(_, it)| !it.above && !it.collision)
        {
            match layer.content {
                Content::Objects { sorted_by_y, .. } => rules.upright = sorted_by_y,
                _ if layer.look.visible => break,
                _ => {}
            }
        }
        let read = |tile: &Tile| {
            let mut rules = TileRules::read(&tile.notes.properties, tile.flips, tags, faults);
            shaped.push(rules.solid.is_none() && !tile.shapes.is_empty());
            let centre = layout.tile_size.centre(TilePos::default());
            if tile
                .shapes
                .iter()
                .any(|shape| shape.then(tile.in_cell).touches(centre))
            {
                rules.solid.get_or_insert(true);
            }
            Some(rules).filter(|rules| *rules != TileRules::NONE)
        };
        let mut strata = Self {
            layers,
            obstacles: Vec::new(),
            tiles: layout.tiles.iter().map(read).collect(),
            shaped,
            is_free,
        };
        let pairs = layout.layers.iter().zip(&strata.layers);
        strata.obstacles = pairs
            .map(|(layer, rules)| strata.obstacles_of(layout, layer, rules, is_entity))
            .collect();
        strata
    }

    fn obstacles_of(
        &self,
        layout: &Layout,
        layer: &Layer,
        rules: &LayerRules,
        is_entity: &dyn Fn(&Object) -> bool,
    ) -> Vec<Obstacle> {
        let mut obstacles = Vec::new();
        let is_plank =
            |tile: usize| self.tiles[tile].is_some_and(|rules| rules.solid == Some(false));
        match &layer.content {
            // The shapes of a tile that is larger than the grid cover other cells too.
            Content::Tiles(grid) if grid.overhang > 0 => {
                for (pos, index) in grid
                    .within(grid.area)
                    .filter(|&(_, index)| !is_plank(index))
                {
                    let tile = &layout.tiles[index];
                    let placed = tile.in_cell.shifted(layout.tile_size.corner(pos));
                    let shapes = tile.shapes.iter().filter(|_| tile.overhang > 0);
                    obstacles.extend(shapes.map(|shape| Obstacle {
                        shape: shape.then(placed),
                        bars: false,
                    }));
                }
            }
            Content::Objects { objects, .. } => {
                for object in objects {
                    let solid = object
                        .properties
                        .iter()
                        .find(|property| property.key() == "solid");
                    let solid = solid.and_then(|it| typed_value(&it.value, Type::Bool).ok());
                    let whole = |bars| Obstacle {
                        shape: object.shape.clone(),
                        bars,
                    };
                    match (object.stamp.filter(|_| !is_entity(object)), solid) {
                        _ if rules.bars(object) => obstacles.push(whole(true)),
                        (Some(_), Some(solid)) => {
                            obstacles.extend(solid.is_true().then(|| whole(false)))
                        }
                        (Some(stamp), None) => {
                            obstacles.extend(layout.tiles[stamp.tile].shapes.iter().map(|shape| {
                                Obstacle {
                                    shape: shape.then(stamp.transform),
                                    bars: false,
                                }
                            }))
                        }
                        (None, _) => {}
                    }
                }
            }
            _ => {}
        }
        if matches!(layer.content, Content::Objects { .. }) {
            obstacles
                .iter_mut()
                .for_each(|it| it.shape.transform = it.shape.transform.shifted(layer.look.offset));
        }
        obstacles
    }

    pub fn tags(&self) -> impl Iterator<Item = TagId> {
        self.tiles.iter().filter_map(|rules| rules.as_ref()?.tag)
    }

    /// The lowest layer that counts and has a bridge on this cell.
    pub fn bridge_layer(&self, layout: &Layout, pos: TilePos, truth: &[bool]) -> Option<usize> {
        layout
            .layers
            .iter()
            .zip(&self.layers)
            .position(|(layer, rules)| {
                let tile = layer.grid().and_then(|grid| self.tiles[grid.get(pos)?]);
                rules.counts(truth) && tile.is_some_and(|tile| tile.bridge == Some(true))
            })
    }

    /// The cells that a layer can change, or `None` if it is only drawn.
    pub fn reach(&self, layout: &Layout, layer: usize) -> Option<Area> {
        if self.is_free {
            let is_ruled = self
                .ruling_tiles(layout, layer, layout.area)
                .next()
                .is_some();
            let is_shaped = self.shaped_tiles(layout, layer).next().is_some();
            return (is_ruled || is_shaped || !self.obstacles[layer].is_empty())
                .then_some(layout.area);
        }
        let tiles = self
            .ruling_tiles(layout, layer, layout.area)
            .map(|(pos, _)| Area::tile(pos));
        let shapes = self.obstacles[layer]
            .iter()
            .map(|it| layout.tile_size.tiles_under(it.shape.bounds()));
        Some(
            tiles
                .chain(shapes)
                .reduce(Area::union)?
                .intersection(layout.area),
        )
    }

    fn ruling_tiles<'a>(
        &'a self,
        layout: &'a Layout,
        layer: usize,
        area: Area,
    ) -> impl Iterator<Item = (TilePos, &'a TileRules)> {
        let grid = layout.layers[layer].grid();
        let collision = self.layers[layer].collision;
        let tiles = grid.into_iter().flat_map(move |grid| grid.within(area));
        tiles.filter_map(move |(pos, tile)| {
            Some((
                pos,
                if collision {
                    &TileRules::BARRING
                } else {
                    self.tiles[tile].as_ref()?
                },
            ))
        })
    }

    /// Lays an area afresh, from the layers that count.
    pub fn paint(&self, ground: &mut Ground, layout: &Layout, area: Area, truth: &[bool]) {
        ground.clear(area);
        for layer in (0..self.layers.len()).filter(|&layer| self.layers[layer].counts(truth)) {
            ground.lay(self.ruling_tiles(layout, layer, area));
            for obstacle in &self.obstacles[layer] {
                let rules = if obstacle.bars {
                    &TileRules::BARRING
                } else {
                    &TileRules::SOLID
                };
                ground.lay(
                    obstacle
                        .tiles(layout.tile_size, area)
                        .map(|pos| (pos, rules)),
                );
            }
        }
        if self.is_free {
            self.fence_off(ground, layout, truth);
        }
    }
}

impl Obstacle {
    fn tiles(&self, size: Size, within: Area) -> impl Iterator<Item = TilePos> {
        let covers = if self.bars {
            Shape::contains
        } else {
            Shape::touches
        };
        let near = size.tiles_under(self.shape.bounds()).intersection(within);
        near.tiles()
            .filter(move |&pos| covers(&self.shape, size.centre(pos)))
    }
}

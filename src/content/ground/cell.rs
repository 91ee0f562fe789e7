//! One tile's rules, and how the tiles stacked on a cell combine.

use strum::{Display, EnumString, VariantNames};

use crate::base::{Direction, Fault, Height, Names, Problem, TagId};
use crate::content::entities::typed_value;
use crate::content::geometry::{Flips, Point};
use crate::content::tiled::{Property, PropertyValue};
use crate::script::{Type, Value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Terrain {
    #[default]
    Plain,
    Ledge(Direction),
    Ice,
    Conveyor(Direction),
    Counter,
    Water,
    Pit,
}

const TERRAINS: &[&str] = &[
    "none",
    "ice",
    "counter",
    "water",
    "pit",
    "ledge_up",
    "ledge_right",
    "ledge_down",
    "ledge_left",
    "conveyor_up",
    "conveyor_right",
    "conveyor_down",
    "conveyor_left",
];

impl Terrain {
    fn named(name: &str, flips: Flips) -> Self {
        let facing = name
            .split_once('_')
            .and_then(|(kind, way)| Some((kind, flipped(way.parse().ok()?, flips))));
        match (name, facing) {
            (_, Some(("ledge", direction))) => Self::Ledge(direction),
            (_, Some((_, direction))) => Self::Conveyor(direction),
            ("ice", _) => Self::Ice,
            ("counter", _) => Self::Counter,
            ("water", _) => Self::Water,
            ("pit", _) => Self::Pit,
            _ => Self::Plain,
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    VariantNames,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "snake_case")]
pub enum WarpStyle {
    #[default]
    Step,
    Stairs,
    Ladder,
    Hole,
    Pad,
    Door,
    ExitUp,
    ExitRight,
    ExitDown,
    ExitLeft,
}

impl WarpStyle {
    const EXITS: [Self; 4] = [
        Self::ExitUp,
        Self::ExitRight,
        Self::ExitDown,
        Self::ExitLeft,
    ];

    /// The way that the player pushes to take it.
    pub fn exit(self) -> Option<Direction> {
        Self::EXITS
            .iter()
            .position(|&exit| exit == self)
            .map(|index| Direction::ALL[index])
    }

    pub fn fires_on_step(self) -> bool {
        self != Self::Door && self.exit().is_none()
    }
}

/// A tile's directions turn with its picture.
fn flipped(direction: Direction, flips: Flips) -> Direction {
    let (x, y) = direction.offset();
    let turned = flips.transform().apply(Point::new(x, y));
    Direction::nearest(turned.x as i32, turned.y as i32).unwrap_or(direction)
}

/// A set of a tile's edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    #[inline]
    pub fn has(self, side: Direction) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    fn parse(list: &str, flips: Flips) -> Result<Self, Problem> {
        let mut names = list
            .split([',', ' ', '|'])
            .filter(|name| !matches!(*name, "" | "none"));
        names.try_fold(Self(0), |sides, name| match name.parse() {
            Ok(side) => Ok(Self(sides.0 | 1 << flipped(side, flips) as u8)),
            Err(_) => Err(Problem::unknown(
                "side",
                name,
                Direction::VARIANTS.iter().copied(),
            )),
        })
    }
}

/// What can be stood on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Surface {
    pub solid: bool,
    pub terrain: Terrain,
    pub blocks: Sides,
    pub height: Height,
    pub ramp: bool,
    pub tag: Option<TagId>,
    pub warp_style: WarpStyle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub floor: Surface,
    /// A bridge, and the tiles above it.
    pub deck: Option<Surface>,
    /// A collision layer or object, which nothing cancels.
    pub barred: bool,
}

impl Cell {
    /// What a walker at this height has underfoot.
    #[inline]
    pub fn surface(&self, z: Height) -> &Surface {
        self.deck
            .as_ref()
            .filter(|deck| deck.height <= z)
            .unwrap_or(&self.floor)
    }

    pub fn top(&self) -> &Surface {
        self.deck.as_ref().unwrap_or(&self.floor)
    }

    /// A wall, as opposed to terrain that only stops walking.
    #[inline]
    pub fn is_wall(&self, z: Height) -> bool {
        self.barred || self.surface(z).solid
    }

    /// Lays a tile on top.
    pub fn with(mut self, tile: &TileRules) -> Self {
        self.barred |= tile.bars;
        if tile.solid == Some(false) && (self.deck.is_none() || tile.bridge.is_some()) {
            (self.floor.solid, self.floor.terrain) = (false, Terrain::Plain);
        }
        match tile.bridge {
            Some(true) => {
                _ = self.deck.get_or_insert(Surface {
                    height: self.floor.height,
                    ..Surface::default()
                })
            }
            Some(false) => self.deck = None,
            None => {}
        }
        let top = self.deck.as_mut().unwrap_or(&mut self.floor);
        let cancelled = (tile.solid == Some(false)).then_some(Terrain::Plain);
        *top = Surface {
            solid: tile.solid.unwrap_or(top.solid),
            terrain: tile.terrain.or(cancelled).unwrap_or(top.terrain),
            blocks: Sides(tile.blocks.unwrap_or(top.blocks).0 | tile.fences.0),
            height: tile.height.unwrap_or(top.height),
            ramp: tile.ramp.unwrap_or(top.ramp),
            tag: tile.tag.or(top.tag),
            warp_style: tile.warp_style.unwrap_or(top.warp_style),
        };
        self
    }
}

/// What one tile sets. The topmost tile that sets a rule wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileRules {
    bars: bool,
    /// Edges that it adds to those that are blocked.
    fences: Sides,
    pub solid: Option<bool>,
    pub bridge: Option<bool>,
    terrain: Option<Terrain>,
    blocks: Option<Sides>,
    height: Option<Height>,
    ramp: Option<bool>,
    pub tag: Option<TagId>,
    warp_style: Option<WarpStyle>,
}

/// The class that gives tiles their form in Tiled.
pub const TILE_CLASS: &str = "tile";

/// The properties of a tile that the engine reads.
pub const TILE_PROPERTIES: [(&str, Type); 8] = [
    ("solid", Type::Bool),
    ("blocks", Type::Text),
    ("terrain", Type::Word(TERRAINS)),
    ("height", Type::Int),
    ("ramp", Type::Bool),
    ("bridge", Type::Bool),
    ("tag", Type::Text),
    ("warp_style", Type::Word(WarpStyle::VARIANTS)),
];

impl TileRules {
    pub const NONE: Self = Self {
        bars: false,
        fences: Sides(0),
        solid: None,
        bridge: None,
        terrain: None,
        blocks: None,
        height: None,
        ramp: None,
        tag: None,
        warp_style: None,
    };
    pub const BARRING: Self = Self {
        bars: true,
        ..Self::NONE
    };
    pub const SOLID: Self = Self {
        solid: Some(true),
        ..Self::NONE
    };

    pub const fn fence(side: Direction) -> Self {
        Self {
            fences: Sides(1 << side as u8),
            ..Self::NONE
        }
    }

    pub fn read(
        properties: &[Property],
        flips: Flips,
        tags: &mut Names<TagId>,
        faults: &mut Vec<Fault>,
    ) -> Self {
        let mut rules = Self::NONE;
        for property in properties.iter().filter(|property| !property.is_blank()) {
            let key = property.key();
            match TILE_PROPERTIES.iter().find(|(name, _)| *name == key) {
                Some(&(name, ty)) => {
                    let set = typed_value(&property.value, ty)
                        .and_then(|value| rules.set(name, value, flips, tags));
                    faults.extend(set.err().map(|problem| problem.at(property.value_span)));
                }
                None => faults.extend(misspelt(property, TILE_PROPERTIES.map(|(name, _)| name))),
            }
        }
        rules
    }

    fn set(
        &mut self,
        name: &str,
        value: Value,
        flips: Flips,
        tags: &mut Names<TagId>,
    ) -> Result<(), Problem> {
        match (name, value) {
            ("solid", Value::Bool(solid)) => self.solid = Some(solid),
            ("ramp", Value::Bool(ramp)) => self.ramp = Some(ramp),
            ("bridge", Value::Bool(bridge)) => self.bridge = Some(bridge),
            ("blocks", Value::Text(sides)) => self.blocks = Some(Sides::parse(&sides, flips)?),
            ("terrain", Value::Text(terrain)) => {
                self.terrain = Some(Terrain::named(&terrain, flips))
            }
            ("tag", Value::Text(tag)) => self.tag = Some(tags.intern(&tag)),
            ("height", Value::Int(height)) => self.height = Some(checked_height(height)?),
            (_, style) => {
                let style: WarpStyle = style.to_string().parse().unwrap_or_default();
                let turned = style
                    .exit()
                    .map(|way| WarpStyle::EXITS[flipped(way, flips) as usize]);
                self.warp_style = turned.or(Some(style));
            }
        }
        Ok(())
    }
}

pub fn checked_height(height: i64) -> Result<Height, Problem> {
    height.try_into().map_err(|_| {
        Problem::new(format!(
            "a height is from {} to {}",
            Height::MIN,
            Height::MAX
        ))
    })
}

/// Tiles and layers often carry properties for other programs, so only a near miss is reported.
pub fn misspelt<const N: usize>(property: &Property, known: [&str; N]) -> Option<Fault> {
    let key = property.key();
    let near = known
        .into_iter()
        .find(|name| name.len() > 3 && strsim::osa_distance(name, &key) == 1)?;
    let problem = Problem::unknown("property", &property.name, [near]);
    (property.value != PropertyValue::List && !property.is_class_default)
        .then(|| problem.warn_at(property.span))
}

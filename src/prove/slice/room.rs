//! Which tiles the player can always walk round.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::*;
use crate::content::entities::{Placement, Role};
use crate::content::ground::{Surface, Terrain};
use crate::content::{Game, Map};
use crate::prove::facts::{Aspect, Fact, Subject};
use crate::prove::footprints::{Cause, Routine, Target};

#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    /// Nothing comes of it, ever.
    Wall,
    /// It can be stepped on and off, and nothing comes of that.
    Open,
    Other,
}

/// Whether the open tiles beside one are joined by those round it.
pub fn can_be_walked_round(pos: TilePos, spot: impl Fn(TilePos) -> Spot) -> bool {
    let sides = Direction::ALL.map(|way| spot(pos.next(way)));
    let is_joined = |side: usize| {
        let (way, next) = (Direction::ALL[side], (side + 1) % 4);
        [
            sides[side],
            spot(pos.next(way).next(way.turned(1))),
            sides[next],
        ] == [Spot::Open; 3]
    };
    let open = sides.iter().filter(|&&it| it == Spot::Open).count();
    !sides.contains(&Spot::Other) && open <= 1 + (0..4).filter(|&side| is_joined(side)).count()
}

/// All that it may walk over unbidden, on any of its pages.
pub fn box_of(map: &Map, placement: &Placement) -> Option<Area> {
    let walking = placement
        .pages
        .iter()
        .map(|page| &page.properties)
        .filter(|it| it.behavior.walks());
    let boxes = walking.map(|it| it.box_round(placement.area.union(home(placement, it))));
    boxes
        .reduce(Area::union)
        .map(|area| area.intersection(map.layout.area))
}

fn home(placement: &Placement, it: &crate::content::entities::Properties) -> Area {
    let min = TilePos::new(
        it.x.map_or(placement.area.min.x, |x| x.0),
        it.y.map_or(placement.area.min.y, |y| y.0),
    );
    Area::sized(
        min,
        it.size_x.map_or(placement.area.width(), |it| it.0),
        it.size_y.map_or(placement.area.height(), |it| it.0),
    )
}

/// A map as it is whatever has happened.
pub struct Floor<'m> {
    map: &'m Map,
    /// How many entities can be on each tile.
    taken: FxHashMap<TilePos, u32>,
    /// Wanderers' boxes, large entities and layers that change.
    restless: Vec<Area>,
    /// Nothing slides, flies, is pushed, looks out or is moved by a script.
    pub is_calm: bool,
}

impl<'m> Floor<'m> {
    pub fn all(game: &'m Game, routines: &[Routine]) -> Vec<Self> {
        let mut floors: Vec<_> = game.maps.iter().map(Self::new).collect();
        for effect in routines
            .iter()
            .filter(|it| it.cause != Cause::Standing)
            .flat_map(|it| &it.effects)
        {
            if let Target::Fact(Fact::Of(Subject::Placed(map, _), Aspect::Stance)) = effect.target {
                floors[map.index()].is_calm = false;
            }
        }
        floors
    }

    fn new(map: &'m Map) -> Self {
        let slides =
            |surface: &Surface| matches!(surface.terrain, Terrain::Ice | Terrain::Conveyor(_));
        let restless = map.switched.iter().map(|it| it.1).collect();
        let mut floor = Self {
            map,
            taken: FxHashMap::default(),
            restless,
            is_calm: !map
                .ground
                .kinds()
                .any(|cell| slides(&cell.floor) || slides(cell.top())),
        };
        for placement in map
            .placements
            .iter()
            .filter(|it| !matches!(it.role, Role::Player | Role::Light | Role::Sound))
        {
            let pages = || placement.pages.iter().map(|page| &page.properties);
            floor.is_calm &= placement.role != Role::Boost && pages().all(|it| it.sight.0 == 0);
            let mut homes: Vec<_> = pages().map(|it| home(placement, it)).collect();
            homes.dedup();
            floor.restless.extend(
                box_of(map, placement)
                    .filter(|_| pages().any(|it| it.solid) || placement.role == Role::Enemy),
            );
            for area in homes {
                if area.count() == 1 {
                    *floor.taken.entry(area.min).or_default() += 1
                } else {
                    floor.restless.push(area)
                }
            }
        }
        floor
    }

    fn is_restless(&self, pos: TilePos) -> bool {
        self.restless.iter().any(|area| area.contains(pos))
    }

    fn ground(&self, pos: TilePos, height: Height) -> Spot {
        match self.map.ground.cell(pos) {
            _ if self.is_restless(pos) => Spot::Other,
            None if self.map.surroundings.neighbours.is_empty() => Spot::Wall,
            Some(cell)
                if cell.deck.is_none()
                    && cell.is_wall(height)
                    && cell.floor.terrain == Terrain::Plain =>
            {
                Spot::Wall
            }
            Some(cell)
                if cell.deck.is_none()
                    && cell.floor
                        == (Surface {
                            height,
                            ..Surface::default()
                        }) =>
            {
                Spot::Open
            }
            _ => Spot::Other,
        }
    }

    /// It stays on one tile, which it has to itself.
    pub fn is_alone(&self, placement: &Placement) -> bool {
        let stays = placement.pages.iter().all(|page| {
            home(placement, &page.properties) == placement.area && !page.properties.behavior.walks()
        });
        let shares = |pos| {
            self.taken.get(&pos).copied().unwrap_or(0) > u32::from(placement.area.count() == 1)
        };
        stays && !placement.area.tiles().take(64).any(shares) && placement.area.count() <= 64
    }

    /// Whether the player loses nothing by never standing on its tile.
    pub fn can_be_avoided(&self, placement: &Placement) -> bool {
        let (pos, height) = (
            placement.area.min,
            self.map.ground.stance(placement.area.min).z,
        );
        let spot = |pos| {
            if self.taken.contains_key(&pos) {
                Spot::Other
            } else {
                self.ground(pos, height)
            }
        };
        let is_dead_end = Direction::ALL
            .iter()
            .filter(|&&way| spot(pos.next(way)) != Spot::Wall)
            .count()
            <= 1;
        let is_level = |way: &Direction| self.ground(pos.next(*way), height) != Spot::Other;
        placement.area.count() == 1
            && self.is_alone(placement)
            && self.ground(pos, height) == Spot::Open
            && (can_be_walked_round(pos, spot)
                || (is_dead_end
                    && !placement.pages[0].properties.solid
                    && Direction::ALL.iter().all(is_level)))
    }

    pub fn has_solid_walker(&self) -> bool {
        self.map
            .placements
            .iter()
            .flat_map(|it| &it.pages)
            .any(|page| page.properties.solid && page.properties.behavior.walks())
    }
}

/// Solid entities that cannot be in anyone's way.
pub fn bystanders(game: &Game, routines: &[Routine]) -> FxHashSet<(MapId, PlacementId)> {
    let (floors, mut found) = (Floor::all(game, routines), FxHashSet::default());
    for (map, floor) in game.maps.ids().zip(&floors).filter(|it| it.1.is_calm) {
        let stands_by = |it: &Placement| {
            it.role != Role::Enemy
                && it.pages.iter().any(|page| page.properties.solid)
                && floor.can_be_avoided(it)
        };
        found.extend(
            game.maps[map]
                .placements
                .entries()
                .filter(|it| stands_by(it.1))
                .map(|it| (map, it.0)),
        );
    }
    found
}

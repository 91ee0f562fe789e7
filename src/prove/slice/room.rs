//! Which tiles the player can always walk round.

use pathfinding::directed::bfs::bfs_reach;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::*;
use crate::content::entities::{Placement, Role};
use crate::content::ground::{Cell, Surface, Terrain, WarpStyle};
use crate::content::{Game, Map};
use crate::prove::facts::{Aspect, Subject};
use crate::prove::footprints::{Cause, Routine};

/// An entity with more is not gone through tile by tile.
const MOST_TILES: u64 = 64;

/// Of two on one tile, the later counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    /// It can be stepped on and off, and nothing comes of that.
    Open,
    /// Nothing comes of it, ever.
    Wall,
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
    /// Who can be on each tile, of those that are placed there or moved there by a script.
    taken: FxHashMap<TilePos, Vec<PlacementId>>,
    /// Vast entities, and layers that change.
    restless: Vec<Area>,
    /// Of those who walk about.
    boxes: Vec<Area>,
    moved: FxHashSet<PlacementId>,
    /// Nothing is launched, pushed, or moved to a tile that is not known.
    is_steady: bool,
    /// Nor does anything slide or look out.
    pub is_calm: bool,
    /// Some script asks which tile the player is on, wherever that is.
    is_watched: bool,
}

fn slides(cell: &Cell) -> bool {
    [&cell.floor, cell.top()]
        .iter()
        .any(|it| matches!(it.terrain, Terrain::Ice | Terrain::Conveyor(_)))
}

impl<'m> Floor<'m> {
    pub fn all(game: &'m Game, routines: &[Routine]) -> Vec<Self> {
        let mut floors: Vec<_> = game.maps.iter().map(Self::new).collect();
        for routine in routines {
            for &(subject, tile) in &routine.moves {
                let Subject::Placed(map, id) = subject else {
                    continue;
                };
                let (floor, area) = (&mut floors[map.index()], game.maps[map].placements[id].area);
                floor.moved.insert(id);
                floor.is_steady &= tile.is_some();
                floor.is_calm &= tile.is_some();
                tile.into_iter()
                    .for_each(|min| floor.take(id, Area::sized(min, area.width(), area.height())));
            }
            let asks = |effect| {
                routine
                    .readings(effect)
                    .iter()
                    .any(|it| *it.fact() == Subject::Player.fact(Aspect::Stance))
            };
            if routine.watches_player
                || (!matches!(routine.cause, Cause::Event(..)) && routine.effects.iter().any(asks))
            {
                let maps = routine
                    .map
                    .map_or(0..floors.len(), |map| map.index()..map.index() + 1);
                floors[maps]
                    .iter_mut()
                    .for_each(|floor| floor.is_watched = true);
            }
        }
        floors
    }

    fn new(map: &'m Map) -> Self {
        let is_steady = map.placements.iter().all(|it| it.role != Role::Boost);
        let looks_out = map
            .placements
            .iter()
            .flat_map(|it| &it.pages)
            .any(|page| page.properties.sight.0 > 0);
        let mut floor = Self {
            map,
            taken: FxHashMap::default(),
            restless: map.switched.iter().map(|it| it.1).collect(),
            boxes: map
                .placements
                .iter()
                .filter_map(|it| box_of(map, it))
                .collect(),
            moved: FxHashSet::default(),
            is_steady,
            is_calm: is_steady && !looks_out && !map.ground.kinds().any(slides),
            is_watched: map.atmosphere.solution.is_some(),
        };
        for (id, placement) in map
            .placements
            .entries()
            .filter(|it| !matches!(it.1.role, Role::Player | Role::Light | Role::Sound))
        {
            placement
                .pages
                .iter()
                .for_each(|page| floor.take(id, home(placement, &page.properties)));
        }
        floor
    }

    fn take(&mut self, id: PlacementId, area: Area) {
        if area.count() > MOST_TILES {
            return self.restless.push(area);
        }
        for pos in area.tiles() {
            let there = self.taken.entry(pos).or_default();
            there.extend((!there.contains(&id)).then_some(id));
        }
    }

    fn ground(&self, pos: TilePos, height: Height) -> Spot {
        match self.map.ground.cell(pos) {
            _ if self.restless.iter().any(|area| area.contains(pos)) => Spot::Other,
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

    pub fn stays(&self, id: PlacementId) -> bool {
        let placement = &self.map.placements[id];
        !self.moved.contains(&id)
            && placement.pages.iter().all(|page| {
                home(placement, &page.properties) == placement.area
                    && !page.properties.behavior.walks()
            })
    }

    /// It stays on its tiles, and has them to itself.
    pub fn is_alone(&self, id: PlacementId) -> bool {
        self.stays(id) && self.has_its_tiles_to_itself(id)
    }

    pub fn has_its_tiles_to_itself(&self, id: PlacementId) -> bool {
        let area = self.map.placements[id].area;
        area.count() <= MOST_TILES
            && area.tiles().all(|pos| {
                self.taken.get(&pos).is_none_or(|there| *there == [id])
                    && self.restless.iter().all(|it| !it.contains(pos))
            })
    }

    /// Nothing but an entity can come between it and the tiles beside it.
    pub fn is_always_at_hand(&self, id: PlacementId) -> bool {
        let is_steady = |pos| {
            self.map.switched.iter().all(|it| !it.1.contains(pos))
                && self
                    .map
                    .ground
                    .cell(pos)
                    .is_none_or(|cell| cell.top().terrain != Terrain::Counter)
        };
        self.is_alone(id)
            && self.map.placements[id]
                .area
                .grown(1, 1)
                .tiles()
                .all(is_steady)
    }

    /// The player comes up against it only by a step of their own on this map, and never has to stand there.
    pub fn is_met_only_by_choice(&self, id: PlacementId) -> bool {
        let (map, area) = (self.map, self.map.placements[id].area);
        let is_door = |other: &PlacementId, pos| {
            let (warp, of_tile) = (
                &map.placements[*other],
                map.ground.cell(pos).map(|cell| cell.top().warp_style),
            );
            *other != id
                && warp.role == Role::Warp
                && warp
                    .pages
                    .iter()
                    .any(|page| page.properties.warp_style.or(of_tile) == Some(WarpStyle::Door))
        };
        let carries = |pos| match map.ground.cell(pos) {
            None => !map.surroundings.neighbours.is_empty(),
            Some(cell) => {
                slides(cell)
                    || self
                        .taken
                        .get(&pos)
                        .is_some_and(|there| there.iter().any(|it| is_door(it, pos)))
            }
        };
        self.is_steady
            && !self.is_watched
            && self.is_always_at_hand(id)
            && !area.grown(1, 1).tiles().any(carries)
    }

    /// Whether the player loses nothing by never standing on it. `other` says what the other entities amount to.
    pub fn can_be_avoided(&self, id: PlacementId, other: impl Fn(PlacementId) -> Spot) -> bool {
        let area = self.map.placements[id].area;
        let height = self.map.ground.stance(area.min).z;
        let spot = |pos| {
            let there = self
                .taken
                .get(&pos)
                .into_iter()
                .flatten()
                .map(|&it| other(it));
            there
                .chain([self.ground(pos, height)])
                .max()
                .unwrap_or(Spot::Open)
        };
        let round = area.grown(1, 1);
        let sides = || {
            round
                .tiles()
                .filter(|&pos| area.steps_from(pos) == 1 && spot(pos) != Spot::Wall)
        };
        let is_dead_end =
            || sides().count() <= 1 && sides().all(|pos| self.ground(pos, height) == Spot::Open);
        let is_joined = || {
            let next = |pos: &TilePos| {
                Direction::ALL
                    .map(|way| pos.next(way))
                    .into_iter()
                    .filter(|&it| {
                        round.contains(it) && !area.contains(it) && spot(it) == Spot::Open
                    })
            };
            let reached: Vec<_> = sides()
                .take(1)
                .flat_map(|first| bfs_reach(first, next))
                .collect();
            sides().all(|pos| spot(pos) == Spot::Open && reached.contains(&pos))
        };
        self.is_met_only_by_choice(id)
            && area
                .tiles()
                .all(|pos| self.ground(pos, height) == Spot::Open)
            && (is_joined() || (is_dead_end() && !self.is_ever_solid(id)))
    }

    pub fn is_ever_solid(&self, id: PlacementId) -> bool {
        self.map.placements[id]
            .pages
            .iter()
            .any(|page| page.properties.solid)
    }

    pub fn is_near_a_walker(&self, id: PlacementId) -> bool {
        let area = self.map.placements[id].area;
        self.boxes.iter().any(|it| {
            it.grown(2, 2)
                .contains(area.nearest_to(it.nearest_to(area.min)))
        })
    }
}

/// Solid entities that cannot be in anyone's way.
pub fn bystanders(game: &Game, routines: &[Routine]) -> FxHashSet<(MapId, PlacementId)> {
    let (floors, mut found) = (Floor::all(game, routines), FxHashSet::default());
    for (map, floor) in game.maps.ids().zip(&floors).filter(|it| it.1.is_calm) {
        let stands_by = |&(id, it): &(PlacementId, &Placement)| {
            it.role != Role::Enemy
                && it.area.count() == 1
                && floor.is_ever_solid(id)
                && floor.can_be_avoided(id, |_| Spot::Other)
                && !floor.is_near_a_walker(id)
        };
        found.extend(
            game.maps[map]
                .placements
                .entries()
                .filter(stands_by)
                .map(|it| (map, it.0)),
        );
    }
    found
}

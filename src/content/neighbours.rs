//! Which maps lie beside which, from the game's `.world` files.

use rustc_hash::FxHashMap;

use super::files::Files;
use super::geometry::{Point, Size};
use super::map::Map;
use super::tiled::worlds::{self, Site};
use crate::base::{Area, MapId, Problem, Table, TilePos};

#[derive(Clone, Copy, Debug)]
pub struct Neighbour {
    pub map: MapId,
    /// Where its origin is, in this map's pixels.
    pub origin: Point,
    /// The same in tiles, if the two grids line up. Only then can the player walk across.
    pub offset: Option<TilePos>,
}

/// A map's place in a world.
#[derive(Debug, Default)]
pub struct Surroundings {
    /// Those near enough to show on the screen.
    pub neighbours: Vec<Neighbour>,
    /// The corners of the whole world, in this map's pixels. The camera stays inside them.
    pub bounds: Option<(Point, Point)>,
}

impl Surroundings {
    /// The neighbour that has a tile, and the tile in that map's own terms.
    pub fn beyond(&self, maps: &Table<MapId, Map>, pos: TilePos) -> Option<(Neighbour, TilePos)> {
        self.neighbours.iter().find_map(|&neighbour| {
            let there = pos.seen_from(neighbour.offset?);
            maps[neighbour.map]
                .layout
                .area
                .contains(there)
                .then_some((neighbour, there))
        })
    }
}

struct Placed {
    id: MapId,
    site: Site,
    /// Left, top, right and bottom, in the world's pixels.
    edges: [i64; 4],
}

pub fn join_worlds(
    files: &Files,
    worlds: &[String],
    paths: &[String],
    maps: &mut Table<MapId, Map>,
    screen: Size,
) {
    let ids: FxHashMap<_, _> = paths.iter().zip(maps.ids()).collect();
    let mut taken = vec![false; paths.len()];
    for world in worlds {
        let mut placed = Vec::new();
        for site in files.ok(worlds::read(files, world)).unwrap_or_default() {
            let problem = match ids.get(&site.path) {
                None => Problem::new(format!("{} is not one of the game's maps", site.path))
                    .help("maps go under maps/"),
                Some(id) if std::mem::replace(&mut taken[id.0 as usize], true) => {
                    Problem::new(format!("{} already has a place in a world", site.path))
                        .help("the first one counts")
                }
                Some(&id) => {
                    placed.push(Placed {
                        id,
                        edges: edges(&maps[id], site.position),
                        site,
                    });
                    continue;
                }
            };
            files.report(problem.warn_at(site.span));
        }
        join(files, placed, maps, screen);
    }
}

fn edges(map: &Map, (x, y): (i64, i64)) -> [i64; 4] {
    let (Area { min, max }, tile) = (map.layout.area, map.layout.tile_size);
    let (across, down) = (
        |n: i32| x + i64::from(n * tile.width),
        |n: i32| y + i64::from(n * tile.height),
    );
    [
        across(min.x),
        down(min.y),
        across(max.x + 1),
        down(max.y + 1),
    ]
}

fn join(files: &Files, mut placed: Vec<Placed>, maps: &mut Table<MapId, Map>, screen: Size) {
    placed.sort_by_key(|it| (it.edges[0], it.id));
    let whole = placed.iter().map(|it| it.edges).reduce(|a, b| {
        [
            a[0].min(b[0]),
            a[1].min(b[1]),
            a[2].max(b[2]),
            a[3].max(b[3]),
        ]
    });
    let Some([left, top, right, bottom]) = whole else {
        return;
    };
    for (index, a) in placed.iter().enumerate() {
        let relative = |x: i64, y: i64| {
            Point::new(
                (x - a.site.position.0) as f64,
                (y - a.site.position.1) as f64,
            )
        };
        maps[a.id].surroundings.bounds = Some((relative(left, top), relative(right, bottom)));
        for b in placed[index + 1..]
            .iter()
            .take_while(|b| b.edges[0] < a.edges[2] + i64::from(screen.width))
        {
            let gap_y = (b.edges[1] - a.edges[3]).max(a.edges[1] - b.edges[3]);
            if gap_y >= screen.height.into() {
                continue;
            }
            let (there, back) = (neighbour(maps, a, b), neighbour(maps, b, a));
            let gap_x = b.edges[0] - a.edges[2];
            if there.offset.is_none() && gap_x.max(gap_y) <= 0 && gap_x.min(gap_y) < 0 {
                let message = format!(
                    "the tiles of {} and {} do not line up, so the player cannot walk across",
                    a.site.path, b.site.path
                );
                files.report(
                    Problem::new(message)
                        .help("give both one tile size, and snap them to the grid")
                        .warn_at(b.site.span),
                );
            }
            maps[a.id].surroundings.neighbours.push(there);
            maps[b.id].surroundings.neighbours.push(back);
        }
    }
}

fn neighbour(maps: &Table<MapId, Map>, from: &Placed, to: &Placed) -> Neighbour {
    let (x, y) = (
        to.site.position.0 - from.site.position.0,
        to.site.position.1 - from.site.position.1,
    );
    let tile = maps[from.id].layout.tile_size;
    let (width, height) = (i64::from(tile.width), i64::from(tile.height));
    let aligned = tile == maps[to.id].layout.tile_size && x % width == 0 && y % height == 0;
    Neighbour {
        map: to.id,
        origin: Point::new(x as f64, y as f64),
        offset: aligned.then(|| TilePos::clamped(x / width, y / height)),
    }
}

//! The player or a walker, put where nobody can stand.

use super::facts::{Facts, variants};
use crate::base::{Area, Fault, MapId, Problem, Span, Stance, TilePos};
use crate::content::entities::{Placement, Properties, Role, Target, property};
use crate::content::ground::{Ground, WarpStyle};
use crate::content::{Game, Map};
use crate::script::{Place, Use};
use crate::world::{Legs, stands, stride};

const FIRST_TILE: &[(i32, i32)] = &[(0, 0)];

/// Whether a test passes with no conditional layer counted, with all of them, or with any one.
fn in_some_state(map: &Map, around: Area, test: impl Fn(&Ground) -> bool) -> bool {
    let around = around.intersection(map.layout.area);
    let near = map
        .switched
        .iter()
        .filter(|(_, area)| area.intersection(around).count() > 0);
    let states = near.map(|&(layer, _)| {
        let mut truth = vec![false; map.watches.count()];
        map.strata.layers[layer]
            .conditions
            .iter()
            .for_each(|&watch| truth[watch] = true);
        truth
    });
    let painted = |truth: Vec<bool>| {
        let mut ground = Ground::bare(around);
        map.strata.paint(&mut ground, &map.layout, around, &truth);
        test(&ground)
    };
    test(&map.ground) || states.chain([vec![true; map.watches.count()]]).any(painted)
}

fn can_stand(map: &Map, pos: TilePos, z: Option<i16>, legs: Legs) -> bool {
    in_some_state(map, Area::tile(pos), |ground| {
        ground.cell(pos).is_some_and(|cell| {
            stands(
                cell,
                z.map_or(ground.stance(pos), |z| Stance { pos, z }),
                legs,
            )
        })
    })
}

fn home(placement: &Placement, it: &Properties) -> TilePos {
    TilePos::new(
        it.x.map_or(placement.area.min.x, |x| x.0),
        it.y.map_or(placement.area.min.y, |y| y.0),
    )
}

/// Where arriving at a place leaves the player, if that is nowhere to stand. The offset is the
/// player's within the warp that they leave by.
fn bad_arrival(
    game: &Game,
    place: Place,
    (x, y): (i32, i32),
    legs: Legs,
) -> Option<(MapId, TilePos)> {
    let (id, pos, z) = match place {
        Place::Tile(map, pos) => (map, pos, None),
        Place::Entity(id, entity) => {
            let (map, placement) = (&game.maps[id], &game.maps[id].placements[entity]);
            let it = variants(placement).next()?;
            let (first, area) = (home(placement, it), placement.area);
            let pos = match placement.role == Role::Warp && placement.mask.is_none() {
                true => Area::sized(first, area.width(), area.height())
                    .nearest_to(TilePos::new(first.x + x, first.y + y)),
                false => first,
            };
            let style = it
                .warp_style
                .or_else(|| Some(map.ground.cell(pos)?.top().warp_style));
            if placement.role == Role::Warp && style == Some(WarpStyle::Door) {
                let steps_out =
                    |ground: &Ground| stride(ground, ground.stance(pos), it.facing, legs).is_some();
                let out = pos.next(it.facing);
                let is_free = in_some_state(map, Area::tile(pos).grown(2, 2), steps_out)
                    || map.surroundings.beyond(&game.maps, out).is_some();
                return (!is_free && !can_stand(map, pos, None, legs)).then_some((id, pos));
            }
            (id, pos, it.z)
        }
        _ => return None,
    };
    (!can_stand(&game.maps[id], pos, z, legs)).then_some((id, pos))
}

pub fn arrivals(facts: &Facts, found: &mut Vec<Fault>) {
    let game = facts.game;
    let marked = facts
        .placements()
        .any(|(_, it)| it.role == Role::Player && it.pages[0].properties.swims);
    let legs = Legs {
        swims: marked || facts.is_assigned(property::swims) || facts.is_assigned(property::floats),
        hops: true,
    };
    let mut test = |place: Place, offsets: &[(i32, i32)], span: Span| {
        let bad = |&offset| bad_arrival(game, place, offset, legs);
        let Some((map, pos)) = offsets.iter().find_map(bad) else {
            return;
        };
        let (name, on_map) = (
            &game.symbols.maps[map],
            game.maps[map].layout.area.contains(pos),
        );
        let problem = match on_map {
            true => Problem::new(format!(
                "this leaves the player in a wall, at {pos} on map `{name}`"
            ))
            .help("move the destination; if it is a door, give it the `facing` that leads out"),
            false => Problem::new(format!(
                "this leaves the player off the map, at {pos} on map `{name}`"
            ))
            .help("lead to a tile on the map"),
        };
        found.push(problem.warn_at(span));
    };
    test(game.start, FIRST_TILE, game.start_span);
    for (map, placement) in facts.placements() {
        for target in variants(placement).filter_map(|it| it.target.as_ref()) {
            if let Target::Place(place) = target.to {
                let offsets = ways_in(&game.maps[map], placement, legs);
                test(place, &offsets, placement.span_of(property::target));
            }
        }
    }
    for (what, span) in facts.uses() {
        if let Use::Leads(_, Some(place)) = what {
            test(*place, FIRST_TILE, *span);
        }
    }
    for (spelling, span) in facts.assigned(property::target) {
        if let Ok(place) = game.symbols.place(&spelling.to_string()) {
            test(place, FIRST_TILE, span);
        }
    }
}

/// The offsets at which a warp can be taken. A wide one often takes in the walls at its ends.
fn ways_in(map: &Map, warp: &Placement, legs: Legs) -> Vec<(i32, i32)> {
    let area = warp.area;
    if area.count() == 1 {
        return FIRST_TILE.into();
    }
    let covers = |pos| {
        warp.mask
            .as_ref()
            .zip(area.index(pos))
            .is_none_or(|(mask, at)| mask[at])
    };
    let tiles = area.intersection(map.layout.area).tiles();
    let open = tiles.filter(|&pos| covers(pos) && can_stand(map, pos, None, legs));
    let offsets: Vec<_> = open
        .map(|pos| (pos.x - area.min.x, pos.y - area.min.y))
        .collect();
    if offsets.is_empty() {
        FIRST_TILE.into()
    } else {
        offsets
    }
}

pub fn walkers(facts: &Facts, found: &mut Vec<Fault>) {
    for (map, placement) in facts.placements() {
        let map = &facts.game.maps[map];
        for it in variants(placement) {
            let (pos, legs) = (
                home(placement, it),
                Legs {
                    swims: it.swims || it.floats,
                    hops: false,
                },
            );
            let problem = match &it.bounds {
                _ if !map.layout.area.contains(pos) => {
                    Problem::new(format!("this entity is off the map, at {pos}"))
                        .help("move it onto the map, or delete it")
                }
                _ if !it.behavior.walks() => continue,
                _ if !it.ignores_obstacles && !can_stand(map, pos, it.z, legs) => {
                    Problem::new(format!("this walker is placed in a wall, at {pos}"))
                        .help("move it to a tile that it can stand on")
                }
                Some(bounds) if !bounds.to.contains(pos) => Problem::new(format!(
                    "this walker is placed outside its box, `{}`",
                    bounds.name
                ))
                .help("move it into the box"),
                _ => continue,
            };
            found.push(problem.warn_at(placement.span));
        }
    }
}

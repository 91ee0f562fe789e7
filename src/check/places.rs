//! The player or a walker, put where nobody can stand.

use super::facts::{Facts, variants};
use crate::base::{Area, Fault, MapId, Problem, Span, Stance, TilePos};
use crate::content::entities::{Placement, Properties, Role, Target, property};
use crate::content::ground::{Ground, WarpStyle};
use crate::content::{Game, Map};
use crate::script::{Place, Use};
use crate::world::{Legs, stands, stride};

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

/// Where arriving at a place leaves the player, if that is nowhere to stand.
fn bad_arrival(game: &Game, place: Place, legs: Legs) -> Option<(MapId, TilePos)> {
    let (id, pos, z) = match place {
        Place::Tile(map, pos) => (map, pos, None),
        Place::Entity(id, entity) => {
            let (map, placement) = (&game.maps[id], &game.maps[id].placements[entity]);
            let it = variants(placement).next()?;
            let pos = home(placement, it);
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
        swims: marked || facts.assigned(property::swims).next().is_some(),
        hops: true,
    };
    let mut test = |place: Place, span: Span| {
        let Some((map, pos)) = bad_arrival(game, place, legs) else {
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
    test(game.start, game.start_span);
    for (_, placement) in facts.placements() {
        for target in variants(placement).filter_map(|it| it.target.as_ref()) {
            if let Target::Place(place) = target.to {
                test(place, placement.span_of(property::target));
            }
        }
    }
    for (what, span) in facts.uses() {
        if let Use::Leads(_, Some(place)) = what {
            test(*place, *span);
        }
    }
}

pub fn walkers(facts: &Facts, found: &mut Vec<Fault>) {
    for (map, placement) in facts.placements() {
        let map = &facts.game.maps[map];
        for it in variants(placement) {
            let (pos, legs) = (
                home(placement, it),
                Legs {
                    swims: it.swims,
                    hops: false,
                },
            );
            let problem = match &it.bounds {
                _ if !map.layout.area.contains(pos) => {
                    Problem::new(format!("this entity is off the map, at {pos}"))
                        .help("move it onto the map, or delete it")
                }
                _ if !it.behavior.walks() => continue,
                _ if !can_stand(map, pos, it.z, legs) => {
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

//! Chasing and fleeing.

use pathfinding::directed::dijkstra::{build_path, dijkstra_partial};

use super::Intent;
use crate::base::{ActorId, Direction, Stance};
use crate::content::ground::{Ground, Terrain};
use crate::world::World;
use crate::world::scene::{Blockers, Legs, Move, PLAYER, Scene, Surveyed, stride};

/// How far each tile is from the player. All chasers share it, and it spreads only as far as the
/// furthest of them has asked.
#[derive(Clone, Default)]
pub struct Scent {
    /// For walkers and for swimmers.
    fields: [Field; 2],
}

#[derive(Clone, Default)]
struct Field {
    source: Option<Stance>,
    /// Two for each cell, under and on its deck: 0 if not reached, else one more than the distance.
    marks: Vec<u32>,
    /// In order of distance.
    reached: Vec<Stance>,
    expanded: usize,
}

impl Scent {
    /// The ground or the standing entities have changed.
    #[inline]
    pub fn forget(&mut self) {
        self.fields.iter_mut().for_each(|field| field.source = None);
    }
}

#[inline]
fn slot(ground: &Ground, at: Stance) -> Option<usize> {
    let on_deck = ground.has_bridges()
        && ground
            .cell(at.pos)?
            .deck
            .is_some_and(|deck| deck.height <= at.z);
    Some(ground.area.index(at.pos)? * 2 + usize::from(on_deck))
}

impl Field {
    fn restart(&mut self, ground: &Ground, source: Stance) {
        self.marks.resize(ground.area.count() as usize * 2, 0);
        for tile in self
            .reached
            .drain(..)
            .filter_map(|at| ground.area.index(at.pos))
        {
            self.marks[tile * 2..][..2].fill(0);
        }
        (self.source, self.expanded) = (Some(source), 0);
        if let Some(slot) = slot(ground, source) {
            self.marks[slot] = 1;
            self.reached.push(source);
        }
    }

    fn mark(&self, ground: &Ground, at: Stance) -> u32 {
        slot(ground, at).map_or(0, |slot| self.marks[slot])
    }

    /// Spreads until it has reached `to`, or is `longest` steps from the player.
    fn distance(&mut self, scene: &Scene, to: Stance, longest: u32, legs: Legs) -> Option<u32> {
        let (ground, wanted) = (&**scene.ground, slot(&scene.ground, to)?);
        let surveyed = Surveyed::new(ground, legs);
        while self.marks[wanted] == 0 {
            let at = *self.reached.get(self.expanded)?;
            let mark = Some(self.mark(ground, at)).filter(|&mark| mark <= longest)?;
            self.expanded += 1;
            let exits = surveyed.level_exits(at.pos).filter(|_| mark > 1);
            for way in Direction::ALL {
                let next = match exits {
                    Some(exits) => (exits >> way as u8 & 1 == 1).then(|| Stance {
                        pos: at.pos.next(way),
                        ..at
                    }),
                    None => stride(ground, at, way, legs)
                        .map(|it| it.to)
                        .filter(|&to| scene.terrain(to) != Terrain::Pit),
                };
                if let Some(next) = next
                    && let Some(slot) = slot(ground, next).filter(|&slot| self.marks[slot] == 0)
                    && !scene.has_warp(next)
                    && scene
                        .blocker(PLAYER, next.pos, next, Blockers::Standing)
                        .is_none()
                {
                    self.marks[slot] = mark + 1;
                    self.reached.push(next);
                }
            }
        }
        Some(self.marks[wanted] - 1).filter(|&distance| distance <= longest)
    }
}

impl World<'_> {
    fn notices_player(&self, id: ActorId) -> bool {
        let (actor, player) = (&self.scene.actors[id], self.scene.player());
        let radius = actor.properties().radius.0;
        let nearest = actor.area().nearest_to(player.stance.pos);
        player.present && nearest.distance_squared(player.stance.pos) as f64 <= radius * radius
    }

    /// `None` while the player is out of range.
    pub(super) fn chase(&mut self, id: ActorId) -> Option<Intent> {
        self.notices_player(id).then(|| self.pursue(id))
    }

    pub(super) fn pursue(&mut self, id: ActorId) -> Intent {
        self.scene.actors[id].errand.route.clear();
        self.bite_underfoot(id);
        let (actor, player) = (&self.scene.actors[id], self.scene.player().stance.pos);
        let facing = actor
            .area()
            .nearest_to(player)
            .direction_to(player)
            .unwrap_or(actor.facing);
        if self.idle_move(id, facing) == Move::Bump(PLAYER) {
            return Intent::Step(facing);
        }
        let roams = *actor.pen == self.scene.ground.area && !actor.properties().crosses_pits();
        let direction = if roams {
            self.follow_scent(id).or_else(|| self.edge_closer(id))
        } else {
            self.close_in(id)
        };
        direction.map_or_else(
            || {
                self.scene.actors[id].turn(facing);
                Intent::Rest(super::GLANCE)
            },
            Intent::Step,
        )
    }

    /// Of the steps that bring it nearer, one that nobody else is in the way of.
    fn follow_scent(&mut self, id: ActorId) -> Option<Direction> {
        let (legs, from) = (self.scene.legs(id), self.scene.actors[id].stance);
        let mut field = std::mem::take(&mut self.scene.index.scent.fields[usize::from(legs.swims)]);
        let (scene, player) = (&self.scene, self.scene.player().stance);
        if field.source != Some(player) {
            field.restart(&scene.ground, player);
        }
        // A way that winds further than it could within the radius is no way to a nearby player.
        let longest = (scene.actors[id].properties().radius.0.powi(2) + 32.0) as u32;
        let nearer = field
            .distance(scene, from, longest, legs)
            .and_then(|distance| {
                let leads = |way| {
                    stride(&scene.ground, from, way, legs)
                        .map(|it| field.mark(&scene.ground, it.to))
                };
                let ways = Direction::ALL
                    .into_iter()
                    .filter(|&way| distance > 0 && leads(way) == Some(distance));
                ways.min_by_key(|&way| !matches!(self.idle_move(id, way), Move::Go(_)))
            });
        self.scene.index.scent.fields[usize::from(legs.swims)] = field;
        nearer
    }

    /// With no way to the player: any step that shortens the straight line.
    fn edge_closer(&self, id: ActorId) -> Option<Direction> {
        self.best_step(id, |distance| distance)
    }

    pub(super) fn flee(&mut self, id: ActorId) -> Option<Intent> {
        self.notices_player(id).then_some(())?;
        self.best_step(id, |distance| -distance).map(Intent::Step)
    }

    /// The free step that most lowers a cost of the squared distance to the player.
    fn best_step(&self, id: ActorId, cost: impl Fn(i64) -> i64) -> Option<Direction> {
        let (from, player) = (
            self.scene.actors[id].stance.pos,
            self.scene.player().stance.pos,
        );
        let open = Direction::ALL
            .into_iter()
            .filter(|&way| matches!(self.idle_move(id, way), Move::Go(_)));
        let after = |way: &Direction| cost(from.next(*way).distance_squared(player));
        open.min_by_key(after)
            .filter(|way| after(way) < cost(from.distance_squared(player)))
    }

    /// In a box: the first step towards the tile nearest the player that it can reach.
    fn close_in(&self, id: ActorId) -> Option<Direction> {
        let (actor, player) = (&self.scene.actors[id], self.scene.player().stance);
        let reach = 2 * actor.properties().radius.0 as i32 + 2;
        let mut search = self.search(id).avoiding(Blockers::Standing);
        search.idle_within = Some(actor.pen.intersection(actor.area().grown(reach, reach)));
        let successors = |&at: &Stance| search.neighbours(at).map(|stride| (stride.to, 1_u32));
        let (parents, found) = dijkstra_partial(&actor.stance, successors, |&at| at == player);
        let gap = |at: &Stance| {
            actor
                .area_at(at.pos)
                .nearest_to(player.pos)
                .distance_squared(player.pos)
        };
        let nearest = || {
            let closer = parents
                .iter()
                .filter(|(at, _)| gap(at) < gap(&actor.stance));
            closer
                .min_by_key(|(at, (_, steps))| (gap(at), *steps, at.pos.y, at.pos.x, at.z))
                .map(|(at, _)| *at)
        };
        actor
            .stance
            .pos
            .direction_to(build_path(&found.or_else(nearest)?, &parents).get(1)?.pos)
    }
}

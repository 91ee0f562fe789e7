//! Finds the pushes that take the player somewhere, by asking the world what each would do.

use pathfinding::directed::astar::astar;

use crate::base::{ActorId, Area, Direction, Stance, TilePos};
use crate::content::entities::Role;
use crate::content::ground::{Terrain, WarpStyle};
use crate::script::syntax::Event;
use crate::world::{Blockers, Move, PLAYER, Push, Scene};

/// In steps: how far a way goes round each of these before it goes through.
const TRIGGER_COST: u64 = 10_000;
const WARP_COST: u64 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Tile(TilePos),
    /// Onto it, into it or through it.
    Entity(ActorId),
    Talk(ActorId),
}

impl Aim {
    pub fn entity(self) -> Option<ActorId> {
        match self {
            Self::Tile(_) => None,
            Self::Entity(id) | Self::Talk(id) => Some(id),
        }
    }

    pub fn area(self, scene: &Scene) -> Area {
        match self {
            Self::Tile(pos) => Area::tile(pos),
            Self::Entity(id) | Self::Talk(id) => {
                let actor = &scene.actors[id];
                actor.area().union(actor.area_at(actor.destination().pos))
            }
        }
    }
}

/// One push of a direction, from rest to rest.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub from: Stance,
    pub direction: Direction,
    /// It is the push that meets the aim.
    pub last: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    At(Stance),
    Arrived,
}

pub struct Planner<'s, 'g> {
    pub scene: &'s Scene<'g>,
    pub aim: Aim,
    pub blockers: Blockers,
    /// What a tile costs that someone is on who may yet step aside.
    pub crowd_cost: u64,
}

impl Planner<'_, '_> {
    /// The way to face from here, if A would then reach the one to talk to.
    pub fn talking_direction(&self, from: Stance) -> Option<Direction> {
        let Aim::Talk(id) = self.aim else { return None };
        let wanted = self.scene.actors[id].properties().player_facing;
        Direction::ALL
            .into_iter()
            .filter(|&way| wanted.is_none_or(|it| it == way))
            .find(|&way| {
                let mut pos = from.pos.next(way);
                let is_heard = |pos| {
                    self.scene
                        .met_at(pos, from)
                        .iter()
                        .any(|&it| self.scene.reacts(it, Event::Interact))
                };
                while !self.is_on(id, pos, from)
                    && !is_heard(pos)
                    && self.scene.terrain(Stance { pos, ..from }) == Terrain::Counter
                {
                    pos = pos.next(way);
                }
                self.is_on(id, pos, from)
            })
    }

    fn is_on(&self, id: ActorId, pos: TilePos, level: Stance) -> bool {
        self.scene.holders(pos).any(|other| other == id) && self.scene.meets(id, pos, level)
    }

    /// Whether standing here is enough.
    pub fn is_met_at(&self, at: Stance) -> bool {
        match self.aim {
            Aim::Tile(pos) => at.pos == pos,
            Aim::Entity(id) => {
                !self.scene.actors[id].leads_somewhere() && self.is_on(id, at.pos, at)
            }
            Aim::Talk(_) => self.talking_direction(at).is_some(),
        }
    }

    /// With the first leg last.
    pub fn plan(&self, from: Stance) -> Option<Vec<Leg>> {
        let area = self.aim.area(self.scene);
        let pushes = |node: Node| {
            let at = if let Node::At(at) = node {
                Some(at)
            } else {
                None
            };
            Direction::ALL
                .into_iter()
                .filter_map(move |way| Some((way, self.push(at?, way)?)))
        };
        let (nodes, _) = astar(
            &Node::At(from),
            |&node| pushes(node).map(|(_, outcome)| outcome),
            |node| {
                if let Node::At(at) = node {
                    u64::from(area.steps_from(at.pos).saturating_sub(1))
                } else {
                    0
                }
            },
            |node| {
                if let Node::At(at) = node {
                    self.is_met_at(*at)
                } else {
                    true
                }
            },
        )?;
        let leg = |pair: &[Node]| {
            let Node::At(from) = pair[0] else { return None };
            let (direction, _) = pushes(pair[0])
                .filter(|(_, (to, _))| *to == pair[1])
                .min_by_key(|(_, (_, cost))| *cost)?;
            Some(Leg {
                from,
                direction,
                last: pair[1] == Node::Arrived,
            })
        };
        nodes.windows(2).rev().map(leg).collect()
    }

    /// Where one push ends, with any slide that follows, and what it costs.
    fn push(&self, from: Stance, first: Direction) -> Option<(Node, u64)> {
        let (scene, mut at, mut direction, mut cost) = (self.scene, from, first, 1);
        // A slide that is longer than this goes round for ever.
        for _ in 0..4 * scene.ground.area.count() {
            let to = match (scene.try_push(at, direction, self.blockers), self.aim) {
                (_, Aim::Entity(id))
                    if scene.try_push(at, direction, Blockers::All)
                        == Push::Move(Move::Bump(id)) =>
                {
                    return Some((Node::Arrived, cost));
                }
                (Push::Take(warp), Aim::Entity(id)) if warp == id => {
                    return Some((Node::Arrived, cost));
                }
                (Push::Take(_), Aim::Tile(pos)) if pos == at.pos.next(direction) => {
                    return Some((Node::Arrived, cost));
                }
                (Push::Take(_), _) => return None,
                (Push::Move(Move::Go(stride)), _) => stride.to,
                (Push::Move(_), _) => return (at != from).then_some((Node::At(at), cost)),
            };
            cost += self.toll(at, to);
            at = to;
            let stepped_on = |id| self.is_on(id, at.pos, at) && self.fires_underfoot(id, at);
            if matches!(self.aim, Aim::Entity(id) if stepped_on(id)) {
                return Some((Node::Arrived, cost));
            }
            if scene.terrain(at) == Terrain::Pit {
                return (self.aim == Aim::Tile(at.pos)).then_some((Node::Arrived, cost));
            }
            match scene.drift(at, direction) {
                Some(onward) => (direction, cost) = (onward, cost + 1),
                None => return Some((Node::At(at), cost)),
            }
        }
        None
    }

    /// A plain step that sets nothing off, and can be taken back.
    pub fn is_harmless(&self, from: Stance, way: Direction) -> bool {
        let there = Stance {
            pos: from.pos.next(way),
            ..from
        };
        self.push(from, way) == Some((Node::At(there), 1))
    }

    fn fires_underfoot(&self, id: ActorId, at: Stance) -> bool {
        let actor = &self.scene.actors[id];
        !actor.blocks()
            && (!actor.leads_somewhere() || self.scene.warp_style(id, at.pos).fires_on_step())
    }

    /// For what a step would set off or wait for.
    fn toll(&self, from: Stance, to: Stance) -> u64 {
        let scene = self.scene;
        let others = scene.holders(to.pos).filter(|&id| {
            id != PLAYER && Aim::Entity(id) != self.aim && scene.meets(id, to.pos, to)
        });
        let toll = |id: ActorId| match &scene.actors[id] {
            actor if actor.blocks() => self.crowd_cost,
            _ if self.aim == Aim::Tile(to.pos) => 0,
            actor if actor.leads_somewhere() => {
                WARP_COST * u64::from(WarpStyle::fires_on_step(scene.warp_style(id, to.pos)))
            }
            actor
                if actor.present
                    && matches!(actor.role(), Role::Hazard | Role::Finish | Role::Boost) =>
            {
                WARP_COST
            }
            actor if actor.role().has_contact_rule() && !actor.role().disturbs() => 0,
            actor if scene.reacts(id, Event::Touch) || scene.reacts(id, Event::Enter) => {
                TRIGGER_COST * u64::from(!actor.covers(from.pos))
            }
            _ => 0,
        };
        others.map(toll).sum()
    }
}

//! Finding ways.

use serde::{Deserialize, Serialize};

use pathfinding::directed::astar::astar;

use super::steps::stands;
use super::{Blockers, Move, Scene, Stride, Surveyed};
use crate::base::{ActorId, Area, Direction, Stance, TilePos};
use crate::content::ground::{Terrain, WarpStyle};

/// How many steps longer than the plain way a way round entities may stray.
const DETOUR: u32 = 32;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Goal {
    /// Where the walker's first tile may end.
    pub area: Area,
    /// Next to the area, and not on it.
    pub beside: bool,
    /// `None` for any height.
    pub level: Option<Stance>,
}

impl Goal {
    pub fn area(area: Area) -> Self {
        Self {
            area,
            beside: false,
            level: None,
        }
    }

    pub fn tile(pos: TilePos) -> Self {
        Self::area(Area::tile(pos))
    }

    pub fn stance(stance: Stance) -> Self {
        Self {
            level: Some(stance),
            ..Self::tile(stance.pos)
        }
    }

    #[inline]
    fn steps_from(&self, pos: TilePos) -> u32 {
        self.area.steps_from(pos).abs_diff(u32::from(self.beside))
    }
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Way {
    /// The last step first, so that the next one is popped.
    pub steps: Vec<Direction>,
    pub end: Stance,
}

/// One walker's terms for finding a way.
#[derive(Clone, Copy)]
pub struct Search<'s, 'g> {
    scene: &'s Scene<'g>,
    walker: ActorId,
    pub blockers: Blockers,
    /// An idle object keeps off warps, and inside this area.
    pub idle_within: Option<Area>,
}

/// A stance in one word, which is what the search hashes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Node(u64);

impl Node {
    /// Coordinates count from here, so that a step is one addition with no carry.
    const ORIGIN: i32 = 1 << 23;
    const ROW: i64 = 1 << 24;

    #[inline]
    fn of(Stance { pos, z }: Stance) -> Self {
        let field = |n: i32| n.wrapping_add(Self::ORIGIN) as u64 & 0xff_ffff;
        Self(field(pos.x) | field(pos.y) << 24 | u64::from(z as u16) << 48)
    }

    #[inline]
    fn stance(self) -> Stance {
        let coordinate = |bits: u64| (bits & 0xff_ffff) as i32 - Self::ORIGIN;
        Stance {
            pos: TilePos::new(coordinate(self.0), coordinate(self.0 >> 24)),
            z: (self.0 >> 48) as i16,
        }
    }

    /// In the order of `Direction::ALL`.
    #[inline]
    fn around(self) -> [Self; 4] {
        [-Self::ROW, 1, Self::ROW, -1].map(|step| Self(self.0.wrapping_add_signed(step)))
    }
}

/// The level tiles that a search is done with. Looking here is cheaper than hashing them again.
struct Expanded {
    area: Area,
    /// Empty for a short way, where clearing it would cost more than it saves.
    bits: Vec<u64>,
}

impl Expanded {
    fn new(area: Area, distance: u32) -> Self {
        let words = area.count().div_ceil(64);
        let worthwhile = u64::from(distance).pow(2) * 4 > words;
        Self {
            area,
            bits: vec![0; if worthwhile { words as usize } else { 0 }],
        }
    }

    /// Marks a tile, and gives those of its exits that lead to unmarked ones.
    #[inline]
    fn pass(&mut self, pos: TilePos, exits: u8) -> u8 {
        let Some(index) = self.area.index(pos).filter(|_| !self.bits.is_empty()) else {
            return exits;
        };
        self.bits[index / 64] |= 1 << (index % 64);
        let width = self.area.width() as usize;
        let around = [
            index.wrapping_sub(width),
            index + 1,
            index + width,
            index.wrapping_sub(1),
        ];
        let marked = |at: usize| {
            self.bits
                .get(at / 64)
                .map_or(0, |word| (word >> (at % 64) & 1) as u8)
        };
        exits & !(0..4).fold(0, |all, way| all | marked(around[way]) << way)
    }
}

/// Up to four nodes, with a bit for each that counts and for each that takes a hop. The fields are
/// whole words, since copying a byte with its padding stalls the processor.
#[derive(Default)]
struct Successors {
    nodes: [Node; 4],
    open: u64,
    hops: u64,
}

impl Successors {
    /// Kept out of line, so that the loop over level ground stays small.
    #[inline(never)]
    fn of(strides: impl Iterator<Item = Stride>) -> Self {
        let mut next = Self::default();
        for (slot, stride) in strides.enumerate() {
            next.open |= 1 << slot;
            next.hops |= u64::from(stride.hops) << slot;
            next.nodes[slot] = Node::of(stride.to);
        }
        next
    }
}

impl Iterator for Successors {
    type Item = (Node, u32);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let slot = self.open.trailing_zeros();
        let next = *self.nodes.get(slot as usize)?;
        self.open &= self.open - 1;
        Some((next, 1 + (self.hops >> slot & 1) as u32))
    }
}

impl<'s, 'g> Search<'s, 'g> {
    pub fn over_ground(scene: &'s Scene<'g>, walker: ActorId) -> Self {
        Self {
            scene,
            walker,
            blockers: Blockers::None,
            idle_within: None,
        }
    }

    pub fn idle(scene: &'s Scene<'g>, walker: ActorId, within: Area) -> Self {
        Self {
            idle_within: Some(within),
            ..Self::over_ground(scene, walker)
        }
    }

    pub fn avoiding(self, blockers: Blockers) -> Self {
        Self { blockers, ..self }
    }

    /// One step on these terms. No way leads over a pit.
    #[inline]
    pub fn step(&self, from: Stance, direction: Direction) -> Move {
        let scene = self.scene;
        if self
            .idle_within
            .is_some_and(|area| !area.contains(from.pos.next(direction)))
        {
            return Move::Wall;
        }
        match scene.try_move(self.walker, from, direction, self.blockers) {
            Move::Go(Stride { to, .. }) if self.shuns(to) => Move::Wall,
            found => found,
        }
    }

    #[inline]
    fn shuns(&self, to: Stance) -> bool {
        let (scene, walker) = (self.scene, &self.scene.actors[self.walker]);
        let shuns = |at: Stance| {
            let is_seen = |id: ActorId| {
                id != self.walker
                    && scene.actors[id].present
                    && (id == super::PLAYER || scene.actors[id].role().has_body())
            };
            let is_crowded = || {
                walker.properties().avoids_entities
                    && scene
                        .holders(at.pos)
                        .any(|id| is_seen(id) && scene.meets(id, at.pos, at))
            };
            (scene.terrain(at) == Terrain::Pit && !walker.properties().crosses_pits())
                || (self.idle_within.is_some() && (scene.has_warp(at) || is_crowded()))
        };
        match walker.is_large() {
            false => shuns(to),
            true => walker
                .area_at(to.pos)
                .tiles()
                .any(|pos| shuns(Stance { pos, ..to })),
        }
    }

    #[inline]
    pub fn neighbours(self, from: Stance) -> impl Iterator<Item = Stride> {
        Direction::ALL
            .into_iter()
            .filter_map(move |way| match self.step(from, way) {
                Move::Go(stride) => Some(stride),
                _ => None,
            })
    }

    #[inline]
    pub fn reaches(&self, goal: &Goal, at: Stance) -> bool {
        let on_ramp = |stance: Stance| self.scene.on_ramp(stance);
        goal.steps_from(at.pos) == 0
            && goal
                .level
                .is_none_or(|level| level.z == at.z || on_ramp(level) || on_ramp(at))
    }

    /// The survey knows only the ways of those who keep out of pits.
    fn is_unsurveyed(&self) -> bool {
        self.scene.actors[self.walker].properties().crosses_pits()
    }

    fn surveyed(&self) -> Surveyed<'s> {
        Surveyed::new(&self.scene.ground, self.scene.legs(self.walker))
    }

    /// The shortest way.
    pub fn way(&self, from: Stance, goal: Goal) -> Option<Way> {
        let margin = i32::from(goal.beside);
        (self.is_unsurveyed()
            || self
                .surveyed()
                .may_join(from.pos, goal.area.grown(margin, margin)))
        .then_some(())?;
        self.way_within(from, goal, u32::MAX)
    }

    /// The shortest way that is not much longer than `plain`.
    pub fn detour(&self, from: Stance, goal: Goal, plain: &Way) -> Option<Way> {
        self.way_within(from, goal, plain.steps.len() as u32 + DETOUR)
    }

    /// The plain way, or one round these blockers if they are on it and there is one near.
    pub fn way_round(&self, from: Stance, goal: Goal, blockers: Blockers) -> Option<Way> {
        let (plain, careful) = (self.way(from, goal)?, self.avoiding(blockers));
        let clear = plain.steps.iter().rev().try_fold(from, |at, &direction| {
            match careful.step(at, direction) {
                Move::Go(stride) => Some(stride.to),
                _ => None,
            }
        });
        if clear.is_some() {
            Some(plain)
        } else {
            careful.detour(from, goal, &plain).or(Some(plain))
        }
    }

    fn way_within(&self, from: Stance, goal: Goal, longest: u32) -> Option<Way> {
        let surveyed = self.surveyed();
        let ground_alone =
            self.blockers == Blockers::None && self.idle_within.is_none() && longest == u32::MAX;
        let quick =
            ground_alone && !self.is_unsurveyed() && !self.scene.actors[self.walker].is_large();
        let near =
            |to: &Stride| from.pos.steps_to(to.to.pos) + goal.steps_from(to.to.pos) <= longest;
        let mut expanded = Expanded::new(self.scene.ground.area, goal.steps_from(from.pos));
        let first = Node::of(from);
        let successors = |&node: &Node| {
            let at = node.stance();
            // The first stance may be at any height; all later ones are on their floors.
            match surveyed
                .level_exits(at.pos)
                .filter(|_| quick && node != first)
            {
                Some(exits) => Successors {
                    open: expanded.pass(at.pos, exits).into(),
                    nodes: node.around(),
                    hops: 0,
                },
                None => Successors::of(self.neighbours(at).filter(near)),
            }
        };
        let estimate = |node: &Node| goal.steps_from(node.stance().pos);
        let (nodes, _) = astar(&first, successors, estimate, |node| {
            self.reaches(&goal, node.stance())
        })?;
        let steps = nodes
            .windows(2)
            .rev()
            .filter_map(|pair| pair[0].stance().pos.direction_to(pair[1].stance().pos));
        Some(Way {
            steps: steps.collect(),
            end: nodes.last()?.stance(),
        })
    }
}

impl Scene<'_> {
    /// Whether a walker could stand here if nobody else did.
    pub fn bears(&self, walker: ActorId, at: Stance) -> bool {
        self.ground
            .cell(at.pos)
            .is_some_and(|cell| stands(cell, at, self.legs(walker)))
    }

    /// Scripts can walk an actor into a doorway, though its tile is solid.
    pub fn doorway(&self, from: Stance, direction: Direction) -> Option<Stride> {
        let pos = from.pos.next(direction);
        let is_door = |id| self.warp_style(id, pos) == WarpStyle::Door && self.meets(id, pos, from);
        let to = self.ground.stance(pos);
        (self.has_warp(to) && self.holders(pos).any(is_door)).then_some(Stride { to, hops: false })
    }
}

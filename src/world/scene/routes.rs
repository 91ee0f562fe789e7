//! Finding ways.

use pathfinding::directed::astar::astar;

use super::regions::may_join;
use super::steps::stands;
use super::{Blockers, Move, Scene, Stride};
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

#[derive(Clone, Debug, Hash)]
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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node(u64);

impl Node {
    #[inline]
    fn of(Stance { pos, z }: Stance) -> Self {
        Self(
            (pos.x as u64 & 0xff_ffff)
                | (pos.y as u64 & 0xff_ffff) << 24
                | u64::from(z as u16) << 48,
        )
    }

    #[inline]
    fn stance(self) -> Stance {
        let signed = |bits: u64| (bits as i32) << 8 >> 8;
        Stance {
            pos: TilePos::new(signed(self.0), signed(self.0 >> 24)),
            z: (self.0 >> 48) as i16,
        }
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
            scene.terrain(at) == Terrain::Pit || (self.idle_within.is_some() && scene.has_warp(at))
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

    /// The shortest way.
    pub fn way(&self, from: Stance, goal: Goal) -> Option<Way> {
        let margin = i32::from(goal.beside);
        let legs = self.scene.legs(self.walker);
        may_join(
            &self.scene.ground,
            from.pos,
            goal.area.grown(margin, margin),
            legs,
        )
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
        let search = *self;
        let successors = |node: &Node| {
            let near = move |stride: &Stride| {
                longest == u32::MAX
                    || from.pos.steps_to(stride.to.pos) + goal.steps_from(stride.to.pos) <= longest
            };
            search
                .neighbours(node.stance())
                .filter(near)
                .map(|it| (Node::of(it.to), 1 + u32::from(it.hops)))
        };
        let estimate = |node: &Node| goal.steps_from(node.stance().pos);
        let (nodes, _) = astar(&Node::of(from), successors, estimate, |node| {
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

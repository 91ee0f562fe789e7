//! What a step from here in this direction leads to. Walking, routes and tests all ask here.

use super::{Actor, PLAYER, Scene};
use crate::base::{ActorId, Direction, Stance, TilePos};
use crate::content::entities::{Role, Trip};
use crate::content::ground::{Cell, Ground, Terrain, WarpStyle};

/// What a walker can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Legs {
    pub swims: bool,
    pub hops: bool,
}

impl Legs {
    pub const SWIMMER: Self = Self {
        swims: true,
        hops: false,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub to: Stance,
    /// Over a ledge.
    pub hops: bool,
}

#[inline]
pub fn stands(cell: &Cell, stance: Stance, legs: Legs) -> bool {
    let bears = match cell.surface(stance.z).terrain {
        Terrain::Ledge(_) | Terrain::Counter => false,
        Terrain::Water => legs.swims,
        _ => true,
    };
    bears && !cell.is_wall(stance.z)
}

/// The rules of the ground alone. The tile that is left is never in the way, only its edge.
#[inline]
pub fn stride(ground: &Ground, from: Stance, direction: Direction, legs: Legs) -> Option<Stride> {
    let pos = from.pos.next(direction);
    let (here, there) = (ground.cell(from.pos), ground.cell(pos)?);
    let underfoot = here.map(|cell| cell.surface(from.z));
    let on_ramp = underfoot.is_some_and(|surface| surface.ramp);
    let z = match &there.deck {
        Some(deck) if on_ramp => deck.height,
        Some(_) => from.z,
        None => there.floor.height,
    };
    let ahead = there.surface(z);
    if underfoot.is_some_and(|surface| surface.blocks.has(direction))
        || ahead.blocks.has(direction.opposite())
    {
        return None;
    }
    if ahead.terrain == Terrain::Ledge(direction) && legs.hops && !there.barred {
        let landing = ground.cell(pos.next(direction))?;
        let to = Stance {
            pos: pos.next(direction),
            z: landing.surface(from.z).height,
        };
        let is_open =
            !ahead.blocks.has(direction) && !landing.surface(to.z).blocks.has(direction.opposite());
        return (is_open && stands(landing, to, legs)).then_some(Stride { to, hops: true });
    }
    let to = Stance { pos, z };
    ((z == from.z || on_ramp || ahead.ramp) && stands(there, to, legs))
        .then_some(Stride { to, hops: false })
}

/// Which solid entities count as being in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blockers {
    All,
    /// Those that will not step aside by themselves.
    Standing,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Go(Stride),
    Bump(ActorId),
    Wall,
}

/// What the player's pushing one way does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Push {
    Move(Move),
    /// A door ahead, or an exit underfoot.
    Take(ActorId),
}

impl Actor<'_> {
    /// Whether it is a warp that walking would set off.
    pub fn leads_somewhere(&self) -> bool {
        let properties = self.properties();
        self.present && !self.spent && properties.target.is_some() && properties.on == Trip::Touch
    }
}

impl Scene<'_> {
    #[inline]
    pub fn legs(&self, id: ActorId) -> Legs {
        Legs {
            swims: self.actors[id].properties().swims || self.actors[id].properties().floats,
            hops: id == PLAYER,
        }
    }

    /// The first solid entity in the way of `id` on the tile `pos`, seen from the height of `level`.
    #[inline]
    pub fn blocker(
        &self,
        id: ActorId,
        pos: TilePos,
        level: Stance,
        blockers: Blockers,
    ) -> Option<ActorId> {
        let counts = |other: ActorId| match blockers {
            Blockers::All => {
                !(self.is_stilled() && self.actors[other].properties().behavior.walks())
            }
            Blockers::Standing => {
                other != PLAYER
                    && !self.actors[other].properties().behavior.walks()
                    && !self.actors[other].gives_way()
            }
            Blockers::None => false,
        };
        let in_the_way = |&other: &ActorId| {
            other != id
                && self.actors[other].blocks()
                && !self.actors[id].properties().ignores_entities
                && counts(other)
                && self.meets(other, pos, level)
                && (self.actors[id].body.is_none() || self.layers_meet(id, other))
        };
        let holder = self.holders(pos).filter(in_the_way).min();
        match holder.is_none() && self.actors[id].body.is_some() {
            true => self
                .overhanging(pos)
                .filter(|&other| {
                    other != id
                        && counts(other)
                        && !self.actors[id].properties().ignores_entities
                        && self.meets(other, pos, level)
                        && self.layers_meet(id, other)
                })
                .min(),
            false => holder,
        }
    }

    #[inline]
    fn stride_of(&self, id: ActorId, from: Stance, direction: Direction) -> Option<Stride> {
        let legs = self.legs(id);
        stride(&self.ground, from, direction, legs)
            .or_else(|| self.stride_past_ground(id, from, direction))
    }

    /// Where the ground alone says no.
    #[cold]
    fn stride_past_ground(
        &self,
        id: ActorId,
        from: Stance,
        direction: Direction,
    ) -> Option<Stride> {
        let legs = self.legs(id);
        let to = self.ground.stance(from.pos.next(direction));
        if self.actors[id].properties().ignores_obstacles {
            return self
                .ground
                .area
                .contains(to.pos)
                .then_some(Stride { to, hops: false });
        }
        (self.terrain(to) == Terrain::Water).then_some(())?;
        self.platform_at(to)
            .filter(|&it| self.actors[it].step.is_none())?;
        stride(
            &self.ground,
            from,
            direction,
            Legs {
                swims: true,
                ..legs
            },
        )
    }

    /// The ground and the entities together.
    #[inline]
    pub fn try_move(
        &self,
        id: ActorId,
        from: Stance,
        direction: Direction,
        blockers: Blockers,
    ) -> Move {
        let actor = &self.actors[id];
        let Some(step) = self.stride_of(id, from, direction) else {
            return Move::Wall;
        };
        if actor.is_large() {
            return self.try_large_move(id, from, direction, step, blockers);
        }
        match blockers {
            Blockers::None => Move::Go(step),
            _ => self
                .blocker(id, step.to.pos, step.to, blockers)
                .map_or(Move::Go(step), Move::Bump),
        }
    }

    #[cold]
    fn try_large_move(
        &self,
        id: ActorId,
        from: Stance,
        direction: Direction,
        first: Stride,
        blockers: Blockers,
    ) -> Move {
        let area = self.actors[id].area_at(from.pos);
        for pos in area
            .tiles()
            .filter(|pos| !area.contains(pos.next(direction)))
        {
            let z = self
                .ground
                .cell(pos)
                .map_or(from.z, |cell| cell.surface(from.z).height);
            let Some(Stride { to, .. }) = self.stride_of(id, Stance { pos, z }, direction) else {
                return Move::Wall;
            };
            if let Some(other) = self.blocker(id, to.pos, to, blockers) {
                return Move::Bump(other);
            }
        }
        Move::Go(first)
    }

    /// The same for the player, who can also take doors and exits, and touch what is on a wall.
    pub fn try_push(&self, from: Stance, direction: Direction, blockers: Blockers) -> Push {
        if let Some(exit) = self.warp_at(from.pos, from, |style| style.exit() == Some(direction)) {
            return Push::Take(exit);
        }
        let ahead = from.pos.next(direction);
        let fenced = self
            .ground
            .cell(from.pos)
            .is_some_and(|cell| cell.surface(from.z).blocks.has(direction));
        let found = match self.try_move(PLAYER, from, direction, blockers) {
            Move::Wall if fenced => return Push::Move(Move::Wall),
            Move::Wall => self
                .blocker(PLAYER, ahead, from, blockers)
                .map_or(Move::Wall, Move::Bump),
            found => found,
        };
        match (
            found,
            self.warp_at(ahead, from, |style| style == WarpStyle::Door),
        ) {
            (Move::Go(_) | Move::Wall, Some(door)) => Push::Take(door),
            _ => Push::Move(found),
        }
    }

    pub fn warp_at(
        &self,
        pos: TilePos,
        level: Stance,
        wanted: impl Fn(WarpStyle) -> bool,
    ) -> Option<ActorId> {
        let fits = |&id: &ActorId| {
            self.actors[id].leads_somewhere()
                && wanted(self.warp_style(id, pos))
                && self.meets(id, pos, level)
        };
        self.holders(pos).filter(fits).min()
    }

    /// A warp's own style, or that of its tile at `pos`.
    pub fn warp_style(&self, warp: ActorId, pos: TilePos) -> WarpStyle {
        let actor = &self.actors[warp];
        let of_tile = || {
            self.ground
                .cell(pos)
                .map(|cell| cell.surface(actor.stance.z).warp_style)
        };
        actor
            .properties()
            .warp_style
            .or_else(of_tile)
            .unwrap_or_default()
    }

    /// Whether a warp of any kind is here, even one that is only a destination.
    #[inline]
    pub fn has_warp(&self, at: Stance) -> bool {
        self.holders(at.pos).any(|id| {
            let actor = &self.actors[id];
            actor.present && actor.role() == Role::Warp && self.meets(id, at.pos, at)
        })
    }

    /// The way that a walker goes on after arriving here, heading `direction`.
    #[inline]
    pub fn drift(&self, at: Stance, direction: Direction) -> Option<Direction> {
        match self.terrain(at) {
            Terrain::Ice => Some(direction),
            Terrain::Conveyor(way) => Some(way),
            _ => None,
        }
    }
}

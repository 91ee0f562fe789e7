//! Walking from one map of a `.world` onto the next, and seeing it beforehand.

use super::World;
use super::rewind::Before;
use super::scene::{Blockers, Move, PLAYER, Push, Scene};
use crate::base::{Area, Direction, MapId, Stance, TilePos};
use crate::script::Place;

impl<'g> World<'g> {
    /// If the step leads off this map onto a neighbour, and is free there, changes to that map with
    /// the party standing just outside it. The step is then an ordinary one.
    pub(super) fn cross_edge(&mut self, direction: Direction) -> bool {
        let (scene, here) = (&self.scene, self.scene.player().stance);
        let ahead = here.pos.next(direction);
        let underfoot = scene
            .ground
            .cell(here.pos)
            .map(|cell| *cell.surface(here.z));
        let is_open = !scene.ground.area.contains(ahead)
            && underfoot.is_none_or(|it| !it.blocks.has(direction));
        let beyond = || scene.map.surroundings.beyond(&self.game.maps, ahead);
        let Some((neighbour, there)) = is_open.then(beyond).flatten() else {
            return false;
        };
        let offset = neighbour.offset.unwrap_or_default();
        let shifted = |stance: Stance| Stance {
            pos: stance.pos.seen_from(offset),
            ..stance
        };
        let stances: Vec<_> = scene
            .travellers()
            .map(|id| (id, shifted(scene.actors[id].destination())))
            .collect();

        let mut next = self.clone();
        next.before
            .get_or_insert_with(|| Before::State(self.bare_copy().into()));
        next.remember_map();
        next.enter(
            neighbour.map,
            Place::Level(neighbour.map, shifted(here).pos, here.z),
            (0, 0),
        );
        stances
            .into_iter()
            .for_each(|(id, stance)| next.scene.put(id, stance));
        if underfoot.is_some_and(|surface| surface.ramp) {
            next.scene.actors[PLAYER].stance.z = next.scene.ground.stance(there).z;
        }
        next.refresh();
        if !matches!(
            next.scene
                .try_push(next.scene.player().stance, direction, Blockers::All),
            Push::Move(Move::Go(_))
        ) {
            return false;
        }
        if let Some(body) = &mut next.scene.actors[PLAYER].body {
            body.offset = self.scene.player().body().offset;
        }
        next.player.safe = shifted(self.player.safe);
        *self = next;
        true
    }

    /// A place for a tile, which may lie on a neighbour.
    pub(super) fn place_of(&self, Stance { pos, z }: Stance) -> Place {
        let beyond = || self.scene.map.surroundings.beyond(&self.game.maps, pos);
        match (!self.scene.ground.area.contains(pos))
            .then(beyond)
            .flatten()
        {
            Some((neighbour, pos)) => Place::Level(neighbour.map, pos, z),
            None => Place::Level(self.scene.id, pos, z),
        }
    }

    /// The game's start with nobody of the party there, for the title screen to stand in front of.
    pub(crate) fn backdrop(game: &'g crate::content::Game) -> Self {
        let mut world = Self::new(game, 0);
        world.enter(game.start_map(), game.start, (0, 0));
        world.scene.actors[PLAYER].present = false;
        world
    }

    /// Another map as the player would find it now, with nobody of the party on it.
    pub(crate) fn preview(&self, map: MapId) -> Self {
        let mut preview = Self {
            story: self.story.clone(),
            ..Self::new(self.game.0, 0)
        };
        preview.enter(
            map,
            Place::Level(map, TilePos::new(-TilePos::LIMIT, 0), 0),
            (0, 0),
        );
        preview.scene.actors[PLAYER].present = false;
        preview
    }
}

impl Scene<'_> {
    /// Whether the player could stand here, with nobody in the way.
    pub fn is_free(&self, at: Stance) -> bool {
        let is_level = self.terrain(at) != crate::content::ground::Terrain::Pit;
        is_level
            && self.bears(PLAYER, at)
            && self.blocker(PLAYER, at.pos, at, Blockers::All).is_none()
    }

    /// The free tile that is nearest to `from`, of those that pass a test.
    pub fn nearest_free(&self, from: TilePos, also: impl Fn(TilePos) -> bool) -> Option<TilePos> {
        let is_free = |&pos: &TilePos| self.is_free(self.ground.stance(pos)) && also(pos);
        let mut squares = [4, 32, 2 * TilePos::LIMIT]
            .into_iter()
            .map(|reach| (reach, Area::tile(from).grown(reach, reach)));
        squares.find_map(|(reach, square)| {
            let best = square
                .intersection(self.ground.area)
                .tiles()
                .filter(is_free)
                .min_by_key(|pos| pos.distance_squared(from))?;
            Some(best).filter(|best| best.distance_squared(from) <= i64::from(reach).pow(2))
        })
    }

    /// Somewhere to start on a map that names no place: near the middle of the largest painted
    /// stretch that can be walked.
    pub(super) fn open_spot(&self) -> TilePos {
        let (layout, surveyed) = (
            &self.map.layout,
            super::scene::Surveyed::new(&self.ground, self.legs(PLAYER)),
        );
        let is_painted = |pos| {
            let mut grids = layout
                .layers
                .iter()
                .filter(|layer| layer.look.visible)
                .filter_map(|layer| layer.grid());
            grids.any(|grid| grid.get(pos).is_some())
        };
        let mut sizes = std::collections::BTreeMap::new();
        for pos in layout
            .area
            .tiles()
            .filter(|&pos| surveyed.region(pos) != 0 && is_painted(pos))
        {
            *sizes.entry(surveyed.region(pos)).or_insert(0_u32) += 1;
        }
        let largest = sizes
            .into_iter()
            .max_by_key(|&(_, size)| size)
            .map(|(region, _)| region);
        let middle = TilePos::new(
            layout.area.min.x.midpoint(layout.area.max.x),
            layout.area.min.y.midpoint(layout.area.max.y),
        );
        let best = self.nearest_free(middle, |pos| {
            Some(surveyed.region(pos)) == largest && is_painted(pos)
        });
        best.or_else(|| self.nearest_free(middle, |_| true))
            .unwrap_or(middle)
    }
}

//! The map that the player is on, and all that stands on it.

mod actor;
mod agenda;
mod moving;
mod occupancy;
mod routes;
mod steps;
mod survey;

use std::sync::Arc;

pub use actor::{Actor, Gait, Instant, Mover, Step};
pub use moving::Manner;
pub use occupancy::distinct;
pub use routes::{Goal, Search, Way};
pub use steps::{Blockers, Legs, Move, Push, Stride, stands, stride};
pub use survey::Surveyed;

use super::Derived;
use super::behaviors::Scent;
use super::combat::Side;
use super::free::{Body, Solver};
use super::modes::Challenge;
use crate::base::*;
use crate::content::entities::{Behavior, Physics, Role};
use crate::content::ground::{Ground, Terrain};
use crate::content::{Game, Map, Rules};
use crate::script::syntax::Event;

pub const PLAYER: ActorId = ActorId(0);

#[derive(Clone, Hash)]
pub struct Scene<'g> {
    pub id: MapId,
    /// Ticks since the game began.
    pub now: Ticks,
    /// The player, then everyone who can join the party, then the map's entities.
    pub actors: Table<ActorId, Actor<'g>>,
    /// The `self` of the foreground script, which stays present until that ends.
    pub pinned: Option<ActorId>,
    /// For each actor after the map's own entities.
    origins: Vec<Origin>,
    /// On a map with a `mode`, an `on_win` or an `on_lose`.
    pub challenge: Option<Box<Challenge>>,
    pub rules: Derived<&'g Rules>,
    pub map: Derived<&'g Map>,
    pub ground: Derived<Arc<Ground>>,
    /// Whether each of the map's watches holds.
    pub truth: Derived<Vec<bool>>,
    pub index: Derived<Indices>,
    /// `prove` is playing it.
    pub is_searched: Derived<bool>,
    /// For this tick, the player takes a step of the grid's even on a free map.
    pub keeps_to_grid: Derived<bool>,
    /// The author walks through walls.
    pub is_haunted: Derived<bool>,
    /// Of a free map, from its first tick on.
    pub solver: Derived<Option<Box<Solver>>>,
}

/// Where an entity that was made in play has come from.
#[derive(Clone, Copy, Hash)]
pub struct Origin {
    pub template: TemplateId,
    /// The entity of this map that it is a copy of.
    pub model: Option<PlacementId>,
    pub serial: u32,
    pub spawner: Option<ActorId>,
}

/// What makes work follow change.
#[derive(Clone, Default)]
pub struct Indices {
    first_placed: usize,
    pub occupancy: occupancy::Occupancy,
    pub agenda: agenda::Agenda,
    /// Those with a `sight`, in order.
    pub lookouts: Vec<ActorId>,
    pub mimics: Vec<ActorId>,
    pub enemies: Vec<ActorId>,
    /// Those that can be hurt, on each side.
    pub friends: Vec<ActorId>,
    pub foes: Vec<ActorId>,
    /// Those that are armed, or have an `on alert`, an `on lost` or an `on frame`.
    pub fighters: Vec<ActorId>,
    pub projectiles: Vec<ActorId>,
    /// Turrets and spawners.
    pub machines: Vec<ActorId>,
    pub lights: Vec<ActorId>,
    pub sounds: Vec<ActorId>,
    pub jointed: Vec<ActorId>,
    /// Those whose pictures may reach far beyond their tiles.
    pub outsized: Vec<ActorId>,
    pub scent: Scent,
}

impl<'g> Scene<'g> {
    /// With the player and the party, and no entity.
    pub fn before_start(game: &'g Game) -> Self {
        let travellers = std::iter::once(&game.avatar).chain(game.members.iter());
        let mut actors: Table<ActorId, _> = travellers
            .map(|it| Actor::new(it, Stance::default()))
            .collect();
        (actors[PLAYER].present, actors[PLAYER].active) = (true, true);
        let map = &game.maps[game.start_map()];
        let index = Indices {
            first_placed: actors.len(),
            ..Indices::default()
        };
        Self {
            id: game.start_map(),
            now: Ticks(0),
            actors,
            pinned: None,
            origins: Vec::new(),
            challenge: None,
            rules: Derived(&game.rules),
            map: Derived(map),
            ground: Derived(Arc::clone(&map.ground)),
            truth: Derived::default(),
            index: Derived(index),
            is_searched: Derived(false),
            keeps_to_grid: Derived(false),
            is_haunted: Derived(false),
            solver: Derived(None),
        }
    }

    /// Replaces the map and its entities with another's, as they were placed. All are absent until
    /// their conditions have been looked at.
    pub fn change_map(&mut self, game: &'g Game, id: MapId) {
        let (map, first_placed) = (&game.maps[id], self.index.first_placed);
        let placed = map
            .placements
            .iter()
            .map(|it| Actor::new(it, map.ground.stance(it.area.min)));
        self.actors = self
            .actors
            .iter()
            .take(first_placed)
            .cloned()
            .chain(placed)
            .collect();
        (self.id, self.pinned, self.origins, self.challenge) = (id, None, Vec::new(), None);
        (*self.map, *self.ground) = (map, Arc::clone(&map.ground));
        *self.truth = vec![false; map.watches.count()];
        *self.index = Indices {
            first_placed,
            occupancy: occupancy::Occupancy::new(map.layout.area),
            agenda: agenda::Agenda::new(self.actors.len()),
            ..Indices::default()
        };
        for id in self.actors.ids() {
            let actor = &mut self.actors[id];
            (actor.step, actor.wake, actor.locks) = (None, None, 0);
            self.index.occupancy.add(id, actor.area());
        }
        *self.solver = None;
        self.actors.ids().for_each(|id| self.embody(id));
    }

    /// Gives an actor its body as it was placed: on a free map, or if it is a projectile.
    fn embody(&mut self, id: ActorId) {
        let placement = self.actors[id].placement.0;
        self.actors[id].body = (self.is_free_map() || placement.role == Role::Projectile)
            .then(|| Body::placed(placement));
        if self.is_free_map() {
            self.apply_live(
                id,
                Physics::usual(),
                placement.pages[0].properties.physics(),
            );
            self.unsettle(id);
        }
    }

    /// `prove` plays a free map that has no `solution` as a grid, and answers for that.
    #[inline]
    pub fn moves_freely(&self) -> bool {
        self.is_free_map() && !self.is_stilled()
    }

    /// A copy with none of the indices that take room.
    pub fn bare_copy(&self) -> Self {
        let index = Indices {
            first_placed: self.index.first_placed,
            ..Indices::default()
        };
        Self {
            actors: self.actors.clone(),
            origins: self.origins.clone(),
            challenge: self.challenge.clone(),
            ground: self.ground.clone(),
            truth: Derived::default(),
            index: Derived(index),
            solver: Derived(None),
            ..*self
        }
    }

    /// Whether a solid entity stands on the player's tile. It needs no index.
    pub fn is_crowded(&self) -> bool {
        let here = self.player().stance;
        self.entities().any(|id| {
            self.actors[id].blocks()
                && self.actors[id].covers(here.pos)
                && self.meets(id, here.pos, here)
        })
    }

    /// Puts an entity where it is when the map is entered.
    pub fn go_home(&mut self, id: ActorId) {
        let actor = &mut self.actors[id];
        let (placed, x, y) = (
            actor.placement.area.min,
            actor.properties().x,
            actor.properties().y,
        );
        actor.home = TilePos::new(x.map_or(placed.x, |x| x.0), y.map_or(placed.y, |y| y.0));
        let stance = self.stance_for(id, self.actors[id].home);
        if stance != self.actors[id].stance {
            self.put(id, stance);
            self.reconsider(id);
        }
    }

    /// Nothing happens by itself, and whoever would walk about is in nobody's way. `prove` answers
    /// for both. A map with a `solution` is played as it is.
    #[inline]
    pub fn is_stilled(&self) -> bool {
        *self.is_searched && self.map.atmosphere.solution.is_none()
    }

    pub fn player(&self) -> &Actor<'g> {
        &self.actors[PLAYER]
    }

    pub fn member(member: MemberId) -> ActorId {
        ActorId(member.0 + 1)
    }

    pub fn placed(&self, placement: PlacementId) -> ActorId {
        ActorId::at(self.index.first_placed + placement.index())
    }

    /// `None` for the player and the party.
    pub fn placement_of(&self, actor: ActorId) -> Option<PlacementId> {
        actor
            .index()
            .checked_sub(self.index.first_placed)
            .map(PlacementId::at)
    }

    /// `None` for those too, and for what was made in play.
    pub fn placed_as(&self, actor: ActorId) -> Option<PlacementId> {
        self.placement_of(actor)
            .filter(|id| id.index() < self.map.placements.len())
    }

    #[inline]
    pub fn origin(&self, actor: ActorId) -> Option<&Origin> {
        self.origins.get(
            actor
                .index()
                .checked_sub(self.actors.len() - self.origins.len())?,
        )
    }

    /// Adds an actor that is made in play, in place of a `vacant` one if there is one.
    pub fn admit(
        &mut self,
        mut actor: Actor<'g>,
        origin: Origin,
        vacant: Option<ActorId>,
    ) -> ActorId {
        *actor.meaning = self.meaning_of(actor.role());
        let (area, first) = (actor.area(), self.actors.len() - self.origins.len());
        let id = match vacant {
            Some(id) => {
                self.index.occupancy.remove(id, self.actors[id].area());
                let had_brood = self.actors[id].role() == Role::Spawner;
                (self.actors[id], self.origins[id.index() - first]) = (actor, origin);
                // The newcomer does not inherit the brood of a spawner that was here.
                self.origins
                    .iter_mut()
                    .take_while(|_| had_brood)
                    .for_each(|it| _ = it.spawner.take_if(|it| *it == id));
                id
            }
            None => {
                self.origins.push(origin);
                self.actors.push(actor)
            }
        };
        self.index.agenda.make_room(self.actors.len());
        self.index.occupancy.add(id, area);
        self.embody(id);
        id
    }

    /// From a save, in which a spawner can come after those that it has made.
    pub fn set_spawner(&mut self, id: ActorId, spawner: Option<ActorId>) {
        let first = self.actors.len() - self.origins.len();
        self.origins[id.index() - first].spawner = spawner;
    }

    /// The player, and everyone who can join the party.
    pub fn travellers(&self) -> impl Iterator<Item = ActorId> + use<> {
        (0..self.index.first_placed).map(ActorId::at)
    }

    pub fn entities(&self) -> impl Iterator<Item = ActorId> + use<> {
        (self.index.first_placed..self.actors.len()).map(ActorId::at)
    }

    /// Those that were made in play.
    #[inline]
    pub fn spawned(&self) -> impl ExactSizeIterator<Item = ActorId> + use<> {
        (self.actors.len() - self.origins.len()..self.actors.len()).map(ActorId::at)
    }

    /// An id can mean an entity here and a party member. It is whichever is present.
    pub fn named(&self, game: &Game, id: EntityId) -> Option<ActorId> {
        let placement = game.symbols.map_symbols[self.id].entities.get(&id);
        let entity = placement
            .map(|&it| self.placed(it))
            .filter(|it| it.index() < self.actors.len());
        let member = || {
            let member = game
                .members
                .iter()
                .position(|member| member.id == Some(id))?;
            Some(Self::member(MemberId::at(member))).filter(|&it| self.actors[it].enlisted)
        };
        entity
            .filter(|&it| self.actors[it].present)
            .or_else(member)
            .or(entity)
    }

    /// Everyone who holds a tile, present or not, at any height and in no order. A walker holds
    /// both the tile that it leaves and the one that it enters.
    #[inline]
    pub fn holders(&self, pos: TilePos) -> impl Iterator<Item = ActorId> {
        self.index
            .occupancy
            .at(pos)
            .filter(move |&id| self.actors[id].holds(pos))
    }

    /// Those who hold a tile at the height of one who stands at `from`, in order.
    pub fn met_at(&self, pos: TilePos, from: Stance) -> smallvec::SmallVec<[ActorId; 4]> {
        distinct(self.holders(pos).filter(|&id| self.meets(id, pos, from)))
    }

    /// Whether an actor's part on `pos` is at the height of one who stands at `other`.
    #[inline]
    pub fn meets(&self, id: ActorId, pos: TilePos, other: Stance) -> bool {
        let actor = &self.actors[id];
        let z = match actor.step {
            _ if actor.is_large() && actor.properties().z.is_none() => self.ground.stance(pos).z,
            Some(step) if step.to.pos == pos => step.to.z,
            _ => actor.stance.z,
        };
        z == other.z || self.on_ramp(Stance { pos, z }) || self.on_ramp(other)
    }

    pub fn on_ramp(&self, stance: Stance) -> bool {
        self.ground
            .cell(stance.pos)
            .is_some_and(|cell| cell.surface(stance.z).ramp)
    }

    #[inline]
    pub fn terrain(&self, stance: Stance) -> Terrain {
        match self
            .ground
            .cell(stance.pos)
            .map_or(Terrain::Plain, |cell| cell.surface(stance.z).terrain)
        {
            Terrain::Pit if self.platform_at(stance).is_some() => Terrain::Plain,
            terrain => terrain,
        }
    }

    /// Where an actor stands if it is put on a tile.
    pub fn stance_for(&self, id: ActorId, pos: TilePos) -> Stance {
        self.actors[id]
            .properties()
            .z
            .map_or_else(|| self.ground.stance(pos), |z| Stance { pos, z })
    }

    /// Brings the indices up to date with an actor's presence and properties.
    pub fn reconsider(&mut self, id: ActorId) {
        self.resize(id);
        if self.is_free_map() {
            self.unsettle(id);
        }
        let side = self.is_hurtable(id).then(|| self.actors[id].side());
        let is_lent_arms = id == PLAYER && self.mode().shoots();
        let actor = &mut self.actors[id];
        let watches = || {
            actor.placement.pages[actor.page_number as usize]
                .handlers
                .iter()
                .any(|it| matches!(it.event, Event::Alert | Event::Lost | Event::Frame))
        };
        let fights = !matches!(actor.role(), Role::Weapon)
            && (id == PLAYER || actor.role() != Role::Player)
            && (is_lent_arms
                || actor
                    .properties()
                    .combat
                    .as_ref()
                    .is_some_and(|it| it.is_armed())
                || watches());
        actor.fit_pen(self.map.layout.area);
        let (index, role, it) = (&mut *self.index, actor.role(), actor.properties());
        for (list, belongs) in [
            (&mut index.enemies, role == Role::Enemy),
            (&mut index.friends, side == Some(Side::Friend)),
            (&mut index.foes, side == Some(Side::Foe)),
            (&mut index.fighters, fights),
            (&mut index.projectiles, role == Role::Projectile),
            (
                &mut index.machines,
                matches!(role, Role::Turret | Role::Spawner),
            ),
            (&mut index.lights, it.light(role).is_some()),
            (
                &mut index.sounds,
                it.sound_file.is_some()
                    || (it.physics.is_some() && it.physics().engine_audio.is_some()),
            ),
            (
                &mut index.jointed,
                it.physics.is_some() && it.physics().joint_kind.is_some(),
            ),
            (&mut index.outsized, it.scale.0 > 1.0),
        ] {
            enrol(list, id, actor.present && belongs);
        }
        let (present, properties) = (actor.present, actor.properties());
        let (looks, mimics) = (
            present && properties.sight.0 > 0,
            present && properties.behavior == Behavior::Mimic,
        );
        actor.sees &= looks;
        enrol(&mut self.index.lookouts, id, looks);
        enrol(&mut self.index.mimics, id, mimics);
        if role != Role::Projectile {
            self.index.scent.forget();
            self.rouse(id);
        }
    }
}

pub fn enrol(list: &mut Vec<ActorId>, id: ActorId, belongs: bool) {
    match list.binary_search(&id) {
        Err(at) if belongs => list.insert(at, id),
        Ok(at) if !belongs => _ = list.remove(at),
        _ => {}
    }
}

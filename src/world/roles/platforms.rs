//! Platforms bear walkers, and carry them.

use smallvec::SmallVec;

use crate::base::{ActorId, Stance};
use crate::content::entities::Role;
use crate::content::ground::Terrain;
use crate::world::scene::{Gait, Mover, Step};
use crate::world::{Actor, PLAYER, Scene, distinct};

impl Scene<'_> {
    #[cold]
    pub fn platform_at(&self, at: Stance) -> Option<ActorId> {
        self.holders(at.pos)
            .filter(|&id| {
                self.actors[id].present
                    && self.actors[id].role() == Role::Platform
                    && self.meets(id, at.pos, at)
            })
            .min()
    }

    /// Those on it, or stepping on or off. What lies on the ground under it is left there.
    fn riders(&self, platform: ActorId) -> SmallVec<[ActorId; 4]> {
        let deck = &self.actors[platform];
        let rides = |&id: &ActorId| {
            let actor = &self.actors[id];
            let walks = id == PLAYER
                || actor.enlisted
                || actor.blocks()
                || actor.properties().behavior.walks();
            // On a free map, the solver carries those who are not stepping.
            let is_loose = self.moves_freely()
                && actor.step.is_none()
                && (actor.gives_way() || actor.enlisted);
            actor.present
                && !is_loose
                && walks
                && actor.role() != Role::Platform
                && !actor.is_large()
                && !actor.properties().floats
        };
        let on = |pos| self.met_at(pos, Stance { pos, ..deck.stance });
        let tiles = deck.area().tiles().filter(|&pos| deck.covers(pos));
        distinct(tiles.flat_map(on).filter(rides))
    }

    /// A platform does not leave while someone is between it and the shore.
    pub fn is_being_boarded(&self, platform: ActorId) -> bool {
        self.riders(platform)
            .iter()
            .any(|&id| self.actors[id].step.is_some())
    }

    /// The platform has just begun this step.
    #[cold]
    pub fn carry_riders(&mut self, platform: ActorId, step: Step) {
        let riders = self.riders(platform);
        let takes_player = riders.contains(&PLAYER) && self.player().step.is_none();
        let follows = |actor: &Actor| actor.enlisted && actor.locks == 0 && actor.step.is_none();
        // The party trails behind, so some are on the wrong side of the edge when it leaves.
        let strays: SmallVec<[ActorId; 4]> = self
            .travellers()
            .filter(|id| {
                !self.moves_freely()
                    && follows(&self.actors[*id])
                    && riders.contains(id) != takes_player
            })
            .collect();
        for id in riders.into_iter().filter(|id| !strays.contains(id)) {
            let (rider, deck) = (&self.actors[id], &self.actors[platform]);
            if rider.step.is_none() && deck.covers(rider.stance.pos) {
                let to = Stance {
                    pos: rider.stance.pos.next(step.direction),
                    z: step.to.z,
                };
                self.take_step(
                    id,
                    Step {
                        to,
                        gait: Gait::Slide,
                        mover: Mover::Another,
                        ..step
                    },
                );
            }
        }
        for id in strays {
            let (from, to) = (self.actors[id].stance, self.player().destination());
            let direction = from.pos.direction_to(to.pos).unwrap_or(step.direction);
            self.actors[id].facing = direction;
            self.take_step(
                id,
                Step {
                    to,
                    direction,
                    gait: Gait::Hop,
                    mover: Mover::Another,
                    ..step
                },
            );
        }
    }

    /// Whether the step that has just ended was a platform's, with the player on board.
    pub fn has_carried_player(&self, id: ActorId, step: Step) -> bool {
        let player = self.player();
        self.actors[id].role() == Role::Platform
            && (self.moves_freely() || player.step.map_or(player.rested, |it| it.ends) == step.ends)
    }

    /// Water that the player cannot swim in.
    pub fn is_too_deep(&self, at: Stance) -> bool {
        self.terrain(at) == Terrain::Water
            && !self.legs(PLAYER).swims
            && !self.player().properties().ignores_obstacles
    }
}

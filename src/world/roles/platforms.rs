//! Platforms bear walkers, and carry them.

use smallvec::SmallVec;

use crate::base::{ActorId, Stance};
use crate::content::entities::Role;
use crate::world::scene::{Gait, Mover, Step};
use crate::world::{PLAYER, Scene};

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
            actor.present
                && walks
                && actor.role() != Role::Platform
                && !actor.is_large()
                && !actor.properties().floats
        };
        let on = |pos| self.met_at(pos, Stance { pos, ..deck.stance });
        let mut riders: SmallVec<_> = deck
            .area()
            .tiles()
            .filter(|&pos| deck.covers(pos))
            .flat_map(on)
            .filter(rides)
            .collect();
        riders.sort_unstable();
        riders.dedup();
        riders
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
        for id in self.riders(platform) {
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
    }
}

//! Free movement. Only the moving is here: an actor's tile is the one under its centre, and all
//! that follows from a change of tile, or from a bump, is the grid's.

mod avoidance;
mod body;
mod building;
mod character;
mod driving;
mod fields;
mod following;
mod joints;
mod navigation;
mod parts;
mod riding;
mod roaming;
mod sensors;
mod solver;

pub use body::Body;
pub use solver::Solver;

use super::contacts::Footfall;
use super::{PLAYER, World};
use crate::base::{ActorId, Direction, Stance, TICKS_PER_SECOND};
use crate::script::syntax::Event;

/// A tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// What the solver has for the rules to follow up.
#[derive(Clone, Copy)]
enum Happening {
    /// It has come to its tile from this one.
    Crossed(ActorId, Stance),
    /// The same, in the air.
    Flew(ActorId, Stance),
    /// With where its hop began.
    Landed(ActorId, Stance),
    /// It has run into the player.
    Struck(ActorId),
    Fired(ActorId, Event),
}

impl World<'_> {
    pub(super) fn simulate(&mut self) {
        self.refresh();
        self.mimic_freely();
        let (game, scene) = (self.game.0, &mut self.scene);
        let mut solver = scene
            .solver
            .take()
            .unwrap_or_else(|| Box::new(Solver::new(scene)));
        solver.tick(scene, game);
        let mut happenings = std::mem::take(&mut solver.happenings);
        *self.scene.solver = Some(solver);
        for happening in happenings.drain(..) {
            match happening {
                Happening::Crossed(PLAYER, from) => self.cross_freely(from, Footfall::Step),
                Happening::Flew(PLAYER, from) => {
                    self.fire_underfoot(from, self.scene.player().stance, Footfall::Flight)
                }
                Happening::Flew(..) => {}
                Happening::Landed(PLAYER, from) => {
                    self.stomp();
                    if from != self.scene.player().stance {
                        self.cross_freely(from, Footfall::Landing);
                    }
                }
                Happening::Crossed(id, _) | Happening::Landed(id, _) => self.end_crossing(id),
                Happening::Struck(id) => self.contact(id),
                Happening::Fired(id, event) if self.scene.reacts(id, event) => {
                    self.tasks.enqueue_once(id, event)
                }
                Happening::Fired(..) => {}
            }
        }
        self.trail_party();
        self.chase_with_camera();
        self.note_moment();
    }

    fn cross_freely(&mut self, from: Stance, footfall: Footfall) {
        let player = self.scene.player();
        let (to, rides) = (player.stance, player.vehicle().is_some());
        let heading =
            Direction::along(player.body().velocity * (to.pos.centre() - from.pos.centre()).abs());
        if self.scene.bears(PLAYER, from) {
            self.note_safe_tile(from);
        }
        self.end_own_step(
            from,
            heading.or(from.pos.direction_to(to.pos)).filter(|_| !rides),
            footfall,
        );
    }

    fn end_crossing(&mut self, id: ActorId) {
        let (actor, player) = (&self.scene.actors[id], self.scene.player().stance);
        if !actor.blocks()
            && actor.area().contains(player.pos)
            && self.scene.meets(id, player.pos, player)
            && actor.motion() == Some(crate::content::entities::Motion::Character)
        {
            self.contact(id);
        }
        if !self.scene.actors[id].properties().avoids_pits
            || self.scene.actors[id].is_reeling(self.scene.now)
        {
            self.drop_into_pit(id);
        }
    }
}

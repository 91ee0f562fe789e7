//! Beginning and ending steps, and putting actors in place.

use super::{Gait, Instant, Mover, PLAYER, Scene, Step, Stride};
use crate::base::{ActorId, Direction, Stance, TICKS_PER_SECOND, Ticks};
use crate::content::entities::{Behavior, Role};

/// How one step is taken.
#[derive(Clone, Copy)]
pub struct Manner {
    /// Tiles a second.
    pub speed: f64,
    pub slides: bool,
    pub mover: Mover,
}

impl Scene<'_> {
    /// It does not turn the actor: one can be carried sideways, or step backwards.
    #[inline]
    pub fn begin_step(
        &mut self,
        id: ActorId,
        stride: Stride,
        direction: Direction,
        manner: Manner,
    ) -> Step {
        let (now, rested) = (Instant::of(self.now), self.actors[id].rested);
        let began = if now.0.saturating_sub(rested.0) < Instant::A_TICK {
            rested
        } else {
            now
        };
        let mut tiles = if stride.hops { 2.0 } else { 1.0 };
        if let Some(body) = &self.actors[id].body {
            // It sets out from wherever it is on its tile.
            let whole = stride.to.pos.centre() - self.actors[id].stance.pos.centre();
            tiles *= f64::from((whole - body.offset).length() / whole.length().max(1.0)).max(0.25);
        }
        let length = tiles * (TICKS_PER_SECOND * Instant::A_TICK) as f64 / manner.speed;
        let gait = match (stride.hops, manner.slides) {
            (true, _) => Gait::Hop,
            (false, true) => Gait::Slide,
            (false, false) => Gait::Walk,
        };
        let ends = Instant((began.0 + length as u64).max(now.0 + 1));
        let step = Step {
            to: stride.to,
            direction,
            gait,
            mover: manner.mover,
            began,
            ends,
        };
        self.take_step(id, step);
        if self.actors[id].role() == Role::Platform {
            self.carry_riders(id, step);
        }
        step
    }

    #[inline]
    pub fn take_step(&mut self, id: ActorId, step: Step) {
        let actor = &mut self.actors[id];
        actor.step = Some(step);
        self.index.occupancy.add(id, actor.area_at(step.to.pos));
        self.wake_at(id, step.ends.tick());
        if self.actors[id].body.is_some() {
            self.hand_body_to_step(id);
        }
        if step.mover == Mover::Another {
            self.disturb(id);
        }
    }

    /// Returns the step and where it began.
    #[inline]
    pub fn end_step(&mut self, id: ActorId) -> Option<(Step, Stance)> {
        let actor = &mut self.actors[id];
        let (step, from) = (actor.step.take()?, actor.stance);
        self.index.occupancy.remove(id, actor.area());
        (actor.stance, actor.rested, actor.wake) = (step.to, step.ends, None);
        if actor.body.is_some() {
            self.centre_body(id);
        }
        if step.mover == Mover::Another {
            self.disturb(id);
        }
        Some((step, from))
    }

    /// At once, whatever is there, and firing nothing.
    pub fn put(&mut self, id: ActorId, stance: Stance) {
        let actor = &mut self.actors[id];
        if let Some(step) = actor.step.take() {
            self.index.occupancy.remove(id, actor.area_at(step.to.pos));
            actor.wake = None;
        }
        self.move_to_tile(id, stance);
        if self.actors[id].body.is_some() {
            self.centre_body(id);
        }
        self.disturb(id);
        self.rouse(id);
    }

    /// For one that is not stepping.
    #[inline]
    pub fn move_to_tile(&mut self, id: ActorId, stance: Stance) {
        let actor = &mut self.actors[id];
        self.index.occupancy.remove(id, actor.area());
        actor.stance = stance;
        self.index.occupancy.add(id, actor.area());
    }

    /// Follows `size_x` and `size_y`.
    pub(super) fn resize(&mut self, id: ActorId) {
        let actor = &mut self.actors[id];
        let (it, placed) = (actor.properties(), actor.placement.area);
        // A wide character covers as many tiles as it needs room for.
        let wide = actor
            .body
            .as_ref()
            .and(it.physics().character_radius)
            .map(|it| (2.0 * it.0).ceil() as i32);
        let extent = (
            it.size_x.map(|it| it.0).or(wide).unwrap_or(placed.width()) - 1,
            it.size_y.map(|it| it.0).or(wide).unwrap_or(placed.height()) - 1,
        );
        if extent != *actor.extent && id != PLAYER {
            let held = [Some(actor.stance), actor.step.map(|step| step.to)]
                .into_iter()
                .flatten();
            held.clone()
                .for_each(|at| self.index.occupancy.remove(id, actor.area_at(at.pos)));
            *actor.extent = extent;
            held.for_each(|at| self.index.occupancy.add(id, actor.area_at(at.pos)));
        }
    }

    /// Something other than its own behaviour has moved it.
    fn disturb(&mut self, id: ActorId) {
        self.actors[id].errand.abandon_route();
        *self.actors[id].has_roamed = false;
        if self.actors[id].blocks() {
            self.index.scent.forget();
        }
    }

    #[inline]
    pub fn wake_at(&mut self, id: ActorId, tick: Ticks) {
        self.actors[id].wake = Some(tick);
        self.index.agenda.add(id, tick);
    }

    /// Gives a resting actor its next turn, if it has anything to do.
    pub fn rouse(&mut self, id: ActorId) {
        let actor = &self.actors[id];
        let properties = actor.properties();
        let restless = !matches!(properties.behavior, Behavior::Still | Behavior::Mimic);
        let strayed = !actor.pen.contains(actor.stance.pos);
        let idles = id != PLAYER
            && !actor.enlisted
            && actor.role() != Role::Projectile
            && actor.present
            && actor.locks == 0;
        let roams = idles && properties.behavior.walks();
        if actor.wake.is_none() && idles && (restless || strayed) {
            self.wake_at(id, self.now + properties.pause().max(Ticks(1)));
        }
        *self.actors[id].has_roamed |= roams;
    }
}

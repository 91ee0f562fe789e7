//! Behaviours that go somewhere: pacing, patrolling and going home.

use super::{BOARDING, GLANCE, Intent};
use crate::base::{ActorId, Direction, Ticks};
use crate::content::entities::Role;
use crate::world::scene::{Blockers, Goal, Move, PLAYER};
use crate::world::{Actor, World};

fn rest_at_end(actor: &Actor) -> Ticks {
    let pause = Ticks::from_seconds(actor.properties().pause.0);
    match actor.role() {
        Role::Platform => pause.max(BOARDING),
        _ => pause,
    }
}

impl World<'_> {
    /// It turns round at anything but the player, whom it walks into.
    pub(super) fn pace(&mut self, id: ActorId, outward: Direction) -> Intent {
        let heading = |returning| {
            if returning {
                outward.opposite()
            } else {
                outward
            }
        };
        let mut returning = self.scene.actors[id].errand.returning;
        returning ^= !matches!(
            self.idle_move(id, heading(returning)),
            Move::Go(_) | Move::Bump(PLAYER)
        );
        let actor = &mut self.scene.actors[id];
        let has_turned = std::mem::replace(&mut actor.errand.returning, returning) != returning;
        if has_turned && actor.role() == Role::Platform {
            return Intent::Rest(rest_at_end(actor));
        }
        Intent::Step(heading(returning))
    }

    pub(super) fn patrol(&mut self, id: ActorId) -> Intent {
        let Some(route) = self.scene.actors[id]
            .properties()
            .route
            .as_ref()
            .map(|link| link.to.clone())
        else {
            return Intent::Sleep;
        };
        let last = route.stops.len().saturating_sub(1) as u32;
        // A stop that it is on, or cannot reach, is passed over.
        for _ in 0..2 {
            let actor = &self.scene.actors[id];
            let Some(&stop) = route.stops.get(actor.errand.leg.min(last) as usize) else {
                break;
            };
            if let Some(intent) = self.head_for(id, Goal::tile(actor.pen.nearest_to(stop))) {
                return intent;
            }
            let actor = &mut self.scene.actors[id];
            let pause = rest_at_end(actor);
            let errand = &mut actor.errand;
            let is_at_an_end = errand.leg == 0 || (errand.leg >= last && !route.closed);
            errand.returning =
                !route.closed && (errand.leg >= last || (errand.returning && errand.leg > 0));
            errand.leg = match errand.returning {
                true => errand.leg.min(last).saturating_sub(1),
                false => (errand.leg.min(last) + 1) % (last + 1),
            };
            if is_at_an_end && pause > Ticks(0) {
                return Intent::Rest(pause);
            }
        }
        Intent::Rest(GLANCE)
    }

    pub(super) fn return_to_post(&mut self, id: ActorId) -> Intent {
        let actor = &self.scene.actors[id];
        let (post, facing) = (actor.pen.nearest_to(actor.home), actor.properties().facing);
        self.head_for(id, Goal::tile(post)).unwrap_or_else(|| {
            self.scene.actors[id].turn(facing);
            Intent::Rest(GLANCE)
        })
    }

    /// The next step of a way to the goal. `None` if it is there, or if no way leads there.
    pub(super) fn head_for(&mut self, id: ActorId, goal: Goal) -> Option<Intent> {
        let (actor, search) = (&self.scene.actors[id], self.search(id));
        if search.reaches(&goal, actor.stance) {
            self.scene.actors[id].errand.route.clear();
            return None;
        }
        if actor.errand.route.is_empty() {
            let blockers = if actor.errand.obstructed {
                Blockers::All
            } else {
                Blockers::Standing
            };
            self.scene.actors[id].errand.route =
                search.way_round(actor.stance, goal, blockers)?.steps;
        }
        let direction = self.scene.actors[id].errand.route.pop()?;
        let found = self.idle_move(id, direction);
        let errand = &mut self.scene.actors[id].errand;
        let retried = std::mem::replace(&mut errand.obstructed, matches!(found, Move::Bump(_)));
        if !matches!(found, Move::Go(_)) {
            errand.route.clear();
        }
        // When it is blocked twice, it waits for a random time, so that two who meet do not mirror
        // each other for ever.
        Some(match found {
            Move::Bump(other) if other != PLAYER && retried => {
                Intent::Rest(Ticks(15 + u64::from(self.chance.below(45))))
            }
            _ => Intent::Step(direction),
        })
    }
}

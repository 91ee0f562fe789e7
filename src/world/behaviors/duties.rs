//! Where a mode sends its enemies, in place of their own behaviour.

use super::{GLANCE, Intent};
use crate::base::ActorId;
use crate::content::entities::{Mode, Role, property};
use crate::script::Value;
use crate::world::{Goal, Move, PLAYER, World};

impl World<'_> {
    /// `None` for one that has no duty.
    #[cold]
    pub(super) fn duty(&mut self, id: ActorId) -> Option<Intent> {
        let (scene, actor) = (&self.scene, &self.scene.actors[id]);
        let is_on_duty = actor.role() == Role::Enemy
            && (scene.mode() == Mode::Ctf
                || (scene.mode() == Mode::Defense && actor.combat().cost.0 > 0));
        let intent = match scene.mode() {
            _ if !is_on_duty => return None,
            _ if !scene.is_under_way() || self.tasks.is_running() => None,
            Mode::Ctf => self.play_for_flag(id),
            _ => self.march(id),
        };
        Some(intent.unwrap_or(Intent::Rest(GLANCE)))
    }

    /// Onto an entity, or beside a solid one. `Ok` once it is there.
    fn make_for(&mut self, id: ActorId, place: ActorId) -> Result<(), Option<Intent>> {
        let (place, reach) = (
            self.scene.actors[place].area(),
            i32::from(self.scene.actors[place].blocks()),
        );
        let goal = Goal::area(place.grown(reach, reach));
        if !self.search(id).reaches(&goal, self.scene.actors[id].stance) {
            return Err(self.head_for(id, goal));
        }
        self.scene.actors[id].errand.route.clear();
        Ok(())
    }

    /// By something that will not step aside.
    fn is_barred(&self, id: ActorId, way: crate::base::Direction) -> bool {
        matches!(self.idle_move(id, way), Move::Bump(it) if !self.scene.actors[it].properties().behavior.walks())
    }

    /// By the waypoints to the base. It walks through the player, and through turrets that shut every way.
    fn march(&mut self, id: ActorId) -> Option<Intent> {
        loop {
            let waypoint = self
                .scene
                .cast(Role::Waypoint)
                .nth(self.scene.actors[id].errand.leg as usize);
            let next = waypoint.or(self.scene.cast(Role::Base).next())?;
            match self.make_for(id, next) {
                Err(intent)
                    if !self.scene.actors[id].properties().ignores_entities
                        && intent.is_none_or(
                            |it| matches!(it, Intent::Step(way) if self.is_barred(id, way)),
                        ) =>
                {
                    self.impose(id, property::ignores_entities, Value::Bool(true))
                }
                Err(None) | Ok(()) if waypoint.is_some() => self.scene.actors[id].errand.leg += 1,
                Err(intent) => return intent,
                Ok(()) => {
                    self.breach(id, next);
                    return Some(Intent::Sleep);
                }
            }
        }
    }

    /// Every other bot steals, and the rest keep guard. All who have no flag go for a player who has one.
    fn play_for_flag(&mut self, id: ActorId) -> Option<Intent> {
        let scene = &self.scene;
        let (flag, base, place) = (
            scene.flag_for(id)?,
            scene.base_of(id)?,
            scene.cast(Role::Enemy).position(|it| it == id),
        );
        let (has_flag, steals) = (
            scene.actors[id].vitals().bears_flag,
            place.is_some_and(|it| it % 2 == 0) && scene.actors[flag].present,
        );
        if !has_flag && scene.actors[PLAYER].vitals().bears_flag {
            return Some(self.pursue(id));
        }
        let duty = if has_flag { 1 } else { 2 + u32::from(steals) };
        let errand = &mut self.scene.actors[id].errand;
        if std::mem::replace(&mut errand.leg, duty) != duty {
            errand.route.clear();
        }
        if !has_flag && !steals {
            return self.chase(id).or_else(|| Some(self.return_to_post(id)));
        }
        match self.make_for(id, if has_flag { base } else { flag }) {
            Err(intent) => return intent,
            Ok(()) if has_flag => self.reach_base(id, base),
            Ok(()) => self.take_flag(id, flag),
        }
        None
    }
}

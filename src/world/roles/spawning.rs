//! Entities that are made in play. They last until the map is left.

use crate::base::{ActorId, Area, Problem, Stance, TemplateId, Ticks, TilePos};
use crate::content::entities::{physical, property};
use crate::script::Value;
use crate::world::scene::Origin;
use crate::world::{Actor, PLAYER, Scene, World};

/// On one map at once.
pub const MOST_SPAWNED: usize = 1000;
const MOST_A_COMMAND: i64 = 20;

/// What a new entity is made from.
#[derive(Clone, Copy)]
pub enum Model {
    Template(TemplateId),
    /// One of the map's own, with all that it was given in Tiled.
    Copy(ActorId),
}

impl<'g> Scene<'g> {
    pub fn spawned_with(&self, serial: u32) -> Option<ActorId> {
        self.spawned()
            .find(|&id| self.origin(id).is_some_and(|it| it.serial == serial))
    }

    /// Those that a spawner has made, and that have not been removed.
    pub fn brood(&self, spawner: ActorId) -> i32 {
        self.spawned()
            .filter(|&id| {
                self.actors[id].shown != Some(false)
                    && self
                        .origin(id)
                        .is_some_and(|it| it.spawner == Some(spawner))
            })
            .count() as i32
    }

    /// No wall lies between.
    pub fn is_near_by_foot(&self, id: ActorId, to: Stance) -> bool {
        let from = self.actors[id].stance;
        from == to
            || self
                .course(id, to.pos.centre() - from.pos.centre(), true)
                .last()
                == Some(&to)
    }

    /// The tiles near one on which something new can stand, the nearest first.
    pub fn room_near(&self, centre: TilePos, radius: f64) -> Vec<Stance> {
        let square = Area::tile(centre)
            .grown(radius as i32, radius as i32)
            .intersection(self.ground.area);
        let near = square
            .tiles()
            .filter(|pos| pos.distance_squared(centre) as f64 <= radius * radius);
        let is_taken = |id: ActorId| {
            id == PLAYER
                || (self.actors[id].present
                    && self.origin(id).is_some()
                    && self.actors[id].role() != crate::content::entities::Role::Projectile)
        };
        let has_room = |&at: &Stance| {
            self.is_free(at) && !self.has_warp(at) && !self.holders(at.pos).any(is_taken)
        };
        let mut room: Vec<_> = near
            .map(|pos| self.ground.stance(pos))
            .filter(has_room)
            .collect();
        room.sort_by_key(|at| at.pos.distance_squared(centre));
        room
    }
}

impl<'g> World<'g> {
    /// A rule of the engine's assigns a property.
    pub(in crate::world) fn impose(
        &mut self,
        id: ActorId,
        property: crate::base::PropertyId,
        value: Value,
    ) {
        // Each of these values suits its property.
        _ = self.scene.actors[id].assign(property, value, self.game.0.links(self.scene.id));
        self.scene.reconsider(id);
    }

    /// It inherits its source's tag.
    fn spawn(
        &mut self,
        template: TemplateId,
        at: Stance,
        source: ActorId,
        spawner: Option<ActorId>,
    ) -> Option<()> {
        let id = self.bring_in(Model::Template(template), at, source, spawner)?;
        if let Some(tag) = self.scene.actors[source]
            .properties()
            .tag
            .clone()
            .filter(|_| source != PLAYER)
        {
            self.impose(id, property::tag, Value::Text(tag));
            self.restack(id);
        }
        Some(())
    }

    /// It takes the place in the table of one that has gone, if nothing still refers to that.
    pub(in crate::world) fn bring_in(
        &mut self,
        model: Model,
        at: Stance,
        source: ActorId,
        spawner: Option<ActorId>,
    ) -> Option<ActorId> {
        let (scene, game) = (&self.scene, self.game.0);
        let has_gone = |&id: &ActorId| {
            let actor = &scene.actors[id];
            actor.shown == Some(false)
                && id != source
                && !actor.present
                && actor.locks == 0
                && actor.step.is_none()
                && scene.pinned != Some(id)
                && !self.tasks.mentions(id, self.who(id))
        };
        let vacant = scene.spawned().find(has_gone);
        if vacant.is_none() && scene.spawned().len() >= MOST_SPAWNED {
            return None;
        }
        let (placement, model) = match model {
            Model::Template(template) => (game.prototype(template), None),
            Model::Copy(id) => (scene.actors[id].placement.0, scene.placed_as(id)),
        };
        let (template, mut actor) = (placement.class?, Actor::new(placement, at));
        actor.shown = model.map(|_| true);
        // A template is on no map, so the shapes that it names are found now.
        for property in [
            property::bounds,
            property::route,
            physical::joint_target,
            physical::camera_target,
        ] {
            let named = placement
                .pages
                .iter()
                .filter(|_| model.is_none())
                .find_map(|page| page.properties.own(property));
            if named.is_some_and(|name| actor.assign(property, name, game.links(scene.id)).is_err())
            {
                actor
                    .assign(
                        property,
                        Value::Text(Default::default()),
                        game.links(scene.id),
                    )
                    .ok()?;
            }
        }
        self.story.spawned = self.story.spawned.wrapping_add(1);
        self.stage.cues.retain(|(id, _)| Some(*id) != vacant);
        let id = self.scene.admit(
            actor,
            Origin {
                template,
                model,
                serial: self.story.spawned,
                spawner,
            },
            vacant,
        );
        self.tasks.admit(id, game);
        let first = placement.pages[0].properties.physics();
        if let Some(link) = first
            .destination
            .as_ref()
            .filter(|_| self.scene.is_free_map())
        {
            self.scene.stop_navigating(id);
            _ = self.assign_live(id, physical::destination, &Value::Text(link.name.clone()));
        }
        self.restack(id);
        Some(id)
    }

    /// The `spawn` command. What finds no free tile within three stands on its source's.
    pub(in crate::world) fn spawn_around(
        &mut self,
        template: TemplateId,
        count: i64,
        source: ActorId,
    ) -> Result<(), Problem> {
        if !(0..=MOST_A_COMMAND).contains(&count) {
            return Err(Problem::new(format!(
                "`spawn` makes from 0 to {MOST_A_COMMAND} at a time, and not {count}"
            )));
        }
        let here = self.scene.actors[source].stance;
        for at in self
            .scene
            .room_near(here.pos, 3.0)
            .into_iter()
            .chain(std::iter::repeat(here))
            .take(count as usize)
        {
            self.spawn(template, at, source, None).ok_or_else(|| {
                Problem::new(format!(
                    "a map can hold {MOST_SPAWNED} spawned entities at once"
                ))
            })?;
        }
        Ok(())
    }

    /// The first comes one interval after the spawner does.
    pub(super) fn run_spawner(&mut self, id: ActorId) {
        let (now, spawner) = (self.scene.now, &mut self.scene.actors[id]);
        let next = now + Ticks::from_seconds(spawner.properties().spawner_every.0).max(Ticks(1));
        let has_waited = spawner.vitals_mut().ready_at.replace(next).is_some();
        let (spawner, it) = (&self.scene.actors[id], self.scene.actors[id].properties());
        let is_spent = it.spawner_total.0 > 0 && spawner.vitals().made >= it.spawner_total.0;
        let Some(template) = it.spawner_entity.as_ref().map(|link| link.to) else {
            return;
        };
        if !has_waited || is_spent || self.scene.brood(id) >= it.spawner_max.0 {
            return;
        }
        let room = self
            .scene
            .room_near(spawner.stance.pos, it.spawner_radius.0);
        let at = (!room.is_empty()).then(|| room[self.chance.below(room.len() as u32) as usize]);
        if at
            .and_then(|at| self.spawn(template, at, id, Some(id)))
            .is_some()
        {
            let vitals = self.scene.actors[id].vitals_mut();
            vitals.made = vitals.made.saturating_add(1);
        }
    }

    /// No map watches their conditions, so they are looked at on every tick.
    #[inline]
    pub(super) fn restack_spawned(&mut self) {
        if self.game.avatar.pages.len() > 1 {
            self.restack(PLAYER);
        }
        for id in self.scene.spawned() {
            let actor = &self.scene.actors[id];
            if actor.shown != Some(false)
                && (actor.placement.pages.len() > 1 || actor.properties().when.is_some())
            {
                self.restack(id);
            }
        }
    }
}

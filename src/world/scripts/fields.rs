//! What scripts read and assign: entities' fields, and functions.

use crate::base::*;
use crate::content::Signal;
use crate::content::entities::{Behavior, Physics, property};
use crate::script::{Field, Function, Value, Who};
use crate::world::{Outcome, PLAYER, World};

/// Arguments that the checker would have refused.
pub fn misfit() -> Problem {
    Problem::new("these arguments do not fit")
}

impl World<'_> {
    pub(crate) fn actor(&self, who: Who) -> Result<ActorId, Problem> {
        let (scene, symbols) = (&self.scene, &self.game.symbols);
        let (found, name) = match who {
            Who::Player => return Ok(PLAYER),
            Who::Spawned(serial) => {
                return scene
                    .spawned_with(serial)
                    .ok_or_else(|| Problem::new("this entity was spawned, and has gone"));
            }
            Who::Named(id) => (scene.named(&self.game, id), Some(id)),
            Who::Placed(map, id) => (
                (map == scene.id).then(|| scene.placed(id)),
                self.game.maps[map].placements[id].id,
            ),
        };
        found.ok_or_else(|| {
            let name = name.map_or("", |id| &symbols.entities[id]);
            let problem = Problem::new(format!(
                "there is no entity `{name}` on map `{}`",
                self.map()
            ));
            if symbols.members.get(name).is_some() {
                problem.help("and it is not in the party")
            } else {
                problem
            }
        })
    }

    /// A `self` that has been left behind on another map.
    pub(super) fn left_behind(&self, who: Who) -> Option<(MapId, PlacementId)> {
        match who {
            Who::Placed(map, id) if map != self.scene.id => Some((map, id)),
            _ => None,
        }
    }

    fn lacks(&self, local: LocalId) -> Problem {
        Problem::new(format!(
            "this entity has no local `{}`",
            self.game.symbols.locals[local]
        ))
    }

    /// What an entity that lacks a local has of that name.
    fn namesake(&self, local: LocalId) -> Option<Field> {
        let symbols = &self.game.symbols;
        symbols
            .property(&symbols.locals[local])
            .map(Field::Property)
    }

    fn local(&mut self, who: Who, local: LocalId) -> Result<Value, Problem> {
        let found = match self.left_behind(who) {
            Some((map, id)) => {
                let kept = self
                    .story
                    .memory(map, id)
                    .into_iter()
                    .flat_map(|memory| &memory.locals);
                let mut all = kept.chain(&self.game.maps[map].placements[id].locals);
                all.find(|(other, _)| *other == local)
                    .map(|(_, value)| value)
            }
            None => {
                let actor = &self.scene.actors[self.actor(who)?];
                actor.local_slot(local).map(|slot| &actor.locals[slot])
            }
        };
        found.cloned().ok_or_else(|| self.lacks(local))
    }

    pub(crate) fn field(&mut self, who: Who, field: Field) -> Result<Value, Problem> {
        if let Field::Local(local) = field {
            return self
                .local(who, local)
                .or_else(|problem| self.field(who, self.namesake(local).ok_or(problem)?));
        }
        self.refresh();
        let id = match self.actor(who) {
            Err(_) if field == Field::Present => return Ok(Value::Bool(false)),
            found => found?,
        };
        let actor = &self.scene.actors[id];
        let it = actor.properties();
        Ok(match field {
            Field::X => Value::Int(actor.stance.pos.x.into()),
            Field::Y => Value::Int(actor.stance.pos.y.into()),
            Field::Present => Value::Bool(actor.present),
            Field::Moving => Value::Bool(actor.is_moving()),
            Field::Property(property) if Physics::has_row(property) => self
                .scene
                .live_field(id, property)
                .unwrap_or_else(|| it.get(property)),
            Field::Property(property) if let Some(value) = self.supply(id, property) => value,
            Field::Property(property::hp) => Value::Int(actor.hp().into()),
            Field::Property(property::size_x) => Value::Int(actor.area().width().into()),
            Field::Property(property::size_y) => Value::Int(actor.area().height().into()),
            Field::Property(property::z) => Value::Int(actor.stance.z.into()),
            Field::Property(property::facing) => Value::Direction(actor.facing),
            Field::Property(property::hidden) => {
                Value::Bool(actor.shown.map_or(it.hidden, |shown| !shown))
            }
            Field::Property(property::speed) if it.behavior.walks() => {
                Value::Float(it.idle_speed())
            }
            Field::Property(property::speed) => Value::Float(it.scripted_speed()),
            Field::Property(property::delay) if it.delay.is_none() => {
                Value::Float(it.pause().seconds())
            }
            Field::Property(property) => match it.get(property) {
                Value::Code(chunk) => self.filled_field(chunk, id)?,
                value => value,
            },
            Field::Local(_) => return Err(misfit()),
        })
    }

    /// A `text` or `label` with `{}` in it.
    fn filled_field(&mut self, chunk: ChunkId, id: ActorId) -> Result<Value, Problem> {
        let reads_a_line =
            |(what, _): &(crate::script::Use, Span)| *what == crate::script::Use::ReadsLine;
        if self.game.program[chunk].uses.iter().any(reads_a_line) {
            return Err(Problem::new(
                "this text is made from another entity's text, so it cannot be read in turn",
            ));
        }
        let text = self.fill(&crate::content::entities::Line::Filled(chunk), id);
        Ok(Value::Text(text.unwrap_or_default()))
    }

    pub(crate) fn set_field(
        &mut self,
        who: Who,
        field: Field,
        value: Value,
    ) -> Result<(), Problem> {
        match field {
            Field::Local(local) => match self
                .namesake(local)
                .filter(|_| self.local(who, local).is_err())
            {
                Some(property) => self.set_field(who, property, value),
                None => self.set_local(who, local, value),
            },
            Field::Property(property) => self.set_property(who, property, value),
            _ => Err(misfit()),
        }
    }

    fn set_local(&mut self, who: Who, local: LocalId, value: Value) -> Result<(), Problem> {
        if self.local(who, local)? == value {
            return Ok(());
        }
        if let Some((map, id)) = self.left_behind(who) {
            let locals = &mut self.memory_mut(map, id).locals;
            locals.retain(|(other, _)| *other != local);
            locals.push((local, value));
            return Ok(());
        }
        let id = self.actor(who)?;
        let actor = &mut self.scene.actors[id];
        actor
            .local_slot(local)
            .into_iter()
            .for_each(|slot| actor.locals[slot] = value.clone());
        self.signal(Signal::Local(local));
        if self.scene.origin(id).is_some() || id == PLAYER {
            self.restack(id);
        }
        self.scene
            .placement_of(id)
            .into_iter()
            .for_each(|placement| self.signal(Signal::OwnLocals(placement)));
        Ok(())
    }

    fn set_property(
        &mut self,
        who: Who,
        property: PropertyId,
        value: Value,
    ) -> Result<(), Problem> {
        self.refresh();
        if let Some((map, id)) = self.left_behind(who) {
            let placement = &self.game.0.maps[map].placements[id];
            let mut properties = (*placement.pages[0].properties).clone();
            properties.set(placement.role, property, &value, self.game.links(map))?;
            // Anything else is reset before the entity is seen again.
            if properties.persist == crate::content::entities::Persist::All {
                self.memory_mut(map, id).assigned.push((property, value));
            }
            return Ok(());
        }
        let (id, links) = (self.actor(who)?, self.game.0.links(self.scene.id));
        if self.assign_live(id, property, &value)? || self.set_supply(id, property, &value)? {
            return Ok(());
        }
        let actor = &mut self.scene.actors[id];
        match (property, &value) {
            // Facing and height are state that steps change, so an assignment does not stick.
            (property::facing, &Value::Direction(facing)) => actor.facing = facing,
            (property::z, &Value::Int(z)) => {
                let stance = Stance {
                    z: crate::content::ground::checked_height(z)?,
                    ..actor.destination()
                };
                self.scene.put(id, stance);
            }
            (property::hp, &Value::Int(hp)) if hp < actor.hp().into() => {
                let points = i64::from(actor.hp()) - hp.max(0);
                self.hurt(id, points, None);
            }
            (property::hp, &Value::Int(hp)) => {
                if hp > actor.full_hp().into() {
                    actor.assign(property, value, links)?;
                }
                actor.set_hp(hp);
            }
            (property::hidden, _) => actor.shown = Some(!value.is_true()),
            _ => {
                actor.assign(property, value, links)?;
                if property == property::route
                    && actor.properties().route.is_some()
                    && actor.properties().behavior == Behavior::Still
                {
                    actor.assign(
                        property::behavior,
                        Value::Text(Behavior::Patrol.to_string().into()),
                        links,
                    )?;
                }
                if property == property::animate {
                    actor.vitals_mut().shown_at = Some(self.scene.now);
                }
                if property == property::behavior || property == property::route {
                    actor.errand = Default::default();
                }
                if actor.step.is_none()
                    && (property == property::behavior || property == property::delay)
                {
                    actor.wake = None;
                }
            }
        }
        self.restack(id);
        self.scene.reconsider(id);
        self.note_moment();
        Ok(())
    }

    pub(crate) fn function(
        &mut self,
        function: Function,
        args: &[Value],
    ) -> Result<Value, Problem> {
        use Value::{Bool, Float, Int};
        let story = &self.story;
        Ok(match (function, args) {
            (Function::Has, [Value::Text(item)]) => Bool(story.count(item) > 0),
            (Function::Count, [Value::Text(item)]) => Int(story.count(item)),
            (Function::Name, [Value::Text(item)]) => Value::Text(self.game.display_name(item)),
            (Function::InParty, [Value::Text(name)]) => {
                Bool(story.party.contains(&self.game.symbols.member(name)?))
            }
            (Function::At, &[Int(x), Int(y), Value::Text(ref tag)]) => {
                self.refresh();
                let pos = TilePos::clamped(x, y);
                let mut there = self.scene.holders(pos).map(|id| &self.scene.actors[id]);
                Bool(there.any(|it| {
                    it.present && it.covers(pos) && it.properties().tag.as_ref() == Some(tag)
                }))
            }
            (Function::Touching, &[Value::Who(a), Value::Who(b)]) => {
                self.refresh();
                Bool(self.scene.are_touching(self.actor(a)?, self.actor(b)?))
            }
            (Function::Random, &[Int(low), Int(high)]) => Int(self.chance.between(low, high)?),
            (Function::Map, []) => Value::Text(self.game.symbols.maps[self.scene.id].clone()),
            (Function::MapName, []) => Value::Text(
                self.scene
                    .map
                    .atmosphere
                    .name
                    .clone()
                    .unwrap_or_else(|| self.map().into()),
            ),
            (Function::Showing, [Value::Text(name)]) => Bool(self.stage.shows(name)),
            (Function::Music, []) => {
                Value::Text(self.stage.music.track.clone().unwrap_or_default())
            }
            (Function::Weather, []) => Value::Text(self.stage.effects.weather.to_string().into()),
            (Function::Score, []) => Int(story.score),
            (Function::Time, []) => Float(self.scene.now.seconds()),
            (Function::Steps, []) => Int(story.steps),
            (Function::Won, []) => Bool(story.outcome() == Some(Outcome::Won)),
            (Function::Lost, []) => Bool(story.outcome() == Some(Outcome::Lost)),
            (Function::Busy, []) => Bool(self.tasks.is_running()),
            (Function::Distance, &[Value::Who(a), Value::Who(b)]) => Float(
                self.scene
                    .centre(self.actor(a)?)
                    .distance(self.scene.centre(self.actor(b)?))
                    .into(),
            ),
            (Function::Held, [Value::Text(name)]) => {
                self.game.symbols.action(name)?;
                Bool(
                    self.game
                        .manifest
                        .actions
                        .get(name)
                        .is_some_and(|it| self.player.held.has(it.0)),
                )
            }
            _ => {
                self.refresh();
                self.tally(function).ok_or_else(misfit)?
            }
        })
    }
}

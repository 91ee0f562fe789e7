//! A state of the search.

use super::{Deed, Search};
use crate::base::*;
use crate::content::entities::Role;
use crate::content::ground::Terrain;
use crate::prove::doubt::{Doubt, Unsearched};
use crate::prove::facts::Aspect;
use crate::prove::slice::EntitySlice;
use crate::world::{self, Goal, PLAYER, Scene, World};

#[derive(Clone)]
pub struct State<'g> {
    pub world: World<'g>,
    pub visit: Visit,
}

/// On a map with a `solution`.
#[derive(Clone, Copy, Default, Hash)]
pub struct Visit {
    pub came_from: Option<MapId>,
    pub is_solved: bool,
    /// The player has stepped off a warp, to be able to take it.
    pub is_aside: bool,
}

impl Visit {
    /// After an action that began on the map `from`.
    pub fn after(self, from: MapId, world: &World, deed: &Deed) -> Self {
        match world.scene.map.atmosphere.solution {
            None => Self::default(),
            Some(_) if world.scene.id != from => Self {
                came_from: Some(from),
                ..Self::default()
            },
            Some(_) => Self {
                // A warp within the map may have begun its challenge again.
                is_solved: match world.scene.mode() {
                    crate::content::entities::Mode::Story => {
                        self.is_solved || *deed == Deed::Solve || world.scene.is_played_out()
                    }
                    _ => world.scene.is_under_way() && (self.is_solved || *deed == Deed::Solve),
                },
                is_aside: self.is_aside || matches!(deed, Deed::Push(_)),
                ..self
            },
        }
    }
}

/// Where an action has left the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Control,
    /// With the statement that offers it.
    Choice(Option<Span>),
    Goal,
    /// It has ended some other way.
    Over,
    Error(Box<Fault>),
    /// Control has not come back in ten minutes. With the statement that holds it, or else the map.
    Hang(Span),
}

impl Kind {
    pub fn is_last(&self) -> bool {
        !matches!(self, Self::Control | Self::Choice(_))
    }

    pub fn hang(world: &World) -> Self {
        Self::Hang(
            world
                .tasks
                .foreground_task()
                .map_or(world.scene.map.layout.span, |task| {
                    let frame = task.fiber.frames.last();
                    frame.map_or(*task.origin, |frame| world.game.program[frame.chunk].span)
                }),
        )
    }

    /// `None` while something has yet to play out.
    pub fn of(world: &World) -> Option<Self> {
        match world.prompt() {
            _ if world.story.ending.is_some() => Some(Self::Over),
            Some(prompt) if !prompt.options.is_empty() => {
                let waits = world
                    .tasks
                    .foreground_task()
                    .map(|task| task.fiber.waits(&world.game.program));
                Some(Self::Choice(
                    waits.into_iter().flatten().find_map(|it| it.0),
                ))
            }
            Some(_) => None,
            None => world.has_control().then_some(Self::Control),
        }
    }
}

impl<'g> Search<'_, 'g> {
    pub fn entity<'s>(&'s self, scene: &Scene, id: ActorId) -> Option<&'s EntitySlice> {
        self.slice
            .map(scene.id)
            .entities
            .get(scene.placed_as(id)?.index())
    }

    /// Whether it can make a difference where an actor is.
    pub fn matters(&self, scene: &Scene, id: ActorId) -> bool {
        let actor = &scene.actors[id];
        actor.present
            && self.entity(scene, id).is_some_and(|it| {
                it.answers_talk
                    || it.answers_contact
                    || it.looks_out
                    || it.aspects.contains(&Aspect::Stance)
                    || actor.blocks()
                    || actor.role() == Role::Enemy
            })
    }

    /// Takes out what the search does not keep apart. Gives a doubt if that could matter.
    pub fn normalise(&self, world: &mut World, kind: &Kind) -> Option<Doubt> {
        *world.scene.is_searched = true;
        world.scene.actors[PLAYER].vitals = None;
        for cap in &self.slice.caps {
            let count = cap.fact.count(world);
            if !(cap.least..=cap.most).contains(&count) {
                cap.fact.set_count(world, count.clamp(cap.least, cap.most));
            }
        }
        self.slice
            .junk
            .iter()
            .for_each(|item| world.story.hold(item, 1));
        let (scene, mut doubt) = (&mut world.scene, None);
        for id in scene
            .entities()
            .filter(|_| scene.is_stilled() && *kind == Kind::Control)
            .collect::<Vec<_>>()
        {
            let actor = &scene.actors[id];
            let (home, has_roamed) = (scene.stance_for(id, actor.home), *actor.has_roamed);
            if self.is_astray(scene, id) && self.matters(scene, id) {
                doubt = doubt.or(Some(Unsearched::Wanderer.at(actor.placement.span)));
            }
            if has_roamed && (actor.stance != home || actor.step.is_some()) {
                scene.put(id, home);
                *scene.actors[id].has_roamed = true;
            }
        }
        doubt
    }

    /// It would not stay as the search has it: it is being carried off, or is out of its box and
    /// is no wanderer who can get back.
    fn is_astray(&self, scene: &Scene, id: ActorId) -> bool {
        let actor = &scene.actors[id];
        let behavior = actor.properties().behavior;
        let gets_back = || {
            world::Search::idle(scene, id, scene.ground.area)
                .way(actor.stance, Goal::area(*actor.pen))
                .is_some()
        };
        let is_out =
            !actor.pen.contains(actor.stance.pos) && scene.ground.area.contains(actor.stance.pos);
        let is_carried = behavior != crate::content::entities::Behavior::Still
            && matches!(scene.terrain(actor.stance), Terrain::Conveyor(_));
        is_carried
            || (is_out && !(behavior.walks() && actor.pen.contains(actor.home) && gets_back()))
    }
}

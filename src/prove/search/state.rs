//! A state of the search, and the key that tells it from others.

use std::hash::{Hash, Hasher};

use siphasher::sip128::{Hasher128, SipHasher13};

use super::{Deed, Search};
use crate::base::*;
use crate::content::entities::Role;
use crate::content::ground::Terrain;
use crate::prove::doubt::{Doubt, Unsearched};
use crate::prove::facts::{Aspect, Fact, Subject};
use crate::prove::slice::EntitySlice;
use crate::script::Value;
use crate::world::{self, Actor, Goal, PLAYER, Scene, World};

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
                is_solved: self.is_solved || *deed == Deed::Solve,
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

/// Two digests of 128 bits are never alike by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    whole: (u64, u64),
    /// Of what has happened, wherever the player is.
    pub story: u64,
}

pub fn digest(write: impl FnOnce(&mut SipHasher13)) -> u128 {
    let mut hasher = SipHasher13::new();
    write(&mut hasher);
    hasher.finish128().as_u128()
}

impl Key {
    fn new(story: u128, place: u128) -> Self {
        let whole = digest(|hasher| (story, place).hash(hasher));
        Self {
            whole: ((whole >> 64) as u64, whole as u64),
            story: story as u64,
        }
    }

    /// For a kind that nothing follows.
    pub fn last(kind: &Kind) -> Self {
        let span = match kind {
            Kind::Error(fault) => Some(fault.span),
            Kind::Hang(span) => Some(*span),
            _ => None,
        };
        Self::new(
            0,
            digest(|hasher| (std::mem::discriminant(kind), span).hash(hasher)),
        )
    }
}

fn assigned(
    assignments: &[(PropertyId, Value)],
    is_kept: impl Fn(PropertyId) -> bool,
    hasher: &mut impl Hasher,
) {
    assignments
        .iter()
        .filter(|it| is_kept(it.0))
        .for_each(|it| it.hash(hasher));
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

    fn story(&self, world: &World) -> u128 {
        let (story, slice) = (&world.story, self.slice);
        let shared = digest(|hasher| {
            slice
                .globals
                .iter()
                .for_each(|&var| story.globals[var].hash(hasher));
            match slice.others.contains(&Fact::EveryItem) {
                true => story.items.hash(hasher),
                false => slice
                    .items
                    .iter()
                    .for_each(|item| story.count(item).hash(hasher)),
            }
            let is_kept = |member: &&MemberId| slice.others.contains(&Fact::InParty(**member));
            story
                .party
                .iter()
                .filter(is_kept)
                .fold(0_u128, |all, member| all ^ digest(|it| member.hash(it)))
                .hash(hasher);
            slice
                .others
                .contains(&Fact::Score)
                .then_some(story.score)
                .hash(hasher);
        });
        let remembered = story
            .memories
            .iter()
            .flat_map(|(&map, memories)| memories.keys().map(move |&id| (map, id)));
        let here = world
            .scene
            .map
            .placements
            .ids()
            .map(|id| (world.scene.id, id));
        // A sum, so that it is the same on an entity's map and off it.
        remembered.chain(here).fold(shared, |sum, (map, id)| {
            let facts = slice.map(map).entities[id.index()]
                .aspects
                .iter()
                .map(|&aspect| Subject::Placed(map, id).fact(aspect));
            let changed = facts.filter_map(|fact| {
                Some((
                    fact.value(world)
                        .filter(|now| Some(now) != fact.first_value(self.game).as_ref())?,
                    fact,
                ))
            });
            changed.fold(sum, |sum, it| {
                sum.wrapping_add(digest(|hasher| it.hash(hasher)))
            })
        })
    }

    fn hash_actor(&self, actor: &Actor, own: &EntitySlice, hasher: &mut impl Hasher) {
        let keeps = |aspect| own.aspects.contains(&aspect);
        (keeps(Aspect::Stance) && !*actor.has_roamed)
            .then_some((actor.stance, actor.home))
            .hash(hasher);
        keeps(Aspect::Facing).then_some(actor.facing).hash(hasher);
        (own.looks_out && actor.sees).hash(hasher);
        assigned(
            actor.assignments(),
            |id| keeps(Aspect::Assigned(id)),
            hasher,
        );
    }

    /// What entities on other maps keep with `persist = all`.
    fn hash_memories(&self, world: &World, hasher: &mut impl Hasher) {
        for (&map, memories) in &world.story.memories {
            for (&id, memory) in memories.iter().filter(|it| {
                it.1.stance.is_some() || it.1.facing.is_some() || !it.1.assigned.is_empty()
            }) {
                let keeps = |aspect| {
                    self.slice.map(map).entities[id.index()]
                        .aspects
                        .contains(&aspect)
                };
                let roams = self.game.maps[map].placements[id]
                    .pages
                    .iter()
                    .any(|page| page.properties.behavior.walks());
                memory
                    .stance
                    .filter(|_| keeps(Aspect::Stance) && !roams)
                    .into_iter()
                    .for_each(|it| (map, id, it).hash(hasher));
                memory
                    .facing
                    .filter(|_| keeps(Aspect::Facing))
                    .into_iter()
                    .for_each(|it| (map, id, it).hash(hasher));
                memory
                    .assigned
                    .iter()
                    .filter(|it| keeps(Aspect::Assigned(it.0)))
                    .for_each(|it| (map, id, it).hash(hasher));
            }
        }
    }

    /// Of a state that has been normalised. `first` stands for the player's region.
    pub fn key(&self, State { world, visit }: &State, first: Option<Stance>) -> Key {
        let (scene, story, others) = (&world.scene, &world.story, &self.slice.others);
        let (player, map) = (scene.player(), self.slice.map(scene.id));
        let place = digest(|hasher| {
            (scene.id, visit, first.unwrap_or(player.stance)).hash(hasher);
            (first.is_none() || map.is_unfolded)
                .then_some(player.facing)
                .hash(hasher);
            // On any other tile, the next step makes that tile the safe one.
            let is_passing = scene.terrain(player.stance) == Terrain::Pit
                || scene
                    .holders(player.stance.pos)
                    .any(|id| scene.actors[id].present && scene.actors[id].role().disturbs());
            is_passing
                .then_some((world.player.safe, world.player.spared))
                .hash(hasher);
            for (fact, place) in [
                (Fact::DynamicWarp, story.dynamic_warp),
                (Fact::Back, story.back),
                (Fact::Checkpoint, story.checkpoint),
            ] {
                place.filter(|_| others.contains(&fact)).hash(hasher);
            }
            let travellers = [Subject::Player]
                .into_iter()
                .chain(self.game.members.ids().map(Subject::Member));
            for (subject, actor) in travellers.zip(scene.actors.iter()) {
                assigned(
                    actor.assignments(),
                    |id| {
                        self.slice.is_whole || others.contains(&subject.fact(Aspect::Assigned(id)))
                    },
                    hasher,
                );
                actor
                    .shown
                    .filter(|_| others.contains(&subject.fact(Aspect::Gone)))
                    .hash(hasher);
                (first.is_none() && actor.enlisted)
                    .then_some(actor.stance)
                    .hash(hasher);
            }
            for (id, own) in scene.entities().zip(&map.entities) {
                let actor = &scene.actors[id];
                self.hash_actor(actor, own, hasher);
                (*actor.has_roamed
                    && !actor.properties().behavior.walks()
                    && self.matters(scene, id))
                .hash(hasher);
            }
            self.hash_memories(world, hasher);
            if first.is_none() {
                let options = world
                    .prompt()
                    .into_iter()
                    .flat_map(|prompt| &prompt.options);
                (
                    &world.tasks.foreground,
                    &world.tasks.queue,
                    options.map(|it| it.number).collect::<Vec<_>>(),
                )
                    .hash(hasher);
            }
        });
        Key::new(self.story(world), place)
    }
}

//! The key that tells a state from others.

use super::Search;
use super::state::{Kind, State};
use crate::base::*;
use crate::content::ground::Terrain;
use crate::prove::facts::{Aspect, Fact, Subject};
use crate::prove::slice::EntitySlice;
use crate::script::Value;
use crate::world::{Actor, World};
use siphasher::sip128::{Hasher128, SipHasher13};
use std::hash::{Hash, Hasher};

/// Two digests of 128 bits are never alike by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    whole: (u64, u64),
    /// Of what has happened, wherever the player is.
    pub story: u64,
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

pub fn digest(write: impl FnOnce(&mut SipHasher13)) -> u128 {
    let mut hasher = SipHasher13::new();
    write(&mut hasher);
    hasher.finish128().as_u128()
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

impl Search<'_, '_> {
    fn story(&self, world: &World, is_at_rest: bool) -> u128 {
        let (story, slice) = (&world.story, self.slice);
        // A script that began before a milestone may still be reading.
        let matters = |fact: Fact| {
            !is_at_rest
                || slice
                    .lapses
                    .get(&fact)
                    .is_none_or(|it| it.iter().all(|(mark, least)| mark.count(world) < *least))
        };
        let shared = digest(|hasher| {
            slice.globals.iter().for_each(|&var| {
                matters(Fact::Global(var))
                    .then(|| &story.globals[var])
                    .hash(hasher)
            });
            match slice.others.contains(&Fact::EveryItem) {
                true => story.items.hash(hasher),
                false => slice.items.iter().for_each(|item| {
                    matters(Fact::Item(item.clone()))
                        .then(|| story.count(item))
                        .hash(hasher)
                }),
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
        Key::new(self.story(world, first.is_some()), place)
    }
}

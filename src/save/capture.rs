//! A world to a save.

use super::VERSION;
use super::format::{BeforeCutscene, Save, SavedActor, State};
use super::links::Links;
use crate::base::ActorId;
use crate::world::state::{Before, Memory};
use crate::world::{Scene, World};

impl Save {
    pub fn of(world: &World) -> Self {
        let links = Links::new(world.game.0);
        let before = world.before.as_ref().map(|before| match before {
            Before::NewGame(place) => BeforeCutscene::NewGame(links.place_name(*place)),
            Before::State(world) => BeforeCutscene::State(Box::new(links.state(world))),
        });
        Self {
            version: VERSION,
            written: 0,
            state: links.state(world),
            before,
            reading: None,
            picture: String::new(),
        }
    }
}

/// Whether an actor stands, and is stepping, where the ground lets it.
pub fn has_footing(scene: &Scene, id: ActorId) -> bool {
    let actor = &scene.actors[id];
    [actor.stance, actor.destination()]
        .into_iter()
        .all(|at| scene.bears(id, at) && scene.ground.level(at) == at)
}

impl Links<'_> {
    fn state(&self, world: &World) -> State {
        let (story, scene, symbols) = (&world.story, &world.scene, &self.game.symbols);
        let variables = story
            .globals
            .entries()
            .map(|(var, value)| (symbols.globals[var].clone(), value));
        let variables = story
            .forgotten
            .iter()
            .map(|(name, value)| (name.clone(), value))
            .chain(variables);
        let other_maps = story.memories.iter().map(|(&map, memories)| {
            let entities = memories
                .iter()
                .map(|(&id, memory)| (self.entity_name(map, id), self.kept(memory)));
            (self.map_name(map), entities.collect())
        });
        State {
            map: self.map_name(scene.id),
            map_music: scene.map.atmosphere.music.clone(),
            clock: scene.now,
            variables: variables
                .map(|(name, value)| (name, self.datum(value)))
                .collect(),
            items: story.items.clone(),
            party: story
                .party
                .iter()
                .map(|&member| symbols.members[member].clone())
                .collect(),
            score: story.score,
            steps: story.steps,
            dynamic_warp: story.dynamic_warp.map(|place| self.place_name(place)),
            back: story.back.map(|place| self.place_name(place)),
            checkpoint: story.checkpoint.map(|place| self.place_name(place)),
            last_serial: story.spawned,
            spawned: scene
                .spawned()
                .filter_map(|id| scene.origin(id))
                .map(|it| {
                    (
                        symbols.templates[it.template].clone(),
                        it.serial,
                        it.spawner.map(|id| self.actor_name(scene, id)),
                    )
                })
                .collect(),
            copies: scene
                .spawned()
                .filter_map(|id| scene.origin(id))
                .filter_map(|it| Some((it.serial, self.entity_name(scene.id, it.model?))))
                .collect(),
            shots: Vec::new(),
            challenge: scene
                .challenge
                .as_deref()
                .map(|it| (scene.contest().mode.to_string().into(), it.clone())),
            reactions: world
                .tasks
                .dormant
                .iter()
                .chain(&world.tasks.reactions)
                .map(|task| self.saved_task(scene, task))
                .collect(),
            ending: story.ending.clone(),
            other_maps: other_maps.collect(),
            actors: scene
                .actors
                .ids()
                .map(|id| self.saved_actor(scene, id))
                .collect(),
            player: world.player.clone(),
            random: world.chance.clone(),
            stage: world.stage.clone(),
            cues: world
                .stage
                .cues
                .iter()
                .map(|(id, cue)| (self.actor_name(scene, *id), cue.clone()))
                .collect(),
            gauges: world
                .stage
                .gauges
                .iter()
                .filter_map(|gauge| gauge.with(|&chunk| Some(self.code.name(chunk))))
                .collect(),
            prompt: world
                .prompt()
                .map(|prompt| self.saved_prompt(scene, prompt)),
            foreground: world
                .tasks
                .foreground_task()
                .map(|task| self.saved_task(scene, task)),
            queue: world
                .tasks
                .queue
                .iter()
                .map(|job| self.saved_job(scene, job))
                .collect(),
            background: world
                .tasks
                .parallels
                .iter()
                .filter_map(|parallel| self.saved_parallel(scene, parallel))
                .collect(),
            tests_holds: self.saved_holds(scene, &world.tasks.tests_holds),
        }
    }

    fn saved_actor(&self, scene: &Scene, id: ActorId) -> SavedActor {
        let actor = &scene.actors[id];
        SavedActor {
            name: self.actor_name(scene, id),
            kept: self.kept(&Memory::of_all(actor)),
            placed: actor.placement.area.min,
            home: actor.home,
            had_footing: has_footing(scene, id)
                && (id != crate::world::PLAYER || !scene.is_crowded())
                && actor.vehicle().is_none(),
            page: self
                .code
                .page_name(&actor.placement, actor.page_number as usize),
            active: actor.active,
            present: actor.present,
            sees: actor.sees,
            step: actor.step,
            rested: actor.rested,
            wake: actor.wake,
            errand: actor.errand.clone(),
            visitors: actor
                .body()
                .visitors
                .as_ref()
                .map(|all| all.iter().map(|&it| self.actor_name(scene, it)).collect()),
            rides: actor.body().rides.map(|it| self.actor_name(scene, it)),
            seeks: actor.body().seeks.map(|it| self.actor_name(scene, it)),
        }
    }
}

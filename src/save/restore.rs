//! A save to a world, in whatever the game has since become.

use std::sync::Arc;

use super::SaveError;
use super::capture::has_footing;
use super::format::{ActorName, BeforeCutscene, Save, SavedActor, SavedJob, State};
use super::links::{Links, fitted, tamed, tamed_stance};
use crate::base::{ActorId, Stance, Ticks};
use crate::content::Game;
use crate::world::state::*;
use crate::world::{PLAYER, Scene, World};

/// Longer than the slowest step.
const LONGEST_STEP: Ticks = Ticks(20_000);

/// How much of the state was there to come back to.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Whole,
    /// A foreground script has changed, or its map has gone.
    CutsceneLost,
}

impl Save {
    /// Also tells whether play goes on from the very tick that was saved.
    pub fn restore<'g>(&self, game: &'g Game) -> Result<(World<'g>, bool), SaveError> {
        let links = Links::new(game);
        let (mut world, fit) = links.world(&self.state);
        match (&self.before, fit) {
            (None, _) => {}
            (Some(BeforeCutscene::NewGame(place)), Fit::Whole) => {
                *world.before = Some(Before::NewGame(links.place(place)))
            }
            (Some(BeforeCutscene::State(state)), Fit::Whole) => {
                *world.before = Some(Before::State(Arc::new(links.world(state).0.bare_copy())));
            }
            (Some(BeforeCutscene::State(state)), Fit::CutsceneLost) => world = links.world(state).0,
            (Some(BeforeCutscene::NewGame(place)), Fit::CutsceneLost) => {
                world = World::new(game, 0);
                world.chance = self.state.random.clone();
                world
                    .start(Some(links.place(place)))
                    .map_err(|problem| SaveError::Damaged(problem.to_string()))?;
            }
        }
        Ok((world, fit == Fit::Whole))
    }
}

impl<'g> Links<'g> {
    fn world(&self, state: &State) -> (World<'g>, Fit) {
        let mut world = World::new(self.game, 0);
        (world.scene.now, world.chance, world.stage) =
            (state.clock, state.random.clone(), state.stage.clone());
        // A carried save has not been through bytes, and still holds the old game's ids here.
        world.stage.cues.clear();
        let source = |&code: &_| {
            self.code
                .find(code)
                .filter(|&chunk| self.game.program[chunk].only_reads())
        };
        world.stage.gauges = state
            .gauges
            .iter()
            .filter_map(|gauge| gauge.with(source))
            .collect();
        self.story(&mut world, state);
        let Some(map) = self.game.symbols.maps.get(&state.map) else {
            world.stage.clear(state.clock);
            self.recall_travellers(&mut world.scene, state);
            world.wake_up_at(self.game.start);
            return (world, Fit::CutsceneLost);
        };
        world.story.memories.remove(&map);
        world.scene.change_map(self.game, map);
        world.tasks.change_map(&mut world.scene, self.game);
        let contest = world.scene.contest();
        let challenge = state
            .challenge
            .as_ref()
            .filter(|it| contest.is_held() && *it.0 == contest.mode.to_string());
        if let Some((_, saved)) = challenge {
            let mut challenge = saved.clone();
            (challenge.start, challenge.respawn) =
                (tamed_stance(saved.start), tamed_stance(saved.respawn));
            world.scene.set_challenge(challenge);
        }
        self.respawn(&mut world, state);
        world.player = Player {
            safe: tamed_stance(state.player.safe),
            ..state.player.clone()
        };
        let actors: Vec<_> = state
            .actors
            .iter()
            .filter_map(|saved| Some((self.actor(&world.scene, &saved.name)?, saved)))
            .collect();
        actors
            .iter()
            .for_each(|&(id, saved)| self.recall(&mut world.scene, id, saved));
        world.stage.cues = state
            .cues
            .iter()
            .filter_map(|(name, cue)| Some((self.actor(&world.scene, name)?, cue.clone())))
            .collect();
        let fit = self.tasks(&mut world, state);
        world.evaluate_all();
        let mut known = vec![false; world.scene.actors.len()];
        for &(id, saved) in actors
            .iter()
            .filter(|(id, saved)| world.scene.actors[*id].placement.area.min == saved.placed)
            .collect::<Vec<_>>()
        {
            known[id.0 as usize] = true;
            resume(&mut world.scene, id, saved);
            world.scene.rouse(id);
            self.restore_body(&mut world.scene, id, saved);
        }
        world
            .scene
            .entities()
            .filter(|id| !known[id.0 as usize])
            .for_each(|id| world.scene.go_home(id));
        for (id, _) in actors
            .into_iter()
            .filter(|(id, saved)| saved.had_footing && known[id.0 as usize])
        {
            find_footing(&mut world, id);
        }
        if let Some(track) = world
            .scene
            .map
            .atmosphere
            .music
            .clone()
            .filter(|it| Some(it) != state.map_music.as_ref())
        {
            world.stage.music.track = track;
        }
        if challenge.is_none() {
            world.open_challenge();
        }
        for shot in state.shots.iter().take(MOST_SPAWNED) {
            let [at, by] = [shot.at, (shot.velocity.0.into(), shot.velocity.1.into())]
                .map(|it| glam::IVec2::from(it).as_vec2() / 256.0);
            world.launch_bolt(
                PLAYER,
                at,
                by / crate::world::TICK,
                by.length() * f32::from(shot.life),
            );
        }
        world.news.clear();
        (world, fit)
    }

    fn restore_body(&self, scene: &mut Scene<'g>, id: ActorId, saved: &SavedActor) {
        let mut body = saved.kept.body.clone().and_then(Body::checked);
        if let Some(body) = &mut body {
            [body.rides, body.seeks] = [&saved.rides, &saved.seeks]
                .map(|name| self.actor(scene, name.as_ref()?).filter(|&it| it != id));
            body.rides.take_if(|_| id != PLAYER);
            body.visitors = saved.visitors.as_ref().map(|all| {
                all.iter()
                    .filter_map(|name| self.actor(scene, name))
                    .collect()
            });
            body.route
                .take_if(|_| saved.seeks.is_some() && body.seeks.is_none());
        }
        scene.restore_body(id, body);
    }

    /// One whose template has gone is left out.
    fn respawn(&self, world: &mut World<'g>, state: &State) {
        let mut broods = Vec::new();
        for (name, serial, spawner) in state.spawned.iter().take(MOST_SPAWNED) {
            let Ok(template) = self.game.symbols.template(name) else {
                continue;
            };
            let model = state
                .copies
                .get(serial)
                .and_then(|name| self.entity_on(world.scene.id, name));
            let placement = model.map_or(self.game.prototype(template), |it| {
                &world.scene.map.0.placements[it]
            });
            let origin = Origin {
                template,
                model,
                serial: *serial,
                spawner: None,
            };
            let id = world.scene.admit(
                crate::world::Actor::new(placement, Default::default()),
                origin,
                None,
            );
            world.tasks.admit(id, self.game);
            broods.extend(spawner.as_ref().map(|name| (id, name)));
        }
        for (id, name) in broods {
            let spawner = self.actor(&world.scene, name);
            world.scene.set_spawner(id, spawner);
        }
    }

    fn story(&self, world: &mut World<'g>, state: &State) {
        let (story, symbols) = (&mut world.story, &self.game.symbols);
        for (name, value) in state
            .variables
            .iter()
            .filter_map(|(name, datum)| Some((name, self.value(datum)?)))
        {
            match symbols.globals.get(name) {
                Some(var) => fitted(value, story.globals[var].type_of())
                    .into_iter()
                    .for_each(|value| story.globals[var] = value),
                None => Arc::make_mut(&mut story.forgotten).push((name.clone(), value)),
            }
        }
        story.items = state
            .items
            .iter()
            .filter(|(_, count)| **count > 0)
            .map(|(item, count)| (item.clone(), *count))
            .collect();
        for member in state
            .party
            .iter()
            .filter_map(|name| symbols.members.get(name))
        {
            if !std::mem::replace(
                &mut world.scene.actors[Scene::member(member)].enlisted,
                true,
            ) {
                story.party.push(member);
            }
        }
        (story.score, story.steps, story.ending) = (state.score, state.steps, state.ending.clone());
        (story.checkpoint, story.spawned) = (
            state.checkpoint.as_ref().map(|name| self.place(name)),
            state.last_serial,
        );
        story.dynamic_warp = state.dynamic_warp.as_ref().map(|name| self.place(name));
        story.back = state.back.as_ref().map(|name| self.place(name));
        for (map, entities) in state
            .other_maps
            .iter()
            .filter_map(|(name, it)| Some((symbols.maps.get(name)?, it)))
        {
            let memory = |(name, kept): (&crate::base::Text, _)| {
                let id = self.entity_on(map, name)?;
                Some((id, self.memory(kept, &self.game.maps[map].placements[id])))
            };
            story
                .memories
                .insert(map, Arc::new(entities.iter().filter_map(memory).collect()));
        }
    }

    /// Without their map, the player and the party still have what scripts gave them.
    fn recall_travellers(&self, scene: &mut Scene<'g>, state: &State) {
        let links = self.game.links(scene.id);
        for saved in &state.actors {
            if !matches!(saved.name, ActorName::Entity(_))
                && let Some(id) = self.actor(scene, &saved.name)
            {
                self.memory(&saved.kept, scene.actors[id].placement.0)
                    .recall(&mut scene.actors[id], links);
            }
        }
    }

    /// What conditions can read, and the page as it was, so that only a real change counts as one.
    fn recall(&self, scene: &mut Scene<'g>, id: ActorId, saved: &SavedActor) {
        let (links, placement) = (self.game.links(scene.id), scene.actors[id].placement.0);
        let (memory, page) = (
            self.memory(&saved.kept, placement),
            self.code.find_page(placement, saved.page),
        );
        let actor = &mut scene.actors[id];
        actor.turn_to_page(page.unwrap_or(0), links);
        memory.recall(actor, links);
        (actor.active, actor.present) = (saved.active && page.is_some(), saved.present);
        (actor.facing, actor.sees) = (memory.facing.unwrap_or(actor.facing), saved.sees);
        if placement.area.min == saved.placed {
            actor.home = tamed(saved.home);
            resume(scene, id, saved);
        }
    }

    fn tasks(&self, world: &mut World<'g>, state: &State) -> Fit {
        let (scene, tasks, mut fit) = (&mut world.scene, &mut world.tasks, Fit::Whole);
        tasks.tests_holds = self.holds(scene, &state.tests_holds);
        for saved in &state.background {
            if let Some(parallel) = self
                .owner(scene, &saved.owner)
                .and_then(|owner| tasks.parallel_mut(owner))
            {
                parallel.progress = self.progress(scene, parallel.owner, saved);
                parallel.outdated = saved.outdated;
            }
        }
        tasks.dormant = state
            .reactions
            .iter()
            .take(MOST_REACTIONS)
            .filter_map(|it| self.task(scene, it))
            .collect();
        for saved in &state.queue {
            match (self.job(scene, saved), saved) {
                (Some(job), _) => tasks.queue.push_back(job),
                (None, SavedJob::Resume(task)) if task.parallel.is_none() => {
                    fit = Fit::CutsceneLost
                }
                (None, _) => {}
            }
        }
        match state.foreground.as_ref().map(|task| self.task(scene, task)) {
            Some(Some(task)) => {
                world.prompt = state
                    .prompt
                    .as_ref()
                    .map(|prompt| OpenPrompt::Asking(self.prompt(scene, prompt)));
                world.resume_foreground(task);
            }
            Some(None) => {
                world.stage.clear(state.clock);
                fit = Fit::CutsceneLost;
            }
            None => world.stage.transition = None,
        }
        let promoted: Vec<_> = world
            .tasks
            .waiting_mut()
            .filter_map(|task| task.parallel)
            .collect();
        for owner in promoted {
            world
                .tasks
                .parallel_mut(owner)
                .into_iter()
                .for_each(|parallel| parallel.progress = Progress::InForeground);
        }
        fit
    }
}

/// Puts an actor back in mid-stride.
fn resume(scene: &mut Scene, id: ActorId, saved: &SavedActor) {
    let now = scene.now;
    scene.put(id, tamed_stance(saved.kept.stance.unwrap_or_default()));
    scene.actors[id].wake = None;
    let is_under_way = |step: &Step| {
        step.began <= step.ends && now < step.ends.tick() && step.ends.tick() < now + LONGEST_STEP
    };
    let wake = saved
        .wake
        .filter(|&wake| wake > now && saved.step.is_none());
    match saved.step.filter(is_under_way) {
        Some(step) => scene.take_step(
            id,
            Step {
                to: tamed_stance(step.to),
                ..step
            },
        ),
        None => wake.into_iter().for_each(|wake| scene.wake_at(id, wake)),
    }
    let actor = &mut scene.actors[id];
    (actor.rested, actor.errand) = (saved.rested.min(Instant::of(now)), saved.errand.clone());
}

/// The player goes to the nearest free tile, and an entity to where it was placed.
fn find_footing(world: &mut World, id: ActorId) {
    let scene = &mut world.scene;
    if has_footing(scene, id) && (id != PLAYER || !scene.is_crowded()) {
        return;
    }
    if id == PLAYER {
        let here = scene.ground.level(scene.player().stance);
        let nearest = || {
            scene
                .nearest_free(here.pos, |_| true)
                .map(|pos| scene.ground.stance(pos))
        };
        let stance: Stance = if scene.is_free(here) {
            here
        } else {
            nearest().unwrap_or(here)
        };
        world.put_party(stance);
    } else if scene.placement_of(id).is_some() {
        scene.go_home(id);
    } else {
        scene.put(id, scene.player().stance);
    }
}

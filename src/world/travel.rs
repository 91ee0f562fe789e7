//! Starting the game, warping, and leaving and entering maps.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::free::Body;
use super::rewind::Before;
use super::roles::Vitals;
use super::scene::PLAYER;
use super::stage::{Music, Passage, Transition};
use super::story::{Memories, Memory};
use super::{News, World};
use crate::base::*;
use crate::content::Contest;
use crate::content::entities::{Assignment, Mode, Persist, Role, Target};
use crate::content::ground::WarpStyle;
use crate::script::{Place, Who};

/// A warp in progress.
#[derive(Clone, Debug, Hash)]
pub struct Journey {
    /// `None` for a fall, which ends wherever is safe by then.
    pub to: Option<Place>,
    pub style: WarpStyle,
    /// From a wide warp's first tile. The player comes out of another at the same spot.
    pub offset: (i32, i32),
    pub leg: Leg,
}

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub enum Leg {
    NotBegun,
    Leaving,
    /// With the way out of a door.
    Arriving(Option<Direction>),
    SteppingOut,
}

impl Journey {
    pub fn to(to: Place, style: WarpStyle) -> Self {
        Self {
            to: Some(to),
            style,
            ..Self::fall()
        }
    }

    pub fn fall() -> Self {
        Self {
            to: None,
            style: WarpStyle::Hole,
            offset: (0, 0),
            leg: Leg::NotBegun,
        }
    }
}

impl<'g> World<'g> {
    /// Enters the game at a place, or at its start.
    pub(crate) fn start(&mut self, place: Option<Place>) -> Result<(), Problem> {
        let game = self.game.0;
        let place = self.pin_down(place.unwrap_or(game.start))?;
        *self.before = Some(Before::NewGame(place));
        self.dress_player(place);
        let map = place.map().unwrap_or(game.start_map());
        let (doorway, landed) = (self.enter(map, place, (0, 0)), self.scene.player().stance);
        self.run_rules(&game.rules.start);
        self.announce_arrival();
        if let Some(way) = doorway.filter(|_| self.scene.player().stance == landed) {
            self.push(way, 1.0, false);
        }
        self.forget_before();
        self.start_foreground();
        Ok(())
    }

    /// For a save whose map has gone: the story goes on from another place.
    pub(crate) fn wake_up_at(&mut self, place: Place) {
        self.dress_player(place);
        self.enter(place.map().unwrap_or(self.game.start_map()), place, (0, 0));
        self.announce_arrival();
    }

    /// Gives the avatar what the `player` entity at a place has, or else the game's own.
    fn dress_player(&mut self, place: Place) {
        let (game, map) = (self.game.0, place.map().unwrap_or(self.game.start_map()));
        let marker_at = |place| match place {
            Place::Entity(map, id) => {
                Some(&game.maps[map].placements[id]).filter(|it| it.role == Role::Player)
            }
            _ => None,
        };
        let own_marker = marker_at(place);
        let usual_marker = marker_at(game.start)
            .or_else(|| marker_at(game.symbols.start_of(game.start_map()).ok()?));
        let player = &mut self.scene.actors[PLAYER];
        // What the avatar has from its template, its pages can change.
        let is_inborn = |it: &Assignment| {
            game.avatar
                .assignments
                .iter()
                .any(|own| own.span == it.span)
        };
        for &Assignment {
            property,
            ref value,
            ..
        } in [own_marker, usual_marker]
            .into_iter()
            .flatten()
            .flat_map(|it| it.avatar_settings().rev())
            .filter(|it| !is_inborn(it))
        {
            if player
                .assignments()
                .iter()
                .all(|(assigned, _)| *assigned != property)
            {
                // The loader has checked each of these.
                _ = player.assign(property, value.clone(), game.links(map));
            }
        }
        own_marker
            .into_iter()
            .for_each(|marker| player.facing = marker.pages[0].properties.facing);
    }

    /// Turns `here` and `back` into places that stay put, and checks that the place is on its map.
    pub(super) fn pin_down(&self, place: Place) -> Result<Place, Problem> {
        match place {
            Place::Anywhere(_) => Ok(place),
            Place::Here => Ok(self.place_of(self.scene.player().destination())),
            Place::Back => self.story.back.ok_or_else(|| {
                Problem::new("there is no `back`: the player has not left by a warp yet")
            }),
            Place::Tile(map, pos) | Place::Level(map, pos, _) => {
                self.on_map(map, pos).map(|_| place)
            }
            Place::Entity(map, id) => self
                .on_map(map, self.game.maps[map].placements[id].area.min)
                .map(|_| place),
        }
    }

    pub(super) fn on_map(&self, map: MapId, pos: TilePos) -> Result<TilePos, Problem> {
        let Area { min, max } = self.game.maps[map].layout.area;
        let off = || {
            Problem::new(format!(
                "{pos} is off map `{}`, which reaches from {min} to {max}",
                self.game.symbols.maps[map]
            ))
        };
        Area { min, max }
            .contains(pos)
            .then_some(pos)
            .ok_or_else(off)
    }

    /// The journey that a warp entity starts.
    pub(super) fn journey_through(&mut self, warp: ActorId) -> Result<Option<Journey>, Problem> {
        let actor = &self.scene.actors[warp];
        let to = match actor.properties().target.as_ref().map(|link| link.to) {
            None => return Ok(None),
            Some(Target::Place(place)) => place,
            Some(Target::Dynamic) => self.story.dynamic_warp.ok_or_else(|| {
                let name = actor
                    .placement
                    .id
                    .map_or("", |id| &self.game.symbols.entities[id]);
                Problem::new(format!("the dynamic warp `{name}` leads nowhere yet"))
                    .help("run `setdynamicwarp` before the player can reach it")
            })?,
        };
        let (to, first, used) = (
            self.pin_down(to)?,
            actor.stance.pos,
            actor.area().nearest_to(self.scene.player().stance.pos),
        );
        let journey = Journey {
            offset: (used.x - first.x, used.y - first.y),
            ..Journey::to(to, self.scene.warp_style(warp, used))
        };
        self.story.back = self
            .scene
            .placed_as(warp)
            .map(|id| Place::Entity(self.scene.id, id))
            .or(Some(self.place_of(self.scene.player().stance)));
        Ok(Some(journey))
    }

    /// True once the player has arrived and is at rest.
    pub(super) fn advance_journey(&mut self, journey: &mut Journey) -> bool {
        let now = self.scene.now;
        let passage = |passage| {
            Some(Transition {
                style: journey.style,
                passage,
                began: now,
            })
        };
        let under_way = self
            .stage
            .transition
            .is_some_and(|it| now < it.began + it.length());
        match journey.leg {
            _ if under_way || self.scene.player().step.is_some() => {}
            // Another branch of a `together` is in the middle of its own.
            Leg::NotBegun if self.stage.transition.is_some() => {}
            Leg::NotBegun => {
                (self.stage.transition, journey.leg) = (passage(Passage::Leaving), Leg::Leaving)
            }
            Leg::Leaving => {
                self.stage.transition = passage(Passage::Arriving);
                let to = journey.to.unwrap_or_else(|| self.place_of(self.refuge()));
                journey.leg = Leg::Arriving(self.arrive(to, journey.offset));
            }
            Leg::Arriving(doorway) => {
                (self.stage.transition, journey.leg) = (None, Leg::SteppingOut);
                return !doorway.is_some_and(|way| self.push(way, 1.0, false));
            }
            Leg::SteppingOut => return true,
        }
        false
    }

    /// A warp within one map does not leave it, so nothing there is reset, unless its challenge is over.
    fn arrive(&mut self, place: Place, offset: (i32, i32)) -> Option<Direction> {
        self.news.push(News::Warped);
        let map = place.map().unwrap_or(self.scene.id);
        if map == self.scene.id && !self.scene.is_played_out() {
            self.refresh();
            return self.land(place, offset);
        }
        self.remember_map();
        let (doorway, landed) = (self.enter(map, place, offset), self.scene.player().stance);
        self.announce_arrival();
        doorway.filter(|_| self.scene.player().stance == landed)
    }

    pub(super) fn announce_arrival(&mut self) {
        let rules = &self.game.0.rules.arrive;
        let mut heard: Vec<_> = [None, Some(self.scene.id)]
            .iter()
            .filter_map(|map| rules.get(map))
            .flatten()
            .copied()
            .collect();
        heard.sort_unstable();
        self.run_rules(&heard);
    }

    pub(super) fn enter(
        &mut self,
        map: MapId,
        place: Place,
        offset: (i32, i32),
    ) -> Option<Direction> {
        self.scene.change_map(self.game.0, map);
        self.stage.leave_map();
        self.tasks.change_map(&mut self.scene, self.game.0);
        if let Some(super::prompt::OpenPrompt::Asking(prompt)) = &mut self.prompt {
            prompt.speaker = None;
        }
        let memories = self.story.memories.remove(&map).unwrap_or_default();
        let memories: Vec<_> = memories
            .iter()
            .filter(|&(&id, memory)| !memory.borrowed || self.tasks.has_self(Who::Placed(map, id)))
            .collect();
        let links = self.game.0.links(map);
        for &(&id, memory) in &memories {
            let id = self.scene.placed(id);
            memory.recall(&mut self.scene.actors[id], links);
        }
        // Conditions can ask where the player is, and pages can move the entity that is arrived at.
        self.land(place, offset);
        self.evaluate_all();
        self.scene.entities().for_each(|id| self.scene.go_home(id));
        if let Some(track) = &self.scene.map.atmosphere.music {
            self.stage.music = Music {
                track: track.clone(),
                cross_fade: Ticks::SECOND,
            };
        }
        for (&id, memory) in memories {
            let id = self.scene.placed(id);
            memory
                .stance
                .into_iter()
                .for_each(|stance| self.scene.put(id, stance));
            memory
                .facing
                .into_iter()
                .for_each(|facing| self.scene.actors[id].facing = facing);
            self.scene.restore_body(id, memory.body.clone());
        }
        self.stagger_behaviors();
        let doorway = self.land(place, offset);
        self.open_challenge();
        doorway
    }

    /// Puts the party at a place on this map. Returns the way out, if it is a door.
    fn land(&mut self, place: Place, (x, y): (i32, i32)) -> Option<Direction> {
        let (scene, mut doorway) = (&mut self.scene, None);
        let stance = match place {
            Place::Here | Place::Back => scene.player().stance,
            Place::Anywhere(_) => scene.ground.stance(scene.open_spot()),
            Place::Tile(_, pos) => scene.ground.stance(pos),
            Place::Level(_, pos, z) => scene.ground.level(Stance { pos, z }),
            Place::Entity(_, id) => {
                let id = scene.placed(id);
                let (actor, first) = (&scene.actors[id], scene.actors[id].stance.pos);
                let pos = Some(
                    actor
                        .area()
                        .nearest_to(TilePos::new(first.x + x, first.y + y)),
                );
                let pos = pos
                    .filter(|&pos| actor.role() == Role::Warp && actor.covers(pos))
                    .unwrap_or(first);
                let stance = if pos == first {
                    actor.stance
                } else {
                    scene.stance_for(id, pos)
                };
                let style = Some(scene.warp_style(id, pos)).filter(|_| actor.role() == Role::Warp);
                doorway = (style == Some(WarpStyle::Door)).then_some(actor.facing);
                let facing = doorway.or(style.and_then(WarpStyle::exit).map(Direction::opposite));
                facing
                    .into_iter()
                    .for_each(|facing| scene.actors[PLAYER].facing = facing);
                stance
            }
        };
        self.put_party(stance);
        doorway
    }

    /// Keeps what `persist` says of each entity.
    pub(super) fn remember_map(&mut self) {
        self.refresh();
        let (scene, mut memories) = (&self.scene, Memories::new());
        for id in scene.map.placements.ids() {
            let memory = memory_of(scene, scene.placed(id));
            let kept = !memory.borrowed || self.tasks.has_self(Who::Placed(scene.id, id));
            if kept
                && memory
                    != (Memory {
                        borrowed: memory.borrowed,
                        ..Memory::default()
                    })
            {
                memories.insert(id, memory);
            }
        }
        if !memories.is_empty() {
            self.story.memories.insert(scene.id, Arc::new(memories));
        }
    }

    /// For a script whose `self` is on a map that the player has left.
    pub(crate) fn memory_mut(&mut self, map: MapId, id: PlacementId) -> &mut Memory {
        let borrowed = self.game.maps[map].placements[id].pages[0]
            .properties
            .persist
            == Persist::None;
        let memories = Arc::make_mut(self.story.memories.entry(map).or_default());
        memories.entry(id).or_insert_with(|| Memory {
            borrowed,
            ..Memory::default()
        })
    }
}

fn memory_of(scene: &super::Scene, id: ActorId) -> Memory {
    let actor = &scene.actors[id];
    let (persist, all) = (actor.properties().persist, Memory::of_all(actor));
    if scene.contest().mode != Mode::Story && Contest::RENEWED.contains(&actor.role()) {
        return Memory {
            locals: all.locals,
            borrowed: persist == Persist::None,
            ..Memory::default()
        };
    }
    let keeps_all = persist == Persist::All;
    // What a spawner has made and the player has left alive is made again.
    let made = if actor.vitals().made > 0 {
        actor.vitals().made - scene.brood(id)
    } else {
        0
    };
    let lasting = Vitals {
        made,
        damage: if keeps_all { actor.vitals().damage } else { 0 },
        ..Vitals::default()
    };
    Memory {
        stance: Some(actor.destination())
            .filter(|&it| keeps_all && it != scene.stance_for(id, actor.home)),
        facing: all
            .facing
            .filter(|&it| keeps_all && it != actor.properties().facing),
        assigned: if keeps_all { all.assigned } else { Vec::new() },
        borrowed: persist == Persist::None,
        vitals: (lasting != Vitals::default()).then(|| lasting.into()),
        body: actor
            .body
            .as_deref()
            .filter(|_| keeps_all && actor.step.is_none())
            .map(Body::left_behind),
        ..all
    }
}

//! `go` and `talk`: follows a plan, and makes another when the world moves.

use super::planning::{Aim, Leg, Planner};
use super::play::{Driver, Felt, Played};
use crate::base::{Area, Button, Problem, Stance};
use crate::world::{Blockers, Input, Move, Push};

/// While someone is in the way, how many ticks pass between looks for a way round.
const REPLAN_TICKS: u64 = 15;

/// How long the player waits before standing aside, and then stays there.
const STAND_ASIDE_TICKS: u64 = 180;

const MOST_STALLS: u32 = 40;

/// A walk in progress.
struct Trip {
    aim: Aim,
    legs: Vec<Leg>,
    /// Where the aim was when the legs were planned.
    planned_for: Area,
    /// Ticks spent behind someone.
    waited: u64,
    /// On a free map: steps in a row that have led nowhere.
    stalls: u32,
}

impl Driver<'_> {
    pub fn go(&mut self, aim: Aim) -> Played {
        let map = self.session.world.scene.id;
        if !self.take_control()? {
            return Err(Problem::new("the game has ended").into());
        }
        let mut trip = Trip {
            aim,
            legs: Vec::new(),
            planned_for: Area::default(),
            waited: 0,
            stalls: 0,
        };
        let mut felt = Felt {
            warped: map != self.session.world.scene.id,
            pushed: false,
        };
        while !felt.warped && !self.session.world.holds_player() {
            felt = match self.advance(&mut trip)? {
                Some(felt) => felt,
                None => return Ok(()),
            };
        }
        match aim {
            Aim::Talk(_) if felt.warped => {
                Err(Problem::new("the player was warped away before they could talk").into())
            }
            Aim::Talk(_) => Err(Problem::new(
                "a script or a warp stopped the player before they could talk",
            )
            .help("`go` through the trigger or the warp first, then `talk`")
            .into()),
            _ => Ok(()),
        }
    }

    fn planner(&self, trip: &Trip, blockers: Blockers) -> Planner<'_, '_> {
        Planner {
            scene: &self.session.world.scene,
            aim: trip.aim,
            blockers,
            crowd_cost: 4 + trip.waited,
        }
    }

    /// Plays one tick. `None` once the aim has been met.
    fn advance(&mut self, trip: &mut Trip) -> Played<Option<Felt>> {
        let (world, planner) = (&self.session.world, self.planner(trip, Blockers::Standing));
        let (scene, player) = (&world.scene, world.scene.player());
        if !world.has_control() {
            // Holding on through a step is what makes the next turn free.
            let held = player
                .step
                .filter(|_| !scene.moves_freely())
                .map(|step| Input::hold(step.direction.into()));
            return self.tick(&held.unwrap_or_default()).map(Some);
        }
        if trip
            .aim
            .entity()
            .is_some_and(|id| !scene.actors[id].present)
        {
            return Err(Problem::new(format!("{} is absent", self.describe(trip.aim))).into());
        }
        if planner.is_met_at(player.stance) {
            return match planner.talking_direction(player.stance) {
                None => Ok(None),
                Some(_) if self.holding => self.idle().map(Some),
                Some(way) if way != player.facing => self.tick(&Input::press(way.into())).map(Some),
                Some(_) => self.press(Button::A).map(|()| None),
            };
        }
        let on_course = trip
            .legs
            .last()
            .is_some_and(|leg| leg.from == player.stance);
        if !on_course || trip.planned_for != trip.aim.area(scene) {
            trip.legs = planner
                .plan(player.stance)
                .ok_or_else(|| self.no_way(trip))?;
            trip.planned_for = trip.aim.area(scene);
        }
        let Some(&leg) = trip.legs.last() else {
            return Ok(None);
        };
        let in_the_way = match scene.try_push(leg.from, leg.direction, Blockers::All) {
            Push::Move(Move::Bump(other)) => {
                trip.aim != Aim::Entity(other) && !scene.actors[other].gives_way()
            }
            Push::Move(Move::Wall) => true,
            _ => false,
        };
        if in_the_way {
            trip.waited += 1;
            if trip.waited % REPLAN_TICKS == 1 {
                trip.legs.clear();
            }
            if trip.waited.is_multiple_of(STAND_ASIDE_TICKS) {
                return self.stand_aside(trip, leg).map(Some);
            }
            return self.idle().map(Some);
        }
        let felt = self.push_on(leg.direction)?;
        let world = &self.session.world;
        let is_stalled = world.scene.moves_freely()
            && world.has_control()
            && world.scene.player().stance == leg.from
            && !leg.last;
        trip.stalls = if is_stalled { trip.stalls + 1 } else { 0 };
        if trip.stalls > MOST_STALLS {
            let what = world
                .scene
                .body_in_reach(leg.direction)
                .map_or("a wall's shape".to_owned(), |id| world.name_of(id));
            return Err(Problem::new(format!(
                "the player cannot get {} from {}",
                leg.direction, leg.from.pos
            ))
            .help(format!("{what} blocks the way"))
            .into());
        }
        if felt.pushed {
            trip.legs.pop();
        }
        Ok(Some(felt).filter(|felt| !(felt.pushed && leg.last)))
    }

    /// Whoever is in the way may need the player's own tile to get out.
    fn stand_aside(&mut self, trip: &Trip, blocked: Leg) -> Played<Felt> {
        let (tries, mut felt) = ((trip.waited / STAND_ASIDE_TICKS) as usize, Felt::default());
        let mut heading = blocked.direction.opposite();
        for _ in 0..=tries % 4 {
            let (planner, here) = (
                self.planner(trip, Blockers::All),
                self.session.world.scene.player().stance,
            );
            let turns = if tries % 2 == 0 { [1, 3, 0] } else { [0, 3, 1] };
            let Some(way) = turns
                .map(|by| heading.turned(by))
                .into_iter()
                .find(|&way| planner.is_harmless(here, way))
            else {
                break;
            };
            heading = way;
            felt.pushed = false;
            while !(felt.pushed && self.session.world.has_control()) {
                let now = if felt.pushed {
                    self.idle()?
                } else {
                    self.push_on(way)?
                };
                felt = Felt {
                    pushed: felt.pushed || now.pushed,
                    ..now
                };
                if felt.warped || self.session.world.holds_player() {
                    return Ok(felt);
                }
            }
        }
        for _ in 0..STAND_ASIDE_TICKS {
            felt = self.idle()?;
            if felt.warped || self.session.world.holds_player() {
                break;
            }
        }
        Ok(felt)
    }

    fn describe(&self, aim: Aim) -> String {
        match aim {
            Aim::Tile(pos) => pos.to_string(),
            Aim::Entity(id) | Aim::Talk(id) => self.session.world.name_of(id),
        }
    }

    /// Says what is in the way, if it is an entity.
    fn no_way(&self, trip: &Trip) -> Problem {
        let (world, scene) = (&self.session.world, &self.session.world.scene);
        let from = scene.player().stance;
        let problem = Problem::new(format!(
            "no way leads from {} to {} on map `{}`",
            from.pos,
            self.describe(trip.aim),
            world.map()
        ));
        let legs = self
            .planner(trip, Blockers::None)
            .plan(from)
            .unwrap_or_default();
        let blocker = legs.iter().rev().find_map(|leg| {
            match scene.try_push(leg.from, leg.direction, Blockers::Standing) {
                Push::Move(Move::Bump(id)) => Some(id),
                _ => None,
            }
        });
        problem.help(match (blocker, trip.aim) {
            (Some(id), _) => format!(
                "{} at {} blocks the way",
                world.name_of(id),
                scene.actors[id].stance.pos
            ),
            (_, Aim::Tile(pos)) if !scene.ground.area.contains(pos) => {
                "that tile is off the map".to_owned()
            }
            (_, Aim::Tile(pos)) if !scene.bears(crate::world::PLAYER, scene.ground.stance(pos)) => {
                "that tile is solid".to_owned()
            }
            _ => self.obstacle(trip.aim),
        })
    }

    pub fn has_way(&self, from: Stance, aim: Aim) -> bool {
        Planner {
            scene: &self.session.world.scene,
            aim,
            blockers: Blockers::Standing,
            crowd_cost: 0,
        }
        .plan(from)
        .is_some()
    }

    /// What it is about the ground that leaves no way.
    fn obstacle(&self, aim: Aim) -> String {
        let scene = &self.session.world.scene;
        let (here, area) = (scene.player().stance, aim.area(scene));
        let round = area
            .grown(1, 1)
            .intersection(scene.ground.area)
            .tiles()
            .filter(|&pos| area.steps_from(pos) <= 1);
        let spots: Vec<_> = round
            .map(|pos| scene.ground.stance(pos))
            .filter(|&at| scene.is_free(at))
            .take(16)
            .collect();
        match spots.first() {
            None => format!("no tile at or beside {} can be stood on", area.min),
            _ if spots.iter().any(|&at| self.has_way(at, Aim::Tile(here.pos))) => "a way leads from there to here, but not back: a ledge, ice or a conveyor lies between".to_owned(),
            Some(there) if spots.iter().all(|it| it.z != here.z) => format!("the player is at height {}, that is at height {}, and no ramp joins them", here.z, there.z),
            _ => format!("walls, water or pits cut {} off from here", area.min),
        }
    }
}

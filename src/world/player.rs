//! The player's control: turning, walking, sliding and pressing A.

use serde::{Deserialize, Serialize};

use super::scene::{Blockers, Manner, Move, Mover, PLAYER, Push, Stride};
use super::scripts::Job;
use super::{Input, News, World};
use crate::base::{ActorId, Button, Buttons, Direction, Stance, TICKS_PER_SECOND, Ticks};
use crate::content::Noise;
use crate::content::entities::Role;
use crate::content::ground::Terrain;
use crate::script::syntax::Event;

/// From rest, a new direction has to be held this long before it walks. A tap only turns.
const TURN: Ticks = Ticks(6);
pub const RUN_FACTOR: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub enum Pace {
    #[default]
    Resting,
    Turning {
        until: Ticks,
    },
    /// A direction has been held since the last step, so a turn costs nothing.
    Striding,
    /// Walking into something. It counts again when this is over.
    Bumping {
        until: Ticks,
    },
}

#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Player {
    pub pace: Pace,
    /// A was pressed during a step, and takes effect at its end.
    pub wants_to_talk: bool,
    /// The way that ice or a conveyor is taking the player.
    pub sliding: Option<Direction>,
    /// Where a pit returns the player to.
    pub safe: Stance,
    /// A pit that the player was put on, which fires nothing.
    pub spared: Option<Stance>,
    /// Only a platform keeps the player out of the water.
    #[serde(default)]
    pub is_afloat: bool,
    /// For what they have pushed.
    #[serde(default)]
    pub waits_until: Ticks,
    /// By `speed`: in hundredths, and when it ends.
    #[serde(default)]
    pub haste: (u16, Ticks),
    /// Nothing hits them before this, though they have not been hurt.
    #[serde(default)]
    pub spared_until: Ticks,
    /// The named actions' buttons that are down.
    #[serde(default)]
    pub held: Buttons,
    /// Pressed during a `hitstop`.
    #[serde(default)]
    pub buffered: Buttons,
    /// Their aim is the right stick's.
    #[serde(default)]
    pub is_aiming: bool,
}

impl World<'_> {
    /// The player is at rest, and the buttons would work.
    pub fn has_control(&self) -> bool {
        self.scene.player().step.is_none()
            && self.scene.now >= self.player.waits_until
            && !self.holds_player()
            && self.slide().is_none()
            && !self.is_falling()
            && self.stage.frozen == Ticks(0)
    }

    pub(crate) fn holds_player(&self) -> bool {
        self.is_busy() || self.scene.player().locks > 0 || self.story.ending.is_some()
    }

    pub(crate) fn is_ghost(&self) -> bool {
        *self.scene.is_haunted
    }

    pub(crate) fn set_ghost(&mut self, is_ghost: bool) {
        *self.scene.is_haunted = is_ghost;
        self.scene.unsettle(PLAYER);
    }

    fn is_falling(&self) -> bool {
        let here = self.scene.player().stance;
        let sinks = self.player.is_afloat
            && self.scene.is_too_deep(here)
            && self.scene.platform_at(here).is_none();
        let drops = self.scene.terrain(here) == Terrain::Pit && self.player.spared != Some(here);
        (sinks || drops) && !self.scene.player().is_airborne()
    }

    /// One who was put in the water, or lost `swims` there, has no platform to lose.
    fn note_afloat(&mut self) {
        let at = self.scene.player().destination();
        self.player.is_afloat = self.scene.is_too_deep(at)
            && !*self.scene.is_haunted
            && (self.player.is_afloat || self.scene.platform_at(at).is_some());
    }

    /// A platform may rest for less time than a bump takes.
    fn can_board(&self, direction: Direction) -> bool {
        let here = self.scene.player().stance;
        matches!(
            self.scene.try_push(here, direction, Blockers::All),
            Push::Move(Move::Go(stride)) if self.scene.platform_at(stride.to).is_some()
        )
    }

    /// The player is leaving this tile, so it is where a pit would return them to.
    pub(super) fn note_safe_tile(&mut self, here: Stance) {
        let is_passing = |id| {
            let actor: &super::Actor = &self.scene.actors[id];
            actor.present && matches!(actor.role(), Role::Hazard | Role::Platform | Role::Boost)
        };
        if self.scene.terrain(here) != Terrain::Pit && !self.scene.holders(here.pos).any(is_passing)
        {
            self.player.safe = here;
        }
    }

    /// The last safe tile, or the nearest free one if that has been taken or has gone.
    pub(super) fn refuge(&self) -> Stance {
        let (scene, safe) = (&self.scene, self.player.safe);
        let nearest = || {
            scene
                .nearest_free(safe.pos, |_| true)
                .map(|pos| scene.ground.stance(pos))
        };
        let is_good = scene.is_free(safe) || !scene.ground.area.contains(safe.pos);
        if is_good {
            safe
        } else {
            nearest().unwrap_or(safe)
        }
    }

    fn slide(&self) -> Option<Direction> {
        let here = self.scene.player().stance;
        let carried = || match self.scene.terrain(here) {
            Terrain::Conveyor(way) => matches!(
                self.scene.try_push(here, way, Blockers::All),
                Push::Move(Move::Go(_))
            )
            .then_some(way),
            _ => None,
        };
        let is_afoot =
            !self.scene.player().is_airborne() && self.scene.player().vehicle().is_none();
        self.player.sliding.or_else(carried).filter(|_| is_afoot)
    }

    pub(super) fn steer_player(&mut self, input: &Input) {
        self.refresh();
        self.note_afloat();
        let direction = input.direction(self.scene.player().facing);
        let roams = self.scene.moves_freely() && !*self.scene.keeps_to_grid;
        if (roams && self.begin_roaming(input)) || self.holds_player() {
            (self.player.pace, self.player.wants_to_talk) = (Pace::Resting, false);
            return;
        }
        self.player.wants_to_talk |= input.pressed.has(Button::A);
        if self.scene.player().step.is_some() || self.scene.now < self.player.waits_until {
            self.player.pace = if direction.is_some() {
                Pace::Striding
            } else {
                Pace::Resting
            };
            return;
        }
        let wants_to_talk = std::mem::take(&mut self.player.wants_to_talk);
        if self.is_falling() {
            return self
                .tasks
                .queue
                .push_back(Job::Fall(self.scene.player().stance));
        }
        if let Some(way) = self.slide() {
            self.player.sliding = None;
            if self.push(way, 1.0, true) || self.is_busy() {
                return;
            }
        }
        if wants_to_talk && self.interact() {
            return;
        }
        let haste = if input.held.has(Button::B) && self.scene.player().can_run(self.scene.now) {
            RUN_FACTOR
        } else {
            1.0
        };
        match direction {
            _ if roams && !self.scene.is_walled_in() => self.roam(input),
            Some(direction) => self.walk(direction, |world| world.push(direction, haste, false)),
            None => self.player.pace = Pace::Resting,
        }
    }

    /// True if that is a new way for them to face.
    fn turn_player(&mut self, direction: Direction) -> bool {
        let before = self.scene.player().facing;
        self.scene.actors[PLAYER].turn_to_step(direction);
        self.scene.player().facing != before
    }

    /// With nothing in the way on a free map.
    pub(super) fn turn_freely(&mut self, direction: Direction) {
        self.player.pace = match (self.player.pace, self.turn_player(direction)) {
            (Pace::Resting | Pace::Turning { .. }, true) => Pace::Turning {
                until: self.scene.now + TURN,
            },
            (pace @ (Pace::Turning { until } | Pace::Bumping { until }), false)
                if self.scene.now < until =>
            {
                pace
            }
            _ => Pace::Striding,
        };
    }

    /// `push` tells whether the player has set off.
    pub(super) fn walk(&mut self, direction: Direction, push: impl FnOnce(&mut Self) -> bool) {
        let (now, turned) = (self.scene.now, self.turn_player(direction));
        self.player.pace = match self.player.pace {
            Pace::Resting | Pace::Turning { .. } if turned => Pace::Turning { until: now + TURN },
            pace @ Pace::Turning { until } if now < until => pace,
            pace @ Pace::Bumping { until }
                if now < until && !turned && !self.can_board(direction) =>
            {
                pace
            }
            _ => {
                self.news.push(News::Pushed);
                if push(self) {
                    self.note_safe_tile(self.scene.player().stance);
                    Pace::Striding
                } else {
                    let speed = self.scene.player().properties().scripted_speed();
                    Pace::Bumping {
                        until: now + Ticks((TICKS_PER_SECOND as f64 / speed) as u64),
                    }
                }
            }
        };
    }

    /// An ordinary step, with all that it fires. False if the player stays where they are.
    pub(super) fn push(&mut self, direction: Direction, haste: f64, slides: bool) -> bool {
        let here = self.scene.player().stance;
        let at_edge = self.scene.try_push(here, direction, Blockers::All) == Push::Move(Move::Wall);
        let crossed = at_edge && self.cross_edge(direction);
        let began = self.push_on_this_map(direction, haste, slides);
        if crossed {
            self.announce_arrival();
        }
        began
    }

    /// Tiles a second.
    pub(super) fn player_speed(&self, haste: f64) -> f64 {
        let (factor, until) = self.player.haste;
        let haste = if self.scene.now < until {
            haste * f64::from(factor.max(10)) / 100.0
        } else {
            haste
        };
        (self.scene.player().properties().scripted_speed() + self.scene.quickening()) * haste
    }

    fn push_on_this_map(&mut self, direction: Direction, haste: f64, slides: bool) -> bool {
        let (here, speed) = (self.scene.player().stance, self.player_speed(haste));
        let ahead = self.scene.ground.stance(here.pos.next(direction));
        let found = match self.scene.try_push(here, direction, Blockers::All) {
            Push::Move(Move::Wall | Move::Bump(_))
                if *self.scene.is_haunted
                    && !slides
                    && self.scene.ground.area.contains(ahead.pos) =>
            {
                Push::Move(Move::Go(Stride {
                    to: ahead,
                    hops: false,
                }))
            }
            found => found,
        };
        match found {
            Push::Move(Move::Go(stride)) => {
                let manner = Manner {
                    speed,
                    slides,
                    mover: Mover::Itself,
                };
                let step = self.scene.begin_step(PLAYER, stride, direction, manner);
                if stride.hops {
                    self.make(Noise::Hop);
                } else if self.scene.terrain(stride.to) == Terrain::Ice && !slides {
                    self.make(Noise::Slide);
                }
                self.lead_party(step);
                self.mimic(step);
                true
            }
            Push::Move(Move::Bump(other)) => self.bump(Some(other), direction),
            Push::Move(Move::Wall) => self.bump(None, direction),
            Push::Take(warp) => {
                self.tasks.queue.push_back(Job::Warp(warp, here));
                false
            }
        }
    }

    /// Into an entity, or else a wall. The player has not set off, so this is false.
    pub(super) fn bump(&mut self, other: Option<ActorId>, direction: Direction) -> bool {
        match other {
            Some(id) if self.scene.actors[id].gives_way() => {}
            Some(id) if self.shove(id, direction) => self.make(Noise::Push),
            Some(id) if self.scene.reacts(id, Event::Touch) => {}
            _ => self.make(Noise::Bump),
        }
        self.tasks
            .queue
            .extend(other.map(|id| Job::Event(id, Event::Touch)));
        false
    }

    /// The player has come to their tile by themselves. `heading` is the way that ice would take them on.
    pub(super) fn end_own_step(
        &mut self,
        from: Stance,
        heading: Option<Direction>,
        footfall: super::contacts::Footfall,
    ) {
        let to = self.scene.player().stance;
        self.story.steps += 1;
        self.player.spared = None;
        self.player.sliding = heading.and_then(|way| self.scene.drift(to, way));
        self.fire_underfoot(from, to, footfall);
        if self.scene.terrain(to) == Terrain::Pit {
            self.tasks.queue.push_back(Job::Fall(to));
        }
    }
}

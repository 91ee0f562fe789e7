//! What each command does.

use super::fields::misfit;
use super::host::Running;
use super::steering::{Course, Heading};
use super::tasks::Hold;
use super::waits::Wait;
use crate::base::{ActorId, Problem, Stance, Text, Ticks, TilePos};
use crate::content::Signal;
use crate::content::ground::WarpStyle;
use crate::script::Value::{self, Direction, Float, Int, Who};
use crate::script::{Command, Flow, Place};
use crate::world::prompt::Choice;
use crate::world::stage::Music;

use crate::world::travel::Journey;
use crate::world::{News, Outcome, PLAYER, Prompt, PromptKind, Reply, World};

const FADE_SECONDS: f64 = 0.5;

fn count(optional: &[Value]) -> i64 {
    if let [Int(count)] = optional {
        *count
    } else {
        1
    }
}

pub fn duration(seconds: f64) -> Result<Ticks, Problem> {
    (seconds >= 0.0)
        .then(|| Ticks::from_seconds(seconds))
        .ok_or_else(|| Problem::new(format!("a time cannot be {seconds} seconds")))
}

impl Running<'_, '_> {
    pub fn command(&mut self, command: Command, args: &[Value]) -> Result<Flow<Wait>, Problem> {
        use Command::*;
        if command == NextTick {
            return Ok(Flow::Wait(super::waits::Wait::ticks(Ticks(1))));
        }
        self.world.refresh();
        let flow = match command {
            _ if command.takes_time() => self
                .world
                .begin(command, args)?
                .map_or(Flow::Done, Flow::Wait),
            Win | Lose => {
                let outcome = if command == Win {
                    Outcome::Won
                } else {
                    Outcome::Lost
                };
                let text = if let [Value::Text(text)] = args {
                    text.clone()
                } else {
                    Text::default()
                };
                self.world.end_game(outcome, text);
                Flow::Stop
            }
            Lock | Release => self.lock(command, args).map(|()| Flow::Done)?,
            _ => self.world.apply(command, args).map(|()| Flow::Done)?,
        };
        self.world.note_moment();
        Ok(if command == Hurt && self.world.story.ending.is_some() {
            Flow::Stop
        } else {
            flow
        })
    }

    fn lock(&mut self, command: Command, args: &[Value]) -> Result<(), Problem> {
        let world = &mut *self.world;
        let ids = match *args {
            [Who(who)] => world.actor(who).map(|id| id.0..id.0 + 1)?,
            _ => 1..world.scene.actors.len() as u32,
        };
        let ids = ids
            .map(ActorId)
            .chain((args.is_empty() && command == Command::Release).then_some(PLAYER));
        if command == Command::Lock {
            self.holds.everyone |= args.is_empty();
            ids.for_each(|id| self.holds.take(&mut world.scene, id, Hold::Locked));
            return Ok(());
        }
        let mut tests = std::mem::take(&mut world.tasks.tests_holds);
        for holds in world
            .tasks
            .waiting_mut()
            .map(|task| &mut task.holds)
            .chain([&mut *self.holds, &mut tests])
        {
            holds.everyone &= !args.is_empty();
            ids.clone()
                .for_each(|id| holds.release(&mut world.scene, id, Hold::Locked));
        }
        world.tasks.tests_holds = tests;
        Ok(())
    }
}

impl World<'_> {
    /// The commands that take time. `None` if there is nothing to wait for.
    fn begin(&mut self, command: Command, args: &[Value]) -> Result<Option<Wait>, Problem> {
        let steps = |who, heading, count| {
            Ok(Wait::Course(Course::straight(
                self,
                self.actor(who)?,
                heading,
                count,
            )?))
        };
        Ok(Some(match (command, args) {
            (Command::Say | Command::Choose, _) => {
                return Ok(self.prompt_for(args)?.map(Wait::Prompt));
            }
            (Command::Ask, [current, Value::Text(text)]) => {
                let reply = if matches!(current, Int(_)) {
                    Reply::Number
                } else {
                    Reply::Words
                };
                let kind = PromptKind::Question {
                    reply,
                    current: current.to_string().into(),
                };
                Wait::Prompt(Prompt {
                    kind,
                    ..self.speech(None, text.clone())
                })
            }
            (Command::Stage(command), _) => match self.stage_command(command, args)? {
                Ticks(0) => return Ok(None),
                ticks => Wait::ticks(ticks),
            },
            (Command::Shop, _) => Wait::Shop(self.open_shop(args)?),
            (Command::Wait, &[Float(seconds)]) => match duration(seconds)? {
                Ticks(0) => return Ok(None),
                ticks => Wait::ticks(ticks),
            },
            (Command::Move, [Who(who), Direction(way), n @ ..]) => {
                steps(*who, Heading::Fixed(*way), count(n))?
            }
            (Command::MoveForward, [Who(who), n @ ..]) => steps(*who, Heading::Forward, count(n))?,
            (Command::MoveBackward, [Who(who), n @ ..]) => {
                steps(*who, Heading::Backward, count(n))?
            }
            (Command::Walk, &[Who(who), Int(x), Int(y)]) => {
                Wait::Course(Course::to_tile(self, self.actor(who)?, self.tile(x, y)?))
            }
            (Command::Walk, &[Who(who), Who(other)]) => Wait::Course(Course::to_entity(
                self,
                self.actor(who)?,
                self.actor(other)?,
            )),
            (Command::Warp, _) => Wait::Journey(Journey::to(self.place(args)?, WarpStyle::Step)),
            (Command::FadeOut | Command::FadeIn, _) => Wait::Fade {
                to: if command == Command::FadeOut {
                    u8::MAX
                } else {
                    0
                },
                length: duration(args.first().and_then(Value::number).unwrap_or(FADE_SECONDS))?,
            },
            _ => return Err(misfit()),
        }))
    }

    /// The commands that take no time.
    fn apply(&mut self, command: Command, args: &[Value]) -> Result<(), Problem> {
        match (command, args) {
            (Command::Message, [Value::Text(text)]) => self.post_message(text.clone()),
            (Command::Place, &[Who(who), Int(x), Int(y)]) => {
                self.place_actor(self.actor(who)?, self.tile(x, y)?)
            }
            (Command::Place, &[Who(who), Who(other)]) => {
                let stance = self.scene.actors[self.actor(other)?].stance;
                self.put_actor(self.actor(who)?, stance)
            }
            (Command::Teleport, &[Int(x), Int(y)]) => self.place_actor(PLAYER, self.tile(x, y)?),
            (Command::Face, &[Who(who), Direction(way)]) => {
                let id = self.actor(who)?;
                self.scene.actors[id].facing = way;
            }
            (Command::Face, &[Who(who), Who(other)]) => {
                self.face(self.actor(who)?, self.actor(other)?)
            }
            (Command::SetDynamicWarp, _) => self.story.dynamic_warp = Some(self.place(args)?),
            (Command::Give | Command::Take, [Value::Text(item), n @ ..]) => {
                let change = if command == Command::Give {
                    super::super::story::Story::give
                } else {
                    super::super::story::Story::take
                };
                change(&mut self.story, item, count(n))?;
                self.signal(Signal::Items);
            }
            (Command::PartyAdd, [Value::Text(name)]) => {
                self.join_party(self.game.symbols.member(name)?)
            }
            (Command::PartyRemove, [Value::Text(name)]) => {
                self.leave_party(self.game.symbols.member(name)?)
            }
            (Command::Show | Command::Remove, &[Who(who)]) => {
                let shown = Some(command == Command::Show);
                match self.left_behind(who) {
                    Some((map, id)) => self.memory_mut(map, id).shown = shown,
                    None => match self.actor(who)? {
                        // With `custom_death`, this is when it dies.
                        id if command == Command::Remove
                            && id != PLAYER
                            && self.scene.actors[id].present
                            && self.scene.actors[id].hp() == 0 =>
                        {
                            self.bury(id)
                        }
                        id => self.set_shown(id, command == Command::Show),
                    },
                }
            }
            (Command::ShowTag | Command::RemoveTag, [Value::Text(tag)]) => {
                let tagged: Vec<_> = self
                    .scene
                    .entities()
                    .filter(|&id| self.scene.actors[id].properties().tag.as_ref() == Some(tag))
                    .collect();
                // What was made in play and has gone stays gone, since its place may be another's by now.
                for id in tagged {
                    if command == Command::RemoveTag
                        || self.scene.origin(id).is_none()
                        || self.scene.actors[id].shown.is_none()
                    {
                        self.set_shown(id, command == Command::ShowTag);
                    }
                }
            }
            (Command::Heal | Command::Hurt, [.., Int(points @ ..0)]) => {
                return Err(Problem::new(format!("hit points cannot be {points}")));
            }
            (Command::Heal | Command::Hurt, [who @ .., Int(points)]) => {
                let id = if let [Who(who)] = *who {
                    self.actor(who)?
                } else {
                    PLAYER
                };
                if command == Command::Heal {
                    self.heal(id, *points)
                } else {
                    _ = self.hurt(id, *points, None)
                }
            }
            (Command::Speed, &[Float(factor @ 0.1..=10.0), Float(seconds)]) => {
                self.player.haste = (
                    (factor * 100.0).round() as u16,
                    self.scene.now + duration(seconds)?,
                )
            }
            (Command::Speed, [factor, _]) => {
                return Err(Problem::new(format!(
                    "a factor is from 0.1 to 10, and cannot be {factor}"
                )));
            }
            (Command::Spawn, [Value::Text(name), n @ .., Who(source)]) => {
                self.spawn_around(
                    self.game.symbols.template(name)?,
                    count(n),
                    self.actor(*source).unwrap_or(PLAYER),
                )?;
            }
            (
                Command::Navigate
                | Command::StopNavigation
                | Command::Hop
                | Command::Board
                | Command::Disembark,
                _,
            ) => self.move_freely(command, args)?,
            (Command::Send | Command::Equip | Command::Knock | Command::Hitstop, _) => {
                self.fight(command, args)?
            }
            (Command::Particle | Command::SpriteParticle, _) => {
                self.burst_command(command == Command::SpriteParticle, args)?
            }
            (Command::Save, []) => self.news.push(News::Save),
            (Command::Sound, [Value::Text(name)]) => {
                self.news.push(News::Sound(self.game.symbols.sound(name)?))
            }
            (Command::Music | Command::StopMusic | Command::MapMusic, _) => {
                let track = match args.first() {
                    Some(Value::Text(name)) => Some(self.game.symbols.sound(name)?),
                    _ => self
                        .scene
                        .map
                        .atmosphere
                        .music
                        .clone()
                        .flatten()
                        .filter(|_| command == Command::MapMusic),
                };
                self.stage.music = Music {
                    track,
                    cross_fade: duration(args.last().and_then(Value::number).unwrap_or(1.0))?,
                };
            }
            (Command::Score, &[Int(points)]) => {
                let overflow = || Problem::new("the score overflows an int");
                self.story.score = self.story.score.checked_add(points).ok_or_else(overflow)?;
            }
            _ => return Err(misfit()),
        }
        Ok(())
    }

    pub(in crate::world) fn tile(&self, x: i64, y: i64) -> Result<TilePos, Problem> {
        self.on_map(self.scene.id, TilePos::clamped(x, y))
    }

    /// A PLACE, in any of the forms that the compiler passes it.
    pub(crate) fn place(&self, args: &[Value]) -> Result<Place, Problem> {
        let symbols = &self.game.symbols;
        self.pin_down(match *args {
            [Value::Place(place)] => place,
            [Value::Text(ref spelling)] => symbols.place(spelling)?,
            [Value::Text(ref map), Int(x), Int(y)] => {
                Place::Tile(symbols.map(map)?, TilePos::clamped(x, y))
            }
            [Who(who)] => match self.left_behind(who) {
                Some((map, id)) => Place::Entity(map, id),
                None => {
                    let id = self.actor(who)?;
                    let placed = self
                        .scene
                        .placed_as(id)
                        .map(|it| Place::Entity(self.scene.id, it));
                    placed.unwrap_or_else(|| self.place_of(self.scene.actors[id].stance))
                }
            },
            _ => return Err(misfit()),
        })
    }

    fn place_actor(&mut self, id: ActorId, pos: TilePos) {
        self.put_actor(id, self.scene.stance_for(id, pos));
    }

    fn put_actor(&mut self, id: ActorId, stance: Stance) {
        if id == PLAYER {
            self.news.push(News::Warped);
            return self.put_party(stance);
        }
        if self.scene.actors[id].is_navigating() {
            self.scene.stop_navigating(id);
        }
        self.scene.put(id, stance);
    }

    pub(super) fn face(&mut self, id: ActorId, other: ActorId) {
        let (actor, other) = (&self.scene.actors[id], self.scene.actors[other].area());
        let from = actor.area().nearest_to(other.min);
        self.scene.actors[id].facing = from
            .direction_to(other.nearest_to(from))
            .unwrap_or(actor.facing);
    }

    pub(super) fn speech(&self, speaker: Option<ActorId>, text: Text) -> Prompt {
        let speaker_name =
            speaker.and_then(|id| self.scene.actors[id].properties().speaker.clone());
        Prompt {
            speaker,
            speaker_name,
            text,
            ..Prompt::default()
        }
    }

    /// `None` for a choice with no prompt and nothing on offer.
    fn prompt_for(&self, args: &[Value]) -> Result<Option<Prompt>, Problem> {
        let (mut prompt, rest) = match *args {
            [Value::Text(ref text), ref rest @ ..] => (self.speech(None, text.clone()), rest),
            [Who(who), Value::Text(ref text), ref rest @ ..] => match self.left_behind(who) {
                Some((map, id)) => {
                    let speaker_name = self.game.maps[map].placements[id].pages[0]
                        .properties
                        .speaker
                        .clone();
                    (
                        Prompt {
                            speaker_name,
                            ..self.speech(None, text.clone())
                        },
                        rest,
                    )
                }
                None => (self.speech(Some(self.actor(who)?), text.clone()), rest),
            },
            _ => return Err(misfit()),
        };
        let [options @ .., cancel] = rest else {
            return Ok(Some(prompt));
        };
        for (number, option) in (0..).zip(options) {
            if let Value::Text(text) = option {
                prompt.options.push(Choice {
                    text: text.clone(),
                    number,
                    ware: None,
                });
            }
        }
        prompt.cancel = prompt
            .options
            .iter()
            .position(|option| Int(option.number) == *cancel);
        Ok(Some(prompt).filter(|prompt| !prompt.options.is_empty() || !prompt.text.is_empty()))
    }
}

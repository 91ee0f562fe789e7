//! The stage commands.

use std::mem::discriminant;

use super::duration;
use super::fields::misfit;
use crate::base::{ActorId, Problem, Rgb, Text, Ticks, TilePos};
use crate::script::Staging;
use crate::script::Value::{self, Int, Who};
use crate::world::effects::{Camera, Card, Cue, Gauge, GaugeForm, Slide, Spell};
use crate::world::{News, World};

const MOST_GAUGES: usize = 16;

fn within(what: &str, value: Option<&Value>, usual: u8, most: u8) -> Result<u8, Problem> {
    let Some(&Int(value)) = value else {
        return Ok(usual);
    };
    let fitting = u8::try_from(value)
        .ok()
        .filter(|it| (1..=most).contains(it));
    fitting
        .ok_or_else(|| Problem::new(format!("{what} is from 1 to {most}, and cannot be {value}")))
}

impl World<'_> {
    /// Starts the effect, and gives how long its script waits.
    pub(super) fn stage_command(
        &mut self,
        command: Staging,
        args: &[Value],
    ) -> Result<Ticks, Problem> {
        use Staging::*;
        let usual = match command {
            Flash => 0.25,
            Shake => 0.5,
            Caption => 3.0,
            Tint | Pan | Follow | Return | Emote => 1.0,
            _ => 0.0,
        };
        let seconds = args.iter().find_map(|arg| {
            if let Value::Float(it) = arg {
                Some(*it)
            } else {
                None
            }
        });
        let (now, length) = (self.scene.now, duration(seconds.unwrap_or(usual))?);
        let (spell, effects) = (Spell { began: now, length }, &mut self.stage.effects);
        let colour = |usual| {
            if let [Value::Text(name), ..] = args {
                Rgb::parse(name)
            } else {
                Ok(usual)
            }
        };
        match (command, args) {
            (Flash, _) => effects.flash = (colour(Rgb::WHITE)?, spell),
            (Tint, _) => effects
                .tint
                .iter_mut()
                .zip(colour(Rgb::WHITE)?.0)
                .for_each(|(taken, kept)| taken.aim(!kept, now, length)),
            (Shake, _) => effects.shake = (within("a shake", args.get(1), 2, 64)?, spell),
            (Weather, [Value::Text(kind), strength @ ..]) => {
                effects.weather_strength = within("a strength", strength.first(), 5, 9)?;
                effects.weather = kind.parse().map_err(|_| misfit())?;
            }
            (Pan, &[Int(x), Int(y), ..]) => self.aim_camera(Some(self.tile(x, y)?), None, spell),
            (Pan, &[Who(who), ..]) => self.aim_camera(
                Some(self.scene.actors[self.actor(who)?].stance.pos),
                None,
                spell,
            ),
            (Follow, &[Who(who), ..]) => self.aim_camera(None, Some(self.actor(who)?), spell),
            (Return, _) => self.aim_camera(None, None, spell),
            (Emote, [Who(who), Value::Text(kind), ..]) => self.cue(
                self.actor(*who)?,
                Cue::Emote(kind.parse().map_err(|_| misfit())?, spell),
            ),
            (Animate | Loop, [Who(who), Value::Text(clip)]) => {
                let id = self.actor(*who)?;
                let once = self.clip_length(id, clip)?;
                let length = if command == Loop {
                    Ticks(u64::MAX)
                } else {
                    once
                };
                self.cue(id, Cue::Clip(clip.clone(), Spell { length, ..spell }));
                return Ok(if command == Loop { Ticks(0) } else { once });
            }
            (Rest, &[Who(who)]) => {
                let id = self.actor(who)?;
                self.stage
                    .cues
                    .retain(|cue| !matches!(cue, (of, Cue::Clip(..)) if *of == id));
            }
            (Picture, [Value::Text(name), rest @ ..]) => {
                self.game.sprites.find(name)?;
                let side = |at: i64| at.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
                let at = if let [Int(x), Int(y), ..] = *rest {
                    Some((side(x), side(y)))
                } else {
                    None
                };
                let shown = effects.pictures.iter().position(|it| it.name == *name);
                let mut opacity = shown
                    .map(|at| effects.pictures.remove(at).opacity)
                    .unwrap_or_default();
                opacity.aim(u8::MAX, now, length);
                effects.pictures.push(Slide {
                    name: name.clone(),
                    at,
                    opacity,
                    is_leaving: false,
                });
            }
            (HidePicture, _) => {
                let is_meant = |slide: &&mut Slide| !matches!(args, [Value::Text(name), ..] if *name != slide.name);
                for slide in effects.pictures.iter_mut().filter(is_meant) {
                    slide.opacity.aim(0, now, length);
                    slide.is_leaving = true;
                }
            }
            (Caption, [Value::Text(text), ..]) => {
                effects.caption = Some(Card {
                    text: text.clone(),
                    spell,
                });
                self.news.push(News::Message(text.clone()));
            }
            (HudOn | HudOff, _) => effects.hides_hud = command == HudOff,
            (HideGauge, [Value::Text(name)]) => {
                self.stage.gauges.retain(|gauge| gauge.name != *name)
            }
            (TextGauge | BarGauge | IconsGauge, [Value::Text(name), rest @ ..]) => {
                self.put_up(command, name, rest)?
            }
            _ => return Err(misfit()),
        }
        Ok(length)
    }

    fn aim_camera(&mut self, tile: Option<TilePos>, followed: Option<ActorId>, glide: Spell) {
        let (from, to, share) = self.camera_path();
        let between = |from: f64, to: f64| (from + (to - from) * share) as i32;
        self.stage.effects.camera = Camera {
            from: (between(from.x, to.x), between(from.y, to.y)),
            tile,
            glide,
        };
        self.stage
            .cues
            .retain(|(_, cue)| !matches!(cue, Cue::Followed));
        self.stage
            .cues
            .extend(followed.map(|id| (id, Cue::Followed)));
    }

    fn cue(&mut self, id: ActorId, cue: Cue) {
        self.stage
            .cues
            .retain(|(of, old)| *of != id || discriminant(old) != discriminant(&cue));
        self.stage.cues.push((id, cue));
    }

    fn clip_length(&self, id: ActorId, clip: &str) -> Result<Ticks, Problem> {
        let actor = &self.scene.actors[id];
        let sprite = actor
            .properties()
            .sprite
            .as_ref()
            .and_then(|link| self.game.sprites.get(link.to));
        let animation = sprite
            .and_then(|sprite| sprite.clip(clip, actor.facing))
            .ok_or_else(|| {
                let problem = Problem::new(format!(
                    "the sprite of {} has no clip `{clip}`",
                    self.name_of(id)
                ));
                problem.suggest(clip, sprite.into_iter().flat_map(|it| it.clip_names()))
            })?;
        Ok(Ticks::from_seconds(animation.millis() as f64 / 1000.0))
    }

    fn put_up(&mut self, command: Staging, name: &Text, args: &[Value]) -> Result<(), Problem> {
        let form = match (command, args) {
            (Staging::BarGauge, [_, _, Value::Text(colour)]) => GaugeForm::Bar(Rgb::parse(colour)?),
            (Staging::BarGauge, _) => GaugeForm::Bar(Rgb::parse("green")?),
            (Staging::IconsGauge, [Value::Text(sprite), _]) => self
                .game
                .sprites
                .find(sprite)
                .map(|_| GaugeForm::Icons(sprite.clone()))?,
            _ => GaugeForm::Text,
        };
        let sources = args.iter().filter_map(|arg| {
            if let Value::Code(chunk) = arg {
                Some(*chunk)
            } else {
                None
            }
        });
        let (gauge, gauges) = (
            Gauge {
                name: name.clone(),
                form,
                sources: sources.collect(),
            },
            &mut self.stage.gauges,
        );
        match gauges.iter().position(|it| it.name == *name) {
            Some(at) => gauges[at] = gauge,
            None if gauges.len() < MOST_GAUGES => gauges.push(gauge),
            None => {
                return Err(
                    Problem::new(format!("the HUD already has {MOST_GAUGES} parts"))
                        .help("take one down with `hud hide`"),
                );
            }
        }
        Ok(())
    }

    /// What each gauge shows now.
    pub(crate) fn read_gauges(&mut self) -> Vec<Gauge<Value>> {
        let gauges = self.stage.gauges.clone();
        gauges
            .iter()
            .filter_map(|gauge| gauge.with(|&chunk| self.read_source(chunk)))
            .collect()
    }

    /// A gauge that needs an entity of another map is out of sight, and no error.
    fn read_source(&mut self, chunk: crate::base::ChunkId) -> Option<Value> {
        let (before, value) = (self.news.len(), self.value_of(chunk, None));
        let is_elsewhere = |it: &(crate::script::Use, _)| matches!(it.0, crate::script::Use::Entity(id) if self.scene.named(&self.game, id).is_none());
        if value.is_none() && self.game.program[chunk].uses.iter().any(is_elsewhere) {
            self.news.truncate(before);
        }
        value
    }
}

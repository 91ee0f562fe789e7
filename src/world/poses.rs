//! Which frame an actor shows. The view draws it, and `on frame` hears it.

use super::effects::Cue;
use super::{Gait, PLAYER, World};
use crate::base::{ActorId, Ticks};
use crate::content::art::{Animation, Sprite};
use crate::content::entities::{Animate, Behavior, Role};

/// `clips.attack` shows for at least this long.
const ATTACK: Ticks = Ticks(20);

pub struct Pose<'w> {
    pub clip: &'w str,
    pub animation: &'w Animation,
    pub millis: u64,
}

impl<'g> World<'g> {
    #[inline]
    pub(crate) fn sprite_of(&self, id: ActorId) -> Option<&'g Sprite> {
        let (game, actor) = (self.game.0, &self.scene.actors[id]);
        match &actor.properties().sprite {
            // A `player` entity only marks a place.
            _ if actor.role() == Role::Player && id != PLAYER => None,
            Some(link) => game.sprites.get(link.to),
            None if actor.placement.stamp.is_some() => None,
            None if actor.body.is_some() && actor.physics().is_vehicle() => {
                Some(game.placeholders().vehicle())
            }
            None => game
                .placeholders()
                .of(actor.role(), actor.properties().team),
        }
    }

    /// `millis` is the time of the animations that never stop.
    #[inline]
    pub(crate) fn pose<'w>(&'w self, id: ActorId, sprite: &'w Sprite, millis: u64) -> Pose<'w> {
        let (actor, now) = (&self.scene.actors[id], self.scene.now);
        let named = |clip: &'w str, millis| {
            Some(Pose {
                clip,
                animation: sprite.clip(clip, actor.facing)?,
                millis,
            })
        };
        let usual = |walks, millis| Pose {
            clip: if walks { "walk" } else { "idle" },
            animation: sprite.pose(actor.facing, walks),
            millis,
        };
        let cued = self.stage.cues.iter().find_map(|cue| match cue {
            (of, Cue::Clip(name, spell)) if *of == id && !spell.is_over(now) => {
                named(name, (now - spell.began).millis())
            }
            _ => None,
        });
        let it = actor.properties();
        if let Some(cued) = cued {
            return cued;
        }
        if it.animate == Animate::Never {
            return it
                .clips_idle
                .as_ref()
                .and_then(|name| named(&name.0, 0))
                .unwrap_or_else(|| usual(false, 0));
        }
        let strolls = || (actor.is_moving() && actor.vehicle().is_none()).then_some(Gait::Walk);
        let gait = actor.step.map(|step| step.gait).or_else(|| {
            actor
                .body
                .as_ref()
                .and_then(|body| body.hop.map(|_| Gait::Hop).or_else(strolls))
        });
        let walks = gait == Some(Gait::Walk) || it.animate == Animate::Always;
        let attack = || {
            let pose = named(
                &it.clips_attack.as_ref()?.0,
                (now - actor.vitals().fired_at?).millis(),
            )?;
            (pose.millis < pose.animation.millis().max(ATTACK.millis())).then(|| Pose {
                millis: pose.millis.min(pose.animation.millis().saturating_sub(1)),
                ..pose
            })
        };
        let hit = it.clips_hit.as_ref().filter(|_| actor.was_just_hurt(now));
        let others = [
            (&it.clips_jump, gait == Some(Gait::Hop)),
            (&it.clips_spin, it.behavior == Behavior::Spin),
            (
                if walks {
                    &it.clips_move
                } else {
                    &it.clips_idle
                },
                true,
            ),
        ];
        let pose = (hit.and_then(|name| named(&name.0, millis)))
            .or_else(attack)
            .or_else(|| {
                others
                    .into_iter()
                    .filter(|it| it.1)
                    .find_map(|(name, _)| named(&name.as_ref()?.0, millis))
            })
            .unwrap_or_else(|| usual(walks, millis));
        match it.animate {
            Animate::Once => Pose {
                millis: (now - actor.vitals().shown_at.unwrap_or(now))
                    .millis()
                    .min(pose.animation.millis().saturating_sub(1)),
                ..pose
            },
            _ => pose,
        }
    }
}

//! What follows the player on a free map: mimics, the party, and the chase camera.

use glam::Vec2;

use super::TICK;
use crate::base::{ActorId, Direction};
use crate::world::effects::Cue;
use crate::world::{PLAYER, Scene, World};

/// The player's trail has a point for each so many parts of a tile.
const POINTS_A_TILE: usize = 8;
/// Tiles a second, more than the player's own.
const CATCHING_UP: f32 = 4.0;

impl World<'_> {
    /// Each tries for the player's own velocity, within its box.
    pub(super) fn mimic_freely(&mut self) {
        let scene = &mut self.scene;
        let (wish, facing, pace) = (
            scene.player().body().wish,
            scene.player().facing,
            scene.player().properties().scripted_speed(),
        );
        for index in 0..scene.index.mimics.len() {
            let id = scene.index.mimics[index];
            let actor = &scene.actors[id];
            if actor.step.is_some()
                || actor.is_navigating()
                || !actor.pen.contains(actor.stance.pos)
            {
                continue;
            }
            let (centre, ratio) = (
                actor.centre(scene.now),
                actor
                    .properties()
                    .speed
                    .map_or(1.0, |it| (it.0 / pace) as f32),
            );
            let [least, most] = [actor.pen.min, actor.pen.max]
                .map(|pos| (actor.area_at(pos).centre() - centre) * 8.0);
            let own = if actor.locks > 0 {
                Vec2::ZERO
            } else {
                (wish * ratio).clamp(least.min(Vec2::ZERO), most.max(Vec2::ZERO))
            };
            if own != Vec2::ZERO {
                scene.actors[id].turn_to_step(facing);
                if !scene.actors[id].gives_way() {
                    scene.loosen(id);
                }
            }
            scene.actors[id].body_mut().wish = own;
        }
    }

    pub(super) fn trail_party(&mut self) {
        let (scene, party) = (&mut self.scene, &self.story.party);
        let player = scene.player();
        if party.is_empty() || player.step.is_some() {
            return;
        }
        let (here, speed) = (
            (player.stance, player.body().offset),
            player.velocity().length(),
        );
        let is_carried = player.vehicle().is_some() || scene.platform_at(player.stance).is_some();
        let point = |(stance, offset): (crate::base::Stance, Vec2)| stance.pos.centre() + offset;
        let trail = &mut scene.actors[PLAYER].body_mut().trail;
        if is_carried {
            trail.clear();
        } else if trail
            .front()
            .is_none_or(|&last| point(last).distance(point(here)) * POINTS_A_TILE as f32 >= 1.0)
        {
            trail.push_front(here);
            trail.truncate(POINTS_A_TILE * party.len() + 1);
        }
        for (place, id) in (1..).zip(party.iter().copied().map(Scene::member)) {
            let (member, trail) = (&scene.actors[id], &scene.player().body().trail);
            let is_stranded =
                !scene.bears(id, member.stance) || scene.platform_at(member.stance).is_some();
            let aim = trail
                .get(place * POINTS_A_TILE - 1)
                .or(trail.back().filter(|_| is_stranded))
                .copied()
                .or(is_carried.then_some(here));
            let (centre, is_busy) = (
                member.centre(scene.now),
                member.locks > 0 || member.wake.is_some(),
            );
            let way = aim
                .filter(|_| !is_busy)
                .map_or(Vec2::ZERO, |aim| point(aim) - centre);
            scene.actors[id].body_mut().velocity = Vec2::ZERO;
            match aim {
                _ if !is_busy
                    && !is_carried
                    && !is_stranded
                    && centre.distance(point(here)) > place as f32 + 1.5 =>
                {
                    scene.wake_at(id, scene.now + crate::base::Ticks(1))
                }
                Some((stance, _)) if way != Vec2::ZERO => {
                    let by = way.clamp_length_max(
                        (speed
                            + way.length() * CATCHING_UP
                            + CATCHING_UP * f32::from(is_carried || is_stranded))
                            * TICK,
                    );
                    scene.shift(id, centre + by);
                    let (facing, member) = (scene.player().facing, &mut scene.actors[id]);
                    member.stance.z = if member.stance.pos == stance.pos {
                        stance.z
                    } else {
                        member.stance.z
                    };
                    member.facing = Direction::along(way)
                        .filter(|_| !is_carried)
                        .unwrap_or(facing);
                    member.body_mut().velocity = by / TICK * f32::from(!is_carried);
                }
                _ => {}
            }
        }
    }

    /// Whose settings the camera has, and whom it chases.
    pub(in crate::world) fn chased(&self) -> (ActorId, ActorId) {
        let followed = self
            .stage
            .cues
            .iter()
            .find(|(_, cue)| matches!(cue, Cue::Followed))
            .map_or(PLAYER, |it| it.0);
        let (scene, subject) = (
            &self.scene,
            self.scene.actors[followed].vehicle().unwrap_or(followed),
        );
        let named = scene.actors[subject]
            .physics()
            .camera_target
            .as_ref()
            .filter(|_| scene.is_free_map());
        let target = named.and_then(|link| scene.landmark(link.to));
        (
            subject,
            target
                .filter(|&it| scene.actors[it].present)
                .unwrap_or(subject),
        )
    }

    pub(super) fn chase_with_camera(&mut self) {
        let ((subject, target), scene) = (self.chased(), &mut self.scene);
        let (it, target) = (scene.actors[subject].physics(), &scene.actors[target]);
        let (centre, velocity, tile) = (
            target.centre(scene.now),
            target.velocity(),
            scene.map.layout.tile_size,
        );
        let reach = Vec2::new(
            self.game.screen.width as f32 / tile.width as f32,
            self.game.screen.height as f32 / tile.height as f32,
        ) * 0.3;
        let (aim, is_exact) = (
            centre + velocity * it.look_ahead.real(),
            it.camera_stiffness.is_none() && it.look_ahead.0 == 0.0,
        );
        let before = scene.player().body().gaze;
        // An exact camera still glides, from where a vehicle has left it.
        let (gaze, stiffness) = (
            before.map_or(centre, |it| it + velocity * TICK * f32::from(is_exact)),
            it.camera_stiffness.map_or(10.0, |it| it.real()),
        );
        let gaze = gaze
            .lerp(aim, 1.0 - libm::expf(-stiffness * TICK))
            .clamp(centre - reach, centre + reach);
        scene.actors[PLAYER].body_mut().gaze =
            Some(gaze).filter(|it| !is_exact || it.distance(centre) > 0.05);
    }
}

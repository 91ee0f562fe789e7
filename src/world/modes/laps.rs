//! The courses of `race` and `runner`.

use crate::base::{ActorId, TemplateId, Ticks};
use crate::content::Noise;
use crate::content::entities::{Mode, Role, physical, property};
use crate::script::Value;
use crate::world::effects::Particles;
use crate::world::roles::Model;
use crate::world::{News, Outcome, PLAYER, Scene, World};

/// Tiles a second that each boost adds to a runner, and how many do.
const QUICKENING: f64 = 0.4;
const MOST_BOOSTS: u8 = 20;
/// In hundredths of the player's speed.
const BOOSTED: u16 = 160;
const SPIN_OUT: Ticks = Ticks(45);

impl Scene<'_> {
    /// The `order` of the checkpoints that a race has to cross next. Any one of them will do.
    pub fn next_gate(&self) -> Option<i32> {
        let last = self
            .challenge
            .as_ref()
            .filter(|_| self.mode() == Mode::Race)?
            .gate;
        let orders = self
            .cast(Role::Checkpoint)
            .filter(|&id| self.actors[id].present)
            .map(|id| self.actors[id].properties().order.0);
        orders.filter(|&it| Some(it) > last).min()
    }

    pub fn quickening(&self) -> f64 {
        self.challenge
            .as_ref()
            .filter(|_| self.mode() == Mode::Runner)
            .map_or(0.0, |it| QUICKENING * f64::from(it.boosts))
    }
}

impl World<'_> {
    /// As the `player` entity underfoot is set to, or else towards the first checkpoint.
    pub(super) fn face_the_course(&mut self) {
        let (scene, here) = (&self.scene, self.scene.player().stance.pos);
        let is_set = |it: &&crate::world::Actor| {
            it.stance.pos == here && it.placement.sets(property::facing)
        };
        let marker = scene
            .cast(Role::Player)
            .map(|id| &scene.actors[id])
            .find(is_set)
            .map(|it| it.facing);
        let onward = || {
            here.direction_to(
                scene.actors[scene.cast(Role::Checkpoint).next()?]
                    .area()
                    .nearest_to(here),
            )
        };
        marker
            .or_else(onward)
            .into_iter()
            .for_each(|way| self.scene.actors[PLAYER].facing = way);
    }

    /// The map's nearest vehicle, or else a kart. On a grid a race is run on foot.
    pub(super) fn take_the_wheel(&mut self) {
        let (scene, player) = (&self.scene, self.scene.player());
        if !scene.moves_freely() || player.vehicle().is_some() {
            return;
        }
        let (here, facing) = (player.stance, player.facing);
        let nearest = scene
            .entities()
            .filter(|&id| scene.actors[id].is_boardable())
            .min_by_key(|&id| scene.actors[id].stance.pos.distance_squared(here.pos));
        let kart = nearest.or_else(|| {
            let id = self.bring_in(
                Model::Template(TemplateId(Role::Prop as u32)),
                here,
                PLAYER,
                None,
            )?;
            self.scene.actors[id].body_mut().turn = facing.vector().perp();
            self.impose(id, physical::preset, Value::Text("kart".into()));
            Some(id)
        });
        _ = kart.map(|it| self.board(it));
    }

    pub(super) fn pass_gate(&mut self, id: ActorId) {
        let order = Some(self.scene.actors[id].properties().order.0);
        if order == self.scene.next_gate() {
            self.scene.challenge_mut().gate = order;
            self.make(Noise::Key);
        }
    }

    pub(super) fn end_lap(&mut self) {
        if self.scene.next_gate().is_some() || !self.scene.is_under_way() {
            return;
        }
        let (contest, challenge) = (self.scene.contest(), self.scene.challenge_mut());
        (challenge.lap, challenge.gate) = (challenge.lap.saturating_add(1), None);
        if challenge.lap >= contest.laps {
            return self.conclude(Outcome::Won);
        }
        let start = challenge.start;
        self.make(Noise::Key);
        self.scene.cast(Role::Coin).for_each(|id| self.put_back(id));
        if contest.mode == Mode::Runner {
            self.scene
                .cast(Role::Obstacle)
                .for_each(|id| self.put_back(id));
            self.news.push(News::Warped);
            self.put_party(start);
        }
    }

    /// A runner who was put back before a pit would run straight into it. False in any other mode.
    pub(in crate::world) fn restart_lap(&mut self) -> bool {
        let place = self
            .respawn_place()
            .filter(|_| self.scene.mode() == Mode::Runner);
        place.map(|it| self.send_back_to(it)).is_some()
    }

    pub(super) fn quicken(&mut self) {
        let challenge = self.scene.challenge_mut();
        challenge.boosts = challenge.boosts.min(MOST_BOOSTS - 1) + 1;
    }

    pub(super) fn speed_up(&mut self, seconds: f64) {
        self.player.haste = (BOOSTED, self.scene.now + Ticks::from_seconds(seconds));
        self.burst(Particles::Dust, PLAYER, 6);
        if let Some(vehicle) = self.scene.player().vehicle() {
            self.scene.kick(vehicle, 5.0 * seconds as f32);
        }
    }

    pub(super) fn spin_out(&mut self) {
        if self.is_spared(PLAYER) {
            return;
        }
        let now = self.scene.now;
        (
            self.player.haste,
            self.player.waits_until,
            self.player.spared_until,
        ) = (
            Default::default(),
            now + SPIN_OUT,
            now + SPIN_OUT + Ticks::SECOND,
        );
        self.scene.actors[PLAYER].vitals_mut().hurt_at = Some(now);
        self.burst(Particles::Stars, PLAYER, 6);
        self.make(Noise::Slide);
        if let Some(vehicle) = self.scene.player().vehicle() {
            let body = self.scene.actors[vehicle].body_mut();
            (body.velocity, body.spin) = (body.velocity * 0.2, 10.0);
            self.scene.unsettle(vehicle);
        }
    }
}

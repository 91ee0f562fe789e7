//! What a mode makes of the buttons. The moving itself is the story's.

use glam::Vec2;

use super::Phase;
use crate::base::{ActorId, Button, Buttons, Direction, Ticks};
use crate::content::Noise;
use crate::content::entities::{Mode, Role};
use crate::script::syntax::Event;
use crate::world::combat::Blow;
use crate::world::scripts::Job;
use crate::world::{Blockers, Input, Legs, Move, PLAYER, Push, World, distinct, stride};

/// After a stomp, whoever has survived it cannot bite for so long.
const REBOUND: Ticks = Ticks(30);

impl World<'_> {
    pub(in crate::world) fn steer_in_challenge(&mut self, input: &Input) {
        self.refresh();
        let (mode, is_held) = (self.scene.mode(), self.holds_player());
        let stirs =
            (input.held | input.pressed) != Buttons::default() || input.tilt() != Vec2::ZERO;
        if stirs
            && !is_held
            && self.scene.player().step.is_none()
            && self.scene.challenge_mut().phase == Phase::Ready
        {
            self.scene.challenge_mut().phase = Phase::On;
            if mode == Mode::Race {
                self.take_the_wheel();
            }
        }
        let mut input = input.clone();
        match mode {
            _ if is_held || !self.scene.is_under_way() => {}
            Mode::Race if self.scene.now < self.player.waits_until => input = Input::default(),
            Mode::Race if self.scene.player().vehicle().is_some() => {
                input = input.without(Button::A)
            }
            Mode::Platformer | Mode::Runner => {
                let way = match mode {
                    Mode::Runner => self.scene.contest().run_direction,
                    _ => input
                        .direction(self.scene.player().facing)
                        .unwrap_or(self.scene.player().facing),
                };
                self.hop_on_b(&input, way);
                input = if mode == Mode::Runner {
                    self.run_on(&input, way)
                } else {
                    input.without(Button::B)
                };
            }
            _ => {}
        }
        self.steer_player(&input);
        if mode == Mode::Runner && !is_held {
            self.scene.actors[PLAYER].facing = self.scene.contest().run_direction;
        }
    }

    /// On a grid a runner takes a step forward between two to the side.
    fn run_on(&mut self, input: &Input, ahead: Direction) -> Input {
        let sides = [1, 3].map(|by| ahead.turned(by));
        let lean = input.tilt().reject_from_normalized(ahead.vector());
        if self.scene.moves_freely() {
            return Input::toward(ahead.vector() + lean.clamp_length_max(1.0));
        }
        let is_open = |way| {
            matches!(
                self.scene
                    .try_push(self.scene.player().stance, way, Blockers::All),
                Push::Move(Move::Go(_))
            )
        };
        let (is_free, is_blocked, open) = (self.has_control(), !is_open(ahead), sides.map(is_open));
        let challenge = self.scene.challenge_mut();
        challenge.dodge = sides
            .into_iter()
            .find(|&it| input.pressed.has(it.into()))
            .or(challenge.dodge);
        if !is_free {
            return Input::hold(ahead.into());
        }
        let may_dodge = !challenge.has_dodged || is_blocked;
        let side = challenge
            .dodge
            .take_if(|_| may_dodge)
            .or(Direction::along(lean))
            .filter(|&it| may_dodge && open[usize::from(it == sides[1])]);
        challenge.has_dodged = side.is_some();
        let way = side.unwrap_or(ahead);
        self.scene.actors[PLAYER].facing = way;
        Input::hold(way.into())
    }

    /// On a grid a hop is two tiles, or one if that lands on an enemy or is all there is room for.
    fn hop_on_b(&mut self, input: &Input, way: Direction) {
        let (is_pressed, scene) = (input.pressed.has(Button::B), &mut self.scene);
        if scene.moves_freely() {
            if is_pressed && scene.player().vehicle().is_none() && scene.hop(PLAYER) {
                self.make(Noise::Hop);
            }
            return;
        }
        scene.challenge_mut().wants_to_hop |= is_pressed;
        if !self.has_control() || !std::mem::take(&mut self.scene.challenge_mut().wants_to_hop) {
            return;
        }
        let (scene, here) = (&self.scene, self.scene.player().stance);
        let has = |at: crate::base::Stance, wanted: &dyn Fn(Role) -> bool| {
            scene
                .met_at(at.pos, at)
                .iter()
                .any(|&it| scene.actors[it].present && wanted(scene.actors[it].role()))
        };
        let is_blocked = |at: crate::base::Stance| {
            scene
                .blocker(PLAYER, at.pos, at, Blockers::All)
                .is_some_and(|it| scene.actors[it].role() != Role::Enemy)
        };
        let (mut at, mut landing) = (here, here);
        for _ in 0..2 {
            let Some(next) = stride(&scene.ground, at, way, Legs::SWIMMER) else {
                break;
            };
            at = next.to;
            match () {
                _ if is_blocked(at) => break,
                _ if scene.is_too_deep(at) && scene.platform_at(at).is_none() => continue,
                _ => landing = at,
            }
            // These are not to be skipped.
            if has(at, &|role| {
                matches!(
                    role,
                    Role::Trigger | Role::Finish | Role::Warp | Role::Checkpoint
                ) || (role == Role::Enemy && scene.mode() == Mode::Platformer)
            }) {
                break;
            }
        }
        self.scene.actors[PLAYER].turn_to_step(way);
        self.hurl(PLAYER, landing, self.player_speed(1.25), true);
        self.make(Noise::Hop);
    }

    /// The player has landed from a hop.
    pub(in crate::world) fn stomp(&mut self) {
        let (scene, here) = (&self.scene, self.scene.player().stance);
        if scene.mode() != Mode::Platformer {
            return;
        }
        let is_under = |&id: &ActorId| {
            id != PLAYER
                && scene.actors[id].present
                && (scene.centre(id).distance(scene.centre(PLAYER)) < 0.95
                    || scene.holders(here.pos).any(|it| it == id))
        };
        let near = scene
            .index
            .occupancy
            .near(scene.player().area().grown(1, 1));
        let under = distinct::<4>(
            near.filter(is_under)
                .filter(|&id| scene.reacts(id, Event::Stomp)),
        );
        self.tasks
            .queue
            .extend(under.into_iter().map(|id| Job::Event(id, Event::Stomp)));
    }

    pub(in crate::world) fn trample(&mut self, id: ActorId) {
        self.player.spared_until = self.scene.now + REBOUND;
        if !self.is_spared(id) {
            self.strike(
                id,
                Blow {
                    by: PLAYER,
                    damage: 1,
                    way: self.scene.player().facing.vector(),
                    knockback: 1.0,
                },
            );
        }
    }
}

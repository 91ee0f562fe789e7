//! The player's aim, named actions, and A as an attack.

use glam::Vec2;

use crate::base::{Button, Direction, Ticks};
use crate::content::entities::{Mode, Order};
use crate::script::syntax::Event;
use crate::world::{Input, PLAYER, World};

impl World<'_> {
    #[inline]
    pub(in crate::world) fn use_buttons(&mut self, input: &Input) {
        let has_use = !self.game.manifest.actions.is_empty()
            || self.scene.challenge.is_some()
            || self.scene.player().properties().combat.is_some();
        if has_use && !self.scene.is_stilled() {
            self.press_buttons(input);
        }
    }

    fn press_buttons(&mut self, input: &Input) {
        self.refresh();
        let (actions, is_held) = (&self.game.0.manifest.actions, self.holds_player());
        let bound = || actions.values().map(|it| it.0).filter(|_| !is_held);
        self.player.held = bound().filter(|&it| input.held.has(it)).collect();
        if is_held {
            return;
        }
        self.take_aim(input);
        let (now, mode, player) = (
            self.scene.now,
            self.scene.mode(),
            &mut self.scene.actors[PLAYER],
        );
        if input.held.has(Button::B)
            && input.tilt() != Vec2::ZERO
            && player.vehicle().is_none()
            && !player.physics().hops
            && !mode.hops()
        {
            player.tire(player.combat().run_cost.0 * Ticks(1).seconds(), now);
        }
        let is_a_down = input.pressed.has(Button::A)
            || (mode.shoots() && input.held.has(Button::A) && player.arms().ready_at <= now);
        let is_a_free = is_a_down && !self.would_talk();
        for (name, _) in actions.iter().filter(|it| {
            input.pressed.has(it.1.0)
                && (it.1.0 != Button::A || (is_a_free && mode != Mode::Defense))
        }) {
            self.act(name);
        }
        match mode {
            _ if !is_a_free => {}
            Mode::Defense => self.build_turret(),
            _ if bound().any(|it| it == Button::A) && self.scene.player().combat().is_armed() => {}
            _ => self.order(PLAYER, Order::Fire),
        }
    }

    fn would_talk(&self) -> bool {
        let (scene, player) = (&self.scene, self.scene.player());
        player.vehicle().is_some()
            || scene
                .within_reach(player.stance, player.facing)
                .iter()
                .any(|&id| scene.reacts(id, Event::Interact))
    }

    fn take_aim(&mut self, input: &Input) {
        let (now, is_free, stick, tilt) = (
            self.scene.now,
            self.scene.is_free_map(),
            input.aiming(),
            input.tilt(),
        );
        let player = &mut self.scene.actors[PLAYER];
        let aim = match (stick, tilt == Vec2::ZERO) {
            (None, true) => return,
            (None, false) => Some(tilt).filter(|_| is_free && player.vehicle().is_none()),
            (Some(stick), true) => {
                player.turn(Direction::along(stick).unwrap_or(player.facing));
                Some(stick)
            }
            (stick, false) => stick,
        };
        self.player.is_aiming = stick.is_some();
        if aim.is_some() || player.arms().aim.is_some() {
            player.arms_mut().aim = aim.map(|it| (it.normalize(), now));
        }
    }
}

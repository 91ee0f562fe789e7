//! Shapes that stop nothing, and hear bodies come and go.

use super::Happening;
use super::parts::Part;
use super::solver::Solver;
use crate::base::ActorId;
use crate::content::entities::Role;
use crate::script::syntax::Event;
use crate::world::{PLAYER, Scene, distinct};

impl Solver {
    /// In order. What never moves is no visitor.
    fn inside(&self, scene: &Scene, sensor: ActorId) -> Vec<ActorId> {
        let physics = &self.physics.0;
        let own = self
            .slot(sensor)
            .into_iter()
            .flat_map(|it| physics.bodies[it.handle].colliders());
        let pairs = own
            .flat_map(|&it| physics.intersection_pairs_with(it))
            .filter(|it| it.4);
        let others = pairs
            .flat_map(|(_, a, _, b, _)| [a, b])
            .filter(|it| !it.is_sensor())
            .filter_map(|it| Part::of(it.user_data).actor());
        distinct::<8>(others.filter(|&id| scene.actors[id].present)).into_vec()
    }

    /// Whoever is in a sensor when it appears has not entered it.
    pub(super) fn read_sensors(&mut self, scene: &mut Scene) {
        for &sensor in &self.sensors {
            let now = self.inside(scene, sensor);
            let before = scene.actors[sensor]
                .body()
                .visitors
                .as_ref()
                .unwrap_or(&now);
            for &id in before.iter().filter(|it| !now.contains(it)) {
                self.happenings
                    .extend([sensor, id].map(|it| Happening::Fired(it, Event::Leave)));
            }
            for &id in now.iter().filter(|it| !before.contains(it)) {
                let is_trigger = scene.actors[sensor].role() == Role::Trigger;
                let is_touch = is_trigger || id == PLAYER || scene.player().vehicle() == Some(id);
                self.happenings
                    .extend(is_touch.then_some(Happening::Fired(sensor, Event::Touch)));
                self.happenings
                    .extend((!is_trigger).then_some(Happening::Fired(sensor, Event::Enter)));
                self.happenings.push(Happening::Fired(id, Event::Enter));
            }
            scene.actors[sensor].body_mut().visitors = Some(now);
        }
    }
}

impl crate::world::Actor<'_> {
    pub(super) fn visitors(&self) -> &[ActorId] {
        self.body()
            .visitors
            .as_deref()
            .filter(|_| self.present)
            .unwrap_or_default()
    }
}

impl Scene<'_> {
    /// By their shapes on a free map, and else by their tiles.
    pub fn are_touching(&self, a: ActorId, b: ActorId) -> bool {
        let [a, b] = [a, b].map(|id| self.actors[id].vehicle().unwrap_or(id));
        let (one, other) = (&self.actors[a], &self.actors[b]);
        let shares_a_tile = || {
            one.area()
                .intersection(other.area())
                .tiles()
                .any(|pos| one.covers(pos) && other.covers(pos) && self.meets(a, pos, other.stance))
        };
        let solver = self
            .solver
            .as_ref()
            .filter(|it| it.slot(a).is_some() && it.slot(b).is_some());
        let touch = |it: &Solver| it.contacts(a).iter().any(|it| it.0 == b);
        a != b
            && one.present
            && other.present
            && (one.visitors().contains(&b)
                || other.visitors().contains(&a)
                || solver.map_or_else(shares_a_tile, |it| touch(it)))
    }
}

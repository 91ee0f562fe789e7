//! `particle`

use super::misfit;
use crate::base::{ActorId, Problem};
use crate::script::Value;
use crate::world::World;
use crate::world::effects::{Burst, Particles};

const MOST_IN_A_BURST: i64 = 64;
/// On the map at once. The oldest makes way.
const MOST_BURSTS: usize = 128;

impl World<'_> {
    pub(in crate::world) fn burst(&mut self, kind: Particles, id: ActorId, count: u8) {
        let (now, at) = (
            self.scene.now,
            (self.scene.centre(id) * Burst::A_TILE).as_ivec2(),
        );
        let bursts = &mut self.stage.effects.bursts;
        bursts.retain(|it| now - it.began < Burst::LIFE);
        bursts.drain(..bursts.len().saturating_sub(MOST_BURSTS - 1));
        bursts.push(Burst {
            kind,
            at: at.into(),
            count,
            began: now,
        });
    }

    pub(in crate::world) fn burst_command(
        &mut self,
        is_sprite: bool,
        args: &[Value],
    ) -> Result<(), Problem> {
        let (kind, who, count) = match args {
            [Value::Text(kind), Value::Who(who), count @ ..] => (kind, *who, count),
            _ => return Err(misfit()),
        };
        let count = match *count {
            [Value::Int(count @ 0..=MOST_IN_A_BURST)] => count as u8,
            [ref count] => {
                return Err(Problem::new(format!(
                    "a burst has from 0 to {MOST_IN_A_BURST} particles, and not {count}"
                )));
            }
            _ => 8,
        };
        let kind = if is_sprite {
            self.game
                .sprites
                .find(kind)
                .map(|_| Particles::Sprite(kind.clone()))?
        } else {
            kind.parse()
                .map_err(|_| Problem::new(format!("there are no particles `{kind}`")))?
        };
        self.burst(kind, self.actor(who)?, count);
        Ok(())
    }
}

//! Draws a mode's own HUD.

use super::pen::Pen;
use crate::base::Text;
use crate::content::entities::{Mode, Role};
use crate::content::geometry::Rect;
use crate::content::lang::Phrase;
use crate::screens::{Metrics, Session};
use crate::world::Scene;
use crate::world::state::{Challenge, Phase};

fn lines(scene: &Scene, it: &Challenge) -> Vec<Text> {
    let (contest, of) = (scene.contest(), |count: i32, whole: i32| {
        format!("{count}/{whole}")
    });
    let placed = scene.cast(Role::Coin).count() as i32;
    let coins = match scene.map.atmosphere.coins_to_win {
        _ if scene.cast(Role::Finish).next().is_none() => {
            of(placed - scene.coins_left() as i32, placed)
        }
        0 => it.coins.to_string(),
        wanted => format!("{}/{wanted}", it.coins),
    };
    let (lives, coins) = (
        Phrase::Lives.with(it.lives.to_string()),
        Phrase::Coins.with(coins),
    );
    let (lap, wave) = (
        Phrase::Lap.with(of(it.lap.saturating_add(1), contest.laps)),
        Phrase::Wave.with(of(it.wave.max(1), contest.waves)),
    );
    let mut lines = match scene.mode() {
        Mode::Story => return Vec::new(),
        Mode::Explore => vec![coins],
        Mode::Platformer => vec![lives, coins],
        Mode::Arena => vec![
            wave,
            Phrase::Enemies.with(scene.index.enemies.len().to_string()),
        ],
        Mode::Runner => vec![lives, lap],
        Mode::Race => vec![lap],
        Mode::Ctf => vec![
            Phrase::You.with(of(it.captures, contest.captures_to_win)),
            Phrase::Rivals.with(of(it.conceded, contest.captures_to_win)),
        ],
        Mode::Defense => vec![
            Phrase::Base.with(it.lives.to_string()),
            wave,
            Phrase::Coins.with(it.coins.to_string()),
        ],
    };
    let seconds = scene.time_left().map(|left| left.seconds().ceil() as u64);
    lines.extend(seconds.map(|left| format!("{}:{:02}", left / 60, left % 60).into()));
    lines.extend((it.phase == Phase::Ready).then(|| Phrase::Ready.text()));
    lines
}

/// From the row `top`. Gives the row below it.
pub fn draw(pen: &mut Pen, session: &Session, top: i32) -> i32 {
    let scene = &session.world.scene;
    let challenge = scene
        .challenge
        .iter()
        .filter(|_| session.world.story.ending.is_none());
    let lines: Vec<_> = challenge
        .flat_map(|it| lines(scene, it))
        .map(|it| session.translate(&it))
        .collect();
    let Some(width) = lines.iter().map(|it| pen.width(it)).max() else {
        return top;
    };
    let rect = Rect::new(
        Metrics::MARGIN,
        top,
        width + 11,
        pen.line * lines.len() as i32 + 5,
    );
    pen.panel(rect);
    for (row, line) in (0..).zip(&lines) {
        pen.text(line, rect.x + 6, top + 2 + row * pen.line, pen.skin.ink);
    }
    rect.bottom() + 1
}

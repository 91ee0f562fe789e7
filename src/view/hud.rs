//! Draws the HUD: coins and score on the left, and the scripts' own gauges on the right.

use super::pen::Pen;
use crate::content::art::Color;
use crate::content::entities::Mode;
use crate::content::geometry::Rect;
use crate::content::lang::Phrase;
use crate::screens::{Metrics, Session};
use crate::script::Value;
use crate::world::MONEY;
use crate::world::effects::GaugeForm;

const COIN: [u16; 7] = [28, 62, 119, 119, 119, 62, 28];
const BAR_WIDTH: i32 = 50;

pub fn gauges(pen: &mut Pen, session: &Session) {
    let (right, mut y) = (pen.page.width - Metrics::MARGIN, Metrics::MARGIN);
    for gauge in &session.gauges {
        y += 1 + match (&gauge.form, &gauge.sources[..]) {
            (GaugeForm::Text, [Value::Text(text)]) => {
                let text = session.translate(text).replace('\n', " ");
                let width = (pen.width(&text) + 11).min(right - Metrics::MARGIN);
                pen.panel(Rect::new(right - width, y, width, pen.line + 5));
                pen.text_within(&text, right - width + 6, y + 2, width - 10, pen.skin.ink);
                pen.line + 5
            }
            (&GaugeForm::Bar(colour), &[Value::Float(value), Value::Float(most)]) => {
                let (rect, share) = (
                    Rect::new(right - BAR_WIDTH - 6, y, BAR_WIDTH + 6, 10),
                    (value / most).clamp(0.0, 1.0),
                );
                pen.panel(rect);
                pen.fill(
                    Rect {
                        width: (share * f64::from(BAR_WIDTH)).ceil() as i32,
                        ..rect.inset(3)
                    },
                    Color::from(colour),
                );
                rect.height
            }
            (GaugeForm::Icons(name), &[Value::Int(count)]) => {
                let Some(sprite) = session.world.game.sprites.named(name) else {
                    continue;
                };
                let size = session.metrics.on_page(sprite.size);
                let shown = count.clamp(0, (right / (size.width + 1)).into()) as i32;
                for place in 1..=shown {
                    let rect =
                        Rect::new(right - place * (size.width + 1), y, size.width, size.height);
                    pen.picture(sprite.pose(Default::default(), false).first(), rect);
                }
                size.height
            }
            _ => 0,
        };
    }
}

/// Coins and score, once there are any. A shop has the coins alone, even if there are none.
pub fn purse(pen: &mut Pen, session: &Session, in_shop: bool) {
    let (story, mut y) = (
        &session.world.story,
        if in_shop {
            Metrics::MARGIN
        } else {
            let top = super::status::hearts(pen, session);
            let is_racing = matches!(session.world.scene.mode(), Mode::Race | Mode::Runner);
            let top = if is_racing {
                top
            } else {
                super::status::supplies(pen, &session.world, top)
            };
            super::scoreboard::draw(pen, session, top)
        },
    );
    let coins = (in_shop || story.count(MONEY) > 0).then(|| (true, story.count(MONEY).to_string()));
    let score = (story.score != 0 && !in_shop).then(|| {
        (
            false,
            session.translate(&Phrase::Score.with(story.score.to_string())),
        )
    });
    for (is_coins, text) in coins
        .into_iter()
        .chain(score)
        .filter(|_| story.ending.is_none())
    {
        let (icon, height) = (if is_coins { 10 } else { 0 }, pen.line + 5);
        pen.panel(Rect::new(
            Metrics::MARGIN,
            y,
            pen.width(&text) + icon + 11,
            height,
        ));
        pen.bitmap(
            if is_coins { &COIN } else { &[] },
            Metrics::MARGIN + 5,
            y + (height - 7) / 2,
            pen.skin.accent,
        );
        pen.text(&text, Metrics::MARGIN + 6 + icon, y + 2, pen.skin.ink);
        y += height + 1;
    }
}

//! Draws what lies over the map in play: labels, the text box, the HUD, notices and the ending.

use super::actors::{outline, sprite_of};
use super::pen::{MORE, Pen};
use super::prompts;
use crate::base::ActorId;
use crate::content::art::{Color, Picture};
use crate::content::geometry::{Point, Rect, Size};
use crate::content::lang::Phrase;
use crate::screens::{Dialogue, Metrics, Session};
use crate::world::{MONEY, Outcome, PLAYER, Prompt, PromptKind};

const COIN: [u16; 7] = [28, 62, 119, 119, 119, 62, 28];

struct Boxes<'a, 'g> {
    pen: Pen<'a>,
    session: &'a Session<'g>,
    /// The camera's.
    origin: Point,
}

pub fn draw(canvas: &mut Picture, session: &Session, origin: Point) {
    let mut boxes = Boxes {
        pen: Pen::new(canvas, session),
        session,
        origin,
    };
    if let Some((id, label)) = &session.label {
        let head = boxes.on_page(*id);
        note(
            &mut boxes.pen,
            &session.translate(label),
            head.x + head.width / 2,
            |height| head.y - height - 1,
        );
    }
    let dialogue = session.dialogue();
    if !session.world.is_busy()
        || dialogue.is_some_and(|(_, prompt)| matches!(prompt.kind, PromptKind::Shop { .. }))
    {
        hud(&mut boxes.pen, session, dialogue.is_some());
    }
    let at_top = dialogue.is_some_and(|(dialogue, prompt)| boxes.dialogue(dialogue, prompt));
    if !session.menus.is_open() {
        draw_notice(&mut boxes.pen, session, at_top);
    }
    if let Some(ending) = &session.world.story.ending {
        boxes.ending(ending.outcome, &session.translate(&ending.text));
    }
}

pub fn draw_notice(pen: &mut Pen, session: &Session, at_bottom: bool) {
    let Some(notice) = session
        .notice()
        .filter(|_| !session.menus.is_open() || session.menus.toast().is_some())
    else {
        return;
    };
    let page = pen.page;
    note(pen, &session.translate(notice), page.width / 2, |height| {
        if at_bottom { page.height - height } else { 0 }
    });
}

/// Coins and score, once there are any. A shop has the coins alone, even if there are none.
pub fn hud(pen: &mut Pen, session: &Session, in_shop: bool) {
    let (story, mut y) = (&session.world.story, Metrics::MARGIN);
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

/// A small box that fits its text, kept on the screen. `top` is given the box's height.
fn note(pen: &mut Pen, text: &str, middle: i32, top: impl Fn(i32) -> i32) {
    let mut lines = pen
        .skin
        .font
        .wrap(text, pen.page.width - 2 * Metrics::MARGIN - 12);
    lines.truncate((pen.page.height / pen.line) as usize);
    let widest = lines.iter().map(|line| pen.width(line)).max().unwrap_or(0);
    let size = Size::new(widest + 12, lines.len() as i32 * pen.line + 6);
    let inside = |at: i32, length: i32, side: i32| {
        at.min(side - length - Metrics::MARGIN).max(Metrics::MARGIN)
    };
    let x = inside(middle - size.width / 2, size.width, pen.page.width);
    let y = inside(top(size.height), size.height, pen.page.height);
    pen.panel(Rect::new(x, y, size.width, size.height));
    pen.centred(&lines, x + size.width / 2, y + 2, pen.skin.ink);
}

impl Boxes<'_, '_> {
    fn on_page(&self, id: ActorId) -> Rect {
        let (rect, metrics) = (outline(&self.session.world, id), &self.session.metrics);
        let scaled = |length: i32| {
            (i64::from(length) * i64::from(metrics.zoom) / i64::from(metrics.text_scale))
                .clamp(-99_999, 99_999) as i32
        };
        let (x, y) = (rect.x - self.origin.x as i32, rect.y - self.origin.y as i32);
        Rect::new(
            scaled(x),
            scaled(y),
            scaled(rect.width),
            scaled(rect.height),
        )
    }

    /// True if the box has gone to the top, so as not to hide the player.
    fn dialogue(&mut self, dialogue: &Dialogue, prompt: &Prompt) -> bool {
        let (session, skin) = (self.session, self.pen.skin);
        let (mut rect, bob) = (
            session.metrics.text_box(),
            (session.world.scene.now.0 / 20 % 2) as i32,
        );
        let at_top = prompt.kind == PromptKind::Speech && self.on_page(PLAYER).bottom() > rect.y;
        rect.y = if at_top { Metrics::MARGIN } else { rect.y };
        let speaker = prompt
            .speaker
            .filter(|&id| self.shows(id))
            .map(|id| self.on_page(id));
        let pen = &mut self.pen;
        if let Some(head) = speaker {
            pen.bitmap(
                &[127, 127, 62, 28, 8],
                head.x + head.width / 2 - 3,
                head.y - 6 - bob,
                Color::BLACK,
            );
            pen.bitmap(
                &MORE,
                head.x + head.width / 2 - 2,
                head.y - 5 - bob,
                skin.accent,
            );
        }
        if !prompt.text.is_empty() || prompt.options.is_empty() {
            pen.panel(rect);
        }
        if let Some(name) = prompt
            .speaker_name
            .as_ref()
            .map(|name| session.translate(name))
        {
            let y = if at_top {
                rect.bottom() - 3
            } else {
                rect.y - pen.line - 2
            };
            pen.panel(Rect::new(
                rect.x + 4,
                y,
                pen.width(&name) + 11,
                pen.line + 5,
            ));
            pen.text(&name, rect.x + 10, y + 2, skin.accent);
        }
        let (inside, mut left) = (Pen::inside(rect), dialogue.typed);
        for (row, line) in (0..).zip(dialogue.page()) {
            let shown = line
                .char_indices()
                .nth(left)
                .map_or(&line[..], |(end, _)| &line[..end]);
            pen.text(shown, inside.x, inside.y + row * pen.line, skin.ink);
            left = left.saturating_sub(line.chars().count());
        }
        if let Some(entry) = dialogue.entry() {
            prompts::letter_grid(pen, session, entry, prompt, rect);
        } else if dialogue.shows_options(prompt) {
            prompts::options(pen, session, prompt, dialogue.cursor, rect, at_top);
        } else if !dialogue.is_typing() {
            pen.bitmap(
                &MORE,
                rect.right() - 12,
                rect.bottom() - 10 + bob,
                skin.accent,
            );
        }
        at_top
    }

    /// Whether an actor can be seen, and so can be pointed at.
    fn shows(&self, id: ActorId) -> bool {
        let world = &self.session.world;
        let actor = &world.scene.actors[id];
        let has_picture =
            actor.placement.stamp.is_some() || sprite_of(&world.game, id, actor).is_some();
        actor.present && has_picture && world.stage.fade.level(world.scene.now) == 0
    }

    fn ending(&mut self, outcome: Outcome, text: &str) {
        let (session, pen) = (self.session, &mut self.pen);
        pen.dim(
            session
                .world
                .stage
                .since_ending
                .0
                .saturating_mul(4)
                .min(190) as u8,
        );
        let heading = session.phrase(if outcome == Outcome::Won {
            Phrase::Won
        } else {
            Phrase::Lost
        });
        // The rest of the page is for the menu, which has up to three rows.
        let height = pen.page.height * 11 / 12 - 3 * pen.line - 2 * Metrics::PADDING.height;
        let room = height - pen.line - 2 * (Metrics::PADDING.height + Metrics::MARGIN);
        let lines = pen.passage(
            text,
            Size::new(session.metrics.text_width(), room.max(pen.line)),
        );
        pen.plaque(&[&heading], &lines, height);
    }
}

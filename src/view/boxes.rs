//! Draws what lies over the map in play: labels, the text box, the HUD, notices and the ending.

use super::actors::outline;
use super::pen::{MORE, Pen};
use super::prompts::Tags;
use super::{card, hud, prompts};
use crate::base::ActorId;
use crate::content::art::{Color, Picture};
use crate::content::geometry::{Point, Rect, Size};
use crate::content::lang::Phrase;
use crate::screens::{Dialogue, Metrics, Session};
use crate::world::{Outcome, PLAYER, Prompt, PromptKind};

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
    card::draw(&mut boxes.pen, session);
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
    let shows_hud = !session.world.stage.effects.hides_hud;
    if shows_hud && session.world.story.ending.is_none() && !session.menus.is_open() {
        hud::gauges(&mut boxes.pen, session);
    }
    if (shows_hud && !session.world.is_busy())
        || dialogue.is_some_and(|(_, prompt)| matches!(prompt.kind, PromptKind::Shop { .. }))
    {
        hud::purse(&mut boxes.pen, session, dialogue.is_some());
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

/// The portrait and the name, on the edge of the text box.
fn speaker_tags(
    pen: &mut Pen,
    session: &Session,
    (dialogue, prompt): (&Dialogue, &Prompt),
    rect: Rect,
    at_top: bool,
) -> Tags {
    let mut tags = Tags::default();
    let (world, mut x) = (&session.world, rect.x + 4);
    let top = |height: i32| {
        if at_top {
            rect.bottom() - 3
        } else {
            rect.y + 3 - height
        }
    };
    let speaker = prompt
        .speaker
        .and_then(|id| world.scene.actors.get(id.0 as usize));
    let portrait = match &dialogue.portrait {
        Some(name) => world.game.sprites.named(name),
        None => speaker.and_then(|actor| {
            world
                .game
                .sprites
                .get(actor.properties().portrait.as_ref()?.to)
        }),
    };
    if let Some(portrait) = portrait {
        let size = session.metrics.on_page(portrait.size);
        let shrink = 1 + (size.width.max(size.height) - 1) / (pen.page.height / 2).max(1);
        let (width, height) = (size.width / shrink + 6, size.height / shrink + 6);
        let frame = Rect::new(x, top(height), width, height);
        pen.panel(frame);
        pen.picture(
            portrait
                .pose(Default::default(), false)
                .at(world.scene.now.millis()),
            frame.inset(3),
        );
        x = frame.right() + 1;
        tags.portrait = x - rect.x;
    }
    if let Some(name) = dialogue
        .name
        .clone()
        .or_else(|| Some(session.translate(prompt.speaker_name.as_ref()?)))
    {
        let y = top(pen.line + 5);
        pen.panel(Rect::new(x, y, pen.width(&name) + 11, pen.line + 5));
        pen.text(&name, x + 6, y + 2, pen.skin.accent);
        tags.name = x - rect.x + pen.width(&name) + 11;
    }
    tags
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
        let tags = speaker_tags(pen, session, (dialogue, prompt), rect, at_top);
        let (inside, mut left) = (Pen::inside(rect), dialogue.typed);
        for (row, (line, manners)) in (0..).zip(dialogue.page().iter().zip(dialogue.manners())) {
            let (mut x, y) = (inside.x, inside.y + row * pen.line);
            for (c, manner) in line.chars().zip(manners).take(left) {
                x = pen.text_within(
                    c.encode_utf8(&mut [0; 4]),
                    x,
                    y,
                    pen.page.width - x,
                    manner.colour.map_or(skin.ink, Color::from),
                );
            }
            left = left.saturating_sub(manners.len());
        }
        if let Some(entry) = dialogue.entry() {
            prompts::letter_grid(pen, session, entry, prompt, rect);
        } else if dialogue.shows_options(prompt) {
            prompts::options(pen, session, prompt, dialogue.cursor, rect, at_top, tags);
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
        let has_picture = actor.placement.stamp.is_some() || world.sprite_of(id).is_some();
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

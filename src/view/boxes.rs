//! Draws the text box, choices, messages, labels and the ending.

use super::actors::outline;
use super::pen::{ACCENT, INK, Pen};
use crate::base::ActorId;
use crate::content::art::{Color, Picture};
use crate::content::geometry::{Point, Rect, Size};
use crate::screens::font::{LINE_HEIGHT, width};
use crate::screens::{Dialogue, Metrics, Session, wrap};
use crate::world::{Outcome, PLAYER, Prompt};

const CURSOR: [u16; 7] = [1, 3, 7, 15, 7, 3, 1];
const MORE: [u16; 3] = [31, 14, 4];
const EARLIER: [u16; 3] = [4, 14, 31];
const CURSOR_WIDTH: i32 = 8;

struct Boxes<'a, 'g> {
    pen: Pen<'a>,
    session: &'a Session<'g>,
    page: Size,
    /// The camera's.
    origin: Point,
}

pub fn draw(canvas: &mut Picture, session: &Session, origin: Point) {
    let (world, metrics) = (&session.world, &session.metrics);
    let mut boxes = Boxes {
        pen: Pen {
            canvas,
            scale: metrics.text_scale,
        },
        session,
        page: metrics.page(),
        origin,
    };
    if let Some((id, label)) = &session.label {
        let head = boxes.on_page(*id);
        boxes.note(label, head.x + head.width / 2, |height| head.y - height - 1);
    }
    let at_top = session
        .dialogue()
        .is_some_and(|(dialogue, prompt)| boxes.dialogue(dialogue, prompt));
    if let Some(message) = world.stage.message(world.scene.now) {
        let bottom = boxes.page.height;
        boxes.note(message, boxes.page.width / 2, |height| {
            if at_top { bottom - height } else { 0 }
        });
    }
    if let Some(ending) = &world.story.ending {
        boxes.ending(ending.outcome, ending.text.as_deref().unwrap_or_default());
    }
}

impl Boxes<'_, '_> {
    fn on_page(&self, id: ActorId) -> Rect {
        let (rect, metrics) = (outline(&self.session.world, id), &self.session.metrics);
        let scaled = |length: i32| {
            (i64::from(length) * i64::from(metrics.zoom) / i64::from(metrics.text_scale)) as i32
        };
        let (x, y) = (rect.x - self.origin.x as i32, rect.y - self.origin.y as i32);
        Rect::new(
            scaled(x),
            scaled(y),
            scaled(rect.width),
            scaled(rect.height),
        )
    }

    fn centred(&mut self, lines: &[&str], middle: i32, top: i32, color: Color) {
        for (row, line) in (0..).zip(lines) {
            self.pen.text(
                line.chars(),
                middle - width(line) / 2,
                top + row * LINE_HEIGHT,
                color,
            );
        }
    }

    /// A small box that fits its text, kept on the screen. `top` is given the box's height.
    fn note(&mut self, text: &str, middle: i32, top: impl Fn(i32) -> i32) {
        let mut lines = wrap(text, self.session.metrics.text_width());
        lines.truncate((self.page.height / LINE_HEIGHT) as usize);
        let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
        let size = Size::new(widest + 12, lines.len() as i32 * LINE_HEIGHT + 6);
        let inside = |at: i32, length: i32, side: i32| {
            at.min(side - length - Metrics::MARGIN).max(Metrics::MARGIN)
        };
        let x = inside(middle - size.width / 2, size.width, self.page.width);
        let y = inside(top(size.height), size.height, self.page.height);
        self.pen.panel(Rect::new(x, y, size.width, size.height));
        self.centred(&lines, x + size.width / 2, y + 2, INK);
    }

    /// True if the box has gone to the top, so as not to hide the player.
    fn dialogue(&mut self, dialogue: &Dialogue, prompt: &Prompt) -> bool {
        let (mut rect, now) = (
            self.session.metrics.text_box(),
            self.session.world.scene.now.0,
        );
        let at_top = self.on_page(PLAYER).bottom() > rect.y;
        rect.y = if at_top { Metrics::MARGIN } else { rect.y };
        let bob = (now / 20 % 2) as i32;
        if let Some(head) = prompt
            .speaker
            .filter(|&id| self.shows(id))
            .map(|id| self.on_page(id))
        {
            self.pen.bitmap(
                &[127, 127, 62, 28, 8],
                head.x + head.width / 2 - 3,
                head.y - 6 - bob,
                Color::BLACK,
            );
            self.pen
                .bitmap(&MORE, head.x + head.width / 2 - 2, head.y - 5 - bob, ACCENT);
        }
        if !prompt.text.is_empty() || prompt.options.is_empty() {
            self.pen.panel(rect);
        }
        if let Some(name) = &prompt.speaker_name {
            let y = if at_top {
                rect.bottom() - 3
            } else {
                rect.y - 14
            };
            self.pen
                .panel(Rect::new(rect.x + 4, y, width(name) + 11, 17));
            self.pen.text(name.chars(), rect.x + 10, y + 2, ACCENT);
        }
        let mut left = dialogue.typed;
        for (row, line) in (0..).zip(dialogue.page()) {
            let (x, y) = (
                rect.x + Metrics::PADDING.width,
                rect.y + Metrics::PADDING.height - 1 + row * LINE_HEIGHT,
            );
            self.pen.text(line.chars().take(left), x, y, INK);
            left = left.saturating_sub(line.chars().count());
        }
        if dialogue.shows_options(prompt) {
            self.options(prompt, dialogue.cursor, rect, at_top);
        } else if !dialogue.is_typing() {
            self.pen
                .bitmap(&MORE, rect.right() - 12, rect.bottom() - 10 + bob, ACCENT);
        }
        at_top
    }

    /// Whether an actor can be seen, and so can be pointed at.
    fn shows(&self, id: ActorId) -> bool {
        let world = &self.session.world;
        let actor = &world.scene.actors[id];
        let has_picture = actor.placement.stamp.is_some()
            || super::actors::sprite_of(&world.game, id, actor).is_some();
        actor.present && has_picture && world.stage.fade.level(world.scene.now) == 0
    }

    /// Beside the text box. A list that is too long scrolls with the cursor.
    fn options(&mut self, prompt: &Prompt, cursor: usize, text_box: Rect, at_top: bool) {
        let room = self.session.metrics.text_width() - CURSOR_WIDTH;
        let wrapped = prompt
            .options
            .iter()
            .enumerate()
            .flat_map(|(index, option)| {
                let lines = Some(wrap(&option.text, room))
                    .filter(|lines| !lines.is_empty())
                    .unwrap_or(vec![""]);
                lines.into_iter().map(move |line| (index, line))
            });
        let rows: Vec<_> = wrapped.collect();
        let space =
            self.page.height - text_box.height - 2 * (Metrics::MARGIN + Metrics::PADDING.height);
        let shown = rows.len().min((space / LINE_HEIGHT).max(1) as usize);
        let pointed = rows
            .iter()
            .position(|(index, _)| *index == cursor)
            .unwrap_or(0);
        let first = pointed.saturating_sub(shown / 2).min(rows.len() - shown);
        let widest = rows.iter().map(|(_, line)| width(line)).max().unwrap_or(0);
        let size = Size::new(
            widest + CURSOR_WIDTH + 2 * Metrics::PADDING.width + 4,
            shown as i32 * LINE_HEIGHT + 2 * Metrics::PADDING.height,
        );
        let y = if at_top {
            text_box.bottom()
        } else {
            text_box.y - size.height
        };
        let rect = Rect::new(text_box.right() - size.width, y, size.width, size.height);
        self.pen.panel(rect);
        for (row, &(index, line)) in rows.iter().enumerate().skip(first).take(shown) {
            let (x, y) = (
                rect.x + Metrics::PADDING.width,
                rect.y + Metrics::PADDING.height - 1 + (row - first) as i32 * LINE_HEIGHT,
            );
            self.pen.text(
                line.chars(),
                x + CURSOR_WIDTH,
                y,
                if index == cursor { ACCENT } else { INK },
            );
            if row == pointed {
                self.pen.bitmap(&CURSOR, x, y + 3, ACCENT);
            }
        }
        for (more, mark, y) in [
            (first > 0, EARLIER, rect.y + 4),
            (first + shown < rows.len(), MORE, rect.bottom() - 7),
        ] {
            self.pen
                .bitmap(if more { &mark } else { &[] }, rect.right() - 10, y, ACCENT);
        }
    }

    fn ending(&mut self, outcome: Outcome, text: &str) {
        let dusk = (self.session.world.stage.since_ending.0 * 4).min(170) as u8;
        self.pen
            .canvas
            .fill(Rect::of(self.pen.canvas.size), Color::BLACK.faded(dusk));
        let lines = wrap(text, self.session.metrics.text_width());
        let (middle, top) = (
            self.page.width / 2,
            (self.page.height - (lines.len() as i32 + 2) * LINE_HEIGHT).max(0) / 2,
        );
        self.centred(
            &[if outcome == Outcome::Won {
                "The End"
            } else {
                "Game Over"
            }],
            middle,
            top,
            ACCENT,
        );
        self.centred(&lines, middle, top + 2 * LINE_HEIGHT, INK);
    }
}

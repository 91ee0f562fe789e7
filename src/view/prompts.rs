//! Draws what stands beside the text box: options, a shop's wares and the letters of an `ask`.

use super::lists::{Line, TRIM};
use super::pen::Pen;
use crate::content::geometry::{Rect, Size};
use crate::content::lang::Phrase;
use crate::screens::{Cell, Entry, Metrics, Session};
use crate::world::{Prompt, PromptKind};

/// How far the speaker's portrait and name reach from the left of the text box, or else 0.
#[derive(Clone, Copy, Default)]
pub struct Tags {
    pub portrait: i32,
    pub name: i32,
}

pub fn options(
    pen: &mut Pen,
    session: &Session,
    prompt: &Prompt,
    cursor: usize,
    text_box: Rect,
    at_top: bool,
    tags: Tags,
) {
    // A shop leaves room beside its list for the coins, and for what there is to say of a ware.
    let is_shop = matches!(prompt.kind, PromptKind::Shop { .. });
    let widest = match is_shop {
        true if text_box.width >= 200 => text_box.width * 11 / 20,
        true => text_box.width * 7 / 10,
        false => text_box.width - tags.portrait.min(text_box.width / 2),
    };
    let skin = pen.skin;
    let price = |ware: &Option<(_, i64)>| {
        ware.as_ref()
            .map(|(_, price)| price.to_string())
            .unwrap_or_default()
    };
    let words: Vec<_> = prompt
        .options
        .iter()
        .map(|option| (session.translate(&option.text), price(&option.ware)))
        .collect();
    let (mut lines, mut pointed) = (Vec::new(), 0);
    for (index, (text, value)) in words.iter().enumerate() {
        let color = if index == cursor {
            skin.accent
        } else {
            skin.ink
        };
        pointed = if index == cursor {
            lines.len()
        } else {
            pointed
        };
        let wrapped = match skin.font.wrap(text, widest - TRIM - 2) {
            lines if is_shop || lines.is_empty() => vec![&text[..]],
            lines => lines,
        };
        lines.extend(wrapped.into_iter().map(|label| Line {
            label,
            value,
            color,
        }));
    }
    // A list that would hide the speaker's name stands clear of it.
    let width = pen.fit(&lines, Size::new(widest, 0)).width;
    let hides_name = tags.name + width > text_box.width;
    let gap = if hides_name { pen.line + 2 } else { 0 };
    let height = pen.page.height - text_box.height - 2 * Metrics::MARGIN - gap;
    let size = pen.fit(&lines, Size::new(widest, height));
    let y = if at_top {
        text_box.bottom() + gap
    } else {
        text_box.y - gap - size.height
    };
    let rect = Rect::new(text_box.right() - size.width, y, size.width, size.height);
    pen.list(rect, &lines, pointed);
    if let Some((item, _)) = &prompt.options[cursor].ware {
        let world = &session.world;
        let held = session.translate(&Phrase::Held.with(world.story.count(item).to_string()));
        let description = world
            .game
            .manifest
            .items
            .get(item)
            .and_then(|item| item.description.as_ref());
        let text = description.map_or(held.clone(), |text| {
            format!("{held}\n{}", session.translate(text))
        });
        let (width, padding) = (rect.x - text_box.x, Metrics::PADDING);
        let under_coins = text_box.y - Metrics::MARGIN - pen.line - 6;
        let room = Size::new(width - 2 * padding.width, under_coins - 2 * padding.height);
        let height = pen.passage(&text, room).len() as i32 * pen.line + 2 * padding.height;
        let about = Rect::new(text_box.x, text_box.y - height, width, height);
        if room.width >= 28 && room.height >= pen.line {
            pen.panel(about);
            pen.paragraph(&text, Pen::inside(about), skin.ink);
        }
    }
}

/// The answer so far, over the letters. A long alphabet scrolls with the cursor, and the
/// last row stays in view.
pub fn letter_grid(
    pen: &mut Pen,
    session: &Session,
    entry: &Entry,
    prompt: &Prompt,
    text_box: Rect,
) {
    let (skin, step) = (
        pen.skin,
        ((text_box.width - 16) / Entry::COLUMNS as i32).min(pen.line + 4),
    );
    let fitting = (text_box.y - 2 * Metrics::PADDING.height - 4) / pen.line - 2;
    let last = entry.rows.len() - 1;
    let shown = last.min(fitting.max(1) as usize);
    let first = entry.cursor.0.saturating_sub(shown / 2).min(last - shown);
    let size = Size::new(
        step * Entry::COLUMNS as i32 + 16,
        (shown as i32 + 2) * pen.line + 2 * Metrics::PADDING.height + 4,
    );
    let rect = Rect::new(
        (pen.page.width - size.width) / 2,
        text_box.y - size.height,
        size.width,
        size.height,
    );
    let inside = Pen::inside(rect);
    pen.panel(rect);
    let caret = if (session.world.scene.now.0 / 30).is_multiple_of(2) {
        "_"
    } else {
        ""
    };
    let (answer, color) = match &prompt.kind {
        PromptKind::Question { current, .. } if entry.text.is_empty() && !current.is_empty() => {
            (current.to_string(), skin.ink.faded(110))
        }
        _ => {
            let end = skin.font.tail(&entry.text, inside.width - pen.width("_"));
            (format!("{end}{caret}"), skin.accent)
        }
    };
    pen.text_within(&answer, inside.x, inside.y, inside.width, color);
    let letters = Rect::new(
        rect.x,
        inside.y + pen.line,
        rect.width + 2,
        shown as i32 * pen.line + 8,
    );
    pen.scroll_marks(letters, first > 0, first + shown < last);
    pen.fill(
        Rect::new(inside.x, inside.y + pen.line + 1, inside.width, 1),
        skin.ink.faded(110),
    );
    for (line, row) in (1..).zip((first..first + shown).chain([last])) {
        for (column, cell) in entry.rows[row].iter().enumerate() {
            let (label, width) = match *cell {
                Cell::Letter(' ') => ("_".to_owned(), step),
                Cell::Letter(c) => (c.to_string(), step),
                Cell::Erase => (session.phrase(Phrase::Erase), inside.width / 2),
                Cell::Done => (session.phrase(Phrase::Ok), inside.width / 2),
            };
            let place = Rect::new(
                inside.x + column as i32 * width,
                inside.y + 4 + line * pen.line,
                width,
                pen.line + 1,
            );
            let is_pointed = (row, column) == entry.cursor;
            if is_pointed {
                pen.fill(place, skin.accent.faded(70));
            }
            pen.centred(
                &[&label],
                place.x + width / 2,
                place.y,
                if is_pointed { skin.accent } else { skin.ink },
            );
        }
    }
}

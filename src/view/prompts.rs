//! Draws what stands beside the text box: options, a shop's wares and the letters of an `ask`.

use super::pen::{CURSOR_WIDTH, Line, Pen};
use crate::content::geometry::{Rect, Size};
use crate::content::lang::Phrase;
use crate::screens::{Cell, Entry, Metrics, Session};
use crate::world::{Prompt, PromptKind};

pub fn options(
    pen: &mut Pen,
    session: &Session,
    prompt: &Prompt,
    cursor: usize,
    text_box: Rect,
    at_top: bool,
) {
    let (skin, room) = (pen.skin, session.metrics.text_width() - CURSOR_WIDTH);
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
        let wrapped = Some(skin.font.wrap(text, room))
            .filter(|lines| !lines.is_empty())
            .unwrap_or(vec![""]);
        lines.extend(wrapped.into_iter().enumerate().map(|(row, label)| Line {
            label,
            value: if row == 0 { value } else { "" },
            color,
        }));
    }
    let size = pen.fit(
        &lines,
        Size::new(
            text_box.width,
            pen.page.height - text_box.height - 2 * Metrics::MARGIN,
        ),
    );
    let y = if at_top {
        text_box.bottom()
    } else {
        text_box.y - size.height
    };
    let rect = Rect::new(text_box.right() - size.width, y, size.width, size.height);
    pen.list(rect, &lines, pointed);
    if let Some((item, _)) = &prompt.options[cursor].ware {
        let (world, height) = (&session.world, 4 * pen.line + 2 * Metrics::PADDING.height);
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
        let about = Rect::new(text_box.x, text_box.y - height, rect.x - text_box.x, height);
        if about.width > 60 {
            pen.panel(about);
            pen.paragraph(&text, Pen::inside(about), skin.ink);
        }
    }
}

/// The answer so far, over the letters. A long alphabet scrolls with the cursor.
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
    let fitting = ((text_box.y - Metrics::MARGIN - 2 * Metrics::PADDING.height - 4) / pen.line - 1)
        .max(1) as usize;
    let shown = entry.rows.len().min(fitting);
    let first = entry
        .cursor
        .0
        .saturating_sub(shown / 2)
        .min(entry.rows.len() - shown);
    let size = Size::new(
        step * Entry::COLUMNS as i32 + 16,
        (shown as i32 + 1) * pen.line + 2 * Metrics::PADDING.height + 4,
    );
    let rect = Rect::new(
        (pen.page.width - size.width) / 2,
        text_box.y - size.height,
        size.width,
        size.height,
    );
    let inside = Pen::inside(rect);
    pen.panel(rect);
    let caret = if session.world.scene.now.0 / 30 % 2 == 0 {
        "_"
    } else {
        ""
    };
    match &prompt.kind {
        PromptKind::Question { current, .. } if entry.text.is_empty() && !current.is_empty() => {
            pen.text_within(
                current,
                inside.x,
                inside.y,
                inside.width,
                skin.ink.faded(110),
            );
        }
        _ => pen.text_within(
            &format!("{}{caret}", entry.text),
            inside.x,
            inside.y,
            inside.width,
            skin.accent,
        ),
    }
    pen.fill(
        Rect::new(inside.x, inside.y + pen.line + 1, inside.width, 1),
        skin.ink.faded(110),
    );
    for (line, (row, cells)) in (1..).zip(entry.rows.iter().enumerate().skip(first).take(shown)) {
        for (column, cell) in cells.iter().enumerate() {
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

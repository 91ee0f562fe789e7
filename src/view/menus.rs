//! Draws the title and the menus.

use super::boxes;
use super::lists::Line;
use super::pen::Pen;
use crate::content::art::{Cutout, Picture};
use crate::content::geometry::{Rect, Size};
use crate::screens::menus::{Deed, Listing, Page};
use crate::screens::{Metrics, Session};

const MARGIN: i32 = Metrics::MARGIN;
/// A narrower page has no room for two panels side by side, or for a large title.
const WIDE: i32 = 240;

pub fn draw(canvas: &mut Picture, session: &Session) {
    let (pages, mut pen) = (&session.menus.pages, Pen::new(canvas, session));
    let Some(front) = pages
        .iter()
        .rposition(|(page, _)| !page.is_question())
        .or(pages.len().checked_sub(1))
    else {
        return;
    };
    match pen
        .skin
        .title_picture
        .as_ref()
        .filter(|_| session.menus.is_at_title())
    {
        Some(picture) => pen.picture(&Cutout::whole(picture), Rect::of(pen.page)),
        None if pages[0].0 != Page::Ending => pen.dim(120),
        None => {}
    }
    for (page, cursor) in &pages[front..] {
        let mut listing = session.list(page, *cursor);
        if let Some(row) = listing.rows.get_mut(listing.cursor)
            && matches!(row.deed, Deed::Adjust(_))
        {
            row.value = format!("< {} >", row.value);
        }
        match page {
            Page::Title | Page::Ending => title(&mut pen, &listing),
            Page::Pause => {
                let size = pen.fit(
                    &lines(&pen, &listing),
                    Rect::of(pen.page).inset(MARGIN).size(),
                );
                pen.list(
                    Rect::new(
                        pen.page.width - MARGIN - size.width,
                        MARGIN,
                        size.width,
                        size.height,
                    ),
                    &lines(&pen, &listing),
                    listing.cursor,
                );
                super::hud::purse(&mut pen, session, false);
            }
            _ if page.is_question() => question(&mut pen, &listing),
            _ => whole_page(
                &mut pen,
                &listing,
                matches!(page, Page::Settings | Page::Keys),
            ),
        }
    }
    boxes::draw_notice(&mut pen, session, true);
}

fn lines<'t>(pen: &Pen, listing: &'t Listing) -> Vec<Line<'t>> {
    let line = |(at, row): (usize, &'t crate::screens::menus::Row)| {
        let color = if at == listing.cursor {
            pen.skin.accent
        } else {
            pen.skin.ink
        };
        Line {
            label: &row.label,
            value: &row.value,
            color: if row.deed == Deed::Nothing {
                color.faded(110)
            } else {
                color
            },
        }
    };
    listing.rows.iter().enumerate().map(line).collect()
}

/// The list near the bottom, under the game's title unless a picture has that.
fn title(pen: &mut Pen, listing: &Listing) {
    let (page, lines) = (pen.page, lines(pen, listing));
    let size = pen.fit(&lines, Size::new(page.width, page.height / 2));
    let top = page.height - size.height - page.height / 12;
    pen.list(
        Rect::new((page.width - size.width) / 2, top, size.width, size.height),
        &lines,
        listing.cursor,
    );
    if pen.skin.title_picture.is_none() && !listing.heading.is_empty() {
        let wrapped = |by: i32| {
            let width = page.width / by - 2 * (MARGIN + Metrics::PADDING.width);
            pen.skin.font.wrap(&listing.heading, width)
        };
        let height = wrapped(2).len() as i32 * pen.line + 2 * Metrics::PADDING.height;
        let by = if page.width >= WIDE && 2 * height <= top {
            2
        } else {
            1
        };
        let words = wrapped(by);
        pen.enlarged(by).plaque(&words, &[], top / by);
    }
}

fn question(pen: &mut Pen, listing: &Listing) {
    pen.dim(90);
    let (page, lines) = (pen.page, lines(pen, listing));
    let mut words = pen.skin.font.wrap(&listing.heading, page.width * 3 / 4);
    words.truncate((page.height / pen.line - 5).max(1) as usize);
    let widest =
        words.iter().map(|line| pen.width(line)).max().unwrap_or(0) + 2 * Metrics::PADDING.width;
    let (height, answers) = (
        words.len() as i32 * pen.line + 2 * Metrics::PADDING.height,
        pen.fit(&lines, page),
    );
    let rect = Rect::new(
        (page.width - widest) / 2,
        (page.height - height - answers.height) / 2,
        widest,
        height,
    );
    pen.panel(rect);
    pen.centred(&words, page.width / 2, Pen::inside(rect).y, pen.skin.ink);
    if !lines.is_empty() {
        pen.list(
            Rect::new(
                (page.width - answers.width) / 2,
                rect.bottom(),
                answers.width,
                answers.height,
            ),
            &lines,
            listing.cursor,
        );
    }
}

/// A heading, the list, and beside it what there is to say of the row that the cursor is on.
fn whole_page(pen: &mut Pen, listing: &Listing, list_only: bool) {
    let (whole, lines) = (Rect::of(pen.page).inset(MARGIN), lines(pen, listing));
    let heading = Rect {
        height: pen.line + 8,
        ..whole
    };
    pen.panel(heading);
    pen.text(
        &listing.heading,
        heading.x + Metrics::PADDING.width,
        heading.y + 3,
        pen.skin.accent,
    );
    let body = Rect::new(
        whole.x,
        heading.bottom(),
        whole.width,
        whole.height - heading.height,
    );
    if list_only {
        return pen.list(body, &lines, listing.cursor);
    }
    let (mut list, mut side) = (body, body);
    if pen.page.width >= WIDE {
        list.width /= 2;
        (side.x, side.width) = (list.right(), body.width - list.width);
    } else {
        side.height = (3 * pen.line + 2 * Metrics::PADDING.height).min(body.height / 2);
        list.height -= side.height;
        side.y = list.bottom();
    }
    pen.list(list, &lines, listing.cursor);
    detail(pen, listing, side);
}

/// The picture is over the words in a tall panel, and beside them in a flat one.
fn detail(pen: &mut Pen, listing: &Listing, rect: Rect) {
    pen.panel(rect);
    let mut inside = Pen::inside(rect);
    if let Some(picture) = &listing.picture {
        let is_flat = rect.width > 2 * rect.height;
        let (across, down) = if is_flat { (0.4, 1.0) } else { (1.0, 0.6) };
        let Size { width, height } = picture.size;
        let room = (f64::from(inside.width) * across / f64::from(width))
            .min(f64::from(inside.height) * down / f64::from(height));
        let zoom = if room >= 1.0 {
            room.floor().min(2.0)
        } else {
            room
        };
        let [width, height] = [width, height].map(|side| (f64::from(side) * zoom) as i32);
        let mut place = Rect::new(inside.x, inside.y + 1, width, height);
        if is_flat {
            (inside.x, inside.width) = (inside.x + width + 6, inside.width - width - 6);
        } else {
            (place.x, place.y) = (inside.x + (inside.width - width) / 2, inside.y + 4);
            (inside.y, inside.height) = (inside.y + height + 8, inside.height - height - 8);
        }
        pen.picture(&Cutout::whole(picture), place);
    }
    pen.paragraph(&listing.detail, inside, pen.skin.ink);
}

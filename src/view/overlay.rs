//! The debug overlay: what the engine knows and the picture does not show.

use super::canvas::round;
use super::layers::Lens;
use super::pen::Pen;
use crate::base::{ActorId, Area, Direction, TilePos};
use crate::content::art::{Bitmap, Color, Picture};
use crate::content::entities::{Role, Target};
use crate::content::geometry::Rect;
use crate::content::ground::{Cell, Terrain};
use crate::content::tiled::Look;
use crate::screens::Session;
use crate::world::{PLAYER, World, distinct};

const INK: Color = Color::WHITE;
const ACCENT: Color = Color::rgb(0xf8d060);
const SOLID: Color = Color::rgb(0xff2020);
const TERRAIN: Color = Color::rgb(0x2060ff);
const TRIGGER: Color = Color::rgb(0xffe020);
const WARP: Color = Color::rgb(0xff40ff);
const BOX: Color = Color::rgb(0x30ff70);
const ROUTE: Color = Color::rgb(0x30f0ff);

struct Overlay<'a, 'g> {
    pen: Pen<'a>,
    session: &'a Session<'g>,
    lens: &'a Lens<'a>,
}

pub fn draw(canvas: &mut Picture, session: &Session, lens: &Lens) {
    if !session.debug.overlay {
        return;
    }
    let (world, in_view) = (&session.world, lens.tiles_in_view(&Look::PLAIN));
    super::bodies::overlay(
        canvas,
        &world.scene,
        lens.origin,
        in_view,
        session.metrics.zoom,
    );
    let mut overlay = Overlay {
        pen: Pen::new(canvas, session),
        session,
        lens,
    };
    for pos in in_view.tiles() {
        world
            .scene
            .ground
            .cell(pos)
            .into_iter()
            .for_each(|cell| overlay.cell(pos, cell));
    }
    let near = world.scene.index.occupancy.near(in_view.grown(8, 8));
    let near = distinct::<32>(near.filter(|&id| world.scene.placement_of(id).is_some()));
    near.iter().for_each(|&id| overlay.marks(id));
    near.iter().for_each(|&id| overlay.caption(id));
    overlay.panel(&status(world));
}

/// The place, the running scripts, and the variables, with those that have changed first.
fn status(world: &World) -> Vec<(String, Color)> {
    let (game, player) = (&world.game, world.scene.player().stance);
    let ghost = if world.is_ghost() {
        ", through walls"
    } else {
        ""
    };
    let mut lines = vec![(
        format!("{} {} z {}{ghost}", world.map(), player.pos, player.z),
        ACCENT,
    )];
    lines.extend(
        world
            .describe_scripts()
            .into_iter()
            .map(|line| (line, ROUTE)),
    );
    let mut variables: Vec<_> = world.story.globals.entries().collect();
    variables.sort_by_key(|&(var, value)| *value == game.symbols.initial_values[var]);
    lines.extend(
        world
            .story
            .items
            .iter()
            .map(|(item, count)| (format!("{count} x {item}"), BOX)),
    );
    let shown = variables.into_iter().take(64);
    lines.extend(shown.map(|(var, value)| {
        (
            format!("{} = {}", game.symbols.globals[var], value.literal()),
            INK,
        )
    }));
    lines
}

impl Overlay<'_, '_> {
    /// In the pixels of text.
    fn rect(&self, area: Area) -> Rect {
        let (tile, metrics) = (self.lens.layout.tile_size, &self.session.metrics);
        let (first, last) = (
            tile.corner(area.min),
            tile.corner(TilePos::new(area.max.x + 1, area.max.y + 1)),
        );
        let scaled = |at: f64, origin: f64| {
            round(
                ((at - origin) * f64::from(metrics.zoom) / f64::from(metrics.text_scale))
                    .clamp(-1e4, 1e4),
            )
        };
        let (x, y) = (
            scaled(first.x, self.lens.origin.x),
            scaled(first.y, self.lens.origin.y),
        );
        Rect::new(
            x,
            y,
            scaled(last.x, self.lens.origin.x) - x,
            scaled(last.y, self.lens.origin.y) - y,
        )
    }

    fn edge(&mut self, rect: Rect, side: Direction, color: Color) {
        let line = match side {
            Direction::Up => Rect { height: 1, ..rect },
            Direction::Down => Rect {
                y: rect.bottom() - 1,
                height: 1,
                ..rect
            },
            Direction::Left => Rect { width: 1, ..rect },
            Direction::Right => Rect {
                x: rect.right() - 1,
                width: 1,
                ..rect
            },
        };
        self.pen.fill(line, color);
    }

    fn outline(&mut self, area: Area, color: Color) {
        let rect = self.rect(area);
        Direction::ALL
            .into_iter()
            .for_each(|side| self.edge(rect, side, color));
    }

    fn cell(&mut self, pos: TilePos, cell: &Cell) {
        let (rect, top) = (self.rect(Area::tile(pos)), cell.top());
        if cell.is_wall(top.height) && self.session.world.scene.is_free_map() {
            self.pen.fill(rect, SOLID.faded(30));
        } else if cell.is_wall(top.height) {
            self.pen.fill(rect, SOLID.faded(90));
        } else if top.terrain != Terrain::Plain {
            self.pen.fill(rect, TERRAIN.faded(90));
        }
        Direction::ALL
            .into_iter()
            .filter(|&side| top.blocks.has(side))
            .for_each(|side| self.edge(rect, side, SOLID));
        let height = match (top.ramp, cell.deck, top.height) {
            (true, ..) => "/".to_owned(),
            (_, Some(deck), _) => format!("{}={}", deck.height, cell.floor.height),
            (_, None, 0) => return,
            (_, None, height) => height.to_string(),
        };
        self.pen.small_text(&height, rect.x + 1, rect.y + 1, INK);
    }

    /// Its tiles, its box and its route.
    fn marks(&mut self, id: ActorId) {
        let scene = &self.session.world.scene;
        let (actor, properties) = (&scene.actors[id], scene.actors[id].properties());
        let color = match actor.role() {
            Role::Trigger => TRIGGER,
            Role::Warp => WARP,
            _ => INK,
        };
        self.outline(
            actor.area(),
            if actor.present && actor.motion().is_none() {
                color
            } else {
                color.faded(90)
            },
        );
        let pen = Area {
            max: actor.area_at(actor.pen.max).max,
            ..*actor.pen
        };
        if actor.present && pen != scene.ground.area {
            self.outline(pen, BOX);
        }
        if let Some(route) = properties.route.as_ref().map(|link| &link.to) {
            let closing = route.stops.first().filter(|_| route.closed);
            for (&from, &to) in route
                .stops
                .iter()
                .zip(route.stops.iter().skip(1).chain(closing))
            {
                self.dotted(from, to);
            }
        }
    }

    fn dotted(&mut self, from: TilePos, to: TilePos) {
        let middle = |rect: Rect| (rect.x + rect.width / 2, rect.y + rect.height / 2);
        let ((x, y), (to_x, to_y)) = (
            middle(self.rect(Area::tile(from))),
            middle(self.rect(Area::tile(to))),
        );
        let dots = ((to_x - x).abs().max((to_y - y).abs()) / 2).max(1);
        for dot in 0..=dots {
            self.pen.fill(
                Rect::new(
                    x + (to_x - x) * dot / dots,
                    y + (to_y - y) * dot / dots,
                    1,
                    1,
                ),
                ROUTE,
            );
        }
    }

    /// Its id, its active page and where it leads.
    fn caption(&mut self, id: ActorId) {
        let world = &self.session.world;
        let actor = &world.scene.actors[id];
        let mut caption = actor
            .placement
            .id
            .map(|id| world.game.symbols.entities[id].to_string())
            .unwrap_or_default();
        if actor.placement.pages.len() > 1 && actor.active {
            caption += &format!(" p{}", actor.page_number);
        }
        match &actor.properties().target {
            Some(link) if link.to == Target::Dynamic => {
                let place = world
                    .story
                    .dynamic_warp
                    .map(|place| world.game.spell(place));
                caption += &format!(" > dynamic: {}", place.as_deref().unwrap_or("unset"));
            }
            Some(link) => caption += &format!(" > {}", link.name),
            None => {}
        }
        let rect = self.rect(actor.area());
        let x = rect.x + (rect.width - caption.chars().count() as i32 * Bitmap::SMALL.0) / 2;
        self.pen.small_text(
            &caption,
            x,
            rect.bottom(),
            if actor.present && id != PLAYER {
                INK
            } else {
                INK.faded(150)
            },
        );
    }

    fn panel(&mut self, lines: &[(String, Color)]) {
        let rows = (self.session.metrics.page().height / Bitmap::SMALL.1) as usize;
        for (row, (line, color)) in (0..).zip(lines.iter().take(rows)) {
            self.pen
                .small_text(line, 1, 1 + row * Bitmap::SMALL.1, *color);
        }
    }
}

/// The errors of a reload at the top, and the console at the bottom.
pub fn draw_console(canvas: &mut Picture, session: &Session) {
    let (debug, mut pen) = (&session.debug, Pen::new(canvas, session));
    let (font, page) = (&pen.skin.font, pen.page);
    let mut strip = |texts: &[(&str, Color)], background: Color, at_top: bool| {
        let wrapped = texts.iter().flat_map(|&(text, color)| {
            font.wrap(text, page.width - 8)
                .into_iter()
                .map(move |line| (line, color))
        });
        let lines: Vec<_> = wrapped
            .take((page.height / 2 / pen.line) as usize)
            .collect();
        let height = lines.len() as i32 * pen.line + 4;
        let top = if at_top { 0 } else { page.height - height };
        pen.fill(Rect::new(0, top, page.width, height), background.faded(225));
        (0..)
            .zip(lines)
            .for_each(|(row, (line, color))| pen.text(line, 4, top + 1 + row * pen.line, color));
    };
    if !debug.faults.is_empty() {
        strip(
            &debug
                .faults
                .iter()
                .take(20)
                .map(|fault| (fault.as_str(), INK))
                .collect::<Vec<_>>(),
            Color::rgb(0x801010),
            true,
        );
    }
    if let Some(console) = &debug.console {
        strip(
            &[
                (&console.reply, ACCENT),
                (&format!("> {}_", console.line), INK),
            ],
            Color::BLACK,
            false,
        );
    }
}

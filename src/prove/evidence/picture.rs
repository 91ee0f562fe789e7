//! The game's maps and the ways between them, as SVG.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Write;

use quick_xml::escape::escape;

use crate::base::{Id, MapId};
use crate::content::Game;
use crate::content::entities::{Placement, Target};
use crate::prove::notes::{Notes, as_written};

const BOX: (f64, f64) = (150.0, 44.0);
const CELL: (f64, f64) = (320.0, 120.0);
/// A long chain of maps goes back and forth in bands of so many columns.
const COLUMNS: usize = 5;
const LONGEST_LABEL: usize = 26;

const STYLE: &str = "text{font:12px sans-serif;text-anchor:middle;fill:#222}\
rect{fill:#e6f2e0;stroke:#4a7a3c;rx:6}.start rect{stroke-width:3}\
.unreached rect{fill:#eee;stroke:#999;stroke-dasharray:4}.trap rect{fill:#fbe0dc;stroke:#c0392b}.trap .note{fill:#c0392b}\
.way path{fill:none;stroke:#444;marker-end:url(#tip)}.way.unreached path{stroke:#aaa;stroke-dasharray:4}\
.way text{font-size:11px;fill:#1f4e9c;stroke:#fff;stroke-width:3px;paint-order:stroke}";

#[derive(Default)]
struct Link {
    is_taken: bool,
    needs: Vec<String>,
}

/// What a warp or other entity says itself that it needs.
fn stated_needs(game: &Game, map: MapId, placement: &Placement) -> Vec<String> {
    let watches = &game.maps[map].watches.list[placement.presence_watches.clone()];
    let items = placement
        .pages
        .iter()
        .filter_map(|page| page.properties.needs.as_ref())
        .map(|item| item.to_string());
    items
        .chain(
            watches
                .iter()
                .map(|watch| as_written(game, game.program[watch.chunk].span)),
        )
        .collect()
}

fn links(game: &Game, notes: &Notes) -> BTreeMap<(MapId, MapId), Link> {
    let mut links: BTreeMap<_, Link> = BTreeMap::new();
    for ((from, to), way) in notes.ways() {
        let stated = way
            .by
            .iter()
            .map(|&id| stated_needs(game, from, &game.maps[from].placements[id]))
            .min_by_key(Vec::len);
        let plainly = |fact: &crate::prove::facts::Fact| {
            if let crate::prove::facts::Fact::Item(item) = fact {
                Some(item.to_string())
            } else {
                fact.name(game)
            }
        };
        let needs = stated
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| way.needs.iter().filter_map(plainly).collect());
        links.insert(
            (from, to),
            Link {
                is_taken: true,
                needs,
            },
        );
    }
    for (from, map) in game.maps.entries() {
        for placement in map.placements.iter() {
            let targets = placement.pages.iter().filter_map(|page| {
                if let Target::Place(place) = page.properties.target.as_ref()?.to {
                    place.map()
                } else {
                    None
                }
            });
            for to in targets.filter(|&to| to != from) {
                links.entry((from, to)).or_insert_with(|| Link {
                    is_taken: false,
                    needs: stated_needs(game, from, placement),
                });
            }
        }
    }
    links.values_mut().for_each(|link| link.needs.dedup());
    links
}

/// The middle of each map's box: a column for each number of warps from the start.
fn lay_out(game: &Game, links: &BTreeMap<(MapId, MapId), Link>) -> Vec<(f64, f64)> {
    let (mut columns, mut is_placed) = (Vec::<Vec<MapId>>::new(), vec![false; game.maps.len()]);
    let mut first_free = 0;
    for (round, seed) in [game.start_map()]
        .into_iter()
        .chain(game.maps.ids())
        .enumerate()
    {
        let mut left = VecDeque::from([(seed, first_free)]);
        while let Some((map, column)) = left.pop_front() {
            if !std::mem::replace(&mut is_placed[map.index()], true) {
                columns.resize(columns.len().max(column + 1), Vec::new());
                columns[column].push(map);
                left.extend(
                    links
                        .range((map, MapId(0))..=(map, MapId(u32::MAX)))
                        .map(|it| (it.0.1, column + 1)),
                );
            }
        }
        first_free = if round == 0 {
            columns.len()
        } else {
            first_free
        };
    }
    let (mut middles, mut top) = (vec![(0.0, 0.0); game.maps.len()], 0);
    for (number, band) in columns.chunks(COLUMNS).enumerate() {
        for (column, maps) in band.iter().enumerate() {
            let column = if number % 2 == 0 {
                column
            } else {
                COLUMNS - 1 - column
            };
            maps.iter().zip(top..).for_each(|(map, row)| {
                middles[map.index()] = (
                    BOX.0 * 0.7 + column as f64 * CELL.0,
                    (row as f64 + 0.5) * CELL.1,
                )
            });
        }
        top += band.iter().map(Vec::len).max().unwrap_or(0);
    }
    middles
}

/// XML has no way to write most control characters.
fn text(words: &str, longest: usize) -> String {
    let mut shown: String = words
        .chars()
        .filter(|it| !it.is_control())
        .take(longest)
        .collect();
    shown.extend((words.chars().count() > longest).then_some('…'));
    escape(shown).into_owned()
}

/// `traps` has the map and the words of each, in the order of their numbers.
pub fn picture(game: &Game, notes: &Notes, traps: &[(MapId, &str)]) -> String {
    let links = links(game, notes);
    let middles = lay_out(game, &links);
    let (width, height) = middles.iter().fold((0.0_f64, 0.0_f64), |most, it| {
        (
            most.0.max(it.0 + BOX.0 * 0.7),
            most.1.max(it.1 + CELL.1 / 2.0),
        )
    });
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" style=\"background:#fff\">\n<title>{}</title>\n<style>{STYLE}</style>\n\
         <marker id=\"tip\" markerWidth=\"10\" markerHeight=\"8\" refX=\"9\" refY=\"4\" orient=\"auto\"><path d=\"M0 0L10 4L0 8z\" fill=\"#444\"/></marker>\n",
        text(game.title(), usize::MAX)
    );
    for (&(from, to), link) in &links {
        let (a, b) = (middles[from.index()], middles[to.index()]);
        let length = (b.0 - a.0).hypot(b.1 - a.1);
        // It bows to its left, which keeps the way back apart from it.
        let bow = 24.0 + length / 14.0;
        let bend = (
            f64::midpoint(a.0, b.0) + (b.1 - a.1) / length * bow,
            f64::midpoint(a.1, b.1) - (b.0 - a.0) / length * bow,
        );
        let [a, b] = [a, b].map(|(x, y)| {
            let share = (BOX.0 / 2.0 / (bend.0 - x).abs()).min(BOX.1 / 2.0 / (bend.1 - y).abs());
            (x + (bend.0 - x) * share, y + (bend.1 - y) * share)
        });
        let middle = (
            (a.0 + b.0) / 4.0 + bend.0 / 2.0,
            (a.1 + b.1) / 4.0 + bend.1 / 2.0,
        );
        let (needs, class) = (
            link.needs.join(", "),
            if link.is_taken {
                "way"
            } else {
                "way unreached"
            },
        );
        _ = writeln!(
            svg,
            "<g class=\"{class}\"><title>{}</title><path d=\"M{:.0} {:.0}Q{:.0} {:.0} {:.0} {:.0}\"/><text x=\"{:.0}\" y=\"{:.0}\">{}</text></g>",
            text(&needs, usize::MAX),
            a.0,
            a.1,
            bend.0,
            bend.1,
            b.0,
            b.1,
            middle.0,
            middle.1 + 4.0,
            text(&needs, LONGEST_LABEL)
        );
    }
    for (map, &(x, y)) in game.maps.ids().zip(&middles) {
        let own: Vec<_> = (1..).zip(traps).filter(|it| it.1.0 == map).collect();
        let numbers: Vec<_> = own.iter().map(|it| it.0.to_string()).collect();
        let (class, note) = match () {
            _ if !own.is_empty() => ("trap", format!("trap {}", numbers.join(", "))),
            _ if map == game.start_map() => ("start", "start".to_owned()),
            _ if !notes.has_reached(map) => ("unreached", "not reached".to_owned()),
            _ => ("map", String::new()),
        };
        let tip: Vec<_> = own
            .iter()
            .map(|(number, trap)| text(&format!("{number}: {}", trap.1), usize::MAX))
            .collect();
        _ = writeln!(
            svg,
            "<g class=\"{class}\"><title>{}</title><rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\"/><text x=\"{x}\" y=\"{}\">{}</text><text class=\"note\" x=\"{x}\" y=\"{}\">{}</text></g>",
            tip.join("\n"),
            x - BOX.0 / 2.0,
            y - BOX.1 / 2.0,
            BOX.0,
            BOX.1,
            y + if note.is_empty() { 4.0 } else { -3.0 },
            text(&game.symbols.maps[map], 20),
            y + 13.0,
            text(&note, 20)
        );
    }
    svg + "</svg>\n"
}

//! What a game's tests have reached, and what they have not.

use std::collections::BTreeMap;
use std::fmt::Write;

use strum::VariantArray;

use super::TestResult;
use super::play::Driver;
use crate::base::Span;
use crate::content::Game;
use crate::content::entities::Role;
use crate::script::Spot;
use crate::world::Visits;

/// By file, then by line and place in it.
pub struct Coverage(BTreeMap<String, BTreeMap<(usize, Spot, u32), Reach>>);

struct Reach {
    count: u64,
    words: String,
}

pub fn add_visits(total: &mut Visits, more: &Visits) {
    for (spot, count) in more {
        *total.entry(*spot).or_default() += count;
    }
}

impl Driver<'_> {
    pub fn collect_visits(&mut self) {
        let world = &mut self.session.world;
        add_visits(&mut self.visits, &std::mem::take(&mut world.visits));
        for actor in world
            .scene
            .actors
            .iter()
            .filter(|actor| actor.active && actor.page_number > 0)
        {
            self.visits
                .entry((
                    Spot::Page,
                    actor.placement.pages[actor.page_number as usize].span,
                ))
                .or_insert(1);
        }
    }
}

/// With the id of an entity that has one.
fn spots(game: &Game) -> Vec<(Spot, Span, Option<&str>)> {
    let mut spots: Vec<_> = game
        .program
        .iter()
        .flat_map(|chunk| chunk.spots())
        .map(|(spot, span)| (spot, span, None))
        .collect();
    for placement in game.maps.iter().flat_map(|map| map.placements.iter()) {
        let id = Some(
            placement
                .id
                .map_or("(unnamed)", |id| &*game.symbols.entities[id]),
        );
        spots.extend(
            placement.pages[1..]
                .iter()
                .map(|page| (Spot::Page, page.span, None)),
        );
        if placement
            .pages
            .iter()
            .any(|page| page.properties.target.is_some())
        {
            spots.push((Spot::Warp, placement.span, id));
        } else if placement.role == Role::Trigger {
            spots.push((Spot::Trigger, placement.span, id));
        }
    }
    spots
}

impl Coverage {
    /// For a game from [`Game::load_for_coverage`].
    pub fn of(game: &Game, results: &[TestResult]) -> Self {
        let mut visits = Visits::default();
        results
            .iter()
            .for_each(|result| add_visits(&mut visits, &result.visits));
        let mut files: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for (spot, span, id) in spots(game) {
            let (path, file) = (
                game.sources.path_in_game(span.file),
                game.sources.file(span.file),
            );
            let quoted = || {
                game.sources
                    .quote(span)
                    .lines()
                    .next()
                    .unwrap_or_default()
                    .chars()
                    .take(60)
                    .collect()
            };
            let reach = Reach {
                count: visits.get(&(spot, span)).copied().unwrap_or(0),
                words: id.map_or_else(quoted, str::to_owned),
            };
            if !path.to_lowercase().starts_with("tests/") {
                files
                    .entry(path)
                    .or_default()
                    .insert((file.line(span.start as usize).0, spot, span.start), reach);
            }
        }
        Self(files)
    }

    /// Each thing that no test reached, and then the count for each kind.
    pub fn summary(&self) -> String {
        let all = || {
            self.0.iter().flat_map(|(path, spots)| {
                spots
                    .iter()
                    .map(move |(&(line, spot, _), reach)| (path, line, spot, reach))
            })
        };
        let mut text = String::new();
        for (path, line, spot, reach) in all().filter(|it| it.3.count == 0) {
            _ = writeln!(
                text,
                "not reached: {path}:{line}: {spot} {}",
                reach
                    .words
                    .trim_start_matches(&format!("{spot} "))
                    .replace(char::is_control, " ")
            );
        }
        for &kind in Spot::VARIANTS {
            let counts: Vec<_> = all()
                .filter(|it| it.2 == kind)
                .map(|it| it.3.count)
                .collect();
            _ = writeln!(
                text,
                "{kind}s: {} of {} reached",
                counts.iter().filter(|&&count| count > 0).count(),
                counts.len()
            );
        }
        text
    }

    /// Statements are lines, and the other kinds are branches. A line counts as its least-run statement.
    pub fn lcov(&self, shown: impl Fn(&str) -> String) -> String {
        let mut text = String::new();
        for (path, spots) in &self.0 {
            _ = writeln!(
                text,
                "TN:\nSF:{}",
                shown(path).replace(char::is_control, " ")
            );
            let (mut lines, mut branches) = (BTreeMap::new(), Vec::new());
            for (&(line, spot, _), &Reach { count, .. }) in spots {
                if spot == Spot::Line || !lines.contains_key(&line) {
                    lines
                        .entry(line)
                        .and_modify(|least| *least = count.min(*least))
                        .or_insert(count);
                }
                if spot != Spot::Line {
                    _ = writeln!(text, "BRDA:{line},0,{},{count}", branches.len());
                    branches.push(count);
                }
            }
            _ = writeln!(
                text,
                "BRF:{}\nBRH:{}",
                branches.len(),
                branches.iter().filter(|&&count| count > 0).count()
            );
            lines
                .iter()
                .for_each(|(line, count)| _ = writeln!(text, "DA:{line},{count}"));
            _ = writeln!(
                text,
                "LF:{}\nLH:{}\nend_of_record",
                lines.len(),
                lines.values().filter(|&&count| count > 0).count()
            );
        }
        text
    }
}

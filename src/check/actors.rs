//! Entity ids that a script uses on a map that does not have them.

use rustc_hash::FxHashMap;

use super::facts::{Facts, code_of};
use crate::base::{ChunkId, EntityId, Fault, MapId, Problem, Span};
use crate::content::Game;
use crate::content::entities::Page;
use crate::script::{Follower, Whereabouts};

const DEEPEST_CALL: usize = 32;

struct Search<'a> {
    game: &'a Game,
    /// Those that the code on the way here has asked the presence of.
    optional: Vec<EntityId>,
    /// Where each script ends when it starts on a map, and what was optional then.
    followed: FxHashMap<(ChunkId, MapId), (Whereabouts, Vec<EntityId>)>,
    depth: usize,
    missing: FxHashMap<(Span, EntityId), Vec<MapId>>,
}

impl Search<'_> {
    fn run(&mut self, chunk: ChunkId, map: MapId) -> Whereabouts {
        let code = &self.game.program[chunk];
        // Code that asks which map it is on knows what it is doing.
        if self.depth > DEEPEST_CALL || code.asks_which_map() {
            return None;
        }
        let mut optional = self.optional.clone();
        if let Some((end, excused)) = self.followed.get(&(chunk, map)) {
            // It is followed again only with fewer excuses, so this ends.
            if excused.iter().all(|id| optional.contains(id)) {
                return end.clone();
            }
            optional.retain(|id| excused.contains(id));
        }
        self.followed.insert((chunk, map), (None, optional.clone()));
        let outer = self.optional.len();
        self.optional.extend(code.looks_for());
        self.depth += 1;
        let end = code.follow(Some(vec![map]), self);
        self.depth -= 1;
        self.optional.truncate(outer);
        self.followed.insert((chunk, map), (end.clone(), optional));
        end
    }

    /// Excuses what these conditions look for. False if they may keep the code off this map.
    fn guard(&mut self, conditions: impl Iterator<Item = ChunkId>) -> bool {
        let mut conditions = conditions.map(|chunk| &self.game.program[chunk]);
        self.optional.clear();
        conditions.all(|code| {
            self.optional.extend(code.looks_for());
            !code.asks_which_map()
        })
    }

    fn run_page(&mut self, page: &Page, map: MapId) {
        let it = &page.properties;
        let (script, actions) = (
            it.script.as_ref().map(|link| link.to),
            it.actions.map(|code| code.0),
        );
        for chunk in code_of(page).filter(|&chunk| ![script, actions].contains(&Some(chunk))) {
            self.run(chunk, map);
        }
        // These run one after another, so each starts where the last one left the player.
        let mut maps = Some(vec![map]);
        for chunk in [page.handler(it.on.event()), script, actions]
            .into_iter()
            .flatten()
        {
            maps = self.call(chunk, &maps);
        }
    }
}

impl Follower for Search<'_> {
    fn entity(&mut self, id: EntityId, span: Span, maps: &[MapId]) {
        let symbols = &self.game.symbols;
        let can_join = symbols.members.get(&symbols.entities[id]).is_some();
        if !can_join
            && !self.optional.contains(&id)
            && maps
                .iter()
                .all(|&map| !symbols.map_symbols[map].entities.contains_key(&id))
        {
            self.missing
                .entry((span, id))
                .or_default()
                .extend(maps.first());
        }
    }

    fn call(&mut self, script: ChunkId, maps: &Whereabouts) -> Whereabouts {
        match maps.as_deref()? {
            &[map] => self.run(script, map),
            [] => maps.clone(),
            _ => None,
        }
    }
}

pub fn missing(facts: &Facts, found: &mut Vec<Fault>) {
    let (game, rules) = (facts.game, &facts.game.rules);
    let mut search = Search {
        game,
        optional: Vec::new(),
        followed: FxHashMap::default(),
        depth: 0,
        missing: FxHashMap::default(),
    };
    for (id, map) in game.maps.entries() {
        let watched = |watch: usize| map.watches.list[watch].chunk;
        for placement in map.placements.iter() {
            let pages = placement.live_pages();
            for (index, page) in pages.iter().enumerate() {
                let own = placement
                    .presence_watches
                    .clone()
                    .chain(page.watch)
                    .map(watched);
                // A page is active only while no later one holds, so those guard it too.
                let later = pages[index + 1..].iter().filter_map(|it| it.watch);
                if search.guard(own.clone().chain(later.map(watched))) {
                    own.for_each(|chunk| _ = search.run(chunk, id));
                    search.run_page(page, id);
                }
            }
        }
        let layers = map
            .watches
            .list
            .iter()
            .filter(|watch| watch.entity.is_none())
            .map(|watch| watch.chunk);
        let arrivals = [None, Some(id)]
            .into_iter()
            .filter_map(|map| rules.arrive.get(&map))
            .flatten();
        let steps = map
            .strata
            .tags()
            .filter_map(|tag| rules.step.get(&tag))
            .flatten();
        let starts = rules.start.iter().filter(|_| game.start.map() == Some(id));
        let always = rules
            .parallel
            .iter()
            .filter(|(condition, _)| condition.is_none())
            .map(|(_, chunk)| chunk);
        search.optional.clear();
        for chunk in layers.chain(arrivals.chain(steps).chain(starts).chain(always).copied()) {
            search.run(chunk, id);
        }
        search.followed.clear();
    }
    for ((span, id), mut maps) in search.missing {
        maps.dedup();
        let (symbols, name) = (&game.symbols, &game.symbols.entities[id]);
        let others = if maps.len() > 1 {
            format!(" or on {} more", maps.len() - 1)
        } else {
            String::new()
        };
        let problem = Problem::new(format!(
            "there is no entity `{name}` on map `{}`{others}, where this runs",
            symbols.maps[maps[0]]
        ))
        .help(format!(
            "place it there, or test `{name}.present` or `game.map` first"
        ))
        .suggest(
            name,
            symbols.map_symbols[maps[0]]
                .entities
                .keys()
                .map(|&id| &*symbols.entities[id]),
        );
        found.push(problem.warn_at(span));
    }
}

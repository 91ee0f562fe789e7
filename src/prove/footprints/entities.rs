//! The footprints of a map: its layers, and its entities' pages, events and roles.

use super::events::filled;
use super::kinds;
use super::logic::{Formula, Input};
use super::reader::{Reader, doubt};
use super::{Cause, Change, Target};
use crate::base::*;
use crate::content::entities::{Page, Role, combative, property};
use crate::content::{Atmosphere, Contest, Game};
use crate::prove::doubt::Unsearched;
use crate::prove::facts::Aspect::{self, Assigned, Facing, Gone, Roams, Stance};
use crate::prove::facts::{Fact, Subject};
use crate::script::syntax::Event;
use crate::script::{Op, Use};

const EVENTS: [Event; 11] = [
    Event::Stomp,
    Event::Arrived,
    Event::JointBroken,
    Event::Interact,
    Event::Touch,
    Event::Enter,
    Event::Leave,
    Event::Sight,
    Event::Auto,
    Event::Parallel,
    Event::Kill,
];

/// Pages that play alike, each group with when one of it is active.
type Pages<'g> = Vec<(Formula, &'g Page)>;

impl<'g> Reader<'g> {
    pub fn whole_map(&mut self, id: MapId) {
        let (game, map) = (self.game, &self.game.maps[id]);
        let starts = game.rules.start.iter().filter(|_| id == game.start_map());
        for &rule in starts.chain(game.rules.arrive.get(&Some(id)).into_iter().flatten()) {
            self.routine(Cause::Unbidden, None, |reader| {
                _ = reader.call(rule, Vec::new())
            });
        }
        for (layer, rules) in map
            .strata
            .layers
            .iter()
            .enumerate()
            .filter(|it| !it.1.conditions.is_empty())
        {
            self.routine(Cause::Standing, None, |reader| {
                let holds = rules
                    .conditions
                    .iter()
                    .fold(Formula::constant(true), |all, &it| {
                        &all & &reader.watch(map.watches.list[it].chunk)
                    });
                let counts = Formula::constant(map.switched.iter().any(|it| it.0 == layer));
                reader.under(&(&holds & &counts), |reader| {
                    reader.effect(
                        Target::Ground(None),
                        Change::Other,
                        Vec::new(),
                        map.layout.span,
                    )
                });
            });
        }
        self.routine(Cause::Standing, None, |reader| {
            let is_strange = |key: &str| {
                Atmosphere::PROPERTIES.iter().any(|it| it.0 == key)
                    && !kinds::MAP_PROPERTIES.contains(&key)
                    && !Contest::TERMS.contains(&key)
                    && !key.starts_with("physics.")
            };
            map.layout
                .properties
                .iter()
                .filter(|it| !it.is_blank() && is_strange(&it.key()))
                .for_each(|it| reader.give_up(Unsearched::Other, it.span));
            if map.atmosphere.laws.is_some() {
                reader.give_up(Unsearched::FreeMap, map.layout.span);
            }
            for member in game.members.ids() {
                reader.write(
                    Subject::Member(member).fact(Roams),
                    vec![doubt(Unsearched::Follower, game.members[member].span)],
                    map.layout.span,
                );
            }
        });
        if let Some((script, span)) = map.atmosphere.solution {
            self.routine(Cause::Standing, None, |reader| {
                reader.affect_player(solution_inputs(game, script), span)
            });
        }
        self.combat(id);
        let turret = map
            .placements
            .iter()
            .find(|it| it.role == Role::Turret)
            .map(|it| it.span);
        for (placed, placement) in map.placements.entries() {
            self.entity(Subject::Placed(id, placed), turret, None);
            for link in placement
                .pages
                .iter()
                .filter_map(|page| page.properties.spawner_entity.as_ref())
            {
                self.entity(Subject::Spawned(link.to), turret, Some(placement.span));
            }
            for loot in placement
                .pages
                .iter()
                .filter_map(|page| page.properties.combat().drops.as_ref())
                .flat_map(|link| link.to.iter())
            {
                self.entity(
                    Subject::Spawned(loot.template),
                    turret,
                    Some(placement.span),
                );
            }
        }
    }

    /// `spawner` is where it comes from, if it is made in play.
    fn entity(&mut self, subject: Subject, turret: Option<Span>, spawner: Option<Span>) {
        let (placement, placed) = (
            self.placement(subject),
            if let Subject::Placed(_, id) = subject {
                Some(id)
            } else {
                None
            },
        );
        let span = spawner.unwrap_or(placement.span);
        let unsearched = |reader: &mut Self, what: Option<Unsearched>| {
            if let Some(what) = spawner.map(|_| Unsearched::Spawner).or(what) {
                reader.guard = reader.opaque(vec![doubt(what, span)]);
            }
        };
        self.routine(Cause::Standing, Some(subject), |reader| {
            unsearched(reader, None);
            reader.standing(subject, placed, turret);
        });
        self.reactions(subject, placement, |_| true);
        for event in EVENTS
            .into_iter()
            .filter(|&event| self.may_answer(subject, event))
            .collect::<Vec<_>>()
        {
            let cause = match (event, placed) {
                (Event::Parallel | Event::Stomp, _) | (_, None) => Cause::Background,
                (Event::Auto | Event::Kill | Event::Arrived | Event::JointBroken, _) => {
                    Cause::Unbidden
                }
                (_, Some(id)) => Cause::Event(id, event),
            };
            self.routine(cause, Some(subject), |reader| {
                unsearched(
                    reader,
                    match event {
                        Event::Parallel => Some(Unsearched::Background),
                        Event::Kill => Some(Unsearched::Health),
                        Event::Stomp => Some(Unsearched::Mode),
                        Event::Arrived | Event::JointBroken => Some(Unsearched::FreeMap),
                        _ => None,
                    },
                );
                reader.routine.context = match event {
                    Event::Interact => vec![subject.fact(Stance)],
                    Event::Touch | Event::Enter | Event::Leave => {
                        vec![subject.fact(Stance), subject.fact(Roams)]
                    }
                    // It runs again whenever the page turns, even to one that is the same to play.
                    Event::Auto => vec![subject.fact(Aspect::Page)],
                    Event::Sight => [Stance, Roams, Facing].map(|it| subject.fact(it)).into(),
                    _ => Vec::new(),
                };
                reader.ignores_risks = true;
                let pages = reader.pages(subject, event != Event::Kill, |a, b| {
                    Self::handlers(placement, a, event) == Self::handlers(placement, b, event)
                        && Self::handlers(placement, a, Event::Pickup)
                            == Self::handlers(placement, b, Event::Pickup)
                        && filled(a) == filled(b)
                });
                reader.ignores_risks = false;
                for (active, page) in pages {
                    let map = reader.map;
                    reader.under(&active, |reader| reader.event(subject, page, event));
                    reader.map = map;
                }
            });
        }
    }

    pub fn pages(
        &mut self,
        subject: Subject,
        if_present: bool,
        alike: impl Fn(&Page, &Page) -> bool,
    ) -> Pages<'g> {
        let placement = self.placement(subject);
        let whens: Vec<_> = match subject {
            Subject::Placed(map, _) => self.game.maps[map].watches.list
                [placement.presence_watches.clone()]
            .iter()
            .map(|it| it.chunk)
            .collect(),
            _ => placement.pages[0]
                .properties
                .when
                .iter()
                .map(|it| it.0)
                .collect(),
        };
        let guard = std::mem::replace(&mut self.guard, Formula::constant(true));
        let mut left = !&self.at_least(subject.fact(Gone), 1);
        for when in whens {
            left = &left & &self.watch(when);
        }
        if !if_present {
            left = Formula::constant(true);
        }
        let mut groups = Pages::new();
        for page in placement.pages[usize::from(placement.pages.len() > 1 && if_present)..]
            .iter()
            .rev()
        {
            let holds = page
                .condition
                .map_or(Formula::constant(true), |it| self.watch(it));
            let active = &left & &holds;
            left = &left & &!&holds;
            match groups.iter_mut().find(|it| {
                kinds::play_alike(&it.1.properties, &page.properties) && alike(it.1, page)
            }) {
                Some(group) => group.0 = &group.0 | &active,
                None => groups.push((active, page)),
            }
        }
        self.guard = guard;
        groups
    }
}

/// What a `solution` tests, and the pace that its timing rests on.
fn solution_inputs(game: &Game, script: ChunkId) -> Vec<Input> {
    let within = |&id: &ChunkId| {
        game.program[id].ops.iter().filter_map(|op| {
            if let Op::Call(other, _) | Op::Until(other) = *op {
                Some(other)
            } else {
                None
            }
        })
    };
    let uses =
        pathfinding::directed::bfs::bfs_reach(script, within).flat_map(|id| &game.program[id].uses);
    let facts = uses.flat_map(|(what, _)| match what {
        &Use::ReadsGlobal(var) => vec![Fact::Global(var)],
        Use::NeedsItem(item) => vec![item.clone().map_or(Fact::EveryItem, Fact::Item)],
        Use::ReadsParty => game.members.ids().map(Fact::InParty).collect(),
        _ => Vec::new(),
    });
    facts
        .chain(
            [
                property::speed,
                property::hp,
                combative::weapon,
                combative::max_hp,
            ]
            .map(|id| Subject::Player.fact(Assigned(id))),
        )
        .map(Input::Fact)
        .collect()
}

//! The footprints of a map: its layers, and its entities' pages, events and roles.

use super::kinds;
use super::logic::{Formula, Input};
use super::reader::{Reader, doubt, facts};
use super::terms::Term;
use super::{Cause, Change, Target};
use crate::base::*;
use crate::content::entities::{self, Behavior, Line, Page, Persist, Placement, Role, property};
use crate::content::ground::Terrain;
use crate::content::{Atmosphere, Game};
use crate::prove::doubt::Unsearched;
use crate::prove::facts::Aspect::{self, Assigned, Facing, Gone, Roams, Spent, Stance};
use crate::prove::facts::{Fact, Subject};
use crate::script::syntax::{Event, quote};
use crate::script::{Command, Op, Use, Value};
use crate::world::MONEY;

const EVENTS: [Event; 8] = [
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
            };
            map.layout
                .properties
                .iter()
                .filter(|it| !it.is_blank() && is_strange(&it.key()))
                .for_each(|it| reader.give_up(Unsearched::Other, it.span));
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
        for event in EVENTS
            .into_iter()
            .filter(|&event| self.may_answer(subject, event))
            .collect::<Vec<_>>()
        {
            let cause = match (event, placed) {
                (Event::Parallel, _) | (_, None) => Cause::Background,
                (Event::Auto | Event::Kill, _) => Cause::Unbidden,
                (_, Some(id)) => Cause::Event(id, event),
            };
            self.routine(cause, Some(subject), |reader| {
                unsearched(
                    reader,
                    match event {
                        Event::Parallel => Some(Unsearched::Background),
                        Event::Kill => Some(Unsearched::Health),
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
                        && a.handler(Event::Pickup) == b.handler(Event::Pickup)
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

    fn handlers(placement: &Placement, page: &Page, event: Event) -> [Option<ChunkId>; 2] {
        match (placement.role, event) {
            (Role::Trigger, Event::Touch) => [page.handler(event), page.handler(Event::Enter)],
            (Role::Trigger, Event::Enter) => [None, None],
            _ => [page.handler(event), None],
        }
    }

    fn rules(&self, subject: Subject, page: &Page, event: Event) -> Vec<ChunkId> {
        let (role, tag) = (self.placement(subject).role, page.properties.tag.as_deref());
        // What is spawned inherits a tag.
        let fits = |wanted: &Text| {
            matches!(subject, Subject::Spawned(_))
                || tag.is_some_and(|tag| &**wanted == "*" || **wanted == *tag)
        };
        let hears = |on: Event| {
            if role == Role::Trigger && on == Event::Enter {
                event == Event::Touch
            } else {
                on == event
            }
        };
        let rules = self.game.rules.entity.iter().filter(|(on, wanted, _)| {
            role != Role::Player && hears(*on) && wanted.as_ref().is_none_or(fits)
        });
        rules.map(|rule| rule.2).collect()
    }

    fn may_answer(&self, subject: Subject, event: Event) -> bool {
        let placement = self.placement(subject);
        placement.pages.iter().any(|page| {
            let it = &page.properties;
            let acts = it.script.is_some()
                || it.actions.is_some()
                || placement.role == Role::Warp
                || !kinds::is_passive(placement.role);
            let is_turned = self.knowledge.reads_facing || it.sight.0 > 0;
            Self::handlers(placement, page, event) != [None, None]
                || !self.rules(subject, page, event).is_empty()
                || (it.on.event() == event && (acts || it.once || filled(page).is_some()))
                || (event == Event::Interact && (is_turned || filled(page).is_some()))
                || (event == Event::Touch
                    && (it.pushable
                        || placement.role.disturbs()
                        || self.knowledge.assigned.contains(&property::pushable)))
        })
    }

    fn pages(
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

    /// What an entity does by being there.
    fn standing(&mut self, subject: Subject, placed: Option<PlacementId>, turret: Option<Span>) {
        let (placement, first_atom) = (self.placement(subject), self.routine.atoms.len());
        let (pages, span, role) = (
            self.pages(subject, true, |_, _| true),
            placement.span,
            placement.role,
        );
        let conditions: Vec<_> = (first_atom..self.routine.atoms.len())
            .map(Input::Atom)
            .collect();
        self.write(subject.fact(Aspect::Page), conditions, span);
        let varies = |id| {
            placement
                .pages
                .iter()
                .any(|page| page.properties.own(id) != placement.pages[0].properties.own(id))
        };
        let page = || facts(subject, [Aspect::Page]);
        if [
            property::x,
            property::y,
            property::z,
            property::size_x,
            property::size_y,
        ]
        .into_iter()
        .any(varies)
        {
            self.write(subject.fact(Stance), page(), span);
        }
        if [
            property::facing,
            property::fix_direction,
            property::face_on_interaction,
            property::turns_when_moving,
        ]
        .into_iter()
        .any(varies)
        {
            self.write(subject.fact(Facing), page(), span);
        }
        if self.is_on_counter(subject) {
            self.effect(
                Target::Ground(None),
                Change::Other,
                facts(
                    subject,
                    [Aspect::Page, Assigned(property::text), Spent, Stance],
                ),
                span,
            );
        }
        if self.knowledge.has_computed_places {
            self.effect(
                Target::Ground(None),
                Change::Other,
                facts(subject, [Stance]),
                span,
            );
        }
        if role == Role::Warp {
            let arrival = [
                facts(subject, [Stance, Facing]),
                page()
                    .into_iter()
                    .filter(|_| varies(property::warp_style))
                    .collect(),
            ];
            self.effect(Target::Ground(None), Change::Other, arrival.concat(), span);
        }
        if varies(property::persist) || varies(property::hidden) {
            self.effect(Target::Ground(None), Change::Other, page(), span);
        }
        let any = |test: &dyn Fn(&entities::Properties) -> bool| {
            placement.pages.iter().any(|page| test(&page.properties))
        };
        let wanderer = || vec![doubt(Unsearched::Wanderer, span)];
        if any(&|it| it.behavior != Behavior::Still) {
            self.write(subject.fact(Facing), wanderer(), span);
        }
        if any(&|it| it.behavior.walks()) {
            self.write(subject.fact(Roams), wanderer(), span);
        }
        if any(&|it| !it.avoids_pits) && self.has_pits() {
            self.write(subject.fact(Gone), facts(subject, [Stance, Roams]), span);
        }
        if let (Role::Enemy, Some(turret)) = (role, turret) {
            self.write(
                subject.fact(Gone),
                vec![doubt(Unsearched::Turret, turret)],
                span,
            );
        }
        let stops_for_good = pages.iter().any(|it| it.1.properties.behavior.walks())
            && pages.iter().any(|it| !it.1.properties.behavior.walks());
        for (active, page) in pages {
            self.under(&active, |reader| {
                let it = &page.properties;
                if it.solid || role == Role::Enemy {
                    reader.effect(
                        Target::Ground(placed),
                        Change::Other,
                        facts(subject, [Stance]),
                        span,
                    );
                }
                if let Some(Line::Filled(label)) = it.label {
                    reader.ever_after(label, span);
                }
                match role {
                    _ if kinds::stranger(it).is_some() => reader.give_up(Unsearched::Other, span),
                    _ if stops_for_good && it.persist == Persist::All => {
                        reader.give_up(Unsearched::Wanderer, span)
                    }
                    Role::Platform => reader.give_up(Unsearched::Platform, span),
                    Role::Spawner if placed.is_none() => reader.give_up(Unsearched::Spawner, span),
                    Role::Enemy => reader.affect_player(vec![Input::Fact(Fact::Checkpoint)], span),
                    Role::Coin
                    | Role::Key
                    | Role::Door
                    | Role::Checkpoint
                    | Role::Finish
                    | Role::Hazard
                    | Role::Boost
                    | Role::Turret
                    | Role::Spawner => {}
                    _ if kinds::is_passive(role) => {}
                    _ => reader.give_up(Unsearched::Other, span),
                }
            });
        }
    }

    fn has_pits(&self) -> bool {
        self.map.is_none_or(|map| {
            let (map, ground) = (&self.game.maps[map], &self.game.maps[map].ground);
            !map.switched.is_empty()
                || ground.kinds().any(|cell| {
                    cell.floor.terrain == Terrain::Pit || cell.top().terrain == Terrain::Pit
                })
        })
    }

    /// One that answers there keeps A from reaching across.
    fn is_on_counter(&self, subject: Subject) -> bool {
        let Subject::Placed(map, _) = subject else {
            return false;
        };
        self.game.maps[map]
            .ground
            .cell(self.placement(subject).area.min)
            .is_some_and(|cell| cell.top().terrain == Terrain::Counter)
    }

    /// In the order in which the world does it.
    fn event(&mut self, subject: Subject, page: &'g Page, event: Event) {
        let (placement, it) = (self.placement(subject), &*page.properties);
        let (span, is_own, always) = (
            placement.span,
            it.on.event() == event,
            Formula::constant(true),
        );
        if event == Event::Interact {
            self.write(subject.fact(Facing), facts(Subject::Player, [Stance]), span);
        }
        if event == Event::Touch {
            let is_pushable = if self.knowledge.assigned.contains(&property::pushable) {
                self.opaque(facts(subject, [Assigned(property::pushable)]))
            } else {
                Formula::constant(it.pushable)
            };
            self.routine
                .moves
                .extend((!is_pushable.is_false()).then_some((subject, None)));
            self.under(&is_pushable, |reader| {
                reader.write(subject.fact(Stance), facts(Subject::Player, [Stance]), span)
            });
            // An enemy that walks is the search's own concern.
            if placement.role == Role::Hazard
                || (placement.role == Role::Enemy
                    && !placement
                        .pages
                        .iter()
                        .any(|it| it.properties.behavior.walks()))
            {
                self.affect_player(Vec::new(), span);
            }
        }
        let may_be_spent = is_own && placement.pages.iter().any(|page| page.properties.once);
        let is_fresh = if may_be_spent {
            !&self.at_least(subject.fact(Spent), 1)
        } else {
            always.clone()
        };
        let is_paid = it
            .needs
            .clone()
            .filter(|_| is_own)
            .map_or(always, |item| self.at_least(Fact::Item(item), 1));
        self.routine
            .conditions
            .extend(it.needs.iter().filter(|_| is_own).map(|item| {
                (
                    placement.span_of(property::needs),
                    is_paid.clone(),
                    Some(format!("needs {}", quote(item))),
                )
            }));
        let fires = &is_fresh & &is_paid;
        self.under(&fires, |reader| {
            if is_own {
                reader.role(subject, page);
            }
            let attached = [
                it.script.as_ref().map(|link| link.to),
                it.actions.map(|code| code.0),
            ]
            .map(|chunk| chunk.filter(|_| is_own));
            let text = filled(page).filter(|_| is_own || event == Event::Interact);
            [text]
                .into_iter()
                .chain(Self::handlers(placement, page, event))
                .chain(attached)
                .flatten()
                .for_each(|chunk| _ = reader.call(chunk, Vec::new()));
        });
        self.under(&(&!&is_fresh | &is_paid), |reader| {
            reader
                .rules(subject, page, event)
                .into_iter()
                .for_each(|rule| _ = reader.call(rule, Vec::new()))
        });
        self.under(&(&fires & &Formula::constant(is_own)), |reader| {
            let heard = page.handler(Event::Pickup).into_iter().chain(reader.rules(
                subject,
                page,
                Event::Pickup,
            ));
            heard
                .filter(|_| matches!(placement.role, Role::Coin | Role::Key))
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|chunk| _ = reader.call(chunk, Vec::new()));
            reader.departure(subject, page);
        });
    }

    fn role(&mut self, subject: Subject, page: &Page) {
        let (placement, it) = (self.placement(subject), &*page.properties);
        let (span, mut is_spent) = (placement.span, Formula::constant(it.once));
        let key = placement.key_item(it, &self.game.symbols);
        let mut collect = |item: Text, count: i64| {
            self.hand_over(
                Command::Give,
                &Term::Known(Value::Text(item)),
                &Term::Known(Value::Int(count)),
                span,
            );
            self.set(subject.fact(Gone), true, span);
        };
        match placement.role {
            Role::Coin => collect(MONEY.into(), it.value.0.into()),
            Role::Key => collect(key, 1),
            Role::Door => self.set(subject.fact(Gone), true, span),
            Role::Checkpoint => {
                self.write(Fact::Checkpoint, facts(Subject::Player, [Stance]), span)
            }
            Role::Boost => self.affect_player(facts(Subject::Player, [Stance, Facing]), span),
            Role::Finish => {
                let coins = self
                    .map
                    .map_or(0, |map| self.game.maps[map].atmosphere.coins_to_win);
                let is_rich = self.at_least(Fact::Item(MONEY.into()), coins);
                self.routine.conditions.push((
                    span,
                    is_rich.clone(),
                    Some(format!("coins_to_win = {coins}")),
                ));
                self.under(&is_rich, |reader| reader.affect_player(Vec::new(), span));
                is_spent = &is_spent & &is_rich;
            }
            _ => {}
        }
        self.under(&is_spent, |reader| {
            reader.set(subject.fact(Spent), true, span)
        });
    }

    fn departure(&mut self, subject: Subject, page: &Page) {
        let placement = self.placement(subject);
        let inputs = match page.properties.target.as_ref().map(|link| link.to) {
            _ if placement.role == Role::Warp
                && self.knowledge.assigned.contains(&property::target) =>
            {
                [
                    Fact::DynamicWarp,
                    Fact::Back,
                    subject.fact(Assigned(property::target)),
                ]
                .map(Input::Fact)
                .into()
            }
            Some(entities::Target::Dynamic) => vec![Input::Fact(Fact::DynamicWarp)],
            Some(entities::Target::Place(place)) => Self::place_inputs(place),
            None => return,
        };
        self.affect_player(inputs, placement.span);
        self.write(Fact::Back, Vec::new(), placement.span);
    }
}

fn filled(page: &Page) -> Option<ChunkId> {
    if let Some(Line::Filled(chunk)) = page.properties.text {
        Some(chunk)
    } else {
        None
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
        .chain([property::speed, property::hp].map(|id| Subject::Player.fact(Assigned(id))))
        .map(Input::Fact)
        .collect()
}

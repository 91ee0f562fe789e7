//! The footprints of an entity's events: its role's rule, its scripts and the game's rules.

use super::logic::{Formula, Input};
use super::reader::{Reader, facts};
use super::terms::Term;
use super::{Change, Target, kinds};
use crate::base::*;
use crate::content::entities::{self, Line, Page, Placement, Role, property};
use crate::prove::facts::Aspect::{Assigned, Facing, Gone, Spent, Stance};
use crate::prove::facts::{Fact, Subject};
use crate::script::syntax::{Event, quote};
use crate::script::{Command, Value};
use crate::world::MONEY;

pub fn filled(page: &Page) -> Option<ChunkId> {
    if let Some(Line::Filled(chunk)) = page.properties.text {
        Some(chunk)
    } else {
        None
    }
}

impl<'g> Reader<'g> {
    pub fn handlers(placement: &Placement, page: &Page, event: Event) -> Vec<ChunkId> {
        let events: &[Event] = match (placement.role, event) {
            (Role::Trigger, Event::Touch) => &[Event::Touch, Event::Enter],
            (Role::Trigger, Event::Enter) => &[],
            _ => &[event],
        };
        events
            .iter()
            .flat_map(|&it| page.handlers_of(it))
            .map(|it| it.chunk)
            .collect()
    }

    pub fn rules(&self, subject: Subject, page: &Page, event: Event) -> Vec<ChunkId> {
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

    pub fn may_answer(&self, subject: Subject, event: Event) -> bool {
        let placement = self.placement(subject);
        placement.pages.iter().any(|page| {
            let it = &page.properties;
            let acts = it.script.is_some()
                || it.actions.is_some()
                || placement.role == Role::Warp
                || !kinds::is_passive(placement.role);
            let is_turned = self.knowledge.reads_facing || it.sight.0 > 0;
            !Self::handlers(placement, page, event).is_empty()
                || !self.rules(subject, page, event).is_empty()
                || (it.on.event() == event
                    && (acts || it.once || it.uses_up || filled(page).is_some()))
                || (event == Event::Interact && (is_turned || filled(page).is_some()))
                || (event == Event::Touch
                    && (it.pushable
                        || placement.role.disturbs()
                        || self.knowledge.assigned.contains(&property::pushable)))
        })
    }

    /// In the order in which the world does it.
    pub fn event(&mut self, subject: Subject, page: &'g Page, event: Event) {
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
            if let Some(item) = it.needs.clone().filter(|_| is_own && it.uses_up) {
                reader.effect(
                    Target::Fact(Fact::Item(item)),
                    Change::Add(-1, -1),
                    Vec::new(),
                    span,
                );
            }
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
                .chain(Self::handlers(placement, page, event).into_iter().map(Some))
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
            let heard = page
                .handlers_of(Event::Pickup)
                .map(|it| it.chunk)
                .chain(reader.rules(subject, page, Event::Pickup));
            heard
                .filter(|_| matches!(placement.role, Role::Coin | Role::Key | Role::Weapon))
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|chunk| _ = reader.call(chunk, Vec::new()));
            reader.departure(subject, page);
        });
    }

    pub fn role(&mut self, subject: Subject, page: &Page) {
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
            Role::Weapon => {
                self.set(subject.fact(Gone), true, span);
                self.write(
                    Subject::Player.fact(Assigned(entities::combative::weapon)),
                    Vec::new(),
                    span,
                )
            }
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

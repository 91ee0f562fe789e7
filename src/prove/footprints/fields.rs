//! The footprints of entities' fields, and of functions.

use super::kinds;
use super::logic::{Formula, Input};
use super::reader::{Reader, doubt, facts};
use super::terms::Term;
use super::{Change, Target};
use crate::base::*;
use crate::content::entities::{Form, Physics, PropertyRow, combative, property};
use crate::prove::doubt::Unsearched;
use crate::prove::facts::Aspect::{self, Assigned, Facing, Gone, Page, Roams, Stance};
use crate::prove::facts::{Fact, Subject};
use crate::script::{FUNCTIONS, Field, Function, Type, Value};

impl<'g> Reader<'g> {
    pub fn field(&mut self, who: &Term, field: Field, span: Span) -> Term {
        let found = self.resolve(who, field, span);
        let terms: Vec<_> = found
            .iter()
            .map(|&(subject, field)| self.field_of(subject, field, span))
            .collect();
        let subjects: Vec<_> = found.iter().map(|it| it.0).collect();
        match &terms[..] {
            [] if field == Field::Present => Term::Known(Value::Bool(false)),
            [only] if field != Field::Present || self.map.is_some() => only.clone(),
            _ => {
                let inputs = terms
                    .iter()
                    .flat_map(Term::inputs)
                    .chain(Self::choice_among(&subjects))
                    .collect();
                // With nobody meant, the script stops here, so the type does not matter.
                self.unknown(inputs, terms.iter().all(Term::is_bool))
            }
        }
    }

    fn field_of(&mut self, subject: Subject, field: Field, span: Span) -> Term {
        let (placement, symbols) = (self.placement(subject), &self.game.symbols);
        let mut inputs = match (field, subject) {
            (Field::Local(local), Subject::Player) => {
                let is_bool = placement
                    .locals
                    .iter()
                    .any(|it| it.0 == local && matches!(it.1, Value::Bool(_)));
                return self.unknown(vec![doubt(Unsearched::Action, span)], is_bool);
            }
            (Field::Property(combative::ammo | combative::stamina), _) => {
                vec![doubt(Unsearched::Fight, span)]
            }
            (Field::Local(local), _) => {
                let first = placement
                    .locals
                    .iter()
                    .find(|it| it.0 == local)
                    .map_or(Value::UNKNOWN, |it| it.1.clone());
                return self.variable(subject.fact(Aspect::Local(local)), &first);
            }
            (Field::X | Field::Y | Field::Property(property::z), _) => {
                facts(subject, [Stance, Roams])
            }
            (Field::Property(property::facing), _) => facts(subject, [Facing, Roams]),
            (Field::Present, Subject::Member(member)) => vec![
                Input::Fact(Fact::InParty(member)),
                Input::Fact(subject.fact(Gone)),
            ],
            (Field::Present | Field::Property(property::hidden), _) => facts(subject, [Page, Gone]),
            (Field::Property(id), _) if Physics::has_row(id) => {
                vec![doubt(Unsearched::FreeMap, span)]
            }
            (Field::Moving, _) => vec![doubt(Unsearched::Clock, span)],
            (Field::Property(property::hp), _) => vec![doubt(Unsearched::Health, span)],
            (Field::Property(id), _) => {
                let first = placement.pages[0].properties.get(id);
                let is_fixed = matches!(subject, Subject::Placed(..))
                    && !self.knowledge.assigned.contains(&id)
                    && placement
                        .pages
                        .iter()
                        .all(|page| page.properties.get(id) == first);
                if is_fixed && PropertyRow::of(id).form == Form::Plain(Type::Text) {
                    return Term::Known(first);
                }
                let is_filled = placement
                    .pages
                    .iter()
                    .any(|page| matches!(page.properties.get(id), Value::Code(_)));
                let mut inputs = facts(subject, [Page, Assigned(id), Assigned(property::behavior)]);
                inputs.extend(is_filled.then(|| doubt(Unsearched::Other, span)));
                inputs
            }
        };
        if matches!(subject, Subject::Spawned(_)) {
            inputs.push(doubt(Unsearched::Spawner, span));
        }
        let is_bool = match field {
            Field::Property(id) => symbols.properties[id].ty == Some(Type::Bool),
            _ => matches!(field, Field::Present | Field::Moving),
        };
        self.unknown(inputs, is_bool)
    }

    pub fn assign(&mut self, who: &Term, field: Field, value: &Term, span: Span) {
        let found = self.resolve(who, field, span);
        let which = Self::choice_among(&found.iter().map(|it| it.0).collect::<Vec<_>>());
        let is_meant = if which.is_empty() {
            Formula::constant(true)
        } else {
            self.opaque(which)
        };
        self.under(&is_meant, |reader| {
            found
                .into_iter()
                .for_each(|(subject, field)| reader.assign_to(subject, field, value, span))
        });
    }

    fn assign_to(&mut self, subject: Subject, field: Field, value: &Term, span: Span) {
        let id = match field {
            Field::Property(id) => id,
            Field::Local(local) => {
                return self.store(subject.fact(Aspect::Local(local)), value, span);
            }
            _ => return,
        };
        let placement = self.placement(subject);
        let fits = |value: Value| {
            let links = self.game.links(self.map.unwrap_or(self.game.start_map()));
            (*placement.pages[0].properties)
                .clone()
                .set(placement.role, id, &value, links)
                .is_ok()
        };
        if !value.is_bool() && !value.known().is_some_and(fits) {
            self.risk(value.inputs(), span);
        }
        match id {
            property::hp => {
                self.write(subject.fact(Assigned(id)), value.inputs(), span);
                self.hurt(subject, value.inputs(), span);
            }
            property::facing => self.write(subject.fact(Facing), value.inputs(), span),
            property::hidden => self.hide(subject, value, span),
            _ if kinds::is_inert(id) || (id, subject) == (combative::weapon, Subject::Player) => {
                self.write(subject.fact(Assigned(id)), value.inputs(), span)
            }
            _ if kinds::SHAPING.contains(&id)
                && !(subject == Subject::Player && id == property::behavior) =>
            {
                self.write(subject.fact(Assigned(id)), value.inputs(), span);
                self.write(subject.fact(Stance), Vec::new(), span);
                self.routine
                    .moves
                    .extend((subject != Subject::Player).then_some((subject, None)));
                self.affect_player(facts(subject, [Assigned(id), Page, Stance]), span);
                let stays = value
                    .known()
                    .is_some_and(|it| ["still", "look", "spin"].contains(&it.to_string().as_str()));
                if id == property::route || (id == property::behavior && !stays) {
                    self.write(
                        subject.fact(Roams),
                        vec![doubt(Unsearched::Wanderer, span)],
                        span,
                    );
                }
                if id == property::behavior {
                    self.write(
                        subject.fact(Facing),
                        vec![doubt(Unsearched::Wanderer, span)],
                        span,
                    );
                }
            }
            _ => self.give_up(Unsearched::Other, span),
        }
    }

    pub fn hide(&mut self, subject: Subject, is_gone: &Term, span: Span) {
        match subject {
            Subject::Player => self.give_up(Unsearched::Other, span),
            _ => self.store(subject.fact(Gone), is_gone, span),
        }
    }

    pub fn hurt(&mut self, subject: Subject, mut inputs: Vec<Input>, span: Span) {
        if subject == Subject::Player {
            inputs
                .extend([Fact::Checkpoint, subject.fact(Assigned(property::hp))].map(Input::Fact));
            return self.effect(Target::Player, Change::Other, inputs, span);
        }
        inputs.push(doubt(Unsearched::Health, span));
        self.write(subject.fact(Gone), inputs, span);
    }

    pub fn function(&mut self, function: Function, args: &[Term], span: Span) -> Term {
        let known: Vec<_> = args.iter().filter_map(Term::known).collect();
        let mut inputs: Vec<_> = args.iter().flat_map(Term::inputs).collect();
        match (function, &known[..]) {
            (Function::Has, [Value::Text(item)]) => {
                return Term::Truth(self.at_least(Fact::Item(item.clone()), 1));
            }
            (Function::Count, [Value::Text(item)]) => {
                return self.read(Fact::Item(item.clone()), &Value::Int(0));
            }
            (Function::Has | Function::Count, _) => inputs.push(Input::Fact(Fact::EveryItem)),
            (Function::InParty, _) => match known
                .first()
                .and_then(|name| self.game.symbols.members.get(&name.to_string()))
            {
                Some(member) => return Term::Truth(self.at_least(Fact::InParty(member), 1)),
                None => {
                    self.risk(inputs.clone(), span);
                    inputs.extend(self.game.members.ids().map(Fact::InParty).map(Input::Fact));
                }
            },
            (Function::Random, &[Value::Int(low), Value::Int(high)]) if low <= high => {
                *self.writes.entry(Fact::Roll(low, high)).or_default() += 1;
                return self.read(Fact::Roll(low, high), &Value::Int(0));
            }
            (Function::Random, _) => {
                self.risk(inputs.clone(), span);
                inputs.push(Input::Fact(Fact::AnyRoll));
            }
            (Function::At, _) => {
                inputs.extend(
                    self.tagged(&args[2])
                        .into_iter()
                        .flat_map(|it| facts(it, [Stance, Roams, Page])),
                );
                inputs.extend(
                    self.knowledge
                        .has_tagged_player
                        .then_some(Input::Fact(Subject::Player.fact(Stance))),
                );
                inputs.extend(
                    self.knowledge
                        .spawner
                        .map(|span| doubt(Unsearched::Spawner, span)),
                );
            }
            (Function::Map, _) => {
                if let Some(map) = self.current_map() {
                    return Term::Known(Value::Text(self.game.symbols.maps[map].clone()));
                }
            }
            (Function::Score, _) => return self.read(Fact::Score, &Value::Int(0)),
            (Function::Name | Function::MapName | Function::Won | Function::Lost, _) => {}
            (Function::Held, _) => inputs.push(doubt(Unsearched::Action, span)),
            (Function::Enemies, _) => inputs.push(doubt(Unsearched::Fight, span)),
            (Function::Touching, _) => inputs.push(doubt(Unsearched::Other, span)),
            (Function::Time | Function::Steps | Function::Busy, _) => {
                inputs.push(doubt(Unsearched::Clock, span))
            }
            (Function::Showing | Function::Music | Function::Weather, _) => {
                inputs.push(doubt(Unsearched::Stage, span))
            }
            _ => inputs.push(doubt(Unsearched::Other, span)),
        }
        self.unknown(
            inputs,
            FUNCTIONS
                .iter()
                .any(|row| row.function == function && row.result == Type::Bool),
        )
    }
}

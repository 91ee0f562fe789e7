//! The footprints of scripted movement and warps.

use super::commands::{inputs_of, is_entity};
use super::logic::{Formula, Input};
use super::reader::{Reader, facts};
use super::terms::Term;
use crate::base::*;
use crate::content::entities::property;
use crate::prove::doubt::Unsearched;
use crate::prove::facts::Aspect::{Facing, Page, Roams, Stance};
use crate::prove::facts::{Fact, Subject};
use crate::script::{Command, Place, Value};

impl Reader<'_> {
    /// What a subject's tile hangs on at this point.
    fn whereabouts(&self, subject: Subject) -> Vec<Input> {
        let placings = self.anchored.iter().filter(|it| it.0 == subject);
        match self
            .guard
            .implies(&placings.fold(Formula::constant(false), |any, it| &any | &it.1))
        {
            true => facts(subject, [Stance]),
            false => facts(subject, [Stance, Roams]),
        }
    }

    pub fn moving(&mut self, command: Command, who: &Term, rest: &[Term], span: Span) {
        let subjects = self.subjects(who, span);
        let others = rest
            .iter()
            .filter(|_| matches!(command, Command::Walk | Command::Place) && rest.len() == 1)
            .flat_map(|it| self.subjects(it, span))
            .collect::<Vec<_>>();
        for &subject in &subjects {
            let mut inputs = [
                inputs_of(rest),
                Self::choice_among(&subjects),
                facts(subject, [Page, Stance]),
            ]
            .concat();
            inputs.extend(others.iter().flat_map(|&it| facts(it, [Stance, Page])));
            if matches!(command, Command::MoveForward | Command::MoveBackward) {
                inputs.push(Input::Fact(subject.fact(Facing)));
            }
            if !matches!(command, Command::Walk | Command::Place) {
                inputs.extend(self.whereabouts(subject));
            }
            self.risk(inputs.clone(), span);
            // Which side of another it ends on hangs on where each began.
            let is_bare = |other: &Subject| {
                self.placement(*other)
                    .pages
                    .iter()
                    .all(|page| !page.properties.solid)
                    && !self.knowledge.assigned.contains(&property::solid)
            };
            let ends_on_it = command == Command::Place || others.iter().all(is_bare);
            let always_walks = self
                .placement(subject)
                .pages
                .iter()
                .all(|page| page.properties.behavior.walks())
                && !self.knowledge.assigned.contains(&property::behavior);
            if !others.is_empty() && !always_walks {
                inputs.extend(
                    others
                        .iter()
                        .chain([&subject].into_iter().filter(|_| !ends_on_it))
                        .flat_map(|&it| self.whereabouts(it)),
                );
            }
            match subject {
                Subject::Player => self.affect_player(inputs, span),
                _ => {
                    self.write(subject.fact(Facing), inputs.clone(), span);
                    self.write(subject.fact(Stance), inputs, span);
                }
            }
            if (rest.len() == 2 || ends_on_it) && matches!(command, Command::Walk | Command::Place)
            {
                self.anchored.push((subject, self.guard.clone()));
            }
            let tile = match rest.iter().filter_map(Term::known).collect::<Vec<_>>()[..] {
                [Value::Int(x), Value::Int(y)]
                    if matches!(command, Command::Walk | Command::Place) =>
                {
                    Some(TilePos::clamped(x, y))
                }
                _ => None,
            };
            self.routine.moves.push((subject, tile));
        }
    }

    pub fn face(&mut self, who: &Term, towards: &Term, span: Span) {
        let others = if is_entity(towards) {
            self.subjects(towards, span)
        } else {
            Vec::new()
        };
        let subjects = self.subjects(who, span);
        for &subject in &subjects {
            let places = others
                .iter()
                .chain(others.first().map(|_| &subject))
                .flat_map(|&it| self.whereabouts(it));
            self.write(
                subject.fact(Facing),
                places
                    .chain(towards.inputs())
                    .chain(Self::choice_among(&subjects))
                    .collect(),
                span,
            );
        }
    }

    pub fn place_inputs(place: Place) -> Vec<Input> {
        match place {
            Place::Here => facts(Subject::Player, [Stance]),
            Place::Back => vec![Input::Fact(Fact::Back)],
            Place::Entity(map, id) => facts(Subject::Placed(map, id), [Stance, Roams]),
            _ => Vec::new(),
        }
    }

    pub fn lead(&mut self, command: Command, args: &[Term], span: Span) {
        let place = match args[0].known().filter(|_| args.len() == 1) {
            Some(Value::Place(place)) => Some(place),
            Some(Value::Text(spelling)) => self.game.symbols.place(&spelling).ok(),
            _ => None,
        };
        let mut inputs = place.map_or_else(|| inputs_of(args), Self::place_inputs);
        if is_entity(&args[0]) {
            inputs.extend(
                self.subjects(&args[0], span)
                    .into_iter()
                    .flat_map(|it| facts(it, [Stance, Roams, Page])),
            );
        } else if place.is_none() {
            // A string can spell `here` or `back`.
            inputs.extend(
                [Place::Here, Place::Back]
                    .into_iter()
                    .filter(|_| args.len() == 1)
                    .flat_map(Self::place_inputs),
            );
        }
        if command == Command::SetDynamicWarp {
            if !matches!(place, Some(Place::Here | Place::Entity(..))) {
                self.risk(inputs.clone(), span);
            }
            return self.write(Fact::DynamicWarp, inputs, span);
        }
        self.affect_player(inputs, span);
        let map = if place == Some(Place::Here) {
            self.map
        } else {
            place.and_then(Place::map)
        };
        if self.forks > 0 && self.map.is_some() && map != self.map {
            self.give_up(Unsearched::Other, span);
        }
        self.map = map.filter(|_| self.forks == 0 || map == self.map);
        // Rules for the arrival run in the middle of this script.
        self.forget_values();
        self.has_warped = true;
    }
}

//! Whom a name in a script can mean.

use super::logic::{Formula, Input};
use super::reader::Reader;
use super::terms::Term;
use crate::base::*;
use crate::content::entities::{Placement, property};
use crate::prove::doubt::Unsearched;
use crate::prove::facts::Aspect::Page;
use crate::prove::facts::{Fact, Subject};
use crate::script::{Field, Value, Who};

impl<'g> Reader<'g> {
    pub fn placement(&self, subject: Subject) -> &'g Placement {
        match subject {
            Subject::Player => &self.game.avatar,
            Subject::Member(member) => &self.game.members[member],
            Subject::Placed(map, id) => &self.game.maps[map].placements[id],
            Subject::Spawned(template) => self.game.prototype(template),
        }
    }

    pub fn myself(&mut self, or_player: bool, span: Span) -> Term {
        Term::Known(Value::Who(match self.me {
            Some(Subject::Placed(map, id)) => Who::Placed(map, id),
            Some(Subject::Spawned(template)) => Who::Spawned(template.0),
            Some(Subject::Player) => Who::Player,
            _ => {
                if !or_player {
                    self.risk(Vec::new(), span);
                }
                Who::Player
            }
        }))
    }

    /// Whoever an entity's term can mean, and the risk that nobody is meant.
    pub fn subjects(&mut self, term: &Term, span: Span) -> Vec<Subject> {
        let (subjects, exists) = self.candidates(term, span);
        let fails = &self.guard & &!&exists;
        if !fails.implies(&self.failed) {
            self.under(&fails, |reader| reader.risk(Vec::new(), span));
        }
        if self.forks == 0 && self.loops.is_empty() && !self.ignores_risks {
            self.failed = &self.failed | &fails;
        }
        subjects
    }

    fn candidates(&mut self, term: &Term, span: Span) -> (Vec<Subject>, Formula) {
        let (game, always) = (self.game, Formula::constant(true));
        let name = match term.known() {
            Some(Value::Who(Who::Named(name))) => name,
            Some(Value::Who(Who::Player)) => return (vec![Subject::Player], always),
            Some(Value::Who(Who::Spawned(template))) => {
                return (vec![Subject::Spawned(TemplateId(template))], always);
            }
            Some(Value::Who(Who::Placed(map, id))) => {
                let is_here = if self.map == Some(map) {
                    always
                } else {
                    self.opaque(Vec::new())
                };
                return (vec![Subject::Placed(map, id)], is_here);
            }
            _ => {
                self.give_up(Unsearched::Other, span);
                return (Vec::new(), always);
            }
        };
        let known_map = self.current_map();
        let on = |map: MapId| {
            Some(Subject::Placed(
                map,
                *game.symbols.map_symbols[map].entities.get(&name)?,
            ))
        };
        let mut subjects: Vec<_> = match known_map {
            Some(map) => on(map).into_iter().collect(),
            None => game.maps.ids().filter_map(on).collect(),
        };
        let mut exists = match known_map {
            Some(_) => Formula::constant(!subjects.is_empty()),
            None => self.opaque(Vec::new()),
        };
        if let Some(member) = game
            .members
            .ids()
            .find(|&it| game.members[it].id == Some(name))
        {
            exists = &exists | &self.at_least(Fact::InParty(member), 1);
            subjects.push(Subject::Member(member));
        }
        (subjects, exists)
    }

    /// What decides which of several is meant.
    pub fn choice_among(subjects: &[Subject]) -> Vec<Input> {
        let decides = |subject: &Subject| match *subject {
            Subject::Member(member) => Fact::InParty(member),
            placed => placed.fact(Page),
        };
        subjects
            .iter()
            .filter(|_| subjects.len() > 1)
            .map(decides)
            .map(Input::Fact)
            .collect()
    }

    /// The subjects that have a local, or else the property that stands in for it.
    pub fn resolve(&mut self, who: &Term, field: Field, span: Span) -> Vec<(Subject, Field)> {
        let subjects = match (field, who.known()) {
            (Field::Present, _) | (Field::Local(_), Some(Value::Who(Who::Placed(..)))) => {
                self.candidates(who, span).0
            }
            _ => self.subjects(who, span),
        };
        let symbols = &self.game.symbols;
        let resolved = |subject| match field {
            Field::Local(local)
                if self
                    .placement(subject)
                    .locals
                    .iter()
                    .all(|it| it.0 != local) =>
            {
                let namesake = symbols.property(&symbols.locals[local]);
                namesake.map(|it| (subject, Field::Property(it)))
            }
            _ => Some((subject, field)),
        };
        let found: Vec<_> = subjects.iter().copied().filter_map(resolved).collect();
        if found.len() < subjects.len() {
            self.risk(Self::choice_among(&subjects), span);
        }
        found
    }

    /// Those on this map that can have a tag.
    pub fn tagged(&mut self, tag: &Term) -> Vec<Subject> {
        let (game, tag, known_map) = (self.game, tag.known(), self.current_map());
        let has_it = |placement: &Placement| {
            placement
                .pages
                .iter()
                .filter_map(|page| page.properties.own(property::tag))
                .any(|own| tag.as_ref().is_none_or(|it| *it == own))
        };
        let maps: Vec<_> = known_map.map_or_else(|| game.maps.ids().collect(), |map| vec![map]);
        let on = |map: MapId| {
            game.maps[map]
                .placements
                .entries()
                .filter(|it| has_it(it.1))
                .map(move |it| Subject::Placed(map, it.0))
        };
        maps.into_iter().flat_map(on).collect()
    }
}

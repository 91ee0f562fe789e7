//! The footprints of giving, taking and trading.

use super::logic::{Atom, Formula, Input, Test};
use super::reader::Reader;
use super::terms::{LARGEST, Term};
use super::{Change, Target};
use crate::base::*;
use crate::prove::doubt::Unsearched;
use crate::prove::facts::Fact;
use crate::script::{Command, Operator, Value};
use crate::world::MONEY;

impl Reader<'_> {
    pub fn add(&mut self, fact: Fact, amount: &Term, sign: i64, span: Span) {
        let signed = amount
            .bounds()
            .and_then(|(low, high)| low.checked_mul(sign).zip(high.checked_mul(sign)));
        let mut inputs = amount.inputs();
        if self.size(amount) + self.knowledge.reach > LARGEST / 1e3 {
            self.risk(
                [inputs.clone(), vec![Input::Fact(fact.clone())]].concat(),
                span,
            );
        }
        inputs.extend(signed.is_none().then(|| Input::Fact(fact.clone())));
        self.effect(
            Target::Fact(fact),
            signed.map_or(Change::Other, |(a, b)| Change::Add(a.min(b), a.max(b))),
            inputs,
            span,
        );
        self.note_feeds(amount.inputs(), sign > 0);
    }

    pub fn risk_of_negative(&mut self, amount: &Term, span: Span) {
        if amount.bounds().is_none_or(|(least, _)| least < 0) {
            let is_negative = self
                .apply(Operator::Less, amount, &Term::Known(Value::Int(0)), span)
                .truth();
            self.under(&is_negative, |reader| reader.risk(Vec::new(), span));
        }
    }

    pub fn hand_over(&mut self, command: Command, item: &Term, amount: &Term, span: Span) {
        self.risk_of_negative(amount, span);
        let Some(Value::Text(name)) = item.known() else {
            let inputs = [item.inputs(), amount.inputs()].concat();
            if command == Command::Take {
                self.risk(
                    [inputs.clone(), vec![Input::Fact(Fact::EveryItem)]].concat(),
                    span,
                );
            }
            return self.write(Fact::SomeItem, inputs, span);
        };
        let fact = Fact::Item(name);
        match (command, amount.bounds()) {
            (Command::Give, _) => return self.add(fact, amount, 1, span),
            (_, Some((_, most))) if self.is_sure_to_hold(&fact, most) => {}
            (_, Some((_, most))) => {
                let lacks = !&self.at_least(fact.clone(), most);
                let exact =
                    (amount.known().is_none() || self.forks > 0).then(|| Input::Fact(fact.clone()));
                let may_fail = if self.forks > 0 || self.knowledge.takes_in_background {
                    &lacks | &self.opaque(Vec::new())
                } else {
                    lacks
                };
                self.under(&may_fail, |reader| {
                    reader.risk(amount.inputs().into_iter().chain(exact).collect(), span)
                });
            }
            _ => self.risk(
                [amount.inputs(), vec![Input::Fact(fact.clone())]].concat(),
                span,
            ),
        }
        self.add(fact, amount, -1, span);
    }

    /// Whether a test on the way here has found enough, for this and all that was taken since.
    fn is_sure_to_hold(&self, item: &Fact, count: i64) -> bool {
        let mut earlier = self.routine.effects.iter().filter(|it| matches!(&it.target, Target::Fact(fact) if fact == item || *fact == Fact::SomeItem));
        let needed = earlier.try_fold(count, |needed, effect| match effect.change {
            _ if (&effect.guard & &self.guard).is_false() => Some(needed),
            Change::Add(0.., _) => Some(needed),
            Change::Add(least, _) if !effect.is_in_loop && effect.price.is_none() => {
                needed.checked_sub(least)
            }
            _ => None,
        });
        let finds_enough = |index: usize| matches!(&self.routine.atoms[index], Atom::Test { fact, test: Test::AtLeast(found), .. } if fact == item && needed.is_some_and(|it| it <= *found));
        let is_undisturbed = self.forks == 0
            && self.loops.is_empty()
            && !self.has_warped
            && !self.knowledge.takes_in_background;
        is_undisturbed
            && self
                .guard
                .atoms()
                .into_iter()
                .any(|atom| finds_enough(atom) && self.guard.implies(&Formula::atom(atom)))
    }

    pub fn shop(&mut self, args: &[Term], span: Span) {
        let (money, items) = (Text::from(MONEY), &self.game.manifest.items);
        let priced = |item: &Term| {
            items
                .get_key_value(item.known()?.to_string().as_str())
                .and_then(|(id, it)| Some((id, i64::from(it.price?))))
        };
        let Some(stock) = args.iter().map(priced).collect::<Option<Vec<_>>>() else {
            return self.give_up(Unsearched::Other, span);
        };
        let bought = stock
            .into_iter()
            .map(|(item, price)| ((item, 1), (&money, price)));
        let sold = items
            .iter()
            .filter(|it| *it.0 != money)
            .filter_map(|(id, item)| Some(((&money, item.resale()?), (id, 1))));
        for ((gained, gain), (lost, loss)) in bought.chain(sold) {
            for (item, change) in [(gained, gain), (lost, -loss)]
                .into_iter()
                .filter(|_| !self.guard.is_false())
                .collect::<Vec<_>>()
            {
                self.effect(
                    Target::Fact(Fact::Item(item.clone())),
                    Change::Add(change, change),
                    Vec::new(),
                    span,
                );
                self.routine
                    .effects
                    .last_mut()
                    .into_iter()
                    .for_each(|it| it.price = Some((lost.clone(), loss)));
            }
        }
    }
}

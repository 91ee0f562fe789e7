//! What is known of a value without running anything.

use super::logic::{Formula, Input, Test};
use super::reader::Reader;
use super::{Change, Target};
use crate::base::Span;
use crate::prove::facts::{Fact, number};
use crate::script::{Operator, Value};

/// Just short of what overflows an int.
pub const LARGEST: f64 = 9e18;

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Known(Value),
    /// A bool.
    Truth(Formula),
    /// A fact as it was after `stamp` writes, plus something from `least` to `most`.
    Read {
        fact: Fact,
        stamp: usize,
        least: i64,
        most: i64,
        inputs: Vec<Input>,
    },
    /// `size` bounds it, if it is more than the largest of its inputs. `base` is a fact that the rest is added to.
    Computed {
        inputs: Vec<Input>,
        size: Option<f64>,
        base: Option<Fact>,
    },
    /// What a `choose` gives: when each option is the one.
    Pick(Vec<Formula>),
}

impl Term {
    pub fn from(inputs: Vec<Input>) -> Self {
        Self::Computed {
            inputs,
            size: None,
            base: None,
        }
    }

    pub fn inputs(&self) -> Vec<Input> {
        match self {
            Self::Known(_) => Vec::new(),
            Self::Truth(formula) => formula.inputs(),
            Self::Read { fact, inputs, .. } => inputs
                .iter()
                .cloned()
                .chain([Input::Fact(fact.clone())])
                .collect(),
            Self::Computed { inputs, .. } => inputs.clone(),
            Self::Pick(options) => options.iter().flat_map(Formula::inputs).collect(),
        }
    }

    pub fn known(&self) -> Option<Value> {
        match self {
            Self::Known(value) => Some(value.clone()),
            Self::Truth(formula) => formula.known().map(Value::Bool),
            _ => None,
        }
    }

    pub fn is_bool(&self) -> bool {
        matches!(self, Self::Truth(_) | Self::Known(Value::Bool(_)))
    }

    /// An option's text counts as true: it is on offer.
    pub fn truth(&self) -> Formula {
        match self {
            Self::Truth(formula) => formula.clone(),
            _ => Formula::constant(*self != Self::Known(Value::Bool(false))),
        }
    }

    /// The least and the most that an int can be.
    pub fn bounds(&self) -> Option<(i64, i64)> {
        match *self {
            Self::Known(Value::Int(number)) => Some((number, number)),
            Self::Read {
                fact: Fact::Roll(low, high),
                least,
                most,
                ..
            } => low.checked_add(least).zip(high.checked_add(most)),
            _ => None,
        }
    }

    fn plus(&self, other: &Self, sign: i64) -> Option<Self> {
        let (
            Self::Read {
                fact,
                stamp,
                least,
                most,
                inputs,
            },
            Some((low, high)),
        ) = (self, other.bounds())
        else {
            return None;
        };
        let (low, high) = (low.checked_mul(sign)?, high.checked_mul(sign)?);
        Some(Self::Read {
            fact: fact.clone(),
            stamp: *stamp,
            least: least.checked_add(low.min(high))?,
            most: most.checked_add(low.max(high))?,
            inputs: [inputs.clone(), other.inputs()].concat(),
        })
    }
}

impl Reader<'_> {
    /// `like` is any value of the fact's type.
    pub fn read(&mut self, fact: Fact, like: &Value) -> Term {
        match like {
            Value::Bool(_) => Term::Truth(self.at_least(fact, 1)),
            Value::Float(_) => Term::from(vec![Input::Fact(fact)]),
            _ => Term::Read {
                stamp: self.stamp(&fact),
                fact,
                least: 0,
                most: 0,
                inputs: Vec::new(),
            },
        }
    }

    pub fn unknown(&mut self, inputs: Vec<Input>, is_bool: bool) -> Term {
        if is_bool {
            Term::Truth(self.opaque(inputs))
        } else {
            Term::from(inputs)
        }
    }

    pub fn store(&mut self, fact: Fact, value: &Term, span: Span) {
        let (change, inputs) = match (value, value.known().as_ref().and_then(number)) {
            (_, Some(constant)) => (Change::Set(constant), Vec::new()),
            (
                Term::Read {
                    fact: read,
                    stamp,
                    least,
                    most,
                    inputs,
                },
                _,
            ) if *read == fact && *stamp == self.stamp(&fact) => {
                (Change::Add(*least, *most), inputs.clone())
            }
            _ => (Change::Other, value.inputs()),
        };
        let mut feeds = inputs.clone();
        if let Term::Computed {
            base: Some(base), ..
        } = value
            && *base == fact
            && let Some(at) = feeds.iter().position(|it| *it == Input::Fact(fact.clone()))
        {
            feeds.remove(at);
        }
        let size = if let Term::Computed { size, .. } = *value {
            size
        } else {
            None
        };
        if size.is_some_and(|it| it > self.knowledge.reach * 1e3) {
            self.risk(inputs.clone(), span);
        }
        self.effect(Target::Fact(fact), change, inputs, span);
        self.note_feeds(feeds, size.is_some_and(|it| it > self.knowledge.reach));
    }

    /// What the latest write is made from, and whether it can come out larger than those.
    pub fn note_feeds(&mut self, feeds: Vec<Input>, swells: bool) {
        if let Some(effect) = self
            .routine
            .effects
            .last_mut()
            .filter(|_| !self.guard.is_false())
        {
            effect.feeds = feeds
                .into_iter()
                .filter_map(|it| {
                    if let Input::Fact(fact) = it {
                        Some(fact)
                    } else {
                        None
                    }
                })
                .collect();
            effect.swells = swells;
        }
    }

    /// The most that a number comes to in any play that a person has time for.
    pub fn size(&self, term: &Term) -> f64 {
        let of_input = |input: &Input| {
            if matches!(input, Input::Fact(fact) if self.knowledge.is_asked(fact)) {
                1e18
            } else {
                self.knowledge.reach
            }
        };
        match (term, term.bounds()) {
            (_, Some((least, most))) => (least as f64).abs().max((most as f64).abs()),
            (Term::Known(value), _) => value.number().map_or(1.0, f64::abs),
            (
                &Term::Computed {
                    size: Some(size), ..
                },
                _,
            ) => size,
            _ => term.inputs().iter().map(of_input).fold(1.0, f64::max),
        }
    }

    pub fn apply(&mut self, operator: Operator, left: &Term, right: &Term, span: Span) -> Term {
        use Operator::*;
        let inputs = || [left.inputs(), right.inputs()].concat();
        if let (Some(left), Some(right)) = (left.known(), right.known()) {
            return operator
                .apply(&left, &right)
                .map(Term::Known)
                .unwrap_or_else(|_| {
                    self.risk(Vec::new(), span);
                    Term::from(Vec::new())
                });
        }
        if operator.compares() {
            let mirrored = match operator {
                Less => Greater,
                LessOrEqual => GreaterOrEqual,
                Greater => Less,
                GreaterOrEqual => LessOrEqual,
                same => same,
            };
            let compared = self
                .compare(operator, left, right)
                .or_else(|| self.compare(mirrored, right, left));
            return Term::Truth(compared.unwrap_or_else(|| self.opaque(inputs())));
        }
        if matches!(operator, Divide | Remainder) {
            self.risk_of_zero(right, span);
        }
        let (a, b) = (self.size(left), self.size(right));
        let size = match (operator, right.known()) {
            (Multiply, _) => a * b,
            (Divide, Some(_)) => a / b.clamp(f64::MIN_POSITIVE, 1.0),
            (Divide, None) => a,
            (Remainder, _) => a.min(b),
            _ => a + b,
        };
        if size > LARGEST {
            self.risk(inputs(), span);
        }
        let shifted = match operator {
            Add => left.plus(right, 1).or_else(|| right.plus(left, 1)),
            Subtract => left.plus(right, -1),
            _ => None,
        };
        let is_text = |term: &Term| matches!(term, Term::Known(Value::Text(_)));
        let base = match &left.inputs()[..] {
            [Input::Fact(fact)]
                if matches!(operator, Add | Subtract)
                    && !is_text(right)
                    && !matches!(left, Term::Computed { size: Some(_), .. }) =>
            {
                Some(fact.clone())
            }
            _ => None,
        };
        shifted.unwrap_or_else(|| Term::Computed {
            inputs: inputs(),
            size: Some(size),
            base,
        })
    }

    fn risk_of_zero(&mut self, divisor: &Term, span: Span) {
        let zero = Term::Known(Value::Int(0));
        let is_zero = self.apply(Operator::Equal, divisor, &zero, span).truth();
        if divisor
            .bounds()
            .is_none_or(|(low, high)| (low..=high).contains(&0))
        {
            self.under(&is_zero, |reader| reader.risk(Vec::new(), span));
        }
    }

    fn compare(&mut self, operator: Operator, left: &Term, right: &Term) -> Option<Formula> {
        use Operator::*;
        let equal = match (left, right) {
            (Term::Pick(options), &Term::Known(Value::Int(index))) => {
                options.get(index as usize)?.clone()
            }
            (Term::Truth(left), right) => {
                let right = right.truth();
                &(left & &right) | &(&!left & &!&right)
            }
            (
                &Term::Read {
                    ref fact,
                    stamp,
                    least,
                    most,
                    ..
                },
                Term::Known(value),
            ) if least == most && left.inputs().len() == 1 => match *value {
                Value::Int(number) => {
                    let (at, above) = (
                        number.checked_sub(least)?,
                        number.checked_sub(least)?.checked_add(1)?,
                    );
                    let mut reaches =
                        |count| self.tested(fact.clone(), Test::AtLeast(count), stamp);
                    match operator {
                        GreaterOrEqual => return Some(reaches(at)),
                        Greater => return Some(reaches(above)),
                        Less => return Some(!&reaches(at)),
                        LessOrEqual => return Some(!&reaches(above)),
                        _ => &reaches(at) & &!&reaches(above),
                    }
                }
                Value::Float(_) => return None,
                _ => self.tested(fact.clone(), Test::Is(value.clone()), stamp),
            },
            _ => return None,
        };
        Some(if operator == Equal { equal } else { !&equal })
    }
}

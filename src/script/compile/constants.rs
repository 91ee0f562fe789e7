//! Values that are fixed before the game runs: first values, defaults and properties.

use super::Compiler;
use crate::base::{Fault, Problem};
use crate::script::syntax::{Expr, ExprKind};
use crate::script::{Type, Value, Who};

impl Compiler<'_> {
    /// The value of an expression that reads nothing of the game.
    pub fn constant(expr: &Expr, wanted: Type) -> Result<Value, Fault> {
        if let Type::Word(words) = wanted {
            let word = match &expr.kind {
                ExprKind::Name(name) => Some(name.text.as_str()),
                ExprKind::Literal(Value::Text(text)) => Some(&**text),
                _ => None,
            };
            if let Some(word) = word {
                return Self::word(word, words).map_err(|problem| problem.at(expr.span));
            }
        }
        match (fold(expr)?, wanted) {
            (Value::Int(n), Type::Float) => Ok(Value::Float(n as f64)),
            (value, _) if wanted == Type::Unknown || value.type_of() == wanted => Ok(value),
            (value, _) => Err(mismatch(wanted, value.type_of()).at(expr.span)),
        }
    }

    /// One of a property's own values.
    pub fn word(word: &str, words: &'static [&'static str]) -> Result<Value, Problem> {
        match words.iter().find(|known| known.eq_ignore_ascii_case(word)) {
            Some(&known) => Ok(Value::Text(known.into())),
            None => Err(
                Problem::new(format!("expected {}, found `{word}`", Type::Word(words)))
                    .suggest(word, words.iter().copied()),
            ),
        }
    }

    /// A parameter's default, which may also be an entity.
    pub(super) fn parameter(&mut self, expr: &Expr) -> Value {
        let entity = match &expr.kind {
            ExprKind::Name(name) if name.is("player") => Some(Who::Player),
            ExprKind::Name(name) => self.symbols.entities.get(&name.text).map(Who::Named),
            _ => None,
        };
        match (Self::constant(expr, Type::Unknown), entity) {
            (Ok(value), _) => value,
            (Err(_), Some(who)) => Value::Who(who),
            (Err(fault), None) => {
                self.faults.push(fault);
                Value::UNKNOWN
            }
        }
    }
}

fn fold(expr: &Expr) -> Result<Value, Fault> {
    let not_constant = || {
        Fault::error(expr.span, "this has to be a constant")
            .help("write a number, a string in quotes, true, false or a direction")
    };
    match &expr.kind {
        ExprKind::Literal(value) => Ok(value.clone()),
        ExprKind::Name(name) => name
            .direction()
            .map(Value::Direction)
            .ok_or_else(not_constant),
        ExprKind::Binary(operator, left, right) => {
            let (left, right) = (fold(left)?, fold(right)?);
            operator
                .result(left.type_of(), right.type_of())
                .ok_or_else(not_constant)?;
            operator
                .apply(&left, &right)
                .map_err(|problem| problem.at(expr.span))
        }
        _ => Err(not_constant()),
    }
}

pub fn mismatch(wanted: Type, found: Type) -> Problem {
    let problem = Problem::new(format!("expected {wanted}, found {found}"));
    match (wanted, found) {
        (Type::Text, Type::Int | Type::Float | Type::Bool) => {
            problem.help("to show a value, put it in a string: \"{value}\"")
        }
        (Type::Int, Type::Float) => {
            problem.help("a variable has the type of its first value: start it at 0.0 for a float")
        }
        (Type::Bool, Type::Int) => problem.help("compare it, as in `n > 0`"),
        (Type::Entity | Type::Direction, Type::Text) => problem.help("write it without quotes"),
        _ => problem,
    }
}

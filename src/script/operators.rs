//! What the binary operators mean, for the checker and for the machine.

use std::cmp::Ordering;

use super::{Type, Value};
use crate::base::{Problem, Text};

/// No string grows past this many bytes.
pub const LONGEST_STRING: usize = 65_536;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Operator {
    #[strum(to_string = "+")]
    Add,
    #[strum(to_string = "-")]
    Subtract,
    #[strum(to_string = "*")]
    Multiply,
    #[strum(to_string = "/")]
    Divide,
    #[strum(to_string = "%")]
    Remainder,
    #[strum(to_string = "==")]
    Equal,
    #[strum(to_string = "!=")]
    NotEqual,
    #[strum(to_string = "<")]
    Less,
    #[strum(to_string = "<=")]
    LessOrEqual,
    #[strum(to_string = ">")]
    Greater,
    #[strum(to_string = ">=")]
    GreaterOrEqual,
}

use Operator::*;

impl Operator {
    pub fn compares(self) -> bool {
        !matches!(self, Add | Subtract | Multiply | Divide | Remainder)
    }

    /// `None` if the operator does not apply to these types.
    pub fn result(self, left: Type, right: Type) -> Option<Type> {
        let textual = |ty| matches!(ty, Type::Text | Type::Word(_));
        let numbers = left.is_number() && right.is_number();
        let unknown = left == Type::Unknown || right == Type::Unknown;
        let alike = (left == right && left != Type::Entity) || (textual(left) && textual(right));
        match self {
            Equal | NotEqual => (unknown || numbers || alike).then_some(Type::Bool),
            _ if self.compares() => (unknown || numbers).then_some(Type::Bool),
            _ if unknown => Some(Type::Unknown),
            _ if numbers => Some(if left == right { left } else { Type::Float }),
            Add if textual(left) && textual(right) => Some(Type::Text),
            _ => None,
        }
    }

    /// `None` on overflow and on division by zero.
    #[inline(always)]
    pub fn on_ints(self, a: i64, b: i64) -> Option<Value> {
        Some(match self {
            Add => Value::Int(a.checked_add(b)?),
            Subtract => Value::Int(a.checked_sub(b)?),
            Multiply => Value::Int(a.checked_mul(b)?),
            Divide => Value::Int(a.checked_div(b)?),
            Remainder => Value::Int(a.checked_rem(b)?),
            _ => Value::Bool(self.accepts(a.cmp(&b))),
        })
    }

    #[inline(always)]
    fn accepts(self, order: Ordering) -> bool {
        match self {
            Equal => order.is_eq(),
            NotEqual => order.is_ne(),
            Less => order.is_lt(),
            LessOrEqual => order.is_le(),
            Greater => order.is_gt(),
            _ => order.is_ge(),
        }
    }

    pub fn apply(self, left: &Value, right: &Value) -> Result<Value, Problem> {
        if matches!(self, Divide | Remainder) && right.number() == Some(0.0) {
            return Err(Problem::new("division by zero"));
        }
        if let (&Value::Int(a), &Value::Int(b)) = (left, right) {
            let overflow = || Problem::new(format!("{a} {self} {b} overflows an int"));
            return self.on_ints(a, b).ok_or_else(overflow);
        }
        match (left.number().zip(right.number()), self) {
            (Some((a, b)), _) => self.on_floats(a, b),
            (None, Add) => text_value(format!("{left}{right}")),
            (None, _) => Ok(Value::Bool((left == right) == (self == Equal))),
        }
    }

    fn on_floats(self, a: f64, b: f64) -> Result<Value, Problem> {
        let result = match self {
            Add => a + b,
            Subtract => a - b,
            Multiply => a * b,
            Divide => a / b,
            Remainder => a % b,
            _ => {
                return Ok(Value::Bool(
                    a.partial_cmp(&b).is_some_and(|o| self.accepts(o)),
                ));
            }
        };
        match result.is_finite() {
            true => Ok(Value::Float(result)),
            false => Err(Problem::new(format!(
                "{a:?} {self} {b:?} is not a finite float"
            ))),
        }
    }
}

/// Joins plain pieces and the values between them. `key` is the string as it is written.
pub fn filled(pieces: &[Value], key: &Value) -> Result<Value, Problem> {
    let text = |value: &Value| {
        if let Value::Text(text) = value {
            text.clone()
        } else {
            Text::verbatim(value.to_string())
        }
    };
    let whole = within_limit(pieces.iter().map(Value::to_string).collect())?;
    Ok(Value::Text(Text::filled(
        whole,
        text(key),
        pieces.iter().skip(1).step_by(2).map(text).collect(),
    )))
}

fn text_value(text: String) -> Result<Value, Problem> {
    within_limit(text).map(|text| Value::Text(text.into()))
}

fn within_limit(text: String) -> Result<String, Problem> {
    match text.len() <= LONGEST_STRING {
        true => Ok(text),
        false => Err(Problem::new(format!(
            "a string grew past {LONGEST_STRING} bytes"
        ))),
    }
}

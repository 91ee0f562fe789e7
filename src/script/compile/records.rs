//! What the compiler writes down only for `check` and `strings`.

use super::names::Meaning;
use super::writer::Writer;
use crate::base::Marked;
use crate::script::bytecode::{Operand, Use, Variable};
use crate::script::syntax::{Expr, ExprKind, key_of};
use crate::script::{Field, Type, Value};

impl Writer<'_, '_> {
    pub fn condition(&mut self, expr: &Expr) {
        self.typed(expr, Type::Bool);
        self.tests(expr);
    }

    /// In `gold >= price`, `price` may well be a setting. In `price == 3` it has to change.
    fn tests(&mut self, expr: &Expr) {
        let is_literal = |expr: &Expr| matches!(expr.kind, ExprKind::Literal(_));
        let variable = match &expr.kind {
            ExprKind::Not(inner) => return self.tests(inner),
            ExprKind::And(a, b) | ExprKind::Or(a, b) => {
                return [a, b].into_iter().for_each(|side| self.tests(side));
            }
            ExprKind::Binary(_, side, other) | ExprKind::Binary(_, other, side)
                if is_literal(other) =>
            {
                return self.tests(side);
            }
            ExprKind::Name(name) => match self.meaning(name) {
                Some(Meaning::Variable(Operand::Global(var), _)) => Variable::Global(var),
                Some(Meaning::OwnLocal(local, _)) => Variable::Local(local),
                _ => return,
            },
            ExprKind::Field(base, name) if self.symbols.locals.get(&name.text).is_some() => {
                match self.field(base, name) {
                    Ok((Field::Local(local), _)) => Variable::Local(local),
                    _ => return,
                }
            }
            _ => return,
        };
        self.uses(Use::Tests(variable), expr.span);
    }

    pub fn shows(&mut self, expr: &Expr) {
        if let ExprKind::Literal(Value::Text(text)) = &expr.kind {
            self.uses(Use::Shows(key_of(text).into()), expr.span);
            if let Some(sprite) = Marked::parse(text).portrait {
                self.uses(Use::Sprite(sprite.into()), expr.span);
            }
        }
    }

    pub fn stores(&mut self, expr: &Expr) {
        if let ExprKind::Literal(Value::Text(text)) = &expr.kind {
            self.uses(Use::Stores(text.clone()), expr.span);
        }
    }
}

//! Compiles expressions. Each leaves its value in the accumulator.

use super::constants::mismatch;
use super::names::Meaning;
use super::writer::Writer;
use super::{Compiler, Scope};
use crate::base::{Fault, Problem, Span};
use crate::script::bytecode::{Op, Operand, Use};
use crate::script::operators::Operator;
use crate::script::syntax::{Expr, ExprKind, Name};
use crate::script::{FUNCTIONS, Field, Function, Type, Value, Who};

impl Writer<'_, '_> {
    /// An expression that has to be of this type. An int passes for a float.
    pub fn typed(&mut self, expr: &Expr, wanted: Type) {
        let found = self.expression(expr, wanted);
        self.convert(found, wanted, expr.span);
    }

    pub fn convert(&mut self, found: Type, wanted: Type, span: Span) {
        match (found, wanted) {
            (Type::Unknown, _) | (_, Type::Unknown) | (Type::Word(_), Type::Text) => {}
            (Type::Int, Type::Float) => self.emit(Op::ToFloat, span),
            _ if found == wanted => {}
            _ => _ = self.fault(mismatch(wanted, found).at(span)),
        }
    }

    /// `hint` is the type that the context would like. It is what makes `wander` a constant.
    pub fn expression(&mut self, expr: &Expr, hint: Type) -> Type {
        let span = expr.span;
        if let Some(word) = self.word(expr, hint) {
            return match word {
                Ok(value) => {
                    self.load(value, span);
                    hint
                }
                Err(fault) => self.fault(fault),
            };
        }
        let ty = match &expr.kind {
            ExprKind::Literal(value) => {
                self.load(value.clone(), span);
                return value.type_of();
            }
            ExprKind::Name(name) => return self.name(name, hint),
            ExprKind::Filled(pieces, key) => self.filled(pieces, key, span),
            ExprKind::Field(base, name) if base.is_word("game") => self.game_field(name, span),
            ExprKind::Field(base, name) => match self.entity_and_field(base, name) {
                Some((field, ty)) => {
                    self.load_field(field, base.is_word("self"), span);
                    ty
                }
                None => Type::Unknown,
            },
            ExprKind::Call(name, args) => self.function(name, args, span),
            ExprKind::Not(inner) => {
                self.typed(inner, Type::Bool);
                self.emit(Op::Not, span);
                return Type::Bool;
            }
            ExprKind::And(left, right) => return self.short_circuit(Op::JumpUnless, left, right),
            ExprKind::Or(left, right) => return self.short_circuit(Op::JumpIf, left, right),
            ExprKind::Binary(operator, left, right) => {
                let (left, right) = self.subject_first(*operator, left, right);
                let left = self.expression(left, Type::Unknown);
                self.apply(*operator, left, right, span)
            }
        };
        self.note(span);
        ty
    }

    /// In `wander == cat.behavior`, only the right side tells what the left one is.
    fn subject_first<'e>(
        &self,
        operator: Operator,
        a: &'e Expr,
        b: &'e Expr,
    ) -> (&'e Expr, &'e Expr) {
        let symmetric = matches!(operator, Operator::Equal | Operator::NotEqual);
        let bare = matches!(&a.kind, ExprKind::Name(name) if self.meaning(name).is_none());
        if symmetric && bare && matches!(b.kind, ExprKind::Field(..)) {
            (b, a)
        } else {
            (a, b)
        }
    }

    pub fn word(&self, expr: &Expr, hint: Type) -> Option<Result<Value, Fault>> {
        let Type::Word(words) = hint else { return None };
        let is_word = match &expr.kind {
            ExprKind::Name(name) => {
                words.iter().any(|word| name.is(word)) || self.meaning(name).is_none()
            }
            ExprKind::Literal(Value::Text(_)) => true,
            _ => false,
        };
        is_word.then(|| Compiler::constant(expr, hint))
    }

    fn note(&mut self, span: Span) {
        if self.noting {
            self.emit(Op::Note, span);
        }
    }

    fn name(&mut self, name: &Name, hint: Type) -> Type {
        let span = name.span;
        let ty = match self.meaning(name) {
            None if hint == Type::Entity && self.symbols.incomplete => return Type::Unknown,
            None => return self.fault(self.unknown_name(name, hint)),
            Some(Meaning::Constant(value)) => {
                if let Value::Who(Who::Named(id)) = value {
                    self.uses(Use::Entity(id), span);
                }
                let ty = value.type_of();
                self.load(value, span);
                return ty;
            }
            Some(Meaning::Me) => return self.me(span),
            Some(Meaning::Variable(operand, ty)) => {
                // A variable hides an entity of its name only where it could be meant.
                if let Some(id) = self.symbols.entities.get(&name.text)
                    && hint == Type::Entity
                    && ty != Type::Entity
                {
                    self.uses(Use::Entity(id), span);
                    self.load(Value::Who(Who::Named(id)), span);
                    return Type::Entity;
                }
                self.reads(operand, span);
                self.emit(Op::Load(operand), span);
                ty
            }
            Some(Meaning::OwnLocal(local, ty)) => {
                self.emit(Op::LoadSelf, span);
                self.load_field(Field::Local(local), true, span);
                ty
            }
        };
        if ty != Type::Entity {
            self.note(span);
        }
        ty
    }

    pub fn me(&mut self, span: Span) -> Type {
        if self.scope == Scope::Global {
            return self
                .fault(Fault::error(span, "there is no `self` here").help("name the entity"));
        }
        self.emit(Op::LoadSelf, span);
        Type::Entity
    }

    fn reads(&mut self, operand: Operand, span: Span) {
        if let Operand::Global(var) = operand {
            self.uses(Use::ReadsGlobal(var), span);
        }
    }

    /// Leaves the entity in the accumulator.
    pub fn entity_and_field(&mut self, base: &Expr, name: &Name) -> Option<(Field, Type)> {
        // No field of an entity has fields of its own, so `self.light.radius` names one property.
        if let ExprKind::Field(entity, group) = &base.kind
            && self
                .symbols
                .properties
                .iter()
                .any(|it| it.name.split_once('.').is_some_and(|it| it.0 == group.text))
        {
            let whole = Name {
                text: format!("{}.{}", group.text, name.text),
                span: group.span.to(name.span),
                quoted: false,
            };
            return self.entity_and_field(entity, &whole);
        }
        let mark = self.mark();
        let found = self.expression(base, Type::Entity);
        self.convert(found, Type::Entity, base.span);
        if found == Type::Unknown || self.faulty_since(&mark) {
            return None;
        }
        self.field(base, name)
            .map_err(|fault| self.fault(fault))
            .ok()
    }

    pub fn load_field(&mut self, field: Field, own: bool, span: Span) {
        let read = match field {
            Field::Local(local) if own => Use::ReadsOwnLocal(local),
            Field::Local(local) => Use::ReadsLocal(local),
            _ => Use::ReadsMoment,
        };
        self.uses(read, span);
        if matches!(field, Field::Property(property) if self.symbols.properties[property].is_filled)
        {
            self.uses(Use::ReadsLine, span);
        }
        self.emit(Op::LoadField(field), span);
    }

    fn game_field(&mut self, name: &Name, span: Span) -> Type {
        let fields = || {
            FUNCTIONS
                .iter()
                .filter_map(|row| Some((row.name.strip_prefix("game.")?, row)))
        };
        match fields().find(|(field, _)| *field == name.text) {
            Some((_, row)) => {
                // Conditions are all looked at afresh on a new map.
                if !matches!(row.function, Function::Map | Function::MapName) {
                    self.uses(Use::ReadsMoment, span);
                }
                self.emit(Op::Function(row.function, 0), span);
                row.result
            }
            None => self.fault(
                Problem::new(format!("`game` has no field `{}`", name.text))
                    .suggest(&name.text, fields().map(|(field, _)| field))
                    .at(name.span),
            ),
        }
    }

    fn filled(&mut self, pieces: &[Expr], key: &str, span: Span) -> Type {
        for piece in pieces {
            if self.expression(piece, Type::Unknown) == Type::Entity {
                self.fault(Fault::error(
                    piece.span,
                    "an entity cannot be shown in a string",
                ));
            }
            self.emit(Op::Push, piece.span);
        }
        self.uses(Use::Shows(key.into()), span);
        self.load(Value::Text(key.into()), span);
        self.emit(Op::Join(pieces.len() as u32), span);
        Type::Text
    }

    fn short_circuit(&mut self, jump: fn(u32) -> Op, left: &Expr, right: &Expr) -> Type {
        self.typed(left, Type::Bool);
        let decided = self.jump_ahead(jump, left.span);
        self.typed(right, Type::Bool);
        self.land(decided);
        Type::Bool
    }

    /// Applies an operator to the accumulator, which is of type `left`, and to `right`.
    pub fn apply(&mut self, operator: Operator, left: Type, right: &Expr, span: Span) -> Type {
        let start = self.chunk.ops.len();
        self.emit(Op::Push, span);
        let right = self.expression(right, left);
        let op = match self.chunk.ops[start..] {
            [_, Op::Load(operand)] => {
                self.chunk.ops.truncate(start);
                self.chunk.spans.truncate(start);
                Op::Apply(operator, operand)
            }
            _ => Op::ApplyToPushed(operator),
        };
        self.emit(op, span);
        operator.result(left, right).unwrap_or_else(|| {
            let fault = Fault::error(span, format!("`{operator}` cannot take {left} and {right}"));
            let joins = operator == Operator::Add && (left == Type::Text || right == Type::Text);
            self.fault(if joins {
                fault.help("put the value in the string: \"{value}\"")
            } else {
                fault
            })
        })
    }
}

//! Values and code that are typed into Tiled's property fields.

use strum::VariantNames;

use super::table::Form;
use crate::base::{Direction, Fault, Problem, Sources, Span};
use crate::content::tiled::{Property, PropertyValue};
use crate::script::syntax::{Code, Expr, ExprKind, parse_block, parse_expression, parse_text};
use crate::script::{Compiler, Runner, Scope, Type, Value};

/// Reads a field as the type that it has to be, whatever type it was given in Tiled.
pub fn typed_value(value: &PropertyValue, ty: Type) -> Result<Value, Problem> {
    let text = match value {
        PropertyValue::Text(text) => text.trim(),
        PropertyValue::Object(id) if ty == Type::Text => {
            return Ok(Value::Text(id.to_string().into()));
        }
        PropertyValue::Object(_) => {
            return Err(Problem::new(format!("expected {ty}, found an object")));
        }
        PropertyValue::List => return Err(Problem::new(format!("expected {ty}, found a list"))),
    };
    crate::script::check_length(text)?;
    let number = || text.parse::<f64>().ok().filter(|n| n.is_finite());
    let value = match ty {
        Type::Int => {
            let whole = || {
                number()
                    .filter(|n| n.fract() == 0.0 && n.abs() < 9e15)
                    .map(|n| n as i64)
            };
            text.parse().ok().or_else(whole).map(Value::Int)
        }
        Type::Float => number().map(Value::Float),
        Type::Bool => match text.to_lowercase().as_str() {
            "true" | "1" => Some(Value::Bool(true)),
            "false" | "0" => Some(Value::Bool(false)),
            _ => None,
        },
        Type::Direction => {
            Compiler::word(text, Direction::VARIANTS)?;
            text.parse().ok().map(Value::Direction)
        }
        Type::Word(words) => return Compiler::word(text, words),
        Type::Text | Type::Entity | Type::Unknown => Some(Value::Text(text.into())),
    };
    value.ok_or_else(|| {
        let problem = Problem::new(format!("expected {ty}, found `{text}`"));
        match ty {
            Type::Bool => problem.help("write true or false"),
            Type::Float if text.contains(',') => problem.help("write the decimal point as a dot"),
            _ => problem,
        }
    })
}

/// Reads a field of any form, compiling the code that it holds.
pub fn compile_property(
    compiler: &mut Compiler,
    sources: &Sources,
    property: &Property,
    form: Form,
    scope: Scope,
) -> Result<Value, Fault> {
    let span = property.value_span;
    let (PropertyValue::Text(text), Form::Line | Form::Condition | Form::Statements) =
        (&property.value, form)
    else {
        let value = typed_value(&property.value, form.ty().unwrap_or(Type::Bool));
        return value.map_err(|problem| problem.at(span));
    };
    let earlier = compiler.faults.len();
    let value = compile_text(compiler, sources, text, span, form, scope)?;
    // Faulty code is left out, so that a map can be walked round without its game.
    let last = (compiler.faults.len() > earlier)
        .then(|| compiler.faults.pop())
        .flatten();
    last.map_or(Ok(value), Err)
}

/// `text` is what the bytes under `span` stand for, once their escapes are read.
pub fn compile_text(
    compiler: &mut Compiler,
    sources: &Sources,
    text: &str,
    span: Span,
    form: Form,
    scope: Scope,
) -> Result<Value, Fault> {
    let written = &sources.quote(span);
    let code = Code {
        text,
        span,
        written,
    };
    Ok(match form {
        Form::Condition => Value::Code(compiler.condition(&parse_expression(code)?, scope)),
        Form::Statements => {
            let block = parse_block(code, &mut compiler.faults);
            Value::Code(compiler.block(&block, span, scope, Runner::World))
        }
        _ => line(compiler, &parse_text(code)?, scope),
    })
}

pub fn line(compiler: &mut Compiler, expr: &Expr, scope: Scope) -> Value {
    match &expr.kind {
        ExprKind::Literal(text @ Value::Text(_)) => text.clone(),
        _ => Value::Code(compiler.expression(expr, Type::Text, scope)),
    }
}

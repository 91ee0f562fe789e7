//! What a name means: a constant, a `let`, a local, a global or an entity, in that order.

use strum::VariantNames;

use super::Scope;
use super::writer::Writer;
use crate::base::{Direction, Fault, LocalId, Problem, TemplateId};
use crate::script::bytecode::Operand;
use crate::script::syntax::{Expr, ExprKind, Name};
use crate::script::{Field, Type, Value, Who};

pub enum Meaning {
    Constant(Value),
    Me,
    Variable(Operand, Type),
    OwnLocal(LocalId, Type),
}

impl Writer<'_, '_> {
    pub fn meaning(&self, name: &Name) -> Option<Meaning> {
        let (symbols, text) = (self.symbols, name.text.as_str());
        if let Some(direction) = name.direction() {
            return Some(Meaning::Constant(Value::Direction(direction)));
        }
        if name.is("player") {
            return Some(Meaning::Constant(Value::Who(Who::Player)));
        }
        if name.is("self") {
            return Some(Meaning::Me);
        }
        if let Some(found) = self.lets.iter().rev().find(|it| it.name == text) {
            return Some(Meaning::Variable(Operand::Let(found.slot), found.ty));
        }
        if let Scope::Template(template) = self.scope
            && let Some((local, ty)) = symbols.local_of(template, text)
        {
            return Some(Meaning::OwnLocal(local, ty));
        }
        if let Some(var) = symbols.globals.get(text) {
            let ty = symbols.initial_values[var].type_of();
            return Some(Meaning::Variable(Operand::Global(var), ty));
        }
        symbols
            .entities
            .get(text)
            .map(|id| Meaning::Constant(Value::Who(Who::Named(id))))
    }

    pub fn unknown_name(&self, name: &Name, wanted: Type) -> Fault {
        let (symbols, text) = (self.symbols, name.text.as_str());
        let of_entities = symbols.property(text).is_some() || symbols.locals.get(text).is_some();
        let kind = match wanted {
            Type::Entity => "entity",
            Type::Direction => "direction",
            _ => "variable",
        };
        let problem = Problem::new(format!("there is no {kind} `{text}`"));
        let problem = match wanted {
            Type::Entity => self.suggesting(
                problem,
                text,
                symbols.entities.all().chain(["player", "self"]),
            ),
            Type::Direction => problem.suggest(text, Direction::VARIANTS.iter().copied()),
            _ if of_entities => problem.help(format!(
                "an entity has one: write `self.{text}` or `id.{text}`"
            )),
            _ => {
                let help = match wanted {
                    Type::Text => format!("a string goes in quotes: \"{text}\""),
                    _ => format!("declare it at the top level, as in `var {text} = 0`"),
                };
                let lets = self.lets.iter().map(|it| it.name.as_str());
                let known = lets
                    .chain(symbols.globals.all())
                    .chain(symbols.locals.all());
                let others = symbols
                    .entities
                    .all()
                    .chain(["player", "self", "game", "true", "false"]);
                self.suggesting(problem.help(help), text, known.chain(others))
            }
        };
        problem.at(name.span)
    }

    /// What `base.name` is. An entity's own local hides a property of that name.
    pub fn field(&self, base: &Expr, name: &Name) -> Result<(Field, Type), Fault> {
        let (symbols, text) = (self.symbols, name.text.as_str());
        if let Some(&(_, field, ty)) = Field::BUILT_IN.iter().find(|(known, ..)| *known == text) {
            return Ok((field, ty));
        }
        let known_templates = self.templates_of(base);
        let property = symbols.property(text);
        let candidates = match (&known_templates, property) {
            (Some(templates), _) => templates.clone(),
            // A local of a property's name and type is tried first in play, and then the property.
            (None, Some(property)) => symbols
                .template_locals
                .ids()
                .filter(|&it| {
                    symbols.local_of(it, text).is_some_and(|(_, ty)| {
                        Some(ty) == symbols.properties[property].ty
                            || symbols.properties[property].is_of_component
                    })
                })
                .collect(),
            (None, None) => symbols.template_locals.ids().collect(),
        };
        let mut locals = candidates
            .iter()
            .filter_map(|&it| symbols.local_of(it, text));
        if let Some((local, ty)) = locals.next() {
            return match locals.find(|(_, other)| *other != ty) {
                None => Ok((Field::Local(local), ty)),
                Some((_, other)) => {
                    let message = format!(
                        "the local `{text}` is {ty} in one template and {other} in another"
                    );
                    Err(Fault::error(name.span, message).help("rename one of them"))
                }
            };
        }
        if let Some(property) = property {
            let code = || {
                Fault::error(
                    name.span,
                    format!("a script cannot read or assign `{text}`"),
                )
            };
            return Ok((
                Field::Property(property),
                symbols.properties[property].ty.ok_or_else(code)?,
            ));
        }
        let locals = candidates
            .iter()
            .flat_map(|&it| &symbols.template_locals[it]);
        let known = (locals.map(|&(local, _)| &*symbols.locals[local]))
            .chain(Field::BUILT_IN.iter().map(|(name, ..)| *name))
            .chain(symbols.properties.iter().map(|property| &*property.name));
        let owner = base
            .dotted_name()
            .map_or("this entity".to_owned(), |name| format!("`{name}`"));
        if text.split('.').next() == Some("tags") {
            return Err(
                Fault::error(name.span, "no template or map sets this free tag")
                    .help("give it a value on a template or an object, even an empty one"),
            );
        }
        let problem = Problem::new(format!("{owner} has no local or property `{text}`"));
        Err(self.suggesting(problem, text, known).at(name.span))
    }

    /// The templates that an entity can have, or `None` if it can be anything.
    fn templates_of(&self, entity: &Expr) -> Option<Vec<TemplateId>> {
        let ExprKind::Name(name) = &entity.kind else {
            return None;
        };
        match (self.meaning(name)?, self.scope) {
            (Meaning::Me, Scope::Template(template)) => Some(vec![template]),
            (Meaning::Constant(Value::Who(Who::Named(id))), _) => Some(
                self.symbols
                    .entity_templates
                    .get(&id)
                    .cloned()
                    .unwrap_or_default(),
            ),
            (Meaning::Constant(_), _) => Some(self.symbols.avatar.into_iter().collect()),
            _ => None,
        }
    }
}

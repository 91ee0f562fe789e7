//! Compiles what a template declares: its properties, its handlers and its pages.

use super::embedded::{compile_text, line};
use super::properties::{PROPERTIES, Properties, property};
use super::roles::Role;
use super::settings::Links;
use super::table::{Form, PropertyRow};
use super::templates::*;
use crate::base::*;
use crate::script::syntax::{self, Binding, Event, ExprKind, Members};
use crate::script::{Compiler, Runner, Scope, Type, Value};

pub struct LayerReader<'r, 'a> {
    pub compiler: &'r mut Compiler<'a>,
    pub sources: &'r Sources,
    pub links: Links<'r>,
    pub id: TemplateId,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Template,
    Page,
}

impl LayerReader<'_, '_> {
    pub fn add(&mut self, declared: &syntax::Template, is_mixed: bool, template: &mut Template) {
        self.members(
            &declared.members,
            (Level::Template, is_mixed),
            &mut template.layer,
        );
        for page in &declared.pages {
            let scope = Scope::Template(self.id);
            let condition = page
                .condition
                .as_ref()
                .map(|it| self.compiler.condition(it, scope));
            let mut layer = Layer::default();
            self.members(&page.members, (Level::Page, false), &mut layer);
            template.pages.push(PageLayer {
                span: page.span,
                condition,
                layer,
                handlers: Handlers::default(),
            });
        }
    }

    fn members(&mut self, members: &Members, (level, is_mixed): (Level, bool), layer: &mut Layer) {
        for binding in &members.properties {
            match self.assignment(binding, level) {
                Ok(Some(it))
                    if level == Level::Page
                        && self.role == Role::Weapon
                        && super::Combat::has_row(it.property) =>
                {
                    let problem = Problem::new("a weapon is the same on all its pages")
                        .help("write a second weapon, and `equip` that");
                    self.compiler.faults.push(problem.at(it.span))
                }
                Ok(assignment) => layer.assignments.extend(assignment),
                Err(fault) => self.compiler.faults.push(fault),
            }
        }
        let mut own = Vec::<Handler>::new();
        for &syntax::Handler {
            event,
            ref key,
            frame,
            span,
            ref body,
        } in &members.handlers
        {
            let checked = key.as_ref().map_or(Ok(()), |name| match event {
                Event::Action if !self.links.symbols.incomplete => self
                    .links
                    .symbols
                    .action(&name.text)
                    .map(drop)
                    .map_err(|it| it.at(name.span)),
                Event::Frame if !matches!(&*name.text, "walk" | "idle") => self
                    .links
                    .sprites
                    .check_clip(&name.text)
                    .map_err(|it| it.at(name.span)),
                _ => Ok(()),
            });
            let (key, scope) = (
                (
                    key.as_ref()
                        .map(|it| it.text.as_str().into())
                        .unwrap_or_default(),
                    frame,
                ),
                Scope::Template(self.id),
            );
            let is_twin = own.iter().any(|it| (it.event, &it.key) == (event, &key));
            self.compiler.faults.extend(
                checked.err().into_iter().chain(
                    is_twin.then(|| {
                        Fault::error(span, format!("there is already an `on {event}` here"))
                    }),
                ),
            );
            let chunk = match event.is_reaction() {
                true => self.compiler.reaction(body, span, scope),
                false => self.compiler.block(body, span, scope, Runner::World),
            };
            own.push(Handler {
                event,
                key,
                chunk,
                is_mixed,
            });
        }
        layer.handlers = over(&layer.handlers, &own);
    }

    /// `None` for a local, which [`Classes::declare`] has dealt with.
    fn assignment(
        &mut self,
        Binding { name, value: expr }: &Binding,
        level: Level,
    ) -> Result<Option<Assignment>, Fault> {
        let (scope, span) = (Scope::Template(self.id), expr.span);
        match (self.links.symbols.local_of(self.id, &name.text), level) {
            (Some(_), Level::Template) => return Ok(None),
            (Some(_), Level::Page) => {
                return Err(Fault::error(name.span, "a page cannot set a local")
                    .help("assign it in a handler"));
            }
            (None, _) => {}
        }
        let property = self
            .links
            .symbols
            .property(&name.text.to_lowercase())
            .ok_or_else(|| {
                Problem::new(format!("there is no property `{}`", name.text))
                    .help(format!(
                        "for a variable of the entity's own, write `local {} = ...`",
                        name.text
                    ))
                    .suggest(&name.text, PROPERTIES.iter().map(|row| row.name))
                    .at(name.span)
            })?;
        if property == property::when && level == Level::Page {
            return Err(Fault::error(
                name.span,
                "a page's condition goes in its head: `page when ... { }`",
            ));
        }
        let value = match (PropertyRow::of(property).form, &expr.kind) {
            (form @ (Form::Condition | Form::Statements), ExprKind::Literal(Value::Text(text))) => {
                let inside = Span {
                    start: span.start + 1,
                    end: span.end.max(span.start + 2) - 1,
                    ..span
                };
                compile_text(self.compiler, self.sources, text, inside, form, scope)?
            }
            (Form::Condition, _) => Value::Code(self.compiler.condition(expr, scope)),
            (Form::Statements, _) => {
                return Err(Fault::error(span, "`actions` is a string of statements")
                    .help("in a template, a handler such as `on interact { }` is simpler"));
            }
            (Form::Line, _) => line(self.compiler, expr, scope),
            (_, ExprKind::Literal(value)) if property.index() >= PROPERTIES.len() => {
                Value::Text(value.to_string().into())
            }
            (Form::Plain(ty), _) => Compiler::constant(expr, ty)?,
            (Form::Name | Form::Object, _) => match expr.dotted_name() {
                Some(name) => Value::Text(name.into()),
                None => Compiler::constant(expr, Type::Text)?,
            },
        };
        Properties::default()
            .set(self.role, property, &value, self.links)
            .map_err(|it| it.at(span))?;
        Ok(Some(Assignment {
            property,
            value,
            span,
        }))
    }
}

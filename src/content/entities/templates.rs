//! Templates: first their names and locals, which scripts need, and then the rest, compiled.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use strum::VariantArray;

use super::embedded::{compile_text, line, typed_value};
use super::properties::{PROPERTIES, Properties, property};
use super::roles::Role;
use super::settings::Links;
use super::table::{Form, PropertyRow};
use crate::base::*;
use crate::content::tiled::PropertyValue;
use crate::script::syntax::{self, Binding, Event, ExprKind, Members};
use crate::script::{Compiler, Field, Runner, Scope, Symbols, Type, Value};

const DEEPEST_TEMPLATE: usize = 32;

/// One property, as one layer sets it.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub property: PropertyId,
    pub value: Value,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Handler {
    pub event: Event,
    /// The action, the signal or the clip, and that clip's frame.
    pub key: (Text, u32),
    pub chunk: ChunkId,
    /// A mixin's runs before the entity's own, and nothing replaces it.
    pub is_mixed: bool,
}

pub type Handlers = Arc<[Handler]>;

fn over(below: &[Handler], above: &[Handler]) -> Handlers {
    let is_replaced = |it: &Handler| {
        !it.is_mixed
            && above
                .iter()
                .any(|new| !new.is_mixed && (new.event, &new.key) == (it.event, &it.key))
    };
    let mut all: Vec<_> = below
        .iter()
        .filter(|it| !is_replaced(it))
        .chain(above)
        .cloned()
        .collect();
    all.sort_by_key(|it| !it.is_mixed);
    all.into()
}

/// What a template or a page adds.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub assignments: Vec<Assignment>,
    pub handlers: Handlers,
}

#[derive(Clone, Debug)]
pub struct PageLayer {
    pub span: Span,
    pub condition: Option<ChunkId>,
    pub layer: Layer,
    /// Its own, over the template's.
    pub handlers: Handlers,
}

/// With all that it inherits. Its parent's pages come before its own.
#[derive(Clone, Debug)]
pub struct Template {
    pub layer: Layer,
    pub pages: Vec<PageLayer>,
    pub inherited_pages: usize,
}

pub type Templates = Table<TemplateId, Template>;

#[derive(Debug)]
pub struct Class {
    pub name: Text,
    pub role: Role,
    /// A role has none.
    pub span: Option<Span>,
    parent: Option<TemplateId>,
    /// Its index among the parsed templates. A role has none.
    declaration: Option<usize>,
    /// The same for those that it mixes in, and that its parent has not.
    mixins: Vec<usize>,
}

/// The roles and templates that an object's class can name, parents before children.
#[derive(Debug, Default)]
pub struct Classes {
    pub list: Table<TemplateId, Class>,
}

impl Classes {
    /// Also gives `symbols` each template's locals.
    pub fn declare(
        declared: &[syntax::Template],
        symbols: &mut Symbols,
        faults: &mut Vec<Fault>,
    ) -> Self {
        let mut classes = Self::default();
        for &role in Role::VARIANTS {
            classes.list.push(Class {
                name: role.to_string().into(),
                role,
                span: None,
                parent: None,
                declaration: None,
                mixins: Vec::new(),
            });
            symbols.template_locals.push(Vec::new());
        }
        let mut indices = FxHashMap::default();
        for (index, template) in declared.iter().enumerate() {
            if indices
                .insert(template.name.text.to_lowercase(), index)
                .is_some()
            {
                let message = format!("two templates are named `{}`", template.name.text);
                faults.push(Fault::error(template.name.span, message));
            }
        }
        let mut ids = vec![None; declared.len()];
        for index in 0..declared.len() {
            let (lineage, root) = classes.lineage(index, declared, &indices, &ids);
            // A template with no root still becomes a class, so that its uses add no more faults.
            let mut parent = root.unwrap_or_else(|fault| {
                faults.push(fault);
                TemplateId(Role::Npc as u32)
            });
            for index in lineage.into_iter().rev() {
                let template = &declared[index];
                let (name, role) = (
                    template.name.text.as_str().into(),
                    classes.list[parent].role,
                );
                let mut mixins = super::mixins::of(index, declared, &indices, faults);
                let ancestors: Vec<_> =
                    std::iter::successors(Some(parent), |&id| classes.list[id].parent)
                        .map(|id| &classes.list[id])
                        .collect();
                mixins.retain(|it| {
                    ancestors
                        .iter()
                        .all(|class| class.declaration != Some(*it) && !class.mixins.contains(it))
                });
                let inherited = symbols.template_locals[parent].clone();
                let locals = mixins.iter().chain([&index]).fold(inherited, |all, &it| {
                    locals(&declared[it], all, symbols, faults)
                });
                if role == Role::Weapon && !locals.is_empty() {
                    let problem = Problem::new(
                        "a weapon has no locals: its handlers run with its holder as `self`",
                    );
                    faults.push(
                        problem
                            .help("give the local to the holder's template")
                            .at(template.name.span),
                    );
                }
                symbols.template_locals.push(locals);
                parent = classes.list.push(Class {
                    name,
                    role,
                    span: Some(template.name.span),
                    parent: Some(parent),
                    declaration: Some(index),
                    mixins,
                });
                ids[index] = Some(parent);
            }
        }
        classes
            .list
            .iter()
            .for_each(|class| symbols.add_template(&class.name));
        classes
    }

    /// The templates from this one up that have no id yet, and the class that they extend.
    fn lineage(
        &self,
        mut index: usize,
        declared: &[syntax::Template],
        indices: &FxHashMap<String, usize>,
        ids: &[Option<TemplateId>],
    ) -> (Vec<usize>, Result<TemplateId, Fault>) {
        let mut lineage = Vec::new();
        let root = loop {
            if let Some(id) = ids[index] {
                break Ok(id);
            }
            lineage.push(index);
            let parent = &declared[index].parent;
            let key = parent.text.to_lowercase();
            // A template may take a role's name, and still extend that role.
            match (
                indices.get(&key).filter(|&&other| other != index),
                key.parse::<Role>(),
            ) {
                (Some(next), _) if lineage.contains(next) => {
                    break Err(Fault::error(
                        parent.span,
                        format!("`{}` extends itself", parent.text),
                    ));
                }
                (Some(&next), _) => index = next,
                (None, Ok(role)) => break Ok(TemplateId(role as u32)),
                (None, Err(_)) if indices.contains_key(&key) => {
                    break Err(Fault::error(
                        parent.span,
                        format!("`{}` extends itself", parent.text),
                    ));
                }
                (None, Err(_)) => {
                    let known = self
                        .list
                        .iter()
                        .map(|class| &*class.name)
                        .chain(indices.keys().map(String::as_str));
                    break Err(
                        Problem::unknown("role or template", &parent.text, known).at(parent.span)
                    );
                }
            }
        };
        let ancestors =
            std::iter::successors(root.as_ref().ok().copied(), |&id| self.list[id].parent);
        if lineage.len() + ancestors.count() > DEEPEST_TEMPLATE + 1 {
            let message = format!("templates extend each other over {DEEPEST_TEMPLATE} deep");
            lineage.truncate(DEEPEST_TEMPLATE);
            return (
                lineage,
                Err(Fault::error(declared[index].parent.span, message)),
            );
        }
        (lineage, root)
    }

    pub fn compile(
        &self,
        declared: &[syntax::Template],
        compiler: &mut Compiler,
        links: Links,
        sources: &Sources,
        built_in: Span,
    ) -> Templates {
        let mut templates = Templates::default();
        for (id, class) in self.list.entries() {
            let mut reader = LayerReader {
                compiler,
                sources,
                links,
                id,
                role: class.role,
            };
            let template = match class.parent.zip(class.declaration) {
                Some((parent, index)) => {
                    let mut template: Template = templates[parent].clone();
                    template.inherited_pages = template.pages.len();
                    class
                        .mixins
                        .iter()
                        .for_each(|&it| reader.add(&declared[it], true, &mut template));
                    reader.add(&declared[index], false, &mut template);
                    let Template { layer, pages, .. } = &mut template;
                    pages.iter_mut().for_each(|page| {
                        page.handlers = over(&layer.handlers, &page.layer.handlers)
                    });
                    template
                }
                None => Template {
                    layer: role_layer(class.role, built_in),
                    pages: Vec::new(),
                    inherited_pages: 0,
                },
            };
            templates.push(template);
        }
        templates
    }
}

fn role_layer(role: Role, span: Span) -> Layer {
    let assignment = |(name, text): &(&str, &str)| {
        let property = Properties::find(name)?;
        let value = typed_value(
            &PropertyValue::Text((*text).to_owned()),
            PropertyRow::of(property).form.ty()?,
        );
        Some(Assignment {
            property,
            value: value.ok()?,
            span,
        })
    };
    Layer {
        assignments: role.defaults().iter().filter_map(assignment).collect(),
        ..Layer::default()
    }
}

/// The parent's locals and the template's own. A template can give an inherited one a new value.
fn locals(
    template: &syntax::Template,
    mut locals: Vec<(LocalId, Value)>,
    symbols: &mut Symbols,
    faults: &mut Vec<Fault>,
) -> Vec<(LocalId, Value)> {
    let inherited = locals.len();
    let overrides = template
        .members
        .properties
        .iter()
        .map(|binding| (binding, false));
    for (Binding { name, value }, declares) in
        template.locals.iter().map(|it| (it, true)).chain(overrides)
    {
        let existing = locals
            .iter()
            .position(|&(local, _)| *symbols.locals[local] == name.text);
        let wanted = existing.map_or(Type::Unknown, |index| locals[index].1.type_of());
        if existing.is_none() && !declares {
            continue;
        }
        let built_in = Field::BUILT_IN
            .iter()
            .any(|(field, ..)| *field == name.text);
        if declares && (built_in || existing.is_some_and(|index| index >= inherited)) {
            faults.push(Fault::error(
                name.span,
                format!("this entity already has a `{}`", name.text),
            ));
        }
        faults.extend(name.declarable().err());
        let value = Compiler::constant(value, wanted).unwrap_or_else(|fault| {
            faults.push(fault);
            Value::UNKNOWN
        });
        match existing {
            Some(index) => locals[index].1 = value,
            None => locals.push((symbols.locals.intern(&name.text), value)),
        }
    }
    locals
}

struct LayerReader<'r, 'a> {
    compiler: &'r mut Compiler<'a>,
    sources: &'r Sources,
    links: Links<'r>,
    id: TemplateId,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Template,
    Page,
}

impl LayerReader<'_, '_> {
    fn add(&mut self, declared: &syntax::Template, is_mixed: bool, template: &mut Template) {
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

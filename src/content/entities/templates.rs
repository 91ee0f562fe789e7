//! Templates: first their names and locals, which scripts need, and then the rest, compiled.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use strum::VariantArray;

use super::embedded::typed_value;
use super::members::LayerReader;
use super::properties::Properties;
use super::roles::Role;
use super::settings::Links;
use super::table::PropertyRow;
use crate::base::*;
use crate::content::tiled::PropertyValue;
use crate::script::syntax::{self, Binding, Event};
use crate::script::{Compiler, Field, Symbols, Type, Value};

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

pub(super) fn over(below: &[Handler], above: &[Handler]) -> Handlers {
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

//! The passes of a load that deal with `.tw` files.

use super::entities::{
    Combat, Form, Links, Order, PROPERTIES, Physics, Properties, PropertyRow, Role,
};
use super::files::Files;
use super::game::{Rules, Test};
use super::manifest::Manifest;
use super::tiled::Layout;
use crate::base::{Fault, Id, Names, Problem, TagId};
use crate::script::syntax::{self, Cause, Code, Items, parse_file};
use crate::script::{Compiler, Program, PropertySymbol, Runner, Scope, Symbols, Type, Use, Value};

pub fn parse(files: &Files, paths: &[String], whole: &mut bool) -> Items {
    let (mut items, mut faults) = (Items::default(), Vec::new());
    for path in paths {
        match files.text(path) {
            Ok(document) => parse_file(
                Code::verbatim(&document.file.text, document.span),
                &mut items,
                &mut faults,
            ),
            Err(fault) => faults.push(fault),
        }
    }
    *whole = faults.is_empty();
    files.report_all(faults);
    items
}

pub fn declare(items: &Items, manifest: &Manifest, symbols: &mut Symbols, faults: &mut Vec<Fault>) {
    symbols.properties = PROPERTIES
        .iter()
        .zip((0..).map(crate::base::PropertyId))
        .map(|(row, id)| PropertySymbol {
            is_of_component: Physics::has_row(id) || Combat::has_row(id),
            name: row.name.into(),
            ty: row.form.ty(),
            is_filled: row.form == Form::Line,
        })
        .collect();
    symbols.scripts = Compiler::number_scripts(&items.scripts, faults);
    symbols.actions = manifest.actions.keys().cloned().collect();
    let members = items.templates.iter().flat_map(|it| {
        it.pages
            .iter()
            .map(|page| &page.members)
            .chain([&it.members])
    });
    let heard = members
        .flat_map(|it| &it.handlers)
        .filter(|it| it.event == syntax::Event::Signal)
        .filter_map(|it| Some(it.key.as_ref()?.text.as_str()));
    symbols.signals = <Order as strum::VariantNames>::VARIANTS
        .iter()
        .copied()
        .chain(heard)
        .map(Into::into)
        .collect();
    for member in manifest.party.keys() {
        symbols.members.intern(member);
        symbols.entities.intern(member);
    }
    for var in &items.vars {
        faults.extend(var.name.declarable().err());
        if symbols.globals.intern(&var.name.text).index() < symbols.initial_values.len() {
            faults.push(Fault::error(
                var.name.span,
                format!("two variables are named `{}`", var.name.text),
            ));
            continue;
        }
        let value =
            Compiler::constant(&var.value, Type::Unknown).map_err(|fault| faults.push(fault));
        symbols.initial_values.push(value.unwrap_or(Value::UNKNOWN));
    }
}

/// The free `tags.*` properties are whichever the templates and the maps set.
pub fn declare_tags<'a>(
    items: &Items,
    layouts: impl Iterator<Item = &'a Layout>,
    symbols: &mut Symbols,
) {
    let members = items.templates.iter().flat_map(|it| {
        it.pages
            .iter()
            .map(|page| &page.members)
            .chain([&it.members])
    });
    let written = members
        .flat_map(|it| &it.properties)
        .map(|binding| binding.name.text.to_lowercase());
    let is_tag = |name: &str| {
        name.get(..5)
            .is_some_and(|it| it.eq_ignore_ascii_case("tags."))
    };
    let placed = layouts
        .flat_map(super::map::objects)
        .flat_map(|(.., object)| &object.properties)
        .filter(|it| is_tag(it.name.trim()))
        .map(|it| it.key());
    for name in written
        .filter(|name| is_tag(name))
        .chain(placed)
        .collect::<std::collections::BTreeSet<_>>()
    {
        symbols.properties.push(PropertySymbol {
            name: name.into(),
            ty: Some(Type::Text),
            is_filled: false,
            is_of_component: false,
        });
    }
}

pub fn compile_rules(items: &Items, compiler: &mut Compiler, tags: &Names<TagId>) -> Rules {
    let mut rules = Rules::default();
    for rule in &items.rules {
        let scope = if matches!(rule.cause, Cause::Entity(..) | Cause::Action(_)) {
            Scope::AnyEntity
        } else {
            Scope::Global
        };
        let chunk = compiler.block(&rule.body, rule.span, scope, Runner::World);
        match &rule.cause {
            Cause::Entity(event, tag) => rules.entity.push((
                *event,
                tag.as_ref().map(|it| it.text.as_str().into()),
                chunk,
            )),
            Cause::Action(name) => match compiler.symbols.action(&name.text) {
                Ok(_) => rules.actions.push((name.text.as_str().into(), chunk)),
                Err(_) if compiler.symbols.incomplete => {}
                Err(problem) => compiler.faults.push(problem.at(name.span)),
            },
            Cause::Start => rules.start.push(chunk),
            Cause::Arrive(None) => rules.arrive.entry(None).or_default().push(chunk),
            Cause::Arrive(Some(map)) => match compiler.symbols.map(&map.text) {
                Ok(map) => rules.arrive.entry(Some(map)).or_default().push(chunk),
                Err(problem) => compiler.faults.push(problem.at(map.span)),
            },
            Cause::Step(tag) => match tags.get(&tag.text) {
                Some(tag) => rules.step.entry(tag).or_default().push(chunk),
                None if compiler.symbols.incomplete => {}
                None => compiler.faults.push(
                    Problem::new(format!("no map has a tile with the tag `{}`", tag.text))
                        .suggest(&tag.text, tags.all())
                        .warn_at(tag.span),
                ),
            },
            Cause::Parallel(condition) => {
                let condition = condition
                    .as_ref()
                    .map(|it| compiler.condition(it, Scope::Global));
                rules.parallel.push((condition, chunk));
            }
        }
    }
    rules
}

pub fn compile_tests(items: &Items, compiler: &mut Compiler) -> Vec<Test> {
    let compile = |test: &syntax::Test| Test {
        name: test.name.text.clone(),
        span: test.span,
        chunk: compiler.block(&test.body, test.name.span, Scope::Global, Runner::Test),
    };
    items.tests.iter().map(compile).collect()
}

/// Constants that scripts assign to properties, such as a sprite's name, are checked before play.
pub fn bad_constants(program: &Program, links: Links) -> Vec<Fault> {
    let uses = program.iter().flat_map(|chunk| &chunk.uses);
    uses.filter_map(|(what, span)| {
        let problem = match what {
            Use::Assigns(property, value) => {
                let role = PropertyRow::of(*property).only.unwrap_or(Role::Npc);
                Properties::default()
                    .set(role, *property, value, links)
                    .err()
            }
            Use::Sprite(name) => links.sprites.find(name).err(),
            Use::Clip(name) => links.sprites.check_clip(name).err(),
            _ => None,
        };
        Some(problem?.at(*span))
    })
    .collect()
}

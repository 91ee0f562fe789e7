//! The passes that turn files into a [`Game`], in order. Each goes on after a fault.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::art::Sprites;
use super::entities::{Classes, Form, Links, Placement, Properties, Role, property};
use super::files::{Depth, Document, Files};
use super::game::{Game, Rules, Test};
use super::geometry::Size;
use super::manifest::Manifest;
use super::map::{Linker, Map, find_entities};
use super::source::{Source, split_name};
use super::tiled::{Layout, Reader};
use crate::base::*;
use crate::content::entities::PROPERTIES;
use crate::script::syntax::{Cause, Code, Items, parse_file};
use crate::script::*;

impl Game {
    /// Reads, checks and compiles a game. The game is `None` if any fault is an error.
    pub fn load(source: &dyn Source) -> (Option<Self>, Faults) {
        let files = Files::new(source);
        let game = load(&files);
        let faults = Faults::new(files.take_faults(), Arc::clone(&files.sources));
        (game.filter(|_| faults.errors() == 0), faults)
    }
}

fn load(files: &Files) -> Option<Game> {
    let document =
        files.ok(files.text(&files.child("", "game.ron").unwrap_or("game.ron".into())))?;
    let manifest: Option<Manifest> = files.ok(document.ron());
    let complete = manifest.is_some();
    let manifest = manifest.unwrap_or_default();
    let mut symbols = Symbols::default();
    let map_paths = name_maps(files, &mut symbols);
    let reader = Reader::new(files);
    let layouts: Vec<_> = map_paths.par_iter().map(|path| reader.map(path)).collect();
    let (items, sprites) = rayon::join(|| parse_scripts(files), || Sprites::load(files));

    let mut faults = Vec::new();
    declare(&items, &manifest, &mut symbols, &mut faults);
    let classes = Classes::declare(&items.templates, &mut symbols, &mut faults);
    let mut entities = Vec::new();
    for layout in &layouts {
        let (found, names) = match layout {
            Some(layout) => find_entities(layout, &classes, &mut symbols, &mut faults),
            None => (
                Vec::new(),
                MapSymbols {
                    unreadable: true,
                    ..MapSymbols::default()
                },
            ),
        };
        entities.push(found);
        symbols.map_symbols.push(names);
    }
    symbols.incomplete = !complete || layouts.iter().any(Option::is_none);

    let mut compiler = Compiler::new(&symbols, &items.scripts);
    let runners: Vec<_> = compiler
        .program
        .iter()
        .take(items.scripts.len())
        .map(|it| it.runner)
        .collect();
    let links = Links {
        symbols: &symbols,
        runners: &runners,
        sprites: &sprites,
        shapes: None,
    };
    let (sources, mut tags) = (&*files.sources, Names::default());
    let templates = classes.compile(
        &items.templates,
        &mut compiler,
        links,
        sources,
        document.span,
    );
    let mut linker = Linker {
        compiler: &mut compiler,
        sources,
        links,
        classes: &classes,
        templates: &templates,
        tags: &mut tags,
    };
    let link =
        |(layout, found): (Option<Layout>, &Vec<_>)| layout.map(|layout| linker.map(layout, found));
    let maps: Vec<Option<Map>> = layouts.into_iter().zip(&entities).map(link).collect();
    let rules = compile_rules(&items, &mut compiler, &tags);
    let tests = compile_tests(&items, &mut compiler);
    let Compiler {
        program,
        faults: compiled,
        ..
    } = compiler;
    files.report_all(
        faults
            .into_iter()
            .chain(compiled)
            .chain(bad_assignments(&program, links)),
    );

    let members = party(files, &document, &manifest, links);
    let start = files
        .ok(start(&document, &manifest, &symbols))
        .filter(|_| complete)?;
    let maps: Table<_, _> = maps.into_iter().collect::<Option<_>>()?;
    let screen = files.ok(screen(
        &document,
        &manifest,
        maps[start.map()?].layout.tile_size,
    ))?;
    let avatar = Placement::unplaced(
        Role::Player,
        Properties {
            solid: true,
            ..Properties::default()
        },
        document.span,
    );
    let (sources, placeholders) = (Arc::clone(&files.sources), OnceLock::new());
    Some(Game {
        manifest,
        start,
        screen,
        sources,
        symbols,
        program,
        runners,
        rules,
        tests,
        maps,
        sprites,
        avatar,
        members,
        placeholders,
    })
}

/// A map's id is its file's stem.
fn name_maps(files: &Files, symbols: &mut Symbols) -> Vec<String> {
    let mut paths: Vec<String> = Vec::new();
    for path in files.find("maps", &["tmx"], Depth::Subfolders) {
        let name = split_name(&path).0;
        match paths.get(symbols.maps.intern(name).index()) {
            Some(other) => files.report(
                Fault::error(files.whole(&path), format!("two maps have the id `{name}`"))
                    .help(format!("the other is {other}")),
            ),
            None => paths.push(path),
        }
    }
    paths
}

fn parse_scripts(files: &Files) -> Items {
    let scripts = files.find("scripts", &["tw"], Depth::Subfolders);
    let (mut items, mut faults) = (Items::default(), Vec::new());
    for path in scripts
        .into_iter()
        .chain(files.find("tests", &["tw"], Depth::TopOnly))
    {
        if let Some(document) = files.ok(files.text(&path)) {
            parse_file(
                Code::verbatim(&document.file.text, document.span),
                &mut items,
                &mut faults,
            );
        }
    }
    files.report_all(faults);
    items
}

fn declare(items: &Items, manifest: &Manifest, symbols: &mut Symbols, faults: &mut Vec<Fault>) {
    symbols.properties = PROPERTIES
        .iter()
        .map(|row| PropertySymbol {
            name: row.name,
            ty: row.form.ty(),
            is_filled: row.form == Form::Line,
        })
        .collect();
    symbols.scripts = Compiler::number_scripts(&items.scripts, faults);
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

fn compile_rules(items: &Items, compiler: &mut Compiler, tags: &Names<TagId>) -> Rules {
    let mut rules = Rules::default();
    for rule in &items.rules {
        let chunk = compiler.block(&rule.body, rule.span, Scope::Global, Runner::World);
        match &rule.cause {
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

fn compile_tests(items: &Items, compiler: &mut Compiler) -> Vec<Test> {
    let compile = |test: &syntax::Test| Test {
        name: test.name.text.clone(),
        chunk: compiler.block(&test.body, test.name.span, Scope::Global, Runner::Test),
    };
    items.tests.iter().map(compile).collect()
}

/// Constants that scripts assign to properties, such as a sprite's name, are checked before play.
fn bad_assignments(program: &Program, links: Links) -> Vec<Fault> {
    let uses = program.iter().flat_map(|chunk| &chunk.uses);
    uses.filter_map(|(what, span)| {
        let Use::Assigns(property, value) = what else {
            return None;
        };
        let role = PROPERTIES[property.index()].only.unwrap_or(Role::Npc);
        Properties::default()
            .set(role, *property, value, links)
            .err()
            .map(|problem| problem.at(*span))
    })
    .collect()
}

fn party(
    files: &Files,
    document: &Document,
    manifest: &Manifest,
    links: Links,
) -> Table<MemberId, Placement> {
    let members = manifest.party.iter().map(|(id, member)| {
        let speaker = Some(member.name.clone().unwrap_or_else(|| id.clone()));
        let mut properties = Properties {
            speaker,
            ..Properties::default()
        };
        let sprite = Value::Text(member.sprite.as_ref().unwrap_or(id).clone());
        if let (Err(problem), Some(name)) = (
            properties.set(Role::Npc, property::sprite, &sprite, links),
            &member.sprite,
        ) {
            files.report(problem.at(document.find_quoted(name)));
        }
        let placement = Placement::unplaced(Role::Npc, properties, document.find_quoted(id));
        Placement {
            id: links.symbols.entities.get(id),
            ..placement
        }
    });
    members.collect()
}

fn start(document: &Document, manifest: &Manifest, symbols: &Symbols) -> Result<Place, Fault> {
    match symbols.place(&manifest.start) {
        Ok(place) if place.map().is_some() => Ok(place),
        _ if symbols.incomplete => Ok(Place::Here),
        Ok(_) => Err(Problem::new("the game has to start on a map")),
        Err(problem) => Err(problem),
    }
    .map_err(|problem| problem.at(document.find_quoted(&manifest.start)))
}

/// 320x180 for 16-pixel tiles, and in proportion for others.
fn screen(document: &Document, manifest: &Manifest, tile: Size) -> Result<Size, Fault> {
    const SIDES: std::ops::RangeInclusive<u16> = 64..=4096;
    match manifest.screen {
        None => {
            let side = tile.width.max(tile.height).clamp(8, 192);
            Ok(Size::new(side * 20, side * 45 / 4))
        }
        Some((width, height)) if SIDES.contains(&width) && SIDES.contains(&height) => {
            Ok(Size::new(width.into(), height.into()))
        }
        Some(_) => Err(Fault::error(
            document.find("screen"),
            "each side of the screen is from 64 to 4096 pixels",
        )),
    }
}

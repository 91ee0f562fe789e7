//! The passes that turn files into a [`Game`], in order. Each goes on after a fault.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::art::{Skin, Sprites};
use super::bodies::Layers;
use super::entities::{Classes, Links, Movement, Placement, Role};
use super::files::Files;
use super::game::Game;
use super::inventory::Inventory;
use super::lang::Language;
use super::map::{Found, Linker, Map, census, find_entities};
use super::neighbours::join_worlds;
use super::scripts;
use super::source::Source;
use super::tiled::{Layout, Project, Reader};
use crate::base::{Fault, Faults, Id, Names, Table, TemplateId};
use crate::script::{Compiler, MapSymbols, Place, Symbols};

/// All that could be made of a game's files. With errors, the game is only fit to be checked.
pub struct Loaded {
    pub game: Option<Game>,
    pub faults: Faults,
    /// No statement was lost to a fault of syntax.
    pub scripts_are_whole: bool,
}

impl Game {
    /// Reads, checks and compiles a game. The game is `None` if any fault is an error.
    pub fn load(source: &dyn Source) -> (Option<Self>, Faults) {
        let Loaded { game, faults, .. } = Loaded::game(source);
        (game.filter(|_| faults.errors() == 0), faults)
    }

    /// The same game, but slower: its tests note what they reach.
    pub(crate) fn load_for_coverage(source: &dyn Source) -> (Option<Self>, Faults) {
        let take_stock = |files: &Files| {
            Inventory::of_game(files).map(|mut inventory| {
                inventory.counts_visits = true;
                inventory
            })
        };
        let Loaded { game, faults, .. } = Loaded::from(source, take_stock);
        (game.filter(|_| faults.errors() == 0), faults)
    }

    /// One map with no game around it. What it says of a game is left out, with a warning.
    pub fn load_map(source: &dyn Source, path: &str) -> (Option<Self>, Faults) {
        let Loaded {
            game, mut faults, ..
        } = Loaded::from(source, |files| Some(Inventory::of_map(files, path)));
        if game.is_some() {
            faults.soften();
        }
        (game, faults)
    }
}

impl Layout {
    /// A map only as Tiled shows it.
    pub fn load(source: &dyn Source, path: &str) -> (Option<Self>, Faults) {
        let files = Files::new(source);
        let layout = Reader::new(&files, &Project::default()).map(path, &mut |_| Ok(()));
        let faults = Faults::new(files.take_faults(), Arc::clone(&files.sources));
        (layout.filter(|_| faults.errors() == 0), faults)
    }
}

impl Loaded {
    pub fn game(source: &dyn Source) -> Self {
        Self::from(source, Inventory::of_game)
    }

    fn from(source: &dyn Source, take_stock: impl FnOnce(&Files) -> Option<Inventory>) -> Self {
        let files = Files::new(source);
        let mut scripts_are_whole = true;
        let game = take_stock(&files)
            .and_then(|inventory| load(&files, inventory, &mut scripts_are_whole));
        Self {
            game,
            faults: Faults::new(files.take_faults(), Arc::clone(&files.sources)),
            scripts_are_whole,
        }
    }
}

/// Of the `player` entity that the game starts at, or else of its first map's.
fn avatar_class(
    inventory: &Inventory,
    symbols: &Symbols,
    entities: &[Vec<Found>],
    classes: &Classes,
) -> Option<TemplateId> {
    let start = symbols.place(&inventory.manifest.start).ok()?;
    let class = |place| match place {
        Place::Entity(map, id) => Some(entities.get(map.index())?.get(id.index())?.class)
            .filter(|&it| classes.list[it].role == Role::Player),
        _ => None,
    };
    class(start).or_else(|| class(symbols.start_of(start.map()?).ok()?))
}

fn load(files: &Files, inventory: Inventory, scripts_are_whole: &mut bool) -> Option<Game> {
    let project = inventory
        .project
        .as_ref()
        .and_then(|path| files.ok(Project::read(files, path)))
        .unwrap_or_default();
    let reader = Reader::new(files, &project);
    let layouts: Vec<_> = inventory
        .maps
        .par_iter()
        .map(|path| reader.map(path, &mut census(&project)))
        .collect();
    let sprites = Sprites::load(files, &inventory.sprites);
    let sounds = super::sounds::load(files, &inventory.sounds);
    let skin = Skin::load(files, &inventory.document, &inventory.manifest);
    let languages = inventory
        .languages
        .par_iter()
        .filter_map(|path| files.ok(Language::load(files, path)))
        .collect();
    let items = scripts::parse(files, &inventory.scripts, scripts_are_whole);

    let (mut symbols, mut faults) = (
        Symbols {
            maps: inventory.map_names.clone(),
            counts_visits: inventory.counts_visits,
            sounds: sounds.keys().cloned().collect(),
            ..Symbols::default()
        },
        Vec::new(),
    );
    symbols.layers = Layers::names(&inventory.manifest.layers).unwrap_or_else(|problem| {
        faults.push(
            problem.at(inventory
                .document
                .find_quoted(inventory.manifest.layers.last().map_or("", |it| it))),
        );
        Layers::names(&[]).unwrap_or_default()
    });
    scripts::declare(&items, &inventory.manifest, &mut symbols, &mut faults);
    scripts::declare_tags(&items, layouts.iter().flatten(), &mut symbols);
    let classes = Classes::declare(&items.templates, &mut symbols, &mut faults);
    let mut entities = Vec::new();
    for layout in &layouts {
        let (found, names) = match layout {
            Some(layout) => find_entities(layout, &classes, &project, &mut symbols, &mut faults),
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
    symbols.incomplete = !inventory.has_manifest || layouts.iter().any(Option::is_none);

    symbols.template_roles = classes
        .list
        .iter()
        .map(|it| it.role.to_string().into())
        .collect();
    symbols.avatar = avatar_class(&inventory, &symbols, &entities, &classes);

    let mut compiler = Compiler::new(&symbols, &items.scripts);
    let runners: Vec<_> = compiler
        .program
        .iter()
        .map(|script| script.runner)
        .collect();
    let links = Links {
        symbols: &symbols,
        runners: &runners,
        sprites: &sprites,
        shapes: None,
    };
    let (sources, built_in, mut tags) =
        (&*files.sources, inventory.document.span, Names::default());
    let templates = classes.compile(&items.templates, &mut compiler, links, sources, built_in);
    let mut linker = Linker {
        compiler: &mut compiler,
        sources,
        links,
        classes: &classes,
        templates: &templates,
        tags: &mut tags,
        movement: inventory.manifest.movement.unwrap_or(Movement::Grid),
    };
    let link = |(layout, found): (Option<Layout>, &Vec<_>)| Some(linker.map(layout?, found));
    let maps: Vec<Option<Map>> = layouts.into_iter().zip(&entities).map(link).collect();
    let rules = scripts::compile_rules(&items, &mut compiler, &tags);
    let tests = scripts::compile_tests(&items, &mut compiler);
    let (program, compiled) = (compiler.program, compiler.faults);
    files.report_all(
        faults
            .into_iter()
            .chain(compiled)
            .chain(scripts::bad_constants(&program, links)),
    );

    files.report_all(inventory.check_names(&program, links));
    let members = inventory.party(files, links);
    let start = inventory.start(files, &symbols);
    let mut maps: Table<_, _> = maps.into_iter().collect::<Option<_>>()?;
    let first_map = maps
        .get(start.map().map_or(0, |map| map.0 as usize))
        .filter(|_| !symbols.incomplete)?;
    let start_span = inventory.document.find_quoted(&inventory.manifest.start);
    if let Place::Tile(_, pos) = start
        && !first_map.layout.area.contains(pos)
    {
        files.report(Fault::error(
            start_span,
            format!("the game starts off the map, at {pos}"),
        ));
    }
    let screen = files.ok(inventory.screen(first_map.layout.tile_size))?;
    join_worlds(files, &inventory.worlds, &inventory.maps, &mut maps, screen);
    let avatar = Placement::of_template(
        symbols.avatar.unwrap_or(TemplateId(Role::Player as u32)),
        Role::Player,
        &templates,
        links,
        built_in,
    );
    Some(Game {
        contents: files.take_contents(),
        start_span,
        project_file: inventory.project,
        manifest: inventory.manifest,
        manifest_file: inventory.document,
        sounds,
        skin,
        languages,
        digests: OnceLock::new(),
        start,
        screen,
        sources: Arc::clone(&files.sources),
        symbols,
        program,
        runners,
        rules,
        tests,
        maps,
        sprites,
        classes,
        templates,
        avatar,
        members,
        placeholders: OnceLock::new(),
        prototypes: OnceLock::new(),
        most_parallels: OnceLock::new(),
    })
}

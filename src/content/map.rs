//! A map with its rules: its ground, its entities and their conditions.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::atmosphere::Atmosphere;
use super::bodies::{Silhouette, faults_of};
use super::entities::{
    Classes, Combat, Form, Links, Movement, Physics, Placement, Placer, PropertyRow, Role, Shapes,
    Templates, combative, compile_property,
};
use super::geometry::{Shape, Transform};
use super::ground::{Ground, LayerRules, Strata, TILE_CLASS, is_collision};
use super::neighbours::Surroundings;
use super::scenery::Scenery;
use super::tiled::{Attribute, Content, Layout, Object, Project, Property, Stamp};
use super::watches::Watches;
use crate::base::*;
use crate::script::{Compiler, MapSymbols, Scope, Symbols, Value};

const MOST_ENTITIES: usize = 100_000;

#[derive(Debug)]
pub struct Map {
    pub layout: Layout,
    pub atmosphere: Atmosphere,
    pub strata: Strata,
    /// With no conditional layer counted.
    pub ground: Arc<Ground>,
    /// Each conditional layer that changes the ground, and the cells that it can change.
    pub switched: Vec<(usize, Area)>,
    pub placements: Table<PlacementId, Placement>,
    /// For each of the layout's layers.
    pub scenery: Vec<Scenery>,
    /// How many tiles an entity's own picture can reach beyond the tiles that it covers.
    pub overhang: i32,
    pub shapes: Shapes,
    pub watches: Watches,
    pub surroundings: Surroundings,
}

/// An object whose class is a role or a template.
pub struct Found {
    layer: usize,
    index: usize,
    pub class: TemplateId,
    id: EntityId,
}

pub fn objects(layout: &Layout) -> impl Iterator<Item = (usize, usize, &Object)> {
    layout.layers.iter().enumerate().flat_map(|(layer, it)| {
        let objects = if let Content::Objects { objects, .. } = &it.content {
            &objects[..]
        } else {
            &[]
        };
        objects
            .iter()
            .enumerate()
            .map(move |(index, object)| (layer, index, object))
    })
}

fn too_many_entities(span: Span) -> Fault {
    Fault::error(span, format!("a map can hold {MOST_ENTITIES} entities"))
}

/// Stops the reading of a map at its first entity too many. Those whose class is a tile's, a
/// Tiled template's or one of the author's project are counted only by [`find_entities`].
pub fn census(project: &Project) -> impl FnMut(&Attribute) -> Result<(), Fault> {
    let mut count = 0;
    move |class| {
        let name = &class.value;
        count += usize::from(!is_collision(name) && name != TILE_CLASS && !project.declares(name));
        match count > MOST_ENTITIES {
            true => Err(too_many_entities(class.span)),
            false => Ok(()),
        }
    }
}

/// Finds a map's entities, in order of Tiled's object id, and gives `symbols` their names.
pub fn find_entities(
    layout: &Layout,
    classes: &Classes,
    project: &Project,
    symbols: &mut Symbols,
    faults: &mut Vec<Fault>,
) -> (Vec<Found>, MapSymbols) {
    let mut classed: Vec<_> = objects(layout)
        .filter(|(.., object)| object.class.is_some())
        .collect();
    classed.sort_by_key(|(.., object)| (object.id, object.span));
    let (mut found, mut names) = (Vec::new(), MapSymbols::default());
    for (layer, index, object) in classed {
        let Some(written) = &object.class else {
            continue;
        };
        let Some(class) = symbols.find_template(written.value.trim()) else {
            let is_for_tiles = written.value == TILE_CLASS && object.stamp.is_some();
            if !LayerRules::default().bars(object)
                && !project.declares(&written.value)
                && !is_for_tiles
            {
                let known = classes
                    .list
                    .iter()
                    .map(|class| &*class.name)
                    .chain(["collision"]);
                faults.push(
                    Problem::unknown("role or template", &written.value, known)
                        .warn_at(written.span),
                );
            }
            continue;
        };
        let name = match (object.name.as_str(), object.id) {
            // Maps from before Tiled 0.11 have no object ids.
            ("", 0) => format!("unnamed {}", found.len() + 1),
            ("", id) => id.to_string(),
            (name, _) => name.to_owned(),
        };
        let (id, placement) = (symbols.entities.intern(&name), PlacementId::at(found.len()));
        if *names.entities.entry(id).or_insert(placement) != placement {
            faults.push(Fault::error(
                object.span,
                format!("two entities on this map are named `{name}`"),
            ));
        }
        if found.len() == MOST_ENTITIES {
            faults.push(too_many_entities(object.span));
            break;
        }
        if classes.list[class].role == Role::Player {
            names.start.get_or_insert(placement);
        }
        let templates = symbols.entity_templates.entry(id).or_default();
        if !templates.contains(&class) {
            templates.push(class);
        }
        found.push(Found {
            layer,
            index,
            class,
            id,
        });
    }
    (found, names)
}

/// What every map of a game is linked against.
pub struct Linker<'l, 'a> {
    pub compiler: &'l mut Compiler<'a>,
    pub sources: &'l Sources,
    pub links: Links<'l>,
    pub classes: &'l Classes,
    pub templates: &'l Templates,
    pub tags: &'l mut Names<TagId>,
    /// Of the maps that do not say.
    pub movement: Movement,
}

impl Linker<'_, '_> {
    pub fn map(&mut self, layout: Layout, found: &[Found]) -> Map {
        let (mut watches, mut faults) = (Watches::default(), Vec::new());
        let mut watch = |property: &Property| {
            let code = compile_property(
                self.compiler,
                self.sources,
                property,
                Form::Condition,
                Scope::Global,
            );
            match code.map_err(|fault| self.compiler.faults.push(fault)) {
                Ok(Value::Code(chunk)) => Some(watches.add(&self.compiler.program, chunk, None)),
                _ => None,
            }
        };
        let rules = layout
            .layers
            .iter()
            .map(|layer| LayerRules::read(layer, &mut watch, &mut faults))
            .collect();
        let is_entity = |object: &Object| {
            object.class.as_ref().is_some_and(|class| {
                self.links
                    .symbols
                    .find_template(class.value.trim())
                    .is_some()
            })
        };
        let mut atmosphere = Atmosphere::of(&layout, self.links, self.movement, &mut faults);
        let is_free = atmosphere.laws.is_some();
        let strata = Strata::new(&layout, rules, &is_entity, is_free, self.tags, &mut faults);
        self.compiler.faults.append(&mut faults);
        let mut ground = Ground::bare(layout.area);
        strata.paint(
            &mut ground,
            &layout,
            layout.area,
            &vec![false; watches.count()],
        );
        let conditional =
            (0..layout.layers.len()).filter(|&layer| !strata.layers[layer].conditions.is_empty());
        let switched = conditional
            .filter_map(|layer| Some((layer, strata.reach(&layout, layer)?)))
            .collect();
        let (mut shapes, mut scenery) = (Shapes::default(), Vec::new());
        scenery.resize_with(layout.layers.len(), Scenery::default);
        let placed: FxHashMap<_, _> = (0..)
            .map(PlacementId)
            .zip(found)
            .map(|(id, it)| ((it.layer, it.index), id))
            .collect();
        for (layer, index, object) in objects(&layout) {
            shapes.add(
                object,
                &shown_shape(&layout, layer, object),
                layout.tile_size,
                placed.get(&(layer, index)).copied(),
            );
            if let Some(stamp) = object
                .stamp
                .filter(|_| object.visible && !is_entity(object))
            {
                scenery[layer].add(stamp, &layout);
            }
        }
        let placements = self.placements(&layout, &strata, found, &shapes, &mut watches);
        self.compiler
            .faults
            .extend(atmosphere.contest.lay_out(&placements));
        for (id, placement) in placements.entries() {
            let fault = match is_free {
                true => faults_of(placement, id, self.links.sprites, layout.tile_size),
                false => self.idle_physics(placement),
            };
            self.compiler
                .faults
                .extend(fault.or_else(|| idle_combat(placement)));
        }
        let stamps = placements.iter().filter_map(|placement| placement.stamp);
        let overhang = stamps
            .map(|stamp| layout.tiles[stamp.tile].overhang)
            .max()
            .unwrap_or(0)
            .min(64);
        Map {
            overhang,
            atmosphere,
            surroundings: Surroundings::default(),
            layout,
            strata,
            ground: Arc::new(ground),
            switched,
            placements,
            scenery,
            shapes,
            watches,
        }
    }

    /// A template may serve both kinds of map, and so may the avatar. An object is on one.
    fn idle_physics(&self, placement: &Placement) -> Option<Fault> {
        let is_own =
            |span: Span| span.file == placement.span.file && placement.role != Role::Player;
        let idle = placement.assignments.iter().find(|it| {
            Physics::has_row(it.property) && !Physics::acts_on_grid(it.property) && is_own(it.span)
        })?;
        let problem = Problem::new(format!(
            "`{}` does nothing on a grid map",
            PropertyRow::of(idle.property).name
        ));
        Some(
            problem
                .help("set the map's `movement` to `free`")
                .warn_at(idle.span),
        )
    }

    fn placements(
        &mut self,
        layout: &Layout,
        strata: &Strata,
        found: &[Found],
        shapes: &Shapes,
        watches: &mut Watches,
    ) -> Table<PlacementId, Placement> {
        let mut placer = Placer {
            compiler: self.compiler,
            sources: self.sources,
            links: Links {
                shapes: Some(shapes),
                ..self.links
            },
            classes: self.classes,
            templates: self.templates,
            watches,
            tile_size: layout.tile_size,
            map_area: layout.area,
            recent: Default::default(),
        };
        let mut placements = Table::default();
        for &Found {
            layer,
            index,
            class,
            id,
        } in found
        {
            let Content::Objects { objects, .. } = &layout.layers[layer].content else {
                continue;
            };
            let (object, look) = (&objects[index], layout.layers[layer].look);
            let conditions = strata.layers[layer]
                .conditions
                .iter()
                .map(|&it| placer.watches.list[it].chunk);
            let (shape, conditions) = (
                shown_shape(layout, layer, object),
                conditions.collect::<Vec<_>>(),
            );
            let stamp = object.stamp.map(|it| Stamp {
                transform: it.transform.shifted(look.offset),
                ..it
            });
            placements.push(Placement {
                id: Some(id),
                stamp,
                silhouette: strata
                    .is_free
                    .then(|| Silhouette::of(&shape, stamp, layout).into()),
                drawn_on: (look.visible && object.visible).then_some(layer),
                ..placer.place(
                    PlacementId::at(placements.len()),
                    object,
                    &shape,
                    class,
                    &conditions,
                )
            });
        }
        placements
    }
}

/// An object is where Tiled shows it, which its layer's offset moves.
fn shown_shape(layout: &Layout, layer: usize, object: &Object) -> Shape {
    object
        .shape
        .then(Transform::shift(layout.layers[layer].look.offset))
}

/// Whoever picks a weapon up holds its template.
fn idle_combat(placement: &Placement) -> Option<Fault> {
    let own = placement
        .assignments
        .iter()
        .filter(|it| placement.role == Role::Weapon && it.span.file == placement.span.file);
    let idle = own
        .into_iter()
        .find(|it| Combat::has_row(it.property) && it.property != combative::draw_layer)?;
    let problem = Problem::new(format!(
        "a weapon's `{}` has to be in its template",
        PropertyRow::of(idle.property).name
    ));
    Some(
        problem
            .help("write `entity NAME: weapon { }` in a script, and give this object that class")
            .at(idle.span),
    )
}

//! An entity as it is placed on a map, with the properties of each of its pages worked out.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use super::combat::Combat;
use super::embedded::{compile_property, typed_value};
use super::physics::physical;
use super::properties::{PROPERTIES, Properties, property};
use super::roles::Role;
use super::settings::Links;
use super::table::PropertyRow;
use super::templates::PageLayer;
use super::templates::{Assignment, Classes, Handler, Handlers, Templates};
use super::words::Behavior;
use crate::base::*;
use crate::content::bodies::Silhouette;
use crate::content::geometry::{Outline, Shape, Size};
use crate::content::ground::TILE_PROPERTIES;
use crate::content::tiled::{Object, Property, Stamp};
use crate::content::watches::Watches;
use crate::script::syntax::Event;
use crate::script::{Compiler, Scope, Value};

const MOST_RECENT: usize = 16;

/// What a `player` entity can give the avatar.
const AVATAR: [PropertyId; 31] = [
    property::team,
    property::clips_attack,
    property::clips_move,
    property::clips_idle,
    physical::mass,
    physical::layer,
    physical::collides_with,
    physical::character_radius,
    physical::acceleration,
    physical::push_strength,
    physical::jump_speed,
    physical::fall_rate,
    physical::air_control,
    physical::hops,
    physical::camera_stiffness,
    physical::look_ahead,
    physical::camera_target,
    property::hp,
    property::tint,
    property::scale,
    property::light_radius,
    property::light_tint,
    property::light_strength,
    property::clips_hit,
    property::clips_jump,
    property::portrait,
    property::sprite,
    property::speed,
    property::swims,
    property::speaker,
    property::tag,
];

pub fn suits_avatar(id: PropertyId) -> bool {
    AVATAR.contains(&id) || Combat::has_row(id)
}

#[derive(Debug)]
pub struct Page {
    pub span: Span,
    /// The watch of its condition.
    pub watch: Option<usize>,
    pub condition: Option<ChunkId>,
    pub properties: Arc<Properties>,
    pub handlers: Handlers,
    /// Where the page itself sets each property.
    spans: Vec<(PropertyId, Span)>,
}

impl Page {
    pub(super) fn of(page: &PageLayer, properties: Arc<Properties>, watch: Option<usize>) -> Self {
        Self {
            span: page.span,
            watch,
            condition: page.condition,
            properties,
            handlers: page.handlers.clone(),
            spans: page
                .layer
                .assignments
                .iter()
                .map(|it| (it.property, it.span))
                .collect(),
        }
    }

    pub fn span_of(&self, property: PropertyId) -> Option<Span> {
        self.spans
            .iter()
            .rfind(|(id, _)| *id == property)
            .map(|(_, span)| *span)
    }

    /// Its mixins' first.
    #[inline]
    pub fn handlers_of(&self, event: Event) -> impl DoubleEndedIterator<Item = &Handler> + Clone {
        self.handlers.iter().filter(move |it| it.event == event)
    }

    /// Its own, and no mixin's.
    pub fn handler(&self, event: Event) -> Option<ChunkId> {
        self.handlers_of(event)
            .find(|it| !it.is_mixed)
            .map(|it| it.chunk)
    }
}

#[derive(Debug)]
pub struct Placement {
    pub id: Option<EntityId>,
    pub role: Role,
    /// The player and the party have none, unless the game starts at a template's.
    pub class: Option<TemplateId>,
    pub span: Span,
    pub area: Area,
    /// For a polygon or an ellipse: which tiles of `area` it covers, row by row.
    pub mask: Option<Vec<bool>>,
    /// The first stands for no page at all: it is what an entity without pages has.
    pub pages: Vec<Page>,
    pub locals: Vec<(LocalId, Value)>,
    /// These all have to hold for it to be present.
    pub presence_watches: Range<usize>,
    /// What the template and the object set, with the place of each.
    pub assignments: Vec<Assignment>,
    /// Its own picture, if it is a tile object.
    pub stamp: Option<Stamp>,
    /// Its layer in the layout, unless Tiled hides it.
    pub drawn_on: Option<usize>,
    /// On a free map.
    pub silhouette: Option<Box<Silhouette>>,
}

impl Placement {
    /// What it gives, if it is a `key` with these properties.
    pub fn key_item(&self, properties: &Properties, symbols: &crate::script::Symbols) -> Text {
        let own_id = || {
            self.id
                .map_or("key".into(), |id| symbols.entities[id].clone())
        };
        properties.item.clone().unwrap_or_else(own_id)
    }

    /// The player or a party member, who are placed on no map.
    pub fn unplaced(role: Role, properties: Properties, span: Span) -> Self {
        Self {
            id: None,
            class: None,
            role,
            span,
            area: Area::default(),
            mask: None,
            pages: vec![Page {
                span,
                watch: None,
                condition: None,
                spans: Vec::new(),
                properties: properties.into(),
                handlers: Handlers::default(),
            }],
            locals: Vec::new(),
            presence_watches: 0..0,
            assignments: Vec::new(),
            stamp: None,
            drawn_on: None,
            silhouette: None,
        }
    }

    /// The most `on parallel`s that any of its pages has.
    pub fn parallels(&self) -> u8 {
        let count = |page: &Page| page.handlers_of(Event::Parallel).count() as u8;
        self.pages.iter().map(count).max().unwrap_or(0)
    }

    /// Its object or its template gives it this property.
    pub fn sets(&self, property: PropertyId) -> bool {
        self.assignments.iter().any(|it| it.property == property)
    }

    pub fn avatar_settings(&self) -> impl DoubleEndedIterator<Item = &Assignment> {
        self.assignments
            .iter()
            .filter(|it| self.role == Role::Player && suits_avatar(it.property))
    }

    /// The pages that can be active.
    pub fn live_pages(&self) -> &[Page] {
        &self.pages[usize::from(self.pages.len() > 1)..]
    }

    /// The line that sets a property, or else the object's own.
    pub fn span_of(&self, property: PropertyId) -> Span {
        self.assignments
            .iter()
            .rfind(|it| it.property == property)
            .map_or(self.span, |it| it.span)
    }
}

/// Places the entities of one map.
pub struct Placer<'p, 'a> {
    pub compiler: &'p mut Compiler<'a>,
    pub sources: &'p Sources,
    pub links: Links<'p>,
    pub classes: &'p Classes,
    pub templates: &'p Templates,
    pub watches: &'p mut Watches,
    pub tile_size: Size,
    pub map_area: Area,
    /// The latest that differ. A crowd that shares them stays in the processor's cache.
    pub recent: VecDeque<Arc<Properties>>,
}

impl Placer<'_, '_> {
    /// `layer_conditions` are the `when`s of the layer that holds the object.
    pub fn place(
        &mut self,
        id: PlacementId,
        object: &Object,
        shape: &Shape,
        class: TemplateId,
        layer_conditions: &[ChunkId],
    ) -> Placement {
        let (template, role) = (&self.templates[class], self.classes.list[class].role);
        let mut locals = self.links.symbols.template_locals[class].clone();
        let mut assignments = template.layer.assignments.clone();
        for property in &object.properties {
            match self.read(property, class, object, &mut locals) {
                Ok(assignment) => assignments.extend(assignment),
                Err(fault) => self.compiler.faults.push(fault),
            }
        }
        let base = self.stack(Properties::default(), role, &assignments);
        let first_watch = self.watches.count();
        for &chunk in layer_conditions
            .iter()
            .chain(base.when.as_ref().map(|when| &when.0))
        {
            self.watches.add(&self.compiler.program, chunk, Some(id));
        }
        let presence_watches = first_watch..self.watches.count();
        let handlers = template.layer.handlers.clone();
        let mut pages = vec![Page {
            span: object.span,
            watch: None,
            condition: None,
            spans: Vec::new(),
            properties: base,
            handlers,
        }];
        for page in &template.pages {
            let watch = page
                .condition
                .map(|chunk| self.watches.add(&self.compiler.program, chunk, Some(id)));
            let properties = self.stack(
                Properties::clone(&pages[0].properties),
                role,
                &page.layer.assignments,
            );
            pages.push(Page::of(page, properties, watch));
        }
        let area = self.area(shape);
        let placement = Placement {
            pages,
            locals,
            presence_watches,
            class: Some(class),
            assignments,
            area,
            mask: self.mask(shape, area),
            ..Placement::unplaced(role, Properties::default(), object.span)
        };
        let lost = |page: &Page| {
            page.properties.behavior == Behavior::Patrol && page.properties.route.is_none()
        };
        if placement.live_pages().iter().any(lost)
            && placement.span_of(property::route) == object.span
        {
            let fault = Fault::error(object.span, "`patrol` needs a `route`");
            self.compiler
                .faults
                .push(fault.help("draw a polyline, and give its name as `route`"));
        }
        if role == Role::Spawner
            && placement
                .pages
                .iter()
                .all(|page| page.properties.spawner_entity.is_none())
        {
            self.compiler.faults.push(
                Problem::new("this spawner makes nothing")
                    .help("give it a `spawner.entity`")
                    .warn_at(object.span),
            );
        }
        placement
    }

    /// What lies off the map is cut away, unless all of it does.
    fn area(&self, shape: &Shape) -> Area {
        let whole = shape.footprint(self.tile_size);
        Some(whole.intersection(self.map_area))
            .filter(|it| it.count() > 0)
            .unwrap_or(Area::tile(whole.min))
    }

    fn mask(&self, shape: &Shape, area: Area) -> Option<Vec<bool>> {
        let upright = shape.transform.xy == 0.0 && matches!(shape.outline, Outline::Rect(_));
        if upright || area.count() == 1 {
            return None;
        }
        let mask: Vec<_> = area
            .tiles()
            .map(|pos| shape.touches(self.tile_size.centre(pos)))
            .collect();
        (mask.contains(&true) && mask.contains(&false)).then_some(mask)
    }

    fn stack(
        &mut self,
        mut properties: Properties,
        role: Role,
        assignments: &[Assignment],
    ) -> Arc<Properties> {
        for (
            index,
            Assignment {
                property,
                value,
                span,
            },
        ) in assignments.iter().enumerate()
        {
            let overridden = assignments[index + 1..]
                .iter()
                .any(|later| later.property == *property);
            if !overridden && let Err(problem) = properties.set(role, *property, value, self.links)
            {
                self.compiler.faults.push(problem.at(*span));
            }
        }
        follow_route(&mut properties, assignments);
        self.recent
            .iter()
            .find(|it| ***it == properties)
            .cloned()
            .unwrap_or_else(|| {
                let shared = Arc::new(properties);
                self.recent.truncate(MOST_RECENT);
                self.recent.push_front(Arc::clone(&shared));
                shared
            })
    }

    /// One of the object's properties. `None` if it sets a local, or nothing.
    fn read(
        &mut self,
        property: &Property,
        class: TemplateId,
        object: &Object,
        locals: &mut [(LocalId, Value)],
    ) -> Result<Option<Assignment>, Fault> {
        let (key, span, symbols) = (property.key(), property.value_span, self.links.symbols);
        if let Some((_, value)) = locals
            .iter_mut()
            .find(|(id, _)| symbols.locals[*id].to_lowercase() == key)
        {
            if !property.is_blank() || matches!(value, Value::Text(_)) {
                *value = typed_value(&property.value, value.type_of())
                    .map_err(|problem| problem.at(span))?;
            }
            return Ok(None);
        }
        let Some(id) = symbols.property(&key) else {
            let is_tiles =
                object.stamp.is_some() && TILE_PROPERTIES.iter().any(|(name, _)| *name == key);
            if is_tiles || property.is_class_default {
                return Ok(None);
            }
            let known = locals
                .iter()
                .map(|(id, _)| &*symbols.locals[*id])
                .chain(PROPERTIES.iter().map(|it| it.name));
            let problem = Problem::new(format!(
                "`{}` has no property `{}`",
                self.classes.list[class].name, property.name
            ));
            return Err(problem.suggest(&key, known).warn_at(property.span));
        };
        if property.is_blank() {
            return Ok(None);
        }
        let (form, scope) = (PropertyRow::of(id).form, Scope::Template(class));
        let value = compile_property(self.compiler, self.sources, property, form, scope)?;
        Ok(Some(Assignment {
            property: id,
            value,
            span,
        }))
    }
}

/// A layer that gives a route and no behaviour makes what stood still patrol.
pub(super) fn follow_route(properties: &mut Properties, layer: &[Assignment]) {
    let sets = |id| layer.iter().any(|it| it.property == id);
    if sets(property::route)
        && !sets(property::behavior)
        && properties.route.is_some()
        && properties.behavior == Behavior::Still
    {
        properties.behavior = Behavior::Patrol;
    }
}

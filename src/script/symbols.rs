//! Every name that a script can use, gathered by `content` before anything is compiled.

use rustc_hash::FxHashMap;

use super::{Place, Type, Value};
use crate::base::*;

#[derive(Debug, Default)]
pub struct MapSymbols {
    pub entities: FxHashMap<EntityId, PlacementId>,
    /// The first `player` entity.
    pub start: Option<PlacementId>,
    /// The file could not be read. Any place on it passes, so that one fault is reported once.
    pub unreadable: bool,
}

#[derive(Clone, Debug)]
pub struct PropertySymbol {
    pub name: Text,
    /// `None` for a property that holds code, which scripts can neither read nor assign.
    pub ty: Option<Type>,
    /// Its `{}` is filled each time that it is read.
    pub is_filled: bool,
    /// Any local of its name hides it, whatever the type.
    pub is_of_component: bool,
}

#[derive(Debug, Default)]
pub struct Symbols {
    pub globals: Names<VarId>,
    pub initial_values: Table<VarId, Value>,
    pub locals: Names<LocalId>,
    /// Each template's locals, its parents' included, with their first values.
    pub template_locals: Table<TemplateId, Vec<(LocalId, Value)>>,
    pub entities: Names<EntityId>,
    /// The templates that an id has on any map.
    pub entity_templates: FxHashMap<EntityId, Vec<TemplateId>>,
    pub members: Names<MemberId>,
    pub sounds: Vec<Text>,
    /// Collision layers.
    pub layers: Vec<Text>,
    pub actions: Vec<Text>,
    /// Those that components obey, and those that handlers hear.
    pub signals: Vec<Text>,
    /// The template of the `player` entity that the game starts at.
    pub avatar: Option<TemplateId>,
    pub maps: Names<MapId>,
    pub map_symbols: Table<MapId, MapSymbols>,
    pub properties: Table<PropertyId, PropertySymbol>,
    pub scripts: FxHashMap<Text, ChunkId>,
    /// A map or `game.ron` could not be read, so an unknown entity may well exist.
    pub incomplete: bool,
    /// The roles, and then the templates.
    pub templates: Table<TemplateId, Text>,
    pub template_roles: Table<TemplateId, Text>,
    /// By name, in lower case.
    pub template_ids: FxHashMap<String, TemplateId>,
    /// Code is compiled, and the world runs, so as to measure coverage.
    pub counts_visits: bool,
}

impl Symbols {
    pub fn property(&self, name: &str) -> Option<PropertyId> {
        self.properties
            .iter()
            .position(|symbol| *symbol.name == *name)
            .map(PropertyId::at)
    }

    pub fn local_of(&self, template: TemplateId, name: &str) -> Option<(LocalId, Type)> {
        let local = self.locals.get(name)?;
        let (_, value) = self.template_locals[template]
            .iter()
            .find(|(id, _)| *id == local)?;
        Some((local, value.type_of()))
    }

    pub fn script(&self, name: &str) -> Result<ChunkId, Problem> {
        let known = self.scripts.keys().map(|name| &**name);
        self.scripts
            .get(name)
            .copied()
            .ok_or_else(|| Problem::unknown("script", name, known))
    }

    pub fn action(&self, name: &str) -> Result<usize, Problem> {
        self.actions
            .iter()
            .position(|it| **it == *name)
            .ok_or_else(|| {
                Problem::new(format!("there is no action `{name}`"))
                    .help("give it a button under `actions` in game.ron")
                    .suggest(name, self.actions.iter().map(|it| &**it))
            })
    }

    pub fn signal(&self, name: &str) -> Result<(), Problem> {
        self.signals
            .iter()
            .any(|it| **it == *name)
            .then_some(())
            .ok_or_else(|| {
                Problem::new(format!("nothing hears the signal `{name}`"))
                    .help(format!("give an entity an `on signal \"{name}\"`"))
                    .suggest(name, self.signals.iter().map(|it| &**it))
            })
    }

    pub fn member(&self, name: &str) -> Result<MemberId, Problem> {
        self.members.get(name).ok_or_else(|| {
            Problem::new(format!("there is no party member `{name}`"))
                .help("list who can join under `party` in game.ron")
                .suggest(name, self.members.all())
        })
    }

    /// A template that takes a role's name replaces it.
    pub fn add_template(&mut self, name: &Text) {
        let id = self.templates.push(name.clone());
        self.template_ids.insert(name.to_lowercase(), id);
    }

    pub fn find_template(&self, name: &str) -> Option<TemplateId> {
        self.template_ids.get(&name.to_lowercase()).copied()
    }

    pub fn template(&self, name: &str) -> Result<TemplateId, Problem> {
        self.find_template(name).ok_or_else(|| {
            Problem::unknown(
                "role or template",
                name,
                self.templates.iter().map(|it| &**it),
            )
        })
    }

    /// One that has to be of this role.
    pub fn template_of(&self, role: &str, name: &str) -> Result<TemplateId, Problem> {
        let fits = |id: &TemplateId| *self.template_roles[*id] == *role;
        self.find_template(name).filter(fits).ok_or_else(|| {
            let known = self
                .templates
                .ids()
                .filter(fits)
                .map(|id| &*self.templates[id]);
            let help = match self.find_template(name) {
                Some(other) => format!("`{name}` has the role `{}`", self.template_roles[other]),
                None => format!("write `entity {name}: {role} {{ }}`"),
            };
            Problem::new(format!("there is no {role} `{name}`"))
                .help(help)
                .suggest(name, known)
        })
    }

    pub fn sound(&self, name: &Text) -> Result<Text, Problem> {
        self.sounds
            .binary_search(name)
            .map(|_| name.clone())
            .map_err(|_| {
                let problem = Problem::new(format!("there is no sound `{name}`"))
                    .help(format!("add audio/{name}.ogg"));
                problem.suggest(name, self.sounds.iter().map(|name| &**name))
            })
    }

    pub fn map(&self, name: &str) -> Result<MapId, Problem> {
        self.maps
            .get(name)
            .ok_or_else(|| Problem::unknown("map", name, self.maps.all()))
    }

    pub fn start_of(&self, map: MapId) -> Result<Place, Problem> {
        let name = &self.maps[map];
        if self.map_symbols[map].unreadable {
            return Ok(Place::Here);
        }
        let start = self.map_symbols[map].start.ok_or_else(|| {
            Problem::new(format!("map `{name}` has no `player` entity to start at")).help(format!(
                "place one in Tiled, or name a place: `{name}.entity` or `{name} X Y`"
            ))
        })?;
        Ok(Place::Entity(map, start))
    }

    pub fn anywhere_on(&self, map: MapId) -> Place {
        self.start_of(map).unwrap_or(Place::Anywhere(map))
    }

    pub fn entity_on(&self, map: MapId, name: &str) -> Result<Place, Problem> {
        let entities = &self.map_symbols[map].entities;
        match self.entities.get(name).and_then(|id| entities.get(&id)) {
            Some(&placement) => Ok(Place::Entity(map, placement)),
            None if self.map_symbols[map].unreadable => Ok(Place::Here),
            None => Err(
                Problem::new(format!("map `{}` has no entity `{name}`", self.maps[map]))
                    .suggest(name, entities.keys().map(|&id| &*self.entities[id])),
            ),
        }
    }

    /// Reads `map.entity`, `map X Y`, `map`, `here` or `back`. Ids may hold dots and spaces.
    pub fn place(&self, spelling: &str) -> Result<Place, Problem> {
        let spelling = spelling.trim().replace('`', "");
        if let Some(map) = self.maps.get(&spelling) {
            return self.start_of(map);
        }
        if let Some((map, pos)) = split_coordinates(&spelling) {
            return Ok(Place::Tile(self.map(map)?, pos));
        }
        let mut halves = spelling
            .rmatch_indices('.')
            .map(|(at, _)| spelling.split_at(at));
        if let Some((map, entity)) = halves.find(|(map, _)| self.maps.get(map.trim()).is_some()) {
            return self.entity_on(self.map(map.trim())?, entity[1..].trim());
        }
        match spelling.as_str() {
            "here" => Ok(Place::Here),
            "back" => Ok(Place::Back),
            other => self.start_of(self.map(other.split('.').next().unwrap_or(other))?),
        }
    }
}

fn split_coordinates(spelling: &str) -> Option<(&str, TilePos)> {
    let (rest, y) = spelling.rsplit_once(' ')?;
    let (map, x) = rest.trim_end().rsplit_once(' ')?;
    Some((
        map.trim_end(),
        TilePos::clamped(x.parse().ok()?, y.parse().ok()?),
    ))
}

//! The classes and enums that the engine's tables give.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};
use strum::VariantNames;

use crate::base::{Direction, Id, PropertyId, TemplateId};
use crate::content::entities::{
    Combat, Form, PROPERTIES, Physics, Properties, Role, physical, property, suits_avatar,
};
use crate::content::ground::{TILE_CLASS, TILE_PROPERTIES};
use crate::content::{Atmosphere, Game};
use crate::script::{Type, Value};

/// What the names of the engine's enums start with.
pub const ENUM_PREFIX: &str = "tilewright.";

/// Tiled has positions of its own, so only a page sets these.
const PAGE_ONLY: [PropertyId; 4] = [property::x, property::y, physical::body_x, physical::body_y];

pub struct Class {
    pub name: String,
    pub color: String,
    pub used_as: &'static [&'static str],
    pub members: Vec<Json>,
}

#[derive(Default)]
pub struct Forms {
    pub classes: Vec<Class>,
    pub enums: BTreeMap<String, &'static [&'static str]>,
}

/// As `#AARRGGBB`. A category has one of its own, whatever its templates' roles.
fn color(game: &Game, template: TemplateId) -> String {
    let prototype = game.prototype(template);
    let category = prototype.pages[0].properties.category.as_ref();
    format!(
        "#ff{:06x}",
        category.map_or(prototype.role.color(), |name| crate::script::digest(name)
            as u32
            & 0xffffff
            | 0x404040)
    )
}

/// A class is not shown the fields that it has no use for.
fn has_field(role: Role, id: PropertyId) -> bool {
    use property::*;
    const OF_MARKS: [PropertyId; 19] = [
        when,
        hidden,
        on,
        script,
        actions,
        once,
        needs,
        text,
        label,
        speaker,
        portrait,
        player_facing,
        persist,
        solid,
        tag,
        sprite,
        facing,
        z,
        route,
    ];
    match (role, id) {
        _ if PAGE_ONLY.contains(&id) || id == category || PROPERTIES[id.index()].is_read_only => {
            false
        }
        _ if PROPERTIES[id.index()].only.is_some() => PROPERTIES[id.index()].only == Some(role),
        (Role::Player, _) => suits_avatar(id) || [facing, z].contains(&id),
        (Role::Weapon | Role::Projectile, _) if Combat::has_row(id) => {
            PROPERTIES[id.index()].name.starts_with("projectile.") == (role == Role::Projectile)
        }
        (_, property::strength) => matches!(role, Role::Boost | Role::Light),
        (_, property::order) => matches!(role, Role::Waypoint | Role::Checkpoint),
        (_, property::team) => matches!(role, Role::Flag | Role::Base),
        (Role::Light, property::tint | property::radius) => true,
        (Role::Trigger, _)
            if PROPERTIES[id.index()].name.starts_with("collider.")
                || [physical::layer, physical::collides_with].contains(&id) =>
        {
            true
        }
        _ => role.has_body() || OF_MARKS.contains(&id),
    }
}

impl Forms {
    pub fn of(game: &Game) -> Self {
        let mut forms = Self::default();
        // A game with no free map is spared a hundred fields.
        let moves_freely = game.maps.iter().any(|it| it.atmosphere.laws.is_some());
        // A template that takes a role's name replaces it.
        for (id, class) in game
            .classes
            .list
            .entries()
            .filter(|(id, class)| game.symbols.find_template(class.name.trim()) == Some(*id))
        {
            let members = forms.entity_members(game, id, class.role, moves_freely);
            forms.classes.push(Class {
                name: class.name.to_string(),
                color: color(game, id),
                used_as: &["object", "tile"],
                members,
            });
        }
        let tile = TILE_PROPERTIES
            .iter()
            .map(|&(name, ty)| forms.member(name, name, ty, None))
            .collect();
        let layer = vec![
            forms.member("above", "", Type::Bool, None),
            forms.member("when", "", Type::Text, None),
        ];
        let map = Atmosphere::PROPERTIES
            .map(|(name, ty)| forms.member(name, name, ty, Atmosphere::default_of(name).as_ref()));
        forms.classes.extend([
            Class {
                name: "map".into(),
                color: "#ffa0a0a4".into(),
                used_as: &["map"],
                members: map.into(),
            },
            Class {
                name: TILE_CLASS.into(),
                color: "#ffa0a0a4".into(),
                used_as: &["tile"],
                members: tile,
            },
            Class {
                name: "layer".into(),
                color: "#ffa0a0a4".into(),
                used_as: &["layer"],
                members: layer,
            },
            Class {
                name: "collision".into(),
                color: "#ffff2020".into(),
                used_as: &["object", "layer"],
                members: Vec::new(),
            },
        ]);
        forms
    }

    fn entity_members(
        &mut self,
        game: &Game,
        template: TemplateId,
        role: Role,
        moves_freely: bool,
    ) -> Vec<Json> {
        let locals = game.symbols.template_locals[template]
            .iter()
            .map(|(id, value)| (&*game.symbols.locals[*id], value));
        let mut members: BTreeMap<_, _> = locals
            .map(|(name, value)| (name, self.member(name, "", value.type_of(), Some(value))))
            .collect();
        let (defaults, assignments) = (
            Properties::default(),
            &game.templates[template].layer.assignments,
        );

        for (id, row) in (0..).map(PropertyId).zip(PROPERTIES).filter(|(id, _)| {
            has_field(role, *id)
                && (moves_freely || !Physics::has_row(*id) || Physics::acts_on_grid(*id))
        }) {
            let value = match assignments.iter().rfind(|it| it.property == id) {
                Some(it) if matches!(it.value, Value::Code(_)) => Some(Value::Text(
                    game.sources.quote(it.span).trim_matches('"').into(),
                )),
                Some(it) => Some(it.value.clone()),
                None => defaults.own(id),
            };
            let member = match (row.form, &value) {
                (Form::Object, None) => json!({ "name": row.name, "type": "object", "value": 0 }),
                (form, _) => self.member(
                    row.name,
                    row.name,
                    form.ty().unwrap_or(Type::Text),
                    value.as_ref(),
                ),
            };
            members.entry(row.name).or_insert(member);
        }
        members.into_values().collect()
    }

    /// `owner` names the enum, if the type is one of a property's own.
    fn member(&mut self, name: &str, owner: &str, ty: Type, value: Option<&Value>) -> Json {
        let (kind, default) = match (ty, value) {
            (Type::Bool, _) => ("bool", json!(value.is_some_and(Value::is_true))),
            (Type::Int, Some(Value::Int(n))) => ("int", json!(n)),
            (Type::Int, _) => ("int", json!(0)),
            (Type::Float, _) => (
                "float",
                json!(value.and_then(Value::number).unwrap_or_default()),
            ),
            _ => (
                "string",
                json!(value.map(Value::to_string).unwrap_or_default()),
            ),
        };
        let mut member = json!({ "name": name, "type": kind, "value": default });
        let choices = match ty {
            Type::Direction => ("direction", Direction::VARIANTS),
            Type::Word(words) => (owner, words),
            _ => return member,
        };
        let enum_name = format!("{ENUM_PREFIX}{}", choices.0);
        member["propertyType"] = json!(enum_name);
        self.enums.insert(enum_name, choices.1);
        member
    }
}

/// For Tiled's File > Commands menu. Tiled quotes each variable itself.
pub fn commands(game: &Game) -> [Json; 4] {
    let is_in_maps = game
        .project_file
        .as_deref()
        .is_some_and(|it| it.contains('/'));
    let folder = if is_in_maps {
        "%projectpath/.."
    } else {
        "%projectpath"
    };
    let command = |name: &str, arguments: &str, shortcut: &str| {
        json!({
            "name": format!("Tilewright: {name}"),
            "command": "tilewright",
            "arguments": arguments.replace("%projectpath", folder),
            "shortcut": shortcut,
            "enabled": true,
            "saveBeforeExecute": true,
            "showOutput": true,
            "workingDirectory": "",
        })
    };
    [
        command(
            "Play from this map",
            "play %projectpath --at %mapfile",
            "F5",
        ),
        command("Check", "check %projectpath", "F6"),
        command("Test", "test %projectpath", "F7"),
        command("Sync classes", "sync %projectpath", ""),
    ]
}

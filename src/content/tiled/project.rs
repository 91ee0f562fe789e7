//! The classes and enums in a `.tiled-project`. Maps hold only what differs from their defaults.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::element::{Attribute, Element, Property, PropertyValue};
use super::json::{self, Node, list, text};
use crate::base::Fault;
use crate::content::files::Files;

/// An enum in which `sync` records each class that it has written, and the defaults that it gave
/// it. Tiled keeps nothing in a project that it does not know, so the record has to be one of its
/// own types.
pub const RECORD: &str = "tilewright.synced";

/// Each class's members, with their values as text.
pub type Record = BTreeMap<String, BTreeMap<String, String>>;

pub fn read_record<'a>(values: impl Iterator<Item = &'a str>) -> Record {
    values
        .filter_map(|value| serde_json::from_str(value).ok())
        .collect()
}

/// Tiled writes `2.0` back as `2`.
pub fn same_value(a: &str, b: &str) -> bool {
    a == b || a.parse::<f64>().is_ok_and(|a| Ok(a) == b.parse())
}

#[derive(Debug)]
struct Class {
    /// Only the defaults that the author chose. Those that `sync` wrote repeat the engine's and
    /// the scripts', and may be out of date.
    defaults: Vec<Property>,
    is_authors: bool,
}

#[derive(Debug, Default)]
pub struct Project {
    classes: FxHashMap<String, Class>,
    /// Those that are stored as numbers: their values, and whether they are flags.
    enums: FxHashMap<String, (Vec<String>, bool)>,
}

impl Project {
    /// The first project file in any of these folders.
    pub fn find(files: &Files, folders: &[&str]) -> Option<String> {
        folders.iter().find_map(|folder| {
            files
                .in_folder(folder, &["tiled-project"])
                .into_iter()
                .next()
        })
    }

    pub fn read(files: &Files, path: &str) -> Result<Self, Fault> {
        let document = files.text(path)?;
        let types = list(&Node::root(&document)?.members()?, "propertyTypes")?;
        let (mut project, mut record) = (Self::default(), Record::new());
        for node in types {
            let members = node.members()?;
            let name = text(&members, "name").unwrap_or_default();
            let values: Vec<_> = list(&members, "values")?
                .into_iter()
                .filter_map(Node::scalar)
                .collect();
            if name == RECORD {
                record = read_record(values.iter().map(String::as_str));
            } else if text(&members, "type").as_deref() == Some("class") {
                let mut holder = Element::new("class", node.span());
                holder.children.extend(
                    members
                        .get("members")
                        .map(|&it| json::properties(it, None))
                        .transpose()?,
                );
                holder.lift_properties(path);
                project.classes.insert(
                    name.to_lowercase(),
                    Class {
                        defaults: holder.properties,
                        is_authors: true,
                    },
                );
            } else if text(&members, "storageType").as_deref() == Some("int") {
                project.enums.insert(
                    name,
                    (
                        values,
                        text(&members, "valuesAsFlags").as_deref() == Some("true"),
                    ),
                );
            }
        }
        for (name, written) in record {
            let Some(class) = project.classes.get_mut(&name.to_lowercase()) else {
                continue;
            };
            class.is_authors = false;
            class
                .defaults
                .retain(|member| match (&member.value, written.get(&member.name)) {
                    (PropertyValue::Text(value), Some(written)) => !same_value(value, written),
                    _ => true,
                });
        }
        for member in project
            .classes
            .values_mut()
            .flat_map(|class| &mut class.defaults)
        {
            member.is_class_default = true;
        }
        Ok(project)
    }

    /// A class that the author has declared on purpose, whatever the engine makes of it.
    pub fn declares(&self, class: &str) -> bool {
        self.classes
            .get(&class.trim().to_lowercase())
            .is_some_and(|class| class.is_authors)
    }

    /// Adds the class's defaults, and gives names to the values of enums that are stored as numbers.
    pub fn complete(&self, class: Option<&Attribute>, properties: &mut Vec<Property>) {
        if let Some(class) =
            class.and_then(|class| self.classes.get(&class.value.trim().to_lowercase()))
        {
            let set: Vec<_> = class
                .defaults
                .iter()
                .filter(|member| !member.is_blank())
                .cloned()
                .collect();
            Property::inherit(properties, &set);
        }
        // Tiled saves only the members that are set. Inner classes come first, and the outermost's defaults count most.
        let holders: Vec<_> = properties
            .extract_if(.., |it| it.name.ends_with('.') && it.is_blank())
            .collect();
        for holder in holders.iter().rev() {
            let class = holder
                .custom_type
                .as_ref()
                .and_then(|it| self.classes.get(&it.to_lowercase()));
            let defaults = class
                .into_iter()
                .flat_map(|it| &it.defaults)
                .filter(|it| !it.is_blank());
            let members: Vec<_> = defaults
                .map(|it| Property {
                    name: format!("{}{}", holder.name, it.name),
                    ..it.clone()
                })
                .collect();
            Property::inherit(properties, &members);
        }
        for property in properties {
            if let Some((values, are_flags)) = property
                .custom_type
                .as_ref()
                .and_then(|name| self.enums.get(name))
                && let PropertyValue::Text(text) = &mut property.value
                && let Ok(number) = text.parse::<u32>()
            {
                let chosen = |index: u32| {
                    if *are_flags {
                        number.checked_shr(index).is_some_and(|it| it & 1 == 1)
                    } else {
                        index == number
                    }
                };
                let names: Vec<_> = (0..)
                    .zip(values)
                    .filter(|(index, _)| chosen(*index))
                    .map(|(_, name)| name.as_str())
                    .collect();
                *text = names.join(",");
            }
        }
    }
}

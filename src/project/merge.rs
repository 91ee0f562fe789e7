//! Lays the engine's forms into a project, and keeps all that is the author's.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value as Json, json};

use super::forms::{Class, ENUM_PREFIX, Forms, commands};
use crate::content::Game;
use crate::content::tiled::project::{RECORD, Record, read_record, same_value};

fn name(item: &Json) -> &str {
    item["name"].as_str().unwrap_or_default()
}

fn items(list: Option<&Json>) -> &[Json] {
    list.and_then(Json::as_array).map_or(&[], Vec::as_slice)
}

fn value_text(member: &Json) -> String {
    member["value"]
        .as_str()
        .map_or_else(|| member["value"].to_string(), str::to_owned)
}

/// The project's text, brought up to date. `existing` is what its file holds, if there is one.
pub fn synced(game: &Game, existing: Option<&str>) -> Result<String, serde_json::Error> {
    let mut project: Map<String, Json> = serde_json::from_str(
        existing.unwrap_or(r#"{"folders": ["."], "extensionsPath": "extensions"}"#),
    )?;
    let types = merge_types(items(project.get("propertyTypes")), Forms::of(game));
    let mut menu = items(project.get("commands")).to_vec();
    // One that is there may have been given another shortcut, or the program's full path.
    let missing: Vec<_> = commands(game)
        .into_iter()
        .filter(|ours| menu.iter().all(|it| name(it) != name(ours)))
        .collect();
    menu.extend(missing);
    project.extend([
        ("propertyTypes".to_owned(), Json::Array(types)),
        ("commands".to_owned(), json!(menu)),
    ]);
    Ok(serde_json::to_string_pretty(&project)? + "\n")
}

fn merge_types(old: &[Json], forms: Forms) -> Vec<Json> {
    let recorded = old
        .iter()
        .filter(|it| name(it) == RECORD)
        .flat_map(|it| items(it.get("values")));
    let last_written = read_record(recorded.filter_map(Json::as_str));
    let by_name: BTreeMap<_, _> = old.iter().map(|it| (name(it).to_lowercase(), it)).collect();
    let written_by_name: BTreeMap<_, _> = last_written
        .iter()
        .map(|(name, members)| (name.to_lowercase(), members))
        .collect();
    let (mut ours, mut record) = (Vec::new(), Record::new());
    for class in forms.classes {
        record.insert(
            class.name.clone(),
            class
                .members
                .iter()
                .map(|it| (name(it).to_owned(), value_text(it)))
                .collect(),
        );
        let key = class.name.to_lowercase();
        let (before, written) = (by_name.get(&key), written_by_name.get(&key));
        ours.push(merge_class(class, before.copied(), written.copied()));
    }
    let lines: Vec<_> = record
        .iter()
        .map(|entry| json!(entry).to_string())
        .collect();
    let enums = forms
        .enums
        .iter()
        .map(|(name, values)| (name.as_str(), json!(values)))
        .chain([(RECORD, json!(lines))]);
    ours.extend(enums.map(|(name, values)| json!({ "name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": false })));

    let mut last_id = old
        .iter()
        .filter_map(|it| it["id"].as_u64())
        .max()
        .unwrap_or(0);
    for item in &mut ours {
        item["id"] = json!(
            by_name
                .get(&name(item).to_lowercase())
                .and_then(|it| it["id"].as_u64())
                .unwrap_or_else(|| {
                    last_id = last_id.saturating_add(1);
                    last_id
                })
        );
    }
    let replaced: BTreeSet<_> = ours.iter().map(|it| name(it).to_lowercase()).collect();
    let is_authors = |it: &&Json| {
        let was_ours = last_written.contains_key(name(it)) || name(it).starts_with(ENUM_PREFIX);
        !was_ours && !replaced.contains(&name(it).to_lowercase())
    };
    old.iter().filter(is_authors).cloned().chain(ours).collect()
}

/// The author's colour stays, as do members that they added and defaults that they changed.
fn merge_class(
    class: Class,
    before: Option<&Json>,
    written: Option<&BTreeMap<String, String>>,
) -> Json {
    let mut merged =
        json!({ "type": "class", "color": class.color, "drawFill": true, "useAs": class.used_as });
    // Key by key, since Tiled before 1.9 saves a class without its colour and uses.
    let before = before
        .filter(|it| it["type"] == "class")
        .and_then(Json::as_object);
    for (key, value) in before.into_iter().flatten().filter(|it| it.0 != "members") {
        merged[key] = value.clone();
    }
    merged["name"] = json!(class.name);
    let is_authors = |member: &&Json| {
        written
            .and_then(|it| it.get(name(member)))
            .is_none_or(|it| !same_value(it, &value_text(member)))
    };
    let kept = items(before.and_then(|it| it.get("members")))
        .iter()
        .filter(is_authors)
        .cloned();
    let members: BTreeMap<_, _> = class
        .members
        .into_iter()
        .chain(kept)
        .map(|it| (name(&it).to_lowercase(), it))
        .collect();
    merged["members"] = members.into_values().collect();
    merged
}

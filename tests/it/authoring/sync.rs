//! `tilewright sync`, and what the project's classes mean in play.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::workshop::Workshop;
use crate::play::assert_holds;
use crate::sketch;

const PROJECT: &str = "game.tiled-project";
const GAME: &str = r#"--- map room
...
put home player 0 0
put box chest 2 0
--- scripts/chest.tw
entity chest: prop { local loot = "gem"; local coins = 3; local weight = 2.0; local locked = true }
--- scripts/cat.tw
entity cat: npc { behavior = wander }"#;

fn synced() -> Workshop {
    let shop = Workshop::holding(sketch::files(GAME));
    shop.succeed(&["sync"]);
    shop
}

fn project(shop: &Workshop) -> Value {
    serde_json::from_str(&shop.read(PROJECT)).unwrap()
}

fn edit(shop: &Workshop, change: impl FnOnce(&mut Value)) -> Value {
    let mut project = project(shop);
    change(&mut project);
    shop.write(PROJECT, project.to_string());
    project
}

fn items(list: &mut Value) -> &mut Vec<Value> {
    list.as_array_mut().unwrap()
}

fn named<'a>(list: &'a mut Value, name: &str) -> &'a mut Value {
    let found = items(list).iter_mut().find(|it| it["name"] == name);
    found.unwrap_or_else(|| panic!("there is no `{name}`"))
}

fn class<'a>(project: &'a mut Value, name: &str) -> &'a mut Value {
    named(&mut project["propertyTypes"], name)
}

fn member<'a>(project: &'a mut Value, owner: &str, name: &str) -> &'a mut Value {
    named(&mut class(project, owner)["members"], name)
}

#[track_caller]
fn assert_in_play(shop: &Workshop, condition: &str) {
    let test = format!("test \"it\" {{ start; expect {condition} }}");
    shop.write("tests/it.tw", test);
    shop.assert_sound(".");
}

#[test]
fn roles_and_templates_are_classes_with_typed_members() {
    let project = &mut project(&synced());
    for (owner, name, kind, value) in [
        ("chest", "loot", "string", json!("gem")),
        ("chest", "coins", "int", json!(3)),
        ("chest", "weight", "float", json!(2.0)),
        ("chest", "solid", "bool", json!(true)),
        ("cat", "behavior", "string", json!("wander")),
        ("npc", "bounds", "object", json!(0)),
        ("warp", "target", "string", json!("")),
    ] {
        let it = member(project, owner, name);
        assert_eq!((&it["type"], &it["value"]), (&json!(kind), &value));
    }
    let behaviors = member(project, "cat", "behavior")["propertyType"].clone();
    let values = &mut class(project, behaviors.as_str().unwrap())["values"];
    assert!(items(values).contains(&json!("patrol")));
    assert!(items(&mut class(project, "cat")["useAs"]).contains(&json!("object")));
    let types = items(&mut project["propertyTypes"]);
    let ids: BTreeSet<_> = types.iter().map(|it| it["id"].as_u64().unwrap()).collect();
    assert_eq!(ids.len(), types.len());
}

#[test]
fn all_that_is_the_authors_is_kept() {
    let shop = synced();
    let edited = edit(&shop, |project| {
        project["compatibilityVersion"] = json!(1100);
        project["future"] = json!({ "a": [1] });
        project["folders"] = json!(["maps"]);
        project["commands"][0]["command"] = json!("bin/tilewright");
        items(&mut project["commands"]).push(json!({ "name": "Mine", "command": "true" }));
        let own = json!({ "id": 90, "name": "note", "type": "class", "members": [] });
        items(&mut project["propertyTypes"]).insert(0, own);
        member(project, "chest", "coins")["value"] = json!(9);
        let chest = class(project, "chest");
        chest["color"] = json!("#ff010203");
        items(&mut chest["members"]).push(json!({ "name": "zest", "type": "int", "value": 1 }));
    });
    for _ in 0..2 {
        shop.succeed(&["sync"]);
        assert_eq!(project(&shop), edited);
    }
    assert_holds(&shop.succeed(&["sync"]), &["up to date"]);
}

#[test]
fn a_deleted_template_or_local_goes() {
    let shop = synced();
    shop.write("scripts/cat.tw", "");
    shop.replace("scripts/chest.tw", "local coins = 3;", "");
    let has = |word| shop.read(PROJECT).contains(word);
    assert!(has("\"cat\"") && has("coins"));
    shop.succeed(&["sync"]);
    assert!(!has("\"cat\"") && !has("\"coins\"") && has("loot"));
}

#[test]
fn a_stale_project_never_overrides_a_script() {
    for class_name in ["chest", "Chest"] {
        let shop = synced();
        // Tiled writes a whole float as an integer.
        edit(&shop, |it| {
            member(it, "chest", "weight")["value"] = json!(2)
        });
        shop.replace("scripts/chest.tw", "chest", class_name);
        shop.replace("scripts/chest.tw", "gem", "map");
        shop.replace("scripts/chest.tw", "2.0", "0.5; solid = false");
        for _ in 0..2 {
            let holds = r#"box.loot == "map" and box.weight == 0.5 and not box.solid"#;
            assert_in_play(&shop, holds);
            shop.succeed(&["sync"]);
        }
        let shown = member(&mut project(&shop), class_name, "loot").take();
        assert_eq!(shown["value"], "map");
    }
}

#[test]
fn a_default_changed_in_tiled_applies() {
    let shop = synced();
    edit(&shop, |project| {
        member(project, "chest", "loot")["value"] = json!("key");
        member(project, "chest", "coins")["value"] = json!(0);
        member(project, "chest", "locked")["value"] = json!(false);
    });
    for _ in 0..2 {
        let holds = r#"box.loot == "key" and box.coins == 0 and not box.locked"#;
        assert_in_play(&shop, holds);
        shop.succeed(&["sync"]);
    }
}

#[test]
fn what_an_old_tiled_drops_from_a_class_comes_back() {
    let shop = synced();
    let whole = project(&shop);
    edit(&shop, |project| {
        let chest = class(project, "chest").as_object_mut().unwrap();
        chest.retain(|key, _| !["useAs", "color", "drawFill"].contains(&key.as_str()));
    });
    shop.succeed(&["sync"]);
    assert_eq!(project(&shop), whole);
}

#[test]
fn a_damaged_project_or_script_changes_nothing() {
    for (file, text) in [
        (PROJECT, "{ \"folders\": ["),
        ("scripts/cat.tw", "entity {"),
    ] {
        let shop = synced();
        shop.write(file, text);
        let before = shop.read(PROJECT);
        let (status, printed) = shop.run(&["sync"]);
        assert_holds(&printed, &[file.rsplit('/').next().unwrap()]);
        assert_eq!((status, shop.read(PROJECT)), (1, before));
    }
}

#[test]
fn a_fault_in_a_map_does_not_stop_it() {
    let shop = Workshop::holding(sketch::files(&format!(
        "{GAME}\n--- map b\n.\nput - warp 0 0 target=nowhere"
    )));
    shop.succeed(&["sync"]);
    assert_eq!(class(&mut project(&shop), "cat")["type"], "class");
}

#[test]
fn the_commands_for_tiled_run() {
    let shop = synced();
    shop.write("tests/it.tw", "test \"it\" { start }");
    for name in ["Check", "Test", "Sync classes"] {
        let it = named(
            &mut project(&shop)["commands"],
            &format!("Tilewright: {name}"),
        )
        .take();
        let line = it["arguments"]
            .as_str()
            .unwrap()
            .replace("%projectpath", ".");
        shop.succeed(&Vec::from_iter(line.split(' ')));
    }
}

#[test]
fn the_commands_of_a_project_in_maps_name_the_games_folder() {
    let shop = Workshop::holding(sketch::files(GAME));
    shop.write("maps/a.tiled-project", "{}");
    shop.succeed(&["sync"]);
    assert_holds(
        &shop.read("maps/a.tiled-project"),
        &["check %projectpath/..\""],
    );
}

//! What an object takes from its class, its tile and its Tiled template.

use super::fixture::*;
use crate::screen::Screen;
use crate::sketch::png;

const PROJECT: &str = r#"{"propertyTypes":[{"type":"class","name":"npc","members":[{"name":"facing","type":"string","value":"up"}]}]}"#;

fn facing(way: Option<&str>) -> (String, String) {
    way.map_or((String::new(), "[]".into()), |way| {
        (
            format!(r#"<properties><property name="facing" value="{way}"/></properties>"#),
            format!(r#"[{{"name":"facing","type":"string","value":"{way}"}}]"#),
        )
    })
}

#[test]
fn class_defaults_yield_to_the_tile_then_the_template_then_the_object() {
    for (ways, wanted) in [
        ([None, None, None], "up"),
        ([Some("left"), None, None], "left"),
        ([Some("left"), Some("right"), None], "right"),
        ([Some("left"), Some("right"), Some("down")], "down"),
    ] {
        let [on_tile, on_template, own] = ways.map(facing);
        // Only the tile says that this is an `npc`.
        let set = tileset(&format!(r#"<tile id="1" type="npc">{}</tile>"#, on_tile.0));
        let json_set = json_tileset(&format!(
            r#","tiles":[{{"id":1,"type":"npc","properties":{}}}]"#,
            on_tile.1
        ));
        let template = format!(
            r#"<template><tileset firstgid="1" source="set.tsx"/><object gid="2">{}</object></template>"#,
            on_template.0
        );
        let json_template = format!(
            r#"{{"type":"template","tileset":{{"firstgid":1,"source":"set.tsj"}},"object":{{"gid":2,"properties":{}}}}}"#,
            on_template.1
        );
        for name in ["cat.tx", "cat.tj"] {
            let xml = objects(&format!(
                r#"<object name="cat" template="{name}" x="16" y="16">{}</object>"#,
                own.0
            ));
            let json = json_objects(&format!(
                r#"{{"name":"cat","template":"{name}","x":16,"y":16,"properties":{}}}"#,
                own.1
            ));
            for map in [map(2, 1, "", &xml), json_map(2, 1, "", &json)] {
                Files::new(map)
                    .and("a.tiled-project", PROJECT)
                    .and("maps/set.tsx", &*set)
                    .and("maps/set.tsj", &*json_set)
                    .and("maps/cat.tx", &*template)
                    .and("maps/cat.tj", &*json_template)
                    .passes(&format!("start; expect cat.facing == {wanted}"));
            }
        }
    }
}

#[test]
fn a_templates_tile_counts_from_its_own_first_gid() {
    let files = Files::new(map(
        1,
        1,
        r#"<tileset firstgid="30" source="set.tsx"/>"#,
        &objects(r#"<object template="kit/a.tx" x="0" y="16"/>"#),
    ))
    .and("maps/set.tsx", tileset(""))
    .and(
        "maps/kit/a.tx",
        r#"<template><tileset firstgid="5" source="../set.tsx"/><object gid="7"/></template>"#,
    );
    assert_eq!(cells(&files.picture()), [tile(3)]);
}

#[test]
fn an_instances_class_and_size_win() {
    let template = r#"<template><object type="trigger" width="16" height="16"/></template>"#;
    let xml = objects(
        r#"<object template="a.tx" class="collision" x="16" y="0" width="32" height="16"/>"#,
    );
    let json = json_objects(
        r#"{"template":"a.tx","class":"collision","x":16,"y":0,"width":32,"height":16}"#,
    );
    for map in [map(4, 2, "", &xml), json_map(4, 2, "", &json)] {
        let game = Files::new(map).and("maps/a.tx", template).game();
        assert_eq!(unreachable(&game, 4, 2), [(1, 0), (2, 0)]);
    }
}

#[test]
fn an_empty_name_and_a_size_of_zero_leave_the_templates() {
    let template =
        r#"<template><object name="cart" type="npc" width="32" height="16"/></template>"#;
    let instance =
        objects(r#"<object template="a.tx" name="" x="16" y="0" width="0" height="0"/>"#);
    let files = Files::new(map(4, 2, "", &instance)).and("maps/a.tx", template);
    files.passes("start; expect cart.x == 1");
    let wall =
        Files::new(map(4, 2, "", &instance)).and("maps/a.tx", template.replace("npc", "collision"));
    assert_eq!(unreachable(&wall.game(), 4, 2), [(1, 0), (2, 0)]);
}

#[test]
fn a_file_property_is_found_from_the_template_that_names_it() {
    let xml = r#"<template><object type="npc"><properties><property name="sprite" type="file" value="../../sprites/fox.png"/></properties></object></template>"#;
    let json = r#"{"object":{"type":"npc","properties":[{"name":"sprite","type":"file","value":"../../sprites/fox.png"}]}}"#;
    for (name, template) in [("kit/a.tx", xml), ("kit/a.tj", json)] {
        let game = Files::new(map(
            2,
            1,
            "",
            &objects(&format!(r#"<object template="{name}" x="16" y="0"/>"#)),
        ))
        .and(&format!("maps/{name}"), template)
        .and("sprites/fox.png", png(16, 16, |_, _| RED))
        .game();
        assert_eq!(Screen::new(&game, None).count(RED), 256);
    }
}

#[test]
fn a_tile_takes_its_classs_defaults_and_an_enum_may_be_a_number() {
    let project = r#"{"propertyTypes":[{"type":"enum","name":"Ground","storageType":"int","values":["none","water"]},
{"type":"class","name":"Pond","members":[{"name":"terrain","type":"int","propertyType":"Ground","value":1}]}]}"#;
    let files = Files::new(map(
        3,
        1,
        &tileset(r#"<tile id="1" class="Pond"/>"#),
        &layer("1,1,2"),
    ));
    assert_eq!(
        unreachable(&files.and("a.tiled-project", project).game(), 3, 1),
        [(2, 0)]
    );
}

#[test]
fn a_class_valued_property_has_its_classs_defaults() {
    let project = r#"{"propertyTypes":[{"type":"class","name":"Lamp","members":[{"name":"radius","type":"float","value":5},{"name":"strength","type":"float","value":1}]}]}"#;
    let lamp = r#"<object name="it" type="prop" x="16" y="0"><properties><property name="light" type="class" propertytype="Lamp"><properties><property name="strength" value="0.5"/></properties></property></properties></object>"#;
    Files::new(map(2, 1, "", &objects(lamp)))
        .and("a.tiled-project", project)
        .passes("start; expect it.light.radius == 5 and it.light.strength == 0.5");
}

#[test]
fn an_objects_own_class_gives_the_defaults_and_not_its_tiles() {
    let class = |name: &str| {
        format!(
            r#"{{"type":"class","name":"{name}","members":[{{"name":"speaker","type":"string","value":"{name}"}}]}}"#
        )
    };
    let project = format!(
        r#"{{"propertyTypes":[{},{}]}}"#,
        class("npc"),
        class("prop")
    );
    let object = objects(r#"<object name="it" type="npc" gid="2" x="16" y="16"/>"#);
    Files::new(map(
        2,
        1,
        &tileset(r#"<tile id="1" class="prop"/>"#),
        &object,
    ))
    .and("a.tiled-project", project)
    .passes("start; expect it.speaker == \"npc\"");
}

#[test]
fn templates_that_include_each_other_are_refused() {
    let including = |other: &str| format!(r#"<template><object template="{other}"/></template>"#);
    let files = Files::new(map(
        1,
        1,
        "",
        &objects(r#"<object template="a.tx" x="0" y="0"/>"#),
    ));
    let refusal = files
        .and("maps/a.tx", including("b.tx"))
        .and("maps/b.tx", including("a.tx"))
        .refusal();
    crate::play::assert_holds(&refusal, &["cannot include a template", "maps/a.tx:1"]);
}

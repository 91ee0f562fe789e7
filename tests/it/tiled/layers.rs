//! Groups, image layers and infinite maps.

use super::fixture::*;

const IMAGE: &str = r#"<imagelayer name="sky"><image source="red.png"/></imagelayer>"#;
const JSON_IMAGE: &str = r#"{"type":"imagelayer","image":"red.png"}"#;

#[test]
fn groups_pass_down_offset_opacity_and_tint() {
    let xml = r##"<group offsetx="3" opacity="0.5" tintcolor="#ff8000"><group offsetx="2" offsety="-4" opacity="0.8">
<imagelayer offsetx="1" tintcolor="#80ffff"><image source="grey.png"/></imagelayer></group></group>"##;
    let json = r##"{"type":"group","offsetx":3,"opacity":0.5,"tintcolor":"#ff8000","layers":[{"type":"group","offsetx":2,"offsety":-4,"opacity":0.8,
"layers":[{"type":"imagelayer","offsetx":1,"tintcolor":"#80ffff","image":"grey.png"}]}]}"##;
    let picture = twins(map(2, 2, "", xml), json_map(2, 2, "", json));
    assert_eq!(
        (size(&picture), painted(&picture)),
        ((38, 36), [6, 0, 16, 16])
    );
    assert_eq!(picture.pixel(6, 0), [50, 50, 0, 102]);
}

#[test]
fn a_hidden_group_hides_what_is_in_it() {
    let xml = format!(
        r#"{}<group visible="0"><group>{IMAGE}</group></group>"#,
        layer("2")
    );
    let json = format!(
        r#"{},{{"type":"group","visible":false,"layers":[{JSON_IMAGE}]}}"#,
        json_layer("2")
    );
    let picture = twins(
        map(1, 1, &tileset(""), &xml),
        json_map(1, 1, &json_tileset(""), &json),
    );
    assert_eq!(cells(&picture), [tile(2)]);
}

#[test]
fn an_image_layer_repeats_both_ways_from_its_offset() {
    let xml = with(IMAGE, r#"repeatx="1" offsetx="20" offsety="3""#);
    let json = json_with(JSON_IMAGE, r#""repeatx":true,"offsetx":20,"offsety":3"#);
    assert_eq!(
        painted(&twins(map(2, 2, "", &xml), json_map(2, 2, "", &json))),
        [0, 3, 52, 8]
    );
}

#[test]
fn an_old_image_layer_has_a_position_and_a_new_one_may_have_no_image() {
    let xml = with(IMAGE, r#"x="5" y="6""#) + r#"<imagelayer><image source=""/></imagelayer>"#;
    let json = json_with(JSON_IMAGE, r#""x":5,"y":6"#) + r#",{"type":"imagelayer","image":""}"#;
    assert_eq!(
        painted(&twins(map(2, 2, "", &xml), json_map(2, 2, "", &json))),
        [5, 6, 8, 8]
    );
}

#[test]
fn an_old_tile_layer_has_a_position_and_a_size_of_its_own() {
    let solid = tileset(
        r#"<tile id="2"><properties><property name="solid" value="true"/></properties></tile>"#,
    );
    let xml = map(
        2,
        2,
        &solid,
        &with(&layer("3,4"), r#"x="1" y="1" width="2" height="1""#),
    );
    let json = json_with(&json_layer("3,4"), r#""x":1,"y":1,"width":2,"height":1"#);
    let picture = twins(&xml, json_map(2, 2, &json_tileset(""), &json));
    assert_eq!(cells(&picture), [CLEAR, CLEAR, CLEAR, tile(3)]);
    assert_eq!(unreachable(&Files::new(xml).game(), 2, 2), [(1, 1)]);
}

#[test]
fn a_tile_layer_without_data_is_empty() {
    let xml = map(1, 1, &tileset(""), &(layer("2") + r#"<layer name="new"/>"#));
    let json = json_map(
        1,
        1,
        &json_tileset(""),
        &(json_layer("2") + r#",{"type":"tilelayer"}"#),
    );
    assert_eq!(cells(&twins(xml, json)), [tile(2)]);
}

#[test]
fn an_infinite_map_keeps_tileds_coordinates() {
    let (near, far) = (["1"; 256].join(","), ["6"; 256].join(","));
    let xml = layer(&format!(
        r#"<chunk x="0" y="-16" width="16" height="16">{near}</chunk><chunk x="-16" y="-16" width="16" height="16">{far}</chunk>"#
    )) + &objects(
        r#"<object name="cat" type="npc" x="-48" y="-32" width="16" height="16"/>"#,
    );
    let json = format!(
        r#"{{"type":"tilelayer","chunks":[{{"x":0,"y":-16,"width":16,"height":16,"data":[{near}]}},{{"x":-16,"y":-16,"width":16,"height":16,"data":[{far}]}}]}},{}"#,
        json_objects(r#"{"name":"cat","type":"npc","x":-48,"y":-32,"width":16,"height":16}"#)
    );
    let xml = with(&map(3, 3, &tileset(""), &xml), r#"infinite="1""#);
    let json = json_with(
        &json_map(3, 3, &json_tileset(""), &json),
        r#""infinite":true"#,
    );
    let picture = twins(&xml, &json);
    assert_eq!(size(&picture), (512, 256));
    assert_eq!([240, 256].map(|x| picture.pixel(x, 0)), [tile(6), tile(1)]);
    for map in [xml, json] {
        Files::new(map).and("game.ron", r#"(title: "A", start: "a 0 -1")"#).passes(
            "start; step left; expect player.x == -1 and player.y == -1 and cat.x == -3 and cat.y == -2",
        );
    }
}

#[test]
fn the_render_order_decides_which_wide_tile_is_on_top() {
    let wide = tileset("").replace("tilewidth=\"16\"", "tilewidth=\"32\"");
    for (order, top) in [("right-down", sheet(32, 0)), ("left-up", sheet(16, 0))] {
        let map = with(
            &map(2, 1, &wide, &layer("1,2")),
            &format!("renderorder=\"{order}\""),
        );
        assert_eq!(Files::new(map).picture().pixel(16, 0), top);
    }
}

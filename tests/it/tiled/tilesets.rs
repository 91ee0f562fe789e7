//! How images are cut into tiles, and how tiles are flipped.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::fixture::*;
use crate::play::assert_holds;
use crate::screen::Screen;

#[test]
fn missing_or_stale_counts_give_way_to_the_image() {
    let stale = with(&tileset(""), r#"tilecount="2" columns="1""#)
        .replace("<image ", r#"<image width="16" height="32" "#);
    let json_stale = r#","tilecount":2,"columns":1,"imagewidth":16,"imageheight":32"#;
    for (xml, json) in [
        (tileset(""), json_tileset("")),
        (stale, json_tileset(json_stale)),
    ] {
        let embedded = twins(
            map(2, 1, &xml, &layer("4,7")),
            json_map(2, 1, &json, &json_layer("4,7")),
        );
        assert_eq!(cells(&embedded), [tile(4), tile(7)]);
        for (name, text) in [("set.tsx", xml), ("set.tsj", json)] {
            let reference = format!(r#"<tileset firstgid="1" source="{name}"/>"#);
            let files =
                Files::new(map(2, 1, &reference, &layer("4,7"))).and(&format!("maps/{name}"), text);
            assert_eq!(cells(&files.picture()), [tile(4), tile(7)]);
        }
    }
}

#[test]
fn columns_round_down_and_the_margin_is_not_the_spacing() {
    let xml = map(
        2,
        1,
        &with(&tileset(""), r#"margin="3" spacing="1""#),
        &layer("3,4"),
    );
    let json = json_map(
        2,
        1,
        &json_tileset(r#","margin":3,"spacing":1"#),
        &json_layer("3,4"),
    );
    // 53 pixels hold three columns with no margin on the right, and 69 are one short of four.
    for (map, width) in [(&xml, 53), (&xml, 69), (&json, 69)] {
        let picture = Files::new(map)
            .and("maps/sheet.png", sheet_png(width, 40))
            .picture();
        assert_eq!(cells(&picture), [sheet(37, 3), sheet(3, 20)]);
    }
}

#[test]
fn a_collection_may_have_gaps_and_its_tiles_stand_on_the_cells_bottom_left() {
    let xml = r#"<tileset firstgid="1" tilecount="2"><tile id="2"><image source="red.png"/></tile><tile id="90"><image source="sheet.png"/></tile></tileset>"#;
    let json =
        r#"{"firstgid":1,"tiles":[{"id":2,"image":"red.png"},{"id":90,"image":"sheet.png"}]}"#;
    let gids = "0,0,0,0,0,0, 3,91,0,0,0,0";
    let picture = twins(
        map(6, 2, xml, &layer(gids)),
        json_map(6, 2, json, &json_layer(gids)),
    );
    assert_eq!(extent(&picture, |it| it == RED), [0, 24, 8, 8]);
    assert_eq!(extent(&picture, |it| it[2] == 200), [16, 0, 64, 32]);
}

#[test]
fn a_tile_may_be_part_of_an_image_and_a_tileset_may_be_offset() {
    let xml = r#"<tileset firstgid="1"><tileoffset x="2" y="-3"/><tile id="0" x="20" y="5" width="4" height="6"><image source="sheet.png"/></tile></tileset>"#;
    let json = r#"{"firstgid":1,"tileoffset":{"x":2,"y":-3},"tiles":[{"id":0,"x":20,"y":5,"width":4,"height":6,"image":"sheet.png"}]}"#;
    let picture = twins(
        map(1, 1, xml, &layer("1")),
        json_map(1, 1, json, &json_layer("1")),
    );
    assert_eq!(painted(&picture), [2, 7, 4, 6]);
    assert_eq!(picture.pixel(2, 7), sheet(20, 5));
}

#[test]
fn the_trans_colour_is_clear() {
    let xml = tileset("").replace("<image ", r#"<image trans="0100c8" "#);
    let json = json_tileset(r##","transparentcolor":"#0100c8""##);
    let picture = twins(
        map(1, 1, &xml, &layer("1")),
        json_map(1, 1, &json, &json_layer("1")),
    );
    assert_eq!(
        [0, 1, 2].map(|x| picture.pixel(x, 0)),
        [sheet(0, 0), CLEAR, sheet(2, 0)]
    );
}

#[test]
fn an_image_may_be_embedded() {
    let data = STANDARD.encode(sheet_png(32, 32));
    let image =
        format!("<image format=\"png\"><data encoding=\"base64\">\n{data}\n</data></image>");
    let set = tileset("").replace(r#"<image source="sheet.png"/>"#, &image);
    assert_eq!(
        cells(&Files::new(map(1, 1, &set, &layer("3"))).picture()),
        [sheet(0, 16)]
    );
}

#[test]
fn an_image_is_found_from_the_file_that_names_it() {
    let reference = r#"<tileset firstgid="1" source="../art/set.tsx"/>"#;
    let files = Files::new(map(1, 1, reference, &layer("2")))
        .and("art/set.tsx", tileset(""))
        .and("art/sheet.png", sheet_png(16, 32));
    assert_eq!(cells(&files.picture()), [sheet(0, 16)]);
}

#[test]
fn tileds_own_tileset_for_automapping_is_left_empty() {
    let sets = tileset("") + r#"<tileset firstgid="9" source=":/automap-tiles.tsx"/>"#;
    let (picture, faults) = Files::new(map(2, 1, &sets, &layer("2,9"))).render();
    assert_eq!((faults.errors(), faults.warnings()), (0, 1), "{faults}");
    assert_eq!(cells(&picture.unwrap()), [tile(2), CLEAR]);
}

/// The three flip bits, and where they take a tile's pixel at 1, 4.
const FLIPS: [(u32, (i32, i32)); 8] = [
    (0b000, (1, 4)),
    (0b100, (14, 4)),
    (0b010, (1, 11)),
    (0b110, (14, 11)),
    (0b001, (4, 1)),
    (0b101, (11, 1)),
    (0b011, (4, 14)),
    (0b111, (11, 14)),
];
const HEX_ROTATION: u32 = 0x1000_0000;

#[test]
fn every_frame_of_an_animated_tile_follows_all_eight_flips() {
    let xml = tileset(
        r#"<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="100"/></animation></tile>"#,
    );
    let json = json_tileset(
        r#","tiles":[{"id":0,"animation":[{"tileid":1,"duration":100},{"tileid":2,"duration":100}]}]"#,
    );
    for (bits, (x, y)) in FLIPS {
        let gids = format!("0,{}", bits << 29 | HEX_ROTATION | 1);
        for map in [
            map(2, 1, &xml, &layer(&gids)),
            json_map(2, 1, &json, &json_layer(&gids)),
        ] {
            let files = Files::new(map);
            assert_eq!(files.picture().pixel(16 + x, y), sheet(17, 4), "{bits:03b}");
            let game = files.game();
            assert_eq!(
                Screen::new(&game, None).wait(8).pixel(160 + x, 82 + y),
                sheet(33, 4),
                "{bits:03b}"
            );
        }
    }
}

#[test]
fn a_collision_shape_can_come_from_a_template() {
    let set = tileset(
        r#"<tile id="1"><objectgroup><object template="post.tx" x="2" y="2"/></objectgroup></tile>"#,
    );
    let files = || Files::new(map(2, 2, &set, &layer("1,1,1,2")));
    let post = r#"<template><object width="12" height="12"><ellipse/></object></template>"#;
    let game = files().and("maps/post.tx", post).game();
    assert_eq!(unreachable(&game, 2, 2), [(1, 1)]);
    assert_holds(&files().render().1.to_string(), &["warning", "post.tx"]);
}

#[test]
fn collision_shapes_follow_all_eight_flips() {
    // The tile covers 4x4 cells, and its shape the second cell of its first column.
    let xml = tileset(r#"<tile id="0"><objectgroup><object x="2" y="18" width="12" height="12"/></objectgroup></tile>"#).replace("\"16\"", "\"64\"");
    let json = json_tileset(
        r#","tiles":[{"id":0,"objectgroup":{"objects":[{"x":2,"y":18,"width":12,"height":12}]}}]"#,
    )
    .replace(":16", ":64");
    for (bits, (x, y)) in FLIPS {
        let gids = format!("{}{},0,0,0", "0,".repeat(12), bits << 29 | 1);
        for map in [
            map(4, 4, &xml, &layer(&gids)),
            json_map(4, 4, &json, &json_layer(&gids)),
        ] {
            let game = Files::new(map)
                .and("maps/sheet.png", sheet_png(64, 64))
                .game();
            assert_eq!(unreachable(&game, 4, 4), [(x / 4, y / 4)], "{bits:03b}");
        }
    }
}

#[test]
fn a_frame_of_another_size_is_fitted_to_its_tile() {
    let set = r#"<tileset firstgid="1"><tile id="0"><image source="grey.png"/><animation><frame tileid="1" duration="9"/></animation></tile><tile id="1"><image source="sheet.png"/></tile></tileset>"#;
    let object = objects(r#"<object gid="1" x="0" y="16"/>"#);
    for layers in [layer("1,0,0,0"), object] {
        let stretched = Files::new(map(2, 2, set, &layers)).picture();
        assert_eq!(painted(&stretched), [0, 0, 16, 16]);
        let fitted = with(set, r#"fillmode="preserve-aspect-fit""#);
        assert_eq!(
            painted(&Files::new(map(2, 2, &fitted, &layers)).picture()),
            [0, 4, 16, 8]
        );
    }
}

#[test]
fn frames_that_are_given_as_properties_play() {
    let set = tileset(
        r#"<tile id="0"><properties>
<property name="animation-frame0" value="2"/><property name="animation-delay0" value="50"/>
<property name="animation-frame1" value="3"/><property name="animation-delay1" value="50"/>
</properties></tile>"#,
    );
    let game = Files::new(map(2, 1, &set, &layer("0,1"))).game();
    let mut screen = Screen::new(&game, None);
    assert_eq!(screen.wait(28).pixel(160, 82), tile(3));
    assert_eq!(screen.wait(4).pixel(160, 82), tile(4));
}

#[test]
fn properties_on_a_tiles_collision_layer_are_the_tiles() {
    let set = tileset(
        r#"<tile id="1"><objectgroup><properties><property name="solid" value="true"/></properties></objectgroup></tile>"#,
    );
    let game = Files::new(map(3, 1, &set, &layer("1,1,2"))).game();
    assert_eq!(unreachable(&game, 3, 1), [(2, 0)]);
}

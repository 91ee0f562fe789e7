//! A fault names the author's file, its line and the true cause.

use super::fixture::*;
use crate::play::assert_holds;

fn both(gids: &str) -> [String; 2] {
    [
        map(2, 1, &tileset(""), &layer(gids)),
        json_map(2, 1, &json_tileset(""), &json_layer(gids)),
    ]
}

#[track_caller]
fn assert_refused(map: &str, line: u32, parts: &[&str]) {
    let files = Files::new(map);
    let said = files.refusal();
    assert_holds(&said, &[&format!("{}:{line}:", files.path)]);
    assert_holds(&said, parts);
}

#[test]
fn short_layer_data_names_the_layer() {
    for map in both("1") {
        assert_refused(&map, 3, &["layer `floor`", "needs 2 tiles", "has 1"]);
    }
}

#[test]
fn a_missing_image_is_an_error_that_names_it() {
    for map in both("1,1") {
        assert_refused(
            &map.replace("sheet.png", "shet.png"),
            2,
            &["`shet.png` is missing", "sheet.png"],
        );
    }
    assert_refused(
        &map(
            1,
            1,
            "",
            r#"<imagelayer><image source="sky.png"/></imagelayer>"#,
        ),
        3,
        &["`sky.png` is missing"],
    );
}

#[test]
fn a_tile_past_its_tileset_is_a_warning_that_names_its_position() {
    for map in both("1,9") {
        let files = Files::new(map);
        let (picture, faults) = files.render();
        assert_eq!(cells(&picture.unwrap()), [tile(1), CLEAR]);
        assert_holds(
            &faults.to_string(),
            &[
                "warning",
                "tile at (1, 0)",
                "`set`",
                &format!("{}:3:", files.path),
            ],
        );
    }
}

#[test]
fn a_bad_attribute_is_named_with_its_value() {
    let [xml, json] = both("1,1");
    for (map, from, to, line, cause) in [
        (
            &xml,
            "name=\"set\"",
            "margin=\"wide\"",
            2,
            "`margin` has to be a whole number",
        ),
        (
            &xml,
            "name=\"set\" tilewidth=\"16\"",
            "",
            2,
            "has no `tilewidth`",
        ),
        (
            &xml,
            "name=\"floor\"",
            "opacity=\"half\"",
            3,
            "`opacity` has to be a number, not `half`",
        ),
        (
            &xml,
            "name=\"floor\"",
            "tintcolor=\"#aééa\"",
            3,
            "`tintcolor` has to be a colour",
        ),
        (
            &xml,
            "<image ",
            "<image trans=\"aééa\" ",
            2,
            "`trans` has to be a colour",
        ),
        (&xml, "name=\"floor\"", "mode=\"melt\"", 3, "not `melt`"),
        (&xml, "1,1", "1,\nx", 4, "`x` is not a tile's number"),
        (
            &json,
            "\"name\":\"set\"",
            "\"margin\":-1",
            2,
            "`margin` has to be a whole number",
        ),
        (
            &json,
            "\"name\":\"floor\"",
            "\"opacity\":\"half\"",
            3,
            "not `half`",
        ),
        (&json, "[1,1]", "[1,1", 3, "damaged"),
    ] {
        assert_refused(&map.replace(from, to), line, &[cause]);
    }
}

#[test]
fn a_fault_in_a_tileset_or_a_template_names_that_file() {
    let files = Files::new(map(
        1,
        1,
        r#"<tileset firstgid="1" source="set.tsj"/>"#,
        &objects(r#"<object template="a.tx"/>"#),
    ))
    .and("maps/set.tsj", json_tileset(",\n\n\"spacing\":\"some\""))
    .and(
        "maps/a.tx",
        "<template>\n<object rotation=\"left\"/></template>",
    );
    assert_holds(
        &files.refusal(),
        &["maps/set.tsj:3:", "`spacing`", "maps/a.tx:2:", "`rotation`"],
    );
}

#[test]
fn only_orthogonal_maps_are_supported() {
    for kind in ["isometric", "staggered", "hexagonal"] {
        for map in both("1,1") {
            assert_refused(
                &map.replace("orthogonal", kind),
                1,
                &["only orthogonal maps are supported", kind],
            );
        }
    }
}

/// Each of these would take gigabytes, or the whole stack, if it were believed.
#[test]
fn what_is_over_a_limit_is_refused_before_it_is_built() {
    let set = tileset("");
    assert_refused(
        &map(1 << 20, 1 << 20, &set, &layer("1")),
        3,
        &["too large", "4194304"],
    );
    assert_refused(
        &json_map(1 << 20, 1 << 20, "", &json_layer("0")),
        3,
        &["too large"],
    );
    assert_refused(&map(2049, 2048, "", ""), 1, &["2049x2048", "too large"]);
    assert_refused(&map(1 << 21, 1, "", ""), 1, &["`width`", "1048576"]);
    assert_refused(
        &map(2048, 2048, "", ""),
        1,
        &["32768x32768 pixels is too large"],
    );
    assert_refused(
        &map(1, 1, "", "").replace("\"16\"", "\"32769\""),
        1,
        &["`tilewidth`", "32768"],
    );
    assert_refused(
        &map(1, 1, "", &objects(r#"<object x="1e9"/>"#)),
        3,
        &["`x`"],
    );

    let chunk = |at: i32| format!(r#"<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>"#);
    let apart = map(1, 1, &set, &layer(&(chunk(-500_000) + &chunk(500_000))));
    assert_refused(&with(&apart, r#"infinite="1""#), 3, &["too large"]);

    assert_refused(
        &map(1, 1, "", &"<group>".repeat(10_000)),
        3,
        &["nested over 64"],
    );
    let groups = r#"{"type":"group","layers":["#.repeat(10_000) + &"]}".repeat(10_000);
    assert_refused(&json_map(1, 1, "", &groups), 3, &["nested over 64"]);
}

#[test]
fn reading_stops_at_the_first_entity_too_many() {
    let (xml, json) = (r#"<object type="coin"/>"#, r#"{"type":"coin"},"#);
    // What follows would be a fault of its own, if it were read.
    for map in [
        map(1, 1, "", &objects(&(xml.repeat(100_001) + "<object"))),
        json_map(1, 1, "", &json_objects(&(json.repeat(100_001) + "5"))),
    ] {
        let said = tilewright::Game::check(&Files::new(map).source).to_string();
        assert_holds(&said, &["a map can hold 100000 entities"]);
    }
}

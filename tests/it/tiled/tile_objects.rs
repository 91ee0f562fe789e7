//! Where a tile object is drawn, and where it stands.

use tilewright::Picture;

use super::fixture::*;

/// An object at 32, 32 with these numbers.
fn drawn(alignment: &str, numbers: &[(&str, u32)]) -> Picture {
    let (mut xml, mut json) = (
        r#"<object x="32" y="32"/>"#.to_owned(),
        r#"{"x":32,"y":32}"#.to_owned(),
    );
    for (name, value) in numbers {
        xml = with(&xml, &format!(r#"{name}="{value}""#));
        json = json_with(&json, &format!(r#""{name}":{value}"#));
    }
    let set = with(&tileset(""), &format!(r#"objectalignment="{alignment}""#));
    let json_set = json_tileset(&format!(r#","objectalignment":"{alignment}""#));
    twins(
        map(5, 5, &set, &objects(&xml)),
        json_map(5, 5, &json_set, &json_objects(&json)),
    )
}

#[test]
fn with_no_size_it_has_its_tiles_and_hangs_from_its_alignment() {
    for (alignment, x, y) in [
        ("unspecified", 32, 16),
        ("topleft", 32, 32),
        ("top", 24, 32),
        ("topright", 16, 32),
        ("left", 32, 24),
        ("center", 24, 24),
        ("right", 16, 24),
        ("bottomleft", 32, 16),
        ("bottom", 24, 16),
        ("bottomright", 16, 16),
    ] {
        assert_eq!(
            painted(&drawn(alignment, &[("gid", 1)])),
            [x, y, 16, 16],
            "{alignment}"
        );
    }
}

#[test]
fn it_is_scaled_and_flipped_in_its_box() {
    let picture = drawn(
        "bottomleft",
        &[("gid", 0x8000_0001), ("width", 48), ("height", 32)],
    );
    assert_eq!(painted(&picture), [32, 0, 48, 32]);
    assert_eq!(
        [picture.pixel(32, 0), picture.pixel(76, 31)],
        [sheet(15, 0), sheet(1, 15)]
    );
}

#[test]
fn it_is_rotated_about_its_anchor() {
    let numbers = [("gid", 1), ("width", 32), ("height", 16), ("rotation", 90)];
    let picture = drawn("bottomleft", &numbers);
    assert_eq!(painted(&picture), [32, 32, 16, 32]);
    assert_eq!(picture.pixel(32, 32), sheet(0, 15));
    assert_eq!(painted(&drawn("center", &numbers)), [24, 16, 16, 32]);
}

#[test]
fn they_are_drawn_from_the_top_down_unless_the_layer_says_by_index() {
    let pair = objects(
        r#"<object gid="1" x="0" y="20"/><object gid="2" x="0" y="16"/><object gid="3" x="0" y="21" visible="0"/>"#,
    );
    for (order, top) in [("topdown", sheet(0, 4)), ("index", sheet(16, 8))] {
        let layer = with(&pair, &format!(r#"draworder="{order}""#));
        assert_eq!(
            Files::new(map(1, 2, &tileset(""), &layer))
                .picture()
                .pixel(0, 8),
            top
        );
    }
}

#[test]
fn an_entity_stands_where_its_tile_is_drawn() {
    let cat = objects(r#"<object name="cat" type="npc" gid="1" x="32" y="32"/>"#);
    for (alignment, x, y) in [("unspecified", 2, 1), ("topright", 1, 2)] {
        let set = with(&tileset(""), &format!(r#"objectalignment="{alignment}""#));
        Files::new(map(4, 4, &set, &cat))
            .passes(&format!("start; expect cat.x == {x} and cat.y == {y}"));
    }
}

//! JSON, old forms, and files as other systems save them.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::fixture::*;
use crate::play::assert_holds;

fn plain() -> String {
    map(2, 1, &tileset(""), &layer("2,7"))
}

fn plain_json() -> String {
    json_map(2, 1, &json_tileset(""), &json_layer("2,7"))
}

#[track_caller]
fn assert_plain(map: String) {
    assert_eq!(
        cells(&Files::new(&map).picture()),
        [tile(2), tile(7)],
        "{map}"
    );
}

#[test]
fn a_json_version_is_a_number_or_a_string() {
    for version in ["1", "1.2", "\"1.10\""] {
        assert_plain(json_with(&plain_json(), &format!(r#""version":{version}"#)));
    }
}

#[test]
fn base64_may_be_compressed_and_wrapped() {
    let bytes = [2_u32, 7].map(u32::to_le_bytes).concat();
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    for (name, packed) in [
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        (
            "zstd",
            compress_to_vec(&bytes[..], CompressionLevel::Fastest),
        ),
        ("", bytes),
    ] {
        let text = STANDARD.encode(packed);
        let (first, rest) = text.split_at(5);
        let xml = format!("\"base64\" compression=\"{name}\">\n  {first}\n  {rest}\n");
        assert_plain(plain().replace("\"csv\">2,7", &xml));
        let json = format!(r#""{text}","encoding":"base64","compression":"{name}""#);
        assert_plain(plain_json().replace("[2,7]", &json));
    }
}

#[test]
fn layer_data_may_be_elements_or_end_in_a_comma() {
    assert_plain(plain().replace("2,7", "\n2,7,\n"));
    let elements = plain().replace(r#" encoding="csv">2,7"#, r#"><tile/><tile gid="7"/>"#);
    assert_eq!(cells(&Files::new(elements).picture()), [CLEAR, tile(7)]);
}

#[test]
fn old_wang_sets_and_terrains_are_passed_over() {
    let old = r##"<terraintypes><terrain name="sand" tile="-1"/></terraintypes><tile id="1" terrain="0,,0,"/>
<wangsets><wangset name="w" tile="-1"><wangcornercolor name="" color="#ff0000" tile="-1"/><wangtile tileid="1" wangid="0x10101010"/></wangset></wangsets>"##;
    assert_plain(map(2, 1, &tileset(old), &layer("2,7")));
    let old = r#","wangsets":[{"cornercolors":[],"wangtiles":[{"tileid":1,"wangid":[0,1]}]}],"tiles":{"1":{"terrain":[0,-1,0,-1]}}"#;
    assert_plain(json_map(2, 1, &json_tileset(old), &json_layer("2,7")));
}

#[test]
fn a_colour_may_be_unset() {
    let unset = r#"<properties><property name="glow" type="color" value=""/></properties>"#;
    assert_plain(with(
        &map(2, 1, &tileset(unset), &layer("2,7")),
        r#"backgroundcolor="""#,
    ));
    assert_plain(json_with(
        &plain_json(),
        r#""backgroundcolor":"","properties":[{"name":"glow","type":"color","value":""}]"#,
    ));
}

#[test]
fn old_json_keys_tile_properties_by_id() {
    let set = json_tileset(r#","tileproperties":{"1":{"solid":true}}"#);
    let game = Files::new(json_map(3, 1, &set, &json_layer("1,1,2"))).game();
    assert_eq!(unreachable(&game, 3, 1), [(2, 0)]);
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    for map in [plain(), plain_json()] {
        assert_plain(format!(
            "\u{feff}{}",
            map.replace("2,7", "2,\n7").replace('\n', "\r\n")
        ));
    }
}

#[test]
fn a_path_that_works_only_on_windows_is_found_with_a_warning() {
    for (map, written) in [
        (plain(), "SHEET.Png"),
        (plain(), r"..\maps\sheet.png"),
        (plain_json(), r"..\\Maps\\sheet.png"),
    ] {
        let files = Files::new(map.replace("sheet.png", written));
        let (picture, faults) = files.render();
        assert_eq!(cells(&picture.unwrap()), [tile(2), tile(7)]);
        assert_eq!(faults.warnings(), 1);
        assert_holds(
            &faults.to_string(),
            &["Windows", &format!("{}:2:", files.path)],
        );
    }
}

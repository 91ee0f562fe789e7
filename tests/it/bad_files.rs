//! A damaged or missing file, or a bad value in one, is reported with its place.

use tilewright::{Game, MemorySource};

use crate::play::{assert_holds, faults};
use crate::sketch;

const GAME: &str = r#"--- game.ron
(
  title: "Files",
  start: "village.home",
)
--- maps/village.tmx
<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="set.tsx"/>
<layer name="ground" width="2" height="1">
<data encoding="csv">1,2</data>
</layer>
<objectgroup name="things">
<object id="1" name="home" type="player" x="0" y="0"/>
<object id="2" name="elder" type="npc" x="16" y="0"><properties>
<property name="sprite" value="hero"/>
</properties></object>
</objectgroup>
</map>
--- maps/set.tsx
<tileset name="set" tilewidth="16" tileheight="16" tilecount="40" columns="40">
<image source="tiles.png" width="640" height="16"/>
<tile id="1"><properties>
<property name="terrain" value="water"/>
</properties></tile>
</tileset>
--- sprites/hero.ron
(
  frame: (16, 16),
  clips: { "idle": (frames: [0, 1]) },
)"#;

/// Loads the game with one file changed, or left out. Says whether it would run.
fn load_changed(path: &str, change: impl Fn(Vec<u8>) -> Option<Vec<u8>>) -> (String, bool) {
    let mut files = sketch::files(GAME);
    files.push((
        "sprites/hero.png".into(),
        sketch::png(32, 16, |_, _| [9; 4]),
    ));
    let mut source = MemorySource::default();
    for (name, bytes) in files {
        if let Some(bytes) = if name == path {
            change(bytes)
        } else {
            Some(bytes)
        } {
            source.insert(name, bytes);
        }
    }
    let (game, faults) = Game::load(&source);
    (faults.to_string(), game.is_some())
}

fn load_edited(path: &str, from: &str, to: &str) -> (String, bool) {
    load_changed(path, |bytes| {
        let text = String::from_utf8(bytes).unwrap();
        assert_holds(&text, &[from]);
        Some(text.replacen(from, to, 1).into())
    })
}

const MAP: &str = "maps/village.tmx";
const TILESET: &str = "maps/set.tsx";
const SHEET: &str = "sprites/hero.ron";
const SPRITE: &str = r#""sprite" value="hero""#;

macro_rules! edits {
    (runs: $runs:literal; $($name:ident: $path:expr, $line:literal, $from:expr => $to:literal, $words:expr;)*) => {$(
        #[test]
        fn $name() {
            let (report, runs) = load_edited($path, $from, $to);
            assert_holds(&report, &[&format!("{}:{}:", $path, $line), $to]);
            assert_holds(&report, &$words);
            assert_eq!(runs, $runs, "{report}");
        }
    )*};
}

edits! {
    runs: false;
    bad_syntax_in_the_manifest: "game.ron", 2, "title:" => "title =", [];
    a_wrong_type_in_the_manifest: "game.ron", 2, "\"Files\"" => "7", ["string"];
    an_unknown_field_in_the_manifest: "game.ron", 2, "title" => "titel", ["`title`"];
    an_unknown_start_map: "game.ron", 3, "village" => "vilage", ["did you mean `village`"];
    an_unknown_start_entity: "game.ron", 3, "home" => "hoem", ["did you mean `home`"];
    a_screen_of_no_size: "game.ron", 2, "title" => "screen: (0, 0), title", ["screen"];

    a_mismatched_tag_in_a_map: MAP, 5, "</layer>" => "</lair>", ["damaged"];
    a_map_that_is_not_orthogonal: MAP, 1, "orthogonal" => "isometric", ["orthogonal"];
    a_tile_size_of_zero: MAP, 1, "tilewidth=\"16\"" => "tilewidth=\"0\"", [];
    too_few_tiles: MAP, 4, ">1,2<" => ">1<", ["ground"];
    a_tile_that_is_no_number: MAP, 4, "1,2" => "1,two", ["ground"];
    damaged_base64: MAP, 4, "csv\">1,2" => "base64\">@@", ["damaged"];
    a_missing_tileset: MAP, 2, "set.tsx" => "sett.tsx", ["missing", "`set.tsx`"];
    two_entities_with_one_name: MAP, 8, "\"elder\"" => "\"home\"", ["two entities"];
    an_unknown_sprite: MAP, 9, "hero" => "heor", ["elder", "did you mean `hero`"];
    an_unknown_script: MAP, 9, SPRITE => r#""script" value="nothing""#, ["elder"];
    an_unknown_behaviour: MAP, 9, SPRITE => r#""behavior" value="wandr""#, ["`wander`"];
    an_unknown_box: MAP, 9, SPRITE => r#""bounds" value="pen""#, ["no object `pen`"];
    a_wrong_type_in_a_property: MAP, 9, SPRITE => r#""speed" value="fast""#, ["elder", "float"];
    a_speed_of_zero: MAP, 9, SPRITE => r#""speed" value="0""#, ["out of range"];
    a_target_on_another_role: MAP, 9, SPRITE => r#""target" value="village.home""#, ["elder"];
    bad_syntax_in_a_condition: MAP, 9, SPRITE => r#""when" value="1 ==""#, ["elder"];
    an_unknown_name_in_actions: MAP, 9, SPRITE => r#""actions" value="face eldre up""#, ["`elder`"];

    a_mismatched_tag_in_a_tileset: TILESET, 5, "</tile>" => "</tail>", ["damaged"];
    a_missing_image: TILESET, 2, "tiles.png" => "tils.png", ["missing", "`tiles.png`"];
    an_unknown_terrain: TILESET, 4, "water" => "watr", ["did you mean `water`"];
    an_unknown_side: TILESET, 4, r#"terrain" value="water"# => r#"blocks" value="up,lfet"#, ["`left`"];

    bad_syntax_in_a_sheet: SHEET, 2, "(16, 16)" => "(16 16)", [];
    an_unknown_field_in_a_sheet: SHEET, 3, "clips" => "clisp", ["`clips`"];
    frames_that_do_not_fit_the_sheet: SHEET, 2, "(16, 16)" => "(15, 16)", ["32x16"];
    a_frame_that_the_sheet_lacks: SHEET, 3, "[0, 1]" => "[0, 2]", ["no frame 2"];
}

edits! {
    runs: true;
    an_unknown_class_is_a_warning: MAP, 8, "npc" => "ncp", ["warning", "elder", "`npc`"];
    an_unknown_property_is_a_warning: MAP, 9, "sprite" => "sprit", ["warning", "elder", "`sprite`"];
    a_misspelt_tile_property_is_a_warning: TILESET, 4, "terrain" => "terain", ["`terrain`"];
}

#[test]
fn a_tile_that_no_tileset_has_is_a_warning_that_names_its_place() {
    let (report, runs) = load_edited(MAP, "1,2", "1,99");
    assert_holds(&report, &["warning", "ground", "(1, 0)"]);
    assert!(runs);
}

#[test]
fn the_game_that_these_tests_damage_is_sound() {
    assert_eq!(load_changed("", Some), (String::new(), true));
}

#[test]
fn a_file_that_is_cut_short_empty_or_binary_is_an_error_that_names_it() {
    for path in [
        "game.ron",
        MAP,
        TILESET,
        SHEET,
        "maps/tiles.png",
        "sprites/hero.png",
    ] {
        let damages: [fn(Vec<u8>) -> Vec<u8>; 3] = [
            |bytes| bytes[..bytes.len() / 2].to_vec(),
            |_| Vec::new(),
            |_| vec![0xff, 0, 0xc3, 0x28, 7],
        ];
        for damage in damages {
            let (report, runs) = load_changed(path, |bytes| Some(damage(bytes)));
            assert_holds(&report, &[path.rsplit('/').next().unwrap()]);
            assert!(!runs, "{path}: {report}");
        }
    }
}

#[test]
fn a_missing_file_is_an_error_that_names_it() {
    for (path, name) in [
        ("game.ron", "game.ron"),
        (MAP, "`village`"),
        (TILESET, "set.tsx"),
        ("maps/tiles.png", "tiles.png"),
        ("sprites/hero.png", "sprites/hero.png"),
    ] {
        let (report, runs) = load_changed(path, |_| None);
        assert_holds(&report, &[name]);
        assert!(!runs, "{path}");
    }
}

#[test]
fn a_damaged_map_does_not_make_its_names_unknown() {
    let (report, errors) = faults(
        "--- map a\n.\nput - player 0 0\nput - warp 0 0 target=b.door
--- maps/b.tmx\n<map
--- scripts/a.tw\nscript a { warp b.door; face door up }",
    );
    assert_eq!(errors, 1, "{report}");
}

#[test]
fn two_maps_with_one_stem_are_an_error() {
    let empty =
        r#"<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"/>"#;
    let (report, errors) = faults(&format!(
        "--- map a\n.\nput - player 0 0\n--- maps/old/a.tmx\n{empty}"
    ));
    assert_holds(&report, &["two maps", "`a`"]);
    assert_eq!(errors, 1);
}

#[test]
fn a_start_map_needs_a_player() {
    let (report, errors) = faults("--- map a\n.");
    assert_holds(&report, &["game.ron:1:", "no `player`"]);
    assert_eq!(errors, 1);
}

#[test]
fn a_fault_in_a_layer_names_the_layer() {
    let (report, _) = faults("--- map a\n.\nlayer gate when=opne\n#\nput - player 0 0");
    assert_holds(&report, &["maps/a.tmx:", "gate", "opne"]);
}

//! Files as authors and their editors save them give the same game.

use std::fs;

use super::workshop::Workshop;
use crate::play::assert_holds;
use crate::sketch;

const SCRIPT: &str = "scripts/main.tw";
const MAP: &str = "maps/room.tmx";

fn with_each_text(change: impl Fn(String) -> Vec<u8>) {
    let shop = Workshop::new_game();
    for name in [
        "game.ron",
        "game.tiled-project",
        MAP,
        "maps/tiles.tsx",
        SCRIPT,
        "tests/main.tw",
    ] {
        shop.write(name, change(shop.read(name)));
    }
    shop.assert_sound(".");
    shop.succeed(&["sync"]);
}

fn rename(shop: &Workshop, from: &str, to: &str) {
    fs::create_dir_all(shop.path(to).parent().unwrap()).unwrap();
    fs::rename(shop.path(from), shop.path(to)).unwrap();
}

#[test]
fn a_byte_order_mark() {
    with_each_text(|text| format!("\u{feff}{text}").into());
}

#[test]
fn crlf() {
    with_each_text(|text| text.replace('\n', "\r\n").into());
}

#[test]
fn tabs() {
    with_each_text(|text| text.replace("  ", "\t").replace(" = ", "\t=\t").into());
}

#[test]
fn no_last_newline() {
    with_each_text(|text| text.trim_end().into());
}

#[test]
fn utf_16() {
    with_each_text(|text| {
        let marked = format!("\u{feff}{text}");
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
    });
}

#[test]
fn accents_and_spaces_in_paths_and_names() {
    let shop = Workshop::new_game();
    rename(&shop, MAP, "maps/première étage/salle à thé.tmx");
    rename(&shop, "maps/tiles.tsx", "maps/mes tuiles é.tsx");
    rename(&shop, SCRIPT, "scripts/l'été 1/mémé.tw");
    rename(&shop, "sprites/orla.3x4.png", "sprites/mémé o.3x4.png");
    let map = "maps/première étage/salle à thé.tmx";
    shop.replace(map, "tiles.tsx", "../mes tuiles é.tsx");
    shop.replace(map, "indoors.tsx", "../indoors.tsx");
    shop.replace(map, "name=\"books\"", "name=\"vieille étagère\"");
    shop.replace("scripts/l'été 1/mémé.tw", "orla", "mémé o");
    shop.replace("tests/main.tw", "talk books", "talk `vieille étagère`");
    shop.replace("game.ron", "room.home", "salle à thé.home");
    shop.assert_sound(".");
}

#[test]
fn extensions_in_capitals() {
    let shop = Workshop::new_game();
    rename(&shop, MAP, "maps/room.TMX");
    rename(&shop, SCRIPT, "scripts/main.TW");
    rename(&shop, "sprites/orla.3x4.png", "sprites/orla.3x4.PNG");
    shop.assert_sound(".");
}

#[test]
fn backups_and_the_litter_of_systems() {
    let shop = Workshop::new_game();
    for name in [
        "maps/.DS_Store",
        "maps/._room.tmx",
        "maps/room.tmx~",
        "maps/room.tmx.bak",
        "maps/__MACOSX/room.tmx",
        "scripts/.main.tw.swp",
        "scripts/#main.tw#",
        "scripts/.#main.tw",
        "scripts/main.tw.orig",
        "sprites/Thumbs.db",
        "sprites/._orla.3x4.png",
        "tests/main.tw~",
        "._game.tiled-project",
    ] {
        shop.write(name, b"\0\xff litter");
    }
    shop.assert_sound(".");
}

#[test]
fn numbers_and_bools_in_string_properties_and_spaces_round_values() {
    let shop = Workshop::holding(sketch::files(
        r#"--- map a
tile X 'solid= True '
..X
...
put home player 0 0
put box ' chest ' 0 1 'coins= 7 ' 'solid=false ' 'speed= 1.5' 'facing= up '
put out warp 2 1 'target= a.home '
--- scripts/a.tw
entity chest: prop { local coins = 0 }
--- tests/a.tw
test "it" {
  start
  expect box.coins == 7 and not box.solid and box.speed == 1.5 and box.facing == up
  step right 2; expect player.x == 1
  go out; expect player.x == 0
}"#,
    ));
    shop.assert_sound(".");
}

#[test]
fn curly_quotes_are_named() {
    let shop = Workshop::new_game();
    shop.replace(SCRIPT, "\"orla\"", "“orla”");
    let (status, printed) = shop.run(&["check"]);
    assert_eq!(status, 1);
    assert_holds(&printed, &["main.tw:4:", "curly"]);
}

#[test]
fn text_that_is_not_unicode_is_named() {
    let shop = Workshop::new_game();
    shop.write("scripts/old.tw", b"\nscript a { say \"caf\xe9\" }");
    let (status, printed) = shop.run(&["check"]);
    assert_eq!(status, 1);
    assert_holds(&printed, &["old.tw:2:", "UTF-8"]);
}

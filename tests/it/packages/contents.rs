//! What goes into a package, and what stays out.

use std::fs;

use tempfile::TempDir;
use tilewright::{Folder, MemorySource};

use super::{pack, unpacked};
use crate::command_line::folder;
use crate::play::load_from;
use crate::screen::Screen;
use crate::sketch;

fn paths(files: &MemorySource) -> Vec<&str> {
    files.files().map(|(path, _)| path).collect()
}

fn assert_nowhere(files: &MemorySource, secret: &str) {
    for (path, bytes) in files.files() {
        let text = format!("{path}\n{}", String::from_utf8_lossy(bytes));
        assert!(!text.contains(secret), "`{secret}` is in {text}");
    }
}

#[test]
fn only_what_the_game_uses_goes_in() {
    let game = folder(
        r#"--- .git/config
secret
--- maps/room.tmx~
secret
--- maps/room.tmx.bak
secret
--- maps/notes.json
{"secret": 1}
--- maps/unused.png
secret
--- scripts/.draft.tw
secret
--- notes.txt
secret
--- game.tiled-session
secret
--- game.tiled-project
{"commands": [{"command": "/home/secret/bin"}], "propertyTypes": []}
--- scripts/main.tw
test "secret" {
  start
}
on start { say "kept" }
"#,
    );
    let files = unpacked(game.path());
    assert_eq!(
        paths(&files),
        [
            "game.ron",
            "game.tiled-project",
            "maps/room.tmx",
            "maps/tiles.png",
            "scripts/main.tw"
        ]
    );
    assert_nowhere(&files, "secret");
    let script = String::from_utf8_lossy(files.files().last().unwrap().1);
    assert_eq!(script.lines().nth(3), Some("on start { say \"kept\" }"));
}

#[test]
fn files_from_outside_go_in_without_their_paths() {
    let root = TempDir::new().unwrap();
    let absolute = root
        .path()
        .join("secret two/sheet.png")
        .display()
        .to_string()
        .replace('\\', "/");
    let tileset = |image: &str| {
        format!(
            r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"><image source="{image}"/></tileset>"#
        )
    };
    let tmx = r#"<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
        <editorsettings><export target="/home/secret/out.lua" format="lua"/></editorsettings>
        <tileset firstgid="1" source="..\..\secret &amp; art\a.tsx"/>
        <tileset firstgid="2" source='../../secret &amp; art/b.tsx'/>
        <layer name="ground" width="2" height="1"><data encoding="csv">1,2</data></layer></map>"#;
    let json = r#"{"type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 16, "tileheight": 16,
        "editorsettings": {"export": {"format": "tmx", "target": "\/home\/secret\/out.tmx"}},
        "tilesets": [{"firstgid": 1, "source": "..\/..\/secret & art\/a.tsx"}],
        "layers": [{"type": "tilelayer", "name": "ground", "width": 1, "height": 1, "data": [1]}]}"#;
    let (red, blue) = ([200, 0, 0, 255], [0, 0, 200, 255]);
    for (path, bytes) in [
        (
            "game/Game.ron",
            br#"(title: "T", start: "a 0 0", icon: "../secret & art/sheet.png")"#.to_vec(),
        ),
        ("game/maps/a.tmx", tmx.into()),
        ("game/maps/b.tmj", json.into()),
        ("secret & art/a.tsx", tileset("sheet.png").into()),
        ("secret & art/b.tsx", tileset(&absolute).into()),
        ("secret & art/sheet.png", sketch::png(16, 16, |_, _| red)),
        ("secret two/sheet.png", sketch::png(16, 16, |_, _| blue)),
    ] {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let game = root.path().join("game");
    let files = unpacked(&game);
    assert_nowhere(&files, "secret");
    let (packed, loose) = (load_from(&files), load_from(&Folder::new(&game)));
    for place in ["a 0 0", "b 0 0"] {
        assert!(
            Screen::new(&packed, Some(place)).frame() == Screen::new(&loose, Some(place)).frame()
        );
    }
    assert_eq!(Screen::new(&packed, None).count(blue), 16 * 16);
    assert_eq!(pack(&game), pack(&game));
}

#[test]
fn the_web_page_numbers_the_buttons_as_the_engine_does() {
    let script = include_str!("../../../web/input.js");
    let list = script
        .split_once("const BUTTONS = {")
        .unwrap()
        .1
        .split_once('}')
        .unwrap()
        .0;
    let named = list
        .split(',')
        .map(|it| it.split_once(':').unwrap().0.trim().parse().unwrap());
    assert_eq!(
        named.collect::<Vec<tilewright::Button>>(),
        <tilewright::Button as strum::VariantArray>::VARIANTS
    );
}

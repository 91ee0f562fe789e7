//! What the fuzzer runs. Any input may be refused, and none may panic or hang.

use std::collections::BTreeMap;
use std::fs;
use std::sync::{LazyLock, OnceLock};

use tilewright::internal::{Input, Session, View};
use tilewright::{Button, Game, MemorySource};

use super::{TESTS, sketch};

const ROOM: &str = "--- map room
....
.o~.
put home player 0 0
put cat npc 3 0 tag=pet
--- game.ron
(title: \"Room\", start: \"room\", actions: {\"fire\": \"x\"})";
/// The parts of an input of `maps`, which the byte 0xFF keeps apart.
const MAP_FILES: [&str; 3] = ["maps/room.tmx", "maps/set.tsx", "maps/thing.tx"];
const MAP_PARTS: [&str; 3] = [
    r##"<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" infinite="1"><tileset firstgid="1" source="set.tsx"/><group offsetx="2" tintcolor="#ff8080"><layer width="2" height="2" opacity="0.5"><data encoding="base64" compression="zlib"><chunk x="-2" y="0" width="2" height="2">eJxjZGBgYIRiAAAsAAU=</chunk></data></layer><imagelayer repeatx="1" parallaxx="0.5"><image source="tiles.png"/></imagelayer></group><objectgroup><object id="1" template="thing.tx" x="0" y="16"/><object id="2" type="trigger" x="0" y="0" width="20" height="20" rotation="30"><ellipse/></object></objectgroup></map>"##,
    r#"<tileset tilewidth="16" tileheight="16" tilecount="40" columns="40" margin="0" spacing="0"><tileoffset x="1" y="0"/><image source="tiles.png" width="640" height="16"/><tile id="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 8,8"/></object></objectgroup><animation><frame tileid="0" duration="100"/><frame tileid="2" duration="50"/></animation></tile></tileset>"#,
    r#"<template><tileset firstgid="1" source="set.tsx"/><object type="prop" gid="2" width="16" height="16"/></template>"#,
];
const JSON_MAP: &str = r#"{"orientation":"orthogonal","width":2,"height":1,"tilewidth":16,"tileheight":16,"properties":[{"name":"movement","type":"string","value":"free"}],"tilesets":[{"firstgid":1,"image":"tiles.png","imagewidth":640,"imageheight":16,"tilewidth":16,"tileheight":16,"tilecount":40,"columns":40,"tiles":[{"id":1,"properties":[{"name":"solid","type":"bool","value":true}]}]}],"layers":[{"type":"tilelayer","width":2,"height":1,"data":[1,2]},{"type":"group","layers":[{"type":"objectgroup","objects":[{"id":1,"type":"npc","x":0,"y":0,"polyline":[{"x":0,"y":0},{"x":16,"y":0}]}]}]}]}"#;

/// A text, with its game once a save has asked for that.
type Sketched = (String, OnceLock<Option<Game>>);

/// The tests' sketches by path.
static SKETCHES: LazyLock<BTreeMap<String, Sketched>> = LazyLock::new(|| {
    let in_folder = |folder: &'static str| {
        let names = fs::read_dir(format!("{TESTS}/{folder}")).unwrap();
        names.map(move |it| format!("{folder}/{}", it.unwrap().file_name().display()))
    };
    let paths = ["rules", "roles", "saves", "free", "combat", "modes"]
        .into_iter()
        .flat_map(in_folder);
    let read = |path: String| {
        let text = fs::read_to_string(format!("{TESTS}/{path}"))
            .unwrap()
            .replace('\r', "");
        let text = if path.starts_with("free") {
            sketch::freed(&text)
        } else {
            text
        };
        (path, (text, OnceLock::new()))
    };
    paths
        .filter(|it| it.ends_with(".sketch"))
        .map(read)
        .collect()
});

fn game_of(path: &str) -> Option<&'static Game> {
    let (text, game) = SKETCHES.get(path)?;
    game.get_or_init(|| Game::load(&sketch::source(text)).0)
        .as_ref()
}

fn play(game: &Game, mut session: Session) {
    for button in [Button::Right, Button::A, Button::Down] {
        session.tick(&Input::press(button));
        (0..8).for_each(|_| session.tick(&Input::hold(button)));
    }
    View::new(game).draw(&session);
    _ = session.save();
}

/// Gives the game, and words its faults.
fn load(files: impl IntoIterator<Item = (&'static str, Vec<u8>)>, without: &str) -> Option<Game> {
    static FILES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| sketch::files(ROOM));
    let mut source = MemorySource::default();
    FILES
        .iter()
        .filter(|it| it.0 != without)
        .for_each(|(path, bytes)| source.insert(path.clone(), bytes.clone()));
    files
        .into_iter()
        .for_each(|(path, bytes)| source.insert(path.to_owned(), bytes));
    let (game, faults) = Game::load(&source);
    assert!(game.is_some() || !faults.to_string().is_empty());
    game
}

pub fn run(target: &str, input: &[u8]) {
    match target {
        "scripts" => _ = load([("scripts/main.tw", input.to_vec())], ""),
        "maps" => {
            let names = if input.starts_with(b"{") {
                ["maps/room.tmj", "maps/set.tsj", "maps/thing.tj"]
            } else {
                MAP_FILES
            };
            let parts = input.split(|&it| it == 0xff).map(<[u8]>::to_vec);
            if let Some(game) = load(names.into_iter().zip(parts), MAP_FILES[0]) {
                Session::start(&game, 0, None)
                    .into_iter()
                    .for_each(|it| play(&game, it));
            }
        }
        // The first line names the sketch.
        "saves" => {
            let (name, save) =
                input.split_at(input.iter().position(|&it| it == b'\n').unwrap_or(0));
            if let Some(game) = game_of(&String::from_utf8_lossy(name)) {
                Session::load(game, save)
                    .into_iter()
                    .for_each(|it| play(game, it));
            }
        }
        _ => _ = MemorySource::from_package(input).map(|it| Game::load(&it)),
    }
}

pub fn seeds(target: &str) -> Vec<Vec<u8>> {
    let files = |suffix: &'static str| {
        SKETCHES
            .values()
            .flat_map(|it| sketch::files(&it.0))
            .filter(move |it| it.0.ends_with(suffix))
    };
    match target {
        "scripts" => files(".tw").map(|it| it.1).collect(),
        "maps" => files(".tmx")
            .map(|it| it.1)
            .chain([JSON_MAP.into(), MAP_PARTS.map(str::as_bytes).join(&0xff)])
            .collect(),
        "saves" => {
            let saves = |path: &'static String| {
                let maps = SKETCHES[path]
                    .0
                    .lines()
                    .filter_map(|it| it.strip_prefix("--- map "));
                maps.filter_map(move |map| {
                    let mut session = Session::start(game_of(path)?, 0, Some(map)).ok()?;
                    (0..100).for_each(|tick| {
                        session.tick(&Input::press(
                            [Button::Right, Button::A, Button::X][tick / 34],
                        ))
                    });
                    Some([format!("{path}\n").into(), session.save().ok()?].concat())
                })
            };
            SKETCHES.keys().flat_map(saves).collect()
        }
        _ => vec![fs::read(format!("{TESTS}/packages/format-1.zip")).unwrap()],
    }
}

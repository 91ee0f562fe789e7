//! Files that are damaged at random load or are refused, and never panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use tilewright::internal::{Input, Session, View};
use tilewright::{Button, Game};

use super::aseprite::{HERO, INDEXED};
use super::fixture::*;

const ROUNDS: u64 = 1500;

const JSON: &str = r##"{"type":"map","orientation":"orthogonal","renderorder":"right-down","infinite":false,
"width":2,"height":2,"tilewidth":16,"tileheight":16,"backgroundcolor":"#102030","parallaxoriginx":4,
"tilesets":[{"firstgid":1,"tilewidth":16,"tileheight":16,"margin":0,"spacing":0,"image":"sheet.png",
"transparentcolor":"#0000c8","tileoffset":{"x":1,"y":2},"tiles":[{"id":1,"animation":[{"tileid":2,"duration":50},{"tileid":3,"duration":0}],
"properties":[{"name":"height","type":"int","value":1}],"objectgroup":{"objects":[{"x":1,"y":1,"width":9,"height":9,"ellipse":true}]}}]},
{"firstgid":9,"tilerendersize":"grid","tiles":[{"id":0,"image":"red.png","x":1,"y":1,"width":4,"height":4}]}],
"layers":[{"type":"tilelayer","x":0,"y":0,"width":2,"height":2,"data":[1,2,9,2684354562]},
{"type":"group","offsetx":3,"opacity":0.5,"parallaxy":2,"tintcolor":"#ff8000","layers":[
{"type":"imagelayer","image":"red.png","repeatx":true,"offsety":1,"mode":"multiply"},
{"type":"objectgroup","objects":[{"id":1,"gid":2,"x":3,"y":20,"width":20,"height":9,"rotation":30},
{"id":2,"type":"npc","name":"cat","x":16,"y":16,"width":16,"height":16,"properties":[{"name":"speed","value":2}]},
{"id":3,"type":"collision","x":20,"y":0,"polygon":[{"x":0,"y":0},{"x":9,"y":0},{"x":0,"y":9}]}]}]}]}"##;

const VALUES: [&str; 18] = [
    "0",
    "-1",
    "3",
    "0.5",
    "1e-30",
    "-99999999",
    "99999999",
    "-524287",
    "4294967295",
    "1e999",
    "null",
    "true",
    "[]",
    "{}",
    "[[0]]",
    "\"\"",
    "\"#aééa\"",
    "\"data\"",
];

fn below(random: &mut Pcg32, end: usize) -> usize {
    random.next_u32() as usize % end
}

fn survives(map: &str, path: &str, damaged: impl Fn(&mut Pcg32) -> Vec<u8>) {
    let mut files = Files::new(map);
    let mut loaded = 0;
    for seed in 0..ROUNDS {
        files = files.and(path, damaged(&mut Pcg32::seed_from_u64(seed)));
        let play = || {
            let (game, faults) = Game::load(&files.source);
            assert!(game.is_some() || faults.to_string().contains("error"));
            let Some(game) = game else { return false };
            if let Ok(mut session) = Session::start(&game, 0, None) {
                (0..4).for_each(|_| session.tick(&Input::hold(Button::Right)));
                View::new(&game).draw(&session);
            }
            true
        };
        let outcome = catch_unwind(AssertUnwindSafe(play));
        loaded += u64::from(outcome.unwrap_or_else(|_| panic!("seed {seed} panics")));
    }
    // Both ways have to be well trodden.
    assert!(
        (ROUNDS / 20..ROUNDS * 19 / 20).contains(&loaded),
        "{loaded} loaded"
    );
}

/// Replaces a few strings and numbers, so that most of the files are still JSON.
fn reworded(json: &str, random: &mut Pcg32) -> Vec<u8> {
    let marks = ['{', '}', '[', ']', ':', ',', '\n'];
    let mut parts: Vec<_> = json.split_inclusive(marks).map(str::to_owned).collect();
    for _ in 0..=below(random, 3) {
        let at = below(random, parts.len());
        let length = parts[at].trim_end_matches(marks).len();
        let value = if parts[at].ends_with(':') {
            "\"other\""
        } else {
            VALUES[below(random, VALUES.len())]
        };
        if length > 0 {
            parts[at].replace_range(..length, value);
        }
    }
    scratched_now_and_then(parts.concat().into_bytes(), random)
}

fn scratched_now_and_then(bytes: Vec<u8>, random: &mut Pcg32) -> Vec<u8> {
    if below(random, 8) == 0 {
        scratched(bytes, random)
    } else {
        bytes
    }
}

fn scratched(mut bytes: Vec<u8>, random: &mut Pcg32) -> Vec<u8> {
    for _ in 0..=below(random, 3) {
        // Headers come first, and matter most.
        let reach = [1024.min(bytes.len()), bytes.len()][below(random, 2)];
        let at = below(random, reach);
        bytes[at] = [0, 1, 255, random.next_u32() as u8][below(random, 4)];
    }
    if below(random, 10) == 0 {
        bytes.truncate(below(random, bytes.len()));
    }
    bytes
}

#[test]
fn a_json_map() {
    survives(JSON, JSON_MAP, |random| reworded(JSON, random));
}

#[test]
fn an_infinite_json_map() {
    let chunks = r#""chunks":[{"x":0,"y":0,"width":2,"height":1,"data":[1,2]},{"x":-16,"y":0,"width":1,"height":1,"data":[9]}]"#;
    let json = JSON
        .replace("false", "true")
        .replace(r#""data":[1,2,9,2684354562]"#, chunks);
    survives(&json, JSON_MAP, |random| reworded(&json, random));
}

#[test]
fn an_aseprite_file() {
    let npc = r#"<object type="npc"><properties><property name="sprite" value="hero"/></properties></object>"#;
    for sprite in [HERO, INDEXED] {
        survives(
            &map(1, 1, "", &objects(npc)),
            "sprites/hero.aseprite",
            |random| scratched(sprite.to_vec(), random),
        );
    }
}

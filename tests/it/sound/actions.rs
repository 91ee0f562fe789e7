//! `sounds` in `game.ron`

use tilewright::{Game, MemorySource};

use super::ear::wav;
use crate::play::{assert_holds, load_from};
use crate::sketch;

/// The player has this ground or entity to the right, and only `action` has a sound.
fn source(action: &str, tile: char, entity: &str) -> MemorySource {
    let mut source = sketch::source(&format!(
        "--- map room\n.{tile}..\nput home player 0 0\n{entity}\n--- scripts/main.tw\non start {{ give \"coin\" 9 }}
--- game.ron\n(title: \"T\", start: \"room\", items: {{ \"bun\": (price: 1) }}, sounds: {{ \"{action}\": \"it\" }})"
    ));
    source.insert("audio/it.wav", wav(vec![[0.5, 0.5]; 100]));
    source
}

#[test]
fn each_action_plays_its_sound_and_a_plain_step_does_not() {
    let cases = [
        ("bump", '#', ""),
        ("bump", '.', "put - npc 1 0"),
        ("hop", '>', ""),
        ("slide", 'i', ""),
        ("fall", 'o', ""),
        ("push", '.', "put - prop 1 0 pushable=true"),
        ("door", 'd', "put - warp 1 0 target='room 3 0'"),
        ("warp", '.', "put - warp 1 0 target='room 3 0'"),
        ("coin", '.', "put - coin 1 0"),
        ("key", '.', "put k key 1 0"),
        ("open", '.', "put - door 1 0"),
        ("locked", '.', "put - door 1 0 needs=bun"),
        ("hurt", '.', "put - enemy 1 0"),
    ];
    for (action, tile, entity) in cases {
        load_from(&source(action, tile, entity))
            .play(0)
            .run("start; step right; expect heard(\"it\")")
            .unwrap();
        load_from(&source(action, '.', ""))
            .play(0)
            .run("start; step right; expect not heard(\"it\")")
            .unwrap();
    }
    let shop = load_from(&source(
        "trade",
        '.',
        "put keeper npc 1 0 actions='shop \"bun\"'",
    ));
    shop.play(0)
        .run("start; talk keeper; expect not heard(\"it\"); pick \"bun\"; expect heard(\"it\")")
        .unwrap();
}

#[test]
fn an_unknown_action_or_sound_is_an_error() {
    assert_holds(
        &Game::load(&source("jump", '.', "")).1.to_string(),
        &["game.ron:1", "`jump`", "hop"],
    );
    let mut missing = source("hop", '.', "");
    missing.insert(
        "game.ron",
        "(title: \"T\", start: \"room\", sounds: { \"hop\": \"its\" })",
    );
    assert_holds(
        &Game::load(&missing).1.to_string(),
        &["game.ron:1", "no sound `its`"],
    );
}

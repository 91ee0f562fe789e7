//! Values out of range, the limit on spawning, and the map's `coins_to_win`.

use tilewright::{Game, MemorySource};

use crate::play::{assert_holds, assert_passes, failure, faults, load, load_from};
use crate::sketch;

#[test]
fn a_property_out_of_range_is_an_error_with_its_place() {
    for (role, name, value) in [
        ("enemy", "radius", "-1"),
        ("enemy", "speed", "inf"),
        ("enemy", "speed", "NaN"),
        ("enemy", "speed", "1e999"),
        ("enemy", "hp", "0"),
        ("coin", "value", "-1"),
        ("boost", "strength", "-1"),
        ("platform", "pause", "-1"),
        ("turret", "range", "-1"),
        ("turret", "fire_rate", "0"),
        ("spawner", "spawner.every", "0"),
        ("spawner", "spawner.max", "-1"),
        ("spawner", "spawner.total", "-1"),
        ("spawner", "spawner.radius", "33"),
        ("spawner", "spawner.entity", "nobody"),
        ("sound", "sound.radius", "-1"),
        ("sound", "sound.volume", "2"),
    ] {
        let (report, errors) = faults(&format!(
            "--- map room\n..\nput home player 0 0\nput it {role} 1 0 {name}={value}"
        ));
        assert_eq!(errors, 1, "{name} = {value}: {report}");
        assert_holds(&report, &["maps/room.tmx:", name, value]);
    }
}

#[test]
fn so_is_one_in_a_template() {
    let (report, errors) = faults(
        "--- map room\n.\nput home player 0 0
--- scripts/main.tw\nentity nest: spawner {\n  spawner.every = 0\n}",
    );
    assert_eq!(errors, 1, "{report}");
    assert_holds(&report, &["scripts/main.tw:2:", "out of range"]);
}

#[test]
fn a_command_out_of_range_is_an_error_with_its_place() {
    for (command, says) in [
        ("hurt -1", "cannot be -1"),
        ("heal -1", "cannot be -1"),
        ("spawn coin 21", "not 21"),
        ("spawn coin (-1)", "not -1"),
        ("speed 0 1", "from 0.1 to 10"),
        ("speed 2 (-1)", "-1 seconds"),
        ("player.speed = game.time", "out of range"),
    ] {
        let report = failure(&format!(
            "--- map room\n.\nput home player 0 0
--- scripts/main.tw\non start {{\n  {command}\n}}
--- tests/main.tw\ntest \"it\" {{ start }}"
        ));
        assert_holds(&report, &["scripts/main.tw:2:", says]);
    }
}

/// 990 that are spawned by command, far from a spawner that would make 50.
fn crowded(test: &str) -> String {
    let rows = format!("{}\n", ".".repeat(20)).repeat(9);
    format!(
        "--- map room\n{rows}put home player 0 0 tag=none
put - spawner 14 4 spawner.entity=mote spawner.every=0.01 spawner.max=50 spawner.radius=4 tag=dust
--- scripts/main.tw
var made = 0
var batches = 0
entity mote: flag {{ on auto {{ made += 1 }} }}
on start {{ while batches < 99 {{ spawn flag 10; batches += 1 }} }}
--- tests/main.tw
test \"it\" {{\n  start; wait 1\n  {test}\n}}"
    )
}

#[test]
fn a_spawner_waits_at_the_limit() {
    assert_passes(&load(&crowded("reload; wait 1; expect made == 10")), 1);
}

#[test]
fn the_spawn_command_fails_at_the_limit() {
    let report = failure(&crowded("spawn flag"));
    assert_holds(&report, &["tests/main.tw:3:", "1000 spawned entities"]);
}

fn with_coins_to_win(coins: i32) -> MemorySource {
    let mut source = MemorySource::default();
    let property = format!(
        r#"<properties><property name="coins_to_win" type="int" value="{coins}"/></properties><tileset"#
    );
    for (path, mut contents) in sketch::files(
        r#"--- map room
....
put home player 0 0
put - coin 1 0
put - finish 2 0 once=true
put - coin 3 0
--- tests/main.tw
test "it" {
  start; step right 2
  expect said("2") and not game.won
  reload; step right; step left
  expect game.won
}"#,
    ) {
        if path.ends_with(".tmx") {
            let map = String::from_utf8(contents).unwrap();
            contents = map.replacen("<tileset", &property, 1).into();
        }
        source.insert(path, contents);
    }
    source
}

#[test]
fn the_finish_waits_for_the_coins_even_with_once() {
    assert_passes(&load_from(&with_coins_to_win(2)), 1);
}

#[test]
fn coins_to_win_cannot_be_negative() {
    let report = Game::load(&with_coins_to_win(-1)).1.to_string();
    assert_holds(&report, &["maps/room.tmx:", "-1 is out of range"]);
}

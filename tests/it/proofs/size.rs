//! What cannot affect the goal, or can only help, does not multiply the states.

use std::fmt::Write;

use tilewright::{ProofOptions, Verdict};

use super::{prove, proved, room, trapped};
use crate::play::{assert_holds, load};

const CHEST: &str = "entity chest: prop { local loot = \"\"; local opened = false; page { on interact { give loot; opened = true } }; page when opened { text = \"Empty.\" } }\n";

/// Ten rooms in a row, each with what `each` puts in it, and `last` in the last.
fn rooms(each: impl Fn(usize) -> String, last: &str, script: &str) -> String {
    let mut sketch = String::new();
    for map in 0..10 {
        writeln!(
            sketch,
            "--- map m{map}\n{}put home player 1 1\n{}",
            "...........\n".repeat(7),
            each(map)
        )
        .unwrap();
        (map > 0).then(|| writeln!(sketch, "put west warp 0 0 target=m{}.east", map - 1));
        (map < 9).then(|| writeln!(sketch, "put east warp 10 0 target=m{}.west", map + 1));
    }
    format!("{sketch}{last}\n--- scripts/main.tw\n{CHEST}{script}")
}

#[test]
fn chests_side_quests_and_chatter_add_no_state() {
    let bare = proved(&rooms(|_| String::new(), "put goal finish 9 5", "")).states;
    let extras = |map| {
        format!(
            "put - chest 3 3 loot=toy{map}\nput - coin 5 1\nput - child 7 3 toy=toy{map}\nput - npc 5 5 actions='chats += 1; say \"{{chats}}\"'"
        )
    };
    let child = "var chats = 0\nentity child: npc { local toy = \"\"; page { text = \"Please?\" }; page when has(toy) { on interact { take toy; give \"coin\" 5; remove } } }";
    assert_eq!(
        proved(&rooms(extras, "put goal finish 9 5", child)).states,
        bare
    );
}

#[test]
fn side_quests_that_could_fail_add_up() {
    let quest = |map| format!("put - chest 3 3 loot=toy{map}\nput - child 7 3 toy=toy{map}");
    let child = "entity child: npc { local toy = \"\"; local stage = 0; on interact { if stage == 1 { take toy; stage = 2 } else if stage == 0 and has(toy) { stage = 1 } } }";
    assert!(proved(&rooms(quest, "put goal finish 9 5", child)).states < 1500);
}

#[test]
fn pickups_that_are_all_needed_are_taken_at_once() {
    let coins =
        |_| "put - coin 3 1\nput - coin 4 1\nput - coin 5 5\nput - chest 7 3 loot=coin".to_owned();
    let judge =
        |count| format!("put judge npc 9 5 actions='if count(\"coin\") >= {count} {{ win }}'");
    assert!(proved(&rooms(coins, &judge(40), "")).states < 5000);
    prove(&rooms(coins, &judge(41), ""), None, Verdict::Unwinnable);
    proved(&rooms(
        coins,
        "set coins_to_win=40\nput goal finish 9 5",
        "",
    ));
}

#[test]
fn switches_and_keys_that_open_a_gate_are_too() {
    let switches: Vec<_> = (0..20).map(|it| format!("s{it}")).collect();
    let vars: String = switches
        .iter()
        .map(|it| format!("var {it} = false\n"))
        .collect();
    let each = |map| {
        format!(
            "put - prop 3 3 actions='s{map} = true'\nput - prop 7 3 actions='s{} = true'",
            map + 10
        )
    };
    let vault = format!(
        "put in warp 9 6 target=vault.in\n--- map vault\n.....\nput in warp 0 0 target=m9.in\nput gate obstacle 2 0 when='not ({})'\nput goal finish 4 0",
        switches.join(" and ")
    );
    assert!(proved(&rooms(each, &vault, &vars)).states < 2000);
}

#[test]
fn pickups_that_can_be_left_behind_are_not() {
    let coins = |_| "put - coin 3 1\nput - coin 5 5\nput - chest 7 3 loot=coin".to_owned();
    let beyond = "put hole warp 9 6 target=vault.in\n--- map vault\n...\nput in warp 0 0\nput judge npc 2 0 actions='if count(\"coin\") >= 20 { win }'";
    trapped(&rooms(coins, beyond, ""), &["taking the warp `hole`"]);
    // With the second coin alone, the player can get in and not out.
    let fare = "put - coin 3 1\nput - coin 5 5 value=2\nput porter npc 7 1 actions='if count(\"coin\") >= 2 { warp vault.in }'";
    trapped(
        &room(
            fare,
            "--- map vault\n...\nput in warp 0 0\nput judge npc 2 0 actions='if count(\"coin\") >= 3 { win }'",
        ),
        &["talking to `porter`"],
    );
}

#[test]
fn money_without_end_is_decided() {
    let items: String = (0..8)
        .map(|it| format!("\"junk{it}\": (price: {}), ", 10 + 10 * it))
        .collect();
    let stock: String = (0..8).map(|it| format!("\"junk{it}\" ")).collect();
    let town = format!(
        "put boss npc 3 1 actions='give \"coin\" 5'\nput keeper npc 5 1 actions='shop {stock}\"pass\"'\nput goal finish 8 6 needs=pass"
    );
    proved(&room(
        &town,
        &format!(
            "--- game.ron\n(title: \"T\", start: \"room\", items: {{ {items}\"pass\": (price: 100) }})"
        ),
    ));
}

#[test]
fn more_money_than_any_one_price_can_be_needed() {
    let toll = |x| {
        format!(
            "put - obstacle {x} 0 actions='if count(\"coin\") >= 10 {{ take \"coin\" 10; remove }}'\n"
        )
    };
    let tolls: String = [2, 4, 6].map(toll).concat();
    let game = |way_back| {
        room(
            "put boss npc 3 1 actions='give \"coin\"'\nput hole warp 8 6 target=road.in",
            &format!(
                "--- map road\n........\nput in warp 0 0 {way_back}\n{tolls}put goal finish 7 0"
            ),
        )
    };
    proved(&game("target=room.hole"));
    trapped(&game(""), &["taking the warp `hole`"]);
}

#[test]
fn counters_without_end_are_decided() {
    let game = |test| {
        room(
            &format!(
                "put bell prop 3 1 actions='rings += 1'\nput judge npc 5 1 actions='if {test} {{ win }}'"
            ),
            "var rings = 0",
        )
    };
    proved(&game("rings >= 12"));
    trapped(
        &game("rings == 12"),
        &["pressing A at `bell`", "rings goes from 12 to 13"],
    );
    prove(&game("rings < 0"), None, Verdict::Unwinnable);
}

#[test]
fn a_search_without_end_stops_at_its_limits() {
    let game = room(
        "put bell prop 3 1 actions='rings += 1'\nput judge npc 5 1 actions='if rings % 2 == 2 { win }'",
        "var rings = 0",
    );
    let timed = ProofOptions {
        watch: &|states| states < 500,
        ..ProofOptions::default()
    };
    for (options, reason) in [
        (timed, "budget"),
        (
            ProofOptions {
                memory: 1 << 20,
                ..ProofOptions::default()
            },
            "1 MB",
        ),
    ] {
        let proof = load(&game).prove(&options).unwrap();
        assert_eq!(proof.verdict, Verdict::Undecided);
        assert_holds(&proof.reasons.concat(), &[reason]);
    }
}

#[test]
fn side_quests_that_pay_do_not_multiply_where_there_is_work() {
    let quest = |map| {
        format!(
            "put - chest 3 3 loot=toy{map}\nput - child 7 3 toy=toy{map}\nput - coin 1 0\nput - coin 5 1"
        )
    };
    let child = r#"entity child: npc { local toy = ""; local stage = 0; on interact {
        if stage == 0 { choose "Help?" { "Yes" { stage = 1 }; "No" { } } } else if stage == 1 and has(toy) { take toy; give "coin" random(3, 6); stage = 2 } } }
--- game.ron
(title: "T", start: "m0", items: { "pass": (price: 20), "bun": (price: 3) })"#;
    let town = "put keeper npc 5 5 actions='shop \"pass\" \"bun\"'\nput boss npc 3 5 actions='give \"coin\" 2'\nput goal finish 9 5 needs=pass";
    assert!(proved(&rooms(quest, town, child)).states < 10_000);
    trapped(
        &rooms(
            quest,
            &format!(
                "{town}\nput imp npc 7 5 actions='if has(\"pass\") {{ remove keeper; take \"pass\" }}'"
            ),
            child,
        ),
        &["talking to `imp`"],
    );
}

#[test]
fn money_stops_multiplying_once_the_last_thing_that_matters_is_bought() {
    let states = |more: &str| {
        let first = format!(
            "put keeper npc 1 4 actions='if not has(\"pass\") {{ shop \"pass\" }}'\nput boss npc 3 4 actions='give \"coin\" 1'\n{more}"
        );
        let sketch = format!(
            "--- map town\n.....#.......\n.............\n.....#.......\n.....#.......\n.....#.......\nput home player 0 0\n{first}
put gate obstacle 5 1 when='not has(\"pass\")'\nput box prop 9 2 pushable=true\nput goal npc 12 4 actions=win\nput out npc 12 0 actions=win\nput near npc 6 0 actions=win
--- game.ron\n(title: \"T\", start: \"town.home\", items: {{ \"pass\": (price: 10, sell_price: 0) }})"
        );
        proved(&sketch).states
    };
    let still_counts = "put snob npc 0 2 actions='if count(\"coin\") >= 10 { win }'";
    assert!(states("") * 4 < states(still_counts));
}

#[test]
fn a_name_that_has_meant_somebody_once_brings_in_nothing_more() {
    let chatter: String = (0..12)
        .map(|it| format!("if seen{it} {{ say ann \"Hm.\" }}; "))
        .collect();
    let vars: String = (0..12)
        .map(|it| format!("var seen{it} = false\n"))
        .collect();
    let sights: String = (0..12)
        .map(|it| format!("put - npc {it} 2 actions='seen{it} = not seen{it}'\n"))
        .collect();
    let game = |start: &str| {
        format!(
        "--- map town\n............\n............\n............\nput home player 0 0\nput goal npc 5 0 actions='call finale'\n{sights}--- game.ron\n(title: \"T\", start: \"town.home\", party: {{ \"ann\": () }})
--- scripts/main.tw\n{vars}on start {{ {start} }}\nscript finale {{ say ann \"Well.\"; {chatter}win }}"
    )
    };
    assert!(proved(&game("party_add \"ann\"")).states < 20);
    trapped(&game(""), &["ann"]);
}

#[test]
fn a_script_error_is_a_softlock_even_where_the_game_cannot_be_won() {
    let sketch = "--- map town\n....\nput home player 0 0\nput a npc 1 0 actions='lever = true'\nput b npc 0 1 actions='if lever { take \"gem\" }'\n--- scripts/main.tw\nvar lever = false";
    trapped(&sketch.replace("....", "....\n...."), &["gem"]);
}

/// A choice comes before each trap, so a search that took the key at once would never see it.
#[test]
fn a_key_is_not_taken_at_once_where_passing_it_by_can_be_a_trap() {
    let game = |ground: &str, rest: &str| {
        format!(
            "--- map cliff\n.......\n.......\n{ground}\nput home player 0 0\nput k key 3 0\nput porter npc 6 0 actions='choose \"Go?\" {{ \"Yes\" {{ going = true }}; \"No\" {{ }} }}'\n{rest}\n--- scripts/main.tw\nvar going = false"
        )
    };
    let (ledge, shut) = (
        "#v#####\n.......",
        "put bar obstacle 1 1 when='not going'\n",
    );
    for (ground, rest) in [
        (ledge, format!("{shut}put gate obstacle 4 3 when='not (has(\"k\") and going)'\nput goal finish 6 3")),
        (ledge, format!("{shut}put altar interactable 4 3 2x1 actions='if has(\"k\") {{ win }}'")),
        ("layer flood when=going\n   ~", "put goal finish 0 1 needs=k when=going".to_owned()),
        ("#######\n###d###\n#.....#\n#.....#", "put out warp 0 1 target=cliff.in when=going\nput in warp 3 3\nput goal finish 3 4 needs=k".to_owned()),
    ] {
        trapped(&game(ground, &rest), &[]);
    }
}

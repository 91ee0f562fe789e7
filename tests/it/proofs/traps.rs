//! Each kind of trap is found and described, and its mended twin is proved.

use tilewright::Verdict;

use super::{corridor, prove, proved, room, trapped};
use crate::play::assert_holds;

const CLIFF: &str =
    "--- map cliff\n.....\nvvvvv\n.....\nput home player 0 0\nput goal finish 4 2 needs=brass\n";

#[test]
fn a_ledge_traps_whoever_leaves_the_key_above_it() {
    proved(&format!("{CLIFF}put brass key 1 2"));
    let proof = trapped(
        &format!("{CLIFF}put brass key 3 0"),
        &["maps/cliff.tmx", "hopping down over the ledge"],
    );
    assert_eq!(proof.traps.len(), 1);
}

#[test]
fn selling_the_key_is_blamed_on_its_choice() {
    let game = |sale| {
        room(
            "put brass key 3 3\nput goal finish 7 5 needs=brass\nput pedlar npc 5 1 script=haggle",
            &format!(
                "script haggle {{\n choose \"Sell?\" {{\n \"No\" {{ }}\n \"Yes\" if has(\"brass\") {{ {sale} }} }} }}"
            ),
        )
    };
    proved(&game("say \"Keep it.\""));
    trapped(
        &game("take \"brass\""),
        &[
            "scripts/main.tw:2",
            "picking \"Yes\"",
            "count(\"brass\") goes from 1 to 0 (scripts/main.tw:4)",
        ],
    );
}

#[test]
fn a_shop_can_buy_the_key_or_take_the_last_coin() {
    let game = |items: &str, more: &str| {
        room(
            &format!(
                "put goal finish 7 5 needs=brass\nput keeper npc 5 1 actions='shop \"brass\" \"bun\"'\n{more}"
            ),
            &format!(
                "on start {{ give \"coin\" 10 }}\n--- game.ron\n(title: \"T\", start: \"room\", items: {{ {items} }})"
            ),
        )
    };
    let (keeps, sells) = (
        r#""brass": (price: 8, sell_price: 0), "bun": (price: 2, sell_price: 2)"#,
        r#""brass": (price: 8), "bun": (price: 2, sell_price: 2)"#,
    );
    proved(&game(keeps, ""));
    trapped(&game(sells, ""), &["picking \"brass\""]);
    trapped(
        &game(
            r#""brass": (price: 8, sell_price: 0), "bun": (price: 3, sell_price: 0)"#,
            "",
        ),
        &["picking \"bun\""],
    );
    proved(&game(sells, "put boss npc 1 5 actions='give \"coin\" 3'"));
}

#[test]
fn rare_bad_luck_is_rolled_in_the_test() {
    let proof = trapped(
        &room(
            "put goal finish 7 5\nput imp npc 3 1 actions='if random(1, 1000000) == 777 { remove goal }'",
            "",
        ),
        &["talking to `imp`", "`random` gives 777"],
    );
    assert_holds(&proof.traps[0].test, &["roll 777"]);
    let lucky = proved(&room(
        "put imp npc 3 1 actions='if random(1, 100) * random(1, 100) == 9801 { win }'",
        "",
    ));
    assert_holds(&lucky.walkthrough.unwrap(), &["roll 99\n  roll 99"]);
}

#[test]
fn a_boulder_can_block_the_way_until_the_map_is_left() {
    let game = |door| {
        format!(
            "--- map cave\n...###\n......\n...###\nput home player 0 0\nput rock prop 1 1 pushable=true\nput goal finish 5 1\n{door}\n--- map out\n..\nput door warp 0 0 target=cave.door"
        )
    };
    trapped(&game("put door warp 0 2"), &["pushing `rock` to (3, 1)"]);
    proved(&game("put door warp 0 2 target=out.door"));
}

#[test]
fn an_item_is_used_from_every_tile_that_matters() {
    let game = |deed| {
        room(
            "put goal finish 7 5",
            &format!(
                "on start {{ give \"wand\" }}\nscript wave {{ if player.x == 6 and player.y == 2 and player.facing == left {{ {deed} }} }}\n--- game.ron\n(title: \"T\", start: \"room\", items: {{ \"wand\": (on_use: \"wave\") }})"
            ),
        )
    };
    trapped(&game("remove goal"), &["using \"wand\""]);
    proved(&game("say \"Sparks.\""));
}

#[test]
fn every_kind_of_script_error_is_reached() {
    let faults = [
        "take \"gem\"",
        "say \"{10 / zero}\"",
        "move self up 5",
        "warp back",
        "face ghost left",
        "n = n * 2",
        "call deep",
        "while zero == 0 { }",
        "wait (zero - 1)",
        "say mira \"Hi.\"",
    ];
    for fault in faults {
        let script = format!(
            "var zero = 0\nvar n = 1\nscript deep {{ call deep }}\nscript fault {{\n{fault}\n}}\n--- map other\n.\nput ghost npc 0 0\n--- game.ron\n(title: \"T\", start: \"room\", party: {{ \"mira\": () }})"
        );
        trapped(
            &room("put goal finish 7 5\nput imp npc 3 1 script=fault", &script),
            &["scripts/main.tw:", "script error"],
        );
    }
}

#[test]
fn an_error_in_a_side_quest_is_found_though_the_goal_does_not_need_it() {
    let game = |test| {
        room(
            &format!(
                "put goal finish 7 5\nput gem key 1 4\nput a npc 3 1 actions='if has(\"gem\") {{ asked = true }}'\nput b npc 5 1 actions='if {test} {{ take \"gem\" }}'"
            ),
            "var asked = false",
        )
    };
    trapped(&game("asked"), &["cannot take 1 of \"gem\""]);
    proved(&game("asked and has(\"gem\")"));
}

#[test]
fn control_that_never_comes_back_is_a_trap() {
    let game = |deed| {
        room(
            &format!("put goal finish 7 5\nput imp npc 3 1 actions='{deed}'"),
            "var done = false\nscript finish { done = true }",
        )
    };
    trapped(&game("wait until done"), &["does not get control back"]);
    trapped(
        &game("while true { say \"Again.\" }"),
        &["does not get control back"],
    );
    trapped(
        &game("while true { choose \"Well?\" { \"A\" { }; \"B\" { } } }"),
        &["no option"],
    );
    proved(&game(
        "while true { choose \"Well?\" { \"A\" { }; \"B\" { break } } }",
    ));
    trapped(
        "--- map belt\n.RD\n.UL\n...\nput home player 0 0\nput goal finish 0 2",
        &["does not get control back"],
    );
}

#[test]
fn losing_is_no_trap_but_having_nothing_else_left_is() {
    proved(&room(
        "put goal finish 7 5\nput imp npc 3 1 actions='choose \"Jump?\" { \"Yes\" { choose \"Last words?\" { \"None\" { lose } } }; \"No\" { } }'",
        "",
    ));
    trapped(
        &room(
            "put goal finish 7 5\nput imp npc 3 1 actions='remove goal'\nput pit trigger 5 5 actions=lose",
            "",
        ),
        &["talking to `imp`"],
    );
}

#[test]
fn distinct_traps_are_reported_apart() {
    let proof = trapped(
        &room(
            "put goal finish 7 5\nput a npc 3 1 actions='remove goal'\nput b trigger 1 4 actions='remove goal'",
            "",
        ),
        &[],
    );
    assert_eq!(proof.traps.len(), 2);
}

#[test]
fn conditions_that_watch_the_player_and_lookouts_are_followed() {
    trapped(
        &room(
            "put goal finish 7 5\nput eye eye 8 0",
            "entity eye: npc { page when player.x == 4 and player.y == 6 { on auto { remove goal } } }",
        ),
        &[],
    );
    let guard = |facing| {
        room(
            &format!("put goal finish 7 5\nput guard guard 4 0 facing={facing}"),
            "entity guard: npc { sight = 3; fix_direction = true; on sight { remove goal } }",
        )
    };
    trapped(&guard("down"), &[]);
    proved(&guard("up"));
}

#[test]
fn an_unwinnable_game_lists_what_was_never_reached_or_true() {
    let game = room(
        "put stairs warp 7 5 target=attic.top when='quest == 2'\nput elder npc 3 1 actions='quest = 1'",
        "var quest = 0\n--- map attic\n..\nput top warp 0 0\nput goal finish 1 0",
    );
    let proof = prove(&game, None, Verdict::Unwinnable);
    assert_eq!(proof.maps_never_reached, ["attic"]);
    assert_holds(
        &proof.conditions_never_held.join("\n"),
        &["maps/room.tmx:", "quest == 2"],
    );
    assert_holds(
        &prove(&game, Some("quest == 1"), Verdict::Proved)
            .walkthrough
            .unwrap(),
        &["expect quest == 1"],
    );
}

#[test]
fn nothing_after_the_goal_counts() {
    let game = corridor("put snare trigger 6 1 actions='remove goal'", "");
    prove(&game, Some("player.x == 4"), Verdict::Proved);
    prove(&game, None, Verdict::Unwinnable);
}

#[test]
fn the_walkthrough_gets_through_chatter_and_odd_names() {
    let chatter = "put - trigger 2 1 actions='choose \"Hm?\" { \"So\" { }; \"So\" { ask name \"Name?\" } }'\nput gate door 6 1 needs=odd\nput up npc 0 0 actions='choose \"?\" { \"Same\" { }; \"Same\" { give \"odd\" } }'";
    proved(&corridor(chatter, "var name = \"\""));
}

#[test]
fn a_key_that_is_used_up_can_be_spent_on_the_wrong_door() {
    let game = |uses_up| {
        corridor(
            &format!(
                "put k key 1 1\nput gate door 6 1 needs=k uses_up=true\nput cupboard door 3 0 needs=k uses_up={uses_up}"
            ),
            "",
        )
    };
    let proof = trapped(
        &game(true),
        &["walking into `cupboard`", "count(\"k\") goes from 1 to 0"],
    );
    assert_holds(&proof.walkthrough.unwrap(), &["go gate"]);
    proved(&game(false));
}

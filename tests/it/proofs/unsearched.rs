//! What is not searched gives `undecided` where it matters, and is ignored where it does not.

use super::{corridor, proved, room, trapped, undecided};
use crate::play::{assert_holds, faults};

/// With a finish in the open, or with none.
fn pair(entities: &str, script: &str, reason: &str) {
    undecided(
        &room(
            &entities.replace("DEED", "win"),
            &script.replace("DEED", "win"),
        ),
        reason,
    );
    let idle = |text: &str| text.replace("DEED", "message \"Ha.\"");
    proved(&room(
        &format!("put goal finish 0 0\n{}", idle(entities)),
        &idle(script),
    ));
}

#[test]
fn ask() {
    pair(
        "put sphinx npc 3 1 actions='ask word \"Word?\"; if word == \"sesame\" { DEED }'",
        "var word = \"\"",
        "`ask`",
    );
}

#[test]
fn the_clock() {
    pair(
        "put judge npc 3 1 actions='if game.time < 5 { DEED }'",
        "",
        "the clock",
    );
    pair(
        "put judge npc 3 1 actions='if game.steps > 2 { DEED }'",
        "",
        "the clock",
    );
}

#[test]
fn background_scripts() {
    pair(
        "put judge npc 3 1 actions='if ripe { DEED }'",
        "var ripe = false\non parallel when not ripe { wait 2; ripe = true }",
        "background script",
    );
    pair(
        "put timer timer 5 5",
        "entity timer: interactable { on parallel { while true { wait 1; DEED } } }",
        "background script",
    );
    undecided(
        &room(
            "put goal finish 0 0",
            "on parallel when true { wait 30; take \"gem\" }",
        ),
        "background script",
    );
}

#[test]
fn wanderers() {
    pair(
        "put cat npc 5 4 behavior=wander\nput judge npc 1 3 actions='if cat.x == 4 { DEED }'",
        "",
        "wanderer",
    );
    pair(
        "put cat cat 5 4 behavior=wander",
        "entity cat: npc { on touch { DEED } }",
        "wanderer",
    );
    pair(
        "put owl owl 5 4 behavior=look sight=3",
        "entity owl: npc { on sight { DEED } }",
        "wanderer",
    );
    undecided(&corridor("put cat npc 4 1 behavior=wander", ""), "wanderer");
    undecided(&corridor("put cat npc 4 1 behavior=pace_x", ""), "wanderer");
    undecided(
        &room("put goal finish 0 0\nput dog npc 5 4 behavior=chase", ""),
        "wanderer",
    );
}

#[test]
fn a_wanderer_with_room_is_passed_and_talked_to() {
    proved(
        "--- map hall\n###...###\n.........\n###...###\nput home player 0 1\nput goal finish 8 1 needs=pass\nput cat npc 4 1 behavior=wander range_x=1 actions='give \"pass\"'",
    );
    let hall = |wall| {
        format!(
            "--- map hall\n{wall}.{wall}\n.....\n{wall}.{wall}\nput home player 0 1\nput goal finish 4 1\nput guard npc 2 1 behavior=pace_y"
        )
    };
    proved(&hall(".."));
    // With no rest at the ends, it holds the middle tile for good.
    undecided(&hall("##"), "wanderer");
    trapped(
        &room(
            "put goal finish 8 6\nput cat npc 4 3 behavior=wander actions='choose \"?\" { \"No\" { }; \"Yes\" { remove goal } }'",
            "",
        ),
        &["picking \"Yes\""],
    );
}

#[test]
fn one_that_stops_for_good_may_stop_in_a_doorway() {
    let elder = "var met = false\nentity elder: npc { behavior = wander; range_x = 1; range_y = 1; page { on interact { met = true } }; page when met { behavior = still } }";
    proved(&room(
        "put goal finish 8 0 when=met\nput elder elder 4 4",
        elder,
    ));
    undecided(
        &format!(
            "--- map hall\n...##\n.....\n...##\nput home player 0 0\nput goal finish 4 1 when=met\nput elder elder 1 1\n--- scripts/main.tw\n{elder}"
        ),
        "wanderer",
    );
}

const FERRY: &str = "--- map shore\n...\nput home player 0 0\nput on warp 2 0 target=lake.in\n--- map lake\n..~~~..\nPROPERTIES\nput in warp 0 0 target=shore.on\nput way - 2 0 line 0,0 2,0\nput raft platform 2 0 route=way\nput out warp 6 0 target=isle.in\n--- map isle\n...\nput in warp 0 0 target=lake.out\nput goal finish 2 0\n--- scripts/main.tw\n";
const CROSSING: &str = "script cross { go 1 0; wait until raft.x == 2 and not raft.moving; step right; wait until raft.x == 4 and not raft.moving; go out }";

#[test]
fn platforms() {
    undecided(&FERRY.replace("PROPERTIES", ""), "platform");
}

#[test]
fn a_solution_is_taken_on_trust_if_it_plays() {
    let game = |script: &str| FERRY.replace("PROPERTIES", "set solution=cross") + script;
    let proof = proved(&game(CROSSING));
    assert_holds(
        &proof.assumptions.join("\n"),
        &["maps/lake.tmx:", "map `lake`"],
    );
    assert_holds(&proof.walkthrough.unwrap(), &["call cross"]);
    undecided(&game("script cross { go out }"), "`solution`");
    assert_holds(
        &faults(&game("script cross { say \"No verbs.\" }")).0,
        &["holds no test verb"],
    );
    assert_holds(&faults(&game("script crosss { go out }")).0, &["crosss"]);
}

#[test]
fn enemies() {
    undecided(&corridor("put slime enemy 4 1 behavior=chase", ""), "enemy");
    undecided(&corridor("put slime enemy 4 1", ""), "is not searched");
    proved(&room(
        "put goal finish 0 0\nput slime enemy 6 4 behavior=wander",
        "",
    ));
}

#[test]
fn turrets() {
    undecided(
        &room("put gun turret 6 1\nput slime enemy 6 4", "on kill { win }"),
        "not searched",
    );
    undecided(
        &room(
            "put gun turret 6 1\nput slime enemy 6 4\nput judge npc 1 3 actions='if not slime.present { win }'",
            "",
        ),
        "turret",
    );
    proved(&room("put goal finish 0 0\nput gun turret 6 1", ""));
}

#[test]
fn spawners() {
    pair(
        "put mint spawner 5 4 spawner.entity=coin\nput judge npc 1 3 actions='if has(\"coin\") { DEED }'",
        "",
        "spawner",
    );
    undecided(
        &room(
            "put goal finish 0 0\nput imp npc 3 1 actions='spawn prop 20'",
            "",
        ),
        "`spawn`",
    );
}

#[test]
fn health() {
    pair(
        "put judge npc 3 1 actions='if player.hp == 3 { DEED }'",
        "",
        "health",
    );
    undecided(
        &corridor("put thorns trigger 4 1 actions='hurt 1'", ""),
        "health",
    );
    proved(&room(
        "put goal finish 0 0\nput thorns trigger 4 4 actions='hurt 1'",
        "",
    ));
}

#[test]
fn dying_can_send_the_player_back_to_where_there_is_no_way_on() {
    let game = |flag| {
        format!(
            "--- map hall\n.......\n####.##\nput home player 0 0\n{flag}\nput gate obstacle 2 0 hidden=true\nput - trigger 3 0 actions='show gate'\nput thorns npc 4 1 actions='hurt 3'\nput goal finish 6 0"
        )
    };
    trapped(&game("put flag checkpoint 1 0"), &["talking to `thorns`"]);
    proved(&game(""));
}

#[test]
fn a_property_that_decides_an_event_is_not_followed_when_it_is_assigned() {
    undecided(
        &room(
            "put goal finish 8 6\nput imp npc 3 1 actions='goal.needs = \"moon\"'",
            "",
        ),
        "this use of",
    );
    trapped(
        &corridor(
            "put rock prop 4 1 solid=false\nput imp npc 1 0 actions='rock.solid = true'",
            "",
        ),
        &["talking to `imp`"],
    );
}

#[test]
fn a_trap_that_hangs_on_none_of_it_is_still_reported() {
    trapped(
        &room(
            "put goal finish 8 6\nput imp npc 3 1 actions='warp cell'\nput lift warp 0 6 target=lake.in",
            "--- map cell\n.\nput in player 0 0\n--- map lake\n..\nput in warp 0 0\nput raft platform 1 0",
        ),
        &["talking to `imp`"],
    );
}

#[test]
fn a_free_map_needs_a_solution() {
    let game = |properties: &str| {
        format!(
            "--- map porch\n...\nput home player 0 0\nput in warp 2 0 target=yard.back\n--- map yard\n......\n......\nset movement=free {properties}
put back warp 0 0 target=porch.in\nput box prop 2 0 body.mass=5\nput out warp 5 1 target=shed.door\n--- map shed\n...\nput door warp 0 0\nput goal finish 2 0
--- scripts/main.tw\nscript cross {{ go out }}"
        )
    };
    undecided(&game(""), "a free map");
    assert_eq!(proved(&game("solution=cross")).assumptions.len(), 1);
}

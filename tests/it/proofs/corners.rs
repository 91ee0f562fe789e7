//! Ways in which a fact can matter that the footprints of single statements do not show.

use tilewright::Verdict;

use super::{corridor, prove, proved, room, trapped, undecided};

const SPADE: &str = "on start { give \"spade\" }\nscript dig { if player.x == 4 and player.y == 4 { win } }\n--- game.ron\n(title: \"T\", start: \"room\", items: { \"spade\": (on_use: \"dig\") })";

#[test]
fn a_local_counts_on_the_first_map() {
    proved(&room(
        "put bell bell 3 1",
        "entity bell: prop { local rings = 0; on interact { rings += 1; if rings >= 3 { win } } }",
    ));
}

#[test]
fn on_auto_runs_again_for_a_page_that_only_reads_differently() {
    let till = "var flag = false\non start { give \"coin\" }\nentity till: npc { on auto { take \"coin\" }; page { text = \"A\" }; page when flag { text = \"B\" } }";
    trapped(
        &room(
            "put goal finish 7 5\nput till till 5 3\nput imp npc 3 1 actions='flag = true'",
            till,
        ),
        &["script error"],
    );
}

#[test]
fn pages_can_set_each_other_off_for_ever() {
    for pages in [
        "page when flag { on auto { flag = false; say \"A\" } }; page when lit and not flag { on auto { flag = true } }",
        "page when lit { on auto { remove; wait 0.1; show } }",
    ] {
        let script =
            format!("var flag = false\nvar lit = false\nentity ghost: interactable {{ {pages} }}");
        trapped(
            &room(
                "put goal finish 7 5\nput ghost ghost 5 3\nput imp npc 3 1 actions='lit = true'",
                &script,
            ),
            &["control back"],
        );
    }
}

#[test]
fn what_can_be_walked_round_may_stand_on_the_tile_that_matters() {
    trapped(
        &room(
            "put rock prop 4 4 hidden=true\nput imp npc 3 1 actions='show rock'",
            SPADE,
        ),
        &["talking to `imp`"],
    );
    proved(&room(
        "put rock prop 4 4\nput imp npc 3 1 actions='remove rock'",
        SPADE,
    ));
    prove(
        &room(
            "put rock prop 4 4\nput imp npc 3 1 actions='remove rock'",
            "",
        ),
        Some("player.x == 4 and player.y == 4"),
        Verdict::Proved,
    );
}

#[test]
fn the_player_arrives_facing_as_they_left() {
    let beyond = "on arrive cell { move player forward }\n--- map cell\n#.#\n...\n###\nput in player 1 1\nput goal finish 2 1";
    trapped(
        &room("put porter npc 4 3 actions='warp cell'", beyond),
        &["a wall is in the way"],
    );
}

#[test]
fn names_mean_another_map_after_a_warp_in_a_together() {
    let script = "var flag = false\nscript ride { together { warp cell; wait 1 }; if flag { face lever up } }\n--- map cell\n...\nput in player 0 0\nput goal finish 2 0";
    trapped(
        &room(
            "put porter npc 4 3 script=ride\nput lever prop 7 1 actions='flag = true'",
            script,
        ),
        &["no entity `lever`"],
    );
}

#[test]
fn a_computed_place_is_where_its_page_puts_it() {
    let script = "var flag = false\nvar to = \"\"\nentity mark: interactable { page { }; page when flag { x = 4 } }\n--- map cell\n...#.\nput mark mark 0 0\nput goal finish 2 0";
    trapped(
        &room(
            "put porter npc 4 3 actions='to = \"cell.mark\"; warp to'\nput lever prop 7 1 actions='flag = true'",
            script,
        ),
        &["`lever`"],
    );
}

#[test]
fn what_is_on_a_counter_can_come_to_take_the_a() {
    trapped(
        "--- map shop\n..c.\nput home player 0 0\nput vase prop 2 0\nput clerk npc 3 0 actions=win\nput imp trigger 1 0 when='has(\"ink\")' actions='vase.text = \"A vase.\"'\nput ink interactable 0 0 actions='give \"ink\"'",
        &[],
    );
}

#[test]
fn numbers_that_overflow_soon_are_errors() {
    let game = |deed| {
        room(
            &format!("put goal finish 7 5\nput imp npc 3 1 actions='{deed}'"),
            "var n = 0\nvar z = 1.0\non start { give \"a\" }",
        )
    };
    for deed in [
        "n += 1; say \"{n * 1000000000 * 1000000000}\"",
        "give \"b\" count(\"a\"); give \"a\" count(\"b\")",
        "z = z / 0.001",
    ] {
        trapped(&game(deed), &["script error"]);
    }
    undecided(&game("ask n \"How many?\"; say \"{n * 25}\""), "`ask`");
    for deed in [
        "n += 1; give \"coin\" n",
        "n += 1; say \"{n * n}\"",
        "n += 1; repeat n { flash }",
        "n += 1; z += n * 2",
        "ask n \"Age?\"; say \"{n + 1}\"",
    ] {
        proved(&game(deed));
    }
}

#[test]
fn the_hud_goes_on_reading_on_the_next_map() {
    undecided(
        &room(
            "put on warp 7 5 target=cell\nput imp npc 3 1 actions='hud text \"a\" \"{imp.x}\"'",
            "--- map cell\n..\nput in player 0 0\nput goal finish 1 0",
        ),
        "shown",
    );
}

#[test]
fn more_health_may_be_the_way_through() {
    undecided(
        &corridor(
            "put nurse npc 1 0 actions='player.hp = 10'\nput thorns trigger 4 1 actions='hurt 5'",
            "",
        ),
        "health",
    );
}

#[test]
fn a_wanderer_that_is_needed_may_get_out_of_reach() {
    let game = |ground, rest| {
        format!(
            "--- map yard\n{ground}\nput home player 0 0\nput lever prop 0 1 actions='shut = true'\nput cat cat 3 1\n--- scripts/main.tw\nvar shut = false\nentity cat: npc {{ behavior = wander; solid = false; swims = true; page {{ on interact {{ if shut {{ win }} }} }}; {rest} }}"
        )
    };
    undecided(
        &game(
            "......\n......\n......\nlayer wall when=shut\n    #\n    #\n    #",
            "",
        ),
        "wanderer",
    );
    undecided(
        &game(
            "....~~\n....~~\n....~~",
            "page when shut { behavior = still; on interact { win } }",
        ),
        "wanderer",
    );
    undecided(&game("....R.\n....R.\n....R.", ""), "wanderer");
    proved(&game("......\n......\n......", ""));
    proved(&room(
        "put goal finish 0 0\nput dog npc 5 4 behavior=wander\nput imp npc 3 1 actions='walk dog player'",
        "",
    ));
}

#[test]
fn a_solution_is_played_from_each_state_that_it_can_tell_apart() {
    let race = |test| {
        format!(
            "var flag = false\nscript run {{ {test}; go goal }}\nentity gate: obstacle {{ solid = false; on parallel {{ wait 2; self.solid = true }} }}\n--- map track\n......\nset solution=run\nput in player 0 0\nput gate gate 4 0\nput goal finish 5 0"
        )
    };
    let game = |deed, test| {
        room(
            &format!("put on warp 7 5 target=track\nput imp npc 3 1 actions='{deed}'"),
            &race(test),
        )
    };
    proved(&game("flag = true", "tick"));
    undecided(&game("flag = true", "expect not flag"), "`solution`");
    undecided(&game("player.speed = 1.0", "tick"), "`solution`");
}

#[test]
fn coins_for_a_finish_are_taken_at_once_whatever_is_round_it() {
    let coins: String = (0..21)
        .map(|it| format!("put - coin {} {}\n", it % 7, 3 + it / 7))
        .collect();
    for more in [
        "put goal finish 7 1\nput - text 8 1 text=Hi",
        "put goal finish 6 1 2x1",
        "put goal finish 7 3",
        "put goal finish 7 1\nput imp npc 3 0 actions='walk self 4 0'",
        "put goal finish 7 1\nput - npc 6 0 behavior=wander",
        "layer ice\ni\nput goal finish 7 1",
    ] {
        assert!(
            proved(&room(&format!("set coins_to_win=10\n{coins}{more}"), "")).states < 3000,
            "{more}"
        );
    }
}

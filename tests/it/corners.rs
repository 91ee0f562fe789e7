//! Corners of the rules that an author can walk into, each as a game of its own.

use crate::play::{assert_passes, load};

fn check(game: &str, test: &str) {
    let sketch = format!("{game}\n--- tests/a.tw\ntest \"it\" {{ {test} }}");
    assert_passes(&load(&sketch), 4);
}

#[test]
fn a_lookout_that_returns_to_its_post_does_not_fire_again() {
    check(
        "--- map a\n.....\n.....\nput - player 1 0\nput - sentry 4 1
--- scripts/a.tw
var halts = 0
entity sentry: npc {
  sight = 4; facing = left
  on sight { halts += 1; move self left 2; say \"Halt\"; move self right 2; face self left }
}",
        "start; step down; expect halts == 1",
    );
}

#[test]
fn a_floor_that_collapses_does_not_leave_the_player_standing_on_a_pit() {
    check(
        "--- map a\n.ooo.\nlayer boards when='not fallen'\n ___
put - player 0 0\nput - trigger 3 0 actions='fallen = true'
--- scripts/a.tw\nvar fallen = false",
        "start; step right 3; expect player.x == 0 or player.x == 4",
    );
}

#[test]
fn the_last_safe_tile_may_be_one_that_a_script_walked_the_player_to() {
    check(
        "--- map a\n.....o\nput - player 0 0",
        "start; move player right 5; expect player.x == 4",
    );
}

#[test]
fn a_pit_does_not_return_the_player_onto_a_solid_entity() {
    check(
        "--- map a\n...o\n....\nput - player 2 0\nput cat npc 0 0 behavior=chase speed=8",
        "start; step right; expect cat.x != player.x or cat.y != player.y",
    );
}

#[test]
fn a_bridge_with_no_height_carries_the_player_over_water_between_cliffs() {
    check(
        "--- map a\n1~~1\nlayer deck\n BB\ntile B bridge=true\nput - player 0 0",
        "start; step right 3; expect player.x == 3",
    );
}

#[test]
fn a_hop_does_not_cross_a_blocked_edge_beyond_the_ledge() {
    check(
        "--- map a\n.>F\ntile F blocks=left\nput - player 0 0",
        "start; step right; expect player.x == 0",
    );
}

#[test]
fn an_object_that_is_talked_to_as_it_arrives_ends_facing_the_player() {
    check(
        "--- map a\n..\n..\nput - player 1 1 facing=left
put snail npc 0 0 behavior=pace_y speed=1 text=Hello",
        "start; wait until snail.moving; press a; wait 2
         expect game.busy and snail.y == 1 and snail.facing == right",
    );
}

#[test]
fn talking_holds_an_object_that_a_background_script_walks() {
    check(
        "--- map a\n.........\n.........\nput - player 1 1 facing=up\nput walker rambler 0 0
--- scripts/a.tw
entity rambler: npc {
  on parallel { move self right 8; move self left 8 }
  on interact { wait 1.5; say \"Hello\" }
}",
        "start; wait until walker.moving; press a; wait until said(\"Hello\"); expect walker.x <= 2",
    );
}

#[test]
fn lock_all_lasts_across_a_warp_until_its_script_ends() {
    check(
        "--- map a\n.\nput - player 0 0
--- map b\n...\n...\nput pacer npc 0 0 behavior=pace_x
--- scripts/a.tw\nscript scene { lock all; warp b 0 1; wait 1 }",
        "start; call scene; expect pacer.x == 0",
    );
}

#[test]
fn there_is_no_step_out_of_a_door_that_on_arrive_has_taken_the_player_from() {
    check(
        "--- map a\n.\nput - player 0 0\n--- map b\n#d.\n...\nput door warp 1 0
--- scripts/a.tw\non arrive b { teleport 2 0 }",
        "start; warp b.door; expect player.x == 2 and player.y == 0",
    );
}

#[test]
fn go_makes_room_for_a_wanderer_that_it_has_shut_in() {
    check(
        "--- map a\n.....\n##.##\nput - player 2 0\nput - npc 2 1 behavior=wander",
        "start; go 2 1; expect player.y == 1",
    );
}

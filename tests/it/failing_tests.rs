//! When a game's test fails, and what it then says.

use tilewright::TestOptions;

use crate::play::{assert_holds, failure, load};

const GAME: &str = r#"--- map room
....#.
.####.
put home player 0 0
put clerk npc 0 1 script=ask
put - trigger 2 0 actions='say "Halt"'
put far npc 3 0
put ghost npc 5 1 hidden=true
--- map hall
....
put - warp 1 0 target=room.home
put porter npc 3 0
--- scripts/main.tw
var gold = 3
script ask { say "Hello"; choose "Well?" { "Yes" { }; "No" { } } }
script forever { while true { wait 1 } }
script quiz { ask gold "How many?" }
script rob { take "gem" }
"#;

macro_rules! failures {
    ($($name:ident: $body:literal, $words:expr;)*) => {$(
        #[test]
        fn $name() {
            let report = failure(&format!("{GAME}--- tests/a.tw\ntest \"it\" {{\n{}\n}}", $body));
            assert_holds(&report, &["tests/a.tw:2:", $body]);
            assert_holds(&report, &$words);
        }
    )*};
}

failures! {
    expect_shows_the_values_of_its_parts:
        "start; expect gold + player.x == 4", ["gold is 3", "player.x is 0"];
    expect_shows_the_last_lines_said:
        "start; talk clerk; expect false", ["\"Hello\"", "\"Well?\""];
    go_fails_where_no_way_leads: "start; go 5 0", ["no way"];
    go_names_who_blocks_the_way: "start room 5 0; show ghost; go 5 1", ["`ghost`"];
    talk_fails_if_a_script_stops_the_player: "start; talk far", ["stopped the player", "waits for the player to read"];
    talk_fails_if_the_entity_is_absent: "start; talk ghost", ["`ghost` is absent"];
    pick_lists_what_is_on_offer:
        "start; talk clerk; pick \"Ye\"", ["not on offer", "\"Yes\", \"No\""];
    pick_fails_with_no_choice_up: "start; pick \"Yes\"", ["no choice is up"];
    step_fails_with_a_choice_up: "start; talk clerk; step right", ["a choice is up"];
    until_fails_if_it_never_holds: "start; step right until gold == 4", ["ten minutes"];
    wait_until_fails_after_ten_minutes: "start; wait until gold == 4", ["ten minutes"];
    settling_fails_after_ten_minutes: "start; call forever", ["ten minutes"];
    a_roll_has_to_fit_its_random: "start; roll 7; gold = random(1, 6)", ["rolled 7"];
    a_verb_cannot_come_before_start: "step right; start", ["not started"];
    a_test_starts_only_once: "start; start", ["already started"];
    a_test_cannot_loop_for_ever: "start; while true { }", ["10 million"];
    a_failure_says_what_each_script_waits_for:
        "start; talk clerk; expect false", ["scripts/main.tw:2", "waits for the player's answer"];
    a_script_error_comes_with_the_line_that_led_to_it:
        "start; call rob", ["scripts/main.tw:5:", "a script error happened during this"];
    go_says_that_a_tile_is_solid: "start; go 4 0", ["that tile is solid"];
    go_says_that_a_tile_is_off_the_map: "start; go 9 9", ["off the map"];
    go_fails_after_the_ending: "start; win; go 1 0", ["the game has ended"];
    talk_fails_if_a_warp_takes_the_player: "start hall 0 0; talk porter", ["a warp stopped", "waits for a warp"];
    a_locked_player_is_named: "start; lock player; step right", ["stayed locked"];
    type_fails_with_no_question_up: "start; type \"Ash\"", ["no question is up"];
    type_says_how_much_fits: "start; call quiz; type \"1x\"", ["does not fit", "\"1\""];
    step_fails_with_a_question_up: "start; call quiz; step right", ["a question is up", "`type`"];
    use_fails_without_the_item: "start; use \"gem\"", ["the player has none"];
    use_fails_if_the_item_has_no_use: "start; give \"gem\"; use \"gem\"", ["no `on_use`"];
    input_names_an_unknown_button: "start; input \"+jump\"", ["no button `+jump`", "`start`"];
    a_count_cannot_be_negative: "start; tick (gold - 4)", ["cannot be -1"];
    a_test_cannot_wait_for_days: "start; wait 90000", ["24 hours"];
    a_snapshot_needs_its_picture: "start; snapshot \"a\"", ["tests/snapshots/a.png", "`--update`"];
}

#[test]
fn a_test_has_to_start_the_game() {
    let report = failure(&format!("{GAME}--- tests/a.tw\ntest \"it\" {{ }}"));
    assert_holds(&report, &["tests/a.tw:1:", "start"]);
}

#[test]
fn results_are_in_order_of_file_and_line_however_long_each_takes() {
    let game = load(&format!(
        r#"{GAME}--- tests/b.tw
test "a" {{ start }}
--- tests/a.tw
test "z" {{ start; wait 300 }}
test "m" {{ start; expect false }}"#
    ));
    let results = game.test(&TestOptions::default());
    let seen: Vec<_> = results
        .iter()
        .map(|it| (&*it.name, &*it.place, it.failure.is_some()))
        .collect();
    let wanted = [
        ("z", "tests/a.tw:1", false),
        ("m", "tests/a.tw:2", true),
        ("a", "tests/b.tw:1", false),
    ];
    assert_eq!(seen, wanted);
}

#[test]
fn a_failure_has_the_first_seed_that_fails_and_a_picture() {
    let game = load(&format!(
        "{GAME}--- tests/a.tw\ntest \"it\" {{ start; expect random(1, 8) != 1 }}"
    ));
    let run = |seeds| {
        let options = TestOptions {
            seeds,
            ..TestOptions::default()
        };
        game.test(&options).remove(0).failure
    };
    let first = (0..100).find(|&seed| run(seed..seed + 1).is_some());
    let failure = run(0..100).unwrap();
    assert_eq!(Some(failure.seed), first);
    assert_eq!(failure.picture.unwrap().size().width, 320);
}

#[test]
fn tests_in_subfolders_are_not_run() {
    let game = load(&format!(
        "{GAME}--- tests/old/a.tw\ntest \"it\" {{ start }}"
    ));
    assert!(game.test(&TestOptions::default()).is_empty());
}

#[test]
fn a_go_with_no_way_says_what_kind_of_thing_is_in_it() {
    let cases = [
        (".<..", "not back: a ledge"),
        ("..11", "at height 1"),
        (".#..", "walls, water or pits cut (3, 0) off"),
        ("..##", "no tile at or beside (3, 0)"),
    ];
    for (row, words) in cases {
        let game = format!(
            "--- map room\n{row}\nput home player 0 0\nput sign text 3 0\n--- tests/a.tw\ntest \"a\" {{ start; expect reachable(0, 0) and not reachable(3, 0); talk sign }}"
        );
        crate::play::assert_holds(&crate::play::failure(&game), &[words]);
    }
}

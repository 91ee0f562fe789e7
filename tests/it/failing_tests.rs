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
--- scripts/main.tw
var gold = 3
script ask { say "Hello"; choose "Well?" { "Yes" { }; "No" { } } }
script forever { while true { wait 1 } }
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
    talk_fails_if_a_script_stops_the_player: "start; talk far", ["stopped the player"];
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

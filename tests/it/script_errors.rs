//! Nothing hangs: a script that goes wrong ends, names its line and gives control back.

use tilewright::Button;
use tilewright::internal::{Input, Session, TilePos};

use crate::play::{assert_holds, failure, load};

/// The statement stands on line 4, and `dive` on line 8.
fn game_with(statement: &str) -> String {
    format!(
        "--- map room
...#.
...#.
put home player 0 0
put - npc 0 1 script=faulty
put bob npc 2 1
--- map cellar
.
put rat npc 0 0
--- scripts/main.tw
var zero = 0
script faulty {{
  lock all; lock player
  {statement}
  place bob 4 0
}}
var most = 9223372036854775807
script dive {{ call dive }}
--- tests/main.tw
test \"it\" {{ start; press a; settle }}"
    )
}

/// Presses A, lets two seconds pass and walks right. Gives the errors.
fn play(session: &mut Session) -> Vec<String> {
    let mut errors = Vec::new();
    for tick in 0..140 {
        session.tick(&match tick {
            0 => Input::press(Button::A),
            1..=115 => Input::default(),
            _ => Input::hold(Button::Right),
        });
        errors.extend(session.script_errors());
    }
    errors
}

fn check(statement: &str, line: u32, words: &str) {
    let game = load(&game_with(statement));
    let mut session = Session::start(&game, 0, None).unwrap();
    let errors = play(&mut session);
    assert_eq!(errors.len(), 1, "{errors:?}");
    assert_holds(&errors[0], &[&format!("scripts/main.tw:{line}:"), words]);
    let world = session.world();
    assert_ne!(world.position("bob"), Some(TilePos::new(4, 0)), "it ran on");
    assert_eq!(world.position("player"), Some(TilePos::new(1, 0)));
}

macro_rules! errors {
    ($($name:ident: $statement:literal, $line:literal, $words:literal;)*) => {$(
        #[test]
        fn $name() {
            check($statement, $line, $words);
        }
    )*};
}

errors! {
    moving_into_a_wall: "move bob right", 4, "wall";
    moving_off_the_map: "move bob up 2", 4, "cannot move up";
    walking_where_no_way_leads: "walk bob 4 1", 4, "no way";
    placing_off_the_map: "place bob 9 9", 4, "off map";
    naming_an_entity_of_another_map: "face rat up", 4, "no entity `rat`";
    reading_an_entity_of_another_map: "zero = rat.x", 4, "no entity `rat`";
    taking_more_than_is_held: "give \"coin\" 2; take \"coin\" 3", 4, "holds 2";
    giving_less_than_nothing: "give \"coin\" (zero - 1)", 4, "-1";
    dividing_by_zero: "zero = 1 / zero", 4, "division by zero";
    a_remainder_by_zero: "zero = 1 % zero", 4, "division by zero";
    dividing_a_float_by_zero: "let f = 1.0 / zero", 4, "division by zero";
    overflowing_a_sum: "most += 1", 4, "overflow";
    overflowing_a_product: "zero = most * 2", 4, "overflow";
    overflowing_a_negation: "zero = -(-most - 1)", 4, "overflow";
    overflowing_an_item: "give \"coin\" most; give \"coin\"", 4, "coin";
    a_float_that_is_not_finite: "let f = 1e308; f = f * 10", 4, "finite";
    calls_nested_over_200_deep: "call dive", 8, "200 deep";
    ten_million_steps_without_a_wait: "while true { }", 4, "10 million";
    a_loop_whose_waits_take_no_time: "while true { wait 0 }", 4, "10 million";
    a_string_that_grows_without_end: "let s = \"a\"; while true { s += s }", 4, "string";
    a_random_with_nothing_to_pick: "zero = random(1, zero)", 4, "random(1, 0)";
    going_back_before_any_warp: "warp back", 4, "back";
    warping_to_a_string_that_spells_no_place: "warp \"cellar{zero}\"", 4, "cellar0";
    one_branch_ends_the_whole_together:
        "together { { wait 1; place bob 4 0 }; move bob right }", 4, "wall";
}

#[test]
fn a_script_error_fails_a_test() {
    let report = failure(&game_with("zero = 1 / zero"));
    assert_holds(&report, &["scripts/main.tw:4:", "zero = 1 / zero"]);
}

fn errors_and_column(sketch: &str) -> (Vec<String>, i32) {
    let game = load(sketch);
    let mut session = Session::start(&game, 0, None).unwrap();
    let mut errors: Vec<_> = session.script_errors().collect();
    errors.extend(play(&mut session));
    (errors, session.world().position("player").unwrap().x)
}

#[test]
fn an_unset_dynamic_warp_is_an_error_and_the_player_stays() {
    let (errors, column) =
        errors_and_column("--- map a\n..\nput - player 0 0\nput ferry warp 1 0 target=dynamic");
    assert_holds(
        &errors.concat(),
        &["maps/a.tmx:", "ferry", "setdynamicwarp"],
    );
    assert_eq!(column, 1);
}

#[test]
fn an_error_in_actions_names_the_map_and_the_object() {
    let (errors, _) = errors_and_column(
        "--- map a\n..\nput - player 0 0\nput trap trigger 1 0 actions='move player up'",
    );
    assert_holds(&errors.concat(), &["maps/a.tmx:", "trap", "move player up"]);
}

#[test]
fn a_background_script_reports_its_error_once() {
    let (errors, column) = errors_and_column(
        "--- map a\n..\nput - player 0 0\n--- scripts/a.tw\non parallel { take \"coin\" }",
    );
    assert_eq!((errors.len(), column), (1, 1), "{errors:?}");
}

#[test]
fn pages_that_set_each_other_off_come_to_an_error() {
    let (errors, column) = errors_and_column(
        "--- map a\n..\nput - player 0 0\nput - seesaw 1 0
--- scripts/a.tw
var high = false
entity seesaw: interactable {
  page { on auto { high = true } }
  page when high { on auto { high = false } }
}",
    );
    assert_eq!((errors.len(), column), (1, 1), "{errors:?}");
}

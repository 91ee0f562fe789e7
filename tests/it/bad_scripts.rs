//! Bad syntax, wrong types and unknown names are found at load, each with its line.

use crate::play::{assert_holds, faults};

const GAME: &str = r#"--- game.ron
(title: "Bad", start: "village", party: { "mira": () })
--- map village
...
put home player 0 0
put elder npc 1 0
--- scripts/good.tw
var quest = 0
script farewell(price = 1) { }
"#;

/// The line has to draw one error, and no others in its wake.
fn check(line: &str, words: &[&str]) {
    let (report, errors) = faults(&format!("{GAME}--- scripts/bad.tw\n# First\n{line}"));
    assert_holds(&report, &["scripts/bad.tw:2:", line]);
    assert_holds(&report, words);
    assert_eq!(errors, 1, "{report}");
}

macro_rules! refused {
    ($($name:ident: $line:literal, $words:expr;)*) => {$(
        #[test]
        fn $name() {
            check($line, &$words);
        }
    )*};
}

refused! {
    an_unclosed_block: "script a {", ["never closed"];
    an_unclosed_string: "var a = \"Hello", ["never closed"];
    an_unclosed_brace_in_a_string: "var a = \"{quest\"", ["never closed"];
    a_missing_operand: "script a { quest = 1 + }", ["expected"];
    an_assignment_for_a_comparison: "script a { if quest = 1 { } }", ["`==`"];
    an_argument_without_its_parentheses: "script a { wait 1 + 1 }", ["parentheses"];
    a_statement_at_the_top_level: "say \"Hello\"", ["inside a script"];
    a_number_that_is_too_large: "var a = 99999999999999999999", ["too large"];
    a_break_outside_a_loop: "script a { break }", ["no loop"];
    two_cancel_options:
        "script a { choose \"?\" { \"a\" cancel { }; \"b\" cancel { } } }", ["only one"];

    a_string_for_an_int: "script a { quest = \"one\" }", ["int", "string"];
    a_float_for_an_int: "script a { quest += 0.5 }", ["int", "float"];
    an_int_for_a_condition: "script a { if quest { } }", ["bool", "int"];
    a_sum_of_a_string_and_an_int: "script a { say (\"n\" + 1) }", ["`+` cannot take"];
    a_wrong_type_for_a_parameter: "script a { call farewell true }", ["int", "bool"];
    too_many_arguments: "script a { call farewell 1 2 }", ["takes 1"];
    a_wrong_type_for_a_property: "entity a: npc { solid = 3 }", ["bool"];
    assigning_a_position: "script a { elder.x = 1 }", ["place"];
    random_in_a_condition: "entity a: npc { page when random(0, 1) == 1 { } }", ["`when`"];
    a_test_verb_in_a_handler: "on start { step up }", ["test"];
    a_template_that_extends_itself: "entity a: a { }", ["`a`"];

    an_unknown_variable: "script a { qeust = 1 }", ["did you mean `quest`"];
    an_unknown_variable_in_a_string: "script a { say \"{qeust}\" }", ["did you mean `quest`"];
    an_unknown_command: "script a { sya \"Hello\" }", ["did you mean `say`"];
    an_unknown_function: "script a { quest = cuont(\"coin\") }", ["did you mean `count`"];
    an_unknown_script: "script a { call farwell }", ["did you mean `farewell`"];
    an_unknown_entity: "script a { face eldre up }", ["did you mean `elder`"];
    an_unknown_direction: "script a { move elder rihgt }", ["did you mean `right`"];
    an_unknown_field: "script a { face player elder.facnig }", ["did you mean `facing`"];
    an_unknown_field_of_game: "script a { quest = game.scroe }", ["did you mean `score`"];
    an_unknown_map: "script a { warp vilage.home }", ["did you mean `village`"];
    an_unknown_entity_in_a_place: "script a { warp village.hoem }", ["did you mean `home`"];
    an_unknown_place_in_a_string: "script a { warp \"village.hoem\" }", ["did you mean `home`"];
    an_unknown_map_to_arrive_on: "on arrive vilage { }", ["did you mean `village`"];
    an_unknown_member: "script a { party_add \"mria\" }", ["did you mean `mira`"];
    an_unknown_role: "entity a: triger { }", ["did you mean `trigger`"];
    an_unknown_event: "entity a: npc { on interakt { } }", ["did you mean `interact`"];
    an_unknown_behaviour: "entity a: npc { behavior = wandr }", ["did you mean `wander`"];
}

#[test]
fn all_files_share_one_namespace() {
    let (report, errors) = faults(&format!(
        "{GAME}--- scripts/more.tw\nvar quest = 1\nscript farewell {{ }}"
    ));
    assert_holds(&report, &["two variables", "two scripts"]);
    assert_eq!(errors, 2);
}

#[test]
fn one_run_reports_the_faults_of_every_line_and_file() {
    let (report, errors) = faults(&format!(
        "{GAME}--- scripts/a.tw
script a {{
  quest = = 1
  wait )
}}
--- scripts/b.tw
script b {{
  qeust = 1
  quest = true
}}
--- tests/c.tw
test \"c\" {{ start; talk eldre }}
--- map cave
.
put - warp 0 0 target=village.hoem"
    ));
    let places = ["a.tw:2:", "a.tw:3:", "b.tw:2:", "b.tw:3:", "c.tw:1:"];
    assert_holds(&report, &places);
    assert_holds(&report, &["maps/cave.tmx:"]);
    assert_eq!(errors, 6, "{report}");
}

#[test]
fn deep_nesting_is_an_error_and_not_a_crash() {
    for (open, close) in [
        ("(", ")"),
        ("not ", ""),
        ("-", ""),
        ("\"{", "}\""),
        ("1 + ", ""),
    ] {
        let deep = format!("{}1{}", open.repeat(20_000), close.repeat(20_000));
        let script = format!("script a {{ let b = {deep} + true }}");
        assert!(faults(&format!("{GAME}--- scripts/a.tw\n{script}")).1 > 0);
    }
}

#[test]
fn windows_line_ends_and_a_byte_order_mark_are_fine() {
    let script = "\u{feff}var a = 1\r\nscript b {\r\n  a = 2 # two\r\n}\r";
    assert_eq!(faults(&format!("{GAME}--- scripts/a.tw\n{script}")).0, "");
}

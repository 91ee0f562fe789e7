//! The parts of the HUD that scripts put up.

use super::*;

#[test]
fn a_text_keeps_up_with_its_variables() {
    let changed = seen("hud text 'a' 'Day {n}'; wait 0.1; n = 12", 20);
    assert!(changed == seen("hud text 'a' 'Day 12'", 20));
    assert!(changed != seen("hud text 'a' 'Day 0'", 20));
}

#[test]
fn a_bar_is_filled_by_its_share_and_no_further() {
    let game = staged("hud bar 'a' n 10 'red'");
    let mut screen = after(&game, 1);
    for (n, width) in [(0, 0), (5, 25), (10, 50), (999, 50), (-3, 0)] {
        value(&mut screen, &format!("n = {n}"));
        assert_eq!(screen.wait(1).count(RED), width * 4, "{n}");
    }
    assert_eq!(after(&staged("hud bar 'a' 0 0 'red'"), 1).count(RED), 0);
}

#[test]
fn icons_are_counted_as_far_as_they_fit() {
    let game = staged("hud icons 'a' 'card' n");
    let mut screen = after(&game, 1);
    for (n, icons) in [(3, 3), (0, 0), (-1, 0), (i64::MAX, 15)] {
        value(&mut screen, &format!("n = {n}"));
        assert_eq!(screen.wait(1).count(CARD), icons * 200, "{n}");
    }
}

#[test]
fn a_part_is_replaced_by_name_and_hidden_alone_or_with_the_rest() {
    let both = "give 'coin'; hud icons 'a' 'card' 1; hud bar 'b' 1 1";
    for (script, same_as, shows_a) in [
        ("hud hide 'a'", "give 'coin'; hud bar 'b' 1 1", false),
        ("hud off", "", false),
        ("hud off; hud on", both, true),
        (
            "hud icons 'a' 'face' 2",
            "give 'coin'; hud icons 'a' 'face' 2; hud bar 'b' 1 1",
            true,
        ),
    ] {
        let game = staged(&format!("{both}; {script}"));
        let mut screen = after(&game, 5);
        assert!(screen.frame().rgba() == seen(same_as, 5), "{script}");
        assert_eq!(value(&mut screen, "showing('a')"), shows_a.to_string());
    }
}

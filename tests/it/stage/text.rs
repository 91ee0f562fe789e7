//! Marks in text, portraits and names.

use tilewright::{Button, Folder};

use super::*;

/// The ticks until the `#` at the end of this text shows.
fn typing_time(text: &str) -> usize {
    let game = staged(&format!("say '{text}[red]#'"));
    let mut screen = after(&game, 0);
    (1..300).find(|_| screen.wait(1).count(RED) > 0).unwrap()
}

#[test]
fn a_colour_lasts_until_the_next_or_a_reset() {
    let red = |text: &str| after(&staged(&format!("say '{text}'")), 30).count(RED);
    let letter = red("[red]H");
    assert!(letter > 0);
    for (text, letters) in [
        ("HHH", 0),
        ("H[red]HH", 2),
        ("[red]H[/]HH", 1),
        ("[#f05a50]HH[blue]H", 2),
        ("[red]H\\nH H", 3),
        ("é[red]H[/]é", 1),
    ] {
        assert_eq!(red(text), letters * letter, "{text}");
    }
}

#[test]
fn paces_and_pauses_set_how_long_typing_takes() {
    for (text, ticks) in [
        ("abcdefghijk", 12),
        ("[slow]abcdefghijk", 48),
        ("[fast]abcdefghijk", 4),
        ("[instant]abcdefghijk", 1),
        ("[slow]ab[/]cdefghijk", 18),
        ("abcde[pause] ghijk", 42),
        ("abcde[pause 2]fghijk", 132),
    ] {
        assert_eq!(typing_time(text), ticks, "{text}");
    }
}

#[test]
fn a_button_cuts_a_pause_short() {
    let game = staged("say 'a[pause 99999][red]b'");
    let mut screen = after(&game, 60);
    assert_eq!(screen.count(RED), 0);
    assert!(screen.press(Button::A).count(RED) > 0);
}

#[test]
fn marks_are_not_text_and_other_brackets_are() {
    for (written, plain) in [
        ("[red]a[/] [pause]b[slow][name X][portrait face]", "a b"),
        ("[[red] a", "[red] a"),
        (
            "[sic] [] [pause -1] [name] [#12] [red",
            "[sic] [] [pause -1] [name] [#12] [red",
        ),
        ("[[sic]] [é] ]", "[[sic]] [é] ]"),
    ] {
        let game = staged(&format!("say '{written}'"));
        assert_eq!(after(&game, 1).session.text_on_screen(), [plain]);
        let mut play = game.play(0);
        assert_eq!(play.start().unwrap().said().collect::<Vec<_>>(), [plain]);
        play.expect(&format!("said({plain:?})")).unwrap();
    }
}

#[test]
fn marks_stand_in_for_the_speakers_name_and_portrait() {
    // The fade hides the mark over the speaker.
    let shown = |line: &str| seen(&format!("fade out 0; say {line}"), 30);
    assert!(shown("ann 'Hi'") == shown("'[name Ann][portrait face]Hi'"));
    assert!(shown("ann '[name Bo][portrait card]Hi'") == shown("'[name Bo][portrait card]Hi'"));
    assert!(shown("ann 'Hi'") != shown("ann '[name Bo]Hi'"));
    assert!(shown("ann 'Hi'") != shown("ann '[portrait card]Hi'"));
}

#[test]
fn a_portrait_is_whole_wherever_the_box_is_and_however_wide_the_options() {
    let options = format!("{{ '{}' {{ }} }}", "i ".repeat(120));
    for (before, rows) in [("", 90..180), ("camera pan 20 8 0;", 0..90)] {
        for line in ["say ann 'Hi'".into(), format!("choose ann 'Hi' {options}")] {
            let game = staged(&format!("{before} {line}"));
            let mut screen = after(&game, 30);
            assert_eq!(screen.count(FACE), 24 * 24, "{before} {line}");
            assert!(rows.contains(&screen.corner(FACE).unwrap().1));
        }
    }
}

#[test]
fn quiet_harbors_first_scene_needs_only_b_and_is_never_silent_for_long() {
    let game = load_from(&Folder::new(env!("CARGO_MANIFEST_DIR")));
    let mut screen = after(&game, 200);
    (0..200)
        .find(|_| value(screen.hold(Button::Down, 1), "game.busy") == "true")
        .unwrap();
    let (mut silence, mut longest) = (0, 0);
    let ends = (0..2000).any(|_| {
        let is_silent = screen.session.text_on_screen().is_empty();
        silence = if is_silent { silence + 1 } else { 0 };
        longest = longest.max(silence);
        value(screen.press(Button::B), "game.busy") == "false"
    });
    assert!(ends && (1..=5 * 60).contains(&longest), "{longest} ticks");
    let stands = "player.x == 5 and player.y == 10 and player.facing == right";
    assert_eq!(value(&mut screen, stands), "true");
}

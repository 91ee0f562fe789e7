//! Bad arguments are errors with a file and a line.

use super::*;
use crate::play::assert_holds;

#[test]
fn what_is_written_out_is_checked_when_the_game_loads() {
    for (script, words) in [
        ("flash 'rde'", "`rde` is not a colour"),
        ("tint '#12345'", "is not a colour"),
        ("tint '#ééé'", "is not a colour"),
        ("hud bar 'a' 1 2 'mauve'", "is not a colour"),
        ("emote bob haert", "haert"),
        ("weather hail", "hail"),
        ("picture 'crad'", "crad"),
        ("say '[portrait fcae]Hi'", "fcae"),
        ("hud icons 'a' 'crad' 1", "crad"),
        ("camera follow nobody", "nobody"),
        ("sound 'bep'", "bep"),
        ("music 'tnue'", "tnue"),
        ("shake 'hard'", "shake"),
    ] {
        let (game, faults) = Game::load(&source(script, "", ""));
        assert_holds(&faults.to_string(), &["scripts/main.tw:4:", words]);
        assert!(game.is_none(), "{script}: {faults}");
    }
}

#[test]
fn the_rest_is_a_script_error_that_gives_the_view_back() {
    let many: String = (0..17).map(|n| format!("hud bar 'b{n}' 0 1; ")).collect();
    for (script, words) in [
        ("flash (n - 1)", "a time cannot be -1"),
        ("fade out (n - 1)", "a time cannot be -1"),
        ("emote bob heart (n - 1)", "a time cannot be -1"),
        ("music stop (n - 1)", "a time cannot be -1"),
        ("flash word", "`mauve` is not a colour"),
        ("shake 1 65", "from 1 to 64"),
        ("shake 1 (-9223372036854775807)", "from 1 to 64"),
        ("weather rain 0", "from 1 to 9"),
        ("weather rain 261", "from 1 to 9"),
        ("camera pan 9223372036854775807 (-1)", "field"),
        ("camera follow cat", "cat"),
        ("animate ann 'wave'", "no clip `wave`"),
        ("animate bob word", "no clip `mauve`"),
        ("picture word", "mauve"),
        ("hud icons 'a' word 1", "mauve"),
        (&many, "already has 16 parts"),
    ] {
        let game = staged(&format!("tint 'red' 0; camera pan 30 20 0.1; {script}"));
        let mut screen = after(&game, 0);
        let errors: String = (0..20)
            .flat_map(|_| screen.wait(1).session.script_errors().collect::<Vec<_>>())
            .collect();
        assert_holds(&errors, &["scripts/main.tw:4:", words]);
        assert_eq!(screen.corner(BOB[0]), Some(BOB_AT), "{script}");
    }
}

#[test]
fn a_part_of_the_hud_that_cannot_be_worked_out_names_its_line() {
    let game = staged("hud icons 'a' 'card' (1 / n)");
    let errors: String = after(&game, 1).session.script_errors().collect();
    assert_holds(&errors, &["scripts/main.tw:4:", "zero"]);
}

#[test]
fn huge_times_and_places_are_only_long_and_far() {
    let most = i64::MAX;
    let game = staged(&format!(
        "together {{ flash {most}; tint 'red' {most}; shake {most} 64; camera pan 0 0 {most}; fade out {most}
        emote bob song {most}; picture 'card' {most} (-{most}); hud bar 'a' {most} (-{most}) }}"
    ));
    let mut screen = after(&game, 30);
    assert_eq!(screen.count(CARD), 0);
    assert_eq!(value(&mut screen, "game.busy and showing('card')"), "true");
}

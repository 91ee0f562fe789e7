//! Bad input is an error with its place and the nearest name.

use crate::play::{assert_holds, failure, faults};

fn room(objects: &str, script: &str) -> String {
    format!(
        "--- map room\n....\n....\nput home player 0 0\n{objects}\n--- game.ron\n(title: \"Room\", start: \"room\", actions: {{\"attack\": \"x\"}})
--- scripts/arms.tw\nentity bat: weapon {{ melee.damage = 1 }}\nentity shell: projectile {{ }}\n--- scripts/main.tw\n{script}"
    )
}

#[test]
fn a_map_that_names_what_is_not_there_is_refused() {
    for (line, help) in [
        ("put it enemy 1 1 weapon=bta", "`bat`"),
        ("put it enemy 1 1 weapon=shell", "no weapon `shell`"),
        ("put it enemy 1 1 shooter.projectile=shel", "`shell`"),
        ("put it enemy 1 1 drops='con 1 2'", "`coin`"),
        ("put it enemy 1 1 drops='coin 2 1'", "not a drop"),
        ("put it enemy 1 1 layer=enemi", "`enemy`"),
        ("put it enemy 1 1 collides_with=playr", "`player`"),
        ("put it weapon 1 1 melee.damage=2", "in its template"),
        ("set mode=arna", "`arena`"),
        ("set mode=arena", "needs an `enemy`"),
        ("set mode=race", "needs a `finish`"),
        ("set mode=ctf", "for each `team`"),
        ("set on_win=nowhere", "nowhere"),
        ("set mode=story lives=0", "from 1"),
    ] {
        let (report, errors) = faults(&room(line, ""));
        assert_eq!(errors, 1, "{line}\n{report}");
        assert_holds(&report, &[help, "maps/room.tmx:"]);
    }
}

#[test]
fn so_is_a_script() {
    for (script, help) in [
        ("on start { send player \"fier\" }", "`fire`"),
        ("on action \"atack\" { }", "`attack`"),
        ("entity it: npc { on action \"atack\" { } }", "`attack`"),
        ("on start { if held(\"atack\") { } }", "`attack`"),
        ("entity it: bat { local hits = 0 }", "no locals"),
        ("entity it: npc, bta { }", "`bat`"),
        ("entity it: npc, it { }", "mixes itself in"),
    ] {
        let (report, errors) = faults(&room("", script));
        assert_eq!(errors, 1, "{script}\n{report}");
        assert_holds(&report, &[help, "scripts/main.tw:1"]);
    }
}

#[test]
fn handlers_that_set_each_other_off_without_end_are_an_error() {
    for body in [
        "send self \"go\"",
        "send self \"go\"; send self \"go\"",
        "wait 0.02; send self \"go\"; send self \"go\"",
    ] {
        let script = format!(
            "entity echo: npc {{ on signal \"go\" {{ {body} }} }}\n--- tests/main.tw\ntest \"it\" {{ start; send it \"go\"; wait 5 }}"
        );
        assert_holds(
            &failure(&room("put it echo 1 1", &script)),
            &[
                "scripts/main.tw:1",
                if body.starts_with("wait") {
                    "wait at once"
                } else {
                    "without a wait"
                },
            ],
        );
    }
}

#[test]
fn a_challenges_terms_with_no_mode_draw_a_warning() {
    assert_holds(
        &faults(&room("set laps=2", "")).0,
        &["without a `mode`", "maps/room.tmx:"],
    );
}

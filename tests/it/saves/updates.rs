//! A save outlives the author's updates.

use tilewright::Button::{A, Down, Left, Right, Up};

use super::*;
use crate::play::load;

const GAME: &str = r#"--- game.ron
(title: "Farm", start: "yard.home", items: {"egg": (), "rope": ()}, party: {"dog": ()})
--- scripts/main.tw
var eggs = 0
var mood = "calm"
var spare = 0
entity hen: npc {
  local fed = 0
  page { on interact { fed += 1; eggs += 2; spare = 7; mood = "glad"; give "egg"; give "rope"; player.swims = true } }
  page when eggs > 0 { text = "Cluck {fed}"; on auto { score 1 } }
  page when eggs > 50 { text = "Tired" }
}
entity bard: npc { on interact { give "coin"; say "One"; fade out 0; say "Two"; fade in 0 } }
on parallel { message "{eggs} {mood} {count("egg")} {count("coin")} {game.score}" }
--- map yard
.....
.....
.....
put home player 1 1
put hen hen 1 2
put bard bard 1 0
put gate warp 0 1 target=barn.in
--- map barn
....
....
put in warp 1 0
put out warp 2 0 target=yard.home"#;

/// Saves after some play in one game, and goes on in the edited one.
fn across(
    sketch: &str,
    play: impl Fn(&mut Session),
    edits: &[(&str, &str)],
    then: impl Fn(&mut Session),
) {
    let (old, new) = (load(sketch), load(&edited(sketch, edits)));
    let mut session = start(&old);
    play(&mut session);
    // What an update needs has to outlast an ordinary load too.
    let session = Session::load(&old, &session.save().unwrap()).unwrap();
    let mut session = Session::load(&new, &session.save().unwrap()).unwrap();
    wait(&mut session, 2);
    then(&mut session);
}

fn feed_hen(session: &mut Session) {
    press(session, A);
    wait(session, 2);
    assert_eq!(shown(session), "2 glad 1 0 1");
}

fn feed_hen_and_leave(session: &mut Session) {
    feed_hen(session);
    step(session, Left);
    assert_eq!(session.world().map(), "barn");
}

fn talk(session: &mut Session, way: Button) -> String {
    step(session, way);
    press(session, A);
    shown(session)
}

#[test]
fn things_are_added_removed_and_reordered() {
    let cluck = "  page when eggs > 0 { text = \"Cluck {fed}\"; on auto { score 1 } }\n";
    let moved = format!("  page when eggs < 0 {{ }}\n  page when eggs > 9 {{ }}\n{cluck}");
    let changes: [&[(&str, &str)]; 6] = [
        &[
            ("var eggs = 0\n", ""),
            ("var spare = 0", "var new = 5\nvar eggs = 0"),
            ("spare = 7; ", ""),
        ],
        &[("local fed = 0", "local age = 9\n  local fed = 0")],
        &[
            ("put hen hen 1 2\n", ""),
            (
                "put bard bard 1 0",
                "put new hen 4 0\nput post prop 4 2\nput hen hen 1 2",
            ),
        ],
        &[
            (cluck, ""),
            ("  page when eggs > 50 { text = \"Tired\" }\n", &moved),
        ],
        &[
            ("\"egg\": (), \"rope\": ()", "\"axe\": (), \"egg\": ()"),
            ("\"dog\": ()", "\"cat\": (), \"dog\": ()"),
        ],
        &[(
            "--- map yard",
            "--- map attic\n..\nput hen hen 0 0\n--- map yard",
        )],
    ];
    for edits in changes.iter().copied().chain([&*changes.concat()]) {
        // A new hen's `on auto` runs, and the old one's does not run again.
        let new_hens = usize::from(edits.iter().any(|(_, new)| new.contains("put new")));
        across(GAME, feed_hen, edits, |session| {
            assert_eq!(
                shown(session),
                format!("2 glad 1 0 {}", 1 + new_hens),
                "{edits:?}"
            );
            assert_eq!(talk(session, Down), "Cluck 1", "{edits:?}");
        });
        across(GAME, feed_hen_and_leave, edits, |session| {
            step(session, Right);
            assert_eq!(talk(session, Down), "Cluck 1", "{edits:?}");
        });
    }
}

#[test]
fn another_map_is_removed() {
    let play = |session: &mut Session| {
        feed_hen_and_leave(session);
        step(session, Right);
    };
    across(GAME, play, &[("barn", "shed")], |session| {
        assert_eq!(talk(session, Down), "Cluck 1")
    });
}

#[test]
fn a_variable_that_changed_type_starts_afresh_unless_both_are_numbers() {
    let edits = [
        ("mood = \"calm\"", "mood = 3"),
        ("mood = \"glad\"", "mood = 4"),
        ("eggs = 0", "eggs = 0.5"),
        ("{eggs}", "{eggs / 4}"),
    ];
    across(GAME, feed_hen, &edits, |session| {
        assert_eq!(shown(session), "0.5 3 1 0 1")
    });
}

#[test]
fn a_variable_that_was_gone_for_one_version_comes_back() {
    let without = load(&edited(GAME, &[("mood", "temper")]));
    let game = load(GAME);
    let mut session = start(&game);
    feed_hen(&mut session);
    let between = Session::load(&without, &session.save().unwrap()).unwrap();
    let mut session = Session::load(&game, &between.save().unwrap()).unwrap();
    wait(&mut session, 1);
    assert_eq!(shown(&session), "2 glad 1 0 1");
}

fn hear_half(session: &mut Session) {
    feed_hen(session);
    talk(session, Up);
    read_on(session);
    assert_eq!(shown(session), "Two");
}

#[test]
fn an_edited_cutscene_resumes_from_before_it() {
    across(GAME, hear_half, &[("\"One\"", "\"First\"")], |session| {
        assert_eq!(shown(session), "2 glad 1 0 1", "the coin is not given yet");
        assert_eq!(talk(session, Up), "First");
    });
    across(GAME, hear_half, &[("put bard bard 1 0\n", "")], |session| {
        assert_eq!(shown(session), "2 glad 1 0 1")
    });
}

#[test]
fn a_cutscene_goes_on_after_edits_around_it() {
    let edits = [
        (
            "var eggs",
            "var first = 0\nscript extra { wait 1 }\nvar eggs",
        ),
        ("; say \"Two\";", " # Dark now\n say   \"Two\"\n"),
    ];
    across(GAME, hear_half, &edits, |session| {
        assert_eq!(shown(session), "Two");
        read_on(session);
        assert_eq!(shown(session), "2 glad 1 1 1");
    });
}

#[test]
fn an_edited_opening_or_arrival_plays_again_once() {
    for rule in ["on start", "on arrive barn"] {
        let sketch = edited(
            GAME,
            &[(
                "var eggs",
                &format!("{rule} {{ give \"coin\"; say \"Old\" }}\nvar eggs"),
            )],
        );
        let play = |session: &mut Session| {
            step(session, Left);
            assert_eq!(shown(session), "Old");
        };
        across(&sketch, play, &[("Old", "New")], |session| {
            wait(session, 60);
            assert_eq!(shown(session), "New");
            read_on(session);
            assert_eq!(shown(session), "0 calm 0 1 0");
        });
    }
}

#[test]
fn only_a_changed_background_script_restarts() {
    let code = "on parallel { score 1; while true { wait 1 } }";
    let owned = format!("entity clock: prop {{ {code} }}");
    let twin = format!(
        "{owned}\nentity twin: prop {{ on parallel {{ score 1;  while true {{ wait 1 }} }} }}"
    );
    for script in [code, &owned, &twin] {
        let sketch = edited(
            GAME,
            &[
                ("var eggs", &format!("{script}\nvar eggs")),
                ("put gate", "put clock clock 4 0\nput gate"),
            ],
        );
        for (edits, score) in [(&[][..], 1), (&[("score 1; while", "score 10; while")], 11)] {
            across(
                &sketch,
                |it| wait(it, 5),
                edits,
                |session| assert_eq!(shown(session), format!("0 calm 0 0 {score}"), "{script}"),
            );
        }
    }
}

#[test]
fn a_failed_background_script_runs_again_once_it_is_mended() {
    let script = "script tock { score 1; take \"moon\" }\nentity clock: prop { on parallel { call tock } }\nvar eggs";
    let sketch = edited(
        GAME,
        &[
            ("var eggs", script),
            ("put gate", "put clock clock 4 0\nput gate"),
        ],
    );
    for (edits, score) in [(&[][..], 1), (&[("take \"moon\"", "wait 9")], 2)] {
        across(
            &sketch,
            |it| wait(it, 5),
            edits,
            |session| assert_eq!(shown(session), format!("0 calm 0 0 {score}")),
        );
    }
}

#[test]
fn a_player_whose_tile_is_taken_goes_to_the_nearest_free_one() {
    let (rows, play) = (".....\n.....\n.....", |it: &mut Session| {
        (0..3).for_each(|_| step(it, Right))
    });
    for (edits, expected) in [
        (&[(rows, "...##\n...##\n...#.")][..], (4, 2)),
        (&[(rows, "....#\n....~\n....#")], (3, 1)),
        (&[(rows, "...\n...\n...")], (2, 1)),
        (
            &[
                (rows, "....#\n.....\n....#"),
                ("put gate", "put rock prop 4 1\nput gate"),
            ],
            (3, 1),
        ),
    ] {
        across(GAME, play, edits, |session| {
            assert_eq!(tile(session, "player"), expected, "{edits:?}")
        });
    }
    let set_out = |it: &mut Session| (0..10).for_each(|_| it.tick(&Input::hold(Right)));
    across(GAME, set_out, &[(rows, ".....\n..#..\n.....")], |session| {
        wait(session, 30);
        assert_eq!(tile(session, "player"), (1, 1));
    });
}

#[test]
fn a_player_whose_map_has_gone_wakes_at_the_start_with_all_they_had() {
    let edits = [
        ("barn", "shed"),
        (".....\n.....\n.....", ".....\n..~..\n....."),
    ];
    across(GAME, feed_hen_and_leave, &edits, |session| {
        assert_eq!(
            (session.world().map(), tile(session, "player")),
            ("yard", (1, 1))
        );
        assert_eq!(talk(session, Down), "Cluck 1");
        read_on(session);
        step(session, Right);
        assert_eq!(tile(session, "player"), (2, 1), "they can still swim");
    });
}

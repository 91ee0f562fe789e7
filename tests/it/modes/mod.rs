//! The modes. Each sketch here is a game whose own tests are named after the rules.

use tilewright::{ProofOptions, Verdict};

use crate::play::{assert_holds, assert_sound, load, read_sketch};

macro_rules! topics {
    ($($topic:ident)*) => {$(
        #[test]
        fn $topic() {
            assert_sound(&read_sketch(concat!("modes/", stringify!($topic))));
        }
    )*};
}

topics! { explore platformer arena runner race ctf defense story }

#[test]
fn a_goal_behind_a_mode_a_fight_or_an_action_is_proved_only_with_a_solution() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/modes/proofs");
    let names: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().path())
        .collect();
    assert!(names.len() >= 3);
    for name in names.iter().map(|it| it.file_stem().unwrap().display()) {
        let sketch = read_sketch(&format!("modes/proofs/{name}"));
        for (sketch, verdict) in [
            (sketch.replace(" solution=play", ""), Verdict::Undecided),
            (sketch, Verdict::Proved),
        ] {
            let proof = load(&sketch).prove(&ProofOptions::default()).unwrap();
            assert_eq!(proof.verdict, verdict, "{name}: {:?}", proof.reasons);
        }
    }
}

#[test]
fn a_solution_that_fails_is_reported_at_its_line() {
    let sketch =
        "--- map room\n....\nset mode=explore solution=play\nput home player 0 0\nput - coin 3 0
--- scripts/main.tw\nscript play {\nstep right\nexpect game.won\n}";
    let proof = load(sketch).prove(&ProofOptions::default()).unwrap();
    assert_eq!(proof.verdict, Verdict::Undecided);
    assert_holds(
        &proof.reasons.concat(),
        &["main.tw:3", "fails at this line"],
    );
}

#[test]
fn a_challenge_that_may_be_a_trap_is_neither_proved_nor_condemned() {
    for (settings, on_lose, verdict) in [
        ("", "warp hub", Verdict::Undecided),
        (" solution=play", "warp hub", Verdict::Proved),
        (" solution=play", "warp booth", Verdict::Proved),
        (" solution=play", "warp cell", Verdict::Undecided),
        (" solution=play", "say \"Stay.\"", Verdict::Undecided),
        (
            " solution=play",
            "take \"pass\"; warp hub",
            Verdict::Undecided,
        ),
    ] {
        let sketch = format!(
            "--- map hub\n....\nput - player 1 0\nput - warp 0 0 target=booth\nput - finish 3 0
--- map booth\n....\nset mode=explore time_limit=5 on_win=won on_lose=lost{settings}\nput - player 0 0\nput - coin 3 0
--- map cell\n.\nput - player 0 0
--- scripts/main.tw\nscript won {{ warp hub }}\nscript lost {{ {on_lose} }}\nscript play {{ go 3 0; settle }}"
        );
        let proof = load(&sketch).prove(&ProofOptions::default()).unwrap();
        assert_eq!(
            proof.verdict, verdict,
            "{settings} {on_lose}: {:?}",
            proof.reasons
        );
    }
}

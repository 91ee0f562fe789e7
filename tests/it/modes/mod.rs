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

#[test]
fn prove_answers_for_all_that_a_weapon_can_set_off() {
    let bow = "entity hero: player { shooter.projectile = \"dart\" }\nvar bad = false";
    for (objects, script, verdict) in [
        (
            "",
            "entity dart: projectile { on hit { particle sparks other } }",
            Verdict::Proved,
        ),
        (
            "",
            "entity dart: projectile { on parallel { bad = true } }",
            Verdict::Undecided,
        ),
        (
            "",
            "entity dart: projectile { on auto { bad = true } }",
            Verdict::Undecided,
        ),
        (
            "",
            "entity dart: projectile { on destroy { bad = true } }",
            Verdict::Undecided,
        ),
        (
            "put - npc 2 1 facing=up sight=1",
            "entity dart: projectile { }\nentity board: weapon { shooter.thrown = \"dart\"; shooter.rideable = true }",
            Verdict::Undecided,
        ),
    ] {
        let sketch = format!(
            "--- map hall\n.....\n.....\nput - hero 0 0\nput - finish 4 0 when='not bad'\n{objects}\n--- scripts/main.tw\n{bow}\n{script}"
        );
        assert_eq!(
            load(&sketch)
                .prove(&ProofOptions::default())
                .unwrap()
                .verdict,
            verdict,
            "{script}"
        );
    }
    let shot = "--- map hall\n....\nput - player 0 0\nput - npc 2 0 layer=enemy hp=9 actions=win\nput - turret 3 0";
    assert_eq!(
        load(shot).prove(&ProofOptions::default()).unwrap().verdict,
        Verdict::Undecided
    );
}

#[test]
fn two_wins_in_one_tick_end_only_the_challenge() {
    assert_sound(
        "--- map ring\n...\nset on_win=cheer\nput - player 0 0\nput a foe 1 0\nput b foe 2 0
--- scripts/main.tw\nvar cheers = 0\nscript cheer { cheers += 1 }\nscript both { hurt a 1; hurt b 1 }\nentity foe: enemy { on death { win } }
--- tests/main.tw\ntest \"it\" { start; call both; settle; expect cheers == 1 and not game.won }",
    );
}

//! `tilewright prove`

mod command;
mod corners;
mod generated;
mod size;
mod traps;
mod unsearched;

use tilewright::{Proof, ProofOptions, TestOptions, Verdict};

use crate::play::{assert_holds, assert_passes, load};

/// A search that has found so many states has lost a reduction.
const MOST_STATES: usize = 60_000;

/// Whatever tests the proof has are run as `tilewright test` runs them.
#[track_caller]
fn prove(sketch: &str, goal: Option<&str>, verdict: Verdict) -> Proof {
    let options = ProofOptions {
        goal,
        watch: &|states| states < MOST_STATES,
        ..ProofOptions::default()
    };
    let mut proof = load(sketch).prove(&options).unwrap();
    let picture = std::mem::take(&mut proof.picture);
    assert_eq!(proof.verdict, verdict, "{sketch}\n{proof:#?}");
    assert!(proof.walkthrough.is_some() || verdict != Verdict::Proved);
    assert_eq!(proof.traps.is_empty(), verdict != Verdict::Softlock);
    let with = |test: &str| load(&format!("{sketch}\n--- tests/proof.tw\n{test}"));
    proof
        .walkthrough
        .iter()
        .for_each(|test| assert_passes(&with(test), 1));
    for trap in &proof.traps {
        let failure = with(&trap.test)
            .test(&TestOptions::default())
            .remove(0)
            .failure;
        assert_eq!(
            failure.is_some(),
            trap.what.contains("script error"),
            "{trap:#?}\n{failure:?}"
        );
    }
    proof.picture = picture;
    proof
}

/// An open room of 9x7 with the player at (1, 1), and a script file.
fn room(entities: &str, script: &str) -> String {
    format!(
        "--- map room\n{}put home player 1 1\n{entities}\n--- scripts/main.tw\n{script}",
        ".........\n".repeat(7)
    )
}

/// A corridor one tile wide, from the player at (0, 1) to a finish at (8, 1).
fn corridor(entities: &str, script: &str) -> String {
    format!(
        "--- map hall\n#########\n.........\n#########\nput home player 0 1\nput goal finish 8 1\n{entities}\n--- scripts/main.tw\n{script}"
    )
}

#[track_caller]
fn proved(sketch: &str) -> Proof {
    prove(sketch, None, Verdict::Proved)
}

/// Its first trap's place, words and changes have to hold each of the parts.
#[track_caller]
fn trapped(sketch: &str, parts: &[&str]) -> Proof {
    let proof = prove(sketch, None, Verdict::Softlock);
    let trap = &proof.traps[0];
    assert_holds(
        &format!("{}: {}\n{}", trap.place, trap.what, trap.changes.join("\n")),
        parts,
    );
    proof
}

#[track_caller]
fn undecided(sketch: &str, reason: &str) {
    assert_holds(
        &prove(sketch, None, Verdict::Undecided).reasons.join("\n"),
        &[reason],
    );
}

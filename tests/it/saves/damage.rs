//! No file can crash the game: it is refused with a reason, or it plays.

use std::panic::{AssertUnwindSafe, catch_unwind};

use regex_lite::Regex;
use tilewright::internal::SaveError;

use super::*;
use crate::play::load;

const ROUNDS: usize = 150;

fn refusal(game: &Game, bytes: impl AsRef<[u8]>) -> SaveError {
    Session::load(game, bytes.as_ref())
        .err()
        .expect("it should be refused")
}

#[test]
fn what_is_no_whole_save_is_refused_as_damaged() {
    let game = load(FAIR);
    let save = saved(&start(&game));
    let cut = (0..save.len())
        .step_by(97)
        .map(|end| save.as_bytes()[..end].to_vec());
    let others = [
        "\0".repeat(4096),
        "(".repeat(5000),
        format!("{save}{save}"),
        edited(&save, &[("version: 1", "version: 0")]),
        edited(&save, &[("clock: 0", "clock: 18446744073709551615")]),
        edited(
            &save,
            &[(
                "\"nobody\"",
                &format!("\"\"{}", ", from: Some((\"\", [(text: \"\"".repeat(5000)),
            )],
        ),
    ];
    for bytes in cut.chain(others.map(String::into_bytes)) {
        assert!(matches!(refusal(&game, bytes), SaveError::Damaged(_)));
    }
}

#[test]
fn a_newer_save_is_refused_as_newer_whatever_it_holds() {
    let game = load(FAIR);
    let newer = edited(&saved(&start(&game)), &[("version: 1", "version: 2")]);
    for save in [
        &newer,
        &edited(&newer, &[("clock: 0", "moon: Full(3)")]),
        "(version: 2)",
    ] {
        assert_eq!(refusal(&game, save), SaveError::Newer(2));
    }
}

/// Changes a value to another of its kind, so that most results still parse.
fn mutate(save: &mut String, tokens: &Regex, dice: &mut Dice) {
    const NUMBERS: [&str; 12] = [
        "0",
        "1",
        "2",
        "7",
        "-1",
        "255",
        "99999",
        "2147483647",
        "-2147483648",
        "4294967295",
        "9223372036854775807",
        "18446744073709551615",
    ];
    let found: Vec<_> = tokens.find_iter(save).collect();
    let old = dice.pick(&found);
    let first = old.as_str().chars().next().unwrap();
    let mut like = |kind: &dyn Fn(&str) -> bool| {
        let alike: Vec<_> = found
            .iter()
            .map(|it| it.as_str())
            .filter(|it| kind(it))
            .collect();
        dice.pick(&alike)
    };
    let new = match old.as_str() {
        "true" => "false",
        "false" => "true",
        "Up" | "Right" | "Down" | "Left" => dice.pick(&["Up", "Right", "Down", "Left"]),
        it if it.starts_with("Some") => "None",
        it if it.starts_with("Entity") => {
            dice.pick(&["Player", "Member(\"owl\")", "Entity(\"stairs\")"])
        }
        _ if first == '[' => "[]",
        _ if first == '"' => like(&|it| it.starts_with('"')),
        _ if first.is_alphabetic() => dice.pick(&[
            "Int(-9)",
            "Bool(true)",
            "Float(NaN)",
            "Float(1e308)",
            "Entity(Player)",
        ]),
        _ => dice.pick(&NUMBERS),
    };
    let (range, new) = (old.range(), new.to_owned());
    save.replace_range(range, &new);
}

#[test]
fn a_mutated_save_is_refused_or_plays() {
    let tokens = Regex::new(
        r#"Some\(\w+\)|\[[^\[\]]{1,200}\]|(Int|Bool|Float)\([^()]*\)|Entity\("\w*"\)|"[^"]*"|-?\d+|\b(true|false|Up|Right|Down|Left)\b"#,
    )
    .unwrap();
    let (game, mut played) = (load(FAIR), 0);
    for seed in 0..6 {
        let mut dice = Dice::new(seed);
        let place = (seed % 3 == 2).then_some("cellar 1 2");
        let mut session = Session::start(&game, seed, place).unwrap();
        for _ in 0..ROUNDS {
            dice.inputs(20).iter().for_each(|input| session.tick(input));
            let mut save = saved(&session);
            (0..=dice.below(3)).for_each(|_| mutate(&mut save, &tokens, &mut dice));
            let inputs = dice.inputs(150);
            let play = || {
                let mut session = Session::load(&game, save.as_bytes()).ok()?;
                for some in inputs.chunks(75) {
                    frame(&game, &session);
                    some.iter().for_each(|input| session.tick(input));
                }
                Session::load(&game, &session.save().unwrap())
                    .map(drop)
                    .ok()
            };
            let outcome = catch_unwind(AssertUnwindSafe(play));
            played += outcome
                .unwrap_or_else(|_| panic!("with {save}"))
                .iter()
                .count();
        }
    }
    assert!(played > 2 * ROUNDS, "only {played} got past the parser");
}

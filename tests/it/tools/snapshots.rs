//! `snapshot` and `--update`.

use std::fs;

use crate::command_line::{folder, run};
use crate::play::assert_holds;

const TEST: &str = "--- tests/b.tw\ntest \"look\" { start; snapshot \"room\" }";
const STORED: &str = "tests/snapshots/room.png";

#[test]
fn a_missing_picture_fails_until_update_stores_it() {
    let game = folder(TEST);
    let ran = run(&game, &["test"]);
    assert_eq!(ran.status, 1);
    assert_holds(&ran.out, &["there is no picture", STORED, "`--update`"]);
    assert!(!game.path().join(STORED).exists());
    assert_holds(&run(&game, &["test", "--update"]).out, &["stored", STORED]);
    assert_eq!(run(&game, &["test", "--seeds", "3"]).status, 0);
    assert!(!run(&game, &["test", "--update"]).out.contains("stored"));
}

#[test]
fn a_mismatch_writes_two_pictures_and_only_update_changes_the_stored_one() {
    let game = folder(TEST);
    let open = |path: &str| image::open(game.path().join(path)).unwrap().into_rgba8();
    run(&game, &["test", "--update"]);
    let right = open(STORED);
    let mut wrong = right.clone();
    wrong.put_pixel(5, 7, [1, 2, 3, 255].into());
    wrong.save(game.path().join(STORED)).unwrap();

    let ran = run(&game, &["test"]);
    assert_eq!(ran.status, 1);
    assert_holds(&ran.out, &["differs", STORED, "in 1 of its pixels"]);
    let named = |label| {
        open(
            ran.out
                .lines()
                .find_map(|it| it.strip_prefix(label))
                .unwrap(),
        )
    };
    assert!(named("screen: ") == right && open(STORED) == wrong);
    let difference = named("difference: ");
    let marked = difference
        .enumerate_pixels()
        .filter(|it| it.2.0 == [255, 0, 255, 255]);
    assert_eq!(marked.map(|it| (it.0, it.1)).collect::<Vec<_>>(), [(5, 7)]);

    assert_eq!(run(&game, &["test", "--update"]).status, 0);
    assert!(open(STORED) == right);
}

#[test]
fn a_stored_picture_that_is_damaged_or_of_another_size_is_named() {
    let game = folder(TEST);
    run(&game, &["test", "--update"]);
    let small = crate::sketch::png(2, 3, |_, _| [0; 4]);
    for (bytes, words) in [(&small[..], "is 2x3"), (b"text", "room.png: ")] {
        fs::write(game.path().join(STORED), bytes).unwrap();
        assert_holds(&run(&game, &["test"]).out, &[words, "1 failed"]);
    }
}

#[test]
fn a_name_that_is_no_plain_file_name_is_refused() {
    for name in ["../out", "a/b", "a.b", "", " ", &"x".repeat(101)] {
        let game = folder(&TEST.replace("room", name));
        let ran = run(&game, &["test", "--update"]);
        assert_holds(&ran.out, &["a snapshot's name is", "1 failed"]);
        assert!(!game.path().join("tests/snapshots").exists());
    }
}

#[test]
fn two_snapshots_of_one_name_have_to_agree() {
    let with = |steps| {
        folder(&format!(
            "{TEST}\ntest \"too\" {{ start; {steps}snapshot \"room\" }}"
        ))
    };
    assert_eq!(
        run(with(""), &["test", "--update"])
            .out
            .matches("stored")
            .count(),
        1
    );
    let game = with("step right; ");
    let ran = run(&game, &["test", "--update"]);
    assert_eq!(ran.status, 1);
    assert_holds(&ran.err, &["two snapshots", STORED]);
    assert!(!game.path().join(STORED).exists());
}

#[test]
fn a_translation_has_pictures_of_its_own() {
    let game = folder(
        "--- lang/de.po\nmsgid \"Yes\"\nmsgstr \"Jawohl\"\n--- scripts/main.tw\non start { message \"Yes\" }\n--- tests/b.tw\ntest \"look\" { start; reload; snapshot \"room\" }",
    );
    run(&game, &["test", "--update"]);
    assert_holds(
        &run(&game, &["test", "--update", "--language", "de"]).out,
        &["room.de.png"],
    );
    let read = |path: &str| fs::read(game.path().join(path)).unwrap();
    assert_ne!(read(STORED), read("tests/snapshots/room.de.png"));
    let ran = run(&game, &["test", "--language", "fr"]);
    assert_eq!((ran.status, ran.err.contains("lang/fr.po")), (2, true));
}

//! Follows the tutorial. The word after a code block's language says what to do with the block.

use std::path::Path;

use super::workshop::Workshop;
use crate::play::assert_holds;

const PAGE: &str = include_str!("../../../docs/tutorial.md");

/// A diff's text without the lines that bear this mark.
fn side(diff: &str, other: char) -> String {
    let kept = diff.lines().filter(|line| !line.starts_with(other));
    kept.map(|line| format!("{}\n", &line[1..])).collect()
}

#[test]
fn its_code_makes_a_sound_game_and_prints_what_it_shows() {
    let (shop, page) = (Workshop::new_game(), PAGE.replace('\r', ""));
    for block in page.split("```").skip(1).step_by(2) {
        let (head, body) = block.split_once('\n').unwrap();
        match head.split_once(' ') {
            None => assert_eq!(head, "sh", "this block names no file"),
            Some(("text", command)) => {
                assert_holds(&shop.run(&[command]).1, &Vec::from_iter(body.lines()))
            }
            Some(("diff", file)) => shop.replace(file, &side(body, '+'), &side(body, '-')),
            Some((_, file)) => shop.write(file, body),
        }
    }
    shop.succeed(&["sync"]);
    shop.assert_sound(".");

    shop.replace("maps/room.tmx", "&quot;biscuits", "&quot;biscits");
    let checked = shop.succeed(&["check"]);
    assert_holds(&checked, &["room.tmx:", "`doorstep`", "`biscuits`"]);
}

#[test]
fn its_pictures_are_there() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    for link in PAGE.split("![").skip(1) {
        let path = link.split(['(', ')']).nth(1).unwrap();
        assert!(image::open(docs.join(path)).is_ok(), "{path}");
    }
}

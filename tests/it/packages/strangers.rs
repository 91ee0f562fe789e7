//! A package is a stranger's file.

use std::fs;
use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};
use tilewright::{Game, MemorySource};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::command_line::{folder, run};
use crate::play::assert_holds;

const GOOD: &[u8] = include_bytes!("format-1.zip");

type Zip = ZipWriter<Cursor<Vec<u8>>>;

fn add(zip: &mut Zip, name: &str, text: &str) {
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(text.as_bytes()).unwrap();
}

fn zipped(label: &str, fill: impl FnOnce(&mut Zip)) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    add(&mut zip, "tilewright.ron", label);
    fill(&mut zip);
    zip.finish().unwrap().into_inner()
}

/// A package whose last file says that it unpacks to this size.
fn declaring(size: u32) -> Vec<u8> {
    let mut bytes = zipped("(format: 1)", |zip| add(zip, "big", &" ".repeat(1 << 20)));
    let entry = memchr::memmem::rfind(&bytes, b"PK\x01\x02").unwrap();
    bytes[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
    bytes
}

#[test]
fn each_kind_of_bad_package_is_refused_with_its_reason() {
    let named = |name: &str| zipped("(format: 1)", |zip| add(zip, name, ""));
    let link = zipped("(format: 1)", |zip| {
        zip.add_symlink("maps", "/etc", SimpleFileOptions::default())
            .unwrap()
    });
    let home = folder("");
    for (bytes, words) in [
        (named("../x"), "leaves the package"),
        (named("maps/../../x"), "leaves the package"),
        (named("maps\\..\\..\\x"), "leaves the package"),
        (named("/etc/x"), "leaves the package"),
        (named("C:/x"), "leaves the package"),
        (link, "is a link"),
        (GOOD[..GOOD.len() / 2].to_vec(), "cut off"),
        (zipped("(format: 2, more: true)", |_| {}), "format 2"),
        (declaring(600 << 20), "512 MiB"),
        (declaring(257 << 20), "\"big\" is over the limit of 256 MiB"),
        (declaring(10), "damaged"),
        (b"hello".to_vec(), "not a Tilewright package"),
        (Vec::new(), "not a Tilewright package"),
    ] {
        fs::write(home.path().join("bad.zip"), bytes).unwrap();
        for command in ["play", "check"] {
            let ran = run(&home, &[command, "bad.zip"]);
            assert_eq!(ran.status, 1);
            assert_holds(&ran.err, &["bad.zip cannot be opened", words]);
        }
    }
}

#[test]
fn a_package_cannot_read_the_players_files() {
    let home = folder("");
    let beside = home.path().join("maps/tiles.png").display().to_string();
    for path in ["maps/tiles.png", "../maps/tiles.png", &beside] {
        let manifest = format!("(title: \"T\", start: \"a\", title_picture: {path:?})");
        fs::write(
            home.path().join("maps/a.zip"),
            zipped("(format: 1)", |zip| add(zip, "game.ron", &manifest)),
        )
        .unwrap();
        assert_holds(
            &run(&home, &["check", "maps/a.zip"]).out,
            &["tiles.png` is missing"],
        );
    }
}

#[test]
fn a_damaged_package_is_refused_or_whole() {
    let whole = MemorySource::from_package(GOOD).unwrap();
    let mut runner = TestRunner::new_with_rng(
        ProptestConfig::with_cases(2000),
        TestRng::deterministic_rng(RngAlgorithm::ChaCha),
    );
    let check = |(at, byte): (usize, u8)| {
        let mut bytes = GOOD.to_vec();
        bytes[at] = byte;
        if let Ok(files) = MemorySource::from_package(&bytes) {
            // A name may change, since nothing in a zip guards it; contents may not.
            prop_assert!(
                files
                    .files()
                    .all(|(_, bytes)| whole.files().any(|it| it.1 == bytes))
            );
            Game::load(&files);
        }
        Ok(())
    };
    runner.run(&(0..GOOD.len(), any::<u8>()), check).unwrap();
}

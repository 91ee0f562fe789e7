//! Saves on a real disk.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use tilewright::internal::{SaveFolder, Storage};

use super::*;
use crate::play::load;

const CHILD: &str = "TILEWRIGHT_TEST_SAVE_UNDER";
const SLOT: &str = "slot-1.ron";
const ROOM: &str = "--- map room\n..\nput home player 0 0";

fn listing(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect()
}

/// Two saves of different lengths, long enough that writing one takes a while.
fn two_saves(game: &Game) -> [String; 2] {
    let mut session = start(game);
    [100_000, 200_000].map(|padding| {
        wait(&mut session, 1);
        " ".repeat(padding) + &saved(&session)
    })
}

/// Runs itself as the child, which saves until it is killed.
#[test]
fn a_process_that_is_killed_while_saving_leaves_the_old_save_or_the_new() {
    let game = load(ROOM);
    let saves = two_saves(&game);
    if let Some(root) = env::var_os(CHILD) {
        let mut folder = SaveFolder::under(root, "game");
        // Once the parent has gone, printing fails and ends this.
        for save in saves.iter().cycle() {
            println!("saving");
            folder.write(SLOT, save.as_bytes()).unwrap();
        }
    }
    let root = tempfile::tempdir().unwrap();
    let (mut folder, path) = (
        SaveFolder::under(root.path(), "game"),
        root.path().join("game"),
    );
    folder.write(SLOT, saves[1].as_bytes()).unwrap();
    let mut dice = Dice::new(0);
    for _ in 0..100 {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["a_process_that_is_killed_while_saving", "--nocapture"])
            .env(CHILD, root.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut writes = lines
            .by_ref()
            .filter(|line| line.as_ref().unwrap().ends_with("saving"));
        let has_begun = writes.nth(dice.below(3)).is_some();
        thread::sleep(Duration::from_micros(dice.below(1500) as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(has_begun);
        let bytes = folder.read(SLOT).unwrap().unwrap();
        assert!(saves.iter().any(|save| save.as_bytes() == bytes));
        Session::load(&game, &bytes).unwrap();
        assert!(listing(&path).len() <= 2, "{:?}", listing(&path));
    }
    folder.write(SLOT, saves[0].as_bytes()).unwrap();
    assert_eq!(listing(&path), [path.join(SLOT)]);
}

#[test]
fn no_id_leaves_the_save_folder_or_shares_one() {
    let outer = tempfile::tempdir().unwrap();
    let (root, long) = (outer.path().join("a/saves"), "𠀀".repeat(300));
    let absolute = outer.path().join("x").display().to_string();
    let ids = [
        "../x", "..\\x", "___x", "..", ".", "", " ", &absolute, "C:\\x", "C:x", "con", "CON ",
        "nul.txt", "com1", "lpt²", "x.", "a\0b", &long, "plain",
    ];
    for id in ids {
        SaveFolder::under(&root, id)
            .write(SLOT, id.as_bytes())
            .unwrap();
    }
    assert_eq!(listing(outer.path()), [outer.path().join("a")]);
    assert_eq!(listing(&outer.path().join("a")), [root.as_path()]);
    assert_eq!(listing(&root).len(), ids.len());
    assert!(root.join("plain").is_dir());
    for folder in listing(&root) {
        assert_eq!(listing(&folder), [folder.join(SLOT)]);
        let name = folder.file_name().unwrap().to_str().unwrap().to_lowercase();
        assert!(
            !name.contains(['\\', ':', '.']) && !name.ends_with(' '),
            "{name}"
        );
        assert!(!["con", "nul", "com1", "lpt²"].contains(&&*name), "{name}");
    }
}

//! Which tests run, and when.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::command_line::{folder, run};
use crate::play::assert_holds;

#[test]
fn the_shards_together_run_each_test_once() {
    let game = folder(
        &(0..5)
            .map(|n| format!("test \"t{n}\" {{ start }}\n"))
            .collect::<String>(),
    );
    let passed = |args: &[&str]| {
        let ran = run(&game, args);
        assert_eq!(ran.status, 0);
        let lines = ran.out.lines().filter(|it| it.starts_with("ok"));
        lines.map(str::to_owned).collect::<Vec<_>>()
    };
    let mut all = passed(&["test"]);
    all.sort();
    for count in [1, 3, 9] {
        let shards = (1..=count).map(|k| passed(&["test", "--shard", &format!("{k}/{count}")]));
        let shards: Vec<_> = shards.collect();
        assert!(shards.iter().all(|it| it.len() <= 7_usize.div_ceil(count)));
        let mut together = shards.concat();
        together.sort();
        assert_eq!((together.len(), &together), (7, &all));
    }
}

#[test]
fn a_shard_or_a_name_that_is_not_there_is_wrong_usage() {
    let game = folder("");
    for (args, words) in [
        (["test", "--shard", "0/2"], "K from 1 to N"),
        (["test", "--shard", "3/2"], "K from 1 to N"),
        (["test", "--shard", "2"], "K from 1 to N"),
        (["test", "--filter", "flies"], "no test has \"flies\""),
        (["play", "--from", "walks rihgt"], "walks right"),
        (["play", "--record", "tests/a.tw"], "is not a recording"),
    ] {
        let ran = run(&game, &args);
        assert_eq!(ran.status, 2, "{args:?}");
        assert_holds(&ran.err, &[words]);
    }
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn watch_runs_again_after_each_save_and_outlives_an_error() {
    let game = folder("");
    let (output, input) = std::io::pipe().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilewright"));
    command
        .args(["test", "--watch"])
        .current_dir(&game)
        .stdin(Stdio::null());
    command.stdout(input.try_clone().unwrap()).stderr(input);
    let _running = Running(command.spawn().unwrap());
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output)
            .lines()
            .map_while(Result::ok)
            .try_for_each(|it| sender.send(it))
    });
    // The limit only keeps a broken watcher from hanging the suite.
    let sees = |words| {
        while !lines
            .recv_timeout(Duration::from_secs(60))
            .expect(words)
            .contains(words)
        {}
    };
    sees("2 passed, 0 failed");
    for (body, words) in [
        ("start; expect false", "2 passed, 1 failed"),
        ("strat", "strat"),
        ("start", "3 passed, 0 failed"),
    ] {
        fs::write(
            game.path().join("tests/b.tw"),
            format!("test \"new\" {{ {body} }}"),
        )
        .unwrap();
        sees(words);
    }
}

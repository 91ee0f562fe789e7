//! `cargo bench [-- FILTER]` times each workload against its target.
//!
//! Machines differ and are noisy, so times are also given in units of `benches/unit.lua`, which
//! runs first. `TILEWRIGHT_PATHS` names a folder with a Moving AI grid map and its scenario.

mod bodies;
mod commands;
mod everyday;
mod frames;
mod growth;
mod paths;
mod proofs;
#[allow(dead_code)]
#[path = "../../tests/it/sketch.rs"]
mod sketch;
mod ticks;

use std::process::Command;
use std::time::Instant;

use tilewright::{Game, Source};

/// A name, a target in units, and how to measure it in nanoseconds.
type Workload = (&'static str, f64, fn() -> f64);

const WORKLOADS: &[Workload] = &[
    ("crowd of 100, a tick", 120.0, || ticks::crowd(100, 128)),
    ("crowd of 3,000, a tick", 4_500.0, || {
        ticks::crowd(3_000, 128)
    }),
    ("crowd of 30,000, a tick", 60_000.0, || {
        ticks::crowd(30_000, 400)
    }),
    ("pages, a tick", 170.0, ticks::pages),
    ("script, a pass", 2.8, ticks::script),
    ("1,000 chasers, the worst tick", 90_000.0, ticks::chasers),
    ("arena on a grid, a tick", 180_000.0, || {
        ticks::arena("grid")
    }),
    ("arena on a free map, a tick", 180_000.0, || {
        ticks::arena("free")
    }),
    ("frame, unlit", 45_000.0, || frames::frame(0)),
    ("frame, 30 lights", 110_000.0, || frames::frame(30)),
    ("a saved map to its new frame", 27e6, commands::reload),
    ("check of 200 maps", 27e6, || {
        commands::run("check", commands::large_game().path())
    }),
    ("1,000 tests on them", 90e6, || {
        commands::run("test", commands::large_game().path())
    }),
    ("prove of 200 maps", 450e6, || proofs::time(false)),
    ("the same with a deep trap", 450e6, || proofs::time(true)),
];

fn main() {
    let filter = std::env::args()
        .skip(1)
        .find(|arg| !arg.starts_with('-'))
        .unwrap_or_default();
    let unit = unit();
    match unit {
        Some(unit) => println!("one unit is {unit:.2} ns"),
        None => println!("lua5.4 is not installed, so there are no units to compare with targets"),
    }
    for (name, target, measure) in WORKLOADS.iter().filter(|(name, ..)| name.contains(&filter)) {
        let nanos = measure();
        let against = |unit: f64| {
            format!(
                "{:>12.1} units, {:.2} of the target",
                nanos / unit,
                nanos / unit / target
            )
        };
        println!(
            "{name:<36}{:>14.3} µs{}",
            nanos / 1000.0,
            unit.map(against).unwrap_or_default()
        );
    }
    if "free movement".contains(&filter) {
        bodies::compare();
    }
    if "everyday".contains(&filter) {
        everyday::time();
    }
    if "growth".contains(&filter) {
        growth::compare();
    }
    if "memory".contains(&filter) {
        let games = [
            ("test", commands::large_game(), 200),
            ("prove", proofs::trading_game(false), 500),
        ];
        for (command, game, target) in games {
            match commands::peak_memory(&[command], game.path()) {
                Some(peak) => println!(
                    "memory: `{command}` takes {} MB (target {target} MB)",
                    peak / 1000
                ),
                None => println!("memory: skipped, as GNU time is not installed"),
            }
        }
    }
    match std::env::var_os("TILEWRIGHT_PATHS") {
        _ if !"paths".contains(&filter) => {}
        Some(folder) => paths::compare(folder.as_ref()),
        None => println!("paths: skipped, as TILEWRIGHT_PATHS names no folder"),
    }
}

fn unit() -> Option<f64> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/unit.lua");
    let output = Command::new("lua5.4").arg(script).output().ok()?;
    String::from_utf8_lossy(&output.stdout).trim().parse().ok()
}

fn load(source: &dyn Source) -> Game {
    let (game, faults) = Game::load(source);
    game.unwrap_or_else(|| panic!("{faults}"))
}

fn nanos(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_nanos() as f64
}

/// The mean time of a call, in the best of five rounds.
fn mean_nanos(calls: u32, mut call: impl FnMut()) -> f64 {
    let rounds = (0..5).map(|_| nanos(|| (0..calls).for_each(|_| call())));
    rounds.fold(f64::INFINITY, f64::min) / f64::from(calls)
}

fn open_ground(width: usize, height: usize, letter: &str) -> String {
    format!("{}\n", letter.repeat(width)).repeat(height)
}

//! `tilewright test`

mod animation;
mod junit;
mod report;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anstream::println;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{Stop, games};
use crate::content::{Game, Source, Test};
use crate::driver::{Coverage, Snapshots, TestOptions, TestResult};
use crate::host::{self, Folder, Watcher};

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder [default: this folder]
    game: Option<PathBuf>,
    /// Run only the tests whose names hold this text
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Run each test with N seeds
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Run only the Kth of every N tests
    #[arg(long, value_name = "K/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    /// Store the pictures of snapshots that are missing or differ
    #[arg(long, conflicts_with = "seed")]
    update: bool,
    /// Show this translation, in failures' pictures, snapshots, --gif and --show
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Say which lines, choices, pages, triggers and warps no test reached
    #[arg(long)]
    coverage: bool,
    /// Write the coverage as lcov
    #[arg(long, value_name = "FILE")]
    lcov: Option<PathBuf>,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write each test as an animation
    #[arg(long, value_name = "DIR")]
    gif: Option<PathBuf>,
    /// Play the tests in a window first: Space pauses, Right steps a tick, Down a statement
    #[arg(long, conflicts_with = "watch")]
    show: bool,
    /// Run again whenever one of the game's files is saved
    #[arg(long)]
    watch: bool,
}

fn shard(text: &str) -> Result<(usize, usize), String> {
    let numbers = text
        .split_once('/')
        .and_then(|(k, n)| Some((k.parse().ok()?, n.parse().ok()?)));
    numbers
        .filter(|(k, n)| (1..=*n).contains(k))
        .ok_or("write it as 2/5, with K from 1 to N".to_owned())
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let folder = games::require(args.game.as_deref())?;
    let load = if args.coverage || args.lcov.is_some() {
        Game::load_for_coverage
    } else {
        Game::load
    };
    if !args.watch {
        return test(Arc::new(games::accept(load(&folder))?), &folder, args);
    }
    let (mut loaded, watcher) = Watcher::start(folder.clone(), load);
    loop {
        if let Err(stop) =
            games::accept(loaded).and_then(|game| test(Arc::new(game), &folder, args))
        {
            stop.report();
        }
        println!("waiting for a file to be saved; Ctrl-C ends this\n");
        loaded = loop {
            match watcher.latest() {
                Some(loaded) => break loaded,
                None => std::thread::sleep(Duration::from_millis(20)),
            }
        };
    }
}

fn test(game: Arc<Game>, folder: &Folder, args: &Args) -> Result<(), Stop> {
    let (stored, first) = (Arc::new(folder.clone()), u64::from(args.seed));
    let options = TestOptions {
        filter: args.filter.clone().unwrap_or_default(),
        seeds: first..first.saturating_add(args.seeds),
        language: args.language.clone(),
        snapshots: if args.update {
            Snapshots::Update(stored)
        } else {
            Snapshots::Compare(stored)
        },
    };
    if let Some(code) = args
        .language
        .as_ref()
        .filter(|code| game.languages.iter().all(|it| *it.code != ***code))
    {
        return Err(Stop::Usage(format!("there is no lang/{code}.po")));
    }
    let chosen = game.chosen(&options);
    if let (Some(filter), []) = (&args.filter, &chosen[..]) {
        return Err(Stop::Usage(format!("no test has {filter:?} in its name")));
    }
    let (shard, shards) = args.shard.unwrap_or((1, 1));
    let tests: Vec<_> = chosen.into_iter().skip(shard - 1).step_by(shards).collect();
    if args.show {
        host::show_tests(
            Arc::clone(&game),
            tests.iter().map(|&test| test.clone()).collect(),
            options.clone(),
        )
        .map_err(|error| Stop::System(error.to_string()))?;
    }
    let (results, times) = run_all(&game, &tests, &options);
    if let Some(out) = &args.gif {
        animation::write_all(&game, &tests, &options, out)?;
    }
    let is_stored = report::store_shots(&results, folder);
    report::print(&results, folder);
    if let Some(path) = &args.junit {
        write(path, junit::document(&game, &results, &times).as_bytes())?;
    }
    if game.symbols.counts_visits {
        let coverage = Coverage::of(&game, &results);
        anstream::print!("\n{}", coverage.summary());
        args.lcov.iter().try_for_each(|path| {
            write(path, coverage.lcov(|file| folder.shown(file)).as_bytes())
        })?;
    }
    let failed = results
        .iter()
        .filter(|result| result.failure.is_some())
        .count();
    println!("\n{} passed, {failed} failed", results.len() - failed);
    is_stored.and(if failed == 0 {
        Ok(())
    } else {
        Err(Stop::Faulty)
    })
}

/// The bar shows only on a terminal.
fn run_all(
    game: &Game,
    tests: &[&Test],
    options: &TestOptions,
) -> (Vec<TestResult>, Vec<Duration>) {
    let bar = ProgressBar::new(tests.len() as u64);
    let timed = |test: &&Test| {
        let (began, result) = (Instant::now(), game.result_of(test, options));
        bar.inc(1);
        (result, began.elapsed())
    };
    let results = tests.par_iter().map(timed).unzip();
    bar.finish_and_clear();
    results
}

fn write(path: &Path, contents: &[u8]) -> Result<(), Stop> {
    host::make_parent(path)
        .and_then(|()| host::write_atomically(path, contents))
        .map_err(Stop::writing(path))
}

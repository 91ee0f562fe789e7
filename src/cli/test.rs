//! `tilewright test`

use std::path::{Path, PathBuf};
use std::{fs, io};

use anstream::println;

use super::{Stop, games};
use crate::content::art::Picture;
use crate::driver::{TestOptions, TestResult};

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder [default: this folder]
    game: Option<PathBuf>,
    /// Run only the tests whose names hold this text
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Run each test with the seeds 0 to N-1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let folder = games::require(args.game.as_deref())?;
    let game = games::load(&folder)?;
    let results = game.test(&TestOptions {
        filter: args.filter.clone().unwrap_or_default(),
        seeds: 0..args.seeds,
    });
    if let (Some(filter), []) = (&args.filter, &results[..]) {
        return Err(Stop::Usage(format!("no test has {filter:?} in its name")));
    }
    for result in &results {
        println!(
            "{} {}",
            if result.failure.is_some() {
                "FAILED"
            } else {
                "ok    "
            },
            shown(result)
        );
    }
    for result in &results {
        let Some(failure) = &result.failure else {
            continue;
        };
        println!("\n---- {}, with seed {} ----", shown(result), failure.seed);
        anstream::print!("{}", failure.report);
        match failure
            .picture
            .as_ref()
            .map(|picture| keep(picture, folder.path(), result))
        {
            Some(Ok(path)) => println!("screen: {}", path.display()),
            Some(Err(error)) => println!("screen: the picture cannot be written: {error}"),
            None => {}
        }
    }
    let failed = results
        .iter()
        .filter(|result| result.failure.is_some())
        .count();
    println!("\n{} passed, {failed} failed", results.len() - failed);
    if failed == 0 {
        Ok(())
    } else {
        Err(Stop::Faulty)
    }
}

/// On one line, whatever it holds.
fn shown(result: &TestResult) -> String {
    result.name.replace(char::is_control, " ")
}

/// Named after the test's file and line, which no two tests share and no text of an author's is in.
fn keep(picture: &Picture, game: &Path, result: &TestResult) -> io::Result<PathBuf> {
    let place = result.place.rsplit(['/', '\\']).next().unwrap_or_default();
    let folder = game.join("tests").join("failures");
    let path = folder.join(format!("{}.png", place.replace(':', "-")));
    fs::create_dir_all(&folder)?;
    fs::write(&path, picture.png()?)?;
    Ok(path)
}

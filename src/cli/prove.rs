//! `tilewright prove`

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anstream::println;
use indicatif::{ProgressBar, ProgressStyle};

use super::Stop;
use super::games::{self, Target, counted};
use crate::prove::{Proof, ProofOptions, Verdict};

/// Of one list in the report.
const MOST_LINES: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// A game's folder, or a package [default: this folder]
    game: Option<PathBuf>,
    /// A condition that stands in for winning, such as 'has("lens")'
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    goal: Option<String>,
    /// Write the walkthrough, a test for each trap and a picture of the maps here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    budget: Duration,
    /// Give up when the states take this much memory
    #[arg(long, value_name = "MB", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.ok_or_else(|| "this is not a number of seconds".to_owned())
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let mut game = match games::find(args.game.as_deref())? {
        Target::Folder(folder) => games::load(&folder)?,
        Target::Package(files) => games::load(&files)?,
        Target::Map(_, name) => return Err(games::only_a_map(&name)),
        Target::BuiltIn => return Err(games::no_game_here()),
    };
    args.out
        .iter()
        .try_for_each(|out| fs::create_dir_all(out).map_err(Stop::writing(out)))?;
    let style = ProgressStyle::with_template("{spinner} {human_pos} states, {elapsed}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    let (progress, began) = (ProgressBar::new_spinner().with_style(style), Instant::now());
    let watch = |states: usize| {
        progress.set_position(progress.position().max(states as u64));
        began.elapsed() < args.budget
    };
    let memory = usize::try_from(u64::from(args.memory) << 20).unwrap_or(usize::MAX);
    let proof = game.prove(&ProofOptions {
        goal: args.goal.as_deref(),
        watch: &watch,
        memory,
        ..ProofOptions::default()
    });
    progress.finish_and_clear();
    let proof =
        proof.map_err(|fault| Stop::Usage(format!("the goal is not a condition\n{fault}")))?;
    args.out.iter().try_for_each(|out| write(&proof, out))?;
    report(&proof, args.out.as_deref());
    match proof.verdict {
        Verdict::Proved => Ok(()),
        Verdict::Softlock | Verdict::Unwinnable => Err(Stop::Faulty),
        Verdict::Undecided => Err(Stop::Undecided),
    }
}

fn trap_file(number: usize) -> String {
    format!("softlock-{number}.tw")
}

/// Tests from an earlier run that this one has no match for are removed.
fn write(proof: &Proof, out: &Path) -> Result<(), Stop> {
    let stale = (proof.traps.len() + 1..)
        .map(trap_file)
        .take_while(|name| out.join(name).exists());
    let traps = (1..)
        .map(trap_file)
        .zip(&proof.traps)
        .map(|(name, trap)| (name, Some(&trap.test)));
    let others = [
        ("walkthrough.tw".to_owned(), proof.walkthrough.as_ref()),
        ("maps.svg".to_owned(), Some(&proof.picture)),
    ];
    let files: Vec<_> = stale
        .map(|name| (name, None))
        .chain(traps)
        .chain(others)
        .collect();
    files.into_iter().try_for_each(|(name, text)| {
        let path = out.join(name);
        match text {
            Some(text) => fs::write(&path, text),
            None if fs::read_to_string(&path).is_ok_and(|it| it.starts_with(Proof::HEADING)) => {
                fs::remove_file(&path)
            }
            None => Ok(()),
        }
        .map_err(Stop::writing(&path))
    })
}

fn list(title: &str, lines: &[String]) {
    if !lines.is_empty() {
        println!("{title}:");
    }
    lines
        .iter()
        .take(MOST_LINES)
        .for_each(|line| println!("    {line}"));
    if lines.len() > MOST_LINES {
        println!("    and {} more", lines.len() - MOST_LINES);
    }
}

fn report(proof: &Proof, out: Option<&Path>) {
    for (number, trap) in (1..).zip(&proof.traps) {
        let test = out.map(|out| format!("played by {}", out.join(trap_file(number)).display()));
        println!("trap {number}: {}: {}", trap.place, trap.what);
        trap.changes
            .iter()
            .take(MOST_LINES)
            .chain(&test)
            .for_each(|line| println!("    {line}"));
    }
    if proof.is_partial {
        println!("There may be more traps. Mend these, and prove the game again.");
    }
    if proof.verdict == Verdict::Unwinnable {
        println!("Nothing that the player can do reaches the goal.");
    }
    list("maps never reached", &proof.maps_never_reached);
    list("conditions that never held", &proof.conditions_never_held);
    list("undecided because", &proof.reasons);
    proof
        .assumptions
        .iter()
        .for_each(|line| println!("assumed: {line}"));
    match (out, &proof.walkthrough) {
        (Some(out), Some(_)) => println!(
            "The goal is reached by {}",
            out.join("walkthrough.tw").display()
        ),
        (None, Some(_)) if proof.verdict != Verdict::Proved => {
            println!("The goal can be reached. `--out DIR` writes the tests.")
        }
        _ => {}
    }
    println!(
        "{} searched\nverdict: {}",
        counted(proof.states, "state"),
        proof.verdict
    );
}

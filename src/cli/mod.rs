//! The command line: one small file a command.

mod check;
mod games;
mod new;
mod pack;
mod play;
mod prove;
mod record;
mod reference;
mod render;
mod strings;
mod sync;
mod test;

use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A tile-based 2D RPG engine. With no command, it plays.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game in a window
    Play(play::Args),
    /// Make a small game to start from
    New(new::Args),
    /// Report every fault that can be found without playing
    Check(check::Args),
    /// Bring the classes in the game's Tiled project up to date
    Sync(sync::Args),
    /// Write the files that translators fill in, and merge those that exist
    Strings(strings::Args),
    /// Draw a whole map as Tiled shows it
    Render(render::Args),
    /// Run a game's tests, with no window
    Test(test::Args),
    /// Search every way to play, for traps and script errors
    Prove(prove::Args),
    /// Make one game file, one executable or a web folder
    Pack(pack::Args),
    /// Print the tables of commands, functions and properties
    Reference,
}

/// Why a command did not succeed.
enum Stop {
    /// The game has a fault, which has been reported.
    Faulty,
    /// `prove` has no verdict, and has said why.
    Undecided,
    /// Wrong usage, or something that is not there.
    Usage(String),
    /// The system would not do something.
    System(String),
}

impl Stop {
    fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Faulty => return ExitCode::from(1),
            Self::Undecided => return ExitCode::from(3),
            Self::System(message) => (1, message),
            Self::Usage(message) => (2, message),
        };
        anstream::eprintln!("error: {message}");
        ExitCode::from(status)
    }

    fn writing(path: &Path) -> impl FnOnce(std::io::Error) -> Self {
        move |error| Self::System(format!("{} cannot be written: {error}", path.display()))
    }
}

fn run(command: Command) -> Result<(), Stop> {
    match command {
        Command::Play(args) => play::run(&args),
        Command::New(args) => new::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Sync(args) => sync::run(&args),
        Command::Strings(args) => strings::run(&args),
        Command::Render(args) => render::run(&args),
        Command::Test(args) => test::run(&args),
        Command::Prove(args) => prove::run(&args),
        Command::Pack(args) => pack::run(&args),
        Command::Reference => {
            reference::run();
            Ok(())
        }
    }
}

/// A game made with Tilewright. Run it to play.
#[derive(Parser)]
#[command(version)]
struct PackedGame;

/// Runs the `tilewright` command with this process's arguments.
pub fn main() -> ExitCode {
    let result = match crate::host::packing::executable::own_package() {
        Some(package) => {
            PackedGame::parse();
            games::open_package(Path::new("this game"), &package)
                .and_then(|game| play::play(game, &play::Args::default()))
        }
        None => {
            let cli = Cli::parse();
            run(cli.command.unwrap_or(Command::Play(cli.play)))
        }
    };
    result.map_or_else(Stop::report, |()| ExitCode::SUCCESS)
}

//! The command line: one small file a command.

mod games;
mod play;
mod reference;
mod test;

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
    /// Run a game's tests, with no window
    Test(test::Args),
    /// Print the tables of commands, functions and properties
    Reference,
}

/// Why a command did not succeed.
enum Stop {
    /// The game has a fault, which has been reported.
    Faulty,
    /// Wrong usage, or something that is not there.
    Usage(String),
    /// The system would not do something.
    System(String),
}

/// Runs the `tilewright` command with this process's arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => play::run(&args),
        Command::Test(args) => test::run(&args),
        Command::Reference => {
            reference::run();
            Ok(())
        }
    };
    let (status, message) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Stop::Faulty) => return ExitCode::from(1),
        Err(Stop::System(message)) => (1, message),
        Err(Stop::Usage(message)) => (2, message),
    };
    anstream::eprintln!("error: {message}");
    ExitCode::from(status)
}

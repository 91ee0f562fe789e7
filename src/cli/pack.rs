//! `tilewright pack`

use std::path::{Path, PathBuf};

use super::Stop;
use super::games;
use crate::content::{Game, MemorySource, Source};
use crate::host::packing::{self, executable, site};
use crate::host::{Folder, Staged, built_in_game, make_parent};
use crate::package;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder [default: this folder if it is a game, else the built-in game]
    game: Option<PathBuf>,
    /// The file to write, or for the web the folder
    #[arg(short, long, value_name = "OUT")]
    out: PathBuf,
    /// What to make
    #[arg(long, value_enum, default_value_t = Target::File)]
    target: Target,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Target {
    /// One game file, for `tilewright play`
    File,
    /// One program, for this kind of system
    Exe,
    /// A folder to put on a web site
    Web,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    let (game, package) = match games::find(args.game.as_deref())? {
        games::Target::Folder(folder) => {
            let packed = pack(&folder)?;
            spare_own_files(&packed.0, &folder, &args.out)?;
            packed
        }
        games::Target::Package(files) => pack(&files)?,
        games::Target::BuiltIn => pack(&built_in_game())?,
        games::Target::Map(_, name) => return Err(games::only_a_map(&name)),
    };
    let mut out = args.out.clone();
    if args.target == Target::Exe && out.extension().is_none() {
        out.set_extension(std::env::consts::EXE_EXTENSION);
    }
    let size = match args.target {
        Target::File => write(&out, &package, Ok),
        Target::Exe => executable::holding(&package)
            .and_then(|program| write(&out, &program, Staged::executable)),
        Target::Web => {
            site::check_room(&out).map_err(Stop::writing(&out))?;
            let player = packing::web_player().map_err(|error| Stop::System(error.to_string()))?;
            let size = package.len() + player.len();
            site::files(&game, package, player)
                .and_then(|files| site::write(&out, &files))
                .map(|()| size)
        }
    };
    anstream::println!(
        "wrote {} ({} kB)",
        out.display(),
        size.map_err(Stop::writing(&out))?.div_ceil(1000)
    );
    Ok(())
}

/// The package is opened and loaded again, so that one that would not play is never written.
fn pack(source: &dyn Source) -> Result<(Game, Vec<u8>), Stop> {
    let refuse =
        |error: &dyn std::error::Error| Stop::System(format!("the game cannot be packed: {error}"));
    let game = games::accept(Game::load_checked(source))?;
    let files = package::gather(&game, source).map_err(|it| refuse(&it))?;
    let package = files.to_package().map_err(|it| refuse(&it))?;
    match Game::load(&MemorySource::from_package(&package).map_err(|it| refuse(&it))?) {
        (Some(_), _) => Ok((game, package)),
        (None, faults) => Err(Stop::System(format!(
            "the game does not load once it is packed; does it need something that is declared in tests/?\n{}",
            faults.briefly()
        ))),
    }
}

fn spare_own_files(game: &Game, folder: &Folder, out: &Path) -> Result<(), Stop> {
    let Ok(existing) = out.canonicalize() else {
        return Ok(());
    };
    let mut own = game.contents.paths.iter();
    match own.any(|path| {
        folder
            .path()
            .join(path)
            .canonicalize()
            .is_ok_and(|it| it == existing)
    }) {
        true => Err(Stop::Usage(format!(
            "{} is one of the game's own files",
            out.display()
        ))),
        false => Ok(()),
    }
}

fn write(
    out: &Path,
    bytes: &[u8],
    finish: fn(Staged) -> std::io::Result<Staged>,
) -> std::io::Result<usize> {
    make_parent(out)?;
    finish(Staged::new(out, bytes)?)?
        .commit()
        .map(|()| bytes.len())
}

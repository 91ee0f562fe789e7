//! `tilewright render`

use std::path::PathBuf;

use super::{Stop, games};
use crate::content::art::Picture;
use crate::host::write_atomically;

#[derive(clap::Args)]
pub struct Args {
    /// A Tiled map: .tmx, .tmj or .json
    map: PathBuf,
    /// The PNG file to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
}

pub fn run(args: &Args) -> Result<(), Stop> {
    if !args
        .output
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("png"))
    {
        return Err(Stop::Usage(format!(
            "{} does not end in .png",
            args.output.display()
        )));
    }
    let (folder, name) = games::split_map(&args.map)?;
    let (picture, faults) = Picture::of_map(&folder, &name);
    anstream::eprint!("{faults}");
    let png = picture.ok_or(Stop::Faulty)?.png();
    png.and_then(|png| write_atomically(&args.output, &png))
        .map_err(Stop::writing(&args.output))
}

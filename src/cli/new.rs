//! `tilewright new`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::sync::NEW_PROJECT;
use super::{Stop, games};
use crate::content::MemorySource;
use crate::{host, project};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to make. Its name becomes the game's title
    folder: PathBuf,
}

pub fn run(Args { folder }: &Args) -> Result<(), Stop> {
    let files = files(folder)?;
    if let Some(taken) = files
        .files()
        .find_map(|(name, _)| obstacle(&folder.join(name)))
    {
        return Err(Stop::Usage(format!(
            "{} is already there, so nothing was written",
            taken.display()
        )));
    }
    for (name, contents) in files.files() {
        let path = folder.join(name);
        let made = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::File::create_new(&path));
        made.and_then(|mut file| file.write_all(contents))
            .map_err(Stop::writing(&path))?;
    }
    let shown = folder.display();
    anstream::println!(
        "made a game in {shown}\n  to play it: tilewright play {shown}\n  to edit it: open {} in Tiled",
        folder.join(NEW_PROJECT).display()
    );
    Ok(())
}

/// The file itself, or a file that has the name of one of its folders.
fn obstacle(file: &Path) -> Option<PathBuf> {
    let nearest = file.ancestors().find(|it| it.symlink_metadata().is_ok())?;
    (nearest == file || !nearest.is_dir()).then(|| nearest.to_owned())
}

fn files(folder: &Path) -> Result<MemorySource, Stop> {
    let failed = |error: &dyn std::fmt::Display| Stop::System(error.to_string());
    let whole = std::path::absolute(folder).map_err(|error| Stop::Usage(error.to_string()))?;
    let title = whole
        .file_name()
        .map_or("My Game".into(), |name| name.to_string_lossy());
    let words = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let id = Some(words.collect::<Vec<_>>().join("-").to_lowercase())
        .filter(|id| !id.is_empty())
        .unwrap_or("game".into());
    let [title, id] =
        [&*title, &id].map(|text| ron::to_string(text).map_err(|error| failed(&error)));
    let mut files = host::starter_game().map_err(|error| failed(&error))?;
    files.insert(
        "game.ron",
        format!(
            "(\n    title: {},\n    id: {},\n    start: \"room.home\",\n)\n",
            title?, id?
        ),
    );
    let project = project::synced(&games::load(&files)?, None).map_err(|error| failed(&error))?;
    files.insert(NEW_PROJECT, project);
    Ok(files)
}

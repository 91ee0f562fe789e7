//! `tilewright strings`

use std::path::{Path, PathBuf};

use super::Stop;
use super::games::{self, counted};
use crate::base::Faults;
use crate::content::lang::{merged, parse_po};
use crate::content::{Files, Loaded};
use crate::host::write_atomically;

const TEMPLATE: &str = "messages.pot";

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder [default: this folder]
    game: Option<PathBuf>,
    /// A language to add or update, such as de or pt_BR [default: all in lang/, and the template]
    lang: Option<String>,
}

fn is_code(code: &str) -> bool {
    let base = code.split(['_', '-', '@']).next().unwrap_or_default();
    (2..=3).contains(&base.len())
        && code.len() <= 20
        && code
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "_-@".contains(c))
}

pub fn run(args: &Args) -> Result<(), Stop> {
    // `strings de`, in a game's folder.
    let lone_code = args
        .game
        .as_deref()
        .filter(|path| args.lang.is_none() && !path.exists())
        .and_then(Path::to_str)
        .filter(|it| is_code(it));
    let (folder, code) = (
        games::require(args.game.as_deref().filter(|_| lone_code.is_none()))?,
        args.lang.as_deref().or(lone_code),
    );
    if let Some(code) = code.filter(|code| !is_code(code)) {
        return Err(Stop::Usage(format!(
            "`{code}` is not a language's code, such as de or pt_BR"
        )));
    }
    // A faulty translation is mended in its file, so only a fault that could lose a string stops this.
    let Loaded {
        game,
        faults,
        scripts_are_whole,
    } = Loaded::game(&folder);
    let game = game
        .filter(|game| scripts_are_whole && game.program.iter().all(|chunk| !chunk.is_faulty))
        .ok_or_else(|| games::refuse(&faults))?;
    let files = Files::new(&folder);
    let lang = files.child("", "lang").unwrap_or("lang".to_owned());
    let names = match code {
        Some(code) => vec![format!("{code}.po")],
        None => game_languages(&files, &lang)
            .into_iter()
            .chain([TEMPLATE.to_owned()])
            .collect(),
    };
    // Every file is read before any is written.
    let mut outputs = Vec::new();
    for name in names {
        let existing = files.child(&lang, &name);
        let old = existing
            .as_ref()
            .filter(|_| name != TEMPLATE)
            .map(|path| parse_po(&files.text(path)?))
            .transpose();
        let old =
            old.map_err(|fault| games::refuse(&Faults::new(vec![fault], files.sources.clone())))?;
        let code = name
            .rsplit_once('.')
            .filter(|_| name != TEMPLATE)
            .map_or("", |(stem, _)| stem);
        outputs.push((
            folder
                .path()
                .join(existing.unwrap_or(format!("{lang}/{name}"))),
            merged(&game, code, old.unwrap_or_default()),
        ));
    }
    for (path, (po, open)) in outputs {
        std::fs::create_dir_all(folder.path().join(&lang))
            .and_then(|()| write_atomically(&path, po.as_bytes()))
            .map_err(Stop::writing(&path))?;
        anstream::println!(
            "wrote {}: {} to translate",
            path.display(),
            counted(open, "string")
        );
    }
    Ok(())
}

fn game_languages(files: &Files, lang: &str) -> Vec<String> {
    files
        .in_folder(lang, &["po"])
        .iter()
        .filter_map(|path| Some(path.rsplit('/').next()?.to_owned()))
        .collect()
}

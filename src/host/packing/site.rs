//! The folder of a game for the web.

use std::path::Path;
use std::{fs, io};

use include_dir::{Dir, include_dir};

use crate::base::Button;
use crate::content::{Game, MemorySource};
use crate::host::built_in::add;
use crate::host::disk::Staged;
use crate::script::digest;
use strum::VariantArray;

const PAGE: &str = "index.html";
/// Tells a page of ours, which may be replaced, from one of the author's.
const GENERATOR: &str = r#"<meta name="generator" content="Tilewright">"#;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

/// Every file of the folder.
pub fn files(game: &Game, package: Vec<u8>, player: Vec<u8>) -> io::Result<MemorySource> {
    let mut files = MemorySource::default();
    add(&mut files, "", &FILES);
    // Hosts compress what they send, so the loading bar cannot learn the sizes from them.
    // The version keeps a browser from pairing a new file with an old one in its cache.
    let version = digest(format_args!(
        "{}{}",
        String::from_utf8_lossy(&player),
        String::from_utf8_lossy(&package)
    ));
    let is_used = |button: &&Button| {
        **button > Button::Start && game.manifest.actions.values().any(|it| it.0 == **button)
    };
    let touch = |button: &Button| {
        format!(
            r#"<div id="{}">{button}</div>"#,
            button.to_string().to_lowercase()
        )
    };
    let actions: String = Button::VARIANTS.iter().filter(is_used).map(touch).collect();
    let page = include_str!("../../../web/index.html")
        .replace("$BYTES", &(package.len() + player.len()).to_string())
        .replace("$ACTIONS", &actions)
        .replace("$VERSION", &format!("{version:016x}"))
        .replace("$TITLE", &quick_xml::escape::escape(game.title()));
    files.insert(PAGE, page);
    files.insert("icon.png", crate::view::icon(game, 64).png()?);
    files.insert("game.zip", package);
    files.insert("player.wasm", player);
    Ok(files)
}

/// Refuses a folder that holds a page of someone else's.
pub fn check_room(folder: &Path) -> io::Result<()> {
    match fs::read(folder.join(PAGE)) {
        Ok(page) if !String::from_utf8_lossy(&page).contains(GENERATOR) => Err(io::Error::other(
            "it holds an index.html that `pack` did not write",
        )),
        _ => Ok(()),
    }
}

/// No file is replaced until all have been written. The author's other files there stay.
pub fn write(folder: &Path, files: &MemorySource) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let staged: Vec<_> = files
        .files()
        .map(|(name, bytes)| Staged::new(&folder.join(name), bytes))
        .collect::<Result<_, _>>()?;
    staged.into_iter().try_for_each(Staged::commit)
}

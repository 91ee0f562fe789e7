//! Chooses a package's files, and takes out of them what belongs to the author's machine.

use std::collections::BTreeMap;
use std::io;

use regex_lite::Regex;

use crate::content::tiled::MAP_EXTENSIONS;
use crate::content::{Game, MemorySource, Reference, Source, split_name};

/// Holds a numbered folder for each folder outside the game that it takes files from.
const OUTSIDE: &str = "outside";

/// What the game uses, from the source that it was loaded from.
pub fn gather(game: &Game, source: &dyn Source) -> io::Result<MemorySource> {
    let homes = homes(game);
    let mut mentions: BTreeMap<&str, Vec<&Reference>> = BTreeMap::new();
    game.contents
        .references
        .iter()
        .for_each(|it| mentions.entry(&it.from).or_default().push(it));
    // Where Tiled last exported a file to, in XML and in JSON.
    let exports =
        Regex::new(r#"<export\s[^>]*/>|("export"\s*:\s*\{)[^{}]*"#).map_err(io::Error::other)?;
    let mut packed = MemorySource::default();
    for (&path, home) in &homes {
        let (bytes, extension) = (source.read(path)?, split_name(path).1);
        // The loader calls the manifest by its usual name, whatever its letter case.
        let mentions = mentions.get(if path.eq_ignore_ascii_case("game.ron") {
            "game.ron"
        } else {
            path
        });
        let is_tileds = mentions.is_some() || MAP_EXTENSIONS.contains(&extension.as_str());
        if !is_tileds && !matches!(extension.as_str(), "tw" | "tiled-project") {
            packed.insert(home, bytes);
            continue;
        }
        let mut text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        for mention in mentions.into_iter().flatten() {
            text = respell(
                text,
                &mention.written,
                &relative(home, &homes[mention.path.as_str()]),
            );
        }
        let text = match extension.as_str() {
            "tw" => without_tests(text, path, game),
            "tiled-project" => only_types(&text)?,
            _ => exports.replace_all(&text, "$1").into_owned(),
        };
        packed.insert(home, text);
    }
    Ok(packed)
}

/// Each file's path in the package. The numbers go by who mentions a folder, not by where it is.
fn homes(game: &Game) -> BTreeMap<&str, String> {
    let is_test = |path: &str| {
        path.split('/')
            .next()
            .is_some_and(|it| it.eq_ignore_ascii_case("tests"))
    };
    let own = game.contents.paths.iter().filter(|path| !is_test(path));
    let mut homes: BTreeMap<_, _> = own.map(|path| (path.as_str(), path.clone())).collect();
    let mut folders = Vec::new();
    let mut references: Vec<_> = game.contents.references.iter().collect();
    references.sort_by_key(|it| is_outside(&it.from));
    for Reference { path, .. } in references {
        let home = match path.rsplit_once('/').filter(|_| is_outside(path)) {
            None => path.clone(),
            Some((folder, name)) => {
                let number = folders
                    .iter()
                    .position(|known| *known == folder)
                    .unwrap_or_else(|| {
                        folders.push(folder);
                        folders.len() - 1
                    });
                format!("{OUTSIDE}/{}/{name}", number + 1)
            }
        };
        homes.insert(path, home);
    }
    homes
}

/// A folder of the author's that has our name for these is moved too, so that nothing collides.
fn is_outside(path: &str) -> bool {
    let first = path.split('/').next().unwrap_or_default();
    matches!(first, "" | ".." | OUTSIDE) || first.ends_with(':')
}

fn relative(from: &str, to: &str) -> String {
    let (mut from, to): (Vec<_>, Vec<_>) = (from.split('/').collect(), to.split('/').collect());
    from.pop();
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    "../".repeat(from.len() - shared) + &to[shared..].join("/")
}

/// Changes a quoted path, as XML, JSON and RON write one.
fn respell(text: String, old: &str, new: &str) -> String {
    let as_json = |path: &str| serde_json::Value::from(path).to_string();
    let as_xml = |path: &str| quick_xml::escape::escape(path).into_owned();
    if old == new {
        text
    } else if text.trim_start().starts_with('<') {
        let spellings = [
            as_xml(old),
            quick_xml::escape::partial_escape(old).into_owned(),
        ];
        let quoted = spellings
            .iter()
            .flat_map(|old| [format!("\"{old}\""), format!("'{old}'")]);
        quoted.fold(text, |text, old| {
            text.replace(&old, &format!("\"{}\"", as_xml(new)))
        })
    } else {
        text.replace(&as_json(old), &as_json(new))
            .replace(&as_json(old).replace('/', "\\/"), &as_json(new))
    }
}

/// The other lines keep their numbers.
fn without_tests(mut text: String, path: &str, game: &Game) -> String {
    for test in game
        .tests
        .iter()
        .rev()
        .filter(|test| game.sources.path_in_game(test.span.file) == path)
    {
        let breaks = text
            .get(test.span.range())
            .map(|it| it.matches('\n').count());
        breaks
            .into_iter()
            .for_each(|breaks| text.replace_range(test.span.range(), &"\n".repeat(breaks)));
    }
    text
}

/// A project also names commands and folders of its author's.
fn only_types(project: &str) -> io::Result<String> {
    let mut members: serde_json::Map<_, _> = serde_json::from_str(project)?;
    members.retain(|name, _| name == "propertyTypes");
    Ok(serde_json::to_string(&members)?)
}

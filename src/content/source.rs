//! Where a game's files come from.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

/// A name in a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// Without its folder.
    pub name: String,
    /// Whether it can be listed in turn.
    pub is_folder: bool,
}

impl Entry {
    /// What editors and systems leave lying about.
    pub(crate) fn is_stray(&self) -> bool {
        self.name.starts_with(['.', '~', '#'])
            || self.name.ends_with('~')
            || self.name == "__MACOSX"
    }
}

/// A tree of files. Paths start at the game's folder and have forward slashes.
pub trait Source: Sync {
    /// The whole of one file.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    /// What a folder holds, in any order. The game's own folder is `""`.
    fn list(&self, folder: &str) -> io::Result<Vec<Entry>>;

    /// The path as a fault should show it.
    fn shown(&self, path: &str) -> String {
        path.to_owned()
    }
}

/// Files that are held in memory.
#[derive(Clone, Debug, Default)]
pub struct MemorySource(BTreeMap<String, Vec<u8>>);

impl MemorySource {
    /// Each path with its contents, in order.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0
            .iter()
            .map(|(path, contents)| (path.as_str(), contents.as_slice()))
    }

    /// Adds a file, or replaces it.
    pub fn insert(&mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), contents.into());
    }
}

impl Source for MemorySource {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.0
            .get(path)
            .cloned()
            .ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let prefix = if folder.is_empty() {
            String::new()
        } else {
            format!("{folder}/")
        };
        let inside = self
            .0
            .range(prefix.clone()..)
            .map_while(|(path, _)| path.strip_prefix(&prefix));
        let entries: BTreeSet<_> = inside
            .map(|rest| match rest.split_once('/') {
                Some((name, _)) => Entry {
                    name: name.to_owned(),
                    is_folder: true,
                },
                None => Entry {
                    name: rest.to_owned(),
                    is_folder: false,
                },
            })
            .collect();
        Ok(entries.into_iter().collect())
    }
}

pub fn join(folder: &str, name: &str) -> String {
    match folder {
        "" => name.to_owned(),
        _ => format!("{}/{name}", folder.trim_end_matches('/')),
    }
}

/// The path that `reference` means when the file `from` names it.
pub fn resolve(from: &str, reference: &str) -> String {
    let reference = reference.trim().replace('\\', "/");
    let absolute = reference.starts_with('/') || reference.get(1..3) == Some(":/");
    let mut parts: Vec<&str> = if absolute {
        Vec::new()
    } else {
        from.split('/').collect()
    };
    parts.pop();
    for (index, part) in reference.split('/').enumerate() {
        match part {
            "" if absolute && index == 0 => parts.push(part),
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| !matches!(*last, ".." | "")) => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// A path's stem, and its extension in lower case.
pub fn split_name(path: &str) -> (&str, String) {
    let name = path.rsplit('/').next().unwrap_or(path);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    (stem, extension.to_ascii_lowercase())
}

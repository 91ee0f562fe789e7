//! Reading a game's files during a load, and keeping the faults that turn up.

use std::collections::BTreeSet;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;

use super::source::{Entry, Source, join, resolve, split_name};
use crate::base::{Fault, Problem, SourceFile, Sources, Span};

const DEEPEST_FOLDER: usize = 32;

/// Works each value out once, however many threads ask for it.
pub struct Cache<K, V>(Mutex<FxHashMap<K, Arc<OnceLock<V>>>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> V {
        let cell = Arc::clone(locked(&self.0).entry(key).or_default());
        cell.get_or_init(make).clone()
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Every file that a game was loaded from.
#[derive(Debug, Default)]
pub struct Contents {
    pub paths: BTreeSet<String>,
    pub references: BTreeSet<Reference>,
}

/// One file's mention of another.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference {
    pub from: String,
    pub written: String,
    /// Where it was found.
    pub path: String,
}

/// A file that has been read as text.
#[derive(Debug)]
pub struct Document {
    pub span: Span,
    pub file: Arc<SourceFile>,
}

impl Document {
    /// Where a string first stands in quotes. RON keeps no places for the values that it reads.
    pub fn find_quoted(&self, value: &str) -> Span {
        let quoted = format!("\"{value}\"");
        let at = self
            .file
            .text
            .find(&quoted)
            .map_or(0..0, |at| at..at + quoted.len());
        Span::new(self.span.file, at)
    }

    /// Where a word first stands.
    pub fn find(&self, word: &str) -> Span {
        let at = self
            .file
            .text
            .find(word)
            .map_or(0..0, |at| at..at + word.len());
        Span::new(self.span.file, at)
    }

    /// A place as libraries give it: lines and columns of characters, both from 1.
    pub fn at(&self, line: usize, column: usize) -> Span {
        let text = &self.file.text;
        let start: usize = text
            .split_inclusive('\n')
            .take(line.saturating_sub(1))
            .map(str::len)
            .sum();
        let before = text[start..].chars().take(column.saturating_sub(1));
        let at = start + before.map(char::len_utf8).sum::<usize>();
        Span::new(self.span.file, at..text.ceil_char_boundary(at + 1))
    }

    pub fn ron<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        let options = ron::Options::default()
            .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        options.from_str(&self.file.text).map_err(|error| {
            let span = self.at(error.span.start.line, error.span.start.col);
            let here = &self.file.text[self.file.line(span.start as usize).1];
            match &error.code {
                ron::Error::NoSuchStructField {
                    expected, found, ..
                } => Problem::new(format!("there is no field `{found}`"))
                    .help(format!("the fields are {}", expected.join(", ")))
                    .suggest(found, expected.iter().copied()),
                code if here.contains(['“', '”']) => Problem::new(code.to_string())
                    .help("curly quotes cannot open or close a string: write straight quotes (\")"),
                code => Problem::new(code.to_string()),
            }
            .at(span)
        })
    }
}

pub struct Files<'a> {
    source: &'a dyn Source,
    pub sources: Arc<Sources>,
    faults: Mutex<Vec<Fault>>,
    listings: Cache<String, Arc<[Entry]>>,
    contents: Mutex<Contents>,
}

impl<'a> Files<'a> {
    pub fn new(source: &'a dyn Source) -> Self {
        Self {
            source,
            sources: Arc::new(Sources::under(
                source.shown("-").trim_end_matches('-').to_owned(),
            )),
            faults: Mutex::default(),
            listings: Cache::default(),
            contents: Mutex::default(),
        }
    }

    pub fn report(&self, fault: Fault) {
        locked(&self.faults).push(fault);
    }

    pub fn report_all(&self, faults: impl IntoIterator<Item = Fault>) {
        locked(&self.faults).extend(faults);
    }

    /// The value, or `None` with the fault kept.
    pub fn ok<T>(&self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.report(fault)).ok()
    }

    pub fn take_faults(&self) -> Vec<Fault> {
        std::mem::take(&mut locked(&self.faults))
    }

    /// A place for a fault that concerns a whole file.
    pub fn whole(&self, path: &str) -> Span {
        Span::new(
            self.sources.add(&self.source.shown(path), String::new()),
            0..0,
        )
    }

    pub fn list(&self, folder: &str) -> Arc<[Entry]> {
        self.listings.get(folder.to_owned(), || {
            let mut entries = self.source.list(folder).unwrap_or_default();
            entries.sort();
            entries.into()
        })
    }

    /// The path of a name in a folder, in whatever letter case it was saved.
    pub fn child(&self, folder: &str, name: &str) -> Option<String> {
        let entries = self.list(folder);
        let exact = entries
            .binary_search_by(|entry| entry.name.as_str().cmp(name))
            .ok();
        let lower = name.to_lowercase();
        let index = exact.or_else(|| {
            entries
                .iter()
                .position(|it| it.name.to_lowercase() == lower)
        })?;
        Some(join(folder, &entries[index].name))
    }

    /// The files with these extensions in one folder, in order of name.
    pub fn in_folder(&self, folder: &str, extensions: &[&str]) -> Vec<String> {
        let entries = self.list(folder);
        let files = entries
            .iter()
            .filter(|entry| !entry.is_folder && !entry.is_stray());
        let fitting =
            files.filter(|entry| extensions.contains(&split_name(&entry.name).1.as_str()));
        fitting.map(|entry| join(folder, &entry.name)).collect()
    }

    /// The files with these extensions under one of the game's folders, in order of path.
    pub fn find(&self, folder: &str, extensions: &[&str], depth: Depth) -> Vec<String> {
        let mut found = Vec::new();
        let mut folders: Vec<_> = self
            .child("", folder)
            .map(|path| (path, 0))
            .into_iter()
            .collect();
        while let Some((folder, level)) = folders.pop() {
            found.extend(self.in_folder(&folder, extensions));
            let entries = self.list(&folder);
            let inner = entries
                .iter()
                .filter(|entry| entry.is_folder && !entry.is_stray());
            for path in inner
                .filter(|_| depth == Depth::Subfolders)
                .map(|entry| join(&folder, &entry.name))
            {
                match level < DEEPEST_FOLDER {
                    true => folders.push((path, level + 1)),
                    false => self.report(Fault::error(
                        self.whole(&path),
                        format!("folders are nested over {DEEPEST_FOLDER} deep"),
                    )),
                }
            }
        }
        found.sort();
        found
    }

    /// Finds the file that `from` names at `span`, the same way on every system.
    pub fn locate(&self, from: &str, reference: &str, span: Span) -> Result<String, Fault> {
        let wanted = resolve(from, reference);
        let mut path = String::new();
        for part in wanted.split('/') {
            path = match part {
                "" => "/".to_owned(),
                _ if part == ".." || part.ends_with(':') => join(&path, part),
                _ => self.child(&path, part).ok_or_else(|| {
                    let entries = self.list(&path);
                    Problem::new(format!("the file `{reference}` is missing"))
                        .help(format!(
                            "it was looked for at {}",
                            self.source.shown(&wanted)
                        ))
                        .suggest(part, entries.iter().map(|entry| entry.name.as_str()))
                        .at(span)
                })?,
            };
        }
        if path != wanted || reference.contains('\\') {
            let message = format!("`{reference}` finds its file only on Windows");
            let help = format!("it is taken as {}", self.source.shown(&path));
            self.report(Problem::new(message).help(help).warn_at(span));
        }
        locked(&self.contents).references.insert(Reference {
            from: from.to_owned(),
            written: reference.to_owned(),
            path: path.clone(),
        });
        Ok(path)
    }

    /// For a file that was read only to see what it is.
    pub fn disown(&self, path: &str) {
        locked(&self.contents).paths.remove(path);
    }

    pub fn take_contents(&self) -> Contents {
        std::mem::take(&mut locked(&self.contents))
    }

    pub fn bytes(&self, path: &str) -> Result<Vec<u8>, Fault> {
        locked(&self.contents).paths.insert(path.to_owned());
        self.source.read(path).map_err(|error| {
            Fault::error(
                self.whole(path),
                format!("this file cannot be read: {error}"),
            )
        })
    }

    pub fn text(&self, path: &str) -> Result<Document, Fault> {
        let bytes = self.bytes(path)?;
        let (text, _, damaged) = encoding_rs::UTF_8.decode(&bytes);
        let flaw = text
            .find('\0')
            .or_else(|| text.find('\u{fffd}').filter(|_| damaged));
        let (length, id) = (
            text.len(),
            self.sources
                .add(&self.source.shown(path), text.into_owned()),
        );
        match flaw {
            None => Ok(Document {
                span: Span::new(id, 0..length),
                file: self.sources.file(id),
            }),
            Some(at) => Err(Fault::error(
                Span::new(id, at..at + 1),
                "this file is not Unicode text",
            )
            .help("save it as UTF-8")),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    TopOnly,
    Subfolders,
}

//! The authors' files as text, kept so that any fault can show its line.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::{FileId, Table};

/// A range of bytes in one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, range: Range<usize>) -> Self {
        Self {
            file,
            start: range.start as u32,
            end: range.end as u32,
        }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn to(self, last: Self) -> Self {
        Self {
            end: last.end.max(self.end),
            ..self
        }
    }
}

#[derive(Debug)]
pub struct SourceFile {
    /// From the game's folder, with forward slashes.
    pub path: String,
    pub text: String,
    line_starts: OnceLock<Vec<usize>>,
    /// In a map: what each stretch of the file describes, such as ``object `door` ``.
    subjects: OnceLock<Vec<(Range<usize>, String)>>,
}

impl SourceFile {
    /// The number, from 1, and the extent of the line that holds a byte.
    pub fn line(&self, offset: usize) -> (usize, Range<usize>) {
        let starts = self.line_starts.get_or_init(|| {
            let breaks = self.text.match_indices('\n').map(|(at, _)| at + 1);
            std::iter::once(0).chain(breaks).collect()
        });
        let number = starts.partition_point(|&start| start <= offset);
        let start = starts[number - 1];
        let end = starts.get(number).copied().unwrap_or(self.text.len());
        (
            number,
            start..start + self.text[start..end].trim_end_matches(['\r', '\n']).len(),
        )
    }

    /// Takes the stretches in the order in which they open.
    pub fn name_subjects(&self, subjects: Vec<(Range<usize>, String)>) {
        self.subjects.get_or_init(|| subjects);
    }

    /// The innermost object or layer around a byte.
    pub fn subject(&self, offset: usize) -> Option<&str> {
        let subjects = self.subjects.get()?;
        let opened = subjects.partition_point(|(range, _)| range.start <= offset);
        let mut around = subjects[..opened].iter().rev();
        around
            .find(|(range, _)| range.contains(&offset))
            .map(|(_, name)| name.as_str())
    }
}

/// Every file read so far. Maps load in parallel, so adding takes `&self`.
#[derive(Debug, Default)]
pub struct Sources {
    /// What the paths of the game's own files start with.
    root: String,
    files: Mutex<Table<FileId, Arc<SourceFile>>>,
}

impl Sources {
    pub fn under(root: String) -> Self {
        Self {
            root,
            ..Self::default()
        }
    }

    pub fn add(&self, path: &str, text: String) -> FileId {
        self.files().push(Arc::new(SourceFile {
            path: path.to_owned(),
            text,
            line_starts: OnceLock::new(),
            subjects: OnceLock::new(),
        }))
    }

    pub fn file(&self, id: FileId) -> Arc<SourceFile> {
        Arc::clone(&self.files()[id])
    }

    /// `file:line`
    pub fn place(&self, span: Span) -> String {
        let file = self.file(span.file);
        format!("{}:{}", file.path, file.line(span.start as usize).0)
    }

    /// The same, from the game's folder, wherever that is.
    pub fn place_in_game(&self, span: Span) -> String {
        format!(
            "{}:{}",
            self.path_in_game(span.file),
            self.file(span.file).line(span.start as usize).0
        )
    }

    pub fn path_in_game(&self, id: FileId) -> String {
        let path = &self.file(id).path;
        path.strip_prefix(&self.root)
            .unwrap_or(path)
            .replace('\\', "/")
    }

    pub fn quote(&self, span: Span) -> String {
        self.file(span.file)
            .text
            .get(span.range())
            .unwrap_or_default()
            .to_owned()
    }

    fn files(&self) -> MutexGuard<'_, Table<FileId, Arc<SourceFile>>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

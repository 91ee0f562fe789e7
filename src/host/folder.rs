//! A game in a folder on disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::content::{Entry, Source};

use crate::content::LARGEST_FILE;

/// A game's folder.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// The one that holds `game.ron`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }
}

impl Source for Folder {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let path = self.0.join(path);
        match fs::metadata(&path)? {
            // Reading a pipe or a device might never end.
            file if !file.is_file() => Err(io::Error::other("it is not an ordinary file")),
            file if file.len() > LARGEST_FILE => {
                Err(io::Error::other("it is over the limit of 256 MiB"))
            }
            _ => fs::read(path),
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let folder = self.0.join(folder);
        let entry = |entry: io::Result<fs::DirEntry>| {
            let entry = entry?;
            let kind = entry.file_type()?;
            let is_folder = kind.is_dir()
                || (kind.is_symlink() && leads_to_another_folder(&entry.path(), &folder));
            Ok(Entry {
                name: entry.file_name().to_string_lossy().into_owned(),
                is_folder,
            })
        };
        fs::read_dir(&folder)?.map(entry).collect()
    }

    fn shown(&self, path: &str) -> String {
        let whole = self.0.join(path);
        whole
            .strip_prefix(".")
            .unwrap_or(&whole)
            .display()
            .to_string()
    }
}

/// A link back to a folder that is already being listed would be followed for ever.
fn leads_to_another_folder(link: &Path, from: &Path) -> bool {
    let Ok(target) = link.canonicalize() else {
        return false;
    };
    target.is_dir()
        && from
            .ancestors()
            .filter_map(|it| it.canonicalize().ok())
            .all(|it| !it.starts_with(&target))
}

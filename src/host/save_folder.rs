//! Saves and settings, in the system's data folder.

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};
use std::{fs, io};

use super::disk::sweep_unfinished;
use super::{Folder, write_atomically};
use crate::content::Source;
use crate::keeper::Storage;
use crate::script::digest;

const LONGEST_NAME: usize = 60;

/// The folder of one game's saves. It is made when the first is written.
#[derive(Clone, Debug)]
pub struct SaveFolder(PathBuf);

impl SaveFolder {
    /// A folder under `root`, whatever the id holds.
    pub fn under(root: impl Into<PathBuf>, game_id: &str) -> Self {
        Self(root.into().join(folder_name(game_id)))
    }

    pub(crate) fn of(game_id: &str) -> Option<Self> {
        dirs::data_dir().map(|data| Self::under(data.join("tilewright"), game_id))
    }
}

/// An id that is not a plain name on every system gets a digest, so that no two ids share a folder.
fn folder_name(id: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | ' ');
    let name: String = id
        .trim()
        .chars()
        .map(|c| if is_plain(c) { c } else { '_' })
        .take(LONGEST_NAME)
        .collect();
    let stem = name.trim_end_matches(char::is_numeric).to_ascii_lowercase();
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.as_str());
    if name == id && !is_device && !name.is_empty() {
        name
    } else {
        format!("{name}-{:08x}", digest(id) as u32)
    }
}

impl Storage for SaveFolder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match Folder::new(&self.0).read(name) {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        sweep_unfinished(&self.0);
        write_atomically(&self.0.join(name), contents)
    }

    fn now(&self) -> u64 {
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .map_or(0, |time| time.as_millis() as u64)
    }
}

//! A game as one file: a zip of what it uses, with a format version.

mod gather;
mod reading;

use std::io::{self, Cursor, Write};

pub use gather::gather;
pub use reading::PackageError;
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::content::MemorySource;

const FORMAT: u32 = 1;
/// The entry that says that a zip is a package.
const LABEL: &str = "tilewright.ron";
/// For the file, and for all that it unpacks to.
pub const LARGEST: u64 = 512 << 20;
const MOST_FILES: usize = 60_000;

#[derive(Serialize, Deserialize)]
struct Label {
    format: u32,
}

impl MemorySource {
    /// These files as a package. The same files give the same bytes.
    pub(crate) fn to_package(&self) -> Result<Vec<u8>, PackageError> {
        let label = ron::to_string(&Label { format: FORMAT }).map_err(io::Error::other)?;
        let files: Vec<_> = [(LABEL, label.as_bytes())]
            .into_iter()
            .chain(self.files())
            .collect();
        reading::check_limits(
            files.len(),
            files.iter().map(|(_, bytes)| bytes.len() as u64),
        )?;
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .last_modified_time(DateTime::DEFAULT)
            .system(System::Unix)
            .unix_permissions(0o644);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            zip.start_file(reading::check_path(path)?, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

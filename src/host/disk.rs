//! Writing files so that nothing is lost.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Whatever happens, the file holds either all of the old contents or all of the new.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    Staged::new(path, contents)?.commit()
}

/// New contents on disk beside a file, ready to take its place.
pub struct Staged {
    file: NamedTempFile,
    path: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, contents: &[u8]) -> io::Result<Self> {
        // Through a link, it is the file that is replaced and not the link.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = path
            .parent()
            .filter(|it| !it.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let create = |temporary: &Path| fs::File::create_new(temporary);
        let mut file = tempfile::Builder::new()
            .prefix(".writing-")
            .make_in(folder, create)?;
        match fs::metadata(&path) {
            Ok(old) if old.is_file() => file.as_file().set_permissions(old.permissions())?,
            Ok(_) => return Err(io::Error::other("a folder or a device has that name")),
            Err(_) => {}
        }
        file.write_all(contents)?;
        file.as_file().sync_all()?;
        Ok(Self { file, path })
    }

    /// Whoever may read it may run it.
    pub fn executable(self) -> io::Result<Self> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            let mode = self.file.as_file().metadata()?.permissions().mode();
            self.file
                .as_file()
                .set_permissions(fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))?;
        }
        Ok(self)
    }

    pub fn commit(self) -> io::Result<()> {
        self.file
            .persist(self.path)
            .map(drop)
            .map_err(|failure| failure.error)
    }
}

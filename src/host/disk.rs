//! Writing files so that nothing is lost.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const UNFINISHED: &str = ".writing-";

/// Whatever happens, the file holds either all of the old contents or all of the new.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    Staged::new(path, contents)?.commit()
}

/// Makes the folder that a file is to go in.
pub fn make_parent(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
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
            .prefix(UNFINISHED)
            .make_in(folder, create)?;
        // It marks the file as in use for as long as this process lives.
        _ = file.as_file().try_lock();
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

/// Removes what was being written in a folder when a process was killed.
pub fn sweep_unfinished(folder: &Path) {
    let is_in_use = |file: fs::File| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED)
            && !fs::File::open(entry.path()).is_ok_and(is_in_use)
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

//! Writing files so that nothing is lost.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Whatever happens, the file holds either all of the old contents or all of the new.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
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
    if let Ok(old) = fs::metadata(&path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(path)
        .map(drop)
        .map_err(|failure| failure.error)
}

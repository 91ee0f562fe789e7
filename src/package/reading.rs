//! Opens a package. It is a stranger's file, and it is unpacked into memory only.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read};

use rayon::prelude::*;
use zip::ZipArchive;
use zip::result::ZipError;

use super::{FORMAT, LABEL, LARGEST, Label, MOST_FILES};
use crate::content::LARGEST_FILE;
use crate::content::MemorySource;

/// Why a package is refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PackageError {
    /// It is some other kind of file.
    #[error("it is not a Tilewright package; `tilewright pack` makes one")]
    Foreign,
    /// It is not whole.
    #[error("it is cut off or damaged ({0})")]
    Damaged(String),
    /// A later version of the engine made it.
    #[error("it has format {0}, and this Tilewright reads up to format {FORMAT}; get a newer one")]
    Newer(u32),
    /// It names a file outside itself.
    #[error("the path {0:?} leaves the package")]
    Escapes(String),
    /// It holds a symbolic link.
    #[error("{0:?} is a link, and a package holds only files")]
    Link(String),
    /// One of its files is past the limit for a file.
    #[error("{0:?} is over the limit of {most} MiB", most = LARGEST_FILE >> 20)]
    FileTooLarge(String),
    /// It is past a limit.
    #[error("it is over the limit of {} MiB unpacked, or of {MOST_FILES} files", LARGEST >> 20)]
    TooLarge,
}

impl From<io::Error> for PackageError {
    fn from(error: io::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl From<ZipError> for PackageError {
    fn from(error: ZipError) -> Self {
        Self::Damaged(error.to_string())
    }
}

pub(super) fn check_limits(
    count: usize,
    sizes: impl Iterator<Item = u64>,
) -> Result<(), PackageError> {
    match count <= MOST_FILES && sizes.fold(0, u64::saturating_add) <= LARGEST {
        true => Ok(()),
        false => Err(PackageError::TooLarge),
    }
}

pub(super) fn check_path(path: &str) -> Result<&str, PackageError> {
    let stays_inside = path
        .split(['/', '\\'])
        .all(|part| !matches!(part, "" | "." | ".."));
    match stays_inside && path.get(1..2) != Some(":") {
        true => Ok(path),
        false => Err(PackageError::Escapes(path.to_owned())),
    }
}

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// An entry may lie about its size, so no more is read than it declared.
fn unpack(archive: &mut Archive, index: usize) -> Result<Vec<u8>, PackageError> {
    let (file, mut bytes) = (archive.by_index(index)?, Vec::new());
    let size = file.size();
    match file.take(size + 1).read_to_end(&mut bytes)? as u64 == size {
        true => Ok(bytes),
        false => Err(PackageError::Damaged(
            "a file is not of its stated size".to_owned(),
        )),
    }
}

impl MemorySource {
    /// The files of a package that `tilewright pack` made.
    pub fn from_package(bytes: &[u8]) -> Result<Self, PackageError> {
        if !bytes.starts_with(b"PK") {
            return Err(PackageError::Foreign);
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes))?;
        let (mut files, mut sizes) = (BTreeSet::new(), Vec::new());
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            check_path(name.strip_suffix('/').unwrap_or(&name))?;
            if entry.is_symlink() {
                return Err(PackageError::Link(name));
            }
            sizes.push(entry.size());
            files.extend((!entry.is_dir() && name != LABEL).then_some((name, index)));
        }
        check_limits(sizes.len(), sizes.iter().copied())?;
        if let Some((name, _)) = files.iter().find(|it| sizes[it.1] > LARGEST_FILE) {
            return Err(PackageError::FileTooLarge(name.clone()));
        }
        let label = archive.index_for_name(LABEL).ok_or(PackageError::Foreign)?;
        match ron::de::from_bytes(&unpack(&mut archive, label)?) {
            Ok(Label { format: ..=FORMAT }) => {}
            Ok(Label { format }) => return Err(PackageError::Newer(format)),
            Err(error) => return Err(PackageError::Damaged(format!("{LABEL}:{error}"))),
        }
        let unpacked = files
            .into_par_iter()
            .map_with(archive, |archive, (name, index)| {
                Ok((name, unpack(archive, index)?))
            });
        let mut source = Self::default();
        for (name, bytes) in unpacked.collect::<Result<Vec<_>, PackageError>>()? {
            source.insert(name, bytes);
        }
        Ok(source)
    }
}

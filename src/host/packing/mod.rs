//! The forms that a package takes on disk.

pub mod executable;
mod player;
pub mod site;

use std::fs;
use std::io::{self, Read};
use std::path::Path;

pub use player::web_player;

use crate::package::{LARGEST, PackageError};

/// Reads no more than a package may hold.
pub fn read_package(path: &Path) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (fs::File::open(path)?, Vec::new());
    if file.metadata()?.len() > LARGEST {
        return Err(io::Error::other(PackageError::TooLarge));
    }
    file.take(LARGEST).read_to_end(&mut bytes)?;
    Ok(bytes)
}

//! A packed executable is this program, then a package, the package's length and a mark.

use std::io::{self, Read, Seek, SeekFrom};
use std::{env, fs};

use crate::package::LARGEST;

const MARK: &[u8; 16] = b"\0tilewright game";
const TRAILER: usize = size_of::<u64>() + MARK.len();

/// A copy of this program that starts into the package.
pub fn holding(package: &[u8]) -> io::Result<Vec<u8>> {
    let mut program = fs::read(env::current_exe()?)?;
    // macOS will not run a program whose signed pages have changed.
    if !cfg!(target_os = "macos") {
        hide_home(&mut program);
    }
    Ok([
        &program,
        package,
        &(package.len() as u64).to_le_bytes(),
        MARK,
    ]
    .concat())
}

/// The libraries' panic messages name their source files, under the home of whoever built this.
fn hide_home(program: &mut [u8]) {
    let Some(home) = option_env!("CARGO_HOME").filter(|home| home.len() >= "/a/.cargo".len())
    else {
        return;
    };
    let found: Vec<_> = memchr::memmem::find_iter(program, home).collect();
    found
        .into_iter()
        .for_each(|at| program[at..][..home.len()].fill(b'_'));
}

/// The package at the end of this program, if it has one.
pub fn own_package() -> Option<Vec<u8>> {
    let (mut file, mut trailer) = (fs::File::open(env::current_exe().ok()?).ok()?, [0; TRAILER]);
    let end = file.seek(SeekFrom::End(-(TRAILER as i64))).ok()?;
    file.read_exact(&mut trailer).ok()?;
    let length = u64::from_le_bytes(trailer.strip_suffix(MARK)?.try_into().ok()?).min(LARGEST);
    // From here on it is a packed game, and a fault shows as a damaged package.
    let mut package = Vec::new();
    _ = file
        .seek(SeekFrom::Start(end.saturating_sub(length)))
        .and_then(|_| file.take(length).read_to_end(&mut package));
    Some(package)
}

//! Where a game's saves and settings are kept.

use std::collections::BTreeMap;
use std::io;

/// A few named files of one game's.
pub trait Storage {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// All or nothing: after a failure, the file is as it was.
    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()>;

    /// A number that is larger for a later save.
    fn now(&self) -> u64;
}

/// A storage that lasts only as long as the value does.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage {
    files: BTreeMap<String, Vec<u8>>,
    writes: u64,
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.files.insert(name.to_owned(), contents.to_vec());
        self.writes += 1;
        Ok(())
    }

    fn now(&self) -> u64 {
        self.writes
    }
}

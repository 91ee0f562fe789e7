//! Loads a game again whenever a file that it is made of changes.
//!
//! It looks at exactly what the last load read and listed. So it sees tilesets that are kept
//! outside the game's folder, and never `target/` or an editor's swap files.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, io, thread};

use super::Folder;
use crate::base::Faults;
use crate::content::{Entry, Game, Source};

const LOOK_AGAIN: Duration = Duration::from_millis(20);
/// An editor may write a file in several goes. One that has rested this long is taken as whole.
const REST: Duration = Duration::from_millis(10);

pub type Load = (Option<Game>, Faults);

#[derive(PartialEq)]
enum Stamp {
    File(Option<(SystemTime, u64)>),
    Folder(Vec<Entry>),
}

/// A folder that notes the state of each thing just before it is read.
struct Noting {
    folder: Folder,
    seen: Mutex<Vec<(String, Stamp)>>,
}

impl Noting {
    fn file(&self, path: &str) -> Stamp {
        let file: PathBuf = self.folder.path().join(path);
        Stamp::File(
            fs::metadata(file)
                .and_then(|it| Ok((it.modified()?, it.len())))
                .ok(),
        )
    }

    fn listing(&self, path: &str) -> Stamp {
        let mut entries = self.folder.list(path).unwrap_or_default();
        entries.retain(|entry| !entry.is_stray());
        entries.sort();
        Stamp::Folder(entries)
    }

    fn note(&self, path: &str, stamp: Stamp) {
        self.seen
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push((path.to_owned(), stamp));
    }

    /// Brings the notes up to date, and tells whether any was not.
    fn has_changed(&self) -> bool {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        seen.iter_mut().fold(false, |changed, (path, stamp)| {
            let now = if matches!(stamp, Stamp::File(_)) {
                self.file(path)
            } else {
                self.listing(path)
            };
            let differs = now != *stamp;
            *stamp = now;
            changed | differs
        })
    }
}

impl Source for Noting {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.note(path, self.file(path));
        self.folder.read(path)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        self.note(folder, self.listing(folder));
        self.folder.list(folder)
    }

    fn shown(&self, path: &str) -> String {
        self.folder.shown(path)
    }
}

/// The loads that follow a game's first one.
pub struct Watcher {
    /// The thread ends when this is dropped.
    unread: Arc<Mutex<VecDeque<Load>>>,
}

impl Watcher {
    /// Loads a game now, and again after each change. `load` is [`Game::load`] or its like.
    pub fn start(
        folder: Folder,
        load: impl Fn(&dyn Source) -> Load + Send + 'static,
    ) -> (Load, Self) {
        let source = Noting {
            folder,
            seen: Mutex::default(),
        };
        let (first, unread) = (load(&source), Arc::new(Mutex::new(VecDeque::<Load>::new())));
        let shared = Arc::clone(&unread);
        thread::spawn(move || {
            while Arc::strong_count(&shared) > 1 {
                let began = Instant::now();
                if !source.has_changed() {
                    // In a very large game, looking must not take much of a core.
                    thread::sleep(LOOK_AGAIN.max(began.elapsed() * 10));
                    continue;
                }
                while {
                    thread::sleep(REST);
                    source.has_changed()
                } {}
                source
                    .seen
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .clear();
                let new = load(&source);
                let mut unread = shared.lock().unwrap_or_else(PoisonError::into_inner);
                unread.retain(|old| old.0.is_some() && new.0.is_none());
                unread.push_back(new);
            }
        });
        (first, Self { unread })
    }

    /// The latest load since this was last asked, if there has been one. If it failed, the
    /// last good one comes first.
    pub fn latest(&self) -> Option<Load> {
        self.unread
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .pop_front()
    }
}

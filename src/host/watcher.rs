//! Loads a game again whenever a file that it is made of changes.
//!
//! It looks at exactly what the last load read and listed. So it sees tilesets that are kept
//! outside the game's folder, and never `target/` or an editor's swap files.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, PoisonError};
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
pub struct Watcher(Receiver<Load>);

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
        let (first, (sender, receiver)) = (load(&source), channel());
        thread::spawn(move || {
            loop {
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
                if sender.send(load(&source)).is_err() {
                    return;
                }
            }
        });
        (first, Self(receiver))
    }

    /// The latest load since this was last asked, if there has been one.
    pub fn latest(&self) -> Option<Load> {
        self.0.try_iter().last()
    }
}

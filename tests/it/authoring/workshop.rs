//! A game's folder on disk, and the command run in it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::play::assert_holds;

pub struct Workshop(TempDir);

impl Workshop {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn new_game() -> Self {
        let shop = Self::empty();
        shop.succeed(&["new", "."]);
        shop
    }

    pub fn holding(files: Vec<(String, Vec<u8>)>) -> Self {
        let shop = Self::empty();
        for (name, contents) in files {
            shop.write(&name, contents);
        }
        shop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        let text = fs::read_to_string(self.path(name)).unwrap();
        text.replace('\r', "")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    #[track_caller]
    pub fn replace(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert_eq!(text.matches(old).count(), 1, "`{old}` in {name}");
        self.write(name, text.replace(old, new));
    }

    /// The exit status, and all that was printed.
    pub fn run(&self, args: &[&str]) -> (i32, String) {
        let output = Command::new(env!("CARGO_BIN_EXE_tilewright"))
            .args(args)
            .current_dir(&self.0)
            .output()
            .unwrap();
        let printed = String::from_utf8([output.stderr, output.stdout].concat());
        (output.status.code().unwrap(), printed.unwrap())
    }

    #[track_caller]
    pub fn succeed(&self, args: &[&str]) -> String {
        let (status, printed) = self.run(args);
        assert_eq!(status, 0, "{printed}");
        printed
    }

    /// It has no fault, and passes its tests.
    #[track_caller]
    pub fn assert_sound(&self, game: &str) {
        assert_eq!(self.succeed(&["check", game]), "0 errors, 0 warnings\n");
        let tested = self.succeed(&["test", game]);
        assert_holds(&tested, &["ok ", " passed, 0 failed"]);
    }
}

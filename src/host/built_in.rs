//! The game that is compiled into the program.

use include_dir::{Dir, include_dir};

use crate::content::MemorySource;

static FOLDERS: [(&str, Dir); 3] = [
    ("maps", include_dir!("$CARGO_MANIFEST_DIR/maps")),
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
    ("sprites", include_dir!("$CARGO_MANIFEST_DIR/sprites")),
];

pub fn built_in_game() -> MemorySource {
    let mut source = MemorySource::default();
    source.insert("game.ron", include_str!("../../game.ron"));
    FOLDERS
        .iter()
        .for_each(|(name, folder)| add(&mut source, name, folder));
    source
}

fn add(source: &mut MemorySource, root: &str, folder: &Dir) {
    for file in folder.files() {
        source.insert(format!("{root}/{}", file.path().display()), file.contents());
    }
    folder.dirs().for_each(|inner| add(source, root, inner));
}

//! The games that are compiled into the program.

use include_dir::{Dir, include_dir};

use crate::content::{MemorySource, Source};

static BUILT_IN: [(&str, Dir); 6] = [
    ("audio/", include_dir!("$CARGO_MANIFEST_DIR/audio")),
    ("lang/", include_dir!("$CARGO_MANIFEST_DIR/lang")),
    ("ui/", include_dir!("$CARGO_MANIFEST_DIR/ui")),
    ("maps/", include_dir!("$CARGO_MANIFEST_DIR/maps")),
    ("scripts/", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
    ("sprites/", include_dir!("$CARGO_MANIFEST_DIR/sprites")),
];

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/starter");

/// The built-in game's art, which a new game starts with.
const LENT: [&str; 9] = [
    "maps/indoors.tsx",
    "maps/indoors.png",
    "maps/tiles.tsx",
    "maps/tiles.png",
    "sprites/finn.3x4.png",
    "sprites/orla.3x4.png",
    "sprites/chest_closed.png",
    "sprites/chest_open.png",
    "sprites/sign.png",
];

pub fn built_in_game() -> MemorySource {
    let mut source = MemorySource::default();
    source.insert("game.ron", include_str!("../../game.ron"));
    BUILT_IN
        .iter()
        .for_each(|(root, folder)| add(&mut source, root, folder));
    source
}

/// What `new` writes, but for `game.ron` and the Tiled project.
pub fn starter_game() -> std::io::Result<MemorySource> {
    let (mut source, lender) = (MemorySource::default(), built_in_game());
    add(&mut source, "", &STARTER);
    for path in LENT {
        source.insert(path, lender.read(path)?);
    }
    Ok(source)
}

pub(super) fn add(source: &mut MemorySource, root: &str, folder: &Dir) {
    for file in folder.files() {
        source.insert(format!("{root}{}", file.path().display()), file.contents());
    }
    folder.dirs().for_each(|inner| add(source, root, inner));
}

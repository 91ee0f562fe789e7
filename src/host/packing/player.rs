//! Builds the engine for the web. An installed program has no source beside it, so it carries its own.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, io};

use include_dir::{Dir, include_dir};

use crate::content::MemorySource;
use crate::host::built_in::add;
use crate::host::{make_parent, write_atomically};
use crate::script::digest;

const TARGET: &str = "wasm32-unknown-unknown";

static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

#[derive(Debug, thiserror::Error)]
pub enum PlayerError {
    #[error(
        "packing for the web needs Rust, and `rustc` does not run ({0}); get it from https://rustup.rs"
    )]
    NoRust(io::Error),
    #[error(
        "packing for the web needs Rust's wasm target; install it with:\n\n    rustup target add {TARGET}"
    )]
    NoTarget,
    #[error("the web player did not build; cargo's messages are above")]
    Build,
    #[error("the web player cannot be built in the cache folder: {0}")]
    Cache(#[from] io::Error),
}

fn sources() -> MemorySource {
    let mut files = MemorySource::default();
    add(&mut files, "src/", &SOURCE);
    files.insert("Cargo.toml", include_str!("../../../Cargo.toml"));
    files.insert("Cargo.lock", include_str!("../../../Cargo.lock"));
    files.insert("build.rs", "fn main() {}");
    files
}

/// The same for every game, so it is built once for each version of the engine.
pub fn web_player() -> Result<Vec<u8>, PlayerError> {
    let files = sources();
    let whole: String = files
        .files()
        .flat_map(|(path, bytes)| [path.into(), String::from_utf8_lossy(bytes)])
        .collect();
    let cache = dirs::cache_dir()
        .ok_or_else(|| io::Error::other("the system has none"))?
        .join("tilewright");
    let player = cache.join(format!("player-{:016x}.wasm", digest(&whole)));
    if !player.exists() {
        find_target()?;
        fs::create_dir_all(&cache)?;
        let lock = fs::File::create(cache.join("lock"))?;
        lock.lock()?;
        anstream::eprintln!(
            "building the web player; this takes a few minutes, and only this once"
        );
        write_atomically(&player, &build(&files, &cache)?)?;
    }
    Ok(fs::read(player)?)
}

fn find_target() -> Result<(), PlayerError> {
    let answer = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .map_err(PlayerError::NoRust)?;
    match Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir() {
        true => Ok(()),
        false => Err(PlayerError::NoTarget),
    }
}

fn build(files: &MemorySource, cache: &Path) -> Result<Vec<u8>, PlayerError> {
    let (root, built) = (cache.join("source"), cache.join("target"));
    if root.exists() {
        fs::remove_dir_all(&root)?;
    }
    for (path, bytes) in files.files() {
        let path = root.join(path);
        make_parent(&path)?;
        fs::write(path, bytes)?;
    }
    // Panic messages would otherwise publish these paths.
    let homes = dirs::home_dir()
        .into_iter()
        .chain(env::var_os("CARGO_HOME").map(Into::into));
    let flags: Vec<_> = homes
        .map(|home| format!("--remap-path-prefix={}=~", home.display()))
        .collect();
    let status = Command::new("cargo")
        .args([
            "rustc",
            "--locked",
            "--lib",
            "--crate-type",
            "cdylib",
            "--profile",
            "web",
            "--target",
            TARGET,
        ])
        .arg("--manifest-path")
        .arg(root.join("Cargo.toml"))
        .arg("--target-dir")
        .arg(&built)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .stdin(Stdio::null())
        .status()
        .map_err(PlayerError::NoRust)?;
    match status.success() {
        true => Ok(fs::read(built.join(TARGET).join("web/tilewright.wasm"))?),
        false => Err(PlayerError::Build),
    }
}

//! The built-in game is compiled in, so a file that is added to it has to cause a rebuild.

fn main() {
    for path in [
        "audio", "lang", "maps", "scripts", "sprites", "src", "starter", "ui", "web",
    ] {
        println!("cargo::rerun-if-changed={path}");
    }
}

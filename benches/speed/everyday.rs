//! What no target names, on the built-in game.

use std::hint::black_box;
use std::path::Path;

use tilewright::internal::{Session, View};
use tilewright::{Folder, Game};

use crate::{commands, load, mean_nanos};

const GAME: &str = env!("CARGO_MANIFEST_DIR");

pub fn time() {
    let show = |name: &str, nanos: f64| println!("everyday: {name:<32}{:>10.3} ms", nanos / 1e6);
    let first_frame =
        |game: &Game| _ = black_box(View::new(game).draw(&Session::start(game, 0, None).unwrap()));
    show(
        "loading, to the first frame",
        mean_nanos(1, || first_frame(&load(&Folder::new(GAME)))),
    );
    let game = load(&Folder::new(GAME));
    let (session, mut view) = (Session::start(&game, 0, None).unwrap(), View::new(&game));
    let save = session.save().unwrap();
    show(
        "a frame",
        mean_nanos(200, || _ = black_box(view.draw(&session))),
    );
    show("a save", mean_nanos(50, || _ = black_box(session.save())));
    show(
        "a load",
        mean_nanos(50, || _ = black_box(Session::load(&game, &save))),
    );
    show(
        "entering a map",
        mean_nanos(200, || _ = black_box(Session::start(&game, 0, None))),
    );
    let out = tempfile::TempDir::new().unwrap();
    let package = out.path().join("game.zip");
    for args in [
        &["check"][..],
        &["test"],
        &["test", "--coverage"],
        &["prove"],
        &["pack", "-o", package.to_str().unwrap()],
    ] {
        show(
            &args[..args.len().min(2)].join(" "),
            commands::run_to(0, args, Path::new(GAME)),
        );
    }
}

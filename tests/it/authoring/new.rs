//! `tilewright new`

use std::fs;

use tilewright::internal::TilePos;
use tilewright::{Button, Folder};

use super::workshop::Workshop;
use crate::play::{assert_holds, load_from};
use crate::screen::{BLACK, Screen};

#[test]
fn the_new_game_is_sound_and_plays() {
    let shop = Workshop::new_game();
    shop.assert_sound(".");
    assert_holds(&shop.succeed(&["prove"]), &["verdict: proved"]);
    assert_holds(&shop.succeed(&["sync"]), &["up to date"]);
    let game = load_from(&Folder::new(shop.path("")));
    let mut screen = Screen::new(&game, None);
    assert_ne!(screen.hold(Button::Down, 60).pixel(160, 90), BLACK);
    let stands = screen.session.world().position("player");
    assert_eq!(stands, Some(TilePos::new(6, 7)));
}

#[test]
fn it_writes_nothing_if_anything_is_in_the_way() {
    for taken in ["game.ron", "tests/main.tw", "game.tiled-project", "tests"] {
        let shop = Workshop::empty();
        shop.write(taken, "mine");
        let (status, printed) = shop.run(&["new", "."]);
        assert_eq!(status, 2, "{printed}");
        assert_holds(&printed, &["nothing was written"]);
        assert_eq!(shop.read(taken), "mine");
        assert_eq!(fs::read_dir(shop.path("")).unwrap().count(), 1);
    }
}

#[test]
fn it_leaves_other_files_alone() {
    let shop = Workshop::empty();
    shop.write("maps/notes.txt", "mine");
    shop.succeed(&["new", "."]);
    assert_eq!(shop.read("maps/notes.txt"), "mine");
}

#[test]
fn an_odd_folder_name_is_the_title_as_it_stands() {
    let mut names = vec![
        ("Zoë's {big} quest", "zoë-s-big-quest"),
        ("(#)", "game"),
        ("1", "1"),
    ];
    if cfg!(unix) {
        names.push((r#"a", start: "b\n"#, "a-start-b-n"));
    }
    for (name, id) in names {
        let (shop, path) = (Workshop::empty(), format!("games/{name}"));
        shop.succeed(&["new", &path]);
        shop.assert_sound(&path);
        let game = load_from(&Folder::new(shop.path(&path)));
        assert_eq!((game.title(), game.id()), (name, id));
    }
}

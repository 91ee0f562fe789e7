//! Switching the language, and drawing and wrapping other scripts.

use tilewright::Button::{A, Down, Right, Start};
use tilewright::Game;

use super::{po, saying, tiny_font};
use crate::authoring::workshop::Workshop;
use crate::menus::player::Player;
use crate::play::{assert_holds, load, load_from};
use crate::screen::Screen;
use crate::sketch;

pub fn switch<'p, 'g>(player: &'p mut Player<'g>) -> &'p mut Player<'g> {
    player.press(Start).pick("Settings").pick("Language");
    player.press(Start).read()
}

#[test]
fn the_language_switches_under_a_line_a_choice_and_a_question() {
    let script = r#"let who = "Ash"; let thing = "key"; let n = 2
        say "Take {n} of {thing}."
        choose "Well?" { "Never" {}; "Gladly" { ask who "Who?" } }
        say "Bye, {who}.""#;
    let german = po(&[
        ("Take {n} of {thing}.", "{thing}: nimm {n}."),
        ("key", "Schlüssel"),
        ("Gladly", "Gern"),
        ("Who?", "Wer?"),
        ("Bye, {who}.", "Tschüss, {who}."),
    ]);
    let game = load(&saying(script, &german));
    let mut player = Player::in_game(&game);
    switch(player.read().sees(&["Take 2 of key."])).sees(&["Schlüssel: nimm 2."]);
    player
        .press(A)
        .read()
        .press(Down)
        .sees(&["Well?", "> Gern"]);
    switch(&mut player)
        .sees(&["> Gladly"])
        .press(A)
        .read()
        .write("key");
    switch(&mut player).sees(&["Wer?", "> key"]).key("Enter");
    // What the player typed is not looked up.
    player.read().sees(&["Tschüss, key."]);
}

#[test]
fn a_switch_on_a_late_page_lands_in_a_shorter_text() {
    let long = "Word after word. ".repeat(40);
    let script = format!("say \"{long}\"; say \"Next\"");
    let game = load(&saying(&script, &po(&[(&long, "Kurz.")])));
    let mut player = Player::in_game(&game);
    switch(player.read().press(A).read().press(A)).sees(&["Kurz."]);
    player.press(A).read().sees(&["Next"]);
}

#[test]
fn a_line_with_no_translation_is_left_as_it_is() {
    let script = r#"let n = 2; say "\{a} {n}\nC:\\{n}""#;
    let game = load(&saying(script, ""));
    switch(&mut Player::in_game(&game)).sees(&["{a} 2", "C:\\2"]);
}

#[test]
fn a_language_has_its_own_grid_of_letters() {
    let letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -'";
    let script = "let who = \"\"; ask who \"Who?\"";
    let game = load(&saying(script, &po(&[(letters, "яあ")])));
    let mut player = Player::in_game(&game);
    switch(&mut player).presses(&[A, Right, A]).sees(&["> яあ"]);
}

#[test]
fn the_built_in_font_draws_each_letter_differently() {
    let letters = "eéèęěßŁőıİЖжЁї№あア語。";
    let mut frames: Vec<_> = (letters.chars().chain(['한']))
        .map(|c| {
            let game = load(&saying(&format!("say \"{c}\""), ""));
            Screen::new(&game, None).wait(5).frame().rgba()
        })
        .collect();
    frames.sort();
    frames.dedup();
    assert_eq!(frames.len(), letters.chars().count() + 1);
}

fn in_squares(text: &str, characters: &str) -> Vec<(String, Vec<u8>)> {
    let manifest =
        r##"(title: "T", start: "inn", font: (file: "f.ttf", size: 10), skin: (ink: "#ff00ff"))"##;
    let sketch = saying(&format!("say \"{text}\""), "");
    let mut files = sketch::files(&format!("{sketch}\n--- game.ron\n{manifest}"));
    files.push(("f.ttf".into(), tiny_font::squares(characters)));
    files
}

fn game_in_squares(text: &str) -> Game {
    let mut source = tilewright::MemorySource::default();
    for (path, contents) in in_squares(text, text) {
        source.insert(path, contents);
    }
    load_from(&source)
}

#[test]
fn japanese_wraps_between_characters_and_never_before_a_full_stop() {
    // A line has room for 29 squares.
    let (first, second) = ("あ".repeat(28), format!("語。{}", "ア".repeat(26)));
    let game = game_in_squares(&format!("{first}{second}「龘」"));
    let mut player = Player::in_game(&game);
    assert_eq!(player.read().lines(), [&first, &second, "「龘」"]);
}

#[test]
fn cyrillic_wraps_between_words() {
    let game = game_in_squares("Съешь же ещё этих мягких французских булок");
    let lines = Player::in_game(&game).read().lines();
    assert_eq!(lines, ["Съешь же ещё этих мягких", "французских булок"]);
}

#[test]
fn a_games_own_font_is_the_one_that_is_drawn() {
    let [one, three] = ["龘", "龘aя"].map(|text| {
        let game = game_in_squares(text);
        Screen::new(&game, None).wait(9).count([255, 0, 255, 255])
    });
    assert_eq!(three - one, 2 * 8 * 8);
}

#[test]
fn check_names_the_characters_that_no_font_has() {
    let shop = Workshop::holding(in_squares("한 é 글", "한"));
    shop.write("lang/ko.po", po(&[("Yes", "한"), ("No", "아")]));
    let printed = shop.succeed(&["check"]);
    let wanted = [
        "no `글` (U+AE00)\n",
        "main.tw:2",
        "no `아` (U+C544)\n",
        "ko.po:5",
        "2 warnings",
    ];
    assert_holds(&printed, &wanted);
}

#[test]
fn check_warns_of_a_mark_that_has_been_translated() {
    for (german, warnings) in [("[gelb]Gold", "1 warning"), ("[red]Gold[/]", "0 warnings")] {
        let sketch = saying("say \"[yellow]Gold\"", &po(&[("[yellow]Gold", german)]));
        assert_holds(
            &Workshop::holding(sketch::files(&sketch)).succeed(&["check"]),
            &[warnings],
        );
    }
}

#[test]
fn check_fails_on_a_translation_whose_parts_differ() {
    let script = "let n = 1; say \"Take {n}.\"";
    for (german, reason) in [("Nimm.", "lacks the `{n}`"), ("Nimm {m}.", "has `{m}`")] {
        let sketch = saying(script, &po(&[("Take {n}.", german)]));
        let (status, printed) = Workshop::holding(sketch::files(&sketch)).run(&["check"]);
        assert_eq!(status, 1);
        assert_holds(&printed, &[reason, "de.po:2"]);
    }
}

//! Text on the screen: typing, wrapping, paging, choices, messages and labels.

use tilewright::{Button, Game};

use crate::play::load;
use crate::screen::{BLACK, Screen};

/// The map and the player are not drawn, so all that shows is text and its box.
fn running(statements: &str) -> Game {
    load(&format!(
        "--- map a\n \nput - player 0 0\n--- scripts/a.tw\non start {{ remove player; {statements} }}"
    ))
}

fn shows(screen: &mut Screen) -> bool {
    screen.count(BLACK) < 320 * 180
}

/// The pixels of letters: those of a pale colour that an empty box does not have.
fn ink(screen: &mut Screen) -> Vec<(i32, i32)> {
    let pale = |[red, green, blue, _]: [u8; 4]| red.min(green).min(blue) > 200;
    let frame = Screen::new(&running("say \" \""), None).find(pale);
    let mut found = screen.find(pale);
    found.retain(|at| !frame.contains(at));
    found
}

fn typed(text: &str) -> Vec<(i32, i32)> {
    ink(Screen::new(&running(&format!("say \"{text}\"")), None).wait(300))
}

fn height(ink: &[(i32, i32)]) -> i32 {
    ink.last().unwrap().1 - ink[0].1
}

#[test]
fn text_is_typed_out_and_a_finishes_it_and_then_closes_it() {
    let text = "The ferry leaves at dawn, so be ready.";
    let game = running(&format!("say \"{text}\""));
    let mut screen = Screen::new(&game, None);
    let (early, later) = (ink(screen.wait(3)).len(), ink(screen.wait(10)).len());
    assert!(0 < early && early < later && later < typed(text).len());
    assert_eq!(ink(screen.press(Button::A)), typed(text));
    assert!(!shows(screen.press(Button::A)));
}

#[test]
fn text_wraps_between_words() {
    let word = "M".repeat(28);
    assert_eq!(
        typed(&format!("{word} {word}")),
        typed(&format!("{word}\\n{word}"))
    );
    assert!(height(&typed(&format!("{word} {word}"))) > 2 * height(&typed(&word)));
}

#[test]
fn a_word_longer_than_a_line_loses_no_letter() {
    assert_eq!(typed(&"M".repeat(70)).len(), 70 * typed("M").len());
}

#[test]
fn long_text_is_paged_and_loses_no_word() {
    let game = running(&format!("say \"{}\"", "MMMM ".repeat(60)));
    let (mut screen, mut pages) = (Screen::new(&game, None), Vec::new());
    while shows(screen.wait(300)) && pages.len() < 20 {
        pages.push(ink(&mut screen).len());
        screen.press(Button::A);
    }
    assert!(pages.len() > 1);
    assert_eq!(pages.iter().sum::<usize>(), 240 * typed("M").len());
}

/// Those that are drawn as nothing, or as a character that no font has.
fn missing(characters: &str) -> String {
    let unknown = [Vec::new(), typed("\u{e000}")];
    let is_missing = |c: &char| unknown.contains(&typed(&c.to_string()));
    characters.chars().filter(is_missing).collect()
}

#[test]
fn the_font_has_latin_cyrillic_and_kana() {
    assert_eq!(missing("éßłőçЖяあ"), "");
}

#[test]
fn the_font_has_the_punctuation_of_word_processors() {
    assert_eq!(missing("…—’“«¿•€"), "");
}

#[test]
fn a_choice_shows_its_options_and_a_cursor_that_moves() {
    let game = running("choose \"Go?\" { \"Yes\" { }; \"No\" { } }");
    let mut screen = Screen::new(&game, None);
    assert!(ink(screen.wait(40)).len() > typed("Go?").len());
    let first = screen.frame().rgba();
    assert!(screen.press(Button::Down).frame().rgba() != first);
    assert!(screen.press(Button::Up).frame().rgba() == first);
}

#[test]
fn a_message_shows_for_two_and_a_half_seconds() {
    let game = running("message \"Saved\"");
    let mut screen = Screen::new(&game, None);
    assert!(shows(screen.wait(149)));
    assert!(!shows(screen.wait(1)));
}

#[test]
fn text_shows_over_a_fade() {
    let game = running("fade out 0; say \"Later\"");
    assert_eq!(ink(Screen::new(&game, None).wait(60)), typed("Later"));
}

#[test]
fn an_ending_shows_its_text() {
    let seen = |statement| ink(Screen::new(&running(statement), None).wait(60)).len();
    assert!(seen("win \"Home at last\"") > seen("win"));
}

#[test]
fn a_label_shows_only_while_a_would_reach_its_entity() {
    let frame = |label: &str, facing: &str| {
        let entities = format!("put - player 0 0 facing={facing}\nput - npc 1 0 text=Hi {label}");
        let game = load(&format!("--- map a\n..\n{entities}"));
        Screen::new(&game, None).wait(1).frame().rgba()
    };
    assert!(frame("label=Talk", "right") != frame("", "right"));
    assert!(frame("label=Talk", "up") == frame("", "up"));
}

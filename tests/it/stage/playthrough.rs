//! The Rust interface.

use tilewright::{Button, Direction, Failure};

use super::*;
use crate::play::assert_holds;

fn inn() -> Game {
    let objects = "put host npc 20 9 script=greet\nput stairs warp 25 12 target='cellar 3 4'";
    let script = "script greet {
      sound 'beep'
      choose 'A room?' { 'Yes, please' { ask word 'Name?'; say 'Welcome, {word}.' } 'No' { } }
    }";
    load_from(&source("n = random(1, 1000000)", objects, script))
}

#[test]
fn it_walks_talks_and_answers() -> Result<(), Failure> {
    let game = inn();
    let mut play = game.play(0);
    play.start()?
        .step(Direction::Down, 2)?
        .expect("player.y == 14")?;
    play.go_to(17, 10)?
        .expect("player.x == 17 and player.y == 10")?;
    play.expect(r#"not heard("beep")"#)?;
    play.talk("host")?
        .expect(r#"heard("beep") and offered("No")"#)?;
    play.pick("Yes, please")?.type_in("Jo \"{n}\"")?;
    assert_eq!(play.said().last(), Some("Welcome, Jo \"{n}\"."));
    play.expect(r#"not heard("beep")"#)?;
    play.press(Button::A)?
        .run("settle")?
        .expect(r#"offered("No")"#)?;
    play.pick("No")?.go("stairs")?;
    assert_eq!(play.value("game.map").unwrap(), "\"cellar\"");
    Ok(())
}

#[test]
fn it_starts_anywhere_runs_statements_and_shows_the_screen() -> Result<(), Failure> {
    let game = inn();
    let mut play = game.play(0);
    play.start_at("cellar 20 12")?.run("n = 2; n += 3")?;
    assert_eq!(play.value("n * 2").unwrap(), "10");
    assert_eq!(play.screen().pixel(BOB_AT.0, BOB_AT.1), BOB[0]);
    game.play(0)
        .start_at("field.home")?
        .expect("player.x == 20")?;
    Ok(())
}

#[test]
fn the_seed_decides_the_play() {
    let game = inn();
    let roll = |seed| game.play(seed).start().unwrap().value("n").unwrap();
    assert_eq!(roll(1), roll(1));
    assert_ne!(roll(1), roll(2));
}

#[test]
fn a_failure_says_why_and_play_goes_on() {
    let game = inn();
    let mut play = game.play(7);
    assert!(play.step(Direction::Up, 1).is_err());
    assert_holds(&play.start_at("attic").err().unwrap().report, &["attic"]);
    play.start().unwrap();
    let failure = play.expect("player.x == 3").err().unwrap();
    assert_holds(&failure.report, &["player.x", "20"]);
    assert!(failure.seed == 7 && failure.picture.is_some());
    assert_holds(&play.talk("nobody").err().unwrap().report, &["nobody"]);
    assert!(play.go_to(-1, i32::MAX).is_err());
    assert!(play.pick("No").is_err() && play.type_in("Jo").is_err());
    assert!(play.run("if {").is_err());
    assert_holds(&play.value("nothing + 1").unwrap_err(), &["nothing"]);
    play.go_to(20, 13)
        .unwrap()
        .expect("player.y == 13")
        .unwrap();
}

#[test]
fn a_screen_can_be_asked_for_before_the_start() {
    assert_eq!(inn().play(0).screen().size().width, 320);
}

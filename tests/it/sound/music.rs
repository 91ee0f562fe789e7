//! What plays when. Each track is a steady level on one side, so one frame shows the whole mix.

use tilewright::internal::{Input, Session};
use tilewright::{Button, Game};

use super::ear::{Ear, Frame, RATE, TICK, wav};
use crate::play::load_from;
use crate::sketch;

const SILENCE: Frame = [0.0, 0.0];
const LEFT: Frame = [0.5, 0.0];
const RIGHT: Frame = [0.0, 0.5];
const HALFWAY: Frame = [0.25, 0.25];
const RAMP: usize = RATE * 5;

/// With the `music` of two maps, and the body of a script that starts with the game.
fn game(music: [&str; 2], script: &str) -> Game {
    let script = script.replace('\'', "\"");
    let sketch = format!(
        "--- map here\n..\nput home player 0 0\nput - warp 1 0 target=there.landing
--- map there\n..\nput landing warp 0 0
--- game.ron\n(title: \"T\", start: \"here\", title_music: \"title\")
--- scripts/main.tw\non start {{ {script} }}"
    );
    let mut source = sketch::source(&sketch);
    let maps = sketch::files(&sketch).into_iter();
    for ((path, tmx), track) in maps.zip(music) {
        let property =
            format!(r#"<properties><property name="music" value="{track}"/></properties><tileset"#);
        let tmx = String::from_utf8(tmx).unwrap();
        source.insert(path, tmx.replace("<tileset", &property));
    }
    for (name, frame, frames) in [
        ("left", LEFT, 100),
        ("right", RIGHT, 100),
        ("title", [-0.25, 0.0], 100),
        ("beep", [0.0, 0.25], TICK * 10),
        ("menu_move", [0.0, 0.1], TICK),
        ("menu_pick", [0.0, 0.2], TICK),
        ("menu_back", [0.0, 0.3], TICK),
    ] {
        source.insert(format!("audio/{name}.wav"), wav(vec![frame; frames]));
    }
    source.insert("audio/ramp.wav", wav((0..RAMP).map(ramp)));
    load_from(&source)
}

/// A track that tells how far it has played.
fn ramp(at: usize) -> Frame {
    [at as f32 / RAMP as f32, 0.0]
}

fn warp<'a, 'g>(ear: &'a mut Ear<'g>) -> &'a mut Ear<'g> {
    for _ in 0..200 {
        if ear.session.world().map() == "there" {
            return ear;
        }
        ear.tick(&Input::hold(Button::Right));
    }
    panic!("the warp was not taken")
}

#[track_caller]
fn assert_unbroken(ear: &Ear) {
    let mut frames = ear.heard.iter().enumerate();
    assert_eq!(frames.find(|&(at, &frame)| frame != ramp(at)), None);
}

#[test]
fn music_plays_on_across_a_warp_to_the_same_track_or_to_a_map_without_one() {
    for next in ["ramp", ""] {
        let game = game(["ramp", next], "");
        assert_unbroken(warp(&mut Ear::new(&game)).wait(90));
    }
}

#[test]
fn a_warp_to_another_track_cross_fades_in_a_second() {
    let game = game(["left", "right"], "");
    let mut ear = Ear::new(&game);
    warp(ear.wait(1).hears(LEFT)).wait(29).hears(HALFWAY);
    ear.wait(31).hears(RIGHT);
    let jump = |pair: &[Frame]| (0..2).any(|side| (pair[0][side] - pair[1][side]).abs() > 0.001);
    assert_eq!(ear.heard.windows(2).position(jump), None);
}

#[test]
fn a_map_whose_music_is_none_fades_it_out() {
    let game = game(["left", "none"], "");
    let mut ear = Ear::new(&game);
    warp(&mut ear).wait(29).hears([0.25, 0.0]);
    ear.wait(31).hears(SILENCE);
}

#[test]
fn a_script_changes_stops_and_restores_the_music() {
    let script = "wait 1; music 'right' 2; wait 3; music stop; wait 2; music map";
    let game = game(["left", ""], script);
    let mut ear = Ear::new(&game);
    ear.wait(55).hears(LEFT).wait(65).hears(HALFWAY);
    ear.wait(115).hears(RIGHT).wait(35).hears([0.0, 0.25]);
    ear.wait(85).hears(SILENCE).wait(10).hears(LEFT);
}

#[test]
fn asking_for_the_track_that_is_playing_does_not_restart_it() {
    let game = game(["ramp", ""], "wait 0.5; music 'ramp'; wait 0.5; music map");
    assert_unbroken(Ear::new(&game).wait(90));
}

#[test]
fn a_very_slow_fade_still_moves() {
    let game = game(["left", ""], "wait 0.1; music stop 600");
    let mut ear = Ear::new(&game);
    let level = ear.wait(366).heard.last().unwrap()[0];
    assert!((level - 0.495).abs() < 0.001, "{level}");
}

#[test]
fn sounds_play_once_over_the_music_and_each_other() {
    let game = game(["left", ""], "wait 0.5; sound 'beep'; sound 'beep'");
    let mut ear = Ear::new(&game);
    ear.wait(25).hears(LEFT).wait(10).hears([0.5, 0.5]);
    ear.wait(10).hears(LEFT);
}

#[test]
fn a_flood_of_sounds_is_clipped_and_later_ones_still_play() {
    let script = "wait 0.5; repeat 200 { sound 'beep' }; wait 0.5; sound 'beep'";
    let game = game(["", ""], script);
    let mut ear = Ear::new(&game);
    ear.wait(35).hears([0.0, 1.0]).wait(30).hears([0.0, 0.25]);
}

#[test]
fn music_and_sounds_each_have_a_volume() {
    let game = game(["left", ""], "sound 'beep'");
    for (music, sounds, frame) in [
        (5, 10, [0.125, 0.25]),
        (10, 5, [0.5, 0.0625]),
        (0, 0, SILENCE),
        (200, 0, LEFT),
    ] {
        Ear::with_volumes(&game, music, sounds).wait(5).hears(frame);
    }
}

#[test]
fn the_settings_menu_turns_the_music_down_and_up_as_it_plays() {
    let game = game(["left", ""], "");
    let mut ear = Ear::with_volumes(&game, 1, 0);
    ear.press(Button::Start).point_at("Settings");
    ear.press(Button::A).point_at("Music");
    assert_eq!(ear.press(Button::Left).heard.last(), Some(&SILENCE));
    for _ in 0..10 {
        ear.press(Button::Right);
    }
    ear.hears(LEFT);
}

#[test]
fn menus_click() {
    let game = game(["", ""], "");
    let mut ear = Ear::new(&game);
    ear.press(Button::Start).wait(2);
    ear.press(Button::Down).hears([0.0, 0.1]);
    ear.point_at("Settings").wait(2).hears(SILENCE);
    ear.press(Button::A).hears([0.0, 0.2]);
    ear.press(Button::B).hears([0.0, 0.3]);
}

#[test]
fn the_title_has_its_own_music_until_a_game_starts() {
    let game = game(["right", ""], "");
    let mut ear = Ear::new(&game);
    ear.wait(5);
    ear.session = ear.keeper.title(&game);
    ear.wait(65).hears([-0.25, 0.0]);
    ear.point_at("New").press(Button::A).wait(65).hears(RIGHT);
}

/// What is heard just over a second after a save from the end of this script is loaded.
fn after_a_load(script: &str, wanted: Frame) {
    let game = game(["left", ""], script);
    let save = Ear::new(&game).wait(30).session.save().unwrap();
    let mut ear = Ear::new(&game);
    ear.wait(2).session = Session::load(&game, &save).unwrap();
    ear.keeper.welcome(&mut ear.session);
    ear.wait(65).hears(wanted);
}

#[test]
fn a_load_brings_back_the_music_that_a_script_chose() {
    after_a_load("wait 0.2; music 'right'", RIGHT);
    after_a_load("wait 0.2; music stop", SILENCE);
}

#[test]
fn a_load_does_not_repeat_the_slow_fade_that_came_before_the_save() {
    after_a_load("wait 0.2; music 'right' 20", RIGHT);
}

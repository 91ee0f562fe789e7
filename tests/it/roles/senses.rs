//! What the roles show and play.

use tilewright::internal::{Input, Session};
use tilewright::{Button, Game};

use crate::play::{load, load_from};
use crate::screen::{Rgba, Screen};
use crate::sketch;
use crate::sound::ear::{Ear, RATE, wav};

const HEART: Rgba = [0xf0, 0x50, 0x60, 255];
const PIXELS_A_HEART: usize = 27;
const SHOT: Rgba = [0xf0, 0x88, 0x38, 255];

fn row(entities: &str) -> Game {
    load(&format!("--- map room\n.........\n{entities}"))
}

#[test]
fn each_role_with_a_body_has_a_picture_of_its_own() {
    let frame = |entity: &str| {
        let game = row(&format!("put home player 0 0 hp=3\n{entity}"));
        Screen::new(&game, None).frame().clone()
    };
    let mut seen = vec![frame("")];
    let roles = "npc prop text obstacle platform coin key door checkpoint finish enemy hazard boost spawn spawner flag base turret waypoint";
    let drawn = roles.split(' ').map(|role| format!("put - {role} 4 0"));
    let blue = ["flag", "base"].map(|role| format!("put - {role} 4 0 team=blue"));
    for entity in drawn.chain(blue) {
        let picture = frame(&entity);
        assert!(!seen.contains(&picture), "{entity}");
        seen.push(picture);
    }
    assert!(frame("put - sound 4 0") == seen[0]);
}

#[test]
fn hearts_show_only_where_hit_points_matter() {
    for (entities, hearts) in [
        ("put home player 0 0", 0),
        ("put home player 0 0\nput - enemy 5 0", 3),
        ("put home player 0 0 hp=10", 10),
        ("put home player 0 0 hp=11", 1),
    ] {
        let pixels = Screen::new(&row(entities), None).count(HEART);
        assert_eq!(pixels, hearts * PIXELS_A_HEART, "{entities}");
    }
}

#[test]
fn a_lost_heart_stays_lost_through_a_save() {
    let game = row("put home player 0 0 facing=right\nput - trigger 1 0 actions='hurt 1'");
    let mut screen = Screen::new(&game, None);
    screen.hold(Button::Right, 10).wait(10);
    screen.session = Session::load(&game, &screen.session.save().unwrap()).unwrap();
    assert_eq!(screen.count(HEART), 2 * PIXELS_A_HEART);
}

#[test]
fn a_shot_is_drawn_on_its_way() {
    let game = row("put home player 0 0\nput - turret 1 0\nput - enemy 7 0");
    let mut screen = Screen::new(&game, None);
    let first = screen.wait(6).corner(SHOT).unwrap();
    let later = screen.wait(4).corner(SHOT).unwrap();
    assert_eq!(later, (first.0 + 20, first.1));
    assert_eq!(screen.wait(20).corner(SHOT), None);
}

#[test]
fn a_shot_in_a_save_from_before_projectiles_were_entities_flies_on() {
    let game = row("put home player 0 0\nput it enemy 7 0");
    let mut screen = Screen::new(&game, None);
    let save = String::from_utf8(screen.session.save().unwrap()).unwrap();
    let shot = "shots: [(at: (896, 128), velocity: (80, 0), z: 0, damage: 1, life: 20)], ending:";
    screen.session = Session::load(&game, save.replacen("ending:", shot, 1).as_bytes()).unwrap();
    let enemy = [0x78, 0xc8, 0x50, 255];
    assert!(screen.wait(2).corner(SHOT).is_some() && screen.count(enemy) > 0);
    assert_eq!(screen.wait(20).count(enemy), 0);
}

/// The player is at 4, and the sound is half a second at a steady 0.5.
fn humming(sound: &str) -> Game {
    let mut source = sketch::source(&format!(
        "--- map room\n.........\nput home player 4 0 facing=right
put hum sound {sound} sound.file=hum sound.radius=4
put - interactable 5 0 actions='remove hum'"
    ));
    source.insert("audio/hum.wav", wav(vec![[0.5; 2]; RATE / 2]));
    load_from(&source)
}

#[test]
fn a_sound_fades_and_pans_with_distance() {
    for (sound, heard) in [
        ("4 0", [0.5, 0.5]),
        ("4 0 sound.volume=0.5", [0.25, 0.25]),
        ("5 0", [0.1875, 0.375]),
        ("3 0", [0.375, 0.1875]),
        ("6 0", [0.025, 0.25]),
        ("8 0", [0.0, 0.0]),
    ] {
        Ear::new(&humming(sound)).wait(45).hears(heard);
    }
}

#[test]
fn a_sound_follows_the_player_through_a_save() {
    let game = humming("5 0");
    let mut ear = Ear::new(&game);
    ear.wait(20).tick(&Input::hold(Button::Right)).wait(5);
    ear.session = Session::load(&game, &ear.session.save().unwrap()).unwrap();
    ear.keeper.welcome(&mut ear.session);
    ear.wait(20).hears([0.5, 0.5]);
}

#[test]
fn a_sound_obeys_the_players_volume() {
    let game = humming("4 0");
    Ear::with_volumes(&game, 10, 0).wait(20).hears([0.0; 2]);
}

#[test]
fn a_sound_that_does_not_loop_plays_once() {
    let game = humming("4 0 sound.loop=false");
    let mut ear = Ear::new(&game);
    ear.wait(15).hears([0.5; 2]).wait(30).hears([0.0; 2]);
}

#[test]
fn a_sound_stops_when_it_is_removed_whether_it_loops_or_not() {
    for sound in ["4 0", "4 0 sound.loop=false"] {
        let game = humming(sound);
        let mut ear = Ear::new(&game);
        ear.wait(10).hears([0.5; 2]);
        ear.press(Button::A).wait(10).hears([0.0; 2]);
    }
}

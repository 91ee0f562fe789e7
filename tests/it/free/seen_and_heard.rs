//! Pictures, the chase camera, engines and real keys.

use tilewright::internal::{Controls, Key};
use tilewright::{Button, Game};

use super::freed;
use crate::play::{load, load_from};
use crate::screen::{Rgba, Screen};
use crate::sketch;
use crate::sound::ear::{Ear, RATE, wav};

const RED: Rgba = [255, 0, 0, 255];

/// The sprite `bar` is 4 wide and 16 high.
fn field(rest: &str) -> Game {
    let mut source = sketch::source(&freed(&format!(
        "--- map field\n{}{rest}",
        format!("{}\n", ".".repeat(80)).repeat(12)
    )));
    source.insert("sprites/bar.png", sketch::png(4, 16, |_, _| RED));
    source.insert(
        "audio/hum.wav",
        wav((0..RATE).map(|at| [if at % 200 < 100 { 0.5 } else { -0.5 }; 2])),
    );
    load_from(&source)
}

fn spread(points: &[(i32, i32)]) -> (i32, i32) {
    let side = |of: fn(&(i32, i32)) -> i32| {
        points.iter().map(of).max().unwrap() - points.iter().map(of).min().unwrap() + 1
    };
    (side(|it| it.0), side(|it| it.1))
}

#[test]
fn a_bodys_picture_turns_with_it_and_its_rope_is_drawn() {
    let game = field(
        "put home player 0 0\nput peg - 3 3\nput it prop 8 3 sprite=bar body.angle=90 joint.kind=distance joint.target=peg joint.color=#0000ff",
    );
    let mut screen = Screen::new(&game, None);
    assert_eq!(spread(&screen.wait(1).find(|it| it == RED)), (16, 4));
    assert_eq!(spread(&screen.find(|it| it == [0, 0, 255, 255])), (72, 1));
}

#[test]
fn the_overlay_shows_shapes_sensors_joints_and_ways() {
    let game = field(
        "put home player 0 0\nput - trigger 5 9 collider.sensor=true\nput - prop 8 8 joint.kind=hinge\nput - npc 10 9 nav_agent.destination=mark\nput mark - 18 5",
    );
    let mut screen = Screen::new(&game, None);
    let colors = [
        [0xff, 0x60, 0x40, 255],
        [0xff, 0x80, 0xff, 255],
        [0x30, 0xf0, 0xff, 255],
    ];
    assert_eq!(colors.map(|it| screen.wait(1).count(it)), [0; 3]);
    screen.session.show_overlay(true);
    assert!(colors.iter().all(|&it| screen.count(it) > 4));
}

#[test]
fn the_chase_camera_looks_further_ahead_with_speed_and_stays_on_the_map() {
    let game = field(
        "put home player 20 5 sprite=bar chase_camera.look_ahead=0.5 chase_camera.stiffness=10",
    );
    let mut screen = Screen::new(&game, None);
    let rest = screen.wait(1).corner(RED).unwrap().0;
    // Half a second's travel ahead, less the tenth of a second that it lags.
    let walking = rest - screen.hold(Button::Right, 90).corner(RED).unwrap().0;
    assert!((25..=28).contains(&walking), "{walking}");
    assert!(
        (0..30).all(|_| screen.hold(Button::Right, 1).corner(RED).unwrap().0 == rest - walking)
    );
    assert_eq!(screen.wait(120).corner(RED).unwrap().0, rest);
    assert!(screen.hold(Button::Left, 500).corner(RED).unwrap().0 < 8);
}

#[test]
fn an_engines_pitch_follows_its_rpm() {
    let game = field(
        "put home player 1 4 facing=down\nput kart prop 1 5 body.angle=90 vehicle.preset=kart vehicle.engine_audio=hum",
    );
    let mut ear = Ear::new(&game);
    let cycles = |ear: &Ear| {
        ear.heard[ear.heard.len() - RATE / 4..]
            .windows(2)
            .filter(|it| it[0][0] <= 0.0 && it[1][0] > 0.0)
            .count()
    };
    assert_eq!(cycles(ear.wait(30)), 0);
    let idle = cycles(ear.press(Button::A).wait(30));
    (0..180).for_each(|_| _ = ear.tick(&tilewright::internal::Input::hold(Button::Up)));
    assert!(
        idle > 30 && cycles(&ear) > idle * 5 / 2,
        "{idle}, {}",
        cycles(&ear)
    );
}

#[test]
fn two_keys_go_diagonally_on_a_free_map_and_the_newer_counts_on_a_grid() {
    let room = "--- map room\n......\n......\n......\n......\nput home player 0 0\n";
    for (sketch, wanted) in [(freed(room), (3, 3)), (room.to_owned(), (0, 3))] {
        let game = load(&sketch);
        let (mut screen, mut controls) = (Screen::new(&game, None), Controls::default());
        ["Right", "Down"]
            .into_iter()
            .for_each(|key| controls.key(Key::named(key).unwrap(), true));
        (0..60).for_each(|_| screen.session.tick(&controls.input(&screen.session)));
        assert_eq!(
            screen
                .session
                .world()
                .position("player")
                .map(|it| (it.x, it.y)),
            Some(wanted)
        );
    }
}

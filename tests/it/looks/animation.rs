//! Which frames are shown.

use std::collections::BTreeSet;

use tilewright::Button;

use super::ways::{SETUP, Setup, WAYS, reel};
use crate::screen::Screen;

const REEL: Setup = Setup {
    template: "sprite = \"reel\"",
    ..SETUP
};

/// The frames of `reel` that are seen in so many ticks.
fn frames(screen: &mut Screen, ticks: u32) -> Vec<u8> {
    let mut seen = BTreeSet::new();
    for _ in 0..ticks / 3 {
        let frame = screen.wait(3).frame();
        let row = (0..320).step_by(8).map(|x| frame.pixel(x, 82));
        seen.extend(row.filter_map(|pixel| (0..7).find(|&it| reel(it) == pixel)));
    }
    seen.into_iter().collect()
}

fn shown(template: &str, settings: &str) -> Vec<u8> {
    let template = &format!("sprite = \"reel\"; {template}");
    Setup {
        template,
        settings,
        ..SETUP
    }
    .seen(|screen| frames(screen, 24))
}

const WALKS: &str = "behavior = pace_x; speed = 0.5";

#[test]
fn each_mode_plays_its_frames() {
    assert_eq!(shown("animate = never", "animate = moving"), [0, 1, 2]);
    assert_eq!(shown(WALKS, "animate = moving"), [3, 4]);
    assert_eq!(shown("", "animate = always"), [3, 4]);
    assert_eq!(shown(WALKS, "animate = never"), [0]);
    assert_eq!(shown("", "animate = once"), [2]);
}

#[test]
fn once_plays_through_and_again_on_a_new_page() {
    for way in WAYS {
        let game = Setup {
            settings: "animate = once",
            ..REEL
        }
        .game(way);
        assert_eq!(
            frames(&mut Screen::new(&game, None), 60),
            [0, 1, 2],
            "{way:?}"
        );
    }
    let template = "sprite = \"reel\"; animate = once\npage { }\npage when game.steps > 0 { }";
    let game = Setup { template, ..SETUP }.game(WAYS[0]);
    let mut screen = Screen::new(&game, None);
    assert_eq!(frames(screen.wait(60), 30), [2]);
    assert_eq!(frames(screen.hold(Button::Right, 10), 60), [0, 1, 2]);
}

#[test]
fn a_frame_event_runs_on_its_own_frame_and_clip() {
    let ending_on = |frame: &str| {
        let template = &format!("sprite = \"reel\"; on frame {frame} {{ remove self }}");
        let game = Setup { template, ..SETUP }.game(WAYS[0]);
        frames(&mut Screen::new(&game, None), 60)
    };
    assert_eq!(ending_on("\"idle\" 1"), [0]);
    assert_eq!(ending_on("\"idle\" 2"), [0, 1]);
    assert_eq!(ending_on("\"own\" 1"), [0, 1, 2]);
}

#[test]
fn clips_replace_the_usual_ones() {
    assert_eq!(shown("", "clips.idle = \"own\""), [5, 6]);
    assert_eq!(shown("", "clips.move = \"own\""), [0, 1, 2]);
    assert_eq!(shown(WALKS, "clips.move = \"own\""), [5, 6]);
    assert_eq!(shown("behavior = spin", "clips.spin = \"own\""), [5, 6]);
}

#[test]
fn never_holds_the_first_frame_of_its_own_idle_clip() {
    assert_eq!(shown(WALKS, "animate = never; clips.idle = \"own\""), [5]);
}

#[test]
fn the_hit_clip_lasts_a_second() {
    let setup = Setup {
        template: "sprite = \"reel\"; hp = 3",
        settings: "clips.hit = \"own\"",
        more: "put trap trigger 1 4 actions='hurt it 1'",
        ..SETUP
    };
    let seen = setup.seen(|screen| {
        let hurt = frames(screen.hold(Button::Right, 10).wait(20), 30);
        (hurt, frames(screen.wait(40), 24))
    });
    assert_eq!(seen, (vec![5, 6], vec![0, 1, 2]));
}

#[test]
fn a_turret_shows_its_attack_clip_as_it_fires() {
    let turret = Setup {
        role: "turret",
        settings: "clips.attack = \"own\"",
        ..REEL
    };
    assert!(!turret.seen(|screen| frames(screen, 60)).contains(&5));
    let more = "put prey enemy 3 0 hp=99";
    assert!(Setup { more, ..turret }.seen(|screen| frames(screen, 60).contains(&5)));
}

#[test]
fn the_player_shows_the_jump_clip_over_a_ledge() {
    let more = "layer top\n.\n.\n.>\n--- scripts/jump.tw\non start { player.sprite = \"reel\"; player.clips.jump = \"own\" }";
    let game = Setup { more, ..SETUP }.game(WAYS[0]);
    let mut screen = Screen::new(&game, Some("room 0 2"));
    assert_eq!(frames(screen.wait(60), 24), [0, 1, 2]);
    assert!(frames(screen.hold(Button::Right, 10), 18).contains(&5));
}

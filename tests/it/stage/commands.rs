//! Each command, by its picture or its sound.

use std::collections::BTreeSet;

use super::*;
use crate::screen::BLACK;
use crate::sound::ear::Ear;

fn ground() -> Rgba {
    sketch::color('.')
}

#[track_caller]
fn assert_halfway(pixel: Rgba, from: Rgba, to: Rgba) {
    let is_near = |at: usize| pixel[at].abs_diff(from[at].midpoint(to[at])) <= 6;
    assert!((0..3).all(is_near), "{pixel:?}, from {from:?} to {to:?}");
}

#[test]
fn a_fade_goes_to_black_and_back() {
    let game = staged("fade out 1; wait 1; fade in 1");
    let mut screen = after(&game, 30);
    assert_halfway(screen.pixel(0, 0), ground(), BLACK);
    assert_eq!(screen.wait(60).count(BLACK), 320 * 180);
    assert_halfway(screen.wait(60).pixel(0, 0), BLACK, ground());
    assert_eq!(screen.wait(40).pixel(0, 0), ground());
}

#[test]
fn a_flash_covers_the_screen_and_dies_away() {
    for (script, colour) in [("flash 1", WHITE), ("flash 'red' 1", RED)] {
        let game = staged(script);
        let mut screen = after(&game, 0);
        assert_eq!(screen.count(colour), 320 * 180);
        assert_halfway(screen.wait(30).pixel(0, 0), colour, ground());
        assert_eq!(screen.wait(30).pixel(0, 0), ground());
    }
}

#[test]
fn a_tint_multiplies_the_map_and_lasts_across_maps_until_cleared() {
    let game =
        staged("tint '#00ff00'; picture 'card' 50 0; warp cellar 20 12; wait 2; tint clear 0");
    let (mut screen, green) = (after(&game, 30), [0, ground()[1], 0, 255]);
    assert_halfway(screen.pixel(0, 0), ground(), green);
    assert_eq!(screen.wait(100).session.world().map(), "cellar");
    assert_eq!((screen.pixel(0, 0), screen.pixel(50, 0)), (green, CARD));
    assert_eq!(screen.wait(120).pixel(0, 0), ground());
}

#[test]
fn a_shake_moves_the_map_by_its_pixels_and_ends_at_rest() {
    let game = staged("shake 0.5 5");
    let mut screen = after(&game, 0);
    let places: Vec<_> = (0..29)
        .map(|_| screen.wait(1).corner(BOB[0]).unwrap())
        .collect();
    let across: BTreeSet<_> = places.iter().map(|it| it.0 - BOB_AT.0).collect();
    let down: BTreeSet<_> = places.iter().map(|it| it.1 - BOB_AT.1).collect();
    assert_eq!((across, down), ([-5, 0, 5].into(), [-5, 0, 5].into()));
    assert_eq!(screen.wait(1).corner(BOB[0]), Some(BOB_AT));
}

#[test]
fn the_camera_pans_stays_and_returns() {
    let game = staged("camera pan 26 14; wait 1; camera return");
    let mut screen = after(&game, 0);
    let (x, y) = BOB_AT;
    for place in [
        (x - 48, y - 16),
        (x - 96, y - 32),
        (x - 96, y - 32),
        (x - 96, y - 32),
        (x - 48, y - 16),
        BOB_AT,
    ] {
        assert_eq!(screen.wait(30).corner(BOB[0]), Some(place));
    }
}

#[test]
fn the_camera_keeps_up_with_whom_it_follows_and_not_with_whom_it_panned_to() {
    for (how, x) in [("follow", 152), ("pan", 152 + 48)] {
        let game = staged(&format!("camera {how} bob 0; move bob right 3"));
        assert_eq!(after(&game, 90).corner(BOB[0]), Some((x, 82)), "{how}");
    }
}

#[test]
fn a_new_map_brings_the_camera_back() {
    let game = staged("camera pan 30 20 0; warp cellar 20 12");
    assert_eq!(after(&game, 90).corner(BOB[0]), Some(BOB_AT));
}

#[test]
fn each_emote_is_its_own_bubble_over_the_head_for_its_time() {
    let mut pictures = BTreeSet::new();
    for emote in "surprise question silence heart song anger sweat sleep".split(' ') {
        let game = staged(&format!("emote bob {emote} 0.5"));
        let mut screen = after(&game, 20);
        let bubble = screen.find(|it| it == WHITE);
        let over_bob = |(x, y): &(i32, i32)| (184..200).contains(x) && (66..82).contains(y);
        assert!(
            bubble.iter().filter(|it| over_bob(it)).count() > 30,
            "{emote}"
        );
        assert!(pictures.insert(bubble), "{emote} looks like another");
        assert!(
            screen.wait(10).frame().rgba() == seen("", 30),
            "{emote} stays"
        );
    }
}

#[test]
fn a_clip_plays_once_or_until_it_is_stopped() {
    for (script, frames) in [
        ("animate bob 'wave'", [1, 2, 0, 0, 0]),
        ("animate bob 'wave'; animate bob 'wave'", [1, 2, 1, 2, 0]),
        ("animate bob 'wave' loop", [1, 2, 1, 2, 1]),
        (
            "animate bob 'wave' loop; wait 0.75; animate bob stop",
            [1, 2, 1, 0, 0],
        ),
    ] {
        let game = staged(script);
        let mut screen = after(&game, 7);
        for frame in frames {
            assert_eq!(screen.pixel(BOB_AT.0, BOB_AT.1), BOB[frame], "{script}");
            screen.wait(15);
        }
    }
}

#[test]
fn a_picture_is_centred_or_placed_over_a_fade_until_it_is_hidden() {
    let game = staged(
        "fade out 0; picture 'card'; picture 'face' 5 6; wait 1; picture hide 'card'; wait 1; picture hide all",
    );
    let mut screen = after(&game, 30);
    assert_eq!(screen.corner(CARD), Some((150, 85)));
    assert_eq!(screen.corner(FACE), Some((5, 6)));
    assert_eq!(value(&mut screen, "showing('card')"), "true");
    assert_eq!(
        (screen.wait(60).count(CARD), screen.count(FACE)),
        (0, 24 * 24)
    );
    assert_eq!(value(&mut screen, "showing('card')"), "false");
    assert_eq!(screen.wait(60).count(FACE), 0);
}

#[test]
fn a_picture_fades_in_and_out() {
    let game = staged("picture 'card' 0 0 1; picture hide 'card' 1");
    let mut screen = after(&game, 30);
    assert_halfway(screen.pixel(0, 0), ground(), CARD);
    assert_eq!(screen.wait(30).pixel(0, 0), CARD);
    assert_halfway(screen.wait(30).pixel(0, 0), CARD, ground());
}

#[test]
fn each_weather_moves_has_a_strength_and_clears() {
    let mut pictures = BTreeSet::from([seen("", 10)]);
    for kind in ["rain", "storm", "snow", "fog"] {
        let game = staged(&format!("weather {kind}; wait 2; weather clear"));
        let mut screen = after(&game, 10);
        assert_eq!(value(&mut screen, "game.weather"), format!("{kind:?}"));
        assert!(pictures.insert(screen.frame().rgba()), "{kind}");
        assert!(
            pictures.insert(screen.wait(60).frame().rgba()),
            "{kind} is still"
        );
        assert!(
            pictures.insert(seen(&format!("weather {kind} 9"), 10)),
            "{kind} 9"
        );
        assert!(
            screen.wait(60).frame().rgba() == seen("", 130),
            "{kind} stays"
        );
        assert_eq!(value(&mut screen, "game.weather"), "\"clear\"");
    }
}

#[test]
fn music_and_a_sound_play_together_and_the_music_stops() {
    let game = staged("together { music 'tune' 0; sound 'beep' }; wait 1; music stop 0.1");
    let mut ear = Ear::new(&game);
    ear.wait(5).hears([0.5, 0.25]).wait(30).hears([0.5, 0.0]);
    assert_eq!(ear.session.run("game.music").unwrap(), "\"tune\"");
    ear.wait(60).hears([0.0, 0.0]);
    assert_eq!(ear.session.run("game.music").unwrap(), "\"\"");
}

#[test]
fn together_plays_effects_at_once_and_waits_for_the_longest() {
    let effects = [
        "fade out 1",
        "flash 'red' 1",
        "tint 'blue' 1",
        "shake 1 4",
        "camera pan 24 14 1",
        "emote bob heart 1",
        "animate bob 'wave'",
        "picture 'card' 0 0 1.5",
        "weather rain",
        "hud text 'a' 'Hello'",
    ];
    let script = |effects: &[&str]| format!("together {{ {} }}; n = 1", effects.join("; "));
    let all = seen(&script(&effects), 20);
    for left_out in 0..effects.len() {
        let mut rest = effects.to_vec();
        let effect = rest.remove(left_out);
        assert!(seen(&script(&rest), 20) != all, "`{effect}` does not show");
    }
    let game = staged(&script(&effects));
    let mut screen = after(&game, 88);
    assert_eq!(value(&mut screen, "n"), "0");
    assert_eq!(value(screen.wait(4), "n"), "1");
}

#[test]
fn a_caption_fades_in_and_out_over_black_in_its_colours() {
    let game = staged("fade out 0; caption '[red]One[/]\\nTwo' 2; n = 1");
    let mut screen = after(&game, 3);
    assert_eq!(screen.count(RED), 0);
    assert!(screen.wait(60).count(RED) > 10 && screen.count(BLACK) > 320 * 170);
    assert_eq!(screen.wait(60).count(BLACK), 320 * 180);
    assert_eq!(value(&mut screen, "n"), "1");
}

#[test]
fn place_puts_one_on_anothers_tile() {
    let game = staged("place bob ann; place player bob");
    assert_eq!(
        value(&mut after(&game, 1), "bob.x == 18 and player.x == 18"),
        "true"
    );
}

#[test]
fn a_map_goes_by_its_name_or_else_its_id() {
    let game = load_from(&source(
        "word = game.map_name; warp cellar 1 1",
        "set name=Lea",
        "",
    ));
    assert_eq!(
        value(&mut after(&game, 60), "word + ' ' + game.map_name"),
        "\"Lea cellar\""
    );
}

//! The clock, and input that a game's own tests cannot give.

use tilewright::Button;
use tilewright::internal::{Input, Metronome, Session, TilePos};

use crate::play::load;

#[test]
fn every_refresh_rate_gives_sixty_ticks_a_second() {
    for rate in [30.0, 59.94, 60.0, 75.0, 144.0, 240.0] {
        let (mut metronome, mut ticks) = (Metronome::default(), 0);
        for frame in 1..=20_000 {
            ticks += metronome.ticks(1.0 / rate);
            let due = f64::from(frame) * 60.0 / rate;
            assert!(
                (f64::from(ticks) - due).abs() < 1.01,
                "{rate} Hz, frame {frame}"
            );
        }
    }
}

#[test]
fn jitter_at_sixty_hertz_still_gives_one_tick_a_frame() {
    let mut metronome = Metronome::default();
    for jitter in [-0.002, 0.002, 0.003, -0.003].repeat(100) {
        assert_eq!(metronome.ticks(1.0 / 60.0 + jitter), 1);
    }
}

#[test]
fn a_stall_is_not_made_up_for() {
    let mut metronome = Metronome::default();
    assert!(metronome.ticks(30.0) <= 15);
    assert_eq!(metronome.ticks(1.0 / 60.0), 1);
}

/// Where the player is after each input has been held for its ticks.
fn after(inputs: &[(&[Button], u32)]) -> TilePos {
    let rows = format!("{}\n", ".".repeat(30)).repeat(9);
    let game = load(&format!("--- map a\n{rows}put - player 0 0 facing=right"));
    let mut session = Session::start(&game, 0, None).unwrap();
    for &(buttons, ticks) in inputs {
        let input = Input {
            held: buttons.iter().copied().collect(),
            ..Input::default()
        };
        (0..ticks).for_each(|_| session.tick(&input));
    }
    session.world().position("player").unwrap()
}

#[test]
fn the_player_runs_eight_tiles_a_second_with_b_held() {
    let running = [Button::Right, Button::B];
    assert_eq!(after(&[(&running, 179)]).x, 23);
    assert_eq!(after(&[(&running, 180)]).x, 24);
}

#[test]
fn turning_a_corner_costs_no_time() {
    let end = after(&[(&[Button::Right], 30), (&[Button::Down], 30)]);
    assert_eq!(end, TilePos::new(2, 2));
}

#[test]
fn a_tap_of_a_few_ticks_only_turns() {
    assert_eq!(after(&[(&[Button::Down], 5), (&[], 30)]).y, 0);
    assert_eq!(after(&[(&[Button::Down], 12), (&[], 30)]).y, 1);
}

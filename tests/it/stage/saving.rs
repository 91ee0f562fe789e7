//! An effect goes on after a save or a live reload as if there had been none.

use tilewright::internal::Session;

use super::*;
use crate::sound::ear::Ear;

const EFFECTS: [&str; 17] = [
    "fade out 1",
    "flash 'red' 1",
    "tint 'blue' 1",
    "shake 1 4",
    "camera pan 26 14",
    "camera pan 26 14 0; camera return",
    "together { camera follow bob; move bob right 5 }",
    "emote bob heart",
    "animate bob 'wave'",
    "animate bob 'wave' loop",
    "picture 'card' 3 4 1",
    "picture 'card'; picture hide all 1",
    "weather snow 8",
    "hud text 'a' 'Day {n}'; wait 0.5; n = 4",
    "hud bar 'a' n 9; hud icons 'b' 'card' (n + 1); wait 0.5; n = 4",
    "say '[portrait face][name Bo][red]A[pause 0.4][slow]nd so on'",
    "together { flash 1; emote bob song; { shake 0.2; tint 'red' } }",
];

fn assert_goes_on<'g>(effect: &str, mut screen: Screen, game: &'g Game, resumed: Session<'g>) {
    assert!(
        screen.frame().rgba() != seen("", 20),
        "`{effect}` does not show"
    );
    let mut other = Screen::new(game, None);
    other.session = resumed;
    for tick in (20..100).step_by(5) {
        assert!(
            screen.frame().rgba() == other.frame().rgba(),
            "`{effect}` differs at tick {tick}"
        );
        screen.wait(5);
        other.wait(5);
    }
}

#[test]
fn each_effect_survives_a_save() {
    for effect in EFFECTS {
        let (game, fresh) = (staged(effect), staged(effect));
        let screen = after(&game, 20);
        let loaded = Session::load(&fresh, &screen.session.save().unwrap()).unwrap();
        assert_goes_on(effect, screen, &fresh, loaded);
    }
}

#[test]
fn each_effect_survives_a_reload_that_renumbers_entities_and_code() {
    for effect in EFFECTS {
        let game = staged(effect);
        let mut edited = source(effect, "put newcomer npc 0 29", "");
        edited.insert(
            "scripts/a.tw",
            b"var first = 1\nscript added { hud bar \"z\" first 2 }".to_vec(),
        );
        let edited = load_from(&edited);
        let screen = after(&game, 20);
        let resumed = screen.session.carry().resume(&edited);
        assert_goes_on(effect, screen, &edited, resumed);
    }
}

#[test]
fn music_plays_after_a_load() {
    let (game, silent) = (staged("wait 0.2; music 'tune' 0"), [0.0, 0.0]);
    let saved = after(&game, 30).session.save().unwrap();
    let mut ear = Ear::new(&game);
    ear.wait(2).hears(silent);
    ear.session = Session::load(&game, &saved).unwrap();
    ear.keeper.welcome(&mut ear.session);
    ear.wait(5).hears([0.5, 0.0]);
}

#[test]
fn a_reload_that_loses_the_cutscene_clears_the_view() {
    let game = staged("tint 'red' 0; picture 'card'; camera pan 30 20 0; fade out 0; wait 9");
    let edited = staged("n = 1");
    let mut screen = Screen::new(&edited, None);
    screen.session = after(&game, 20).session.carry().resume(&edited);
    assert_eq!(
        (screen.corner(BOB[0]), screen.count(CARD)),
        (Some(BOB_AT), 0)
    );
}

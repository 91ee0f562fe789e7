//! Random buttons on every free map of the tests.

use tilewright::internal::{Session, View};

use super::read;
use crate::play::load;
use crate::saves::Dice;

const PLACES: [(&str, &[&str]); 5] = [
    ("bodies", &["rink", "yard", "terrain", "shapes"]),
    ("character", &["hall", "gap", "ferry"]),
    ("joints", &["bench", "hoist"]),
    ("navigation", &["maze", "levels"]),
    ("vehicles", &["strip 0 10", "lake"]),
];

#[test]
fn the_same_buttons_give_the_same_state_and_a_save_holds_it() {
    for (topic, places) in PLACES {
        let game = load(&read(&format!("free/{topic}")));
        for (seed, place) in (0..).zip(places) {
            let (mut dice, mut plays) = (
                Dice::new(seed),
                [(); 2].map(|()| Session::start(&game, seed, Some(place)).unwrap()),
            );
            for (tick, input) in dice.inputs(1500).iter().enumerate() {
                plays.iter_mut().for_each(|play| play.tick(input));
                assert_eq!(plays[0].script_errors().next(), None);
                if tick % 100 == 99 {
                    let loaded = Session::load(&game, &plays[0].save().unwrap()).unwrap();
                    assert_eq!(
                        plays[0].world().fingerprint(),
                        plays[1].world().fingerprint(),
                        "{place}, tick {tick}"
                    );
                    assert!(
                        plays[0].save().unwrap() == loaded.save().unwrap(),
                        "{place}, tick {tick}"
                    );
                    assert!(
                        View::new(&game).draw(&plays[0]) == View::new(&game).draw(&loaded),
                        "{place}, tick {tick}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_body_that_a_save_has_spoilt_starts_afresh() {
    let game = load(&read("free/bodies"));
    let save = String::from_utf8(Session::start(&game, 0, None).unwrap().save().unwrap()).unwrap();
    for spoilt in ["NaN", "inf", "1e30"] {
        let mut session = Session::load(&game, save.replace("0.0", spoilt).as_bytes()).unwrap();
        (0..30).for_each(|_| session.tick(&Default::default()));
        assert_eq!(
            session.world().position("lump"),
            Some(tilewright::internal::TilePos::new(5, 4))
        );
    }
}

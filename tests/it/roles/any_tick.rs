//! Random buttons among all the roles, with and without saves.

use std::collections::BTreeSet;

use tilewright::internal::{Session, View};

use crate::play::load;
use crate::saves::Dice;

/// How a save shows each situation that has to be met, once the white space is gone.
const SITUATIONS: [&str; 8] = [
    "velocity:",
    "(\"blob\",",
    "(\"nest\",",
    "Some(Spawned(",
    "hurt_at:Some(",
    "is_afloat:true",
    "gait:Hop",
    "map:\"cave\"",
];

#[test]
fn a_map_dense_in_roles_goes_on_as_if_never_stopped() {
    let game = load(&super::read("medley"));
    let text = |session: &Session| String::from_utf8(session.save().unwrap()).unwrap();
    let frame = |session: &Session| View::new(&game).draw(session).clone();
    let mut met = BTreeSet::new();
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let mut unbroken = Session::start(&game, seed, None).unwrap();
        let mut broken = unbroken.clone();
        for (tick, input) in dice.inputs(2500).iter().enumerate() {
            if dice.below(40) == 0 {
                let save = text(&broken);
                let bare: String = save.split_whitespace().collect();
                met.extend(SITUATIONS.into_iter().filter(|it| bare.contains(it)));
                broken = Session::load(&game, save.as_bytes()).unwrap();
            }
            unbroken.tick(input);
            broken.tick(input);
            assert!(
                unbroken.world().fingerprint() == broken.world().fingerprint(),
                "seed {seed}, tick {tick}: {}\nand loaded: {}",
                text(&unbroken),
                text(&broken)
            );
        }
        assert!(frame(&unbroken) == frame(&broken), "seed {seed}");
    }
    assert_eq!(met, SITUATIONS.into());
}

//! Bad input is an error with its place.

use super::freed;
use crate::play::{assert_holds, failure, faults};

fn room(rest: &str) -> String {
    format!("--- map room\n....\n....\nput home player 0 0\n{rest}")
}

#[test]
fn the_loader_refuses_what_the_solver_could_not_take() {
    for (line, reason) in [
        ("put it prop 1 1 body.mass=0", "from 0.001"),
        ("put it prop 1 1 body.velocity_x=1e999", "1e999"),
        ("put it prop 1 1 body.velocity_x=NaN", "NaN"),
        ("put it prop 1 1 1x0 body.mass=1", "no area"),
        ("put it prop 1 1 loop 0,0 1,0 2,0", "no area"),
        ("put it prop 1 1 0x0 collider.shape=outline", "no area"),
        ("put it prop 1 1 collider.radius=0", "out of range"),
        ("put it prop 1 1 joint.kind=spring", "leads to nothing"),
        (
            "put it prop 1 1 joint.kind=hinge joint.target=hom",
            "`home`",
        ),
        (
            "put it prop 1 1 joint.kind=fixed joint.target=it",
            "to itself",
        ),
        (
            "put it prop 1 1 joint.kind=hinge joint.limit_max=360",
            "less than 360",
        ),
        ("put it prop 1 1 joint.kind=weld", "weld"),
        ("put it prop 1 1 layer=debri", "`debris`"),
        (
            "put it prop 1 1 vehicle.preset=kart vehicle.torque_curve='1 1, 0 1'",
            "not a curve",
        ),
        (
            "put it prop 1 1 vehicle.preset=kart vehicle.gear_ratios=0",
            "above 0",
        ),
        ("put it prop 1 1 vehicle.speed=3", "only be read"),
        ("set physics.substeps=9", "from 1 to 8"),
        ("set physics.ignore_pairs=player", "not a pair"),
        ("set movement=fre", "`free`"),
    ] {
        let (report, errors) = faults(&freed(&room(line)));
        assert_eq!(errors, 1, "{line}\n{report}");
        assert_holds(&report, &[reason, "maps/room.tmx:"]);
    }
}

#[test]
fn what_would_do_nothing_draws_a_warning() {
    for (sketch, reason) in [
        (
            room("put it prop 1 1 body.mass=3"),
            "does nothing on a grid map",
        ),
        (
            room("set physics.gravity_x=1"),
            "does nothing on a grid map",
        ),
        (
            freed(&room("put it prop 1 1 joint.break_force=3")),
            "without a `joint.kind`",
        ),
        (
            freed(&room("put it prop 1 1 vehicle.drag=3")),
            "without a `vehicle.preset`",
        ),
        (
            freed(&room("put it prop 1 1 joint.kind=hinge joint.axis=3")),
            "without a `slider`",
        ),
    ] {
        let (report, errors) = faults(&sketch);
        assert_eq!(errors, 0);
        assert_holds(&report, &[reason, "maps/room.tmx:"]);
    }
}

#[test]
fn a_script_that_asks_the_impossible_fails_at_its_line() {
    let game = |statement: &str| {
        room(&format!(
            "put it prop 2 1 body.motion=static\nput cart prop 3 0 vehicle.preset=cart\n--- tests/main.tw\ntest \"it\" {{\nstart; let many = 1000.0; let none = 0.0\n{statement}\n}}"
        ))
    };
    for (statement, reason) in [
        ("player.body.velocity_x = many", "out of range"),
        ("cart.body.mass = none", "out of range"),
        ("it.body.velocity_x = 1", "static body"),
        ("it.vehicle.throttle = 1", "not a vehicle"),
        ("board it", "not a vehicle"),
        ("navigate cart 0 1", "is a vehicle"),
        ("navigate player 9 9", "off map"),
        ("board cart; step left", "on a vehicle"),
    ] {
        assert_holds(&failure(&freed(&game(statement))), &[reason, "main.tw:3"]);
    }
    assert_holds(
        &failure(&game("navigate player 1 1")),
        &["needs a free map", "main.tw:3"],
    );
}

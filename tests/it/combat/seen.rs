//! What a fight and a mode draw, and that a save holds it.

use tilewright::Picture;

use crate::play::load;

/// After some statements, in a room with these objects.
fn screen(objects: &str, statements: &str) -> Picture {
    let game = load(&format!(
        "--- map room\n{}put home player 4 4\n{objects}\n--- scripts/main.tw
entity bat: weapon {{ melee.damage = 1; shooter.projectile = \"projectile\"; max_ammo = 4 }}",
        ".........\n".repeat(9)
    ));
    let mut play = game.play(0);
    let seen = play.start().unwrap().run(statements).unwrap().screen();
    assert!(seen == play.run("reload").unwrap().screen(), "{statements}");
    seen
}

#[test]
fn each_part_of_a_fight_shows() {
    let armed = "equip player \"bat\"";
    for (objects, with, without) in [
        (
            "",
            format!("{armed}; send player \"swing\"; tick 5"),
            format!("{armed}; tick 5"),
        ),
        (
            "",
            format!("{armed}; send player \"shoot\"; send player \"reload\"; tick 9"),
            format!("{armed}; tick 9"),
        ),
        ("", format!("{armed}; player.ammo = 2"), armed.into()),
        (
            "",
            "player.stamina.max = 9; player.stamina.value = 3".into(),
            "player.stamina.max = 9".into(),
        ),
        (
            "",
            "particle sparks player; tick 9".into(),
            "particle smoke player; tick 9".into(),
        ),
        (
            "put it enemy 2 4 hp=3",
            "it.health_bar = true; hurt it 1; tick 60".into(),
            "hurt it 1; tick 60".into(),
        ),
        (
            "put it coin 4 4",
            "it.draw_layer = 1".into(),
            "it.draw_layer = -1".into(),
        ),
    ] {
        assert!(
            screen(objects, &with) != screen(objects, &without),
            "{with}"
        );
    }
}

#[test]
fn each_mode_has_a_hud_of_its_own() {
    let cast = "put - finish 8 8\nput - checkpoint 7 8\nput - enemy 0 8 cost=0\nput - enemy 1 8\nput - spawn 2 8\nput - flag 3 8\nput - base 4 8\nput - flag 5 8 team=blue\nput - base 6 8 team=blue";
    let modes = [
        "story",
        "explore",
        "platformer",
        "arena",
        "runner",
        "race",
        "ctf",
        "defense",
    ];
    let corners = modes.map(|mode| {
        let seen = screen(&format!("{cast}\nset mode={mode}"), "tick");
        (0..60 * 80)
            .map(|at| seen.pixel(at % 80, at / 80))
            .collect::<Vec<_>>()
    });
    for (index, corner) in corners.iter().enumerate() {
        assert!(!corners[..index].contains(corner), "{}", modes[index]);
    }
}

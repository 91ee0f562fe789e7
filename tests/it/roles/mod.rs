//! The roles. Each sketch here is a game whose own tests are named after the rules.

mod any_tick;
mod limits;
mod senses;

use std::fs;

use crate::play::{assert_passes, faults, load};

fn read(topic: &str) -> String {
    let root = env!("CARGO_MANIFEST_DIR");
    let path = format!("{root}/tests/it/roles/role_{topic}.sketch");
    fs::read_to_string(path).unwrap().replace('\r', "")
}

macro_rules! topics {
    ($($topic:ident: $seeds:literal,)*) => {$(
        #[test]
        fn $topic() {
            let sketch = read(stringify!($topic));
            assert_passes(&load(&sketch), $seeds);
            assert_eq!(faults(&sketch).0, "", "a sound game draws no warning");
        }
    )*};
}

// With the number of seeds that each is played with.
topics! {
    contacts: 1,
    health: 1,
    platforms: 2,
    rules: 1,
    spawners: 4,
}

#[test]
fn a_spawned_entity_takes_its_shapes_from_the_map() {
    let game = load(
        r#"--- map yard
........
........
........
put home player 3 2
put beat - 5 0 line 0,0 2,0
put pen - 6 2 2x1
--- scripts/main.tw
entity guard: npc { route = beat; tag = "guard" }
entity hen: npc { bounds = pen; tag = "hen" }
entity stray: npc { bounds = elsewhere; tag = "stray" }
--- tests/main.tw
test "route" { start; spawn guard; reload; wait until at(7, 0, "guard") }
test "bounds" { start; spawn hen; reload; wait until at(6, 2, "hen") }
test "neither is there" { start; spawn stray; wait 9; expect at(3, 1, "stray") }
"#,
    );
    assert_passes(&game, 1);
}

#[test]
fn a_label_shows_on_any_role_that_a_would_reach() {
    for role in ["coin", "door", "enemy", "turret", "trigger"] {
        let frame = |label: &str| {
            let game = load(&format!(
                "--- map a\n.\n.\nput home player 0 0\nput it {role} 0 1 on=interact actions='score 1' {label}\n"
            ));
            crate::screen::Screen::new(&game, None)
                .wait(1)
                .frame()
                .clone()
        };
        assert!(frame("label=Take") != frame(""), "{role}");
    }
}

//! `tilewright prove` of a large game.

use std::fmt::Write;

use tempfile::TempDir;

use crate::{commands, open_ground};

const MAPS: usize = 200;
const TRADES: usize = 30;
const CHESTS: usize = 300;

const TEMPLATES: &str = r#"
entity chest: prop {
  local loot = ""
  local opened = false
  page { on interact { give loot; opened = true; say "Found a {name(loot)}!" } }
  page when opened { on interact { say "It is empty." } }
}
entity trader: npc {
  local wants = ""
  local gives = ""
  page { text = "Bring me a {wants}." }
  page when has(wants) { on interact { choose "Trade?" { "Yes" { take wants; give gives } "No" cancel { } } } }
}
entity walker: npc { behavior = wander; text = "Hello." }
on start { give "good0" }
"#;

/// 200 maps of 20x15 in a row, with a chain of 30 trades that goes back and forth along it, and
/// 300 chests. The trap is a pedlar who buys the last good but two.
pub fn trading_game(has_trap: bool) -> TempDir {
    let mut maps: Vec<_> = (0..MAPS)
        .map(|map| {
            let mut text = format!(
                "--- map m{map}\n{}put home player 1 7\nput - walker 10 11\n",
                open_ground(20, 15, ".")
            );
            if map > 0 {
                writeln!(text, "put west warp 0 7 target=m{}.east", map - 1).unwrap()
            }
            if map + 1 < MAPS {
                writeln!(text, "put east warp 19 7 target=m{}.west", map + 1).unwrap()
            }
            text
        })
        .collect();
    for chest in 0..CHESTS {
        writeln!(
            maps[chest % MAPS],
            "put - chest {} 2 loot=trinket{chest}",
            4 + chest / MAPS
        )
        .unwrap();
    }
    for trade in 0..TRADES {
        writeln!(
            maps[trade * 67 % MAPS],
            "put - trader 12 4 wants=good{trade} gives=good{}",
            trade + 1
        )
        .unwrap();
    }
    writeln!(maps[MAPS - 1], "put goal finish 15 2 needs=good{TRADES}").unwrap();
    if has_trap {
        writeln!(
            maps[150],
            "put pedlar trader 15 4 wants=good{} gives=coin",
            TRADES - 2
        )
        .unwrap();
    }
    commands::on_disk(&format!("{}--- scripts/main.tw{TEMPLATES}", maps.concat()))
}

pub fn time(has_trap: bool) -> f64 {
    commands::run_to(has_trap.into(), &["prove"], trading_game(has_trap).path())
}

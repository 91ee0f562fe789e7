//! The search with its reductions against the plain one, on random games.
//!
//! `TILEWRIGHT_GAMES=1000 cargo test generated -- --nocapture` tries more of them.

use std::collections::BTreeMap;
use std::fmt::Write;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use tilewright::{ProofOptions, Verdict};

use crate::play::load;

const WIDTH: usize = 6;
const HEIGHT: usize = 5;
const ITEMS: [&str; 3] = ["red", "blue", "gem"];
/// A game that the plain search needs more states for is passed over.
const MOST_STATES: usize = 40_000;

struct Maker {
    random: Pcg32,
    /// Each map's text, and its tiles that are still free.
    maps: Vec<(String, Vec<(usize, usize)>)>,
    script: String,
    count: usize,
}

impl Maker {
    fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    fn any<'a>(&mut self, of: &[&'a str]) -> &'a str {
        of[self.below(of.len())]
    }

    fn map(&mut self) {
        let (mut rows, odd) = (
            [['.'; WIDTH]; HEIGHT],
            self.any(&["#", "#", "#", "##v", "#>", "#ii", "#oR"]),
        );
        for _ in 0..self.below(6) {
            rows[self.below(HEIGHT)][self.below(WIDTH)] =
                odd.as_bytes()[self.below(odd.len())].into();
        }
        let gap = self.below(WIDTH);
        match self.below(5) {
            0 => rows[2] = ['v'; WIDTH],
            1 | 2 => rows[2] = ['#'; WIDTH],
            _ => {}
        }
        let is_split = rows[2] == ['#'; WIDTH] || (rows[2] == ['v'; WIDTH] && self.below(2) == 0);
        (1..=3)
            .filter(|_| is_split)
            .for_each(|y| rows[y][gap] = '.');
        let tiles = (0..WIDTH * HEIGHT).map(|at| (at % WIDTH, at / WIDTH));
        let free = tiles
            .filter(|&(x, y)| rows[y][x] == '.' && !(is_split && (x, y) == (gap, 2)))
            .collect();
        let mut text: String = rows
            .iter()
            .map(|row| String::from_iter(row) + "\n")
            .collect();
        if is_split {
            let (item, condition) = (self.any(&ITEMS), self.condition());
            let ways = [
                format!("door {gap} 2 needs={item}"),
                format!("obstacle {gap} 2 when='not ({condition})'"),
                format!("prop {gap} 2 pushable=true"),
                format!("coin {gap} 2"),
                format!("trigger {gap} 2 actions='{}'", self.deed()),
            ];
            writeln!(text, "put gap {}", ways[self.below(ways.len())]).unwrap();
        }
        self.maps
            .push((format!("--- map m{}\n{text}", self.maps.len()), free));
    }

    fn put_on(&mut self, map: usize, name: &str, class: &str, properties: &str) {
        let at = self.below(self.maps[map].1.len());
        let (x, y) = self.maps[map].1.swap_remove(at);
        writeln!(self.maps[map].0, "put {name} {class} {x} {y} {properties}").unwrap();
    }

    fn put(&mut self, class: &str, properties: &str) {
        let map = self.below(self.maps.len());
        self.count += 1;
        if self.maps[map].1.len() > 4 {
            self.put_on(map, &format!("e{}", self.count), class, properties);
        }
    }

    fn condition(&mut self) -> String {
        let (item, number) = (self.any(&ITEMS), 1 + self.below(3));
        match self.below(9) {
            0..=2 => format!("has(\"{item}\")"),
            3 => format!("count(\"coin\") >= {number}"),
            4 => "lever".to_owned(),
            5 => format!("tally {} {number}", self.any(&[">=", "==", "<"])),
            6 => format!(
                "has(\"{item}\") {} lever",
                self.any(&["and", "or", "and not"])
            ),
            7 => "in_party(\"ann\")".to_owned(),
            _ => format!("not has(\"{item}\")"),
        }
    }

    /// None gives without end, or the plain search would have none.
    fn deed(&mut self) -> String {
        let (item, other, map) = (
            self.any(&ITEMS),
            self.any(&ITEMS),
            self.below(self.maps.len().max(1)),
        );
        match self.below(16) {
            0 | 1 => format!("if has(\"{item}\") {{ take \"{item}\"; give \"{other}\" }}"),
            2 => format!("if not has(\"{item}\") {{ give \"{item}\" }}"),
            3 => "lever = true".to_owned(),
            4 => "lever = not lever".to_owned(),
            5 => format!("if count(\"coin\") >= 2 {{ take \"coin\" 2; give \"{item}\" }}"),
            6 => self
                .any(&[
                    "if wages < 3 { wages += 1; give \"coin\" 2 }",
                    "if count(\"coin\") < 4 { give \"coin\" }",
                ])
                .to_owned(),
            7 => "if tally < 4 { tally += 1 }".to_owned(),
            8 => format!("setdynamicwarp m{map}.home"),
            9 => format!("warp m{map}.home"),
            10 => format!("if random(1, 4) == 2 {{ {} }}", self.deed()),
            11 => format!(
                "choose \"Well?\" {{ \"One\" if {} {{ {} }}; \"Two\" {{ {} }} }}",
                self.condition(),
                self.deed(),
                if map == 0 { String::new() } else { self.deed() }
            ),
            12 => format!(
                "if {} {{ {} }} else {{ say \"No.\" }}",
                self.condition(),
                self.deed()
            ),
            13 => format!("{}; {}", self.deed(), self.deed()),
            14 => self
                .any(&[
                    "party_add \"ann\"",
                    "party_add \"ann\"",
                    "party_remove \"ann\"",
                    "lose",
                    "if lever { take \"gem\" }",
                ])
                .to_owned(),
            _ => "if chats < 2 { chats += 1 }; say \"Chat {chats}.\"".to_owned(),
        }
    }

    fn thing(&mut self) {
        let (item, deed, condition, name) = (
            self.any(&ITEMS),
            self.deed(),
            self.condition(),
            format!("t{}", self.count),
        );
        match self.below(14) {
            0..=2 => self.put("key", &format!("item={item}")),
            3 | 4 => self.put("coin", ""),
            5 => self.put(
                "chest",
                &format!("loot={}", [item, "coin", "sock"][self.count % 3]),
            ),
            6 | 7 => self.put("npc", &format!("actions='{deed}'")),
            8 => self.put(
                "trigger",
                &format!(
                    "actions='{deed}' {}",
                    ["", "once=true", &format!("when='{condition}'")][self.count % 3]
                ),
            ),
            9 => self.put("npc", &format!("actions='shop \"{item}\" \"bun\"'")),
            10 => self.put("warp", "target=dynamic"),
            11 => self.put("prop", ["pushable=true", "actions=remove"][self.count % 2]),
            12 => self.put("door", &format!("needs={item}")),
            _ => {
                let event = self.any(&["interact", "interact", "touch", "auto"]);
                writeln!(self.script, "entity {name}: npc {{ local done = false; page {{ text = \"Hm.\" }}; page when ({condition}) and not done {{ on {event} {{ done = true; {deed} }} }} }}").unwrap();
                self.put(&name, "");
            }
        }
    }
}

fn game(seed: u64) -> String {
    let mut maker = Maker {
        random: Pcg32::seed_from_u64(seed),
        maps: Vec::new(),
        script: String::new(),
        count: 0,
    };
    let maps = 1 + maker.below(3);
    (0..maps).for_each(|_| maker.map());
    for map in 0..maps {
        maker.put_on(map, "home", "player", "");
        let needs = if maker.below(5) == 0 {
            format!("needs={}", maker.any(&ITEMS))
        } else if maker.below(4) == 0 {
            maker.put(
                "npc",
                "actions='choose \"Go?\" { \"Yes\" { lever = true }; \"No\" { } }'",
            );
            "when=lever".to_owned()
        } else {
            String::new()
        };
        if map + 1 < maps {
            maker.put_on(
                map,
                "on",
                "warp",
                &format!("target=m{}.back {needs}", map + 1),
            );
        }
        if map > 0 {
            let back = if maker.below(4) == 0 {
                String::new()
            } else {
                format!("target=m{}.on", map - 1)
            };
            maker.put_on(map, "back", "warp", &back);
        }
    }
    let (item, condition) = (maker.any(&ITEMS), maker.condition());
    match maker.below(3) {
        0 => maker.put_on(maps - 1, "goal", "finish", &format!("needs={item}")),
        1 => maker.put_on(maps - 1, "goal", "finish", ""),
        _ => maker.put_on(
            maps - 1,
            "goal",
            "npc",
            &format!("actions='if {condition} {{ win }}'"),
        ),
    }
    if maker.below(3) > 0 {
        maker.put("key", &format!("item={item}"));
    }
    (0..3 + maker.below(6)).for_each(|_| maker.thing());
    let (start, used) = (
        maker.any(&[
            "",
            "setdynamicwarp m0.home",
            "setdynamicwarp m0.home; give \"coin\" 3",
        ]),
        maker.deed(),
    );
    let maps: String = maker.maps.iter().map(|it| it.0.as_str()).collect();
    format!(
        r#"{maps}--- game.ron
(title: "Game {seed}", start: "m0.home", party: {{ "ann": () }},
 items: {{ "red": (price: 2), "blue": (price: 3, sell_price: 0), "gem": (price: 4, on_use: "rub"), "bun": (price: 2) }})
--- scripts/main.tw
var lever = false
var tally = 0
var wages = 0
var chats = 0
entity chest: prop {{ local loot = ""; local opened = false; page {{ on interact {{ give loot; opened = true }} }}; page when opened {{ text = "Empty." }} }}
on start {{ {start} }}
script rub {{ {used} }}
{}"#,
        maker.script
    )
}

#[test]
fn the_reductions_change_no_verdict_of_generated_games() {
    let wanted = std::env::var("TILEWRIGHT_GAMES").map_or(60, |it| it.parse().unwrap());
    let (mut counts, mut states, mut wrong) = (BTreeMap::new(), [0, 0], String::new());
    let mut compare = |seed: &u64| {
        let sketch = game(*seed);
        let prove = |is_plain| {
            load(&sketch)
                .prove(&ProofOptions {
                    is_plain,
                    // The reduced one may take several searches.
                    watch: &|states| states < MOST_STATES * if is_plain { 1 } else { 4 },
                    ..ProofOptions::default()
                })
                .unwrap()
        };
        let plain = prove(true);
        if plain.states + 1 >= MOST_STATES {
            return false;
        }
        let reduced = prove(false);
        if plain.verdict != reduced.verdict || plain.verdict == Verdict::Undecided {
            let traps = [&plain, &reduced].map(|proof| {
                proof
                    .traps
                    .first()
                    .map(|it| it.test.clone())
                    .unwrap_or_default()
            });
            writeln!(
                wrong,
                "{sketch}\nplain: {} {:?}\n{}reduced: {} {:?}\n{}",
                plain.verdict, plain.reasons, traps[0], reduced.verdict, reduced.reasons, traps[1]
            )
            .unwrap();
        }
        *counts.entry(plain.verdict).or_insert(0) += 1;
        states = [states[0] + plain.states, states[1] + reduced.states];
        true
    };
    let last = (0..).filter(&mut compare).nth(wanted - 1).unwrap();
    println!(
        "{counts:?} of {} seeds; {} states plain, {} reduced",
        last + 1,
        states[0],
        states[1]
    );
    assert!(wrong.is_empty(), "{wrong}");
    assert!(
        counts.len() == 3 && counts.values().all(|&count| count * 8 >= wanted),
        "{counts:?}"
    );
}

//! The cost of a tick.

use std::fmt::Write;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use tilewright::Button;
use tilewright::internal::{Input, Session};

use crate::{load, mean_nanos, nanos, open_ground, sketch};

fn mean_tick(sketch: &str, ticks: u32) -> f64 {
    let game = load(&sketch::source(sketch));
    let (mut session, input) = (Session::start(&game, 0, None).unwrap(), Input::default());
    let mean = mean_nanos(ticks, || session.tick(&input));
    assert_eq!(session.script_errors().next(), None);
    mean
}

/// One `put` for each of `count` distinct tiles out of `free`.
fn scatter(class: &str, count: usize, mut free: Vec<(usize, usize)>) -> String {
    let mut random = Pcg32::seed_from_u64(1);
    (0..count).fold(String::new(), |mut puts, _| {
        let (x, y) = free.swap_remove(random.next_u32() as usize % free.len());
        writeln!(puts, "put - {class} {x} {y}").unwrap();
        puts
    })
}

fn open_map(side: usize, class: &str, count: usize) -> String {
    let free = (1..side * side).map(|at| (at % side, at / side)).collect();
    format!(
        "--- map field\n{}put home player 0 0\n{}",
        open_ground(side, side, "."),
        scatter(class, count, free)
    )
}

/// Solid wanderers at 4 tiles a second, with no delay and no box.
pub fn crowd(count: usize, side: usize) -> f64 {
    let template = format!(
        "entity walker: npc {{ behavior = wander; speed = 4; delay = 0; range_x = {side}; range_y = {side} }}"
    );
    mean_tick(
        &format!(
            "{}--- scripts/main.tw\n{template}",
            open_map(side, "walker", count)
        ),
        (6_000_000 / count) as u32,
    )
}

/// 1,000 entities with 4 pages each. A script changes a variable on every tick, which 20 of them
/// read, and all 20 change page on every other one.
pub fn pages() -> f64 {
    let mut sketch = format!(
        "--- map field\n{}put home player 0 0\n",
        open_ground(128, 128, ".")
    );
    let mut script = String::from("on parallel { v0 = (v0 + 1) % 4 }\n");
    for n in 0..100 {
        writeln!(script, "var s{n} = {}\nvar v{n} = 0", n % 3 == 0).unwrap();
    }
    for n in 0..1000 {
        let (a, b, first, second) = (n % 100, (n * 7 + 3) % 100, n % 50, 50 + n % 50);
        writeln!(sketch, "put - e{n} {} {}", 1 + n % 100, 1 + n / 100).unwrap();
        let pages = format!(
            "page {{ }}; page when s{a} {{ }}; page when s{b} and v{second} > 5 {{ }}; page when v{first} >= 2 {{ }}"
        );
        writeln!(script, "entity e{n}: npc {{ {pages} }}").unwrap();
    }
    mean_tick(&format!("{sketch}--- scripts/main.tw\n{script}"), 100_000)
}

pub fn script() -> f64 {
    const PASSES: u32 = 500_000;
    let script = format!(
        "var n = 0\nvar limit = {PASSES}\non parallel {{ n = 0; while true {{ n += 1; if n > limit {{ break }} }} }}"
    );
    mean_tick(
        &format!("{}--- scripts/main.tw\n{script}", open_map(4, "npc", 0)),
        20,
    ) / f64::from(PASSES)
}

/// A maze with one way between any two tiles, and a corridor along the top for the player.
fn maze(side: usize) -> Vec<Vec<u8>> {
    let (mut rows, mut random) = (vec![vec![b'#'; side]; side], Pcg32::seed_from_u64(2));
    let mut trail = vec![(1_usize, 1_usize)];
    while let Some(&(x, y)) = trail.last() {
        rows[y][x] = b'.';
        let around = [
            (x + 2, y),
            (x, y + 2),
            (x.wrapping_sub(2), y),
            (x, y.wrapping_sub(2)),
        ];
        let fresh: Vec<_> = around
            .into_iter()
            .filter(|&(x, y)| x < side && y < side && rows[y][x] == b'#')
            .collect();
        match fresh.get(random.next_u32() as usize % fresh.len().max(1)) {
            Some(&(to_x, to_y)) => {
                rows[y.midpoint(to_y)][x.midpoint(to_x)] = b'.';
                trail.push((to_x, to_y));
            }
            None => _ = trail.pop(),
        }
    }
    rows[0].fill(b'.');
    rows
}

pub fn chasers() -> f64 {
    let rows = maze(128);
    let free = (128 * 20..128 * 128)
        .map(|at| (at % 128, at / 128))
        .filter(|&(x, y)| rows[y][x] == b'.');
    let (puts, rows) = (
        scatter("chaser", 1000, free.collect()),
        String::from_utf8(rows.join(&b'\n')).unwrap(),
    );
    let template = "entity chaser: npc { behavior = chase; speed = 4; radius = 200 }";
    let game = load(&sketch::source(&format!(
        "--- map maze\n{rows}\nput home player 0 0\n{puts}--- scripts/main.tw\n{template}"
    )));
    // Each tick's best of five plays, so that the worst is the engine's and not the machine's.
    let mut best = [f64::INFINITY; 300];
    for _ in 0..5 {
        let mut session = Session::start(&game, 0, None).unwrap();
        best.iter_mut()
            .for_each(|best| *best = best.min(nanos(|| session.tick(&Input::hold(Button::Right)))));
        assert!(session.world().position("player").unwrap().x > 15);
    }
    best.into_iter().fold(0.0, f64::max)
}

/// 200 enemies chase the player and shoot, so that at least 500 shots are always in the air.
pub fn arena(movement: &str) -> f64 {
    let free = (0..64 * 64)
        .map(|at| (at % 64, at / 64))
        .filter(|it| it.1 < 20);
    let sketch = format!(
        "--- map pit\n{}set mode=arena movement={movement}\nput home player 32 60 hp=9999\n{}--- scripts/main.tw
var fired = 0
entity pellet: projectile {{ projectile.speed = 8; projectile.range = 25 }}
entity gunner: enemy {{ cost = 0; behavior = chase; radius = 90; speed = 1; shooter.projectile = \"pellet\"; cooldown = 1; on fire {{ fired += 1 }} }}",
        open_ground(64, 64, "."),
        scatter("gunner", 200, free.collect())
    );
    let (game, input) = (load(&sketch::source(&sketch)), Input::default());
    let mut session = Session::start(&game, 0, None).unwrap();
    session.tick(&Input::press(Button::Up));
    (0..200).for_each(|_| session.tick(&input));
    let mean = mean_nanos(120, || session.tick(&input));
    let shots = String::from_utf8(session.save().unwrap())
        .unwrap()
        .matches("range_left")
        .count();
    assert!(shots >= 500, "{shots}");
    mean
}

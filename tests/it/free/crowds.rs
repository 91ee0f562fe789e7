//! Agents that have to get past each other.

use crate::play::{assert_passes, load};

/// Two halves of `count` swap sides, each agent to the place of its mirror image.
fn swap(count: usize, (door, width): (usize, usize), spacing: usize) {
    let (rows, columns) = (10, count / 20);
    let (height, half) = (rows * spacing + 2, columns * spacing + 4);
    let ground: String = (0..height)
        .map(|y| {
            format!(
                "{0}{1}{0}\n",
                ".".repeat(half),
                if (door..door + width).contains(&y) {
                    '.'
                } else {
                    '#'
                }
            )
        })
        .collect();
    let places: Vec<_> = (0..count)
        .map(|it| {
            (
                1 + it / 2 / rows * spacing,
                1 + it / 2 % rows * spacing,
                it % 2 == 1,
            )
        })
        .map(|(x, y, flips)| if flips { (2 * half - x, y) } else { (x, y) })
        .collect();
    let agents: String = places
        .iter()
        .enumerate()
        .map(|(it, (x, y))| format!("put a{it} agent {x} {y}\n"))
        .collect();
    let orders: String = places
        .iter()
        .enumerate()
        .map(|(it, (x, y))| format!("navigate a{it} {} {y}\n", 2 * half - x))
        .collect();
    let sketch = format!(
        "--- map hall\n{ground}set movement=free\nput home player 0 0\n{agents}--- scripts/main.tw\nvar arrivals = 0\nentity agent: npc {{ on arrived {{ arrivals += 1 }} }}\non start {{\n{orders}}}
--- tests/main.tw\ntest \"swap\" {{ start; wait until arrivals == {count}; expect game.time < 120 }}"
    );
    let game = load(&sketch);
    assert_passes(&game, 1);
    let (mut play, mut nearest) = (game.play(0), f64::MAX);
    play.start().unwrap();
    while play.value("arrivals").unwrap() != count.to_string() {
        play.run("tick 15").unwrap();
        let mut read = |it, axis| {
            play.value(&format!("a{it}.body.{axis}"))
                .unwrap()
                .parse::<f64>()
                .unwrap()
        };
        let centres: Vec<_> = (0..count)
            .map(|it| (read(it, "x"), read(it, "y")))
            .collect();
        let gaps = centres.iter().enumerate().flat_map(|(at, a)| {
            centres[..at]
                .iter()
                .map(move |b| (a.0 - b.0).hypot(a.1 - b.1))
        });
        nearest = gaps.fold(nearest, f64::min);
    }
    println!(
        "{count} agents, door {door}+{width}: {} s, nearest {nearest:.3}",
        play.value("game.time").unwrap()
    );
    assert!(nearest > 0.6, "two of radius 0.35 came within {nearest}");
}

#[test]
fn a_hundred_swap_sides_through_a_two_tile_doorway() {
    swap(100, (10, 2), 2);
}

#[test]
fn so_they_do_from_closed_ranks_and_by_a_door_in_a_corner() {
    swap(100, (5, 2), 1);
    swap(100, (0, 2), 2);
}

#[test]
fn a_doorway_of_one_tile_clears_too() {
    swap(40, (7, 1), 2);
}

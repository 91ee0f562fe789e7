//! Each command on a usual game, and on one that is ten times that in one way.

use std::fmt::Write;
use std::hint::black_box;

use tempfile::TempDir;
use tilewright::internal::{Session, View};

use crate::commands::{game_of, on_disk, peak_memory, run_to};
use crate::{load, mean_nanos, open_ground, sketch};

const COMMANDS: [&[&str]; 7] = [
    &["check"],
    &["test"],
    &["test", "--coverage"],
    &["prove", "--goal", "met0"],
    &["strings", ".", "de"],
    &["sync"],
    &["pack", "-o", ".out.zip"],
];

/// A chest for each thousand tiles.
fn field(side: usize) -> String {
    let mut sketch = format!(
        "--- map field\n{}put home player 20 20\nput elder npc 22 20 actions='met0 = true'\n",
        open_ground(side, side, ".")
    );
    for n in 0..side * side / 1000 {
        writeln!(
            sketch,
            "put - prop {} {} text=Empty.",
            n * 1000 % side,
            30 + n * 1000 / side % (side - 30)
        )
        .unwrap();
    }
    sketch
        + "--- scripts/main.tw\nvar met0 = false\n--- tests/main.tw\ntest \"walk\" { start; talk elder; expect met0 }"
}

/// Ten lines for each scene, and a hundred scenes a file.
fn scripted(lines: usize) -> TempDir {
    let mut sketch = field(40);
    for n in 0..lines / 10 {
        if n % 100 == 0 {
            write!(sketch, "\n--- scripts/part{n}.tw").unwrap();
        }
        write!(sketch, "\nvar seen{n} = 0\nscript scene{n} {{\n  seen{n} += 1\n  if seen{n} > 2 and met0 {{\n    say \"Line {n}, again.\"\n  }} else {{\n    say \"Line {n}.\"\n  }}\n  wait 0.1\n}}").unwrap();
    }
    on_disk(&sketch)
}

pub fn compare() {
    let games = [
        ("200 and 2,000 maps", [200, 2000].map(game_of)),
        (
            "316x316 and 1000x1000",
            [316, 1000].map(|side| on_disk(&field(side))),
        ),
        ("10,000 and 100,000 lines", [10_000, 100_000].map(scripted)),
    ];
    for (name, pair) in games {
        for args in COMMANDS {
            let [small, large] = pair.each_ref().map(|game| run_to(0, args, game.path()));
            let memory = pair
                .each_ref()
                .map(|game| peak_memory(args, game.path()).unwrap_or(0) as f64);
            println!(
                "growth: {name}, {:<20}{:>8.0} ms, {:>4.1}x; {:>4.0} MB, {:>4.1}x (target 10x)",
                args.join(" "),
                large / 1e6,
                large / small,
                memory[1] / 1000.0,
                memory[1] / memory[0]
            );
        }
    }
    let [small, large] = [64, 1000].map(|side| {
        let game = load(&sketch::source(&field(side)));
        let (session, mut view) = (Session::start(&game, 0, None).unwrap(), View::new(&game));
        mean_nanos(1000, || _ = black_box(view.draw(&session)))
    });
    println!(
        "growth: a frame on 1000x1000 takes {:.2} times one on 64x64 (target 1)",
        large / small
    );
}

//! Routes on a map of the Moving AI Lab's grid benchmarks, beside a bare `pathfinding::astar`.

use std::fs;
use std::path::Path;

use pathfinding::directed::astar::astar;
use tilewright::internal::{Session, TilePos};

use crate::{load, mean_nanos, nanos, sketch};

fn read(folder: &Path, extension: &str) -> String {
    let mut paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let path = paths.find(|path| path.extension().is_some_and(|it| it == extension));
    fs::read_to_string(
        path.unwrap_or_else(|| panic!("{} has no .{extension} file", folder.display())),
    )
    .unwrap()
}

fn bare(open: &[bool], width: i32, from: TilePos, to: TilePos) -> usize {
    let is_open = |&(x, y): &(i32, i32)| {
        (0..width).contains(&x) && open.get((y * width + x) as usize) == Some(&true)
    };
    let around = |&(x, y): &(i32, i32)| {
        [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
            .into_iter()
            .filter(is_open)
            .map(|it| (it, 1))
    };
    let estimate = |&(x, y): &(i32, i32)| x.abs_diff(to.x) + y.abs_diff(to.y);
    astar(&(from.x, from.y), around, estimate, |&at| {
        at == (to.x, to.y)
    })
    .unwrap()
    .1 as usize
}

pub fn compare(folder: &Path) {
    let (map, scenario) = (read(folder, "map"), read(folder, "scen"));
    let rows: Vec<String> = map
        .lines()
        .skip(4)
        .map(|row| row.replace(|c| c != '.', "#"))
        .collect();
    let open: Vec<_> = rows
        .iter()
        .flat_map(|row| row.bytes().map(|tile| tile == b'.'))
        .collect();
    let query = |line: &str| {
        let numbers: Vec<i32> = line
            .split('\t')
            .skip(4)
            .take(4)
            .map(|n| n.parse().unwrap())
            .collect();
        (
            TilePos::new(numbers[0], numbers[1]),
            TilePos::new(numbers[2], numbers[3]),
        )
    };
    let queries: Vec<_> = scenario.lines().skip(1).map(query).collect();
    // Two more rows hold a tile that nothing joins.
    let (width, walls) = (rows[0].len(), "#".repeat(rows[0].len()));
    let game = load(&sketch::source(&format!(
        "--- map rooms\n{}\n{walls}\n.{}\nput home player 0 0",
        rows.join("\n"),
        &walls[1..]
    )));
    let session = Session::start(&game, 0, None).unwrap();
    let (mut ours, mut theirs, mut total) = (0.0, 0.0, 0);
    for (number, &(from, to)) in queries.iter().enumerate() {
        let (mut found, mut shortest) = (0, 0);
        // Whichever goes second finds the memory that it asks for warm, so they take turns.
        for is_ours in [number % 2 == 0, number % 2 == 1] {
            match is_ours {
                true => ours += nanos(|| found = session.world().way(from, to).unwrap().len()),
                false => theirs += nanos(|| shortest = bare(&open, width as i32, from, to)),
            }
        }
        assert_eq!(found, shortest);
        total += found;
    }
    let (count, ratio) = (queries.len(), ours / theirs);
    println!(
        "paths: {count} queries, {total} steps, {:.2} s, {ratio:.2}x a bare astar (target 1.1x)",
        ours / 1e9
    );
    let island = TilePos::new(0, rows.len() as i32 + 1);
    let refusal = mean_nanos(1000, || {
        assert!(session.world().way(queries[0].0, island).is_none())
    });
    println!("paths: \"no way\" in {:.3} µs", refusal / 1000.0);
}

//! A free map's tick, beside rapier alone on the same scene.

use std::fmt::Write;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rapier2d::prelude::*;
use tilewright::internal::{Input, Session};

use crate::{load, nanos, sketch};

const SIDE: usize = 96;
const BODIES: usize = 1_000;
const SHOTS: usize = 500;

struct Piece {
    tile: (usize, usize),
    velocity: (f32, f32),
    is_shot: bool,
}

/// All bounce for ever in a walled room, so none sleeps.
fn pieces() -> Vec<Piece> {
    let mut random = Pcg32::seed_from_u64(1);
    let mut free: Vec<_> = (2..SIDE - 2)
        .flat_map(|y| (2..SIDE - 2).map(move |x| (x, y)))
        .collect();
    let piece = |number| {
        let (tile, is_shot) = (
            free.swap_remove(random.next_u32() as usize % free.len()),
            number >= BODIES,
        );
        let mut speed =
            || ((random.next_u32() % 201) as f32 / 100.0 - 1.0) * if is_shot { 20.0 } else { 3.0 };
        Piece {
            tile,
            velocity: (speed(), speed()),
            is_shot,
        }
    };
    (0..BODIES + SHOTS).map(piece).collect()
}

fn ours(pieces: &[Piece]) -> String {
    let wall = "#".repeat(SIDE);
    let mut sketch = format!(
        "--- map room\n{wall}\n{}{wall}\nset movement=free\nput home player 1 1\n",
        format!("#{}#\n", ".".repeat(SIDE - 2)).repeat(SIDE - 2)
    );
    for Piece {
        tile: (x, y),
        velocity: (across, down),
        is_shot,
    } in pieces
    {
        writeln!(
            sketch,
            "put - {} {x} {y} body.velocity_x={across} body.velocity_y={down}",
            if *is_shot { "shot" } else { "block" }
        )
        .unwrap();
    }
    sketch + "--- scripts/main.tw
entity piece: prop { body.linear_damping = 0; body.angular_damping = 0; body.restitution = 1; body.friction = 0 }
entity block: piece { collider.size_x = 0.8; collider.size_y = 0.8 }
entity shot: piece { collider.radius = 0.1; body.mass = 1; body.ccd = true }"
}

fn bare(pieces: &[Piece]) -> PhysicsWorld {
    let (mut world, half) = (
        PhysicsWorld {
            gravity: Vector::ZERO,
            ..PhysicsWorld::default()
        },
        SIDE as f32 / 2.0,
    );
    for way in [Vector::X, Vector::Y, Vector::NEG_X, Vector::NEG_Y] {
        let size = Vector::splat(half) - way.abs() * (half - 0.5);
        world.insert_collider(
            ColliderBuilder::cuboid(size.x, size.y)
                .translation(way * (half - 0.5) + half)
                .restitution(1.0)
                .friction(0.0),
            None,
        );
    }
    for &Piece {
        tile: (x, y),
        velocity,
        is_shot,
    } in pieces
    {
        let body = RigidBodyBuilder::dynamic()
            .translation(Vector::new(x as f32, y as f32) + 0.5)
            .linvel(velocity.into())
            .ccd_enabled(is_shot);
        let collider = if is_shot {
            ColliderBuilder::ball(0.1).mass(1.0)
        } else {
            ColliderBuilder::cuboid(0.4, 0.4).mass(20.0)
        };
        world.insert(body, collider.restitution(1.0).friction(0.0));
    }
    world
}

pub fn compare() {
    let pieces = pieces();
    let game = load(&sketch::source(&ours(&pieces)));
    let (mut best, input) = ([f64::INFINITY; 2], Input::default());
    for _ in 0..5 {
        let (mut session, mut world) = (Session::start(&game, 0, None).unwrap(), bare(&pieces));
        session.tick(&input);
        world.step();
        best[0] = best[0].min(nanos(|| (0..300).for_each(|_| session.tick(&input))) / 300.0);
        best[1] = best[1].min(nanos(|| (0..300).for_each(|_| world.step())) / 300.0);
    }
    println!(
        "free movement: a tick of {BODIES} bodies and {SHOTS} shots takes {:.0} µs, {:.2} times rapier alone (target 1.3)",
        best[0] / 1000.0,
        best[0] / best[1]
    );
}

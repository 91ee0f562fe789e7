//! What each style of warp looks like.

use super::canvas::{Paint, round};
use crate::base::{Direction, Ticks};
use crate::content::art::{Color, Picture, Sprite};
use crate::content::geometry::{Point, Rect, Size, Transform};
use crate::content::ground::WarpStyle;
use crate::world::{Passage, Transition};

/// The player or a party member, with its top left corner at `at`.
pub fn draw_traveller(
    canvas: &mut Picture,
    sprite: &Sprite,
    facing: Direction,
    at: Point,
    transition: Transition,
    now: Ticks,
) {
    let (depth, leaving) = (
        transition.depth(now),
        transition.passage == Passage::Leaving,
    );
    let (width, height) = (f64::from(sprite.size.width), f64::from(sprite.size.height));
    let rise = |by: f64| Transform::shift(at + Point::new(0, -by));
    let (facing, walking, transform) = match transition.style {
        WarpStyle::Stairs => (facing, true, rise(depth * height / 4.0)),
        WarpStyle::Ladder => (Direction::Up, true, rise(depth * height / 2.0)),
        WarpStyle::Pad => (
            facing.turned((depth * 8.0) as usize),
            false,
            rise(depth * depth * height),
        ),
        WarpStyle::Hole if leaving => {
            let inset = Point::new(width * depth / 2.0, height * depth * 0.75);
            (
                facing,
                false,
                Transform::scale(1.0 - depth, 1.0 - depth).shifted(at + inset),
            )
        }
        WarpStyle::Hole => (facing, false, rise(depth * depth * height * 3.0)),
        _ => (facing, false, rise(0.0)),
    };
    canvas.draw(
        sprite.pose(facing, walking).at(now.millis()),
        transform,
        Paint::PLAIN,
    );
}

/// `centre` is the player's place on the canvas.
pub fn cover(canvas: &mut Picture, transition: Transition, now: Ticks, centre: Point) {
    let (depth, Size { width, height }) = (transition.depth(now), canvas.size);
    let veil = |color: Color| color.faded((depth * 255.0) as u8);
    let share = |of: i32| round(f64::from(of) * depth);
    match transition.style {
        WarpStyle::Pad => canvas.fill(Rect::of(canvas.size), veil(Color::WHITE)),
        WarpStyle::Door => iris(canvas, centre, (1.0 - depth) * f64::from(width.max(height))),
        WarpStyle::Ladder => canvas.fill(
            Rect::new(0, height - share(height), width, height),
            Color::BLACK,
        ),
        WarpStyle::Stairs => {
            let tread = (height / 10).max(1);
            for y in (0..height).step_by(tread as usize) {
                canvas.fill(Rect::new(0, y, width, share(tread)), Color::BLACK);
            }
        }
        _ => canvas.fill(Rect::of(canvas.size), veil(Color::BLACK)),
    }
}

fn iris(canvas: &mut Picture, centre: Point, radius: f64) {
    let width = canvas.size.width;
    for y in 0..canvas.size.height {
        let half = (radius.powi(2) - (f64::from(y) - centre.y).powi(2))
            .max(0.0)
            .sqrt();
        canvas.fill(Rect::new(0, y, round(centre.x - half), 1), Color::BLACK);
        canvas.fill(Rect::new(round(centre.x + half), y, width, 1), Color::BLACK);
    }
}

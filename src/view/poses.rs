//! How an actor's picture is turned, scaled, swayed and tinted.

use crate::content::art::Color;
use crate::content::entities::{Role, Sway};
use crate::content::geometry::{Point, Rect, Transform};
use crate::world::{Actor, World};

/// Sway moves on in frames of this many ticks, as a drawn animation would.
const SWAY_FRAME: u64 = 6;
/// In ticks.
const FLASH: u64 = 10;

/// One that has been hurt flashes red, and then flickers for as long as it is safe.
#[inline]
pub fn tint(world: &World, actor: &Actor) -> Color {
    let (now, own) = (
        world.scene.now,
        actor
            .properties()
            .tint
            .filter(|_| actor.role() != Role::Light)
            .unwrap_or(Color::WHITE),
    );
    match actor
        .vitals()
        .hurt_at
        .filter(|_| world.story.ending.is_none())
    {
        Some(at) if (now - at).0 < FLASH => own.tinted(Color::rgb(0xff5050)),
        Some(_) if actor.is_safe(now) && now.0 / 4 % 2 == 1 => own.faded(90),
        _ => own,
    }
}

/// What is done to a picture that stands at `rect`, if anything. It grows from its feet and turns about its middle.
#[inline]
pub fn distortion(world: &World, actor: &Actor, rect: impl FnOnce() -> Rect) -> Option<Transform> {
    let (it, air) = (actor.properties(), &world.scene.map.atmosphere);
    let force = if it.wind_sway == Sway::None {
        0.0
    } else {
        (air.wind_strength * it.wind_tolerance.0).min(10.0)
    };
    (force > 0.0 || it.rotation.0 != 0.0 || it.scale.0 != 1.0).then(|| {
        let rect = rect();
        let about = |across: f64, up: f64, transform: Transform| {
            let pivot = Point::new(
                f64::from(rect.x) + across * f64::from(rect.width),
                f64::from(rect.bottom()) - up * f64::from(rect.height),
            );
            Transform::shift(Point::new(-pivot.x, -pivot.y))
                .then(transform)
                .shifted(pivot)
        };
        // A gust travels across the map, so neighbours do not sway as one.
        let (way, home) = (air.wind_direction.offset(), actor.home);
        let wave = libm::sin(
            (world.scene.now.0 / SWAY_FRAME) as f64 * 0.3
                - f64::from(home.x * way.0 + home.y * way.1) * 0.9,
        );
        // The free end goes with the wind, and it is the lower one of what hangs.
        let upright = if it.wind_anchor.1 > 0.5 { -1.0 } else { 1.0 };
        let lean = |(x, y): (i32, i32), by: f64| Transform {
            xy: -f64::from(x) * by * upright,
            ..Transform::scale(1.0, 1.0 - f64::from(y) * by * upright / 2.0)
        };
        let sway = match it.wind_sway {
            Sway::None => Transform::scale(1.0, 1.0),
            Sway::Along => lean(way, force * (0.1 + 0.08 * wave)),
            Sway::Across if way.1 == 0 => Transform {
                yx: force * 0.15 * wave,
                ..Transform::scale(1.0, 1.0)
            },
            Sway::Across => lean((1, 0), force * 0.15 * wave),
            Sway::Rotate => Transform::rotation(force * 8.0 * wave),
        };
        let turned = about(it.wind_anchor.0, it.wind_anchor.1, sway).then(about(
            0.5,
            0.5,
            Transform::rotation(it.rotation.0),
        ));
        turned.then(about(0.5, 0.0, Transform::scale(it.scale.0, it.scale.0)))
    })
}

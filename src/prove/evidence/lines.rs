//! The lines of a test that do what the search did.

use crate::base::Stance;
use crate::driver::Line;
use crate::prove::search::{Act, Deed};
use crate::script::{Value, Verb, Who};
use crate::world::Scene;

pub fn verb(verb: Verb, args: impl IntoIterator<Item = Value>) -> Line {
    Line::Verb(verb, args.into_iter().collect())
}

pub fn go(to: Stance) -> Line {
    verb(
        Verb::Go,
        [to.pos.x, to.pos.y].map(|it| Value::Int(it.into())),
    )
}

/// The verb that does it from anywhere near, if all goes well.
pub fn brief(scene: &Scene, act: &Act) -> Option<Line> {
    let name = act
        .with
        .and_then(|id| scene.map.placements[id].id)
        .map(|id| Value::Who(Who::Named(id)));
    match (&act.deed, name) {
        (Deed::Talk(_), name) => Some(verb(Verb::Talk, [name?])),
        (Deed::Push(_), Some(name)) => Some(verb(Verb::Go, [name])),
        (&Deed::Push(way), None) => act.from.map(|at| {
            go(Stance {
                pos: at.pos.next(way),
                ..at
            })
        }),
        _ => None,
    }
}

pub fn press(button: &str) -> Line {
    verb(Verb::Press, [Value::Text(button.into())])
}

//! What is likely to have made a search too large.

use super::{Closure, Dependencies, Slice};
use crate::base::{Id, Span};
use crate::prove::facts::{Aspect, Fact};
use crate::prove::footprints::Change;

/// So many of a kind on their own are no burden.
const FEW: usize = 4;

pub fn of(slice: &Slice, all: &Dependencies, closure: &Closure) -> Vec<(Span, String)> {
    let (game, mut burdens) = (all.game, Vec::new());
    for fact in closure.facts.iter().filter(|fact| {
        slice
            .caps
            .iter()
            .all(|cap| cap.fact != **fact || cap.most == i64::MAX)
    }) {
        let is_number = matches!(fact.first_value(game), Some(crate::script::Value::Int(_)));
        let grows = all
            .writers(fact)
            .find(|it| is_number && !matches!(it.1.change, Change::Set(_)));
        burdens.extend(grows.zip(fact.name(game)).map(|((_, effect), name)| {
            (effect.span, format!("every value of {name} is kept apart"))
        }));
    }
    let entities = || {
        game.maps.entries().flat_map(|(map, it)| {
            it.placements
                .entries()
                .map(move |(id, it)| (it, &slice.map(map).entities[id.index()]))
        })
    };
    let is_spent =
        |aspect: &Aspect| matches!(aspect, Aspect::Gone | Aspect::Spent | Aspect::Local(_));
    let once: Vec<_> = entities()
        .filter(|it| !it.1.is_gain && it.1.aspects.iter().any(is_spent))
        .collect();
    if once.len() > FEW {
        burdens.push((
            once[0].0.span,
            format!(
                "{} entities, such as this, can be taken or used in any order, and not at once",
                once.len()
            ),
        ));
    }
    let pushed = entities().find(|it| it.0.pages.iter().any(|page| page.properties.pushable));
    burdens.extend(pushed.map(|it| {
        (
            it.0.span,
            "every place of all that can be pushed is kept apart".to_owned(),
        )
    }));
    let flags: Vec<_> = slice
        .globals
        .iter()
        .map(|&it| Fact::Global(it))
        .chain(slice.items.iter().cloned().map(Fact::Item))
        .collect();
    let names: Vec<_> = flags
        .iter()
        .rev()
        .take(FEW)
        .filter_map(|it| it.name(game))
        .collect();
    let first = flags
        .last()
        .filter(|_| flags.len() > 2 * FEW)
        .and_then(|it| all.writers(it).next());
    burdens.extend(first.map(|it| {
        (
            it.1.span,
            format!(
                "{} variables and items matter, such as {}",
                flags.len(),
                names.join(", ")
            ),
        )
    }));
    burdens.sort();
    burdens
}

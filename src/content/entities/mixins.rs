//! `entity slime: enemy, momentum { }`

use rustc_hash::FxHashMap;

use crate::base::{Fault, Problem};
use crate::script::syntax::Template;

const MOST_MIXINS: usize = 32;

/// The templates whose members one takes in, in order: each with what it extends or mixes in itself,
/// and without its role. `indices` are by name, in lower case.
pub fn of(
    own: usize,
    declared: &[Template],
    indices: &FxHashMap<String, usize>,
    faults: &mut Vec<Fault>,
) -> Vec<usize> {
    let (mut all, mut begun) = (Vec::new(), vec![own]);
    for name in &declared[own].mixins {
        let known = || declared.iter().map(|it| it.name.text.as_str());
        let found = indices.get(&name.text.to_lowercase()).ok_or_else(|| {
            match name.text.parse::<super::Role>() {
                Ok(role) => Problem::new(format!("`{role}` is a role, and cannot be mixed in"))
                    .help("an entity has one role: write it first"),
                Err(_) => Problem::unknown("template", &name.text, known()),
            }
        });
        let gathered =
            found.and_then(|&index| gather(index, declared, indices, &mut begun, &mut all));
        faults.extend(gathered.err().map(|it| it.at(name.span)));
    }
    all
}

fn gather(
    index: usize,
    declared: &[Template],
    indices: &FxHashMap<String, usize>,
    begun: &mut Vec<usize>,
    all: &mut Vec<usize>,
) -> Result<(), Problem> {
    let template = &declared[index];
    match () {
        _ if all.contains(&index) => return Ok(()),
        _ if begun.contains(&index) => {
            return Err(Problem::new(format!(
                "`{}` mixes itself in",
                template.name.text
            )));
        }
        _ if begun.len() > MOST_MIXINS => {
            return Err(Problem::new(format!(
                "a template can have {MOST_MIXINS} mixins"
            )));
        }
        _ => begun.push(index),
    }
    let parent = indices
        .get(&template.parent.text.to_lowercase())
        .filter(|&&it| it != index);
    let mixins = template
        .mixins
        .iter()
        .filter_map(|it| indices.get(&it.text.to_lowercase()));
    parent
        .into_iter()
        .chain(mixins)
        .try_for_each(|&it| gather(it, declared, indices, begun, all))?;
    all.push(index);
    Ok(())
}

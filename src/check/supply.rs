//! Things that the game waits for, and that nothing in it supplies.

use rustc_hash::FxHashSet;

use super::facts::{Facts, is_made_from, variants};
use crate::base::{Fault, Problem, Span, Text};
use crate::content::entities::Role;
use crate::content::entities::{Target, property};
use crate::script::{Action, Command, Use, Value, Variable};

pub fn unwritten_variables(facts: &Facts, found: &mut Vec<Fault>) {
    let symbols = &facts.game.symbols;
    let mut settled: FxHashSet<_> = facts
        .uses()
        .filter_map(|(what, _)| {
            if let Use::Writes(it, _) = what {
                Some(*it)
            } else {
                None
            }
        })
        .collect();
    // A local whose value differs between entities is a setting, and needs no script to write it.
    let mut first_values = rustc_hash::FxHashMap::default();
    let placed = facts
        .placements()
        .flat_map(|(_, placement)| &placement.locals);
    for (local, value) in symbols.template_locals.iter().flatten().chain(placed) {
        if *first_values.entry(*local).or_insert(value) != value {
            settled.insert(Variable::Local(*local));
        }
    }
    for (what, span) in facts.uses() {
        let Use::Tests(variable) = *what else {
            continue;
        };
        if settled.insert(variable) {
            let name = match variable {
                Variable::Global(var) => &symbols.globals[var],
                Variable::Local(local) => &symbols.locals[local],
            };
            let problem = Problem::new(format!(
                "this condition reads `{name}`, and nothing in the game writes it"
            ));
            found.push(
                problem
                    .help(format!(
                        "assign `{name}` in a script, or the condition can never change"
                    ))
                    .warn_at(*span),
            );
        }
    }
}

pub fn ungiven_items(facts: &Facts, found: &mut Vec<Fault>) {
    let mut given: FxHashSet<&Text> = FxHashSet::default();
    let mut needed: Vec<(&Text, Span)> = Vec::new();
    let (mut gives_by_name, mut makes_up) = (false, false);
    for (what, span) in facts.uses() {
        match what {
            Use::GivesItem(Some(item)) | Use::Assigns(property::item, Value::Text(item)) => {
                _ = given.insert(item)
            }
            Use::GivesItem(None) => gives_by_name = true,
            Use::GivesMadeUpItem => (gives_by_name, makes_up) = (true, true),
            Use::Assigns(property::needs, Value::Text(item)) if !item.is_empty() => {
                needed.push((item, *span))
            }
            Use::NeedsItem(Some(item)) => needed.push((item, *span)),
            _ => {}
        }
    }
    given.extend(facts.strings.iter().filter(|_| gives_by_name));
    let (game, coin, key) = (
        facts.game,
        Text::from(crate::world::MONEY),
        Text::from("key"),
    );
    let spawns = facts.uses().any(|(what, _)| matches!(what, Use::Spawns(_)))
        || facts.placements().any(|(_, it)| it.role == Role::Spawner);
    let spawnable = game
        .classes
        .list
        .ids()
        .filter(|_| spawns)
        .map(|template| game.prototype(template));
    for placement in facts.placements().map(|(_, it)| it).chain(spawnable) {
        let own_id = placement.id.map_or(&key, |id| &game.symbols.entities[id]);
        match placement.role {
            Role::Coin => _ = given.insert(&coin),
            Role::Key => given.extend(
                placement
                    .pages
                    .iter()
                    .map(|page| page.properties.item.as_ref().unwrap_or(own_id)),
            ),
            _ => {}
        }
    }
    for (_, placement) in facts.placements() {
        let items = variants(placement).filter_map(|it| it.needs.as_ref());
        needed.extend(items.map(|item| (item, placement.span_of(property::needs))));
    }
    let is_piece = |it: &str| facts.pieces.contains(it) || (makes_up && facts.strings.contains(it));
    needed.retain(|(item, _)| {
        !(given.contains(item) || (gives_by_name && is_made_from(item, is_piece)))
    });
    for (item, span) in needed {
        let problem = Problem::new(format!(
            "the item \"{item}\" is needed here, and nothing in the game gives it"
        ));
        let help = format!("write `give \"{item}\"` in a script");
        found.push(
            problem
                .help(help)
                .suggest(item, given.iter().map(|item| &***item))
                .warn_at(span),
        );
    }
}

pub fn unset_dynamic_warps(facts: &Facts, found: &mut Vec<Fault>) {
    let game = facts.game;
    let sets = |(what, _): &(Use, Span)| {
        matches!(
            what,
            Use::Leads(Action::Command(Command::SetDynamicWarp), _)
        )
    };
    if facts.uses().any(sets) || game.program.iter().any(|chunk| chunk.is_faulty) {
        return;
    }
    for (_, placement) in facts.placements() {
        if variants(placement).any(|it| {
            it.target
                .as_ref()
                .is_some_and(|target| target.to == Target::Dynamic)
        }) {
            let problem = Problem::new("this warp is dynamic, and no script sets where it leads");
            found.push(
                problem
                    .help("write `setdynamicwarp PLACE` in a script")
                    .warn_at(placement.span_of(property::target)),
            );
        }
    }
}

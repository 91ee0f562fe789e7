//! `tilewright reference`: the tables of commands, functions and properties, as Markdown.

use std::fmt::Write;

use strum::VariantArray;

use crate::base::{Id, PropertyId};
use crate::content::entities::{Form, PROPERTIES, Properties, PropertyRow, Role};
use crate::script::{Action, COMMANDS, FUNCTIONS, Type, Value};

fn type_name(ty: Type) -> String {
    match ty {
        Type::Word(words) => words
            .iter()
            .map(|word| format!("`{word}`"))
            .collect::<Vec<_>>()
            .join(", "),
        _ => ty
            .to_string()
            .split_once(' ')
            .map(|(_, name)| name.to_owned())
            .unwrap_or_default(),
    }
}

fn table(page: &mut String, title: &str, heads: &[&str], rows: impl Iterator<Item = String>) {
    _ = writeln!(
        page,
        "\n## {title}\n\n| {} |\n|{}",
        heads.join(" | "),
        "---|".repeat(heads.len())
    );
    rows.for_each(|row| _ = writeln!(page, "| {row} |"));
}

pub fn run() {
    let mut page = String::from(
        "# Reference\n\n`tilewright reference` prints this page from the engine's own tables.\n",
    );
    let commands = |verbs: bool| {
        let rows = COMMANDS
            .iter()
            .filter(move |row| matches!(row.action, Action::Verb(_)) == verbs);
        rows.map(|row| format!("`{}` | {}", row.usage(), row.doc))
    };
    table(&mut page, "Commands", &["Command", "Does"], commands(false));
    table(&mut page, "Test verbs", &["Verb", "Does"], commands(true));
    let functions = FUNCTIONS.iter().map(|row| {
        format!(
            "`{}` | {} | {}",
            row.usage(),
            type_name(row.result),
            row.doc
        )
    });
    table(
        &mut page,
        "Functions",
        &["Function", "Type", "Gives"],
        functions,
    );
    let roles = Role::VARIANTS.iter().map(|role| {
        let defaults: Vec<_> = role
            .defaults()
            .iter()
            .map(|(name, value)| format!("`{name} = {value}`"))
            .collect();
        format!("`{role}` | {} | {}", role.doc(), defaults.join(", "))
    });
    table(&mut page, "Roles", &["Role", "Does", "Sets"], roles);
    let defaults = Properties::default();
    let properties = PROPERTIES
        .iter()
        .chain([&PropertyRow::TAG])
        .enumerate()
        .map(|(index, row)| {
            let form = match row.form {
                Form::Condition => "condition".to_owned(),
                Form::Statements => "statements".to_owned(),
                form => form.ty().map(type_name).unwrap_or_default(),
            };
            let default = defaults
                .own(PropertyId::at(index))
                .as_ref()
                .map(Value::to_string);
            format!(
                "`{}`{} | {form} | {} | {}",
                row.name,
                row.only
                    .map(|role| format!(" ({role})"))
                    .unwrap_or_default(),
                default.map_or(String::new(), |it| format!("`{it}`")),
                row.doc
            )
        });
    table(
        &mut page,
        "Properties",
        &["Property", "Type", "Default", "Meaning"],
        properties,
    );
    anstream::print!("{page}");
}

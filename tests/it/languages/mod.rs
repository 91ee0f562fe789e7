//! Translations: their files, `tilewright strings`, and playing in another language.

mod files;
mod playing;
mod strings;
mod tiny_font;

/// A game that opens with these statements, and has this German file.
fn saying(statements: &str, po: &str) -> String {
    format!(
        "--- map inn\n...\nput home player 1 0\n\
         --- scripts/main.tw\non start {{\n{statements}\n}}\n--- lang/de.po\n{po}"
    )
}

/// The text of a file. Each string is written as it is given.
fn po(entries: &[(&str, &str)]) -> String {
    let entry = |(id, text): &(&str, &str)| format!("msgid \"{id}\"\nmsgstr \"{text}\"\n\n");
    entries.iter().map(entry).collect()
}

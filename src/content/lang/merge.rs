//! Brings a `.po` file up to date with the game's strings, and loses no translation.

use rustc_hash::FxHashMap;

use super::po::Entry;
use crate::content::Game;

/// How alike a new string and one that has gone have to be for the translation to be offered.
const LIKENESS: f64 = 0.7;
/// Guessing compares each new string with each old one, so it is left out after a rewrite.
const MOST_COMPARISONS: usize = 1_000_000;

/// A translator's fields are kept, but the file is written in UTF-8 whatever they said.
fn header(game: &Game, code: &str, old: Option<Entry>) -> Entry {
    let (title, old) = (
        game.title().replace(char::is_control, " "),
        old.unwrap_or_default(),
    );
    let usual = format!(
        "Project-Id-Version: {title}\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \nLanguage: {code}\n\
         MIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit"
    );
    let mut fields: Vec<_> = old.translation().lines().collect();
    for field in usual.lines() {
        let name = field.split_inclusive(':').next().unwrap_or_default();
        match fields.iter_mut().find(|it| it.starts_with(name)) {
            // A copy of the template names no language.
            Some(known) if name == "Content-Type:" || known.trim() == name => *known = field,
            Some(_) => {}
            None => fields.push(field),
        }
    }
    Entry {
        comments: old.comments.clone(),
        ..Entry::new("", &(fields.join("\n") + "\n"))
    }
}

/// gettext allows an id once, so a second translation of it becomes a comment on the first.
fn without_twins(entries: Vec<Entry>) -> Vec<Entry> {
    let (mut kept, mut places) = (Vec::<Entry>::new(), FxHashMap::default());
    for entry in entries {
        let at = *places.entry(entry.identity()).or_insert(kept.len());
        let Some(first) = kept.get_mut(at) else {
            kept.push(entry);
            continue;
        };
        let others = entry.translations().filter(|&it| it != first.translation());
        let notes: Vec<_> = others
            .map(|it| format!("# Also translated as: {it:?}"))
            .collect();
        first
            .comments
            .extend(entry.comments.into_iter().chain(notes));
    }
    kept
}

/// The file's new text, and how many strings it has that still need a translator.
pub fn merged(game: &Game, code: &str, old: Vec<Entry>) -> (String, usize) {
    let mut old: Vec<_> = old.into_iter().map(Some).collect();
    let mut known: FxHashMap<String, usize> = FxHashMap::default();
    // Where an id stands twice, a translated entry that is in use comes first.
    let mut ranked: Vec<_> = old
        .iter()
        .flatten()
        .enumerate()
        .filter(|(_, entry)| entry.is_plain())
        .collect();
    ranked.sort_by_key(|(_, entry)| (entry.translation().is_empty(), entry.is_obsolete));
    for (index, entry) in ranked {
        known.entry(entry.id().to_owned()).or_insert(index);
    }
    let mut take = |id: &str| known.get(id).and_then(|&index| old[index].take());
    let first = header(game, code, take(""));
    let mut strings = game.strings();
    // gettext keeps these two characters for itself.
    strings.retain(|(key, _)| !key.contains(['\0', '\x04']));
    let mut entries: Vec<_> = strings
        .iter()
        .map(|(key, _)| {
            (
                known.contains_key(key),
                take(key).unwrap_or_else(|| Entry::new(key, "")),
            )
        })
        .collect();
    let gone: Vec<_> = old
        .into_iter()
        .flatten()
        .filter(|entry| entry.translations().next().is_some())
        .collect();
    let guesses =
        entries.iter().filter(|(was_there, _)| !was_there).count() * gone.len() <= MOST_COMPARISONS;

    let (mut all, mut open) = (vec![first], 0);
    for ((was_there, entry), (key, spans)) in entries.iter_mut().zip(&strings) {
        let likeness = |other: &&Entry| strsim::sorensen_dice(key, other.id());
        let candidates = gone.iter().filter(|other| {
            guesses && !*was_there && other.is_plain() && likeness(other) >= LIKENESS
        });
        if let Some(nearest) = candidates.max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
            *entry = Entry {
                flags: vec!["fuzzy".to_owned()],
                ..Entry::new(key, nearest.translation())
            };
        }
        open += usize::from(entry.translation().is_empty() || entry.is_fuzzy());
        let references = spans
            .iter()
            .take(3)
            .map(|&span| game.sources.place_in_game(span))
            .collect();
        all.push(Entry {
            references,
            is_obsolete: false,
            ..std::mem::take(entry)
        });
    }
    all.extend(gone.into_iter().map(|entry| Entry {
        is_obsolete: true,
        ..entry
    }));
    let mut po = String::new();
    for entry in without_twins(all) {
        po.extend((!po.is_empty()).then_some('\n'));
        entry.write(&mut po);
    }
    (po, open)
}

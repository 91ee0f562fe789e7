//! Brings a `.po` file up to date with the game's strings, and loses no translation.

use rustc_hash::FxHashMap;

use super::po::Entry;
use crate::content::Game;

/// How alike a new string and one that has gone have to be for the translation to be offered.
const LIKENESS: f64 = 0.7;
/// Guessing compares each new string with each old one, so it is left out after a rewrite.
const MOST_COMPARISONS: usize = 1_000_000;

fn header(game: &Game, code: &str) -> Entry {
    let title = game.title().replace(char::is_control, " ");
    let fields = format!(
        "Project-Id-Version: {title}\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \nLanguage: {code}\n\
         MIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n"
    );
    Entry::new("", &fields)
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
    let first = take("").unwrap_or_else(|| header(game, code));
    let strings = game.strings();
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
        .filter(|entry| {
            entry
                .fields
                .iter()
                .any(|(it, text)| it.starts_with("msgstr") && !text.is_empty())
        })
        .collect();
    let guesses =
        entries.iter().filter(|(was_there, _)| !was_there).count() * gone.len() <= MOST_COMPARISONS;

    let (mut po, mut open) = (String::new(), 0);
    first.write(&mut po);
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
        po.push('\n');
        Entry {
            references,
            is_obsolete: false,
            ..entry.clone()
        }
        .write(&mut po);
    }
    for entry in gone {
        po.push('\n');
        match known.get(entry.id()).is_some_and(|_| entry.is_plain())
            && strings.iter().any(|(key, _)| key == entry.id())
        {
            // gettext allows an id once, so a second translation of it becomes a comment.
            true => po += &format!("# Also translated as: {:?}\n", entry.translation()),
            false => Entry {
                is_obsolete: true,
                ..entry
            }
            .write(&mut po),
        }
    }
    (po, open)
}

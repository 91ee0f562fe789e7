//! One language's translations.

use rustc_hash::FxHashMap;

use super::po;
use crate::base::{Fault, Problem, Span, Text};
use crate::content::files::Files;
use crate::content::source::split_name;
use crate::script::syntax::{Piece, key_of, pieces};

#[derive(Debug)]
pub struct Language {
    /// Its file's stem, such as `de`.
    pub code: Text,
    /// In its own words.
    pub name: Text,
    /// Each with its place.
    pub translations: FxHashMap<String, (String, Span)>,
}

/// What a language calls itself. A file can say so in the header `X-Language-Name`.
pub fn language_name(code: &str) -> Text {
    const NAMES: &str = "cs Čeština,da Dansk,de Deutsch,en English,es Español,fi Suomi,fr Français,hu Magyar,it Italiano,\
        ja 日本語,nl Nederlands,pl Polski,pt Português,ru Русский,sv Svenska,tr Türkçe,uk Українська";
    let (base, region) = code.split_once(['_', '-']).unwrap_or((code, ""));
    let name = NAMES
        .split(',')
        .find_map(|entry| entry.strip_prefix(base)?.strip_prefix(' '));
    Text::verbatim(match (name, region) {
        (Some(name), "") => name.to_owned(),
        (Some(name), _) => format!("{name} ({region})"),
        (None, _) => code.to_owned(),
    })
}

/// The expressions in a string's `{}`s.
pub fn holes(key: &str) -> Vec<&str> {
    pieces(key)
        .into_iter()
        .filter_map(|piece| {
            if let Piece::Hole(hole) = piece {
                Some(hole)
            } else {
                None
            }
        })
        .collect()
}

impl Language {
    pub fn load(files: &Files, path: &str) -> Result<Self, Fault> {
        let code = split_name(path).0;
        let mut language = Self {
            code: code.into(),
            name: language_name(code),
            translations: FxHashMap::default(),
        };
        for entry in po::parse(&files.text(path)?)?
            .iter()
            .filter(|it| it.is_plain() && !it.is_obsolete)
        {
            let (id, translation, Some(span)) = (entry.id(), entry.translation(), entry.span)
            else {
                continue;
            };
            if id.is_empty() {
                let named = translation
                    .lines()
                    .find_map(|line| line.strip_prefix("X-Language-Name:"));
                language.name =
                    named.map_or(language.name, |name| Text::verbatim(name.trim().to_owned()));
            } else if !translation.is_empty() && !entry.is_fuzzy() {
                files.report_all(mismatch(id, translation).map(|problem| problem.at(span)));
                if language
                    .translations
                    .insert(id.to_owned(), (translation.to_owned(), span))
                    .is_some()
                {
                    files.report(Fault::error(span, "this string is translated twice"));
                }
            }
        }
        Ok(language)
    }

    /// What has no translation stays as it is, and its parts are still translated.
    pub fn translate(&self, text: &Text) -> String {
        let (key, parts) = match text.recipe() {
            Some(recipe) if recipe.key.is_empty() => return text.to_string(),
            Some(recipe) => (recipe.key.to_string(), &recipe.parts[..]),
            None => (key_of(text), &[][..]),
        };
        let (names, template) = (
            holes(&key),
            self.translations
                .get(&key)
                .map_or(&key, |(translation, _)| translation),
        );
        // A backslash just before a `{}` reads as a plain brace in the key.
        if names.len() < parts.len() {
            return text.to_string();
        }
        let fill = |piece| match piece {
            Piece::Plain(plain) => plain,
            Piece::Hole(hole) => names
                .iter()
                .zip(parts)
                .find(|(name, _)| **name == hole)
                .map(|(_, part)| self.translate(part))
                .unwrap_or_default(),
        };
        pieces(template).into_iter().map(fill).collect()
    }
}

/// A translation may put the parts in another order, and nothing else.
fn mismatch(id: &str, translation: &str) -> Option<Problem> {
    let (wanted, found) = (holes(id), holes(translation));
    let listed = || {
        wanted
            .iter()
            .map(|hole| format!("{{{hole}}}"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let message = match (
        found.iter().find(|it| !wanted.contains(it)),
        wanted.iter().find(|it| !found.contains(it)),
    ) {
        (Some(extra), _) => {
            format!("this translation has `{{{extra}}}`, and its source text does not")
        }
        (_, Some(lacking)) => {
            format!("this translation lacks the `{{{lacking}}}` of its source text")
        }
        (None, None) => return None,
    };
    Some(Problem::new(message).help(if wanted.is_empty() {
        "write `\\\\{` for a brace".to_owned()
    } else {
        format!("keep {} as it is", listed())
    }))
}

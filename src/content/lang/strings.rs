//! Finds every string that a game can show.

use rustc_hash::FxHashMap;
use strum::VariantArray;

use super::Phrase;
use crate::base::{Span, Text};
use crate::content::Game;
use crate::content::entities::{Line, property};
use crate::script::syntax::key_of;
use crate::script::{Runner, Use, Value};

#[derive(Default)]
struct Found {
    strings: Vec<(String, Vec<Span>)>,
    index: FxHashMap<String, usize>,
}

impl Found {
    fn key(&mut self, key: &str, span: Option<Span>) {
        // A string that is nothing but its `{}`s has no words to translate.
        let has_words = crate::script::syntax::pieces(key).iter().any(|piece| {
            matches!(piece, crate::script::syntax::Piece::Plain(plain) if !plain.trim().is_empty())
        });
        if has_words {
            let at = *self
                .index
                .entry(key.to_owned())
                .or_insert(self.strings.len());
            self.strings
                .extend((at == self.strings.len()).then(|| (key.to_owned(), Vec::new())));
            let spans = &mut self.strings[at].1;
            spans.extend(span.filter(|span| spans.len() < 8 && !spans.contains(span)));
        }
    }

    fn plain(&mut self, text: &str, span: Span) {
        self.key(&key_of(text), Some(span));
    }
}

impl Game {
    /// Each as its translation is keyed, with where it is written. The engine's own come last.
    pub(crate) fn strings(&self) -> Vec<(String, Vec<Span>)> {
        let (mut found, manifest) = (Found::default(), &self.manifest);
        let items = manifest.items.iter().flat_map(|(id, it)| {
            [
                Some(it.name.as_ref().unwrap_or(id)),
                it.description.as_ref(),
            ]
        });
        let party = manifest.party.iter().flat_map(|(id, it)| {
            [
                Some(it.name.as_ref().unwrap_or(id)),
                it.description.as_ref(),
            ]
        });
        for text in
            std::iter::once(self.title()).chain(items.chain(party).flatten().map(|text| &**text))
        {
            found.plain(text, self.manifest_file.find_quoted(text));
        }
        // A string that is kept may be shown later, unless it is plainly the name of something.
        let may_show = |text: &Text| {
            let symbols = &self.symbols;
            !manifest.items.contains_key(text)
                && symbols.maps.get(text).is_none()
                && symbols.place(text).is_err()
        };
        for (what, span) in self
            .program
            .iter()
            .filter(|chunk| chunk.runner == Runner::World)
            .flat_map(|chunk| &chunk.uses)
        {
            match what {
                Use::Shows(key) => found.key(key, Some(*span)),
                Use::Stores(text) | Use::GivesItem(Some(text)) if may_show(text) => {
                    found.plain(text, *span)
                }
                _ => {}
            }
        }
        let first_values = self.symbols.initial_values.iter().chain(
            self.program
                .iter()
                .filter(|it| it.runner == Runner::World)
                .flat_map(|it| &it.defaults),
        );
        for value in first_values {
            if let Value::Text(text) = value
                && may_show(text)
            {
                found.key(&key_of(text), None);
            }
        }
        for map in self.maps.iter() {
            map.atmosphere
                .name
                .iter()
                .for_each(|name| found.plain(name, map.layout.span));
            for placement in map.placements.iter() {
                for (_, value) in &placement.locals {
                    if let Value::Text(text) = value
                        && may_show(text)
                    {
                        found.plain(text, placement.span);
                    }
                }
                for page in placement.live_pages() {
                    let (it, span) = (&page.properties, |id| {
                        page.span_of(id).unwrap_or_else(|| placement.span_of(id))
                    });
                    for (line, id) in [(&it.text, property::text), (&it.label, property::label)] {
                        if let Some(Line::Plain(text)) = line {
                            found.plain(text, span(id));
                        }
                    }
                    it.speaker
                        .iter()
                        .for_each(|name| found.plain(name, span(property::speaker)));
                    it.needs
                        .iter()
                        .filter(|item| may_show(item))
                        .for_each(|item| found.plain(item, span(property::needs)));
                }
            }
        }
        Phrase::VARIANTS
            .iter()
            .for_each(|phrase| found.key(phrase.key(), None));
        found.strings
    }
}

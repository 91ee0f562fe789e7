//! Text that would not show as it is meant to.

use super::facts::Facts;
use crate::base::{Fault, Marked, Problem, Span};
use crate::script::syntax::{Piece, pieces};

pub fn missing_glyphs(facts: &Facts, found: &mut Vec<Fault>) {
    let game = facts.game;
    let mut test = |text: &str, span: Span| {
        let plain = pieces(text).into_iter().filter_map(|piece| {
            if let Piece::Plain(plain) = piece {
                Some(plain)
            } else {
                None
            }
        });
        let mut lacking: Vec<_> = plain
            .collect::<String>()
            .chars()
            .filter(|&c| game.skin.font.glyph(c).is_missing)
            .collect();
        lacking.sort_unstable();
        lacking.dedup();
        let listed: Vec<_> = lacking
            .iter()
            .take(8)
            .map(|&c| format!("`{c}` (U+{:04X})", c as u32))
            .collect();
        let problem = Problem::new(format!("the font has no {}", listed.join(", ")))
            .help("name a font that has it under `font` in game.ron");
        let portrait = Marked::parse(text)
            .portrait
            .filter(|name| !name.contains('{'));
        found.extend(
            portrait
                .and_then(|name| game.sprites.find(&name).err())
                .map(|it| it.warn_at(span)),
        );
        found.extend((!lacking.is_empty()).then(|| problem.warn_at(span)));
    };
    for (text, spans) in game.strings() {
        test(&text, spans.first().copied().unwrap_or(game.start_span));
    }
    for (text, span) in game
        .languages
        .iter()
        .flat_map(|language| language.translations.values())
    {
        test(text, *span);
    }
}

/// A translator who puts `[yellow]` into their own language gets it on the screen as text.
pub fn translated_marks(facts: &Facts, found: &mut Vec<Fault>) {
    let brackets = |text: &str| Marked::parse(text).plain.matches('[').count();
    let all = facts.game.languages.iter().flat_map(|it| &it.translations);
    let astray = all.filter(|(source, (text, _))| {
        Marked::parse(source).plain != **source && brackets(text) > brackets(source)
    });
    found.extend(astray.map(|(_, (_, span))| {
        Problem::new(
            "this translation has something in brackets that is no mark, and would be shown",
        )
        .help("keep marks such as `[yellow]` and `[pause]` as the source has them")
        .warn_at(*span)
    }));
}

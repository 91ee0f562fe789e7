//! Reads and writes `.po` files. Every entry keeps its line, its comments and its translation, even
//! once it is obsolete.

use std::fmt::Write;

use crate::base::{Fault, Span};
use crate::content::files::Document;

const NO_TRANSLATION: &str = "this entry has no `msgstr`";

#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// The translator's own, as whole lines.
    pub comments: Vec<String>,
    /// Where the string is used.
    pub references: Vec<String>,
    pub flags: Vec<String>,
    pub is_obsolete: bool,
    /// Each keyword, such as `msgid`, with its string.
    pub fields: Vec<(String, String)>,
    /// Of its last keyword's line.
    pub span: Option<Span>,
}

impl Entry {
    pub fn new(id: &str, translation: &str) -> Self {
        let fields = vec![
            ("msgid".into(), id.into()),
            ("msgstr".into(), translation.into()),
        ];
        Self {
            fields,
            ..Self::default()
        }
    }

    fn field(&self, keyword: &str) -> Option<&str> {
        self.fields
            .iter()
            .find(|(known, _)| known == keyword)
            .map(|(_, text)| text.as_str())
    }

    pub fn id(&self) -> &str {
        self.field("msgid").unwrap_or_default()
    }

    pub fn translation(&self) -> &str {
        self.field("msgstr").unwrap_or_default()
    }

    /// With no context and no plural, which is the only kind that the engine looks up.
    pub fn is_plain(&self) -> bool {
        self.fields.len() == 2 && self.field("msgstr").is_some()
    }

    pub fn is_fuzzy(&self) -> bool {
        self.flags.iter().any(|flag| flag == "fuzzy")
    }

    fn is_complete(&self) -> bool {
        self.field("msgid").is_some()
            && self
                .fields
                .iter()
                .any(|(keyword, _)| keyword.starts_with("msgstr"))
    }

    /// Why this keyword cannot come next.
    fn out_of_turn(&self, keyword: &str) -> Option<&'static str> {
        match (keyword, self.field("msgid")) {
            ("msgid" | "msgctxt", Some(_)) => Some(NO_TRANSLATION),
            ("msgid", None) => None,
            ("msgctxt", None) if self.fields.is_empty() => None,
            (_, Some(_)) if self.field(keyword).is_none() => None,
            _ => Some("a `msgid` is missing before this line"),
        }
    }

    /// What gettext allows only once in a file.
    pub fn identity(&self) -> (Option<String>, String) {
        (
            self.field("msgctxt").map(str::to_owned),
            self.id().to_owned(),
        )
    }

    /// Of every plural form.
    pub fn translations(&self) -> impl Iterator<Item = &str> {
        let forms = self
            .fields
            .iter()
            .filter(|(keyword, text)| keyword.starts_with("msgstr") && !text.is_empty());
        forms.map(|(_, text)| text.as_str())
    }

    pub fn write(&self, po: &mut String) {
        let prefix = if self.is_obsolete { "#~ " } else { "" };
        self.comments
            .iter()
            .for_each(|comment| _ = writeln!(po, "{comment}"));
        self.references
            .iter()
            .for_each(|place| _ = writeln!(po, "#: {}", place.replace(char::is_control, " ")));
        if !self.flags.is_empty() {
            _ = writeln!(po, "#, {}", self.flags.join(", "));
        }
        for (keyword, text) in &self.fields {
            let lines: Vec<_> = text.split_inclusive('\n').map(escape).collect();
            match &lines[..] {
                [line] => _ = writeln!(po, "{prefix}{keyword} \"{line}\""),
                _ => {
                    _ = writeln!(po, "{prefix}{keyword} \"\"");
                    lines
                        .iter()
                        .for_each(|line| _ = writeln!(po, "{prefix}\"{line}\""));
                }
            }
        }
    }
}

const ESCAPES: [(char, char); 9] = [
    ('\\', '\\'),
    ('"', '"'),
    ('\n', 'n'),
    ('\t', 't'),
    ('\r', 'r'),
    ('\x07', 'a'),
    ('\x08', 'b'),
    ('\x0c', 'f'),
    ('\x0b', 'v'),
];

fn escape(text: &str) -> String {
    let escaped = |c: char| {
        ESCAPES
            .iter()
            .find(|(plain, _)| *plain == c)
            .map_or(c.to_string(), |(_, letter)| format!("\\{letter}"))
    };
    text.chars().map(escaped).collect()
}

fn unquote(written: &str) -> Result<String, &'static str> {
    let curly = "curly quotes cannot open or close a string";
    let unquoted = if written.contains(['“', '”']) {
        curly
    } else {
        "expected a string in straight double quotes"
    };
    let mut chars = written
        .strip_prefix('"')
        .and_then(|it| it.strip_suffix('"'))
        .ok_or(unquoted)?
        .chars();
    let mut text = String::new();
    while let Some(c) = chars.next() {
        text.push(match c {
            '"' => return Err("a quote inside a string is written \\\""),
            '\\' => {
                let letter = chars.next();
                ESCAPES
                    .iter()
                    .find(|(_, it)| Some(*it) == letter)
                    .ok_or("this `\\` escapes nothing")?
                    .0
            }
            _ => c,
        });
    }
    Ok(text)
}

fn is_keyword(word: &str) -> bool {
    let form = word
        .strip_prefix("msgstr[")
        .and_then(|it| it.strip_suffix(']'));
    ["msgctxt", "msgid", "msgid_plural", "msgstr"].contains(&word)
        || form.is_some_and(|number| number.parse::<u8>().is_ok())
}

pub fn parse(document: &Document) -> Result<Vec<Entry>, Fault> {
    let (mut entries, mut entry, mut offset) = (Vec::new(), Entry::default(), 0);
    for written in document.file.text.split_inclusive('\n') {
        let span = Span::new(
            document.span.file,
            offset..offset + written.trim_end().len(),
        );
        offset += written.len();
        let obsolete = written
            .trim()
            .strip_prefix("#~")
            .filter(|rest| !rest.starts_with('|'));
        let line = obsolete.unwrap_or(written).trim();
        let (keyword, rest) = line.split_at(
            line.find(|c: char| c.is_whitespace() || c == '"')
                .unwrap_or(line.len()),
        );
        if entry.is_complete()
            && (line.starts_with('#') || keyword == "msgid" || keyword == "msgctxt")
        {
            entries.push(std::mem::take(&mut entry));
        }
        let text = || unquote(rest.trim()).map_err(|reason| Fault::error(span, reason));
        match (keyword, entry.fields.last_mut()) {
            ("", _) if line.is_empty() => {}
            ("", Some((_, last))) => *last += &text()?,
            _ if line.starts_with("#,") => {
                let flags = line[2..].split(',').map(str::trim);
                entry
                    .flags
                    .extend(flags.filter(|flag| !flag.is_empty()).map(str::to_owned));
            }
            _ if ["#:", "#.", "#|", "#~|"]
                .iter()
                .any(|generated| line.starts_with(generated)) => {}
            _ if line.starts_with('#') => entry.comments.push(line.to_owned()),
            _ if is_keyword(keyword) => {
                if let Some(reason) = entry.out_of_turn(keyword) {
                    let is_unfinished = reason == NO_TRANSLATION;
                    return Err(Fault::error(
                        entry.span.filter(|_| is_unfinished).unwrap_or(span),
                        reason,
                    ));
                }
                entry.fields.push((keyword.to_owned(), text()?));
                (entry.span, entry.is_obsolete) = (Some(span), obsolete.is_some());
            }
            _ => {
                return Err(Fault::error(
                    span,
                    "expected `msgid`, `msgstr`, a string or a comment",
                ));
            }
        }
    }
    match (entry.is_complete(), entry.span) {
        (true, _) => entries.push(entry),
        (false, Some(span)) => {
            return Err(Fault::error(span, NO_TRANSLATION));
        }
        (false, None) => {}
    }
    Ok(entries)
}

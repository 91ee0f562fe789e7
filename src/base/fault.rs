//! Faults are values with a place.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;

use super::{SourceFile, Sources, Span};

/// How much of a line is shown on each side of a fault. A minified map is one line of megabytes.
const CONTEXT: usize = 400;

/// What is wrong, before it is known where.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub message: String,
    pub help: Option<String>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            help: None,
        }
    }

    /// A name that does not exist, with the nearest one that does.
    pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::new(format!("there is no {kind} `{name}`")).suggest(name, known)
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    pub fn suggest<'a>(self, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match nearest(name, known) {
            Some(near) => self.help(format!("did you mean `{near}`?")),
            None => self,
        }
    }

    pub fn at(self, span: Span) -> Fault {
        Fault {
            severity: Severity::Error,
            problem: self,
            span,
        }
    }

    pub fn warn_at(self, span: Span) -> Fault {
        Fault {
            severity: Severity::Warning,
            problem: self,
            span,
        }
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_NAME: usize = 100;
    if name.len() > LONGEST_NAME {
        return None;
    }
    let name = name.to_lowercase();
    let allowed = name.chars().count().div_ceil(3);
    known
        .into_iter()
        .filter(|other| other.len().abs_diff(name.len()) <= allowed * 2)
        .map(|other| (strsim::osa_distance(&name, &other.to_lowercase()), other))
        .filter(|&(distance, other)| distance <= allowed && distance < other.chars().count())
        .min()
        .map(|(_, other)| other)
}

/// An error stops the game from running; a warning stops nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

/// A problem and the place in an author's file that causes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fault {
    pub severity: Severity,
    pub problem: Problem,
    pub span: Span,
}

impl Fault {
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Problem::new(message).at(span)
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self {
            problem: self.problem.help(help),
            ..self
        }
    }

    /// What it points at, up to the end of its first line.
    fn marked_part(&self, file: &SourceFile) -> Range<usize> {
        let (start, line) = (
            self.span.start as usize,
            file.line(self.span.start as usize).1,
        );
        let inside = |at: usize| {
            file.text
                .floor_char_boundary(at.clamp(line.start, line.end))
        };
        inside(start)..inside((self.span.end as usize).clamp(start, start + CONTEXT))
    }

    /// Its source line, or as much of that as is worth showing.
    pub(super) fn shown_part(&self, file: &SourceFile) -> Range<usize> {
        let (marked, line) = (
            self.marked_part(file),
            file.line(self.span.start as usize).1,
        );
        let start = file
            .text
            .floor_char_boundary(marked.start.saturating_sub(CONTEXT).max(line.start));
        start
            ..file
                .text
                .floor_char_boundary((marked.end + CONTEXT).min(line.end))
    }

    /// The message, `file:line`, the source line and the suggestion.
    pub fn render(&self, sources: &Sources) -> String {
        let file = sources.file(self.span.file);
        let (Range { start, end }, shown) = (self.marked_part(&file), self.shown_part(&file));
        let number = file.line(start).0;
        let subject = file.subject(start).map(|subject| format!("in {subject}"));
        let mark = AnnotationKind::Primary.span(start - shown.start..end - shown.start);
        let snippet = Snippet::source(&file.text[shown])
            .path(&file.path)
            .line_start(number)
            .annotation(mark.label(subject));
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let help = self
            .problem
            .help
            .iter()
            .map(|help| Level::HELP.message(help));
        let report = level
            .primary_title(&self.problem.message)
            .element(snippet)
            .elements(help);
        Renderer::plain().render(&[report])
    }
}

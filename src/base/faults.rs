//! All the faults of one load.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Fault, Severity, Sources};

/// The errors and warnings that a load found, in order of file and line.
#[derive(Debug)]
pub struct Faults {
    pub(crate) list: Vec<Fault>,
    pub(crate) sources: Arc<Sources>,
}

impl Faults {
    pub(crate) fn new(mut list: Vec<Fault>, sources: Arc<Sources>) -> Self {
        // A fault in a tileset or a template is found again for each map and entity that uses it.
        let key = |fault: &Fault| {
            (
                sources.file(fault.span.file).path.clone(),
                fault.span.start,
                fault.problem.message.clone(),
            )
        };
        list.sort_by_cached_key(key);
        list.dedup_by(|a, b| a.problem == b.problem && key(a) == key(b));
        Self { list, sources }
    }

    /// Each error on one line.
    pub(crate) fn error_lines(&self) -> Vec<String> {
        let errors = self
            .list
            .iter()
            .filter(|fault| fault.severity == Severity::Error);
        errors
            .map(|fault| {
                format!(
                    "{}: {}",
                    self.sources.place_in_game(fault.span),
                    fault.problem
                )
            })
            .collect()
    }

    /// Turns every error into a warning.
    pub(crate) fn soften(&mut self) {
        self.list
            .iter_mut()
            .for_each(|fault| fault.severity = Severity::Warning);
    }

    /// How many stop the game from running.
    pub fn errors(&self) -> usize {
        self.list
            .iter()
            .filter(|fault| fault.severity == Severity::Error)
            .count()
    }

    /// For commands that are not there to check: a warning that repeats is shown once.
    pub(crate) fn briefly(&self) -> String {
        let mut repeats = FxHashMap::default();
        for fault in self
            .list
            .iter()
            .filter(|fault| fault.severity == Severity::Warning)
        {
            *repeats.entry(&fault.problem).or_insert(0_usize) += 1;
        }
        let shown = self.list.iter().filter_map(|fault| {
            let count = if fault.severity == Severity::Error {
                1
            } else {
                repeats.remove(&fault.problem)?
            };
            let more = if count > 1 {
                format!("\n(and in {} more places)", count - 1)
            } else {
                String::new()
            };
            Some(format!("{}{more}\n\n", fault.render(&self.sources)))
        });
        shown.collect()
    }

    /// A JSON list, for editors.
    pub fn json(&self) -> String {
        let entry = |fault: &Fault| {
            let (file, start) = (
                self.sources.file(fault.span.file),
                fault.span.start as usize,
            );
            let (number, line) = file.line(start);
            let before = file
                .text
                .get(line.start..start.min(line.end))
                .unwrap_or_default();
            serde_json::json!({
                "severity": fault.severity,
                "file": file.path,
                "line": number,
                "column": before.chars().count() + 1,
                "message": fault.problem.message,
                "suggestion": fault.problem.help,
                "subject": file.subject(start),
                "source": file.text[fault.shown_part(&file)],
            })
        };
        format!(
            "{:#}",
            serde_json::Value::from_iter(self.list.iter().map(entry))
        )
    }

    /// How many stop nothing.
    pub fn warnings(&self) -> usize {
        self.list.len() - self.errors()
    }
}

/// Each with its `file:line`, its source line and a suggestion.
impl std::fmt::Display for Faults {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.list
            .iter()
            .try_for_each(|fault| writeln!(f, "{}\n", fault.render(&self.sources)))
    }
}

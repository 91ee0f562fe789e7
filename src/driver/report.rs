//! What a failed test says.

use std::fmt::Write;

use super::play::Driver;
use crate::base::Fault;
use crate::content::art::Picture;
use crate::script::Value;
use crate::view::View;

/// Why a test failed.
#[derive(thiserror::Error)]
#[error("{report}")]
#[non_exhaustive]
pub struct Failure {
    /// The first seed that it failed with.
    pub seed: u64,
    /// The source line, the values of an expression's parts and the last lines said.
    pub report: String,
    /// The screen at that moment, if the game had started.
    pub picture: Option<Picture>,
    /// Where the screen differs from a `snapshot`.
    pub difference: Option<Picture>,
}

/// `unwrap` and `?` print this, so it is the report and not the pixels.
impl std::fmt::Debug for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "with seed {}:\n{self}", self.seed)
    }
}

impl Driver<'_> {
    pub fn failure(&self, fault: &Fault, seed: u64) -> Failure {
        let (sources, world) = (&self.game.sources, &self.session.world);
        let mut report = String::new();
        for fault in self.script_error.iter().chain([fault]) {
            _ = writeln!(report, "{}", fault.render(sources));
        }
        let mut parts: Vec<String> = Vec::new();
        for (span, value) in self.parts.iter().filter(|_| self.script_error.is_none()) {
            let part = format!("{} is {}", sources.quote(*span), value.literal());
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        section(&mut report, "values", parts);
        section(
            &mut report,
            "last said",
            self.last_lines
                .iter()
                .map(|line| Value::Text(line.clone()).literal()),
        );
        section(&mut report, "scripts", world.describe_scripts());
        if self.started {
            let (player, seconds) = (world.scene.player(), self.elapsed.seconds());
            let place = format!(
                "at {} on map `{}`, facing {}",
                player.stance.pos,
                world.map(),
                player.facing
            );
            _ = writeln!(report, "player: {place}, after {seconds:.2} s");
        }
        let picture = self
            .started
            .then(|| View::new(self.game).draw(&self.session).clone());
        Failure {
            seed,
            report,
            picture,
            difference: self.difference.clone(),
        }
    }
}

fn section(report: &mut String, title: &str, lines: impl IntoIterator<Item = String>) {
    for (index, line) in lines.into_iter().enumerate() {
        if index == 0 {
            _ = writeln!(report, "{title}:");
        }
        _ = writeln!(report, "    {line}");
    }
}

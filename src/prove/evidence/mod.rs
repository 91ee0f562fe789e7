//! What the search has found, as tests that are played through the real buttons, and as words.

mod lines;
mod picture;
mod replay;
mod traps;
mod wording;

pub use picture::picture;
pub use traps::{Finding, findings};

use super::Proof;
use super::search::{Graph, Kind, NEVER, ROOT, Reversed, Search};
use crate::content::Game;
use crate::driver::Line;
use crate::script::syntax::quote;

fn spelt(game: &Game, lines: &[Line]) -> String {
    lines.iter().map(|line| line.spell(game) + "\n").collect()
}

/// Whether a test goes as it should when it is read back from its text.
fn plays(game: &Game, body: &str, fails_at: Option<&str>) -> bool {
    match (fails_at, game.play(0).run(body).err()) {
        (Some(place), Some(failure)) => failure.report.contains(place),
        (meant, found) => meant.is_none() && found.is_none(),
    }
}

fn test_file(name: &str, body: &str) -> String {
    let indented: String = body.lines().map(|line| format!("  {line}\n")).collect();
    format!("{}test {} {{\n{indented}}}\n", Proof::HEADING, quote(name))
}

/// A test that reaches the goal, which is `goal` as the author wrote it.
pub fn walkthrough(
    search: &Search,
    graph: &Graph,
    reversed: &Reversed,
    goal: &str,
) -> Option<String> {
    let goals = || graph.those(|node| node.kind == Kind::Goal);
    let plans: [&dyn Fn() -> Vec<u32>; 3] = [
        &|| graph.sure_distances(reversed),
        &|| graph.distances(reversed, goals(), |_, edge| edge.act.doubt.is_none()),
        &|| graph.distances(reversed, goals(), |_, _| true),
    ];
    plans
        .iter()
        .map(|plan| plan())
        .filter(|it| it[ROOT as usize] != NEVER)
        .find_map(|distances| {
            let lines = replay::follow(search, graph, &distances)?.lines;
            let body = format!("{}expect {goal}\n", spelt(search.game, &lines));
            plays(search.game, &body, None).then(|| test_file("walkthrough", &body))
        })
}

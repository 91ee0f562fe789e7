//! Tells the scripts that only tests can run from the game's own.

use super::Runner;
use crate::base::Id;
use crate::script::syntax::{Script, StatementKind};
use crate::script::{Action, COMMANDS, Symbols};

pub fn assign(scripts: &[Script], symbols: &Symbols) -> Vec<Runner> {
    let is_verb = |name: &str| {
        COMMANDS
            .iter()
            .any(|row| row.name == name && matches!(row.action, Action::Verb(_)))
    };
    let mut callers = vec![Vec::new(); scripts.len()];
    let mut for_tests = Vec::new();
    for (index, script) in scripts.iter().enumerate() {
        for statement in &script.body {
            statement.walk(&mut |statement| match &statement.kind {
                StatementKind::Expect(_) => for_tests.push(index),
                StatementKind::Command { name, .. } if is_verb(&name.text) => for_tests.push(index),
                StatementKind::Call(name, _) => {
                    if let Some(callee) = symbols.scripts.get(name.text.as_str()) {
                        callers[callee.index()].push(index);
                    }
                }
                _ => {}
            });
        }
    }
    let mut runners = vec![Runner::World; scripts.len()];
    while let Some(index) = for_tests.pop() {
        runners[index] = Runner::Test;
        for_tests.append(&mut callers[index]);
    }
    runners
}

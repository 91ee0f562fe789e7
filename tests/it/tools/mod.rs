//! The tools around a game's tests: recording, snapshots, coverage, reports and watching.

mod coverage;
mod recording;
mod reports;
mod running;
mod snapshots;

use std::process::Command;

/// What another project's reader prints, if it is installed. CI has to have it.
fn read_with(reader: &mut Command, is_installed: bool) -> Option<String> {
    if !is_installed {
        assert!(std::env::var_os("CI").is_none(), "CI needs {reader:?}");
        return None;
    }
    let output = reader.output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{text}");
    Some(text)
}

fn succeeds(program: &str, args: &[&str]) -> bool {
    let output = Command::new(program).args(args).output();
    output.is_ok_and(|it| it.status.success())
}

//! Prints the results, and keeps the pictures that go with them.

use std::collections::BTreeMap;
use std::fs;

use anstream::println;

use super::Stop;
use crate::content::art::Picture;
use crate::driver::TestResult;
use crate::host::Folder;

pub fn print(results: &[TestResult], game: &Folder) {
    // On one line, whatever it holds.
    let shown = |result: &TestResult| result.name.replace(char::is_control, " ");
    let lines = results.iter().map(|result| {
        format!(
            "{} {}\n",
            if result.failure.is_some() {
                "FAILED"
            } else {
                "ok    "
            },
            shown(result)
        )
    });
    anstream::print!("{}", lines.collect::<String>());
    for (result, failure) in results
        .iter()
        .filter_map(|result| Some((result, result.failure.as_ref()?)))
    {
        println!("\n---- {}, with seed {} ----", shown(result), failure.seed);
        anstream::print!("{}", failure.report);
        for (label, suffix, picture) in [
            ("screen", "", &failure.picture),
            ("difference", "-difference", &failure.difference),
        ] {
            match picture
                .as_ref()
                .map(|picture| keep(picture, game, result, suffix))
            {
                Some(Ok(path)) => println!("{label}: {path}"),
                Some(Err(error)) => println!("{label}: the picture cannot be written: {error}"),
                None => {}
            }
        }
        let (folder, seed) = (game.path().to_string_lossy(), failure.seed.to_string());
        let filter = result
            .name
            .split(char::is_control)
            .max_by_key(|part| part.len())
            .unwrap_or_default();
        let joined = format!("--filter={filter}");
        let filter = if filter.starts_with('-') {
            vec![&*joined]
        } else {
            vec!["--filter", filter]
        };
        let words = ["tilewright", "test", &folder]
            .into_iter()
            .chain(filter)
            .chain(["--seed", &seed]);
        println!("repeat: {}", shlex::try_join(words).unwrap_or_default());
    }
}

/// Named after the test's file and line, so that no text of an author's is in the name.
fn keep(
    picture: &Picture,
    game: &Folder,
    result: &TestResult,
    suffix: &str,
) -> std::io::Result<String> {
    let place = result.place.rsplit(['/', '\\']).next().unwrap_or_default();
    let folder = game.path().join("tests").join("failures");
    let path = folder.join(format!("{}{suffix}.png", place.replace(':', "-")));
    fs::create_dir_all(&folder)?;
    fs::write(&path, picture.png()?)?;
    Ok(path.display().to_string())
}

/// For `--update`. Nothing is stored if two snapshots of one name disagree.
pub fn store_shots(results: &[TestResult], game: &Folder) -> Result<(), Stop> {
    let mut shots = BTreeMap::new();
    for shot in results.iter().flat_map(|result| &result.shots) {
        if shots
            .insert(shot.path.to_lowercase(), shot)
            .is_some_and(|other| other.picture != shot.picture)
        {
            return Err(Stop::System(format!(
                "two snapshots that differ are both {}; rename one",
                shot.path
            )));
        }
    }
    for shot in shots.values().filter(|shot| !shot.is_stored) {
        let path = game.path().join(&shot.path);
        super::write(&path, &shot.picture.png().map_err(Stop::writing(&path))?)?;
        println!("stored {}", shot.path);
    }
    Ok(())
}

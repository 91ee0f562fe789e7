//! The tests of the grid's rules, on free maps.

use tilewright::TestOptions;

use super::read;
use crate::play::load;

/// `differing` are the tests of what a free map does otherwise. Each has to fail, so that the list stays true.
fn check(path: &str, differing: &[&str]) {
    let results = load(&read(path)).test(&TestOptions {
        seeds: 0..2,
        ..TestOptions::default()
    });
    let wrong = results
        .iter()
        .filter(|it| it.failure.is_some() != differing.contains(&it.name.as_str()));
    let report: String = wrong
        .map(|it| {
            format!(
                "{}\n{}\n",
                it.name,
                it.failure.as_ref().map_or("passes", |it| &it.report)
            )
        })
        .collect();
    assert!(report.is_empty() && !results.is_empty(), "{report}");
}

macro_rules! topics {
    ($($name:ident $path:literal [$($differing:literal),*])*) => {$(
        #[test]
        fn $name() {
            check($path, &[$($differing),*]);
        }
    )*};
}

topics! {
    behaviors "rules/behaviors" ["a walker holds both the tile it leaves and the tile it enters"]
    combinations "rules/combinations" []
    entities "rules/entities" []
    heights "rules/heights" []
    movement "rules/movement" []
    pages "rules/pages" ["on parallel restarts once a tick, and leaves the player in control"]
    party "rules/party" ["a tap in the direction faced takes a step", "a position is the last tile arrived on"]
    sight "rules/sight" []
    solids "rules/solids" ["a collision object blocks only the tiles whose centres lie in it"]
    terrain "rules/terrain" []
    triggers "rules/triggers" []
    verbs "rules/verbs" []
    warps "rules/warps" []
    contacts "roles/role_contacts" []
    health "roles/role_health" []
    platforms "roles/role_platforms" []
    rules "roles/role_rules" []
    spawners "roles/role_spawners" []
}

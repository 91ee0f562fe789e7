//! The example game that exhibits the roles and properties.

use std::fs;

use crate::authoring::workshop::Workshop;

const GALLERY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/gallery");

#[test]
fn the_gallery_has_no_fault_and_passes_its_tests() {
    Workshop::empty().assert_sound(GALLERY);
}

#[test]
fn every_role_has_a_signed_exhibit() {
    let maps: String = ["roles", "lights"]
        .map(|map| fs::read_to_string(format!("{GALLERY}/maps/{map}.tmx")).unwrap())
        .concat();
    let reference = Workshop::empty().succeed(&["reference"]);
    let table = reference.split("## ").find(|it| it.starts_with("Roles"));
    let rows = table.unwrap().lines().filter(|it| it.starts_with("| `"));
    let roles: Vec<_> = rows.filter_map(|row| row.split('`').nth(1)).collect();
    assert!(roles.len() >= 23, "{roles:?}");
    for role in roles {
        for mark in [format!("type=\"{role}\""), format!("name=\"{role}_sign\"")] {
            assert!(maps.contains(&mark), "the gallery has no {mark}");
        }
    }
}

#[test]
fn the_other_examples_are_sound_and_proved() {
    for name in ["boatyard", "fairground"] {
        let (workshop, game) = (Workshop::empty(), format!("{GALLERY}/../{name}"));
        workshop.assert_sound(&game);
        assert!(
            workshop.succeed(&["prove", &game]).contains("proved"),
            "{name}"
        );
    }
}

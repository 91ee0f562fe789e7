//! Sound files that are missing, empty or damaged.

use tilewright::Game;

use super::ear::{Ear, playing, tone, wav};
use crate::play::{assert_holds, faults, load_from};

const EXTENSIONS: [&str; 4] = ["ogg", "wav", "mp3", "flac"];

#[track_caller]
fn assert_refused(extension: &str, bytes: Vec<u8>, reason: &str) {
    let (_, faults) = Game::load(&playing("music", extension, bytes));
    let file = format!("audio/it.{extension}");
    assert_holds(&faults.to_string(), &[&file, "cannot be read", reason]);
    assert_eq!(faults.errors(), 1, "{faults}");
}

#[test]
fn a_file_with_no_sound_in_it_is_one_error() {
    for extension in EXTENSIONS {
        assert_refused(extension, Vec::new(), "empty");
        assert_refused(extension, b"la la la\n".repeat(99), "Ogg Vorbis");
    }
    assert_refused("wav", wav([]), "no sound");
}

#[test]
fn a_file_that_is_cut_short_is_an_error() {
    for file in ["long.ogg", "mono_22050.wav", "long.flac"] {
        let mut bytes = tone(file);
        bytes.truncate(bytes.len() * 9 / 10);
        assert_refused(file.split_once('.').unwrap().1, bytes, "cut short");
    }
}

#[test]
fn a_tag_at_the_end_or_a_size_left_open_is_not_damage() {
    let mut piped = tone("mono_22050.wav");
    piped[4..8].fill(0xff);
    piped[40..44].fill(0xff);
    let tagged = |file| [tone(file), b"TAG".into(), vec![b' '; 125]].concat();
    for (extension, bytes) in [
        ("wav", piped),
        ("flac", tagged("long.flac")),
        ("ogg", tagged("long.ogg")),
        ("mp3", tagged("long.mp3")),
    ] {
        let game = load_from(&playing("sound", extension, bytes));
        let mut ear = Ear::new(&game);
        assert!(
            ear.wait(1).heard.iter().any(|it| it[0] > 0.4),
            "{extension}"
        );
    }
}

#[test]
fn a_rate_that_no_recording_has_is_an_error() {
    for rate in [0, 1, u32::MAX] {
        let mut bytes = wav([[0.5; 2]; 100]);
        bytes[24..28].copy_from_slice(&rate.to_le_bytes());
        assert_refused("wav", bytes, "sample rate");
    }
}

#[test]
fn a_missing_sound_is_an_error_where_it_is_named() {
    let (report, errors) = faults(
        "--- map room\n.\nput home player 0 0
--- game.ron\n(title: \"T\", start: \"room\", title_music: \"anthem\")
--- scripts/main.tw\non start {\n  sound \"bell\"\n  music \"waltz\"\n}",
    );
    let places = ["game.ron:1", "scripts/main.tw:2", "scripts/main.tw:3"];
    assert_holds(&report, &places);
    assert_holds(&report, &["`anthem`", "audio/bell.ogg", "`waltz`"]);
    assert_eq!(errors, 3);
}

#[test]
fn two_files_of_one_name_are_an_error() {
    let mut source = playing("music", "ogg", tone("long.ogg"));
    source.insert("audio/it.mp3", tone("long.mp3"));
    let report = Game::load(&source).1.to_string();
    assert_holds(&report, &["two sounds are named `it`"]);
}

#[test]
fn a_sample_that_is_not_a_number_is_silent() {
    let game = load_from(&playing("music", "wav", wav([[f32::NAN, 0.5]; 100])));
    Ear::new(&game).wait(1).hears([0.0, 0.5]);
}

#[test]
fn a_file_with_any_byte_changed_is_refused_or_plays() {
    for extension in EXTENSIONS {
        let whole = tone(&format!("mono_22050.{extension}"));
        // The headers are where a wrong byte does the most.
        for at in (0..64).chain((64..whole.len()).step_by(whole.len() / 40)) {
            for byte in [0, 0xff] {
                let mut bytes = whole.clone();
                bytes[at] = byte;
                match Game::load(&playing("music", extension, bytes)) {
                    (Some(game), _) => {
                        let mut ear = Ear::new(&game);
                        let mut samples = ear.wait(15).heard.iter().flatten();
                        assert!(samples.all(|it| it.abs() <= 1.0), "{extension}, {at}");
                    }
                    (None, faults) => assert_holds(&faults.to_string(), &["audio/it."]),
                }
            }
        }
    }
}

//! Each format, in mono and stereo and at several rates, against the sine that it was made from.

use std::f64::consts::TAU;

use super::ear::{Ear, Frame, RATE, playing, tone};
use crate::play::load_from;

/// Each file with its pitches and its length in frames of the mix.
fn tones() -> impl Iterator<Item = (String, [f64; 2], usize)> {
    let shapes = [
        ("mono_22050", [440.0, 440.0], RATE / 5),
        ("stereo_44100", [440.0, 660.0], RATE / 10),
        ("stereo_48000", [440.0, 660.0], RATE / 10),
        ("long", [440.0, 440.0], RATE * 4),
    ];
    let all = shapes.into_iter().flat_map(|(name, pitches, length)| {
        ["ogg", "wav", "mp3", "flac"].map(|it| (format!("{name}.{it}"), pitches, length))
    });
    all.filter(|(file, ..)| file != "long.wav")
}

fn listen(command: &str, file: &str, frames: usize) -> Vec<Frame> {
    let extension = file.split_once('.').unwrap().1;
    let game = load_from(&playing(command, extension, tone(file)));
    let mut ear = Ear::new(&game);
    while ear.heard.len() < frames {
        ear.wait(1);
    }
    ear.heard.truncate(frames);
    ear.heard
}

/// The first frame that is further from the sines than a lossy encoder would put it.
fn first_stray(heard: &[Frame], pitches: [f64; 2]) -> Option<usize> {
    (0..heard.len()).find(|&at| {
        (0..2).any(|side| {
            let sine = 0.5 * (TAU * pitches[side] * at as f64 / RATE as f64).sin();
            (f64::from(heard[at][side]) - sine).abs() > 0.1
        })
    })
}

#[test]
fn a_sound_plays_once_at_its_pitch_and_for_its_length() {
    let wrong = tones().filter_map(|(file, pitches, length)| {
        let heard = listen("sound", &file, length * 2);
        let stray = first_stray(&heard[..length - 2], pitches);
        let end = heard.iter().rposition(|&it| it != [0.0; 2]).unwrap_or(0);
        (stray.is_some() || end.abs_diff(length) > 3)
            .then(|| format!("{file} strays at {stray:?}, and ends at {end} of {length}\n"))
    });
    let report: String = wrong.collect();
    assert!(report.is_empty(), "{report}");
}

#[test]
fn music_loops_with_no_gap() {
    let wrong = tones().filter_map(|(file, pitches, length)| {
        let stray = first_stray(&listen("music", &file, length * 4), pitches)?;
        Some(format!("{file} strays at {stray}, in a loop of {length}\n"))
    });
    let report: String = wrong.collect();
    assert!(report.is_empty(), "{report}");
}

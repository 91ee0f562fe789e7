//! Tests as GIF files.

use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;

use super::Stop;
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::content::art::Picture;
use crate::content::{Game, Test};
use crate::driver::TestOptions;

/// Twenty frames a second, which is a whole number of a GIF's hundredths.
const TICKS_A_FRAME: u64 = 3;
const LONGEST: Ticks = Ticks(10 * 60 * TICKS_PER_SECOND);
/// The last frame stands this long before the loop.
const LAST_FRAME: u64 = 90;

/// Each file is named after its test, in letters and digits only.
pub fn write_all(
    game: &Game,
    tests: &[&Test],
    options: &TestOptions,
    folder: &Path,
) -> Result<(), Stop> {
    let mut taken = BTreeSet::new();
    let name = |test: &&Test| {
        let words: Vec<_> = test
            .name
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let stem: String = words.join("-").to_lowercase().chars().take(50).collect();
        let names = (1..).map(|count| {
            if count == 1 && !stem.is_empty() {
                stem.clone()
            } else {
                format!("{stem}_{count}")
            }
        });
        folder.join(
            names
                .into_iter()
                .find(|name| taken.insert(name.clone()))
                .unwrap_or_default()
                + ".gif",
        )
    };
    let paths: Vec<_> = tests.iter().map(name).collect();
    tests.par_iter().zip(paths).try_for_each(|(test, path)| {
        let bytes = encode(game, test, options)
            .map_err(std::io::Error::other)
            .map_err(Stop::writing(&path))?;
        super::write(&path, &bytes)
    })
}

fn encode(game: &Game, test: &Test, options: &TestOptions) -> Result<Vec<u8>, gif::EncodingError> {
    let (mut frames, mut last): (Vec<(gif::Frame, u64)>, Option<Picture>) = Default::default();
    let (mut time, mut due, mut passed_over) = (0, 0, None);
    game.film(test, options, |mut still| {
        if (time >= due || still.length > Ticks(1)) && time < LONGEST.0 {
            let picture = still.picture();
            frames.extend(changed_part(last.as_ref(), picture).map(|frame| (frame, time)));
            (last, due, passed_over) = (Some(picture.clone()), time + TICKS_A_FRAME, None);
        } else if time < LONGEST.0 {
            passed_over = Some((still.picture().clone(), time));
        }
        time += still.length.0;
    });
    // A test can end between two frames.
    if let Some((picture, time)) = passed_over {
        frames.extend(changed_part(last.as_ref(), &picture).map(|frame| (frame, time)));
    }
    let size = last.map(|picture| picture.size).unwrap_or(game.screen);
    let mut encoder = gif::Encoder::new(Vec::new(), size.width as u16, size.height as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let ends: Vec<_> = frames
        .iter()
        .skip(1)
        .map(|it| it.1)
        .chain([time.min(LONGEST.0) + LAST_FRAME])
        .collect();
    for ((mut frame, began), end) in frames.into_iter().zip(ends) {
        let hundredths = |ticks: u64| ticks * 100 / TICKS_PER_SECOND;
        // Browsers slow a shorter delay down to a tenth of a second.
        frame.delay = (hundredths(end) - hundredths(began)).clamp(2, u16::MAX.into()) as u16;
        encoder.write_lzw_pre_encoded_frame(&frame)?;
    }
    encoder.into_inner()
}

/// What is as it was stays clear, which packs far smaller.
fn changed_part(before: Option<&Picture>, after: &Picture) -> Option<gif::Frame<'static>> {
    if before == Some(after) {
        return None;
    }
    let is_kept = |at: usize| before.is_some_and(|it| it.pixels[at] == after.pixels[at]);
    let pixels = after.pixels.iter().enumerate().map(|(at, pixel)| {
        if is_kept(at) {
            [0; 4]
        } else {
            pixel.straight()
        }
    });
    let mut rgba = pixels.collect::<Vec<_>>().into_flattened();
    let mut frame = gif::Frame::from_rgba_speed(
        after.size.width as u16,
        after.size.height as u16,
        &mut rgba,
        10,
    );
    frame.dispose = gif::DisposalMethod::Keep;
    frame.make_lzw_pre_encoded();
    Some(frame)
}

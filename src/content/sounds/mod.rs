//! The files under `audio/`. They stay packed until they are played.

mod headers;

use std::collections::BTreeMap;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use rayon::prelude::*;
use rodio::decoder::DecoderError;
use rodio::{ChannelCount, Decoder, SampleRate, Source};

use super::files::Files;
use crate::base::{Fault, Text};

pub const EXTENSIONS: [&str; 4] = ["ogg", "wav", "mp3", "flac"];

#[derive(Clone, Debug)]
pub struct Recording(Arc<[u8]>);

impl PartialEq for Recording {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

/// A recording as it is unpacked. Damage ends it, even where that makes the decoder panic.
pub struct Samples {
    decoder: Option<Decoder<Cursor<Arc<[u8]>>>>,
    /// How many more there are at most.
    left: u64,
    /// As they were at the start.
    pub format: (ChannelCount, SampleRate),
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let decoder = self.decoder.as_mut()?;
        self.left = self.left.checked_sub(1)?;
        let Ok(Some(sample)) = catch_unwind(AssertUnwindSafe(|| decoder.next())) else {
            self.decoder = None;
            return None;
        };
        // One NaN would silence everything that is mixed with it.
        Some(if sample.is_finite() { sample } else { 0.0 })
    }
}

impl Recording {
    /// From the beginning, without the padding that an encoder adds.
    pub fn decode(&self) -> Result<Samples, String> {
        let open = || {
            let decoder = Decoder::builder()
                .with_data(Cursor::new(Arc::clone(&self.0)))
                .with_byte_len(self.0.len() as u64)
                .with_gapless(true)
                .build()?;
            // The decoder leaves the padding on a short Ogg file, which would be a gap in a loop.
            let frames = headers::ogg_frames(&self.0).unwrap_or(u64::MAX);
            Ok(Samples {
                left: frames.saturating_mul(decoder.channels().get().into()),
                format: (decoder.channels(), decoder.sample_rate()),
                decoder: Some(decoder),
            })
        };
        match catch_unwind(open) {
            Ok(Ok(samples)) => Ok(samples),
            Ok(Err(DecoderError::UnrecognizedFormat)) => Err("its format is unknown".to_owned()),
            _ => Err("the file is damaged".to_owned()),
        }
    }

    fn check(&self) -> Result<(), String> {
        headers::check(&self.0)?;
        let mut samples = self.decode()?;
        headers::check_rate(samples.format.1.get())?;
        samples.next().ok_or("it holds no sound")?;
        Ok(())
    }
}

/// By path under `audio/`, without the extension.
pub type Sounds = BTreeMap<Text, Recording>;

pub fn load(files: &Files, paths: &[String]) -> Sounds {
    let read = |path: &String| {
        let Some(bytes) = files.ok(files.bytes(path)) else {
            return Recording(Arc::default());
        };
        let recording = Recording(bytes.into());
        let Err(reason) = recording.check() else {
            return recording;
        };
        let fault = Fault::error(
            files.whole(path),
            format!("this sound cannot be read: {reason}"),
        );
        files.report(fault.help("export it again as Ogg Vorbis, WAV, MP3 or FLAC"));
        recording
    };
    let mut sounds = Sounds::new();
    for (path, recording) in paths
        .iter()
        .zip(paths.par_iter().map(read).collect::<Vec<_>>())
    {
        let inside = path
            .split_once('/')
            .map_or(path.as_str(), |(_, inside)| inside);
        let name = inside.rsplit_once('.').map_or(inside, |(stem, _)| stem);
        if sounds.insert(name.into(), recording).is_some() {
            files.report(Fault::error(
                files.whole(path),
                format!("two sounds are named `{name}`"),
            ));
        }
    }
    sounds
}

//! The files under `audio/`. They stay packed until they are played.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use rayon::prelude::*;
use rodio::Decoder;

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

pub type Samples = Decoder<Cursor<Arc<[u8]>>>;

impl Recording {
    /// From the beginning, without the padding that an encoder adds.
    pub fn decode(&self) -> Result<Samples, rodio::decoder::DecoderError> {
        let data = Cursor::new(Arc::clone(&self.0));
        Decoder::builder()
            .with_data(data)
            .with_byte_len(self.0.len() as u64)
            .with_gapless(true)
            .build()
    }
}

/// By path under `audio/`, without the extension.
pub type Sounds = BTreeMap<Text, Recording>;

pub fn load(files: &Files, paths: &[String]) -> Sounds {
    let read = |path: &String| {
        let recording = Recording(files.ok(files.bytes(path)).unwrap_or_default().into());
        let reason = match recording.decode().map(|mut samples| samples.next()) {
            Ok(Some(_)) => return recording,
            Ok(None) => "it holds no sound".to_owned(),
            Err(error) => error.to_string(),
        };
        let fault = Fault::error(
            files.whole(path),
            format!("this sound cannot be read: {reason}"),
        );
        files.report(fault.help("it has to be Ogg Vorbis, WAV, MP3 or FLAC"));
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

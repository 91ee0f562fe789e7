//! One recording while it plays.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use crate::content::sounds::{Recording, Samples};

/// A level that the game sets and the device's thread follows.
#[derive(Debug, Default)]
pub struct Gain {
    target: AtomicU32,
    /// How long the whole way from 0 to 1 takes.
    seconds: AtomicU32,
}

impl Gain {
    pub fn aim(&self, target: f32, seconds: f32) {
        self.seconds.store(seconds.to_bits(), Relaxed);
        self.target.store(target.to_bits(), Relaxed);
    }

    fn target(&self) -> f32 {
        f32::from_bits(self.target.load(Relaxed))
    }
}

pub struct Voice {
    samples: Samples,
    /// As they were at the start. The mixer is told of no change.
    format: (ChannelCount, SampleRate),
    volume: Arc<Gain>,
    /// For music: what to start again from, its fader, and the level that that has reached.
    looping: Option<(Recording, Arc<Gain>, f64)>,
}

impl Voice {
    pub fn once(recording: &Recording, volume: &Arc<Gain>) -> Option<Self> {
        let samples = recording.decode().ok()?;
        Some(Self {
            format: samples.format,
            samples,
            volume: Arc::clone(volume),
            looping: None,
        })
    }

    pub fn looping(recording: &Recording, volume: &Arc<Gain>, fader: &Arc<Gain>) -> Option<Self> {
        Some(Self {
            looping: Some((recording.clone(), Arc::clone(fader), 0.0)),
            ..Self::once(recording, volume)?
        })
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let Some((recording, fader, level)) = &mut self.looping else {
            return Some(self.samples.next()? * self.volume.target());
        };
        // A slow fade's stride is too small to change an `f32`.
        let samples_a_second = f64::from(self.format.0.get()) * f64::from(self.format.1.get());
        let seconds = f64::from(f32::from_bits(fader.seconds.load(Relaxed)));
        let (target, stride) = (
            f64::from(fader.target()),
            1.0 / (seconds * samples_a_second),
        );
        *level += (target - *level).clamp(-stride, stride);
        if target == 0.0 && *level <= 0.0 {
            return None;
        }
        let sample = self.samples.next().or_else(|| {
            self.samples = recording.decode().ok()?;
            self.samples.next()
        })?;
        Some(sample * *level as f32 * self.volume.target())
    }
}

/// A voice whose speed can change as it plays. rodio's `Speed` changes the sample rate, which the
/// mixer does not look at again.
pub struct Pitched {
    voice: Voice,
    pitch: Arc<Gain>,
    /// The frames before and after the moment that is playing, and how far that is from the later, from -1 to 0.
    frames: [Vec<f32>; 2],
    between: f32,
    channel: usize,
}

impl Voice {
    pub fn pitched(self, pitch: &Arc<Gain>) -> Pitched {
        let frame = vec![0.0; self.channels().get().into()];
        Pitched {
            voice: self,
            pitch: Arc::clone(pitch),
            frames: [frame.clone(), frame],
            between: 0.0,
            channel: 0,
        }
    }
}

impl Iterator for Pitched {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.channel == 0 {
            self.between += self.pitch.target();
            while self.between > 0.0 {
                self.frames.swap(0, 1);
                for sample in &mut self.frames[1] {
                    *sample = self.voice.next()?;
                }
                self.between -= 1.0;
            }
        }
        let [before, after] = self.frames.each_ref().map(|frame| frame[self.channel]);
        self.channel = (self.channel + 1) % self.frames[0].len();
        Some(after + (after - before) * self.between)
    }
}

impl Source for Pitched {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.voice.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.voice.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Source for Voice {
    /// An Ogg decoder's first span is empty, which the mixer would take for the end.
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.format.0
    }

    fn sample_rate(&self) -> SampleRate {
        self.format.1
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

//! What a session plays, to rodio's mixer. A device, or a test, pulls the samples from there.

mod sources;
mod voice;

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use rodio::mixer::{Mixer, MixerSource, mixer};
use rodio::{ChannelCount, SampleRate};
use voice::{Gain, Voice};

use crate::base::Ticks;
use crate::content::sounds::Recording;
use crate::screens::{Session, Settings};
use crate::world::News;

/// Sounds past this many at once are dropped, so a script in a loop cannot swamp the mixer.
const MOST_SOUNDS: usize = 32;

/// Plays a session's music and sounds.
pub struct Jukebox {
    mixer: Mixer,
    music_volume: Arc<Gain>,
    /// Each sound that is playing holds a reference.
    sounds_volume: Arc<Gain>,
    /// The track, and its own fader.
    playing: Option<(Recording, Arc<Gain>)>,
    /// The session's, which starts again with each load.
    clock: Ticks,
    sources: sources::Sources,
}

/// The mix: an endless run of samples, left and right in turn.
pub struct Samples(MixerSource);

impl Samples {
    /// Left and right.
    pub const CHANNELS: ChannelCount = NonZero::new(2).unwrap();
    /// For each channel, a second.
    pub const RATE: SampleRate = NonZero::new(44_100).unwrap();
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        // An empty mixer ends, and a device would stop with it.
        Some(self.0.next().unwrap_or(0.0).clamp(-1.0, 1.0))
    }
}

impl rodio::Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        Self::CHANNELS
    }

    fn sample_rate(&self) -> SampleRate {
        Self::RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Jukebox {
    /// With the samples that it will make.
    pub fn new() -> (Self, Samples) {
        let (mixer, output) = mixer(Samples::CHANNELS, Samples::RATE);
        (
            Self {
                mixer,
                music_volume: Arc::default(),
                sounds_volume: Arc::default(),
                playing: None,
                clock: Ticks(0),
                sources: Default::default(),
            },
            Samples(output),
        )
    }

    /// Call it after each tick.
    pub fn follow(&mut self, session: &Session) {
        let (world, game) = (&session.world, &session.world.game);
        // The ear hears the square as even steps.
        let loudness = |level: u8| {
            (f32::from(level.min(Settings::LOUDEST)) / f32::from(Settings::LOUDEST)).powi(2)
        };
        self.music_volume.aim(loudness(session.settings.music), 0.0);
        self.sounds_volume
            .aim(loudness(session.settings.sounds), 0.0);
        let plays = !session.menus.is_at_title() && world.story.ending.is_none();
        self.sources.follow(
            world,
            if plays {
                loudness(session.settings.sounds)
            } else {
                0.0
            },
            &self.mixer,
        );
        let music = &world.stage.music;
        // A save holds the length of its last fade, which is long over.
        let is_another_session = session.menus.clock < self.clock;
        self.clock = session.menus.clock;
        let cross_fade = if is_another_session {
            Ticks::SECOND
        } else {
            music.cross_fade
        };
        let title = game
            .manifest
            .title_music
            .as_ref()
            .filter(|_| session.menus.is_at_title());
        self.play_music(
            title
                .or(music.track.as_ref())
                .and_then(|name| game.sounds.get(name)),
            cross_fade,
        );
        let scripted = world.news.iter().filter_map(|news| {
            if let News::Sound(name) = news {
                Some(&**name)
            } else {
                None
            }
        });
        for recording in scripted
            .chain(session.menus.clicks.iter().copied())
            .filter_map(|name| game.sounds.get(name))
        {
            if Arc::strong_count(&self.sounds_volume) <= MOST_SOUNDS {
                Voice::once(recording, &self.sounds_volume)
                    .into_iter()
                    .for_each(|voice| self.mixer.add(voice));
            }
        }
    }

    fn play_music(&mut self, wanted: Option<&Recording>, cross_fade: Ticks) {
        if let (Some((playing, _)), Some(wanted)) = (&mut self.playing, wanted)
            && playing == wanted
        {
            // After a reload the bytes are the same and elsewhere, and comparing them takes time.
            return playing.clone_from(wanted);
        }
        let seconds = cross_fade.seconds() as f32;
        let old = self.playing.take();
        old.iter().for_each(|(_, fader)| fader.aim(0.0, seconds));
        self.playing = wanted.and_then(|recording| {
            let fader = Arc::new(Gain::default());
            // Out of silence, a track starts as it was written.
            fader.aim(1.0, if old.is_some() { seconds } else { 0.0 });
            self.mixer
                .add(Voice::looping(recording, &self.music_volume, &fader)?);
            Some((recording.clone(), fader))
        });
    }
}

//! The `sound` entities and the engines of the map, which fade and pan with distance.

use std::collections::BTreeMap;
use std::sync::Arc;

use rodio::Source as _;
use rodio::mixer::Mixer;
use rodio::source::ChannelVolume;

use super::voice::{Gain, Voice};
use crate::base::{ActorId, MapId, Text};
use crate::world::World;

/// Only the loudest play.
const MOST_SOURCES: usize = 8;
const FADE_SECONDS: f32 = 0.1;

/// One source, as two voices: the left ear's and the right's.
struct Source {
    ears: [Arc<Gain>; 2],
    fader: Arc<Gain>,
    /// An engine's. 1 is as it was recorded.
    pitch: Arc<Gain>,
    loops: bool,
}

impl Drop for Source {
    fn drop(&mut self) {
        self.fader.aim(0.0, FADE_SECONDS);
        // A voice that plays once has no fader.
        if !self.loops {
            self.ears.iter().for_each(|ear| ear.aim(0.0, 0.0));
        }
    }
}

#[derive(Default)]
pub struct Sources(BTreeMap<(MapId, ActorId, Text), Source>);

impl Sources {
    /// `volume` is the player's setting.
    pub fn follow(&mut self, world: &World, volume: f32, mixer: &Mixer) {
        let (scene, tile) = (&world.scene, world.scene.map.layout.tile_size);
        let listener = scene.corner_of(scene.player());
        let heard = |&id: &ActorId| {
            let (it, at) = (
                scene.actors[id].properties(),
                scene.corner_of(&scene.actors[id]),
            );
            let (x, y) = (
                (at.x - listener.x) / f64::from(tile.width),
                (at.y - listener.y) / f64::from(tile.height),
            );
            let engine = scene.actors[id]
                .body()
                .engine
                .as_deref()
                .filter(|it| it.is_running);
            let (file, volume_of_file, pitch) = match (engine, &it.physics().engine_audio) {
                (Some(engine), file @ Some(_)) => (
                    file,
                    f64::from(0.4 + 0.6 * engine.load),
                    0.5 + 1.5 * engine.rpm / it.physics().max_rpm.real(),
                ),
                _ => (&it.sound_file, it.sound_volume.0, 1.0),
            };
            let level = volume_of_file * (1.0 - x.hypot(y) / it.sound_radius.0);
            let pan = (2.0 * x / it.sound_radius.0).clamp(-0.9, 0.9);
            let ears = [1.0 - pan.max(0.0), 1.0 + pan.min(0.0)]
                .map(|share| (share * level) as f32 * volume);
            Some((
                level,
                (scene.id, id, file.clone().filter(|_| level > 0.0)?.0),
                ears,
                it.sound_loop,
                pitch,
            ))
        };
        let mut heard: Vec<_> = scene.index.sounds.iter().filter_map(heard).collect();
        heard.sort_by(|a, b| b.0.total_cmp(&a.0));
        heard.truncate(MOST_SOURCES);
        self.0.retain(|key, _| heard.iter().any(|it| it.1 == *key));
        for (_, key, levels, loops, pitch) in heard {
            let Some(recording) = world.game.sounds.get(&key.2) else {
                continue;
            };
            let source = self.0.entry(key).or_insert_with(|| {
                let source = Source {
                    ears: Default::default(),
                    fader: Arc::default(),
                    pitch: Arc::default(),
                    loops,
                };
                source.fader.aim(1.0, FADE_SECONDS);
                source.pitch.aim(pitch, 0.0);
                for (ear, channels) in source.ears.iter().zip([[1.0, 0.0], [0.0, 1.0]]) {
                    let voice = if loops {
                        Voice::looping(recording, ear, &source.fader)
                    } else {
                        Voice::once(recording, ear)
                    };
                    if let Some(voice) = voice.map(|it| it.pitched(&source.pitch)) {
                        // `ChannelVolume` adds up the file's channels, and does not average them.
                        let shares = channels.map(|it| it / f32::from(voice.channels().get()));
                        mixer.add(ChannelVolume::new(voice, shares.into()));
                    }
                }
                source
            });
            source.pitch.aim(pitch, 0.0);
            source
                .ears
                .iter()
                .zip(levels)
                .for_each(|(ear, level)| ear.aim(level, 0.0));
        }
    }
}

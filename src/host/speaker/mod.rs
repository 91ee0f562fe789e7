//! The sound device.
//!
//! On Linux, ALSA is loaded when the game starts, so that neither the build nor the commands that
//! have no window need it.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod system;

use crate::audio::Jukebox;

/// Never fails: with no device the game plays silently, and says so once.
pub fn open() -> Jukebox {
    let (jukebox, samples) = Jukebox::new();
    std::thread::spawn(move || {
        let Err(reason) = system::play(samples);
        anstream::eprintln!("no sound device ({reason}), so the game plays silently");
    });
    jukebox
}

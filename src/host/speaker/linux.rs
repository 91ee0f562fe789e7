//! Sound through ALSA, which also reaches PipeWire and PulseAudio.

use std::convert::Infallible;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::time::{Duration, Instant};

use libloading::Library;

use crate::audio::Samples;

const PLAYBACK: c_int = 0;
/// `SND_PCM_FORMAT_S16`, in this machine's byte order.
const SIGNED_16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROS: c_uint = 60_000;
const FRAMES: usize = 512;

type Pcm = *mut c_void;
type Quiet = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

/// ALSA prints a page of complaints when it finds no device.
extern "C" fn quiet(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

/// Returns only when there is no device, or it has gone.
pub fn play(mut samples: Samples) -> Result<Infallible, String> {
    let missing = |_| "libasound.so.2 is not installed".to_owned();
    let checked = |status: c_int| {
        if status < 0 {
            Err(std::io::Error::from_raw_os_error(-status).to_string())
        } else {
            Ok(())
        }
    };
    let (channels, rate) = (usize::from(Samples::CHANNELS.get()), Samples::RATE.get());
    // SAFETY: the signatures are those of <alsa/pcm.h> and <alsa/error.h>. The library and the
    // handle outlive every call, and the buffer holds as many frames as each write is told of.
    unsafe {
        let alsa = Library::new("libasound.so.2").map_err(missing)?;
        let hush = alsa
            .get::<unsafe extern "C" fn(Quiet) -> *mut c_void>("snd_lib_error_set_local")
            .map_err(missing)?;
        let open = alsa
            .get::<unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int>(
                "snd_pcm_open",
            )
            .map_err(missing)?;
        let set_up = alsa
            .get::<unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int>(
                "snd_pcm_set_params",
            )
            .map_err(missing)?;
        let write = alsa
            .get::<unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long>("snd_pcm_writei")
            .map_err(missing)?;
        let recover = alsa
            .get::<unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int>("snd_pcm_recover")
            .map_err(missing)?;
        // Its own threads may still be running in it when this returns.
        let _kept = std::mem::ManuallyDrop::new(Library::new("libasound.so.2"));
        hush(quiet);
        let mut pcm: Pcm = std::ptr::null_mut();
        checked(open(&raw mut pcm, c"default".as_ptr(), PLAYBACK, 0))?;
        checked(set_up(
            pcm,
            SIGNED_16,
            INTERLEAVED,
            channels as c_uint,
            rate,
            1,
            LATENCY_MICROS,
        ))?;
        let (mut buffer, mut due) = (vec![0_i16; FRAMES * channels], Instant::now());
        loop {
            buffer
                .iter_mut()
                .zip(&mut samples)
                .for_each(|(slot, sample)| *slot = (sample * f32::from(i16::MAX)) as i16);
            let mut rest = &buffer[..];
            while !rest.is_empty() {
                match write(pcm, rest.as_ptr(), (rest.len() / channels) as c_ulong) {
                    written @ 0.. => rest = &rest[written as usize * channels..],
                    error => checked(recover(pcm, error as c_int, 1))?,
                }
            }
            // A device that takes samples at any speed, such as a file, must not race ahead of the game.
            due = due.max(Instant::now())
                + Duration::from_secs_f64(0.99 * FRAMES as f64 / f64::from(rate));
            std::thread::sleep(
                due.saturating_duration_since(Instant::now() + Duration::from_millis(150)),
            );
        }
    }
}

//! Sound through rodio's own output.

use std::convert::Infallible;

use crate::audio::Samples;

pub fn play(samples: Samples) -> Result<Infallible, String> {
    let device =
        rodio::DeviceSinkBuilder::open_default_sink().map_err(|error| error.to_string())?;
    device.mixer().add(samples);
    // The device plays for as long as it is held.
    loop {
        std::thread::park();
    }
}

//! What a sound file tells without being decoded whole, which would make every load slow.

use std::ops::RangeInclusive;

const CUT_SHORT: &str = "the file is cut short";

/// Outside these, the resampler overflows or draws a moment out for hours.
const RATES: RangeInclusive<u32> = 1_000..=768_000;
/// A WAV file that was written to a pipe claims a size of about 2 or 4 GB.
const UNKNOWN_SIZE: usize = 0x7000_0000;

pub fn check(bytes: &[u8]) -> Result<(), String> {
    match bytes {
        [] => Err("the file is empty".to_owned()),
        [b'O', b'g', b'g', b'S', ..] => check_ogg(bytes),
        [b'R', b'I', b'F', b'F', ..] => check_wav(bytes),
        [b'f', b'L', b'a', b'C', ..] => check_flac(bytes),
        _ => Ok(()),
    }
}

pub fn check_rate(rate: u32) -> Result<(), String> {
    if RATES.contains(&rate) {
        Ok(())
    } else {
        Err(format!("its sample rate is {rate} Hz"))
    }
}

/// The length of an Ogg file: each page says how many frames have been played by its end.
pub fn ogg_frames(bytes: &[u8]) -> Option<u64> {
    std::iter::successors(Some(bytes), |page| after_page(page))
        .take_while(|page| page.starts_with(b"OggS"))
        .filter_map(|page| page.get(6..)?.first_chunk())
        .filter_map(|&position| i64::from_le_bytes(position).try_into().ok())
        .max()
}

fn check_ogg(mut bytes: &[u8]) -> Result<(), String> {
    while bytes.starts_with(b"OggS") {
        bytes = after_page(bytes).ok_or(CUT_SHORT)?;
    }
    Ok(())
}

fn after_page(bytes: &[u8]) -> Option<&[u8]> {
    let (&segments, rest) = bytes.get(26..)?.split_first()?;
    let (sizes, rest) = rest.split_at_checked(segments.into())?;
    rest.get(sizes.iter().map(|&size| usize::from(size)).sum()..)
}

fn check_wav(bytes: &[u8]) -> Result<(), String> {
    let number = |bytes: &[u8], at: usize| {
        let four = bytes.get(at..).and_then(<[u8]>::first_chunk);
        four.map(|&it| u32::from_le_bytes(it)).ok_or(CUT_SHORT)
    };
    let mut chunks = bytes.get(12..).ok_or(CUT_SHORT)?;
    loop {
        let size = number(chunks, 4)? as usize;
        let (name, body) = (&chunks[..4], &chunks[8..]);
        match name {
            // The decoder panics at a rate of 0.
            b"fmt " => check_rate(number(body, 4)?)?,
            b"data" if size <= body.len() || size >= UNKNOWN_SIZE => return Ok(()),
            _ => {}
        }
        chunks = body.get(size.saturating_add(size % 2)..).ok_or(CUT_SHORT)?;
    }
}

/// A whole file ends with a frame: a sync code, and then bytes that their checksum brings to 0.
fn check_flac(bytes: &[u8]) -> Result<(), String> {
    const LARGEST_FRAME: usize = 1 << 21;
    let bytes = match bytes.split_last_chunk::<128>() {
        Some((sound, id3)) if id3.starts_with(b"TAG") => sound,
        _ => bytes,
    };
    let tail = &bytes[bytes.len().saturating_sub(LARGEST_FRAME)..];
    // The sound itself holds a sync code now and then.
    let mut frames = (0..tail.len())
        .rev()
        .map(|at| &tail[at..])
        .filter(|it| matches!(it, [0xff, 0xf8 | 0xf9, ..]))
        .take(64);
    frames.find(|it| crc16(it) == 0).ok_or(CUT_SHORT)?;
    Ok(())
}

fn crc16(bytes: &[u8]) -> u16 {
    bytes.iter().fold(0, |crc, &byte| {
        (0..8).fold(crc ^ (u16::from(byte) << 8), |crc, _| {
            (crc << 1) ^ ((crc >> 15) * 0x8005)
        })
    })
}

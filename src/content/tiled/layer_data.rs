//! Checks a tile layer's data, in any of its encodings, and leaves it as plain base64.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};

use super::element::Element;
use crate::base::{Fault, Span};

/// Rotates a hexagonal tile. It means nothing on an orthogonal map, where Tiled can leave it set.
pub const HEX_ROTATION: u32 = 0x1000_0000;
pub const MOST_TILES_A_LAYER: u64 = 1 << 22;
const MOST_TILES_A_MAP: u64 = 1 << 25;

/// Counts a map's tiles, each layer's before it is unpacked.
#[derive(Default)]
pub struct Tally(u64);

impl Tally {
    pub fn add(&mut self, width: u32, height: u32, span: Span) -> Result<usize, Fault> {
        let count = u64::from(width) * u64::from(height);
        self.0 = self.0.saturating_add(count);
        if count > MOST_TILES_A_LAYER || self.0 > MOST_TILES_A_MAP {
            return Err(Fault::error(
                span,
                format!("{width}x{height} tiles make this map too large"),
            )
            .help(format!(
                "the limits are {MOST_TILES_A_LAYER} tiles a layer and {MOST_TILES_A_MAP} a map"
            )));
        }
        Ok(count as usize)
    }

    /// The layers of a finite map, by the sizes that they state.
    pub fn add_all(&mut self, group: &Element) -> Result<(), Fault> {
        group.all("group").try_for_each(|it| self.add_all(it))?;
        group
            .all("layer")
            .filter(|it| it.child("data").is_some())
            .try_for_each(|layer| {
                let side = |name| layer.number(name).ok().flatten().unwrap_or(0);
                self.add(side("width"), side("height"), layer.span)
                    .map(drop)
            })
    }
}

pub fn mend(layer: &mut Element, infinite: bool, tally: &mut Tally) -> Result<(), Fault> {
    let (span, width, height) = (
        layer.span,
        layer.require("width")?.whole_number()?,
        layer.require("height")?.whole_number()?,
    );
    let Some(index) = layer.children.iter().position(|child| child.name == "data") else {
        // The crate would look for tiles all over the layer's size.
        layer.set("width", 0);
        layer.set("height", 0);
        return Ok(());
    };
    let mut data = layer.children.swap_remove(index);
    let format = Format::of(&data)?;
    if !infinite {
        format.rewrite(&mut data, tally.add(width, height, span)?)?;
    } else if data.child("chunk").is_none() {
        // Without chunks, the data covers the layer's own size.
        let mut chunk = Element {
            name: "chunk".to_owned(),
            attributes: Vec::new(),
            ..data.clone()
        };
        [("x", 0), ("y", 0), ("width", width), ("height", height)]
            .into_iter()
            .for_each(|(name, n)| chunk.set(name, n));
        let is_empty = chunk.text.trim().is_empty() && chunk.children.is_empty();
        data.children = if is_empty { Vec::new() } else { vec![chunk] };
    }
    if infinite {
        data.text.clear();
        for chunk in data.all_mut("chunk") {
            chunk.require("x").and(chunk.require("y"))?;
            let (width, height) = (
                chunk.require("width")?.whole_number()?,
                chunk.require("height")?.whole_number()?,
            );
            // The `tiled` crate keeps whole blocks of 16x16, however thin the chunk is.
            tally.add(u32::max(width, 16), u32::max(height, 16), chunk.span)?;
            format.rewrite(chunk, width as usize * height as usize)?;
        }
    }
    data.set("encoding", "base64");
    layer.children = vec![data];
    Ok(())
}

#[derive(Clone, Copy)]
enum Format {
    Elements,
    Csv,
    Base64(Option<Compression>),
}

#[derive(Clone, Copy)]
enum Compression {
    Zlib,
    Gzip,
    Zstd,
}

impl Format {
    fn of(data: &Element) -> Result<Self, Fault> {
        let compression = match data.get("compression").unwrap_or_default() {
            "" => None,
            "zlib" => Some(Compression::Zlib),
            "gzip" => Some(Compression::Gzip),
            "zstd" => Some(Compression::Zstd),
            _ => return Err(data.require("compression")?.is_not("zlib, gzip or zstd")),
        };
        match data.get("encoding").unwrap_or_default() {
            "" => Ok(Self::Elements),
            "csv" => Ok(Self::Csv),
            "base64" => Ok(Self::Base64(compression)),
            _ => Err(data.require("encoding")?.is_not("csv or base64")),
        }
    }

    fn rewrite(self, data: &mut Element, wanted: usize) -> Result<(), Fault> {
        let gids = match self {
            Self::Elements => {
                let gids = data
                    .all("tile")
                    .map(|tile| tile.number("gid").map(Option::unwrap_or_default));
                gids.collect::<Result<_, _>>()?
            }
            Self::Csv => csv(data)?,
            Self::Base64(compression) => unpack(data, compression, wanted)?,
        };
        if gids.len() != wanted {
            let found = if gids.len() > wanted {
                "more".to_owned()
            } else {
                gids.len().to_string()
            };
            let message =
                format!("this layer's size needs {wanted} tiles, and its data has {found}");
            return Err(Fault::error(data.span, message));
        }
        let bytes: Vec<_> = gids
            .into_iter()
            .map(|gid: u32| (gid & !HEX_ROTATION).to_le_bytes())
            .collect();
        data.text = STANDARD.encode(bytes.as_flattened());
        data.children.clear();
        Ok(())
    }
}

fn csv(data: &Element) -> Result<Vec<u32>, Fault> {
    let cells = data
        .text
        .as_bytes()
        .split(|&byte| byte == b',' || byte.is_ascii_whitespace());
    let gid = |cell: &[u8]| {
        let digit = |gid: u32, byte: &u8| {
            gid.checked_mul(10)?
                .checked_add(char::from(*byte).to_digit(10)?)
        };
        cell.iter().try_fold(0, digit).ok_or_else(|| {
            let start =
                data.text_span.start as usize + cell.as_ptr().addr() - data.text.as_ptr().addr();
            let message = format!(
                "`{}` is not a tile's number",
                String::from_utf8_lossy(&cell[..cell.len().min(40)])
            );
            Fault::error(
                Span::new(data.span.file, start..start + cell.len()),
                message,
            )
        })
    };
    cells.filter(|cell| !cell.is_empty()).map(gid).collect()
}

fn unpack(
    data: &Element,
    compression: Option<Compression>,
    wanted: usize,
) -> Result<Vec<u32>, Fault> {
    let damaged = |error: &dyn std::fmt::Display| {
        Fault::error(data.span, format!("this layer's data is damaged: {error}"))
    };
    let packed = base64(&data.text).map_err(|error| damaged(&error))?;
    let mut rest = packed.as_slice();
    let reader: Box<dyn Read> = match compression {
        None => Box::new(rest),
        Some(Compression::Zlib) => Box::new(flate2::bufread::ZlibDecoder::new(rest)),
        Some(Compression::Gzip) => Box::new(flate2::bufread::GzDecoder::new(rest)),
        Some(Compression::Zstd) => Box::new(
            ruzstd::decoding::StreamingDecoder::new(&mut rest).map_err(|error| damaged(&error))?,
        ),
    };
    let mut bytes = Vec::new();
    reader
        .take(4 * (wanted as u64 + 1))
        .read_to_end(&mut bytes)
        .map_err(|error| damaged(&error))?;
    Ok(bytes
        .as_chunks()
        .0
        .iter()
        .map(|&gid| u32::from_le_bytes(gid))
        .collect())
}

/// Old exporters wrap the lines.
pub fn base64(text: &str) -> Result<Vec<u8>, base64::DecodeError> {
    let letters = text
        .bytes()
        .filter(|&byte| !byte.is_ascii_whitespace() && byte != b'=');
    STANDARD_NO_PAD.decode(letters.collect::<Vec<_>>())
}

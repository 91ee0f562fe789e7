//! Aseprite files as sprites. Their tags are the clips.

use std::sync::Arc;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::layer::LayerType;
use aseprite_loader::binary::chunks::tags::AnimationDirection;
use aseprite_loader::binary::raw_file::parse_raw_file;
use aseprite_loader::loader::{AsepriteFile, LayerSelection, Tag};

use super::sprites::Clips;
use super::{Animation, Cutout, Picture, Sprite};
use crate::base::Problem;

/// The crate's own constant for this layer flag has the wrong value.
const REFERENCE_LAYER: u16 = 64;
const MAGIC: [u8; 2] = [0xe0, 0xa5];
/// Layers, cels and tags.
const DRAWN_CHUNKS: [u16; 3] = [0x2004, 0x2005, 0x2018];
const PALETTE_CHUNKS: [u16; 3] = [0x0004, 0x0011, 0x2019];

/// With its length in milliseconds.
type Frame = (Cutout, u32);

fn damaged(reason: impl std::fmt::Display) -> Problem {
    Problem::new(format!("this Aseprite file cannot be read: {reason}"))
}

impl Picture {
    /// The first frame, which is what Tiled shows. `None` if this is no Aseprite file.
    pub(crate) fn of_aseprite(bytes: &[u8]) -> Option<Result<Self, Problem>> {
        let first = |(frames, _): (Vec<Frame>, _)| Self::clone(&frames[0].0.picture);
        (bytes.get(4..6) == Some(&MAGIC)).then(|| read(bytes).map(first))
    }
}

pub fn decode(bytes: &[u8]) -> Result<Sprite, Problem> {
    let (frames, clips) = read(bytes)?;
    Ok(Sprite::new(&clips, frames[0].0.clone()))
}

/// There is at least one frame.
fn read(bytes: &[u8]) -> Result<(Vec<Frame>, Clips), Problem> {
    let bytes = &essentials(bytes).ok_or_else(|| damaged("it is damaged"))?;
    vet(bytes)?;
    let mut file = AsepriteFile::load(bytes).map_err(|_| damaged("it is damaged"))?;
    let (width, height) = (i64::from(file.size().0), i64::from(file.size().1));
    let size = Picture::check_size(width, height)?;
    let cels: i64 = file
        .frames
        .iter()
        .flat_map(|frame| &frame.cels)
        .map(|cel| i64::from(cel.size.0) * i64::from(cel.size.1))
        .sum();
    if width * height * file.frames.len() as i64 + cels > Picture::MOST_PIXELS {
        return Err(damaged(format!(
            "its frames have over {} pixels in all",
            Picture::MOST_PIXELS
        )));
    }
    vet_images(&file)?;
    let (shown, mut frames) = (LayerSelection::Mask(shown_layers(&file)), Vec::new());
    for index in 0..file.frames.len() {
        apply_cel_settings(&mut file, index);
        let mut rgba = vec![0; (width * height * 4) as usize];
        file.render_frame(index, &mut rgba, &shown)
            .map_err(damaged)?;
        let picture = Arc::new(Picture::from_rgba(size, &rgba));
        frames.push((
            Cutout::whole(&picture),
            u32::from(file.frames[index].duration),
        ));
    }
    let whole = Animation::new(frames.clone()).ok_or_else(|| damaged("it has no frame"))?;
    let clip = |tag: &Tag| {
        Some((
            clip_name(&tag.name),
            Animation::new(order(tag).filter_map(|at| frames.get(at).cloned()))?,
        ))
    };
    let mut clips: Clips = file.tags.iter().filter_map(clip).collect();
    if clips.is_empty() {
        clips.insert("idle".to_owned(), whole);
    }
    Ok((frames, clips))
}

/// The file with only the chunks that are drawn from. The crate fails on some of the others: it
/// refuses a palette of over 256 colours, and can panic on damaged user data.
fn essentials(bytes: &[u8]) -> Option<Vec<u8>> {
    let (header, mut frames) = bytes.split_at_checked(128)?;
    let is_indexed = header[12] == 8;
    let mut kept = header.to_vec();
    for _ in 0..u16::from_le_bytes([header[6], header[7]]) {
        let (head, mut chunks) = take_block(&mut frames)?.split_at_checked(16)?;
        let (mut body, mut count) = (Vec::<u8>::new(), 0_u32);
        while !chunks.is_empty() {
            let chunk = take_block(&mut chunks)?;
            let kind = u16::from_le_bytes(*chunk.get(4..)?.first_chunk()?);
            if DRAWN_CHUNKS.contains(&kind) || is_indexed && PALETTE_CHUNKS.contains(&kind) {
                body.extend(chunk);
                count += 1;
            }
        }
        // The size, the magic number, an old count, the duration and the count.
        kept.extend((16 + body.len() as u32).to_le_bytes());
        kept.extend([head[4], head[5], 0, 0, head[8], head[9], 0, 0]);
        kept.extend(count.to_le_bytes());
        kept.extend(body);
    }
    Some(kept)
}

/// A frame or a chunk. Each starts with its own length.
fn take_block<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(*rest.first_chunk()?);
    rest.split_off(..length as usize)
}

/// `Walk Down` and `walk-down` are `walk_down`.
fn clip_name(tag: &str) -> String {
    tag.trim().to_lowercase().replace([' ', '-'], "_")
}

fn order(tag: &Tag) -> impl Iterator<Item = usize> {
    let mut frames: Vec<_> = tag.range.clone().map(usize::from).collect();
    if matches!(
        tag.direction,
        AnimationDirection::Reverse | AnimationDirection::PingPongReverse
    ) {
        frames.reverse();
    }
    if matches!(
        tag.direction,
        AnimationDirection::PingPong | AnimationDirection::PingPongReverse
    ) {
        frames.extend(frames.clone().into_iter().skip(1).rev().skip(1));
    }
    frames.into_iter()
}

/// What the crate would index out of range on.
fn vet(bytes: &[u8]) -> Result<(), Problem> {
    let raw = parse_raw_file(bytes).map_err(|_| damaged("it is damaged"))?;
    let chunks = || raw.frames.iter().flat_map(|frame| &frame.chunks);
    let layers = chunks()
        .filter(|chunk| matches!(chunk, Chunk::Layer(_)))
        .count();
    let flaw = |chunk: &Chunk| match chunk {
        Chunk::Cel(cel) if usize::from(cel.layer_index) >= layers => {
            Some("a cel is on no layer".to_owned())
        }
        Chunk::Layer(layer) if matches!(layer.blend_mode, BlendMode::Unknown(_)) => {
            Some(format!("layer `{}` has an unknown blend mode", layer.name))
        }
        Chunk::Layer(layer)
            if !matches!(layer.layer_type, LayerType::Normal | LayerType::Group) =>
        {
            Some(format!(
                "layer `{}` is a tilemap; convert it to an ordinary layer",
                layer.name
            ))
        }
        _ => None,
    };
    let too_many =
        (layers * raw.frames.len() > 1 << 20).then(|| "it has over a million cels".to_owned());
    chunks()
        .find_map(flaw)
        .or(too_many)
        .map_or(Ok(()), |reason| Err(damaged(reason)))
}

/// The crate panics on a cel that it cannot unpack while it draws, so each is tried first.
fn vet_images(file: &AsepriteFile) -> Result<(), Problem> {
    for (index, image) in file.images.iter().enumerate() {
        let (pixels, depth) = (
            usize::from(image.width) * usize::from(image.height),
            file.file.header.color_depth,
        );
        if !image.compressed
            && Some(image.data.len()) != depth.pixel_size().map(|size| size * pixels)
        {
            return Err(damaged("a cel is cut short"));
        }
        file.load_image(index, &mut vec![0; pixels * 4])
            .map_err(damaged)?;
    }
    Ok(())
}

/// A layer in a hidden group is hidden too.
fn shown_layers(file: &AsepriteFile) -> Vec<bool> {
    let mut groups: Vec<bool> = Vec::new();
    let shown = file
        .file
        .layers
        .iter()
        .zip(&file.layers)
        .map(|(chunk, layer)| {
            groups.truncate(chunk.child_level.into());
            let shown = layer.visible
                && chunk.flags.bits() & REFERENCE_LAYER == 0
                && groups.last() != Some(&false);
            groups.push(shown);
            shown
        });
    shown.collect()
}

/// The crate draws with each layer's opacity and order. A cel has its own of both.
fn apply_cel_settings(file: &mut AsepriteFile, frame: usize) {
    let cels = &file.file.frames[frame].cels;
    for (index, cel) in cels
        .iter()
        .enumerate()
        .filter_map(|(index, cel)| Some((index, cel.as_ref()?)))
    {
        let both = u32::from(file.file.layers[index].opacity) * u32::from(cel.opacity);
        file.layers[index].opacity = ((both + 127) / 255) as u8;
    }
    file.frames[frame].cels.sort_by_key(|cel| {
        let lift = cels[cel.layer_index]
            .as_ref()
            .map_or(0, |cel| i64::from(cel.z_index));
        (cel.layer_index as i64 + lift, lift)
    });
}

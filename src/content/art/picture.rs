//! Pixels in memory.

use std::io::Cursor;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageEncoder, ImageReader, Limits};

use crate::base::{Problem, Rgb};
use crate::content::geometry::Size;

/// A pixel with its alpha multiplied in. Red is the lowest byte and alpha the highest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Color(pub u32);

impl Color {
    pub const CLEAR: Self = Self(0);
    pub const BLACK: Self = Self::rgb(0x000000);
    pub const WHITE: Self = Self::rgb(0xffffff);

    /// From `0xRRGGBB`.
    pub const fn rgb(rgb: u32) -> Self {
        Self(rgb.swap_bytes() >> 8 | 0xff00_0000)
    }

    /// `#RRGGBB`, or `#AARRGGBB` as Tiled writes it.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let wrong =
            |()| Problem::new(format!("`{text}` is not a colour")).help("write it as \"#ff8800\"");
        let tiled::Color {
            red,
            green,
            blue,
            alpha,
        } = text.trim().parse().map_err(wrong)?;
        Ok(Self::from_straight([red, green, blue, alpha]))
    }

    #[inline]
    pub fn from_straight([red, green, blue, alpha]: [u8; 4]) -> Self {
        Self(u32::from_le_bytes([red, green, blue, 255])).faded(alpha)
    }

    #[inline]
    pub fn straight(self) -> [u8; 4] {
        let bytes @ [red, green, blue, alpha] = self.0.to_le_bytes();
        if alpha == 255 || alpha == 0 {
            return bytes;
        }
        let restore = |channel: u8| {
            ((u32::from(channel) * 255 + u32::from(alpha) / 2) / u32::from(alpha)).min(255) as u8
        };
        [restore(red), restore(green), restore(blue), alpha]
    }

    #[inline]
    pub fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// Scales all four channels by `amount / 255`, two at a time.
    #[inline]
    pub fn faded(self, amount: u8) -> Self {
        let pair = |channels: u32| {
            let product = (channels & 0x00ff_00ff) * u32::from(amount) + 0x0080_0080;
            (product + (product >> 8 & 0x00ff_00ff)) >> 8 & 0x00ff_00ff
        };
        Self(pair(self.0) | pair(self.0 >> 8) << 8)
    }

    /// Multiplies each channel by the tint's.
    #[inline]
    pub fn tinted(self, tint: Self) -> Self {
        let (own, tint) = (self.0.to_le_bytes(), tint.0.to_le_bytes());
        let channel = |at: usize| ((u32::from(own[at]) * u32::from(tint[at]) + 127) / 255) as u8;
        Self(u32::from_le_bytes(std::array::from_fn(channel)))
    }

    #[inline]
    pub fn over(self, below: Self) -> Self {
        Self(self.0.wrapping_add(below.faded(255 - self.alpha()).0))
    }
}

/// An image: a sheet that was loaded, or a frame that was drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) size: Size,
    pub(crate) pixels: Vec<Color>,
}

impl Picture {
    pub(crate) const LONGEST_SIDE: i32 = 32_768;
    pub(crate) const MOST_PIXELS: i64 = 1 << 27;

    pub(crate) fn filled(size: Size, color: Color) -> Self {
        Self {
            size,
            pixels: vec![color; size.width as usize * size.height as usize],
        }
    }

    pub(crate) fn from_rgba(size: Size, rgba: &[u8]) -> Self {
        let pixels = rgba
            .as_chunks()
            .0
            .iter()
            .map(|&pixel| Color::from_straight(pixel));
        Self {
            size,
            pixels: pixels.collect(),
        }
    }

    pub(crate) fn check_size(width: i64, height: i64) -> Result<Size, Problem> {
        let (side, most) = (i64::from(Self::LONGEST_SIDE), Self::MOST_PIXELS);
        if width > side || height > side || width * height > most {
            return Err(
                Problem::new(format!("a picture of {width}x{height} pixels is too large")).help(
                    format!("the limits are {side} pixels a side and {most} in all"),
                ),
            );
        }
        Ok(Size::new(width as i32, height as i32))
    }

    /// Reads PNG, JPEG, GIF or BMP.
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Problem> {
        Self::decode_up_to(bytes, Self::MOST_PIXELS)
    }

    pub(crate) fn decode_up_to(bytes: &[u8], most_pixels: i64) -> Result<Self, Problem> {
        let damaged =
            |error: image::ImageError| Problem::new(format!("this image cannot be read: {error}"));
        let reader = || {
            ImageReader::new(Cursor::new(bytes))
                .with_guessed_format()
                .map_err(Into::into)
        };
        let (width, height) = reader()
            .and_then(ImageReader::into_dimensions)
            .map_err(damaged)?;
        let size = Self::check_size(width.into(), height.into())?;
        if i64::from(width) * i64::from(height) > most_pixels {
            return Err(Problem::new("this image is too large"));
        }
        let mut reader = reader().map_err(damaged)?;
        reader.limits(Limits::no_limits());
        Ok(Self::from_rgba(
            size,
            &reader.decode().map_err(damaged)?.into_rgba8(),
        ))
    }

    /// In pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Red, green, blue and alpha at one pixel.
    pub fn pixel(&self, x: i32, y: i32) -> [u8; 4] {
        self.row(y)[x as usize].straight()
    }

    #[inline]
    pub(crate) fn row(&self, y: i32) -> &[Color] {
        let width = self.size.width as usize;
        &self.pixels[y as usize * width..][..width]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, y: i32) -> &mut [Color] {
        let width = self.size.width as usize;
        &mut self.pixels[y as usize * width..][..width]
    }

    /// Four bytes a pixel, row by row.
    pub fn rgba(&self) -> Vec<u8> {
        self.pixels
            .iter()
            .map(|pixel| pixel.straight())
            .collect::<Vec<_>>()
            .into_flattened()
    }

    /// As the bytes of a PNG file.
    pub fn png(&self) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let (width, height) = (self.size.width as u32, self.size.height as u32);
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Up)
            .write_image(&self.rgba(), width, height, image::ExtendedColorType::Rgba8)
            .map_err(std::io::Error::other)?;
        Ok(bytes)
    }
}

impl Picture {
    /// Each pixel is the mean of a square of these.
    pub(crate) fn shrunk(&self, by: i32) -> Self {
        let size = Size::new(
            (self.size.width / by).max(1),
            (self.size.height / by).max(1),
        );
        let mean = |at: i32| {
            let (left, top) = (at % size.width * by, at / size.width * by);
            let rows = (top..self.size.height.min(top + by))
                .flat_map(|y| self.row(y).iter().skip(left as usize).take(by as usize));
            let (sums, count) = rows.fold(([0; 4], 0), |(sums, count): ([u32; 4], u32), pixel| {
                (
                    std::array::from_fn(|at| sums[at] + u32::from(pixel.0.to_le_bytes()[at])),
                    count + 1,
                )
            });
            Color(u32::from_le_bytes(
                sums.map(|sum| (sum / count.max(1)) as u8),
            ))
        };
        Self {
            size,
            pixels: (0..size.width * size.height).map(mean).collect(),
        }
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::from_straight([red, green, blue, 255])
    }
}

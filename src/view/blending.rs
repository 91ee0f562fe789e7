//! The blend modes of Tiled's layers, which are those of the W3C's compositing standard.

use crate::content::art::Color;
use crate::content::tiled::Blend;

pub fn mix(blend: Blend, source: Color, below: Color) -> Color {
    let unit = |color: Color| {
        color
            .0
            .to_le_bytes()
            .map(|channel| f32::from(channel) / 255.0)
    };
    let (s, b) = (unit(source), unit(below));
    let (sa, ba) = (s[3], b[3]);
    let channel = |at: usize| match blend {
        Blend::Add => s[at] + b[at],
        _ if at == 3 || sa * ba == 0.0 => s[at] + b[at] * (1.0 - sa),
        _ => {
            s[at] * (1.0 - ba)
                + b[at] * (1.0 - sa)
                + sa * ba * formula(blend, s[at] / sa, b[at] / ba)
        }
    };
    Color(u32::from_le_bytes(std::array::from_fn(|at| {
        (channel(at) * 255.0).round() as u8
    })))
}

fn formula(blend: Blend, s: f32, b: f32) -> f32 {
    match blend {
        Blend::Normal | Blend::Add => s,
        Blend::Multiply => s * b,
        Blend::Screen => s + b - s * b,
        Blend::Overlay => formula(Blend::HardLight, b, s),
        Blend::Darken => s.min(b),
        Blend::Lighten => s.max(b),
        Blend::ColorDodge if b == 0.0 => 0.0,
        Blend::ColorDodge => (b / (1.0 - s)).min(1.0),
        Blend::ColorBurn if b == 1.0 => 1.0,
        Blend::ColorBurn => 1.0 - ((1.0 - b) / s).min(1.0),
        Blend::HardLight if s <= 0.5 => 2.0 * s * b,
        Blend::HardLight => formula(Blend::Screen, 2.0 * s - 1.0, b),
        Blend::SoftLight if s <= 0.5 => b - (1.0 - 2.0 * s) * b * (1.0 - b),
        Blend::SoftLight if b <= 0.25 => {
            b + (2.0 * s - 1.0) * (((16.0 * b - 12.0) * b + 4.0) * b - b)
        }
        Blend::SoftLight => b + (2.0 * s - 1.0) * (b.sqrt() - b),
        Blend::Difference => (s - b).abs(),
        Blend::Exclusion => s + b - 2.0 * s * b,
    }
}

//! Colours as scripts write them.

use serde::{Deserialize, Serialize};

use super::Problem;

const NAMED: [(&str, u32); 11] = [
    ("white", 0xffffff),
    ("black", 0x000000),
    ("grey", 0x9aa0b0),
    ("gray", 0x9aa0b0),
    ("red", 0xf05a50),
    ("orange", 0xf8a040),
    ("yellow", 0xf8d860),
    ("green", 0x70d870),
    ("blue", 0x70a8f8),
    ("purple", 0xb888f0),
    ("pink", 0xf890c0),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WHITE: Self = Self([255; 3]);

    /// A name, or `#rrggbb`.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let digits = text
            .strip_prefix('#')
            .filter(|it| it.len() == 6 && !it.starts_with('+'));
        let named = NAMED
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text))
            .map(|it| it.1);
        let [_, red, green, blue] = named
            .or_else(|| u32::from_str_radix(digits?, 16).ok())
            .map(u32::to_be_bytes)
            .ok_or_else(|| {
                Problem::new(format!("`{text}` is not a colour"))
                    .help("write a name such as \"red\", or \"#ff8800\"")
                    .suggest(text, NAMED.iter().map(|it| it.0))
            })?;
        Ok(Self([red, green, blue]))
    }
}

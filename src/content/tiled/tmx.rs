//! Elements to the plain TMX that the `tiled` crate reads.
//!
//! The crate's errors name no line, so every attribute is checked here, where its line is known.

use std::fmt::Write;
use std::io::{self, Cursor};
use std::path::Path;

use super::element::{Attribute, Element};
use crate::base::Fault;

/// No coordinate in pixels is further from the origin than this.
const FURTHEST: f64 = 1e8;

enum Kind {
    /// Up to and including this.
    Count(u32),
    Signed,
    Number,
    Flag,
    Color,
    Word(&'static [&'static str]),
    Points,
    Text,
}

const ALIGNMENTS: &[&str] = &[
    "unspecified",
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
];

/// `None` for an attribute that the engine has no use for.
fn kind(element: &str, attribute: &str) -> Option<Kind> {
    let is_layer = matches!(element, "layer" | "objectgroup" | "imagelayer" | "group");
    Some(match (element, attribute) {
        ("map", "version" | "orientation") | ("tileset" | "image", "source") => Kind::Text,
        ("map", "renderorder") => Kind::Word(&["right-down", "right-up", "left-down", "left-up"]),
        ("map", "backgroundcolor") => Kind::Color,
        ("map", "infinite") | ("imagelayer", "repeatx" | "repeaty") => Kind::Flag,
        ("map", "parallaxoriginx" | "parallaxoriginy") => Kind::Number,
        ("map" | "tileset", "tilewidth" | "tileheight") => Kind::Count(32_768),
        ("map" | "layer" | "chunk" | "image" | "tile", "width" | "height") => Kind::Count(1 << 20),
        ("tileset", "margin" | "spacing") => Kind::Count(32_768),
        ("tileset", "firstgid" | "tilecount" | "columns") => Kind::Count(u32::MAX),
        ("tileset", "objectalignment") => Kind::Word(ALIGNMENTS),
        ("tileset", "tilerendersize") => Kind::Word(&["tile", "grid"]),
        ("tileset", "fillmode") => Kind::Word(&["stretch", "preserve-aspect-fit"]),
        ("tileoffset" | "chunk" | "tile" | "layer", "x" | "y") => Kind::Signed,
        ("tile" | "object", "id") | ("object", "gid") => Kind::Count(u32::MAX),
        ("frame", "tileid" | "duration") => Kind::Count(u32::MAX),
        ("data", "encoding") => Kind::Text,
        ("objectgroup", "draworder") => Kind::Word(&["topdown", "index"]),
        ("object", "x" | "y" | "width" | "height" | "rotation" | "opacity") => Kind::Number,
        ("object", "visible") => Kind::Flag,
        ("polygon" | "polyline", "points") => Kind::Points,
        (_, "opacity" | "offsetx" | "offsety" | "parallaxx" | "parallaxy") if is_layer => {
            Kind::Number
        }
        (_, "visible") if is_layer => Kind::Flag,
        (_, "tintcolor") if is_layer => Kind::Color,
        _ => return None,
    })
}

/// The children that an element can have, and the attributes that it must.
fn schema(element: &str) -> (&'static [&'static str], &'static [&'static str]) {
    match element {
        "map" => (
            &["tileset", "layer", "objectgroup", "imagelayer", "group"],
            &["tilewidth", "tileheight"],
        ),
        "group" => (&["layer", "objectgroup", "imagelayer", "group"], &[]),
        "tileset" => (&["image", "tileoffset", "tile"], &[]),
        "tile" => (&["image", "objectgroup", "animation"], &["id"]),
        "animation" => (&["frame"], &[]),
        "frame" => (&[], &["tileid", "duration"]),
        "layer" => (&["data"], &[]),
        "data" => (&["chunk"], &[]),
        "objectgroup" => (&["object"], &[]),
        "object" => (&["ellipse", "capsule", "point", "polygon", "polyline"], &[]),
        "polygon" | "polyline" => (&[], &["points"]),
        _ => (&[], &[]),
    }
}

/// Writes the element, or gives every fault in it.
pub fn write(element: &Element) -> Result<String, Vec<Fault>> {
    let (mut tmx, mut faults) = (String::new(), Vec::new());
    write_into(element, &mut tmx, &mut faults);
    if faults.is_empty() {
        Ok(tmx)
    } else {
        Err(faults)
    }
}

fn write_into(element: &Element, tmx: &mut String, faults: &mut Vec<Fault>) {
    let (children, required) = schema(&element.name);
    faults.extend(
        required
            .iter()
            .filter_map(|name| element.require(name).err()),
    );
    _ = write!(tmx, "<{}", element.name);
    for attribute in &element.attributes {
        match kind(&element.name, &attribute.name).map(|kind| plain(attribute, kind)) {
            Some(Ok(value)) if !value.is_empty() => {
                _ = write!(tmx, " {}=\"{value}\"", attribute.name)
            }
            Some(Err(fault)) => faults.push(fault),
            _ => {}
        }
    }
    // The crate takes a reference's closing tag for the end of the map.
    if element.name == "tileset" && element.attribute("source").is_some() {
        return tmx.push_str("/>");
    }
    tmx.push('>');
    if matches!(element.name.as_str(), "data" | "chunk") {
        tmx.push_str(&element.text);
    }
    for child in element
        .children
        .iter()
        .filter(|child| children.contains(&child.name.as_str()))
    {
        write_into(child, tmx, faults);
    }
    _ = write!(tmx, "</{}>", element.name);
}

fn plain(attribute: &Attribute, kind: Kind) -> Result<String, Fault> {
    let value = attribute.value.trim();
    let number = |text: &str| text.parse::<f64>().ok().filter(|n| n.abs() <= FURTHEST);
    match kind {
        Kind::Count(most) => match attribute.whole_number::<u32>() {
            Ok(count) if count <= most => Ok(count.to_string()),
            _ => Err(attribute.is_not(&format!("a whole number from 0 to {most}"))),
        },
        Kind::Signed => match attribute.whole_number::<i32>() {
            Ok(n) if n.unsigned_abs() < 1 << 19 => Ok(n.to_string()),
            _ => Err(attribute.is_not("a whole number within 524288 of 0")),
        },
        Kind::Number => number(value).map(|_| value.to_owned()).ok_or_else(|| {
            match value.parse::<f64>().is_ok_and(f64::is_finite) {
                true => attribute.is_not(&format!("within {FURTHEST} of 0")),
                false => attribute.is_not("a number"),
            }
        }),
        Kind::Flag => match value {
            "1" | "true" => Ok("1".to_owned()),
            "0" | "false" => Ok("0".to_owned()),
            _ => Err(attribute.is_not("0 or 1")),
        },
        // Tiled passes over a colour that lacks its `#`.
        Kind::Color if !value.starts_with('#') && color(value).is_some() => Ok(String::new()),
        Kind::Color if value.is_empty() || color(value).is_some() => Ok(value.to_owned()),
        Kind::Color => Err(attribute.is_not("a colour such as #ff8800")),
        Kind::Word(words) if value.is_empty() || words.contains(&value) => Ok(value.to_owned()),
        Kind::Word(words) => Err(attribute.is_not(&format!("one of {}", words.join(", ")))),
        Kind::Points => {
            let is_point = |pair: &&str| {
                pair.split_once(',')
                    .is_some_and(|(x, y)| number(x).and(number(y)).is_some())
            };
            let points: Vec<_> = value.split_whitespace().collect();
            match points.iter().all(is_point) {
                true if points.is_empty() => Ok("0,0".to_owned()),
                true => Ok(points.join(" ")),
                false => Err(attribute.is_not("pairs such as `0,0 16,8`")),
            }
        }
        Kind::Text => Ok(quick_xml::escape::escape(value).into_owned()),
    }
}

/// The crate cuts the text at fixed bytes, so only ASCII may reach it.
pub fn color(text: &str) -> Option<tiled::Color> {
    text.is_ascii().then(|| text.parse().ok())?
}

/// Hands the `tiled` crate one document.
pub struct OneDocument(pub Option<String>);

impl tiled::ResourceReader for OneDocument {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, _: &Path) -> io::Result<Self::Resource> {
        self.0
            .take()
            .map(Cursor::new)
            .ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

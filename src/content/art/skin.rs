//! How boxes and menus look.

use std::sync::Arc;

use super::{Color, Font, Picture};
use crate::base::{Fault, Problem, Text};
use crate::content::files::{Document, Files};
use crate::content::manifest::Manifest;

#[derive(Debug)]
pub struct Skin {
    pub font: Font,
    /// Three by three equal parts. Without it, a box is paper with a line of ink round it.
    pub picture: Option<Arc<Picture>>,
    pub title_picture: Option<Arc<Picture>>,
    pub icon: Option<Arc<Picture>>,
    pub paper: Color,
    pub ink: Color,
    pub accent: Color,
    pub shadow: Color,
}

impl Skin {
    pub fn load(files: &Files, document: &Document, manifest: &Manifest) -> Self {
        let read = |name: &Text| {
            let span = document.find_quoted(name);
            Ok((files.bytes(&files.locate("game.ron", name, span)?)?, span))
        };
        let picture = |name: &Text| {
            read(name).and_then(|(bytes, span)| Picture::decode(&bytes).map_err(|it| it.at(span)))
        };
        let nine_parts = |name: &Text| match picture(name)? {
            picture if picture.size.width % 3 == 0 && picture.size.height % 3 == 0 => Ok(picture),
            _ => Err(Fault::error(
                document.find_quoted(name),
                "a box's picture has to part into three by three equal parts",
            )),
        };
        let font =
            manifest
                .font
                .as_ref()
                .map(|font| match (read(&font.file)?, font.size.unwrap_or(12)) {
                    ((bytes, span), size @ 4..=64) => {
                        Font::decode(&bytes, size).map_err(|it| it.at(span))
                    }
                    _ => Err(Fault::error(
                        document.find("size"),
                        "a font's size is from 4 to 64 pixels",
                    )),
                });
        let color = |written: &Option<Text>, usual| {
            let read = |text: &Text| {
                Color::parse(text).map_err(|it: Problem| it.at(document.find_quoted(text)))
            };
            written
                .as_ref()
                .and_then(|text| files.ok(read(text)))
                .unwrap_or(usual)
        };
        let skin = &manifest.skin;
        let ink = color(&skin.ink, Color::rgb(0xf4f1e8));
        // A shadow smudges dark letters.
        let is_dark = ink.straight()[..3].iter().all(|&channel| channel < 128);
        let shadow = Color::rgb(0x0d0f1e).faded(if is_dark { 0 } else { 255 });
        Self {
            font: font.and_then(|font| files.ok(font)).unwrap_or_default(),
            picture: skin
                .picture
                .as_ref()
                .and_then(|name| files.ok(nine_parts(name)))
                .map(Arc::new),
            title_picture: manifest
                .title_picture
                .as_ref()
                .and_then(|name| files.ok(picture(name)))
                .map(Arc::new),
            icon: manifest
                .icon
                .as_ref()
                .and_then(|name| files.ok(picture(name)))
                .map(Arc::new),
            paper: color(&skin.paper, Color::rgb(0x1f2547)),
            ink,
            accent: color(&skin.accent, Color::rgb(0xf8d060)),
            shadow: color(&skin.shadow, shadow),
        }
    }
}

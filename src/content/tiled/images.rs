//! The images that tilesets and image layers name or hold.

use std::sync::Arc;

use super::element::Element;
use super::reader::Reader;
use super::{layer_data, layers, tmx};
use crate::base::Problem;
use crate::content::art::{Color, Picture};

impl Reader<'_> {
    /// The picture of an `<image>` in the file `from`.
    pub(super) fn picture(&self, from: &str, image: &Element) -> Option<Arc<Picture>> {
        let files = self.files;
        let picture = match image.child("data") {
            Some(data) => {
                let bytes =
                    layer_data::base64(&data.text).map_err(|error| Problem::new(error.to_string()));
                let picture = bytes.and_then(|bytes| decode(&bytes));
                Arc::new(files.ok(picture.map_err(|problem| problem.at(image.span)))?)
            }
            None => {
                let path = self.locate(from, files.ok(image.require("source"))?)?;
                self.pictures.get(path.clone(), || {
                    let picture = decode(&files.ok(files.bytes(&path))?);
                    files.ok(picture
                        .map(Arc::new)
                        .map_err(|problem| problem.at(files.whole(&path))))
                })?
            }
        };
        let Some(trans) = image
            .attribute("trans")
            .filter(|trans| !trans.value.is_empty())
        else {
            return Some(picture);
        };
        let key = tmx::color(&trans.value).ok_or_else(|| trans.is_not("a colour"));
        let key = layers::color(files.ok(key)?);
        let pixels = picture
            .pixels
            .iter()
            .map(|&pixel| if pixel == key { Color::CLEAR } else { pixel });
        Some(Arc::new(Picture {
            size: picture.size,
            pixels: pixels.collect(),
        }))
    }
}

fn decode(bytes: &[u8]) -> Result<Picture, Problem> {
    Picture::of_aseprite(bytes).unwrap_or_else(|| Picture::decode(bytes))
}

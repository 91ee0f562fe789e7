//! Small Tiled files, and pictures that say where each of their pixels came from.

use tilewright::internal::{Session, TilePos};
use tilewright::{Faults, Game, MemorySource, Picture};

use crate::play::{assert_passes, load_from};
use crate::screen::Rgba;
use crate::sketch::png;

pub const CLEAR: Rgba = [0; 4];
pub const RED: Rgba = [255, 0, 0, 255];
pub const GREY: Rgba = [100, 100, 100, 255];
pub const MAP: &str = "maps/a.tmx";
pub const JSON_MAP: &str = "maps/a.tmj";

/// The colour of a pixel of `sheet.png`, which has four columns and two rows of tiles.
pub fn sheet(x: i32, y: i32) -> Rgba {
    [x as u8, y as u8, 200, 255]
}

/// The top left pixel of a tile of `sheet.png`.
pub fn tile(gid: i32) -> Rgba {
    sheet((gid - 1) % 4 * 16, (gid - 1) / 4 * 16)
}

pub fn sheet_png(width: u32, height: u32) -> Vec<u8> {
    png(width, height, |x, y| sheet(x as i32, y as i32))
}

pub fn tileset(inside: &str) -> String {
    format!(
        r#"<tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><image source="sheet.png"/>{inside}</tileset>"#
    )
}

/// `more` is members, each after a comma.
pub fn json_tileset(more: &str) -> String {
    format!(
        r#"{{"firstgid":1,"name":"set","tilewidth":16,"tileheight":16,"image":"sheet.png"{more}}}"#
    )
}

/// The tilesets are on line 2, and the layers start on line 3.
pub fn map(width: u32, height: u32, tilesets: &str, layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="16">
{tilesets}
{layers}
</map>"#
    )
}

/// With the same lines as [`map`].
pub fn json_map(width: u32, height: u32, tilesets: &str, layers: &str) -> String {
    format!(
        r#"{{"orientation":"orthogonal","width":{width},"height":{height},"tilewidth":16,"tileheight":16,
"tilesets":[{tilesets}],
"layers":[{layers}]}}"#
    )
}

/// Gives the root element more attributes.
pub fn with(xml: &str, attributes: &str) -> String {
    xml.replacen(' ', &format!(" {attributes} "), 1)
}

/// Gives the root object more members.
pub fn json_with(json: &str, members: &str) -> String {
    json.replacen('{', &format!("{{{members},"), 1)
}

pub fn layer(gids: &str) -> String {
    format!(r#"<layer name="floor"><data encoding="csv">{gids}</data></layer>"#)
}

pub fn json_layer(gids: &str) -> String {
    format!(r#"{{"type":"tilelayer","name":"floor","data":[{gids}]}}"#)
}

pub fn objects(list: &str) -> String {
    format!(r#"<objectgroup name="things">{list}</objectgroup>"#)
}

pub fn json_objects(list: &str) -> String {
    format!(r#"{{"type":"objectgroup","name":"things","objects":[{list}]}}"#)
}

/// A game that starts at the origin of its one map.
pub struct Files {
    pub source: MemorySource,
    pub path: &'static str,
}

impl Files {
    pub fn new(map: impl AsRef<str>) -> Self {
        let map = map.as_ref();
        let path = if map.contains("<map") { MAP } else { JSON_MAP };
        let source = MemorySource::default();
        Self { source, path }
            .and(path, map)
            .and("game.ron", r#"(title: "A", start: "a 0 0")"#)
            .and("maps/sheet.png", sheet_png(64, 32))
            .and("maps/red.png", png(8, 8, |_, _| RED))
            .and("maps/grey.png", png(16, 16, |_, _| GREY))
    }

    pub fn and(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.source.insert(path, contents);
        self
    }

    pub fn render(&self) -> (Option<Picture>, Faults) {
        Picture::of_map(&self.source, self.path)
    }

    /// There has to be no fault.
    #[track_caller]
    pub fn picture(&self) -> Picture {
        let (picture, faults) = self.render();
        assert_eq!(faults.to_string(), "");
        picture.unwrap()
    }

    /// What is said of a map that has to be refused.
    #[track_caller]
    pub fn refusal(&self) -> String {
        let (picture, faults) = self.render();
        assert!(picture.is_none() && faults.errors() > 0, "{faults}");
        faults.to_string()
    }

    pub fn game(&self) -> Game {
        load_from(&self.source)
    }

    /// Runs the statements of one test.
    pub fn passes(self, statements: &str) {
        let test = format!("test \"it\" {{\n{statements}\n}}");
        assert_passes(&self.and("tests/a.tw", test).game(), 1);
    }
}

/// The picture of a map and of its JSON twin, which have to be the same.
#[track_caller]
pub fn twins(xml: impl AsRef<str>, json: impl AsRef<str>) -> Picture {
    let picture = Files::new(xml).picture();
    assert!(picture == Files::new(json).picture(), "the twins differ");
    picture
}

/// The top left pixel of each cell, row by row.
pub fn cells(picture: &Picture) -> Vec<Rgba> {
    let (width, height) = size(picture);
    let row = |y| (0..width).step_by(16).map(move |x| picture.pixel(x, y));
    (0..height).step_by(16).flat_map(row).collect()
}

pub fn size(picture: &Picture) -> (i32, i32) {
    (picture.size().width, picture.size().height)
}

/// The left, top, width and height of the box around the pixels that pass.
pub fn extent(picture: &Picture, passes: impl Fn(Rgba) -> bool) -> [i32; 4] {
    let (width, height) = size(picture);
    let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let (xs, ys): (Vec<_>, Vec<_>) = all.filter(|&(x, y)| passes(picture.pixel(x, y))).unzip();
    let ends = |all: Vec<i32>| all.iter().copied().min().zip(all.iter().copied().max());
    let ((left, right), (top, bottom)) = ends(xs).zip(ends(ys)).expect("no pixel passes");
    [left, top, right - left + 1, bottom - top + 1]
}

pub fn painted(picture: &Picture) -> [i32; 4] {
    extent(picture, |pixel| pixel != CLEAR)
}

/// The cells, from the origin on, that the player has no way to.
pub fn unreachable(game: &Game, width: i32, height: i32) -> Vec<(i32, i32)> {
    let session = Session::start(game, 0, None).unwrap();
    let way = |x, y| session.world().way(TilePos::new(0, 0), TilePos::new(x, y));
    let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    all.filter(|&(x, y)| way(x, y).is_none()).collect()
}

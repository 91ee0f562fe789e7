//! Whole games in a few lines of text, for tests and benchmarks.
//!
//! ```text
//! --- map cell                          becomes maps/cell.tmx
//! #####                                 rows of LEGEND's letters; a space is no tile
//! #..~#
//! layer planks when=laid                the rows after it are another layer
//!    _
//! tile X terrain=ice tag=frost          a letter of this map's own
//! set coins_to_win=3                    the map's own properties
//! put home player 1 1                   name, class, x, y; `-` for no name or class
//! put pen - 1 1 3x2                     a size in tiles
//! put beat - 1 1 line 0,0 2,0           or `loop`, for a polygon
//! put cat npc 2 1 behavior=wander text='Two words'
//! --- scripts/main.tw                   any other file, as it is
//! ```
//!
//! Without a `game.ron`, the game starts on its first map.

use std::fmt::Write;
use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use quick_xml::escape::escape;
use tilewright::MemorySource;

const LEGEND: [(char, &str); 23] = [
    ('.', ""),
    ('#', "solid=true"),
    ('_', "solid=false"),
    ('~', "terrain=water"),
    ('i', "terrain=ice"),
    ('c', "terrain=counter"),
    ('o', "terrain=pit"),
    ('^', "terrain=ledge_up"),
    ('>', "terrain=ledge_right"),
    ('v', "terrain=ledge_down"),
    ('<', "terrain=ledge_left"),
    ('U', "terrain=conveyor_up"),
    ('R', "terrain=conveyor_right"),
    ('D', "terrain=conveyor_down"),
    ('L', "terrain=conveyor_left"),
    ('1', "height=1"),
    ('2', "height=2"),
    ('/', "ramp=true"),
    ('=', "bridge=true height=1"),
    ('g', "tag=grass"),
    ('d', "solid=true warp_style=door"),
    ('m', "warp_style=exit_down"),
    // Drawn in every other pixel, with no rule.
    (':', ""),
];
const TILES: u32 = 40;

/// The colour that the tile of a letter in [`LEGEND`] is drawn in.
pub fn color(letter: char) -> [u8; 4] {
    color_of(
        LEGEND
            .iter()
            .position(|(known, _)| *known == letter)
            .unwrap() as u32,
    )
}

fn color_of(tile: u32) -> [u8; 4] {
    [40 + tile as u8 * 5, 200 - tile as u8 * 4, 90, 255]
}

pub fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let image = RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y)));
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub fn files(sketch: &str) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    let mut first_map = None;
    for section in format!("\n{sketch}").split("\n--- ").skip(1) {
        let (name, body) = section.split_once('\n').unwrap_or((section, ""));
        match name.strip_prefix("map ") {
            Some(map) => {
                first_map.get_or_insert(map.to_owned());
                files.push((format!("maps/{map}.tmx"), tmx(body).into_bytes()));
            }
            None => files.push((name.to_owned(), format!("{body}\n").into_bytes())),
        }
    }
    if let Some(map) = first_map.filter(|_| files.iter().all(|(name, _)| name != "game.ron")) {
        files.push((
            "game.ron".into(),
            format!("(title: \"Sketch\", start: {map:?})").into(),
        ));
    }
    let dotted = LEGEND.len() as u32 - 1;
    let sheet = png(16 * TILES, 16, |x, y| {
        if x / 16 == dotted && (x + y) % 2 == 1 {
            [0; 4]
        } else {
            color_of(x / 16)
        }
    });
    files.push(("maps/tiles.png".into(), sheet));
    files
}

pub fn source(sketch: &str) -> MemorySource {
    let mut source = MemorySource::default();
    files(sketch)
        .into_iter()
        .for_each(|(path, contents)| source.insert(path, contents));
    source
}

/// The same game, with every map free.
pub fn freed(sketch: &str) -> String {
    match sketch.split_once("--- game.ron\n(") {
        Some((before, after)) => format!("{before}--- game.ron\n(movement: \"free\", {after}"),
        None => {
            let first = sketch
                .split("--- map ")
                .nth(1)
                .unwrap()
                .lines()
                .next()
                .unwrap();
            format!(
                "{sketch}\n--- game.ron\n(movement: \"free\", title: \"Sketch\", start: {first:?})"
            )
        }
    }
}

/// Words, where single quotes hold spaces together.
fn words(line: &str) -> Vec<String> {
    let mut quoted = false;
    let parts = line.split(|c| {
        quoted ^= c == '\'';
        c == ' ' && !quoted
    });
    parts
        .filter(|word| !word.is_empty())
        .map(|word| word.replace('\'', ""))
        .collect()
}

fn properties(words: &[String]) -> String {
    let pairs = words.iter().filter_map(|word| word.split_once('='));
    let list: String = pairs
        .map(|(name, value)| format!("<property name=\"{name}\" value=\"{}\"/>", escape(value)))
        .collect();
    if list.is_empty() {
        list
    } else {
        format!("<properties>{list}</properties>")
    }
}

fn object(id: usize, words: &[String]) -> String {
    let [name, class, x, y, rest @ ..] = words else {
        panic!("put NAME CLASS X Y, not {words:?}")
    };
    let pixels = |tiles: &str| (tiles.parse::<f64>().unwrap() * 16.0) as i64;
    let (name, class) = (name.trim_matches('-'), class.trim_matches('-'));
    let (mut x, mut y, mut size, mut shape) = (pixels(x), pixels(y), (16, 16), String::new());
    match rest.first().map(String::as_str) {
        Some(kind @ ("line" | "loop")) => {
            let corners = rest
                .iter()
                .filter(|word| !word.contains('='))
                .filter_map(|word| word.split_once(','));
            let points: Vec<_> = corners
                .map(|(x, y)| format!("{},{}", pixels(x), pixels(y)))
                .collect();
            let tag = if kind == "line" {
                "polyline"
            } else {
                "polygon"
            };
            (x, y, shape) = (
                x + 8,
                y + 8,
                format!("<{tag} points=\"{}\"/>", points.join(" ")),
            );
        }
        Some(word) if !word.contains('=') => {
            size = word
                .split_once('x')
                .map(|(w, h)| (pixels(w), pixels(h)))
                .unwrap()
        }
        _ => {}
    }
    let (properties, (width, height)) = (properties(rest), size);
    format!(
        r#"<object id="{id}" name="{name}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}">{properties}{shape}</object>"#
    )
}

fn tmx(body: &str) -> String {
    let mut legend: Vec<_> = LEGEND
        .iter()
        .map(|(letter, rules)| (*letter, words(rules)))
        .collect();
    let mut layers = vec![(words("ground"), Vec::new())];
    let (mut objects, mut own) = (Vec::new(), String::new());
    for line in body.lines().filter(|line| !line.is_empty()) {
        match line.split_once(' ') {
            Some(("layer", rest)) => layers.push((words(rest), Vec::new())),
            Some(("put", rest)) => objects.push(object(objects.len() + 1, &words(rest))),
            Some(("set", rest)) => own = properties(&words(rest)),
            Some(("tile", rest)) => legend.push((rest.chars().next().unwrap(), words(&rest[1..]))),
            _ => layers
                .last_mut()
                .unwrap()
                .1
                .push(line.chars().collect::<Vec<_>>()),
        }
    }
    let (width, height) = (layers[0].1[0].len(), layers[0].1.len());
    let size = format!(r#"width="{width}" height="{height}""#);
    let mut tmx = format!(
        "<map version=\"1.10\" orientation=\"orthogonal\" {size} tilewidth=\"16\" tileheight=\"16\">{own}\n"
    );
    tmx += "<tileset firstgid=\"1\" name=\"tiles\" tilewidth=\"16\" tileheight=\"16\"><image source=\"tiles.png\"/>\n";
    for (id, (_, rules)) in legend.iter().enumerate() {
        writeln!(tmx, "<tile id=\"{id}\">{}</tile>", properties(rules)).unwrap();
    }
    tmx += "</tileset>\n";
    for (head, rows) in &layers {
        let gid = |at: usize| match rows.get(at / width).and_then(|row| row.get(at % width)) {
            None | Some(' ') => 0,
            Some(letter) => {
                1 + legend
                    .iter()
                    .rposition(|(known, _)| known == letter)
                    .expect("a letter of the legend")
            }
        };
        let data: Vec<_> = (0..width * height).map(|at| gid(at).to_string()).collect();
        let (name, properties, data) = (&head[0], properties(head), data.join(","));
        writeln!(
            tmx,
            "<layer name=\"{name}\" {size}>{properties}<data encoding=\"csv\">{data}</data></layer>"
        )
        .unwrap();
    }
    format!(
        "{tmx}<objectgroup name=\"entities\">\n{}\n</objectgroup>\n</map>\n",
        objects.join("\n")
    )
}

//! One small game, with the properties of its entity `it` set in each way that an author has.

use tilewright::internal::Session;
use tilewright::{Game, MemorySource};

use crate::play::load_from;
use crate::screen::{Rgba, Screen};
use crate::sketch;

pub const WHITE: Rgba = [255; 4];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// As Tiled's strings.
    Plain,
    /// With Tiled's types, and a class value for each group.
    Typed,
    Page,
    Script,
}

pub const WAYS: [Way; 4] = [Way::Plain, Way::Typed, Way::Page, Way::Script];

#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub role: &'a str,
    /// The rest of the template.
    pub template: &'a str,
    /// What is under test, as in a script: `scale = 2.0; tint = "#ff0000"`.
    pub settings: &'a str,
    /// The map's own properties, in the same form.
    pub air: &'a str,
    /// More of the sketch, from the map's objects on.
    pub more: &'a str,
}

/// `it` stands at (3, 2), and the player at (0, 4).
pub const SETUP: Setup = Setup {
    role: "npc",
    template: "",
    settings: "",
    air: "",
    more: "",
};

/// The sprite `reel` is one flat colour in each frame.
pub fn reel(frame: u8) -> Rgba {
    [250, frame * 10, 250, 255]
}

const REEL: &str = r#"(frame: (16, 16), clips: {
    "idle": (frames: [0, 1, 2], seconds: 0.1), "walk": (frames: [3, 4], seconds: 0.1),
    "own": (frames: [5, 6], seconds: 0.1),
})"#;

fn pairs(settings: &str) -> impl Iterator<Item = (&str, &str)> {
    settings.split("; ").filter_map(|it| it.split_once(" = "))
}

fn plain((name, value): (&str, &str)) -> String {
    let value = value.trim_matches('"');
    format!(r#"<property name="{name}" value="{value}"/>"#)
}

fn typed((name, value): (&str, &str)) -> String {
    let (kind, value) = match value.trim_matches('"') {
        "true" | "false" => ("bool", value.to_owned()),
        it if it.starts_with('#') => ("color", format!("#{:f>8}", &it[1..])),
        _ if value.parse::<i64>().is_ok() => ("int", value.to_owned()),
        _ if value.parse::<f64>().is_ok() => ("float", value.to_owned()),
        it => ("string", it.to_owned()),
    };
    format!(r#"<property name="{name}" type="{kind}" value="{value}"/>"#)
}

fn grouped(settings: &str) -> String {
    let mut groups = std::collections::BTreeMap::<_, String>::new();
    for (name, value) in pairs(settings) {
        let (group, name) = name.split_once('.').unwrap_or(("", name));
        *groups.entry(group).or_default() += &typed((name, value));
    }
    let wrap = |(group, members)| match group {
        "" => members,
        _ => format!(
            r#"<property name="{group}" type="class" propertytype="{group}"><properties>{members}</properties></property>"#
        ),
    };
    groups.into_iter().map(wrap).collect()
}

impl Setup<'_> {
    pub fn source(self, way: Way) -> MemorySource {
        let Self {
            role,
            template,
            settings,
            air,
            more,
        } = self;
        let write = |settings| match way {
            Way::Typed => grouped(settings),
            _ => pairs(settings).map(plain).collect(),
        };
        let (on_map, in_code) = match way {
            Way::Plain | Way::Typed => (write(settings), String::new()),
            Way::Page => (String::new(), format!("page {{ {settings} }}")),
            Way::Script => {
                let all: String = pairs(settings)
                    .map(|(name, value)| format!("; self.{name} = {value}"))
                    .collect();
                // Only once, so that a load cannot set them afresh.
                let code = format!("on auto {{ if not done {{ done = true{all} }} }}");
                (String::new(), code)
            }
        };
        let mut source = MemorySource::default();
        for (path, contents) in sketch::files(&format!(
            "--- scripts/thing.tw\nvar done = false\nentity thing: {role} {{\n{template}\n{in_code}\n}}\n\
             --- map room\n{}put home player 0 4\nput it thing 3 2 slot=\n{more}",
            "........\n".repeat(6)
        )) {
            if path == "maps/room.tmx" {
                let air = format!("<properties>{}</properties><tileset", write(air));
                let map = String::from_utf8(contents).unwrap();
                let map = map.replace(&plain(("slot", "")), &on_map);
                source.insert(path, map.replacen("<tileset", &air, 1).into_bytes());
            } else {
                source.insert(path, contents);
            }
        }
        let frames = sketch::png(16 * 7, 16, |x, _| reel(x as u8 / 16));
        source.insert("sprites/reel.png", frames);
        source.insert("sprites/reel.ron", REEL.as_bytes().to_vec());
        source.insert("sprites/post.png", sketch::png(4, 16, |_, _| WHITE));
        source
    }

    pub fn game(self, way: Way) -> Game {
        load_from(&self.source(way))
    }

    /// Looks at the game in each way, and again after a load. All have to show the same.
    #[track_caller]
    pub fn seen<T: PartialEq + std::fmt::Debug>(self, look: impl Fn(&mut Screen) -> T) -> T {
        let mut first = None;
        for way in WAYS {
            let (game, fresh) = (self.game(way), self.game(way));
            let (mut screen, mut loaded) = (Screen::new(&game, None), Screen::new(&fresh, None));
            let save = screen.wait(60).session.save().unwrap();
            loaded.session = Session::load(&fresh, &save).unwrap();
            let seen = look(&mut screen);
            assert_eq!(look(&mut loaded), seen, "{way:?}, after a load");
            match &first {
                Some(first) => assert_eq!(&seen, first, "{way:?}"),
                None => first = Some(seen),
            }
        }
        first.unwrap()
    }
}

/// A pixel of the map, which is centred on the screen.
pub fn on_screen(x: i32, y: i32) -> (i32, i32) {
    (x + 96, y + 42)
}

//! What an entity looks like before it has art.

use std::sync::{Arc, OnceLock};

use strum::VariantArray;

use super::sprites::Clips;
use super::{Animation, Color, Cutout, Picture, Sprite};
use crate::base::Direction;
use crate::content::entities::{Role, Team};
use crate::content::geometry::Size;

/// Rows of letters, in two sizes: halving the larger one would lose its outline.
struct Drawing {
    large: &'static str,
    small: &'static str,
}

/// `1` to `4` are skin, except in the directions in which they are eyes; `h` is skin from the
/// front and hair from behind; `l` and `r` are the feet, each lifted in turn.
const PERSON: Drawing = Drawing {
    large: "
        .....######.....
        ....#HHHHHH#....
        ...#HHHHHHHH#...
        ...#HHHHHHHH#...
        ...#hhhhhhhh#...
        ...#h12hh34h#...
        ...#h12hh34h#...
        ....#hhhhhh#....
        ....########....
        ...#cccccccc#...
        ..#s#cccccc#s#..
        ..#s#cccccc#s#..
        ...##dddddd##...
        ....#dd##dd#....
        ....llll.rrrr...
        .....ll...rr....",
    small: "
        ..####..
        .#HHHH#.
        .#1234#.
        .#hhhh#.
        .#cccc#.
        s#cccc#s
        .#dddd#.
        ..l..r..",
};

const CRATE: Drawing = Drawing {
    large: "
        ................
        .##############.
        .#wwwwwwwwwwww#.
        .#wWWWWWWWWWWw#.
        .#wWwwWWWWwwWw#.
        .#wWWwwWWwwWWw#.
        .#wWWWwwwwWWWw#.
        .#wWWWWwwWWWWw#.
        .#wWWWwwwwWWWw#.
        .#wWWwwWWwwWWw#.
        .#wWwwWWWWwwWw#.
        .#wWWWWWWWWWWw#.
        .#wwwwwwwwwwww#.
        .#WWWWWWWWWWWW#.
        .##############.
        ................",
    small: "
        ########
        #wwwwww#
        #wWWWWw#
        #wWwwWw#
        #wWwwWw#
        #wWWWWw#
        #wwwwww#
        ########",
};

const SIGN: Drawing = Drawing {
    large: "
        ................
        ................
        .##############.
        .#wwwwwwwwwwww#.
        .#wWWWwWWwWWWw#.
        .#wwwwwwwwwwww#.
        .#wWWwWWWWwWww#.
        .#wwwwwwwwwwww#.
        .#WWWWWWWWWWWW#.
        .##############.
        ......#WW#......
        ......#wW#......
        ......#wW#......
        ......#wW#......
        ......####......
        ................",
    small: "
        ########
        #wwwwww#
        #wWWwWw#
        #wwwwww#
        ########
        ...WW...
        ...WW...
        ...##...",
};

const KART_ROWS: &str = "..#cc#.. ##cccc## ##ckkc## .#cCCc#. .#cCCc#. ##cccc## ##CCCC## ..####..";
const KART: Drawing = Drawing {
    large: KART_ROWS,
    small: KART_ROWS,
};

const OUTLINE: Color = Color::rgb(0x20202c);
const SKIN: Color = Color::rgb(0xf2c49b);
const HAIR: Color = Color::rgb(0x6b4226);

/// Which foot is off the ground.
#[derive(Clone, Copy, PartialEq)]
enum Stride {
    Standing,
    Left,
    Right,
}

fn ink(letter: u8, clothes: Color, facing: Direction, stride: Stride) -> Color {
    match (letter, facing) {
        (b'#', _) => OUTLINE,
        (b'l', _) if stride != Stride::Left => OUTLINE,
        (b'r', _) if stride != Stride::Right => OUTLINE,
        (b'H', _) | (b'h' | b'1'..=b'4', Direction::Up) => HAIR,
        (b'1' | b'4', Direction::Down) | (b'1' | b'3', Direction::Left) => OUTLINE,
        (b'2' | b'4', Direction::Right) => OUTLINE,
        (b's' | b'h' | b'1'..=b'4', _) => SKIN,
        (b'c', _) => clothes,
        (b'C', _) => clothes.tinted(Color::rgb(0xa898a8)),
        (b'k', _) => Color::rgb(0xfff8e8),
        (b'd', _) => Color::rgb(0x3c3c58),
        (b'w', _) => Color::rgb(0xd9a066),
        (b'W', _) => Color::rgb(0x9a6238),
        _ => Color::CLEAR,
    }
}

impl Drawing {
    fn sprite(&self, tile: Size, clothes: u32) -> Sprite {
        let side = tile.width.min(tile.height).clamp(4, 256);
        let rows: Vec<_> = if side < 16 { self.small } else { self.large }
            .split_whitespace()
            .collect();
        let frame = |facing, stride| {
            let source = |at: i32| at as usize * rows.len() / side as usize;
            let letters =
                (0..side * side).map(|at| rows[source(at / side)].as_bytes()[source(at % side)]);
            let pixels = letters
                .map(|letter| ink(letter, Color::rgb(clothes), facing, stride))
                .collect();
            Cutout::whole(&Arc::new(Picture {
                size: Size::new(side, side),
                pixels,
            }))
        };
        let cycle = [
            Stride::Standing,
            Stride::Left,
            Stride::Standing,
            Stride::Right,
        ];
        let walk = |facing| {
            let frames = cycle.map(|stride| (frame(facing, stride), 125));
            Some((format!("walk_{facing}"), Animation::new(frames)?))
        };
        let clips: Clips = Direction::ALL.into_iter().filter_map(walk).collect();
        Sprite::new(&clips, frame(Direction::Down, Stride::Standing))
    }
}

/// One for each visible role, drawn for one tile size.
#[derive(Debug)]
pub struct Placeholders {
    /// By role, then by team. Most games need only a few, so each is drawn when it is first asked for.
    sprites: [[OnceLock<Option<Sprite>>; 2]; Role::VARIANTS.len()],
    vehicle: OnceLock<Sprite>,
    tile: Size,
}

impl Placeholders {
    pub fn new(tile: Size) -> Self {
        Self {
            sprites: Default::default(),
            vehicle: OnceLock::new(),
            tile,
        }
    }

    pub fn vehicle(&self) -> &Sprite {
        self.vehicle
            .get_or_init(|| KART.sprite(self.tile, Role::Flag.color()))
    }

    pub fn of(&self, role: Role, team: Team) -> Option<&Sprite> {
        let draw = || {
            let drawing = match role {
                Role::Player | Role::Npc => PERSON,
                Role::Prop => CRATE,
                Role::Text => SIGN,
                _ => super::emblems::of(role).map(|rows| Drawing {
                    large: rows,
                    small: rows,
                })?,
            };
            let is_blue = team == Team::Blue && matches!(role, Role::Flag | Role::Base);
            Some(drawing.sprite(
                self.tile,
                if is_blue {
                    Role::Player.color()
                } else {
                    role.color()
                },
            ))
        };
        self.sprites[role as usize][team as usize]
            .get_or_init(draw)
            .as_ref()
    }
}

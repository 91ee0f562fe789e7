//! The types that properties have, and how each is made from a script's value.

use std::str::FromStr;
use std::sync::Arc;

use strum::VariantNames;

use super::shapes::{Route, Shapes};
use super::table::Form;
use super::words::*;
use crate::base::{
    Area, ChunkId, Direction, Height, Problem, Rgb, SpriteId, TemplateId, Text, TilePos,
};
use crate::content::art::{Color, Sprites};
use crate::content::ground::{WarpStyle, checked_height};
use crate::script::{Compiler, Place, Runner, Symbols, Type, Value};

/// What the names in properties refer to.
#[derive(Clone, Copy)]
pub struct Links<'a> {
    pub symbols: &'a Symbols,
    pub runners: &'a [Runner],
    pub sprites: &'a Sprites,
    /// `None` for a template, which is on no map yet.
    pub shapes: Option<&'a Shapes>,
}

/// A type that a property can have. The value has been checked to be of the form's type.
pub trait Setting: Sized {
    const FORM: Form;
    const IS_READ_ONLY: bool = false;

    fn read(value: &Value, links: Links) -> Result<Self, Problem>;
    fn value(&self) -> Value;

    fn is_set(&self) -> bool {
        true
    }
}

/// An empty string unsets a property.
impl<T: Setting> Setting for Option<T> {
    const FORM: Form = T::FORM;

    fn read(value: &Value, links: Links) -> Result<Self, Problem> {
        match value {
            Value::Text(text) if text.is_empty() => Ok(None),
            _ => T::read(value, links).map(Some),
        }
    }

    fn is_set(&self) -> bool {
        self.is_some()
    }

    fn value(&self) -> Value {
        match (self, T::FORM) {
            (Some(setting), _) => setting.value(),
            (None, Form::Plain(Type::Int)) => Value::Int(0),
            (None, Form::Plain(Type::Float)) => Value::Float(0.0),
            (None, Form::Plain(Type::Direction)) => Value::Direction(Direction::default()),
            (None, _) => Value::Text(Text::default()),
        }
    }
}

macro_rules! setting {
    ($ty:ty: $form:expr, |$value:pat_param, $links:pat_param| $read:expr, |$own:pat_param| $show:expr) => {
        impl Setting for $ty {
            const FORM: Form = $form;

            fn read($value: &Value, $links: Links) -> Result<Self, Problem> {
                $read
            }

            fn value(&self) -> Value {
                let $own = self;
                $show
            }
        }
    };
}

macro_rules! words {
    ($($ty:ty),*) => {$(
        setting!($ty: Form::Plain(Type::Word(<$ty>::VARIANTS)), |value, _| word(value), |word| {
            Value::Text(word.to_string().into())
        });
    )*};
}

words!(Animate, Behavior, Persist, Sway, Team, Trip, WarpStyle);

pub(super) fn word<T: FromStr + VariantNames>(value: &Value) -> Result<T, Problem> {
    let known = Compiler::word(&value.to_string(), T::VARIANTS)?;
    known
        .to_string()
        .parse()
        .map_err(|_| Problem::new(format!("`{known}` cannot be used here")))
}

fn int(value: &Value) -> i64 {
    if let Value::Int(n) = *value { n } else { 0 }
}

pub(super) fn text(value: &Value) -> Text {
    if let Value::Text(text) = value {
        text.clone()
    } else {
        value.to_string().into()
    }
}

pub(super) fn within(value: &Value, least: f64, most: f64) -> Result<f64, Problem> {
    let number = value.number().filter(|n| (least..=most).contains(n));
    number.ok_or_else(|| {
        Problem::new(format!(
            "{value} is out of range: this is from {least} to {most}"
        ))
    })
}

setting!(bool: Form::Plain(Type::Bool), |value, _| Ok(value.is_true()), |on| Value::Bool(*on));
setting!(Text: Form::Plain(Type::Text), |value, _| Ok(text(value)), |text| Value::Text(text.clone()));
setting!(Direction: Form::Plain(Type::Direction), |value, _| word(value), |way| Value::Direction(*way));
setting!(Height: Form::Plain(Type::Int), |value, _| checked_height(int(value)), |z| Value::Int((*z).into()));

/// A column or a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coordinate(pub i32);

/// A number of tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach(pub i32);

/// In tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Radius(pub f64);

/// Tiles a second. At most one step fits in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(pub f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seconds(pub f64);

const FAR: f64 = TilePos::LIMIT as f64;

setting!(Coordinate: Form::Plain(Type::Int), |value, _| Ok(Self(within(value, -FAR, FAR)? as i32)), |n| Value::Int(n.0.into()));
setting!(Reach: Form::Plain(Type::Int), |value, _| Ok(Self(within(value, 0.0, FAR)? as i32)), |n| Value::Int(n.0.into()));
setting!(Radius: Form::Plain(Type::Float), |value, _| within(value, 0.0, FAR).map(Self), |n| Value::Float(n.0));
setting!(Speed: Form::Plain(Type::Float), |value, _| within(value, 0.01, 60.0).map(Self), |n| Value::Float(n.0));
setting!(Seconds: Form::Plain(Type::Float), |value, _| within(value, 0.0, 86_400.0).map(Self), |n| Value::Float(n.0));

/// Its bounds are in hundredths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number<const LEAST: i32, const MOST: i32>(pub f64);

impl<const LEAST: i32, const MOST: i32> Setting for Number<LEAST, MOST> {
    const FORM: Form = Form::Plain(Type::Float);

    fn read(value: &Value, _: Links) -> Result<Self, Problem> {
        within(value, f64::from(LEAST) / 100.0, f64::from(MOST) / 100.0).map(Self)
    }

    fn value(&self) -> Value {
        Value::Float(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Whole<const LEAST: i32, const MOST: i32>(pub i32);

impl<const LEAST: i32, const MOST: i32> Setting for Whole<LEAST, MOST> {
    const FORM: Form = Form::Plain(Type::Int);

    fn read(value: &Value, _: Links) -> Result<Self, Problem> {
        within(value, LEAST.into(), MOST.into()).map(|n| Self(n as i32))
    }

    fn value(&self) -> Value {
        Value::Int(self.0.into())
    }
}

setting!(Color: Form::Plain(Type::Text), |value, _| {
    Rgb::parse(text(value).trim()).map(Self::from).or_else(|problem| Self::parse(&text(value)).map_err(|_| problem))
}, |color| Value::Text(match color.straight() {
    [red, green, blue, 255] => format!("#{red:02x}{green:02x}{blue:02x}").into(),
    [red, green, blue, alpha] => format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}").into(),
}));

/// A point of a picture: across from its left, and up from its bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor(pub f64, pub f64);

setting!(Anchor: Form::Plain(Type::Text), |value, _| {
    let written = text(value);
    let parts = written.split([' ', ',', '(', ')']).filter(|part| !part.is_empty());
    match parts.map(|part| part.parse().ok().filter(|n| (0.0..=1.0).contains(n))).collect::<Vec<_>>()[..] {
        [Some(across), Some(up)] => Ok(Self(across, up)),
        _ => Err(Problem::new(format!("`{written}` is not an anchor")).help("write two numbers from 0 to 1, as in \"0.5 1\"")),
    }
}, |anchor| Value::Text(format!("{} {}", anchor.0, anchor.1).into()));

#[derive(Clone, Debug, PartialEq)]
pub struct SoundName(pub Text);

setting!(SoundName: Form::Name, |value, links| {
    // A file property gives the whole path.
    let written = text(value);
    let stem = written.strip_prefix("audio/").and_then(|path| path.rsplit_once('.')).map_or(&*written, |(stem, _)| stem);
    links.symbols.sound(&stem.into()).map(Self)
}, |name| Value::Text(name.0.clone()));

#[derive(Clone, Debug, PartialEq)]
pub struct ClipName(pub Text);

setting!(ClipName: Form::Name, |value, links| links.sprites.check_clip(&text(value)).map(|()| Self(text(value))), |name| Value::Text(name.0.clone()));

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Condition(pub ChunkId);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Statements(pub ChunkId);

fn code(value: &Value) -> Result<ChunkId, Problem> {
    if let Value::Code(chunk) = *value {
        Ok(chunk)
    } else {
        Err(Problem::new("this has to be code"))
    }
}

setting!(Condition: Form::Condition, |value, _| code(value).map(Self), |code| Value::Code(code.0));
setting!(Statements: Form::Statements, |value, _| code(value).map(Self), |code| Value::Code(code.0));

/// Something that is shown to the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Plain(Text),
    /// It has `{}` in it, which is filled each time that it is shown.
    Filled(ChunkId),
}

setting!(Line: Form::Line, |value, _| Ok(code(value).map_or_else(|_| Self::Plain(text(value)), Self::Filled)), |line| {
    match line {
        Line::Plain(text) => Value::Text(text.clone()),
        Line::Filled(chunk) => Value::Code(*chunk),
    }
});

/// A name, and what it was found to mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Link<T> {
    pub name: Text,
    pub to: T,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Dynamic,
    Place(Place),
}

macro_rules! linked {
    ($ty:ty: $form:expr, |$name:ident, $links:ident| $find:expr) => {
        setting!(Link<$ty>: $form, |value, $links| {
            let $name = text(value);
            Ok(Link { to: $find?, name: $name })
        }, |link| Value::Text(link.name.clone()));
    };
}

linked!(SpriteId: Form::Name, |name, links| links.sprites.find(&name));
linked!(Area: Form::Object, |name, links| links.shapes.map_or(Ok(Area::default()), |it| it.area(&name)));
linked!(Arc<Route>: Form::Object, |name, links| links.shapes.map_or(Ok(Arc::default()), |it| it.route(&name)));
linked!(Target: Form::Name, |name, links| match name.eq_ignore_ascii_case("dynamic") {
    true => Ok(Target::Dynamic),
    false => links.symbols.place(&name).map(Target::Place),
});
linked!(ChunkId: Form::Name, |name, links| links.symbols.script(&name).and_then(|script| {
    match links.runners[script.0 as usize] {
        Runner::World => Ok(script),
        Runner::Test => Err(Problem::new(format!("`{name}` holds test verbs, so only a test can call it"))),
    }
}));
linked!(TemplateId: Form::Name, |name, links| links.symbols.template(&name));

pub(super) use {linked, setting, words};

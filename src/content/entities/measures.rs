//! The types that only the properties of components have.

use std::sync::Arc;

use glam::Vec2;
use strum::{Display, EnumString, VariantNames};

use super::settings::{Link, Links, Number, Setting, linked, setting, text, within, word, words};
use super::table::Form;
use crate::base::{PlacementId, Problem};
use crate::content::bodies::Layers;
use crate::content::geometry::Shape;
use crate::script::{Type, Value};

macro_rules! choices {
    ($($(#[$more:meta])* $name:ident { $($word:ident),* })*) => {
        $(
            $(#[$more])* #[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
            #[strum(serialize_all = "snake_case")]
            pub enum $name { $($word,)* }
        )*
        words!($($name),*);
    };
}

choices! {
    Motion { Dynamic, Kinematic, Static, Character }
    Locks { None, X, Y, Xy }
    Contour { Auto, Box, Circle, Capsule, Convex, Outline }
    JointKind { Fixed, Hinge, Ball, Slider, Distance, Spring }
    Preset { Kart, Hatchback, Sports, Truck, Cart, Boat, Custom }
    Medium { Land, Water }
    Steering { Front, Rear, All, None }
    Drive { Fwd, Rwd, Awd }
    Transmission { Auto, Manual }
    Control { Player, Script, None }
    Avoidance { None, Low, Medium, High }
    Movement { Grid, Free }
    Mode { Story, Explore, Platformer, Arena, Runner, Race, Ctf, Defense }
    #[derive(serde::Serialize, serde::Deserialize)]
    Order { Fire, Swing, Shoot, Throw, Ride, Recall, Reload }
}

impl<const LEAST: i32, const MOST: i32> Number<LEAST, MOST> {
    /// As the solver takes it.
    #[inline]
    pub fn real(self) -> f32 {
        self.0 as f32
    }
}

pub type Share = Number<0, 100>;
pub type Length = Number<1, 25_600>;
pub type Offset = Number<-1_000_000, 1_000_000>;
pub type Degrees = Number<-3_600_000, 3_600_000>;
pub type Velocity = Number<-40_000, 40_000>;
pub type Force = Number<0, 2_000_000_000>;
pub type Rpm = Number<0, 3_000_000>;

/// In kilograms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mass(pub f64);

setting!(Mass: Form::Plain(Type::Float), |value, _| within(value, 0.001, 1e7).map(Self), |it| Value::Float(it.0));

/// What the world tells scripts, and nobody sets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Told<T>(std::marker::PhantomData<T>);

macro_rules! told {
    ($($ty:ty: $form:ident $value:expr),*) => {$(
        impl Setting for Told<$ty> {
            const FORM: Form = Form::Plain(Type::$form);
            const IS_READ_ONLY: bool = true;

            fn read(_: &Value, _: Links) -> Result<Self, Problem> {
                Err(Problem::new("this property can only be read"))
            }

            fn value(&self) -> Value {
                $value
            }

            fn is_set(&self) -> bool {
                false
            }
        }
    )*};
}

told!(f64: Float Value::Float(0.0), i64: Int Value::Int(0), bool: Bool Value::Bool(false));

fn numbers(value: &Value, most: f32) -> Result<Vec<f32>, Problem> {
    let written = text(value);
    let parts = written
        .split([' ', ',', ';', '[', ']', '(', ')'])
        .filter(|it| !it.is_empty());
    let number = |part: &str| {
        part.parse()
            .ok()
            .filter(|it| (0.0..=most).contains(it))
            .ok_or_else(|| Problem::new(format!("`{part}` is not a number from 0 to {most}")))
    };
    parts.take(64).map(number).collect()
}

/// Straight lines through points, and level beyond them.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve(pub Arc<[[f32; 2]]>);

impl Curve {
    pub fn at(&self, x: f32) -> f32 {
        let after = self.0.partition_point(|it| it[0] <= x);
        let ([from, low], [to, high]) = (
            self.0[after.saturating_sub(1)],
            self.0[after.min(self.0.len() - 1)],
        );
        if to > from {
            low + (high - low) * (x - from) / (to - from)
        } else {
            low
        }
    }
}

setting!(Curve: Form::Plain(Type::Text), |value, _| {
    let numbers = numbers(value, 180.0)?;
    match numbers.as_chunks::<2>() {
        (points @ [_, ..], []) if points.is_sorted_by(|a, b| a[0] < b[0]) => Ok(Self(points.into())),
        _ => Err(Problem::new(format!("`{value}` is not a curve")).help("write pairs whose first numbers rise, as in \"0 0.8, 0.6 1, 1 0.8\"")),
    }
}, |it| Value::Text(it.0.iter().map(|[x, y]| format!("{x} {y}")).collect::<Vec<_>>().join(", ").into()));

#[derive(Clone, Debug, PartialEq)]
pub struct Ratios(pub Arc<[f32]>);

setting!(Ratios: Form::Plain(Type::Text), |value, _| match numbers(value, 50.0)? {
    ratios if ratios.is_empty() || ratios.contains(&0.0) => Err(Problem::new("there has to be a gear, and each ratio has to be above 0")),
    ratios => Ok(Self(ratios.into())),
}, |it| Value::Text(it.0.iter().map(f32::to_string).collect::<Vec<_>>().join(" ").into()));

/// An object of the map.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Landmark {
    pub entity: Option<PlacementId>,
    /// It was named as `player`.
    pub is_player: bool,
    /// Its centre as it was placed, in tiles.
    pub at: Vec2,
}

/// The number of one of the game's layers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer(pub u8);

linked!(Landmark: Form::Object, |name, links| links.shapes.map_or(Ok(Landmark::default()), |it| it.landmark(&name)));
linked!(Arc<[Shape]>: Form::Plain(Type::Text), |name, links| links.shapes.map_or(Ok(Arc::default()), |it| it.outlines(&name)));
linked!(Layer: Form::Name, |name, links| Layers::find(&name, links.symbols));
linked!(Layers: Form::Plain(Type::Text), |name, links| Layers::list(&name, links.symbols));

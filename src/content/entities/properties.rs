//! The one table of properties. It gives templates, maps, scripts and the reference page their
//! names, types and defaults.

use std::sync::Arc;

use strum::{Display, EnumString, VariantNames};

use super::roles::Role;
use super::settings::*;
use super::shapes::Route;
use crate::base::{
    Area, ChunkId, Direction, Height, Id, Problem, PropertyId, SpriteId, Text, Ticks,
};
use crate::content::ground::WarpStyle;
use crate::script::syntax::Event;
use crate::script::{Type, Value};

/// How a property is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain(Type),
    /// A string that names something. A template can leave out the quotes.
    Name,
    /// The same, for an object on the map. In Tiled it can be an object reference.
    Object,
    /// A string whose `{}` is filled when it is shown.
    Line,
    Condition,
    Statements,
}

impl Form {
    /// As scripts read and assign it.
    pub fn ty(self) -> Option<Type> {
        match self {
            Self::Plain(ty) => Some(ty),
            Self::Name | Self::Object | Self::Line => Some(Type::Text),
            Self::Condition | Self::Statements => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Behavior {
    Still,
    Look,
    Spin,
    Wander,
    WanderX,
    WanderY,
    PaceX,
    PaceY,
    Patrol,
    Chase,
    Guard,
    Flee,
    Mimic,
}

impl Behavior {
    pub fn walks(self) -> bool {
        !matches!(self, Self::Still | Self::Look | Self::Spin)
    }

    pub fn is_random(self) -> bool {
        self.wanders() || self == Self::Look
    }

    fn wanders(self) -> bool {
        matches!(self, Self::Wander | Self::WanderX | Self::WanderY)
    }

    /// How far to each side of its home it goes when no box is given. `None` is the whole map.
    pub fn default_range(self) -> Option<i32> {
        (self.wanders() || matches!(self, Self::PaceX | Self::PaceY)).then_some(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Persist {
    Locals,
    All,
    None,
}

/// What sets off an entity's `script` and `actions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Trip {
    Touch,
    Interact,
}

impl Trip {
    pub fn event(self) -> Event {
        match self {
            Self::Touch => Event::Touch,
            Self::Interact => Event::Interact,
        }
    }
}

#[derive(Debug)]
pub struct PropertyRow {
    pub name: &'static str,
    pub form: Form,
    /// The one role that can have it.
    pub only: Option<Role>,
    pub doc: &'static str,
}

macro_rules! properties {
    ($($name:ident $(for $role:ident)?: $ty:ty = $default:expr, $doc:literal)*) => {
        /// An entity's properties, with every layer applied.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Properties {
            $(#[doc = $doc] pub $name: $ty,)*
        }

        impl Default for Properties {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        /// Each property's id, under its own name.
        #[allow(non_upper_case_globals)]
        pub mod property {
            use crate::base::PropertyId;

            #[allow(non_camel_case_types)]
            enum Row { $($name,)* }

            $(pub const $name: PropertyId = PropertyId(Row::$name as u32);)*
        }

        pub const PROPERTIES: &[PropertyRow] = &[$(PropertyRow {
            name: stringify!($name),
            form: <$ty as Setting>::FORM,
            only: [$(Some(Role::$role),)? None][0],
            doc: $doc,
        },)*];

        impl Properties {
            fn store(&mut self, id: PropertyId, value: &Value, links: Links) -> Result<(), Problem> {
                match id {
                    $(property::$name => self.$name = Setting::read(value, links)?,)*
                    _ => {}
                }
                Ok(())
            }

            /// `None` while it is unset.
            pub fn own(&self, id: PropertyId) -> Option<Value> {
                match id {
                    $(property::$name => self.$name.is_set().then(|| self.get(id)),)*
                    _ => None,
                }
            }

            /// An unset property reads as zero, or as an empty string.
            pub fn get(&self, id: PropertyId) -> Value {
                match id {
                    $(property::$name => self.$name.value(),)*
                    _ => Value::UNKNOWN,
                }
            }
        }
    };
}

properties! {
    when: Option<Condition> = None, "While it is false the entity is absent: unseen, not solid, and it fires nothing."
    hidden: bool = false, "Absent until `show`."
    on: Trip = Trip::Touch, "The entity's event. `interact` for `npc`, `prop`, `text` and `interactable`; else `touch`."
    script: Option<Link<ChunkId>> = None, "A script to run on the entity's event."
    actions: Option<Statements> = None, "Statements to run on the entity's event."
    once: bool = false, "The event fires once a game."
    needs: Option<Text> = None, "An item that the event needs. Without it the player reads \"Needs ...\", and `once` is not spent."
    text: Option<Line> = None, "What A shows, if the entity has no `on interact`. A trigger shows it when entered."
    label: Option<Line> = None, "A prompt over the entity while A would reach it."
    speaker: Option<Text> = None, "The name on the text box when the entity speaks."
    portrait: Option<Link<SpriteId>> = None, "A sprite that stands by the text box when the entity speaks."
    player_facing: Option<Direction> = None, "A works only while the player faces this way."
    persist: Persist = Persist::Locals, "What survives leaving the map."
    solid: bool = false, "It blocks walkers. True for `npc`, `prop` and `text`."
    tag: Option<Text> = None, "A free label, for `at(X, Y, TAG)`."
    sprite: Option<Link<SpriteId>> = None, "Its sheet in `sprites/`. Without one, its tile or its role's placeholder is drawn."
    facing: Direction = Direction::Down, "The way it faces. On a door, the way that the player steps out."
    x: Option<Coordinate> = None, "On a page: the column where it stands when the map is entered."
    y: Option<Coordinate> = None, "On a page: the row."
    z: Option<Height> = None, "Its height, if not its tile's."
    speed: Option<Speed> = None, "Tiles a second, from 0.01 to 60. Unset, it idles at 2 and scripts move it at 4."
    swims: bool = false, "Water does not block it."
    behavior: Behavior = Behavior::Still, "What it does while it is not locked."
    delay: Option<Seconds> = None, "Seconds between moves. Unset, 1 for turning and wandering, else 0."
    bounds: Option<Link<Area>> = None, "Its box: a rectangle object, by name or by reference."
    range_x: Option<Reach> = None, "Its box: tiles to each side of where it was placed. Unset, 2 for wandering and pacing, else the map."
    range_y: Option<Reach> = None, "The same, up and down."
    route: Option<Link<Arc<Route>>> = None, "For `patrol`: a polyline (there and back) or a polygon (round)."
    radius: Radius = Radius(6.0), "For `chase`, `guard` and `flee`: how near the player has to be, in tiles."
    sight: Reach = Reach(0), "Fires `on sight` when it gains a view of the player, straight ahead within so many tiles."
    target for Warp: Option<Link<Target>> = None, "Where a warp leads: a place, or `dynamic`."
    warp_style for Warp: Option<WarpStyle> = None, "A warp's style, if not its tile's."
}

impl Properties {
    pub fn find(name: &str) -> Option<PropertyId> {
        PROPERTIES
            .iter()
            .position(|row| row.name == name)
            .map(PropertyId::at)
    }

    pub fn set(
        &mut self,
        role: Role,
        id: PropertyId,
        value: &Value,
        links: Links,
    ) -> Result<(), Problem> {
        let PropertyRow { name, only, .. } = PROPERTIES[id.index()];
        match only {
            Some(only) if only != role => Err(Problem::new(format!(
                "only a `{only}` can have `{name}`, and this is a `{role}`"
            ))),
            _ => self.store(id, value, links),
        }
    }

    pub fn idle_speed(&self) -> f64 {
        self.speed.map_or(2.0, |speed| speed.0)
    }

    /// The player's own pace is this too.
    pub fn scripted_speed(&self) -> f64 {
        self.speed.map_or(4.0, |speed| speed.0)
    }

    pub fn pause(&self) -> Ticks {
        let dawdles = self.behavior.wanders() || !self.behavior.walks();
        Ticks::from_seconds(self.delay.map_or(f64::from(dawdles), |delay| delay.0))
    }
}

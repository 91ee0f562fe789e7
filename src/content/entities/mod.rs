//! Roles, templates, placements and pages: layers of the same properties.

mod combat;
mod embedded;
mod measures;
mod members;
mod mixins;
mod physics;
mod placement;
mod presets;
mod properties;
mod prototypes;
mod roles;
mod settings;
mod shapes;
mod table;
mod templates;
mod words;

pub use combat::{Combat, combative};
pub use embedded::{compile_property, typed_value};
pub use measures::*;
pub use physics::{Physics, physical};
pub use placement::{Page, Placement, Placer, suits_avatar};
pub use properties::{PROPERTIES, Properties, property};
pub use roles::Role;
pub use settings::{Line, Link, Links, Number, Setting, SoundName, Target, Whole};
pub use shapes::Shapes;
pub use table::{Form, PropertyRow};
pub use templates::{Assignment, Class, Classes, Templates};
pub use words::{Animate, Behavior, Persist, Sway, Team, Trip};

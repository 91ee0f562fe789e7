//! Roles, templates, placements and pages: layers of the same properties.

mod embedded;
mod placement;
mod properties;
mod prototypes;
mod roles;
mod settings;
mod shapes;
mod templates;
mod words;

pub use embedded::{compile_property, typed_value};
pub use placement::{AVATAR, Page, Placement, Placer};
pub use properties::{Form, PROPERTIES, Properties, PropertyRow, property};
pub use roles::Role;
pub use settings::{Line, Links, Number, Setting, SoundName, Target, Whole};
pub use shapes::Shapes;
pub use templates::{Class, Classes, Templates};
pub use words::{Animate, Behavior, Persist, Sway, Team, Trip};

//! Roles, templates, placements and pages: layers of the same properties.

mod embedded;
mod placement;
mod properties;
mod roles;
mod settings;
mod shapes;
mod templates;

pub use embedded::{compile_property, typed_value};
pub use placement::{Page, Placement, Placer};
pub use properties::{Behavior, Form, PROPERTIES, Persist, Properties, Trip, property};
pub use roles::Role;
pub use settings::{Line, Links, Target};
pub use shapes::Shapes;
pub use templates::{Classes, Templates};

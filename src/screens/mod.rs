//! What surrounds the world: the text box, the title, menus, settings and language. Still pure.

mod carrying;
mod controls;
mod debug;
mod dialogue;
mod entry;
pub mod menus;
mod metrics;
mod session;
mod settings;

pub use carrying::Carried;
pub use controls::{Controls, PadEvent};
pub use debug::Console;
pub use dialogue::Dialogue;
pub use entry::{Cell, Entry};
pub use metrics::Metrics;
pub use session::Session;
pub use settings::Settings;

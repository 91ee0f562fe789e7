//! What surrounds the world: how text is paged and typed out, and the cursor. Still pure.

mod debug;
mod dialogue;
pub mod font;
mod metrics;
mod session;
mod wrapping;

pub use debug::Console;
pub use dialogue::Dialogue;
pub use metrics::Metrics;
pub use session::Session;
pub use wrapping::wrap;

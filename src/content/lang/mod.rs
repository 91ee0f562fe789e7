//! Translations: gettext's `.po` files, keyed by the source text before its `{}` is filled.

mod catalog;
mod merge;
mod phrases;
mod po;
mod strings;

pub use catalog::{Language, holes, language_name};
pub use merge::merged;
pub use phrases::Phrase;
pub use po::parse as parse_po;

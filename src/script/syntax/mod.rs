//! Text to syntax trees.

mod expressions;
mod items;
mod keys;
mod lexer;
mod parser;
mod statements;
mod tree;

pub use keys::{Piece, key_of, pieces};
pub use lexer::{Code, quote};
pub use parser::{parse_block, parse_expression, parse_file, parse_text};
pub use tree::*;

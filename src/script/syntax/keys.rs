//! Strings as translations are keyed: plain text, `{}` around expressions, and `\{` for a brace.

use super::lexer::closing;

#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    Plain(String),
    /// The expression, as it is written.
    Hole(&'a str),
}

/// The key of a text that has nothing to fill.
pub fn key_of(plain: &str) -> String {
    plain.replace('{', "\\{")
}

pub fn pieces(key: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut plain, mut rest) = (Vec::new(), String::new(), key);
    while let Some((before, after)) = rest.split_once('{') {
        let length = closing(after, b'}').filter(|_| !before.ends_with('\\'));
        plain += before.strip_suffix('\\').unwrap_or(before);
        rest = match length {
            Some(length) => {
                pieces.extend([
                    Piece::Plain(std::mem::take(&mut plain)),
                    Piece::Hole(after[..length].trim()),
                ]);
                &after[length + 1..]
            }
            None => {
                plain.push('{');
                after
            }
        };
    }
    pieces.push(Piece::Plain(plain + rest));
    pieces
}

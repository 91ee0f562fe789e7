//! Text to tokens.

use std::ops::Range;

use logos::{Lexer, Logos};

use crate::base::Span;

/// Source text, and where it stands in an author's file.
#[derive(Clone, Copy, Debug)]
pub struct Code<'a> {
    pub text: &'a str,
    pub span: Span,
    /// The file's own bytes under `span`. In a map they differ from `text` where it is escaped.
    pub written: &'a str,
}

impl<'a> Code<'a> {
    pub fn verbatim(text: &'a str, span: Span) -> Self {
        Self {
            text,
            span,
            written: text,
        }
    }

    /// Exact where the text is written as it is; otherwise the line that holds it.
    pub(super) fn locate(&self, range: Range<usize>) -> Span {
        let start = self.span.start as usize;
        if self.written.len() == self.text.len() {
            return Span::new(self.span.file, start + range.start..start + range.end);
        }
        let line = self.text[..range.start].matches('\n').count();
        let mut offset = start;
        for (number, written) in self.written.split_inclusive('\n').enumerate() {
            if number == line {
                return Span::new(self.span.file, offset..offset + written.trim_end().len());
            }
            offset += written.len();
        }
        self.span
    }
}

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\u{a0}\u{3000}\u{feff}]+")]
#[logos(skip(r"#[^\n]*", allow_greedy = true))]
pub enum Token {
    #[regex(r"[\p{XID_Start}_]\p{XID_Continue}*")]
    Word,
    #[regex(r"`[^`\n]+`")]
    Quoted,
    #[regex(r"[0-9]+")]
    Int,
    #[regex(r"[0-9]*\.[0-9]+([eE][+-]?[0-9]+)?|[0-9]+[eE][+-]?[0-9]+")]
    Float,
    #[token("\"", string)]
    String,
    #[token("\n")]
    Newline,
    #[token(";")]
    Semicolon,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token(",")]
    Comma,
    #[token(".")]
    Dot,
    #[token(":")]
    Colon,
    #[token("=")]
    Assign,
    #[token("+=")]
    AddAssign,
    #[token("-=")]
    SubtractAssign,
    #[token("+")]
    Plus,
    #[token("-")]
    Minus,
    #[token("*")]
    Star,
    #[token("/")]
    Slash,
    #[token("%")]
    Percent,
    #[token("==")]
    Equal,
    #[token("!=")]
    NotEqual,
    #[token("<")]
    Less,
    #[token("<=")]
    LessOrEqual,
    #[token(">")]
    Greater,
    #[token(">=")]
    GreaterOrEqual,
    Invalid,
    End,
}

fn string(lexer: &mut Lexer<Token>) -> bool {
    let rest = lexer.remainder();
    let end = closing(rest, b'"');
    lexer.bump(end.map_or_else(|| rest.find('\n').unwrap_or(rest.len()), |end| end + 1));
    end.is_some()
}

/// Where the string or `{}` that has just opened closes. Each can hold the other.
pub fn closing(rest: &str, closer: u8) -> Option<usize> {
    let mut open = vec![closer];
    let mut bytes = rest.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (byte, *open.last()?) {
            (b'\n', _) => return None,
            (b'\\', b'"') => _ = bytes.next().filter(|&(_, next)| next != b'\n')?,
            (byte, wanted) if byte == wanted && open.len() == 1 => return Some(at),
            (byte, wanted) if byte == wanted => _ = open.pop(),
            (b'{', b'"') => open.push(b'}'),
            (b'"', b'}') => open.push(b'"'),
            _ => {}
        }
    }
    None
}

/// The tokens of `text[range]`, ending with [`Token::End`].
pub fn tokens(text: &str, range: Range<usize>) -> Vec<(Token, Range<usize>)> {
    let shifted = |span: Range<usize>| range.start + span.start..range.start + span.end;
    let end = range.start + text[range.clone()].trim_end().len();
    Token::lexer(&text[range.clone()])
        .spanned()
        .map(|(token, span)| (token.unwrap_or(Token::Invalid), shifted(span)))
        .chain([(Token::End, end..end)])
        .collect()
}

/// A string literal that reads back as exactly this text.
pub fn quote(text: &str) -> String {
    let mut literal = String::from('"');
    for c in text.chars() {
        match c {
            '\n' => literal.push_str("\\n"),
            '"' | '\\' | '{' | '}' => literal.extend(['\\', c]),
            _ => literal.push(c),
        }
    }
    literal + "\""
}

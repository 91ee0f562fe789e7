//! The parser's place in its tokens, and how it goes on after a fault.

use std::ops::Range;

use super::lexer::{Code, Token, tokens};
use super::tree::{Block, Expr, Items, Name};
use crate::base::{Fault, Problem, Span};

/// Blocks, brackets and chains of operators count towards it.
const DEEPEST_NESTING: u32 = 100;

pub type Parsed<T> = Result<T, Fault>;

/// Adds a file's variables, templates, scripts, rules and tests to `items`.
pub fn parse_file(code: Code, items: &mut Items, faults: &mut Vec<Fault>) {
    Parser::whole(code, faults).lines(Token::End, |parser| parser.item(items));
}

/// Statements with no braces around them, as in `actions`.
pub fn parse_block(code: Code, faults: &mut Vec<Fault>) -> Block {
    Parser::whole(code, faults).statements(Token::End)
}

pub fn parse_expression(code: Code) -> Parsed<Expr> {
    Parser::whole(code, &mut Vec::new()).lone_expression()
}

/// The inside of a string, as typed into a Tiled property.
pub fn parse_text(code: Code) -> Parsed<Expr> {
    let all = 0..code.text.len();
    Parser::new(code, 0..0, 0, &mut Vec::new()).string_contents(all, code.span)
}

pub struct Parser<'a> {
    pub code: Code<'a>,
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
    pub depth: u32,
    pub faults: &'a mut Vec<Fault>,
}

impl<'a> Parser<'a> {
    fn whole(code: Code<'a>, faults: &'a mut Vec<Fault>) -> Self {
        Self::new(code, 0..code.text.len(), 0, faults)
    }

    pub fn new(code: Code<'a>, part: Range<usize>, depth: u32, faults: &'a mut Vec<Fault>) -> Self {
        Self {
            code,
            tokens: tokens(code.text, part),
            next: 0,
            depth,
            faults,
        }
    }

    pub fn peek(&self) -> Token {
        self.tokens[self.next].0
    }

    pub fn peek_second(&self) -> Token {
        self.tokens
            .get(self.next + 1)
            .map_or(Token::End, |(token, _)| *token)
    }

    pub fn range(&self) -> Range<usize> {
        self.tokens[self.next].1.clone()
    }

    pub fn text(&self) -> &'a str {
        &self.code.text[self.range()]
    }

    pub fn span(&self) -> Span {
        self.code.locate(self.range())
    }

    /// From `first` to the end of the last token taken.
    pub fn since(&self, first: Span) -> Span {
        first.to(self
            .code
            .locate(self.tokens[self.next.saturating_sub(1)].1.clone()))
    }

    /// No space parts the next token from the last one.
    pub fn touches_last(&self) -> bool {
        self.next > 0 && self.tokens[self.next - 1].1.end == self.range().start
    }

    pub fn advance(&mut self) {
        self.next = (self.next + 1).min(self.tokens.len() - 1);
    }

    pub fn take(&mut self, token: Token) -> bool {
        let found = self.peek() == token;
        if found {
            self.advance();
        }
        found
    }

    pub fn at_word(&self, word: &str) -> bool {
        self.peek() == Token::Word && self.text() == word
    }

    pub fn take_word(&mut self, word: &str) -> bool {
        self.at_word(word) && self.take(Token::Word)
    }

    /// Takes the word even if it stands on a later line.
    pub fn take_word_ahead(&mut self, word: &str) -> bool {
        let before = self.next;
        self.skip_newlines();
        let found = self.take_word(word);
        if !found {
            self.next = before;
        }
        found
    }

    pub fn skip_newlines(&mut self) {
        while self.take(Token::Newline) {}
    }

    pub fn require(&mut self, token: Token, wanted: &str) -> Parsed<()> {
        if self.take(token) {
            Ok(())
        } else {
            Err(self.expected(wanted))
        }
    }

    pub fn name(&mut self, wanted: &str) -> Parsed<Name> {
        let quoted = match self.peek() {
            Token::Word => false,
            Token::Quoted => true,
            _ => return Err(self.expected(wanted)),
        };
        let name = Name {
            text: self.text().trim_matches('`').into(),
            quoted,
            span: self.span(),
        };
        self.advance();
        Ok(name)
    }

    pub fn expected(&self, wanted: &str) -> Fault {
        let found = match self.peek() {
            Token::Invalid => return invalid(self.text()).at(self.span()),
            Token::Newline => "the end of the line".to_owned(),
            Token::End => "the end".to_owned(),
            Token::String => "a string".to_owned(),
            _ => format!("`{}`", self.text()),
        };
        let fault = Fault::error(self.span(), format!("expected {wanted}, found {found}"));
        match (self.peek(), self.peek_second()) {
            (Token::Assign, _) => fault.help("to compare, write `==`"),
            (Token::Slash, Token::Slash | Token::Star) => fault.help("a comment starts with `#`"),
            _ => fault,
        }
    }

    pub fn deepen(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            let message = format!("this is nested over {DEEPEST_NESTING} deep");
            return Err(Fault::error(self.span(), message));
        }
        Ok(())
    }

    /// Runs `parse` one level deeper.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let depth = self.depth;
        let result = self.deepen().and_then(|()| parse(self));
        self.depth = depth;
        result
    }

    /// `{`, one thing on each line, `}`.
    pub fn braces(&mut self, line: impl FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        self.nested(|parser| {
            let missing = parser.expected_unless(Token::OpenBrace, "`{`");
            parser.skip_newlines();
            let opening = parser.span();
            if let Some(fault) = missing.filter(|_| parser.peek() != Token::OpenBrace) {
                return Err(fault);
            }
            parser.advance();
            parser.lines(Token::CloseBrace, line);
            if !parser.take(Token::CloseBrace) {
                parser
                    .faults
                    .push(Fault::error(opening, "this `{` is never closed"));
            }
            Ok(())
        })
    }

    fn expected_unless(&self, token: Token, wanted: &str) -> Option<Fault> {
        (self.peek() != token).then(|| self.expected(wanted))
    }

    /// Parses one thing a line up to `closer`. A faulty line is reported and passed over.
    pub fn lines(&mut self, closer: Token, mut line: impl FnMut(&mut Self) -> Parsed<()>) {
        loop {
            while self.take(Token::Newline) || self.take(Token::Semicolon) {}
            if self.peek() == closer || self.peek() == Token::End {
                return;
            }
            let first = self.next;
            if let Err(fault) = line(self).and_then(|()| self.line_end()) {
                self.faults.push(fault);
                if self.next == first && self.peek() != Token::OpenBrace {
                    self.advance();
                }
                self.skip_line();
            }
        }
    }

    pub fn at_line_end(&self) -> bool {
        matches!(
            self.peek(),
            Token::Newline | Token::Semicolon | Token::CloseBrace | Token::End
        )
    }

    fn line_end(&self) -> Parsed<()> {
        let after_block = self.next > 0 && self.tokens[self.next - 1].0 == Token::CloseBrace;
        if self.at_line_end() || after_block {
            return Ok(());
        }
        let fault = self.expected("the end of the line");
        Err(match self.operator() {
            Some(_) if fault.problem.help.is_none() => {
                fault.help("an argument that is an expression goes in parentheses")
            }
            _ => fault,
        })
    }

    /// Passes over the rest of the line, and over any block that opens on it.
    fn skip_line(&mut self) {
        let mut open = 0;
        while self.peek() != Token::End && (open > 0 || !self.at_line_end()) {
            match self.peek() {
                Token::OpenBrace => open += 1,
                Token::CloseBrace => open -= 1,
                _ => {}
            }
            self.advance();
        }
    }
}

fn invalid(text: &str) -> Problem {
    let first = text.chars().next().unwrap_or_default();
    let stray = Problem::new(format!("`{}` has no meaning here", first.escape_debug()));
    match first {
        '"' if text.contains(['“', '”']) => curly_quotes(),
        '"' if text.contains('{') => Problem::new("this string, or a `{` in it, is never closed")
            .help("a string ends on its line; write `\\{` for a brace"),
        '"' => Problem::new("this string is never closed")
            .help("a string ends on its line; write `\\n` for a line break"),
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' => curly_quotes(),
        '`' => Problem::new("this backtick is never closed"),
        '\'' => stray.help("strings go in double quotes"),
        '&' => stray.help("write `and`"),
        '|' => stray.help("write `or`"),
        '!' => stray.help("write `not`"),
        '–' | '—' | '−' => stray.help("write a plain minus: `-`"),
        _ => stray,
    }
}

fn curly_quotes() -> Problem {
    Problem::new("curly quotes cannot open or close a string")
        .help("write straight quotes (\"), and turn off your editor's smart quotes")
}
